//! Whole battles between computer players, checked after every entry.

mod battles;
mod judge;
mod levels;

use std::sync::Arc;

use super::{finish, play_out};
use crate::game::{Player, Game, Seat};
use crate::scenario::{BUILT_IN, BySide, Scenario};

pub fn scenario(name: &str) -> Arc<Scenario> {
    Arc::new(Scenario::built_in(name).expect("a built-in scenario"))
}

pub fn every_scenario() -> impl Iterator<Item = Arc<Scenario>> {
    BUILT_IN.iter().map(|(name, _)| scenario(name))
}

/// Odd seeds play with challenges.
pub fn played(scenario: &Arc<Scenario>, players: BySide<Player>, seed: u64) -> Game {
    let mut record = Game::new(scenario.clone(), Seat::by_side(scenario, players), seed, seed % 2 == 1);
    let refused = finish(play_out(&mut record));
    assert_eq!(refused, 0, "orders refused in {} with {players:?}, seed {seed}", scenario.sheet.name);
    record
}
