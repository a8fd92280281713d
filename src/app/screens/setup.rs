//! Who plays each side, and how.

use std::sync::Arc;

use bevy::prelude::*;
use index_vec::IndexVec;

use super::forms;
use crate::app::settings::Settings;
use crate::app::ui::egui::Ui;
use crate::app::ui::{EguiPrimaryContextPass, Shell, egui, theme, widgets};
use crate::app::{Launch, Screen, platform};
use crate::art;
use crate::game::{Pin, Player, Game, Seat, UmpireAccess};
use crate::scenario::{BySide, Picture, Scenario};

const SHORTEST_PIN: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_setup.run_if(in_state(Screen::Setup)));
}

#[derive(Resource)]
pub struct Setup {
    scenario: Arc<Scenario>,
    seats: Seats,
    challenges: bool,
    umpire: UmpireChoice,
    pin: String,
    /// A PIN is hidden as it is typed, since the screen may be projected, so it is typed twice.
    pin_again: String,
}

#[derive(Clone, Copy, PartialEq)]
enum UmpireChoice {
    Off,
    Open,
    Locked,
}

impl Setup {
    pub fn of(scenario: Arc<Scenario>) -> Self {
        Self {
            seats: Seat::by_side(&scenario, BySide::both(Player::Human)),
            scenario,
            challenges: false,
            umpire: UmpireChoice::Off,
            pin: String::new(),
            pin_again: String::new(),
        }
    }

    /// The battle that the form describes, or what is wrong with the form.
    fn record(&self, settings: &Settings) -> Result<Game, String> {
        let mut seats = self.seats.clone();
        for seat in seats.iter_mut().filter(|seat| seat.player != Player::Human) {
            seat.name.clear();
        }
        let is_demo = seats.iter().all(|seat| seat.player != Player::Human);
        let mut record = Game::new(self.scenario.clone(), seats, platform::fresh_seed(), self.challenges);
        record.options.real_dice = settings.real_dice;
        record.options.timer = settings.timer;
        record.options.umpire = self.umpire_access()?;
        record.options.practice = is_demo;
        Ok(record)
    }

    fn umpire_access(&self) -> Result<UmpireAccess, String> {
        match self.umpire {
            UmpireChoice::Off => Ok(UmpireAccess::Off),
            UmpireChoice::Open => Ok(UmpireAccess::Open),
            UmpireChoice::Locked if self.pin.trim().chars().count() < SHORTEST_PIN => {
                Err(format!("The umpire's PIN needs at least {SHORTEST_PIN} digits or letters."))
            }
            UmpireChoice::Locked if self.pin != self.pin_again => Err("Type the umpire's PIN twice, the same.".into()),
            UmpireChoice::Locked => Ok(UmpireAccess::Locked(Pin::new(&self.pin, platform::fresh_seed()))),
        }
    }

    /// These choose only who plays. Names stay as they were typed.
    fn show_presets(&mut self, ui: &mut Ui) {
        let [first, second] = self.scenario.armies.each_ref().map(|side| widgets::short(&side.name, 180.0));
        for (label, players) in [
            ("Two players".into(), BySide::both(Player::Human)),
            (format!("Solo as the {first}"), BySide::new(Player::Human, Player::Recruit)),
            (format!("Solo as the {second}"), BySide::new(Player::Recruit, Player::Human)),
            ("Watch".into(), BySide::both(Player::Veteran)),
        ] {
            let preset = Seat::by_side(&self.scenario, players);
            let is_person = |seat: &Seat| seat.player == Player::Human;
            let fits = self.seats.iter().map(is_person).eq(preset.iter().map(is_person));
            let button = egui::Button::new(label).selected(fits).min_size([0.0, 40.0].into());
            if ui.add(button).clicked() && !fits {
                for (seat, preset) in self.seats.iter_mut().zip(preset) {
                    seat.player = preset.player;
                }
            }
        }
    }

    fn show_umpire(&mut self, ui: &mut Ui) {
        ui.label("The umpire's tools:").on_hover_text("Move pieces, change stands, rewind, and reveal anything hidden");
        widgets::choice(ui, &mut self.umpire, UmpireChoice::Off, "Off");
        widgets::choice(ui, &mut self.umpire, UmpireChoice::Open, "Open to all");
        widgets::choice(ui, &mut self.umpire, UmpireChoice::Locked, "Locked with a PIN");
        if self.umpire == UmpireChoice::Locked {
            forms::pin_field(ui, &mut self.pin, "PIN");
            forms::pin_field(ui, &mut self.pin_again, "PIN again");
        }
    }
}

fn show_setup(mut shell: Shell, mut setup: ResMut<Setup>) {
    let Some(mut root) = shell.root() else { return };
    let scenario = setup.scenario.clone();
    if widgets::header(&mut root, "Menu", &format!("{}: who is playing?", scenario.sheet.name), |_| {}) {
        shell.go(Screen::Menu);
    }
    widgets::footer(&mut root, |ui| {
        if widgets::primary(ui, "To the briefing").clicked() || widgets::shortcut(ui.ctx(), egui::Key::Space) {
            match setup.record(&shell.settings) {
                Ok(record) => shell.launch(Launch::New(record)),
                Err(problem) => shell.notices.say(problem),
            }
        }
    });
    let spare = root.available_height() - 500.0;
    widgets::page(&mut root, 860.0, |ui| {
        ui.horizontal_wrapped(|ui| setup.show_presets(ui));
        ui.add_space(4.0);
        if spare > 80.0 {
            ui.columns(2, |columns| {
                for (side, ui) in scenario.armies.iter().zip(columns) {
                    let key = (shell.pictures.key(&scenario), &side.name);
                    let army = Picture::Army(side.name.clone());
                    shell.pictures.strip(ui, key, spare.min(200.0), || art::picture(&scenario, &army));
                }
            });
        }
        forms::seats(ui, &scenario, &mut setup.seats);
        ui.add_space(4.0);
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::heading(ui, "For the class");
            ui.checkbox(&mut setup.challenges, "Challenges: commanders may meet in single combat (house rule)");
            forms::real_dice(ui, &mut shell.settings.real_dice);
            forms::timer(ui, &mut shell.settings.timer);
            ui.horizontal_wrapped(|ui| setup.show_umpire(ui));
        });
    });
}
