//! The buttons along the bottom. The one at the right is always the way on, and Space presses it. Each keeps its place
//! and its width, and is greyed out when it has nothing to do, so that none slides under the pointer.

use super::hand::Tool;
use super::input::select_next;
use super::{Hand, Scene};
use crate::app::Screen;
use crate::app::intent::Intent;
use crate::app::ui::egui::{self, Align, Key, Layout, Response, Ui, vec2};
use crate::app::ui::widgets::{self, shortcut};
use crate::app::ui::{guard, icon};
use crate::rules::{Order, Waiting};
use crate::scenario::Phase;

const WAY_ON_WIDTH: f32 = 215.0;
/// In a narrower window the lesser buttons show only their signs.
const ROOM_FOR_WORDS: f32 = 1140.0;

pub fn show(root: &mut Ui, scene: &mut Scene, hand: &mut Hand) {
    clicker(root.ctx(), scene);
    widgets::footer(root, |ui| {
        way_on(ui, scene, hand);
        if !scene.game.is_demo() {
            let has_draft = scene.person.is_some() && !hand.draft.is_empty();
            if lesser(ui, has_draft, icon::ERASER, "Clear", "").clicked() {
                hand.clear_draft();
            }
        }
        pace(ui, scene);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if !scene.game.is_demo() {
                undo(ui, scene);
                next(ui, scene, hand);
            }
            tools(ui, hand);
        });
    });
}

fn is_wide(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= ROOM_FOR_WORDS
}

/// `figure` is shown even when there is no room for the word.
fn lesser(ui: &mut Ui, is_enabled: bool, sign: &str, word: &str, figure: &str) -> Response {
    let label = if is_wide(ui) { format!("{sign}  {word} {figure}") } else { format!("{sign} {figure}") };
    let width = match (is_wide(ui), figure.is_empty()) {
        (true, true) => 84.0,
        (true, false) => 136.0,
        (false, true) => 38.0,
        (false, false) => 72.0,
    };
    ui.add_enabled(is_enabled, egui::Button::new(label.trim()).min_size(vec2(width, 0.0))).on_hover_text(word)
}

/// The other choice, beside the way on.
fn second(ui: &mut Ui, is_enabled: bool, sign: &str, words: &str) -> Response {
    let label = if is_wide(ui) { format!("{sign}  {words}") } else { words.to_owned() };
    let width = if is_wide(ui) { 170.0 } else { 142.0 };
    let response = ui.add_enabled(is_enabled, egui::Button::new(label).min_size(vec2(width, 0.0)));
    guard::set_meaning(&response, words);
    response
}

fn pressed(button: Response, key: Key) -> bool {
    let by_key = button.enabled() && shortcut(&button.ctx, key);
    button.on_hover_text(format!("Key: {}", key.name())).clicked() || by_key
}

fn primary(ui: &mut Ui, scene: &Scene, label: &str) -> bool {
    let response = widgets::wide_primary(ui, label, WAY_ON_WIDTH);
    // The next team's button says the same, but ends another go.
    let go = (scene.floor.moment(), scene.person.map(|person| person.commands[0]));
    guard::set_meaning(&response, (label, go));
    pressed(response, Key::Space)
}

/// A presentation clicker has only these two keys.
fn clicker(ctx: &egui::Context, scene: &mut Scene) {
    let playback = &mut *scene.playback;
    if shortcut(ctx, Key::PageDown) {
        playback.step = playback.paused;
        playback.paused = true;
    }
    if shortcut(ctx, Key::PageUp) && !std::mem::take(&mut playback.paused) {
        scene.settings.change_speed();
    }
}

/// Adds the gold button and the one beside it.
fn way_on(ui: &mut Ui, scene: &mut Scene, hand: &mut Hand) {
    match scene.battle.waiting() {
        _ if scene.game.record().is_stopped() => {
            if primary(ui, scene, "Carry on") {
                scene.intents.push(Intent::Resume);
            }
            if second(ui, true, icon::FLAG_CHECKERED, "How it stands").clicked() {
                scene.go(Screen::Debrief);
            }
        }
        Waiting::Nothing if scene.battle.outcome().is_some() => {
            if primary(ui, scene, "See the result") {
                scene.go(Screen::Debrief);
            }
            if second(ui, true, icon::FILM_STRIP, "Replay").clicked() {
                scene.replay();
            }
        }
        Waiting::Answer(_) if scene.person.is_some() => {
            if primary(ui, scene, "Accept") {
                scene.give([Order::Answer { accept: true }]);
            }
            if second(ui, true, icon::X, "Refuse").clicked() {
                scene.give([Order::Answer { accept: false }]);
            }
        }
        _ if scene.person.is_some() => finish(ui, scene, hand),
        _ if scene.waits_for_fight() => {
            let all = primary(ui, scene, &format!("{}  Roll all", icon::DICE_FIVE));
            let one = second(ui, true, icon::DICE_ONE, "Roll this fight");
            guard::set_keys(&one, &[Key::Enter]);
            if pressed(one, Key::Enter) || all {
                scene.playback.paused = false;
                scene.intents.push(Intent::Fights(if all { usize::MAX } else { 1 }));
            }
        }
        _ => watch(ui, scene),
    }
}

fn finish(ui: &mut Ui, scene: &mut Scene, hand: &mut Hand) {
    let phase = scene.phase();
    let drafted = hand.draft.len();
    let label = match (phase, drafted) {
        (Phase::Deploy, _) => "Ready".into(),
        (Phase::Melee, _) => "On to the dice".into(),
        (Phase::Move, 0) => "End the move".into(),
        (Phase::Shoot, 0) => "End shooting".into(),
        (Phase::Charge, 0) => "End charges".into(),
        (Phase::Retreat, 0) => "End retreats".into(),
        (Phase::Move, count) => format!("Move {count} and end"),
        (Phase::Shoot, count) => format!("Everyone shoot ({count})"),
        (Phase::Charge, count) => format!("Charge with {count} and end"),
        (Phase::Retreat, count) => format!("Retreat {count} and end"),
    };
    if primary(ui, scene, &label) {
        scene.give(hand.draft.iter().copied().chain([Order::Done]));
        hand.clear_draft();
    }
    let hint = match phase {
        Phase::Charge => "Suggest charges",
        Phase::Retreat => "Suggest retreats",
        Phase::Deploy | Phase::Move | Phase::Shoot | Phase::Melee => "Hint",
    };
    let has_hint = phase != Phase::Deploy && (drafted == 0 || phase == Phase::Shoot);
    if pressed(second(ui, has_hint, icon::LIGHTBULB, hint), Key::H) {
        hand.ask_for_hint(scene);
    }
}

/// While the computer or the dice have the table.
fn watch(ui: &mut Ui, scene: &mut Scene) {
    let is_paused = scene.playback.paused;
    if is_paused || scene.game.is_demo() {
        let label = if is_paused { format!("{}  Play", icon::PLAY) } else { format!("{}  Pause", icon::PAUSE) };
        let button = widgets::wide_primary(ui, &label, WAY_ON_WIDTH);
        if pressed(button, Key::Space) {
            scene.playback.paused = !is_paused;
        }
    } else {
        let label = if scene.waits_for_real_dice() { "Roll your dice" } else { "Please wait…" };
        ui.add_enabled(false, egui::Button::new(label).min_size(vec2(WAY_ON_WIDTH, 38.0)));
    }
    if is_paused || scene.game.is_demo() {
        scene.playback.step |= guard::repeatable(second(ui, is_paused, icon::SKIP_FORWARD, "Step")).clicked();
    } else {
        second(ui, false, icon::LIGHTBULB, "Hint");
    }
}

fn pace(ui: &mut Ui, scene: &mut Scene) {
    let is_at_rest = scene.needs_people() || scene.playback.paused || scene.battle.waiting() == Waiting::Nothing;
    scene.playback.hurry |= pressed(lesser(ui, !is_at_rest, icon::FAST_FORWARD, "Skip", ""), Key::K);
    if lesser(ui, true, icon::GAUGE, "Speed", &format!("× {}", scene.settings.speed)).clicked() {
        scene.settings.change_speed();
    }
}

fn undo(ui: &mut Ui, scene: &mut Scene) {
    let record = scene.game.record();
    let can_undo = record.can_take_back() || scene.floor.can_take_back(record);
    if pressed(lesser(ui, can_undo, icon::ARROW_U_UP_LEFT, "Undo", ""), Key::Z) {
        scene.intents.push(Intent::Undo);
    } else if shortcut(ui.ctx(), Key::Z) {
        scene.notices.say("There is nothing to undo. Undo goes back only as far as the last roll.");
    }
}

fn next(ui: &mut Ui, scene: &mut Scene, hand: &mut Hand) {
    let count = scene.ready().iter().filter(|&&piece| scene.battle.piece(piece).is_standing()).count();
    let button = lesser(ui, count > 0, icon::ARROW_CIRCLE_RIGHT, "Next", &format!("of {count}"));
    if pressed(guard::repeatable(button), Key::N) {
        select_next(scene, hand);
    }
}

fn tools(ui: &mut Ui, hand: &mut Hand) {
    const TOOLS: [(Tool, &str, &str, Key); 3] = [
        (Tool::Ruler, icon::RULER, "Ruler", Key::R),
        (Tool::Arrow, icon::PENCIL_SIMPLE, "Draw arrows", Key::B),
        (Tool::Pan, icon::HAND, "Pan", Key::P),
    ];
    let mut chosen = TOOLS.into_iter().find(|&(.., key)| shortcut(ui.ctx(), key)).map(|(tool, ..)| tool);
    hand.shows_threat ^= shortcut(ui.ctx(), Key::T);
    hand.shows_panel ^= shortcut(ui.ctx(), Key::L);
    let mut wipes = shortcut(ui.ctx(), Key::X);
    if let Some((tool, sign, name, _)) = TOOLS.into_iter().find(|&(tool, ..)| tool == hand.tool) {
        let put_away = egui::Button::new(format!("{sign}  {name}  {}", icon::X)).selected(true);
        chosen = chosen.or(ui.add(put_away).clicked().then_some(tool));
    } else {
        ui.menu_button(format!("{}  Tools", icon::TOOLBOX), |ui| {
            let mut item = |sign: &str, name: &str, key: Key, is_on: bool| {
                ui.add(egui::Button::new(format!("{sign}  {name}")).shortcut_text(key.name()).selected(is_on)).clicked()
            };
            for (tool, sign, name, key) in TOOLS {
                chosen = chosen.or(item(sign, name, key, false).then_some(tool));
            }
            wipes |= item(icon::ERASER, "Wipe arrows", Key::X, false);
            hand.shows_threat ^= item(icon::WARNING, "Enemy charge threat", Key::T, hand.shows_threat);
            hand.shows_panel ^= item(icon::SIDEBAR_SIMPLE, "Side panel", Key::L, hand.shows_panel);
        });
    }
    if wipes {
        hand.arrows.clear();
    }
    if let Some(tool) = chosen {
        (hand.tool, hand.ruler) = (if tool == hand.tool { Tool::Play } else { tool }, None);
    }
}
