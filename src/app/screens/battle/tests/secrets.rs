//! H11: a pupil can't get at the secret, extra stands or other dice.

use super::games::{COMPUTERS, PEOPLE, built_in, hot_seat, new_game, pass_to, unit, with_umpire};
use super::user::User;
use crate::app::intent::Intent;
use crate::app::screens::menu::practice_battle;
use crate::app::ui::egui::Key;
use crate::app::{Launch, Screen};
use crate::game::{Game, Pin, Player, Seat, UmpireAccess, Viewer};
use crate::geometry::vec2;
use crate::scenario::{BySide, Phase};

const REAL_DICE: &str = "Real dice: we roll, and type in how they fell";
const TOOL: &str = "Bring back";

fn under_way(access: UmpireAccess) -> User {
    let mut game = with_umpire(&hot_seat("hattin"), access);
    pass_to(&mut game, 2, Phase::Move);
    User::at_table(game)
}

fn locked() -> UmpireAccess {
    UmpireAccess::Locked(Pin::new("2468", 1))
}

fn unlock(user: &mut User, pin: &str) {
    user.write(pin);
    user.press(Key::Enter);
}

fn reseat(user: &mut User, players: BySide<Player>) {
    let seats = Seat::by_side(user.game().scenario(), players);
    user.send(Intent::Seats(seats));
    user.frame();
}

#[track_caller]
fn assert_nothing_is_given_away(user: &User) {
    let page = user.shown.page().to_lowercase();
    assert!(
        !page.contains("true cross") && !page.contains("escape"),
        "{page}"
    );
}

#[test]
fn there_is_no_umpire_unless_one_was_allowed() {
    let mut user = under_way(UmpireAccess::Off);
    user.press(Key::U);
    assert!(!user.sees("Umpire") && !user.sees(TOOL) && user.sees("has no umpire"));
}

#[test]
fn a_demo_is_open_to_the_umpire() {
    let game = new_game(&built_in("hattin"), COMPUTERS);
    let mut user = User::new();
    user.send(Launch::Resume(game));
    user.wait(0.5);
    user.taps(Key::U, 1, 0.0);
    user.wait(0.2);
    assert!(user.sees(TOOL));
}

#[test]
fn the_pin_opens_the_tools_until_they_are_left() {
    let mut user = under_way(locked());
    let leavings: [fn(&mut User); 3] = [
        |user| user.click("Log"),
        |user| user.press(Key::L),
        |user| {
            user.click("Menu");
            user.click("Briefing");
            user.click("Skip the briefing");
        },
    ];
    for leave in leavings {
        user.press(Key::U);
        unlock(&mut user, "1111");
        assert!(user.sees("not the PIN") && !user.sees(TOOL));
        unlock(&mut user, "2468");
        assert!(user.sees(TOOL));
        leave(&mut user);
    }
    user.press(Key::U);
    assert!(!user.sees(TOOL) && !user.game().umpire_may_act());
    let enemy = unit(user.game(), "Knights");
    let before = user.battle().clone();
    user.drag_piece(enemy, vec2(0.0, 20.0));
    assert_eq!(user.battle(), &before);
}

#[test]
fn the_umpires_tools_name_nothing_and_ask_before_they_tell() {
    let mut user = under_way(UmpireAccess::Open);
    user.click("Umpire");
    let before = user.battle().clone();
    for tool in ["Announce any later aim", "Reveal anything hidden"] {
        user.double_click_at(user.find(tool));
        assert_nothing_is_given_away(&user);
        user.click("Cancel");
    }
    assert_eq!(user.battle(), &before);
    user.click("Reveal anything hidden");
    user.click("Tell everyone");
    user.click("Log");
    assert!(user.sees("True Cross"));
}

#[test]
fn changing_the_players_opens_neither_the_secret_nor_the_umpire_even_after_a_reload() {
    let mut user = under_way(UmpireAccess::Off);
    for players in [COMPUTERS, BySide::new(Player::Human, Player::Recruit)] {
        reseat(&mut user, players);
        assert_eq!(user.game().viewer(), Viewer::Shared);
        assert_eq!(*user.game().umpire_access(), UmpireAccess::Off);
    }
    let mut user = User::at_table(Game::open(&user.game().save()).unwrap());
    user.click("Rules");
    assert_nothing_is_given_away(&user);
}

#[test]
fn a_solo_player_who_changes_sides_is_not_told_the_secret() {
    let game = new_game(
        &built_in("hattin"),
        BySide::new(Player::Recruit, Player::Human),
    );
    let mut user = User::at_table(game);
    reseat(&mut user, BySide::new(Player::Human, Player::Recruit));
    assert_eq!(user.game().viewer(), Viewer::Shared);
}

#[test]
fn people_who_take_over_a_demo_have_no_umpire() {
    let mut user = User::new();
    let demo = practice_battle(built_in("hattin"), COMPUTERS);
    user.send(Launch::Resume(demo));
    user.frame();
    assert_eq!(*user.game().umpire_access(), UmpireAccess::Open);
    reseat(&mut user, PEOPLE);
    assert_eq!(*user.game().umpire_access(), UmpireAccess::Off);
    assert!(!user.game().options().practice);
}

#[test]
fn the_briefing_and_the_hints_keep_the_secret_once_the_battle_has_begun() {
    let mut user = under_way(UmpireAccess::Off);
    user.click("Menu");
    user.click("Briefing");
    for _ in 0..20 {
        if user.screen() == Screen::Briefing {
            assert_nothing_is_given_away(&user);
            user.press(Key::Space);
        }
    }
    assert_eq!(user.screen(), Screen::Battle);
    for _ in 0..4 {
        user.press(Key::H);
        assert_nothing_is_given_away(&user);
        user.press(Key::Space);
    }
}

#[test]
fn only_the_umpire_switches_real_dice_on() {
    for (access, is_allowed) in [(UmpireAccess::Off, false), (UmpireAccess::Open, true)] {
        let mut user = under_way(access);
        user.press(Key::O);
        user.click(REAL_DICE);
        user.click("Close");
        assert_eq!(user.game().options().real_dice, is_allowed);
    }
    let mut user = under_way(locked());
    user.press(Key::O);
    assert!(!user.sees(REAL_DICE));
    // Tall enough for the whole of the umpire's tab.
    user.window.y = 1000.0;
    user.click("Close");
    user.press(Key::U);
    unlock(&mut user, "2468");
    user.click(REAL_DICE);
    assert!(user.game().options().real_dice);
}

#[test]
fn only_the_umpire_plays_on_from_a_replay_of_a_battle_under_way() {
    let mut user = under_way(locked());
    let id = user.game().id();
    user.click("Menu");
    user.click("Replay");
    user.click("Play on from here");
    assert_eq!(user.game().id(), id);

    user.press(Key::U);
    unlock(&mut user, "2468");
    user.click("Play on from here");
    assert_ne!(user.game().id(), id);
    assert_eq!(user.game().options().umpire, locked());
}
