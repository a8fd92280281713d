//! The buttons along the bottom. The gold one at the right always moves the battle on, and Space
//! presses it. Each keeps its place and its width, and is greyed out when it has nothing to do, so
//! that none slides under the pointer.

use super::scene::Scene;
use super::toolbox;
use crate::app::intent::Intent;
use crate::app::phases::{GoId, PlayerInput, Press, PromptButton};
use crate::app::schedule::Screen;
use crate::app::ui::egui::{self, Align, Key, Layout, Response, Ui, vec2};
use crate::app::ui::widgets::{self, shortcut};
use crate::app::ui::{guard, icon};
use crate::rules::{Order, Waiting};
use crate::scenario::PieceId;

const GOLD_WIDTH: f32 = 215.0;
/// In a narrower window the small buttons show only their icons.
const ROOM_FOR_WORDS: f32 = 1140.0;

pub fn show(root: &mut Ui, scene: &mut Scene, input: &mut PlayerInput) {
    take_clicker_keys(root.ctx(), scene);
    let has_people = !scene.game.is_demo();
    widgets::footer(root, |ui| {
        show_main_buttons(ui, scene, input);
        if has_people {
            show_clear(ui, scene, input);
        }
        show_pace(ui, scene);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if has_people {
                show_undo(ui, scene);
                show_next(ui, scene, input);
            }
            toolbox::show(ui, &mut input.tools);
        });
    });
}

fn is_wide(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= ROOM_FOR_WORDS
}

fn with_icon(icon: Option<&str>, label: &str) -> String {
    match icon {
        Some(icon) => format!("{icon}  {label}"),
        None => label.to_owned(),
    }
}

fn small_button(ui: &mut Ui, is_enabled: bool, icon: &str, name: &str) -> Response {
    let button = if is_wide(ui) {
        egui::Button::new(with_icon(Some(icon), name)).min_size(vec2(84.0, 0.0))
    } else {
        egui::Button::new(icon).min_size(vec2(38.0, 0.0))
    };
    ui.add_enabled(is_enabled, button).on_hover_text(name)
}

/// The figure is shown even when there is no room for the name.
fn small_button_with_figure(
    ui: &mut Ui,
    is_enabled: bool,
    icon: &str,
    name: &str,
    figure: &str,
) -> Response {
    let button = if is_wide(ui) {
        egui::Button::new(format!("{icon}  {name} {figure}")).min_size(vec2(136.0, 0.0))
    } else {
        egui::Button::new(format!("{icon} {figure}")).min_size(vec2(72.0, 0.0))
    };
    ui.add_enabled(is_enabled, button).on_hover_text(name)
}

/// The other choice, beside the gold button.
fn second_button(ui: &mut Ui, is_enabled: bool, icon: Option<&str>, label: &str) -> Response {
    let button = if is_wide(ui) {
        egui::Button::new(with_icon(icon, label)).min_size(vec2(170.0, 0.0))
    } else {
        egui::Button::new(label).min_size(vec2(142.0, 0.0))
    };
    let response = ui.add_enabled(is_enabled, button);
    guard::set_meaning(&response, label);
    response
}

/// By a click or by its key.
fn is_pressed(button: Response, key: Key) -> bool {
    let by_key = button.enabled() && shortcut(&button.ctx, key);
    button
        .on_hover_text(tr!("bar-key", key = key.name()))
        .clicked()
        || by_key
}

/// True if it is pressed.
fn gold_button(ui: &mut Ui, scene: &Scene, label: &str) -> bool {
    let response = widgets::wide_primary(ui, label, GOLD_WIDTH);
    // The next team's button says the same, but ends another go.
    let go = GoId::new(
        scene.game,
        scene.game.battle(),
        scene.person.map(|person| person.seat),
    );
    guard::set_meaning(&response, (label, go));
    is_pressed(response, Key::Space)
}

/// A presentation clicker has only these two keys.
fn take_clicker_keys(ctx: &egui::Context, scene: &mut Scene) {
    if shortcut(ctx, Key::PageDown) {
        scene.playback.step = scene.playback.paused;
        scene.playback.paused = true;
    }
    if shortcut(ctx, Key::PageUp) {
        if scene.playback.paused {
            scene.playback.paused = false;
        } else {
            scene.settings.change_speed();
        }
    }
}

/// The gold button and the one beside it.
fn show_main_buttons(ui: &mut Ui, scene: &mut Scene, input: &mut PlayerInput) {
    if scene.game.is_stopped() {
        show_when_stopped(ui, scene);
    } else if scene.battle.outcome().is_some() {
        show_when_over(ui, scene);
    } else if let Some(buttons) = &scene.prompt().buttons {
        if gold_button(
            ui,
            scene,
            &with_icon(buttons.gold.icon, &buttons.gold.label),
        ) {
            press(&buttons.gold, scene, input);
        }
        if show_phases_second_button(ui, &buttons.second) {
            press(&buttons.second, scene, input);
        }
    } else if scene.playback.paused || scene.game.is_demo() {
        show_play_or_pause(ui, scene);
    } else {
        let label = if scene.waits_for_real_dice() {
            tr!("bar-roll-your-dice")
        } else {
            tr!("bar-wait")
        };
        ui.add_enabled(
            false,
            egui::Button::new(label).min_size(vec2(GOLD_WIDTH, 38.0)),
        );
        second_button(ui, false, Some(icon::LIGHTBULB), &tr!("battle-hint"));
    }
}

/// True if it is pressed.
fn show_phases_second_button(ui: &mut Ui, button: &PromptButton) -> bool {
    let response = second_button(ui, button.press.is_some(), button.icon, &button.label);
    let Some(key) = button.key else {
        return response.clicked();
    };
    // Enter also gives orders on the table, and one that is meant for those must not press this.
    if key == Key::Enter {
        guard::set_keys(&response, &[key]);
    }
    is_pressed(response, key)
}

fn press(button: &PromptButton, scene: &mut Scene, input: &mut PlayerInput) {
    match &button.press {
        Some(Press::EndGo) => {
            scene.give(input.draft.orders.iter().copied().chain([Order::Done]));
            input.clear_draft();
        }
        Some(Press::AskForHint) => {
            let Some(person) = scene.person else { return };
            input.draft.ask_for_hint(scene.game, person);
            input.tools.shows_panel = true;
            input.selection.select([]);
        }
        Some(Press::Send(intent)) => scene.send(intent.clone()),
        None => {}
    }
}

fn show_when_stopped(ui: &mut Ui, scene: &mut Scene) {
    if gold_button(ui, scene, &tr!("bar-carry-on")) {
        scene.send(Intent::Resume);
    }
    if second_button(
        ui,
        true,
        Some(icon::FLAG_CHECKERED),
        &tr!("bar-how-it-stands"),
    )
    .clicked()
    {
        scene.go(Screen::Debrief);
    }
}

fn show_when_over(ui: &mut Ui, scene: &mut Scene) {
    if gold_button(ui, scene, &tr!("bar-see-result")) {
        scene.go(Screen::Debrief);
    }
    if second_button(ui, true, Some(icon::FILM_STRIP), &tr!("bar-replay")).clicked() {
        scene.replay();
    }
}

fn show_play_or_pause(ui: &mut Ui, scene: &mut Scene) {
    let is_paused = scene.playback.paused;
    let label = if is_paused {
        with_icon(Some(icon::PLAY), &tr!("bar-play"))
    } else {
        with_icon(Some(icon::PAUSE), &tr!("bar-pause"))
    };
    if is_pressed(widgets::wide_primary(ui, &label, GOLD_WIDTH), Key::Space) {
        scene.playback.paused = !is_paused;
    }
    if guard::repeatable(second_button(
        ui,
        is_paused,
        Some(icon::SKIP_FORWARD),
        &tr!("bar-step"),
    ))
    .clicked()
    {
        scene.playback.step = true;
    }
}

fn show_clear(ui: &mut Ui, scene: &Scene, input: &mut PlayerInput) {
    let has_draft = scene.person.is_some() && !input.draft.orders.is_empty();
    if small_button(ui, has_draft, icon::ERASER, &tr!("bar-clear")).clicked() {
        input.clear_draft();
    }
}

fn show_pace(ui: &mut Ui, scene: &mut Scene) {
    let is_at_rest =
        scene.needs_people() || scene.playback.paused || scene.battle.waiting() == Waiting::Nothing;
    if is_pressed(
        small_button(ui, !is_at_rest, icon::FAST_FORWARD, &tr!("bar-skip")),
        Key::K,
    ) {
        scene.playback.hurry = true;
    }
    let speed = tr!("bar-speed-figure", speed = scene.settings.speed);
    if small_button_with_figure(ui, true, icon::GAUGE, &tr!("bar-speed"), &speed).clicked() {
        scene.settings.change_speed();
    }
}

fn show_undo(ui: &mut Ui, scene: &mut Scene) {
    if is_pressed(
        small_button(
            ui,
            scene.game.can_take_back(),
            icon::ARROW_U_UP_LEFT,
            &tr!("bar-undo"),
        ),
        Key::Z,
    ) {
        scene.send(Intent::Undo);
    } else if shortcut(ui.ctx(), Key::Z) {
        scene.notices.say(tr!("bar-nothing-to-undo"));
    }
}

/// Selects each piece that can act, in turn.
fn show_next(ui: &mut Ui, scene: &mut Scene, input: &mut PlayerInput) {
    let is_standing = |piece: &PieceId| scene.battle.piece(*piece).is_standing();
    let ready: Vec<PieceId> = scene.ready().iter().copied().filter(is_standing).collect();
    let count = tr!("bar-next-figure", count = ready.len());
    let button = small_button_with_figure(
        ui,
        !ready.is_empty(),
        icon::ARROW_CIRCLE_RIGHT,
        &tr!("bar-next"),
        &count,
    );
    if !is_pressed(guard::repeatable(button), Key::N) {
        return;
    }
    let current = input.selection.one();
    if let Some(&next) = ready
        .iter()
        .find(|&&piece| Some(piece) > current)
        .or(ready.first())
    {
        input.selection.select([next]);
        scene.view.reveal(scene.battle.piece(next).centre());
    }
}
