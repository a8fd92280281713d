//! The what-if lab: the same seeds played with and without a change.

mod changes;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

pub use changes::{Changes, Menu};

use super::{Tally, Trial};
use crate::record::{Player, Record, Seat};
use crate::scenario::Scenario;

/// What the two arms of an experiment are called.
pub const ARMS: [&str; 2] = ["Unchanged", "Changed"];

/// Any number of workers may share one.
pub struct Experiment {
    /// What was changed, in words.
    pub change: String,
    pub players: [Player; 2],
    /// In each arm.
    pub games: u32,
    starts: [Record; 2],
    seed: u64,
    begun: AtomicU32,
    finished: Mutex<Vec<[Trial; 2]>>,
}

impl Experiment {
    /// `changed` is a changed scenario at its start, or the unchanged one part of the way through.
    pub fn new(
        unchanged: Arc<Scenario>,
        mut changed: Record,
        change: String,
        players: [Player; 2],
        games: u32,
        seed: u64,
    ) -> Self {
        changed.reseat(Seat::by_side(changed.scenario(), players));
        let (seats, challenges) = (Seat::by_side(&unchanged, players), changed.battle().has_challenges());
        let starts = [Record::new(unchanged, seats, seed, challenges), changed];
        Self { change, players, games, starts, seed, begun: AtomicU32::new(0), finished: Mutex::default() }
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.starts[0].scenario()
    }

    /// One of the battles, before its computer players have begun. Played again, it comes out the same.
    pub fn battle(&self, arm: usize, seed: u64) -> Record {
        let start = &self.starts[arm];
        let mut record = start.branch(start.entries().len(), seed);
        record.title = format!("{}, lab battle {} ({})", self.scenario().sheet.name, self.number(seed), ARMS[arm]);
        record
    }

    /// From 1.
    pub fn number(&self, seed: u64) -> u64 {
        seed.wrapping_sub(self.seed) + 1
    }

    /// Plays pairs of battles until none is left to begin.
    pub async fn work(self: Arc<Self>) {
        let games = std::iter::repeat_with(|| self.begun.fetch_add(1, Ordering::Relaxed));
        for game in games.take_while(|&game| game < self.games) {
            let seed = self.seed.wrapping_add(game.into());
            let pair = [Trial::run(&mut self.battle(0, seed)).await, Trial::run(&mut self.battle(1, seed)).await];
            self.finished.lock().unwrap_or_else(PoisonError::into_inner).push(pair);
        }
    }

    /// The pairs finished so far, in order.
    pub fn results(&self) -> Results {
        let mut pairs = self.finished.lock().unwrap_or_else(PoisonError::into_inner).clone();
        pairs.sort_by_key(|pair| self.number(pair[0].seed));
        Results { tallies: [0, 1].map(|arm| Tally::of(pairs.iter().map(|pair| &pair[arm]))), pairs }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub pairs: Vec<[Trial; 2]>,
    pub tallies: [Tally; 2],
}

impl Results {
    /// For each turn from 0, the battles of one arm that ended in it.
    pub fn lengths(&self, arm: usize) -> Vec<u32> {
        let longest = self.pairs.iter().flatten().map(|trial| trial.turns).max().unwrap_or(0);
        (0..=longest).map(|turn| self.pairs.iter().filter(|pair| pair[arm].turns == turn).count() as u32).collect()
    }
}
