//! The real screens, worked with a pointer and keys that aren't there.

mod impatient;
mod long_names;
mod options;
mod orders;
mod presses;
mod secrets;
mod umpire;
mod user;

use std::sync::Arc;

use crate::app::tutorial;
use crate::geometry::{Pose, vec2};
use crate::game::{Author, Player, Game, Seat, UmpireAccess};
use crate::rules::{Act, Order, Waiting};
use crate::scenario::{Phase, PieceId, Scenario};
use user::User;

fn built_in(name: &str) -> Arc<Scenario> {
    Arc::new(Scenario::built_in(name).unwrap())
}

fn hot_seat(name: &str) -> Game {
    let scenario = built_in(name);
    Game::new(scenario.clone(), Seat::by_side(&scenario, [Player::Human; 2]), 1, false)
}

fn with_umpire(mut record: Game) -> Game {
    record.options.umpire = UmpireAccess::Open;
    record
}

/// The tutorial's few units, with people on both sides.
fn small_table() -> Game {
    let mut record = tutorial::battle();
    record.seats = Seat::by_side(record.scenario(), [Player::Human; 2]);
    record
}

fn unit(record: &Game, troop: &str) -> PieceId {
    let mut units = record.battle().pieces().iter().filter(|piece| !piece.is_commander);
    units.find(|piece| record.scenario().troop(piece.id).name == troop).unwrap().id
}

fn put(record: &mut Game, troop: &str, x: f32, y: f32) -> PieceId {
    let piece = unit(record, troop);
    let to = Pose::new(vec2(x, y), record.battle().piece(piece).pose().facing);
    record.umpire(Act::Move { piece, to }).unwrap();
    piece
}

/// Passes every go before this phase of this turn.
fn pass_to(record: &mut Game, turn: u16, phase: Phase) {
    for _ in 0..500 {
        let battle = record.battle();
        if battle.turn() == turn && battle.step().phase == phase {
            return;
        }
        match battle.waiting() {
            Waiting::Dice => record.roll().unwrap(),
            _ => record.order(Order::Done, Author::Person).unwrap(),
        }
    }
    panic!("turn {turn} has no {phase:?} phase");
}
