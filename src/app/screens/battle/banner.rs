//! The turn, the side, the phase and what to do, large enough for the back row.

use super::Scene;
use super::dialogs::{Dialog, Dialogs};
use crate::app::ui::egui::{self, Align, Layout, RichText, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::game::{Player};
use crate::rules::Waiting;
use crate::scenario::Phase;

pub fn show(root: &mut Ui, scene: &Scene, seconds_left: Option<f32>, dialogs: &mut Dialogs) {
    let room = root.available_width();
    egui::Panel::top("banner").exact_size(70.0).resizable(false).frame(theme::panel()).show(root, |ui| {
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            show_turn(ui, scene);
            show_phase(ui, scene, room);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::button(ui, icon::LIST, "Menu").clicked() {
                    dialogs.open(Dialog::Menu);
                }
                if room > 1000.0 && widgets::button(ui, icon::BOOK_OPEN, "Rules").clicked() {
                    dialogs.open(Dialog::Rules);
                }
                if let Some(left) = seconds_left.map(|left| left.ceil() as u32) {
                    let clock = RichText::new(format!("{} {}:{:02}", icon::TIMER, left / 60, left % 60));
                    ui.label(clock.font(theme::bold(24.0)).color(if left <= 10 {
                        theme::WARNING
                    } else {
                        theme::TEXT
                    }));
                }
                show_instruction(ui, scene);
            });
        });
    });
}

fn show_phase(ui: &mut Ui, scene: &Scene, room: f32) {
    let size = |title: &str| (room * 0.5 / title.chars().count() as f32).clamp(13.0, 30.0).round();
    let title = scene.words.phase();
    let Some(side) = scene.battle.step().side.filter(|_| scene.battle.waiting() != Waiting::Nothing) else {
        ui.label(RichText::new(format!("{} {title}", icon::SWORD)).font(theme::bold(size(&title))));
        return;
    };
    // The name gives way, since the phase comes last.
    let name = &scene.scenario().sides[side].name;
    let title = title.replacen(name, &widgets::short(name, room * 0.14), 1);
    widgets::side_label_within(ui, scene.scenario(), side, &title, size(&title), room * 0.45);
}

fn show_turn(ui: &mut Ui, scene: &Scene) {
    let (first, second): (String, String) = match scene.battle.turn() {
        0 => ("Set-up".into(), "before turn 1".into()),
        turn => (format!("Turn {turn}"), format!("of {}", scene.scenario().sheet.nightfall)),
    };
    let (rect, _) = ui.allocate_exact_size(egui::vec2(92.0, 50.0), egui::Sense::hover());
    let top = egui::Align2::CENTER_TOP;
    ui.painter().text(rect.center_top(), top, first, theme::bold(24.0), theme::GOLD);
    ui.painter().text(rect.center_top() + egui::vec2(0.0, 31.0), top, second, theme::text(13.0), theme::FAINT);
}

fn show_instruction(ui: &mut Ui, scene: &Scene) {
    let room = ui.available_rect_before_wrap();
    let size = if room.width() > 620.0 { 18.0 } else { 15.0 };
    let mut job = egui::text::LayoutJob::default();
    if let Some(name) = called(scene) {
        job.append(&format!("{name}: "), 0.0, egui::TextFormat::simple(theme::bold(size), theme::GOLD));
    }
    job.append(&instruction(scene), 0.0, egui::TextFormat::simple(theme::text(size), theme::TEXT));
    (job.wrap.max_width, job.wrap.max_rows) = (room.width(), if size > 15.0 { 2 } else { 3 });
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(room.left_center() - egui::vec2(0.0, galley.size().y / 2.0), galley, theme::TEXT);
}

/// The pupil or team whose turn it is, with their commands if the side is shared.
fn called(scene: &Scene) -> Option<String> {
    let (person, commands) = (scene.person?, &scene.scenario().commands);
    let side = commands[person.commands[0]].side;
    let is_shared = commands.iter().filter(|command| command.side == side).count() > person.commands.len();
    let own = person.commands.iter().map(|&command| commands[command].name.as_str()).collect::<Vec<_>>().join(", ");
    let own = widgets::short(&own, 240.0);
    match (person.seat.name.trim(), is_shared) {
        ("", false) => None,
        ("", true) => Some(own),
        (name, false) => Some(name.into()),
        (name, true) => Some(format!("{name} ({own})")),
    }
}

fn instruction(scene: &Scene) -> String {
    let (battle, words) = (scene.battle, scene.words);
    if let Some((headline, _)) = words.outcome() {
        return headline;
    }
    if let (Waiting::Answer(piece), Some(challenger)) = (battle.waiting(), battle.challenger()) {
        let side = &scene.scenario().armies[battle.piece(piece).side].name;
        return format!("{} challenges {}. {side}, will he accept?", words.piece(challenger), words.piece(piece));
    }
    let is_persons = scene.floor.holder().is_some_and(|holder| holder.seat.player == Player::Human)
        && scene.floor.moment() == (battle.turn(), battle.step_index())
        && (scene.person.is_some() || scene.phase() != Phase::Shoot);
    let text = match scene.phase() {
        _ if scene.playback.limit.is_some() => {
            "This is a replay. Drag along the timeline; each diamond is a turning point."
        }
        _ if battle.is_stopped() => "Nobody has won yet. Carry on when you are ready.",
        _ if scene.waits_for_real_dice() => "Roll the dice, then type in how they fell.",
        _ if scene.waits_for_fight() => "Both sides roll at once. Roll all the fights, or one at a time.",
        _ if scene.playback.paused && !is_persons => "Paused. Page Down shows the next thing, and Page Up plays on.",
        _ if scene.game.is_demo() => "The computer commands both armies. Page Down pauses.",
        Phase::Deploy if is_persons => "Your army is ready. Drag units about inside the box if you like.",
        Phase::Move if is_persons => "Drag a unit to move it, or a commander's name to move all his troops.",
        Phase::Shoot if is_persons => {
            "The arrows show who will shoot whom. For another target, click the unit, then a lit enemy, then click it again."
        }
        Phase::Charge if is_persons => {
            "Click a marked unit, then a lit enemy to see the odds. Click it again to charge."
        }
        Phase::Melee if is_persons => {
            "A marked unit faces several enemies. Click it, then the one to roll against, then that one again."
        }
        Phase::Retreat if is_persons => "Marked units may break off. Drag them backwards, or leave them to fight on.",
        _ if scene.floor.is_thinking() => "The computer is thinking…",
        Phase::Shoot | Phase::Melee => return format!("Each hit removes {}.", words.stands(1)),
        _ => "Watch the table.",
    };
    text.into()
}
