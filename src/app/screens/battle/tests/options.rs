//! Setting a battle up, its timer, and stopping it.

use bevy::prelude::NextState;

use super::*;
use crate::app::phases::Countdown;
use crate::app::screens::setup::Setup;
use crate::app::settings::Settings;
use crate::app::ui::egui::Key;
use crate::app::{Launch, Screen};
use crate::game::{Options};

fn go(user: &mut User, screen: Screen) {
    user.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    user.rest();
}

fn at_setup() -> User {
    let mut user = User::new();
    user.app.insert_resource(Setup::of(built_in("hattin")));
    go(&mut user, Screen::Setup);
    user
}

fn timed(mut record: Game) -> Game {
    record.options.timer = 30;
    record
}

#[test]
fn a_name_stays_when_the_players_are_chosen() {
    let mut user = at_setup();
    user.click("Name or team");
    user.write("Amina");
    for preset in ["Two players", "Watch", "Two players"] {
        user.click(preset);
    }
    user.click("To the briefing");
    assert_eq!(user.record().seats.last().unwrap().name, "Amina");
    assert_eq!(user.record().options.umpire, UmpireAccess::Off);
}

#[test]
fn real_dice_and_the_timer_belong_to_one_battle() {
    let mut user = at_setup();
    user.click("Real dice: we roll, and type in how they fell");
    user.click("30 s");
    user.click("To the briefing");
    assert!(matches!(user.record().options, Options { real_dice: true, timer: 30, practice: false, .. }));
    assert!(matches!(user.get::<Settings>(), Settings { real_dice: true, timer: 30, .. }));

    let mut record = tutorial::battle();
    put(&mut record, "Archers", 27.0, 14.0);
    pass_to(&mut record, 1, Phase::Shoot);
    user.launch(Launch::Resume(record));
    assert_eq!(user.get::<Countdown>().left, None);
    user.press(Key::Space);
    assert!(user.record().actions().iter().any(|entry| entry.by == Author::Dice));
    assert!(user.record().options.practice);
}

#[test]
fn a_pin_must_be_long_enough_and_typed_twice() {
    let mut user = at_setup();
    user.click("Locked with a PIN");
    user.click("To the briefing");
    assert!(user.sees("at least 4"));
    user.click("PIN");
    user.write("2468");
    user.click("To the briefing");
    assert!(user.sees("twice") && !user.sees("2468"));
    user.click("PIN again");
    user.write("2468");
    user.click("To the briefing");
    assert!(matches!(&user.record().options.umpire, UmpireAccess::Locked(pin) if pin.matches("2468")));
}

#[test]
fn when_time_is_up_the_drawn_volleys_are_shot_and_it_says_so() {
    let mut record = timed(small_table());
    put(&mut record, "Archers", 27.0, 14.0);
    pass_to(&mut record, 1, Phase::Shoot);
    let mut user = User::at_table(record);
    user.frame_seconds = 0.5;
    user.wait(31.0);
    assert!(user.sees("Time's up"));
    assert!(user.record().actions().iter().any(|entry| entry.by == Author::Dice));
}

#[test]
fn the_timer_stands_still_for_the_umpire() {
    let mut user = User::at_table(timed(with_umpire(hot_seat("chalons"))));
    user.frame_seconds = 0.5;
    user.click("Umpire");
    user.wait(60.0);
    user.click("Orders");
    assert_eq!(user.battle().step_index(), 0);
    user.wait(30.0);
    assert_eq!(user.battle().step_index(), 1);
}

#[test]
fn stopping_asks_first_needs_no_umpire_and_holds_everything_until_it_is_carried_on() {
    let mut record = timed(hot_seat("chalons"));
    pass_to(&mut record, 1, Phase::Move);
    let mut user = User::at_table(record);
    let before = user.battle().clone();
    for (answer, screen) in [("Cancel", Screen::Battle), ("Stop the battle", Screen::Debrief)] {
        user.click("Menu");
        user.double_click_at(user.find("Stop here"));
        assert_eq!(user.battle(), &before);
        user.click(answer);
        assert_eq!(user.screen(), screen);
    }
    go(&mut user, Screen::Battle);
    let entries = user.record().actions().len();
    user.frame_seconds = 0.5;
    user.wait(60.0);
    assert!(user.record().is_stopped() && user.sees("How it stands") && !user.sees("Carry on first"));
    assert_eq!(user.record().actions().len(), entries);

    user.double_click_at(user.find("Carry on"));
    assert_eq!(user.battle(), &before);
    assert!(user.get::<Countdown>().left.is_some());
}
