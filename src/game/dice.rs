//! The game's own dice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::rules::{Roll, Throw};

/// Each throw depends only on the seed and on how many came before, so neither undo nor reloading
/// changes the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    seed: u64,
    thrown: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, thrown: 0 }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn throw(&mut self, roll: &Roll) -> Throw {
        let stream: u64 = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(stream.wrapping_add(self.thrown));
        self.thrown = self.thrown.wrapping_add(1);
        Throw::Faces(
            (0..roll.count())
                .map(|_| generator.random_range(1..=6_u32) as u8)
                .collect(),
        )
    }
}
