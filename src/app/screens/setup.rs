//! Who plays each side, and how.

use std::sync::Arc;

use bevy::prelude::*;
use index_vec::IndexVec;

use super::forms;
use crate::app::ui::{EguiPrimaryContextPass, Shell, egui, theme, widgets};
use crate::app::{Launch, Screen, platform};
use crate::art;
use crate::record::{Player, Record, Seat};
use crate::scenario::{BySide, CommandId, Picture, Scenario};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_setup.run_if(in_state(Screen::Setup)));
}

#[derive(Resource)]
pub struct Setup {
    scenario: Arc<Scenario>,
    seats: IndexVec<CommandId, Seat>,
    challenges: bool,
}

impl Setup {
    pub fn of(scenario: Arc<Scenario>) -> Self {
        Self { seats: Seat::by_side(&scenario, BySide::both(Player::Human)), scenario, challenges: false }
    }
}

fn show_setup(mut shell: Shell, mut setup: ResMut<Setup>) {
    let Some(mut root) = shell.root() else { return };
    let Setup { scenario, seats, challenges } = &mut *setup;
    if widgets::header(&mut root, "Menu", &format!("{}: who is playing?", scenario.sheet.name), |_| {}) {
        shell.go(Screen::Menu);
    }
    widgets::footer(&mut root, |ui| {
        if widgets::primary(ui, "To the briefing").clicked() || widgets::shortcut(ui.ctx(), egui::Key::Space) {
            shell.launch(Launch::New(Record::new(
                scenario.clone(),
                seats.clone(),
                platform::fresh_seed(),
                *challenges,
            )));
        }
    });
    let spare = root.available_height() - 460.0;
    widgets::page(&mut root, 860.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            let [first, second] = scenario.armies.each_ref().map(|side| &side.name).into_array();
            for (label, players) in [
                ("Two players".into(), BySide::both(Player::Human)),
                (format!("Solo as the {first}"), BySide::new(Player::Human, Player::Recruit)),
                (format!("Solo as the {second}"), BySide::new(Player::Recruit, Player::Human)),
                ("Watch".into(), BySide::both(Player::Veteran)),
            ] {
                let preset = Seat::by_side(scenario, players);
                let fits =
                    seats.iter().zip(&preset).all(|(a, b)| (a.player == Player::Human) == (b.player == Player::Human));
                if ui.add(egui::Button::new(label).selected(fits).min_size([0.0, 40.0].into())).clicked() {
                    *seats = preset;
                }
            }
        });
        ui.add_space(4.0);
        ui.columns(2, |columns| {
            for (side, ui) in scenario.armies.iter().zip(columns).filter(|_| spare > 80.0) {
                let (key, army) = ((shell.pictures.key(scenario), &side.name), Picture::Army(side.name.clone()));
                shell.pictures.strip(ui, key, spare.min(200.0), || art::picture(scenario, &army));
            }
        });
        forms::seats(ui, scenario, seats);
        ui.add_space(4.0);
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::heading(ui, "For the class");
            ui.checkbox(challenges, "Challenges: commanders may meet in single combat (house rule)");
            forms::class_play(ui, &mut shell.settings);
        });
    });
}
