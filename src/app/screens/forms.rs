//! The choices that are offered both before a battle and during one.

use index_vec::IndexSlice;

use crate::app::settings::{SCALES, SPEEDS, Settings};
use crate::app::ui::egui::{self, Ui};
use crate::app::ui::{FullScreen, theme, widgets};
use crate::game::{Player, Seat};
use crate::scenario::{CommandId, Scenario, Side};

const PLAYERS: [(Player, &str, &str); 4] = [
    (Player::Human, "Person", "Played at this screen."),
    (Player::Recruit, "Recruit", "The computer, easy to beat."),
    (Player::Veteran, "Veteran", "The computer, weighing the odds."),
    (Player::General, "General", "The computer, planning ahead."),
];
const LONGEST_NAME: usize = 24;
const LONGEST_PIN: usize = 32;

/// Who plays each side, or each command.
pub fn seats(ui: &mut Ui, scenario: &Scenario, seats: &mut IndexSlice<CommandId, [Seat]>) {
    ui.columns(2, |columns| {
        for (side, ui) in Side::BOTH.into_iter().zip(columns) {
            theme::card().show(ui, |ui| ui.vertical(|ui| side_seats(ui, scenario, side, seats)));
        }
    });
}

fn side_seats(ui: &mut Ui, scenario: &Scenario, side: Side, seats: &mut IndexSlice<CommandId, [Seat]>) {
    ui.set_width(ui.available_width());
    widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 19.0);
    let mut own: Vec<_> = scenario.commands.iter().zip(seats).filter(|(command, _)| command.side == side).collect();
    let (id, differs) = (egui::Id::new(("by command", side)), own.iter().any(|(_, seat)| *seat != own[0].1));
    let mut by_command = differs || ui.data(|data| data.get_temp(id)) == Some(true);
    if own.len() > 1 {
        ui.checkbox(&mut by_command, "A player for each command");
        ui.data_mut(|data| data.insert_temp(id, by_command));
    }
    if by_command {
        return own
            .into_iter()
            .enumerate()
            .for_each(|(row, (command, seat))| command_seat(ui, (side, row), &command.name, seat));
    }
    let mut seat = own[0].1.clone();
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 8.0);
        for (player, name, _) in PLAYERS {
            widgets::choice(ui, &mut seat.player, player, name);
        }
    });
    widgets::note(ui, PLAYERS.iter().find(|(player, ..)| *player == seat.player).map_or("", |(.., about)| about));
    name(ui, &mut seat);
    own.iter_mut().for_each(|(_, each)| each.clone_from(&seat));
}

fn command_seat(ui: &mut Ui, id: (Side, usize), command: &str, seat: &mut Seat) {
    ui.horizontal(|ui| {
        let left = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout([92.0, 30.0].into(), left, |ui| {
            ui.set_min_width(92.0);
            ui.add(egui::Label::new(command).truncate());
        });
        let current =
            PLAYERS.iter().find(|(player, ..)| *player == seat.player).map_or(seat.player.name(), |(_, name, _)| name);
        egui::ComboBox::from_id_salt(id).selected_text(current).width(106.0).show_ui(ui, |ui| {
            for (player, name, _) in PLAYERS {
                ui.selectable_value(&mut seat.player, player, name);
            }
        });
        name(ui, seat);
    });
}

fn name(ui: &mut Ui, seat: &mut Seat) {
    let field = egui::TextEdit::singleline(&mut seat.name).hint_text("Name or team").char_limit(LONGEST_NAME).margin(6);
    ui.add_enabled(seat.player == Player::Human, field.desired_width(f32::INFINITY));
}

pub fn real_dice(ui: &mut Ui, is_on: &mut bool) {
    ui.checkbox(is_on, "Real dice: we roll, and type in how they fell");
}

pub fn timer(ui: &mut Ui, timer: &mut u16) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Time for each phase:");
        for (seconds, label) in [(0, "No limit"), (30, "30 s"), (60, "1 min"), (120, "2 min"), (180, "3 min")] {
            widgets::choice(ui, timer, seconds, label);
        }
    });
}

pub fn pin_field(ui: &mut Ui, pin: &mut String, hint: &str) -> egui::Response {
    let field = egui::TextEdit::singleline(pin).password(true).hint_text(hint).char_limit(LONGEST_PIN);
    ui.add(field.desired_width(110.0).margin(6))
}

pub fn settings(ui: &mut Ui, settings: &mut Settings, full_screen: &mut FullScreen) {
    widgets::strong(ui, "Size of words and buttons");
    ui.horizontal_wrapped(|ui| {
        for scale in [*SCALES.start(), 1.0, 1.25, 1.5, *SCALES.end()] {
            widgets::choice(ui, &mut settings.scale, scale, &format!("{}%", scale * 100.0));
        }
    });
    widgets::note(ui, "In a small window they grow only as far as everything still fits.");
    widgets::strong(ui, "Speed of animation");
    ui.horizontal_wrapped(|ui| {
        for speed in SPEEDS {
            widgets::choice(ui, &mut settings.speed, speed, &format!("× {speed}"));
        }
    });
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion: nothing slides, flies or tumbles");
    ui.checkbox(&mut settings.mute, "Mute");
    ui.checkbox(&mut full_screen.0, "Full screen (F11)");
}
