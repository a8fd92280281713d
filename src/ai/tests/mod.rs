//! Whole battles between computer players, checked after every entry.

mod advice;
mod battles;
mod judge;
mod levels;

use std::sync::Arc;

use super::{finish, play_out};
use crate::record::{Player, Record, Seat};
use crate::rules::{Battle, Waiting};
use crate::scenario::{BUILT_IN, BySide, Scenario};

pub fn scenario(name: &str) -> Arc<Scenario> {
    Arc::new(Scenario::built_in(name).expect("a built-in scenario"))
}

pub fn every_scenario() -> impl Iterator<Item = Arc<Scenario>> {
    BUILT_IN.iter().map(|(name, _)| scenario(name))
}

/// Odd seeds play with challenges.
pub fn played(scenario: &Arc<Scenario>, players: BySide<Player>, seed: u64) -> Record {
    let mut record = Record::new(scenario.clone(), Seat::by_side(scenario, players), seed, seed % 2 == 1);
    let refused = finish(play_out(&mut record));
    assert_eq!(refused, 0, "orders refused in {} with {players:?}, seed {seed}", scenario.sheet.name);
    record
}

/// Calls `visit` with the battle at rest after each entry.
fn at_rest(record: &Record, mut visit: impl FnMut(&Battle)) {
    let mut battle = Battle::new(record.scenario().clone());
    for entry in record.entries() {
        for event in &entry.events {
            battle.apply(event);
        }
        visit(&battle);
    }
}

/// The battle as each side is first asked for its orders in each phase.
fn phase_starts(record: &Record) -> Vec<Battle> {
    let mut starts: Vec<Battle> = Vec::new();
    at_rest(record, |battle| {
        let is_same_step = |last: &Battle| last.turn() == battle.turn() && last.step_index() == battle.step_index();
        if matches!(battle.waiting(), Waiting::Orders(_)) && !starts.last().is_some_and(is_same_step) {
            starts.push(battle.clone());
        }
    });
    starts
}
