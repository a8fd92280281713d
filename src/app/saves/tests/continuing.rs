use serde_json::{Value, json};

use super::support::*;
use crate::app::current::CurrentGame;
use crate::app::tutorial;
use crate::game::tests::{begin, finished, play_until, step};
use crate::game::{Actor, Game, Options, Player, Request};

fn chalons_in_turn(seed: u64, turn: u16) -> Game {
    let mut game = begin("chalons", seed);
    play_until(&mut game, |battle| battle.turn() == turn);
    game
}

/// In turn 3, just after an order that can be taken back.
fn chalons_after_an_order() -> Game {
    let mut game = chalons_in_turn(1, 3);
    while !game.can_take_back() {
        assert!(step(&mut game));
    }
    game
}

/// As the first release saved a battle.
fn format_1(game: &Game) -> Vec<u8> {
    let save: Value = serde_json::from_slice(&game.save()).unwrap();
    let actions = game
        .actions()
        .iter()
        .filter(|action| !action.events.is_empty());
    let entries: Vec<_> = actions
        .map(|action| json!({ "by": action.by, "events": action.events }))
        .collect();
    let old = json!({
        "sandtable_save": 1,
        "title": game.title,
        "seats": game.seats(),
        "dice": save["dice"],
        "scenario": game.scenario().sheet,
        "entries": entries,
    });
    serde_json::to_vec(&old).unwrap()
}

#[test]
fn a_battle_that_is_continued_stays_one_battle_with_a_file_to_fall_back_on() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    launch(&mut app, hattin());
    play(&mut app, 4);
    for expected in [6, 7] {
        play(&mut continued_at(home.path()), 1);
        let saves = saves_at(home.path());
        assert_eq!(action_counts(&saves), [expected]);
        assert_eq!(saves.list[0].files.len(), 2);
    }
}

#[test]
fn undo_and_rewinds_leave_no_second_battle_behind_when_it_is_continued() {
    let requests = [
        Request::TakeBack,
        Request::Rewind(2),
        Request::TakeBackRewind,
    ];
    for count in 1..=requests.len() {
        let home = tempfile::tempdir().unwrap();
        let mut app = app_at(home.path());
        launch(&mut app, chalons_after_an_order());
        for request in &requests[..count] {
            app.world_mut()
                .resource_mut::<CurrentGame>()
                .submit(Actor::Umpire, request.clone())
                .unwrap();
            app.update();
        }
        play(&mut continued_at(home.path()), 1);
        assert_eq!(
            saves_at(home.path()).list.len(),
            1,
            "after {count} requests"
        );
    }
}

#[test]
fn nor_does_an_undo_in_the_first_release() {
    let home = tempfile::tempdir().unwrap();
    let mut game = chalons_after_an_order();
    put_newest(home.path(), "chalons.auto-1.json", &format_1(&game));
    game.submit(Actor::Host, Request::TakeBack).unwrap();
    put_newest(home.path(), "chalons.auto-2.json", &format_1(&game));

    play(&mut continued_at(home.path()), 1);
    assert_eq!(saves_at(home.path()).list.len(), 1);
}

#[test]
fn two_windows_on_one_battle_make_two_battles_and_neither_is_lost() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    launch(&mut app, hattin());
    play(&mut app, 3);

    let mut ahead = continued_at(home.path());
    let mut behind = continued_at(home.path());
    play(&mut ahead, 20);
    play(&mut behind, 1);
    assert_eq!(action_counts(&saves_at(home.path())), [5, 24]);

    play(&mut continued_at(home.path()), 5);
    let after = action_counts(&saves_at(home.path()));
    assert!(after == [10, 24] || after == [5, 29], "{after:?}");
    // The first window never closed, and its files have been taken over.
    play(&mut app, 2);
    assert_eq!(saves_at(home.path()).list.len(), 3);
}

#[test]
fn battles_that_share_a_rotation_are_told_apart_in_either_format() {
    let written =
        [(1, 3), (1, 4), (1, 5), (2, 3), (1, 1)].map(|(seed, turn)| chalons_in_turn(seed, turn));
    for save in [format_1, Game::save] {
        let home = tempfile::tempdir().unwrap();
        for (number, game) in written.iter().enumerate() {
            put_newest(
                home.path(),
                &format!("chalons-123456654321.auto-{number}.json"),
                &save(game),
            );
        }
        assert_eq!(saved_turns(home.path()), [1, 3, 5]);

        play(&mut continued_at(home.path()), 1);
        assert_eq!(saved_turns(home.path()), [1, 3, 5]);
    }
}

fn saved_turns(home: &std::path::Path) -> Vec<u16> {
    let mut turns: Vec<_> = games(&saves_at(home))
        .iter()
        .map(|game| game.battle().turn())
        .collect();
    turns.sort();
    turns
}

#[test]
fn continue_passes_over_any_number_of_demos_practices_and_finished_battles() {
    let home = tempfile::tempdir().unwrap();
    let mut stopped = chalons_in_turn(1, 5);
    stopped.submit(Actor::Host, Request::Stop).unwrap();
    put_newest(home.path(), "ours.auto-1.json", &stopped.save());

    let demo = hattin_with(Player::Veteran, Options::default()).save();
    let trial = hattin_with(
        Player::Human,
        Options {
            practice: true,
            ..Options::default()
        },
    )
    .save();
    let unmarked_tutorial = format_1(&tutorial::battle());
    let others = [
        demo,
        trial,
        unmarked_tutorial,
        finished("chalons", 1).save(),
    ];
    for (number, bytes) in others.iter().cycle().take(24).enumerate() {
        put_newest(home.path(), &format!("other-{number}.auto-1.json"), bytes);
    }

    let saves = saves_at(home.path());
    assert_eq!(games(&saves).len(), 25);
    assert_eq!(saves.latest().unwrap().progress, "Stopped in turn 5");
}
