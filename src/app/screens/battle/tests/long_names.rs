//! With every name as long as it may be, nothing is pushed off any screen.

use bevy::prelude::{AssetPlugin, NextState};

use super::*;
use crate::ai;
use crate::app::platform::{self, Storage};
use crate::app::screens::lab::OpenLab;
use crate::app::screens::setup::Setup;
use crate::app::screens::{debrief, lab};
use crate::app::ui::egui::{self, Key};
use crate::app::{Launch, Screen, library};
use crate::scenario::limits;
use crate::scenario::sheet::Sheet;

fn long(start: &str) -> String {
    format!("{start} {}", "Wallachian Mamelukes ".repeat(4)).chars().take(limits::NAME).collect()
}

fn wordy_battle() -> Arc<Scenario> {
    let mut sheet = Sheet::blank();
    sheet.name = long("Battle");
    sheet.date = long("Date");
    sheet.stand_word = long("Stand");
    sheet.troops[0].name = long("Troop");
    for side in &mut sheet.sides {
        let command = &mut side.commands[0];
        command.name = long(&format!("Wing of {}", side.name));
        command.commanders[0].name = long(&format!("General of {}", side.name));
        command.units[0].troop = long("Troop");
        side.name = long(&side.name);
    }
    Arc::new(Scenario::new(sheet).unwrap())
}

/// Screen by screen, the texts that didn't fit.
fn tour(window: egui::Vec2) -> Vec<String> {
    let home = tempfile::tempdir().unwrap();
    let scenario = wordy_battle();
    let mut user = User::new();
    user.window = window;
    user.app.insert_resource(Storage::at(home.path()));
    user.app.add_plugins((AssetPlugin::default(), platform::plugin, library::plugin, debrief::plugin, lab::plugin));
    let mut faults = Vec::new();
    let mut look = |user: &User, screen: &str| {
        assert!(user.sees("Wallachian"), "{screen} shows no name:\n{}", user.page());
        faults.extend(user.cut_off.iter().map(|text| format!("{screen}: {text}")));
    };

    user.app.insert_resource(Setup::of(scenario.clone()));
    go(&mut user, Screen::Setup);
    look(&user, "set-up");
    user.click("To the briefing");
    look(&user, "map");
    user.click("Next");
    look(&user, "armies");

    let mut record = with_umpire(Game::new(scenario.clone(), Seat::by_side(&scenario, [Player::Human; 2]), 1, false));
    pass_to(&mut record, 1, Phase::Move);
    user.launch(Launch::Resume(record));
    user.click_at(user.point_of(1));
    for tab in ["Orders", "Log", "Umpire"] {
        user.click(tab);
        look(&user, tab);
    }
    for (key, dialog) in [(Key::F1, "rules"), (Key::O, "players")] {
        user.press(key);
        look(&user, dialog);
        user.press(Key::Escape);
    }

    let mut record = Game::new(scenario.clone(), Seat::by_side(&scenario, [Player::Recruit; 2]), 1, false);
    ai::finish(ai::play_out(&mut record));
    user.app.world_mut().write_message(Launch::Resume(record));
    user.wait(1.0);
    go(&mut user, Screen::Debrief);
    for page in ["result", "losses", "movements", "commanders", "history", "questions"] {
        look(&user, page);
        user.press(Key::PageDown);
    }

    user.app.world_mut().write_message(OpenLab { scenario, position: None });
    user.wait(1.0);
    look(&user, "lab");
    faults
}

fn go(user: &mut User, screen: Screen) {
    user.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    user.wait(1.0);
}

#[test]
fn the_longest_names_fit_in_a_usual_window_and_in_the_smallest() {
    let faults = [egui::vec2(1366.0, 768.0), egui::vec2(800.0, 560.0)].map(tour);
    assert!(faults.iter().all(Vec::is_empty), "{faults:#?}");
}
