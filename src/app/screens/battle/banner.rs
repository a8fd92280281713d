//! The turn, the side, the phase and what to do, large enough for the back row.

use std::time::Duration;

use super::dialogs::{Dialog, Dialogs};
use super::scene::Scene;
use crate::app::turns::ComputerPlayer;
use crate::app::ui::egui::{self, Align, Layout, RichText, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::rules::Waiting;

/// In a narrower window the rules are found only in the menu.
const ROOM_FOR_RULES: f32 = 1000.0;
/// With less room the instruction is set smaller, on more lines.
const ROOM_FOR_LARGE_INSTRUCTION: f32 = 620.0;
const WARNING_SECONDS: u32 = 10;

pub fn show(root: &mut Ui, scene: &Scene, computer: &ComputerPlayer, dialogs: &mut Dialogs) {
    let room = root.available_width();
    egui::Panel::top("banner")
        .exact_size(70.0)
        .resizable(false)
        .frame(theme::panel())
        .show(root, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 14.0;
                show_turn(ui, scene);
                show_phase(ui, scene, room);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    show_buttons(ui, dialogs, room);
                    if let Some(left) = scene
                        .person
                        .and_then(|person| scene.game.time_left(person.seat))
                    {
                        show_clock(ui, left);
                    }
                    show_instruction(ui, who_is_called(scene), &instruction(scene, computer));
                });
            });
        });
}

fn show_buttons(ui: &mut Ui, dialogs: &mut Dialogs, room: f32) {
    if widgets::button(ui, icon::LIST, &tr!("banner-menu")).clicked() {
        dialogs.open(Dialog::Menu);
    }
    if room > ROOM_FOR_RULES && widgets::button(ui, icon::BOOK_OPEN, &tr!("banner-rules")).clicked()
    {
        dialogs.open(Dialog::Rules);
    }
}

fn show_clock(ui: &mut Ui, left: Duration) {
    let seconds = left.as_secs_f32().ceil() as u32;
    let colour = if seconds <= WARNING_SECONDS {
        theme::WARNING
    } else {
        theme::TEXT
    };
    let clock = RichText::new(format!(
        "{} {}:{:02}",
        icon::TIMER,
        seconds / 60,
        seconds % 60
    ));
    ui.label(clock.font(theme::bold(24.0)).color(colour));
}

fn show_phase(ui: &mut Ui, scene: &Scene, room: f32) {
    let size = |title: &str| {
        (room * 0.5 / title.chars().count() as f32)
            .clamp(13.0, 30.0)
            .round()
    };
    let title = scene.words.phase();
    match scene.battle.step().side {
        Some(side) if scene.battle.waiting() != Waiting::Nothing => {
            // The name gives way, since the phase comes last.
            let name = &scene.scenario().armies[side].name;
            let title = title.replacen(name, &widgets::short(name, room * 0.14), 1);
            widgets::side_label_within(
                ui,
                scene.scenario(),
                side,
                &title,
                size(&title),
                room * 0.45,
            );
        }
        _ => {
            ui.label(
                RichText::new(format!("{} {title}", icon::SWORD)).font(theme::bold(size(&title))),
            );
        }
    }
}

fn show_turn(ui: &mut Ui, scene: &Scene) {
    let turn = scene.battle.turn();
    let title = tr!("banner-turn", turn = turn);
    let subtitle = tr!(
        "banner-turn-of",
        turn = turn,
        last = scene.scenario().sheet.nightfall
    );
    let (rect, _) = ui.allocate_exact_size(egui::vec2(92.0, 50.0), egui::Sense::hover());
    let top = egui::Align2::CENTER_TOP;
    ui.painter().text(
        rect.center_top(),
        top,
        title,
        theme::bold(24.0),
        theme::GOLD,
    );
    ui.painter().text(
        rect.center_top() + egui::vec2(0.0, 31.0),
        top,
        subtitle,
        theme::text(13.0),
        theme::FAINT,
    );
}

fn show_instruction(ui: &mut Ui, called: Option<String>, instruction: &str) {
    let room = ui.available_rect_before_wrap();
    let is_large = room.width() > ROOM_FOR_LARGE_INSTRUCTION;
    let size = if is_large { 18.0 } else { 15.0 };
    let mut job = egui::text::LayoutJob::default();
    if let Some(called) = called {
        job.append(
            &format!("{called} "),
            0.0,
            egui::TextFormat::simple(theme::bold(size), theme::GOLD),
        );
    }
    job.append(
        instruction,
        0.0,
        egui::TextFormat::simple(theme::text(size), theme::TEXT),
    );
    job.wrap.max_width = room.width();
    job.wrap.max_rows = if is_large { 2 } else { 3 };
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        room.left_center() - egui::vec2(0.0, galley.size().y / 2.0),
        galley,
        theme::TEXT,
    );
}

/// The pupil or team whose go it is, with their commands if the side is shared.
fn who_is_called(scene: &Scene) -> Option<String> {
    let person = scene.person?;
    let commands = &scene.scenario().commands;
    let first = person.seat.first_command;
    let name = scene.game.seats()[first].name.trim();
    let of_side = commands
        .iter()
        .filter(|command| command.side == commands[first].side)
        .count();
    if of_side == person.commands.len() {
        return (!name.is_empty()).then(|| tr!("banner-call", name = name));
    }
    let own: Vec<&str> = person
        .commands
        .iter()
        .map(|&command| commands[command].name.as_str())
        .collect();
    let own = widgets::short(&own.join(", "), 240.0);
    if name.is_empty() {
        return Some(tr!("banner-call", name = own));
    }
    Some(tr!(
        "banner-call-with-commands",
        name = name,
        commands = own
    ))
}

/// The most pressing thing that there is to say.
fn instruction(scene: &Scene, computer: &ComputerPlayer) -> String {
    if let Some((headline, _)) = scene.words.outcome() {
        return headline;
    }
    if scene.playback.limit.is_some() {
        return tr!("banner-replay");
    }
    if scene.battle.is_stopped() {
        return tr!("banner-stopped");
    }
    if scene.waits_for_real_dice() {
        return tr!("banner-real-dice");
    }
    if let Some(instruction) = &scene.prompt().instruction {
        return instruction.clone();
    }
    if scene.playback.paused {
        return tr!("banner-paused");
    }
    if scene.game.is_demo() {
        return tr!("banner-demo");
    }
    if computer.is_thinking() {
        return tr!("banner-thinking");
    }
    scene
        .prompt()
        .commentary
        .clone()
        .unwrap_or_else(|| tr!("banner-watch"))
}
