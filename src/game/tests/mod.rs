mod amending;
mod goes;
mod history;
mod reopening;
mod saves;

use std::sync::Arc;

use super::*;
use crate::rules::{Battle, Order, Piece, Waiting};
use crate::scenario::{BySide, Phase, Scenario};

/// A built-in battle between two people, with challenges.
pub fn begin(name: &str, seed: u64) -> Game {
    let scenario = Scenario::built_in(name).unwrap();
    let seats = Seat::by_side(&scenario, BySide::both(Player::Human));
    Game::new(Arc::new(scenario), seats, seed, true)
}

/// Adds one entry to a battle in which everyone rushes at the enemy. False once it is over.
pub fn step(record: &mut Game) -> bool {
    let battle = record.battle();
    let order = match battle.waiting() {
        Waiting::Nothing => return false,
        Waiting::Dice => return record.roll().is_ok(),
        Waiting::Answer(piece) => Order::Answer { accept: !battle.scenario().pieces[piece].in_chief },
        Waiting::Orders(side) => {
            let ready = battle.army(side).iter().filter(|piece| piece.is_on_table() && !piece.acted);
            ready
                .filter_map(|piece| rush(battle, piece))
                .find(|&order| battle.check(order).is_ok())
                .unwrap_or(Order::Done)
        }
    };
    record.order(order, Author::Person).is_ok()
}

fn rush(battle: &Battle, it: &Piece) -> Option<Order> {
    let piece = it.id;
    match battle.step().phase {
        Phase::Charge if it.is_commander && !battle.scenario().pieces[piece].in_chief => {
            battle.rivals(piece).next().map(|target| Order::Challenge { piece, target })
        }
        _ if it.is_commander => None,
        Phase::Move => {
            let enemies = battle.enemies(it.side).map(Piece::centre);
            let goal = enemies.min_by_key(|enemy| enemy.distance(it.centre()) as u32)?;
            Some(Order::Move { piece, to: battle.advance(piece, it.pose().at(goal))?.end() })
        }
        Phase::Shoot => battle.shots(it).next().map(|target| Order::Shoot { piece, target: target.id }),
        Phase::Charge => battle.charges(piece).next().map(|charge| Order::Charge { piece, target: charge.target }),
        Phase::Retreat => battle.towards(piece, it.pose().at(it.centre() - it.pose().facing * 12.0)),
        Phase::Deploy | Phase::Melee => None,
    }
}

pub fn play_until(record: &mut Game, stop: impl Fn(&Battle) -> bool) {
    while !stop(record.battle()) && step(record) {}
}

pub fn finished(name: &str, seed: u64) -> Game {
    let mut record = begin(name, seed);
    play_until(&mut record, |_| false);
    assert!(record.battle().outcome().is_some());
    record
}
