//! Saving and reopening after any request changes nothing.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::ai::{finish, plan, play_out};
use crate::scenario::CommandId;

#[derive(Clone, Copy, Debug)]
enum Choice {
    /// Dice, a pass, or the first so many of the orders that a recruit would give for one of the
    /// awaited seats.
    Play {
        seat: usize,
        orders: usize,
    },
    TakeBack,
    UseTime(u64),
    Rename {
        command: usize,
        name: u8,
    },
    HandOver(usize),
    StopOrResume,
    Rewind(usize),
    TakeBackRewind,
}

fn choice() -> impl Strategy<Value = Choice> {
    prop_oneof![
        40 => (0..3_usize, 1..12_usize).prop_map(|(seat, orders)| Choice::Play { seat, orders }),
        2 => Just(Choice::TakeBack),
        3 => (1..50_u64).prop_map(Choice::UseTime),
        2 => (0..6_usize, 0..3_u8).prop_map(|(command, name)| Choice::Rename { command, name }),
        1 => (0..6_usize).prop_map(Choice::HandOver),
        1 => Just(Choice::StopOrResume),
        1 => (1..6_usize).prop_map(Choice::Rewind),
        1 => Just(Choice::TakeBackRewind),
    ]
}

fn play(game: &Game, seat: usize, orders: usize) -> (Actor, Request) {
    if game.is_stopped() {
        return (Actor::Host, Request::Resume);
    }
    if game.battle().waiting() == Waiting::Dice {
        return (Actor::Host, Request::Roll);
    }
    let Some(go) = game.goes().iter().cycle().nth(seat) else {
        return (Actor::Host, Request::Pass);
    };
    let planned = finish(plan(
        game.battle().clone(),
        Player::Recruit,
        go.commands.clone(),
        0,
    ))
    .orders;
    (
        Actor::Seat(go.seat),
        Request::Orders(
            planned
                .into_iter()
                .chain([Order::Done])
                .take(orders)
                .collect(),
        ),
    )
}

fn request(game: &Game, choice: Choice) -> (Actor, Request) {
    let mut seats = game.seats().clone();
    match choice {
        Choice::Play { seat, orders } => play(game, seat, orders),
        Choice::TakeBack => (Actor::Host, Request::TakeBack),
        Choice::UseTime(seconds) => {
            let seat = game
                .awaited()
                .first()
                .copied()
                .unwrap_or(game.seat_of(CommandId::new(0)));
            (
                Actor::Host,
                Request::UseTime {
                    seat,
                    time: Duration::from_secs(seconds),
                    drafted: Vec::new(),
                },
            )
        }
        Choice::Rename { command, name } => {
            seats[CommandId::new(command)].name = name.to_string();
            (Actor::Host, Request::Seats(seats))
        }
        Choice::HandOver(command) => {
            seats[CommandId::new(command)].player = Player::Recruit;
            (Actor::Host, Request::Seats(seats))
        }
        Choice::StopOrResume if game.is_stopped() => (Actor::Host, Request::Resume),
        Choice::StopOrResume => (Actor::Host, Request::Stop),
        Choice::Rewind(actions) => (
            Actor::Umpire,
            Request::Rewind(game.actions().len().saturating_sub(actions)),
        ),
        Choice::TakeBackRewind => (Actor::Umpire, Request::TakeBackRewind),
    }
}

fn played_to_the_end(mut game: Game) -> Vec<Event> {
    // Either may change nothing.
    game.submit(Actor::Host, Request::Resume).ok();
    let seats = Seat::by_side(game.scenario(), BySide::both(Player::Recruit));
    game.submit(Actor::Host, Request::Seats(seats)).ok();
    finish(play_out(&mut game));
    assert!(game.battle().outcome().is_some());
    game.events().cloned().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(451), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_same_seats_are_awaited_and_the_same_battle_is_to_come(
        seed in any::<u64>(),
        choices in prop::collection::vec(choice(), 60..200),
    ) {
        let mut game = begin("chalons", seed);
        game.submit(Actor::Host, Request::Options(Options { timer: 60, ..game.options().clone() })).unwrap();
        let mut reopened = game.clone();
        for choice in choices {
            let (actor, request) = request(&game, choice);
            let before = game.log.clone();
            prop_assert_eq!(game.submit(actor, request.clone()), reopened.submit(actor, request));
            reopened = Game::open(&reopened.save()).unwrap();

            prop_assert!(game.log.starts_with(&before), "the log only grows");
            prop_assert_eq!(reopened.goes(), game.goes());
            prop_assert!(reopened.battle() == game.battle() && reopened.save() == game.save());
        }
        prop_assert!(played_to_the_end(reopened) == played_to_the_end(game));
    }
}
