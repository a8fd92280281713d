//! Plays the same seeds with and without a change.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::arm::{Arm, ByArm};
use super::batch::Trial;
use super::results::Results;
use crate::game::{Actor, Game, Options, Player, Request, Seat};
use crate::scenario::{BySide, Scenario};

/// Any number of workers may share one.
pub struct Experiment {
    /// What was changed, in words.
    pub change: String,
    pub players: BySide<Player>,
    /// In each arm.
    pub games: u32,
    starts: ByArm<Game>,
    first_seed: u64,
    pairs_begun: AtomicU32,
    pairs_finished: Mutex<Vec<ByArm<Trial>>>,
}

impl Experiment {
    /// `changed` is a changed scenario at its start, or the unchanged one part of the way through.
    pub fn new(
        unchanged: Arc<Scenario>,
        mut changed: Game,
        change: String,
        players: BySide<Player>,
        games: u32,
        first_seed: u64,
    ) -> Self {
        if changed.is_stopped() {
            changed
                .submit(Actor::Host, Request::Resume)
                .expect("a stopped battle can be taken up");
        }
        let seats = Seat::by_side(&unchanged, players);
        let unchanged = Game::new(
            unchanged,
            seats,
            first_seed,
            changed.battle().has_challenges(),
        );
        Self {
            change,
            players,
            games,
            starts: ByArm { unchanged, changed },
            first_seed,
            pairs_begun: AtomicU32::new(0),
            pairs_finished: Mutex::default(),
        }
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.starts.unchanged.scenario()
    }

    /// One of the battles, before its players have begun. Played again, it comes out the same.
    pub fn battle(&self, arm: Arm, seed: u64) -> Game {
        let start = &self.starts[arm];
        let seats = Seat::by_side(start.scenario(), self.players);
        let options = Options {
            practice: true,
            ..Options::default()
        };
        start.branch(start.actions().len(), seats, options, seed)
    }

    /// Which pair of battles has this seed, from 1.
    pub fn number(&self, seed: u64) -> u64 {
        seed.wrapping_sub(self.first_seed) + 1
    }

    /// Plays pairs of battles until none is left to begin.
    pub async fn work(self: Arc<Self>) {
        while let Some(seed) = self.take_seed() {
            let unchanged = Trial::run(&mut self.battle(Arm::Unchanged, seed)).await;
            let changed = Trial::run(&mut self.battle(Arm::Changed, seed)).await;
            self.pairs_finished
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(ByArm { unchanged, changed });
        }
    }

    fn take_seed(&self) -> Option<u64> {
        let pair = self.pairs_begun.fetch_add(1, Ordering::Relaxed);
        (pair < self.games).then(|| self.first_seed.wrapping_add(pair.into()))
    }

    /// The pairs finished so far, in order.
    pub fn results(&self) -> Results {
        let mut pairs = self
            .pairs_finished
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone();
        pairs.sort_by_key(|pair| self.number(pair.unchanged.seed));
        Results::of(pairs)
    }
}
