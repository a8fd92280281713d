//! What an experiment shows, and how sure that is.

use super::arm::{Arm, ByArm};
use super::batch::{Interval, Tally, Trial};
use crate::scenario::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub pairs: Vec<ByArm<Trial>>,
    pub tallies: ByArm<Tally>,
}

/// What the change did for the side that it seems to help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub side: Side,
    /// In each arm.
    pub games: usize,
    pub wins: ByArm<u32>,
    /// What the change adds to that side's share of wins.
    pub gain: Interval,
}

impl Finding {
    /// Whether the gain is too much to be luck.
    pub fn is_clear(&self) -> bool {
        self.gain.low > 0.0
    }
}

impl Results {
    pub(super) fn of(pairs: Vec<ByArm<Trial>>) -> Self {
        let tallies = ByArm::from_fn(|arm| Tally::of(pairs.iter().map(|pair| &pair[arm])));
        Self { pairs, tallies }
    }

    /// For each turn from 0, the battles of one arm that ended in it. Both arms get as many turns.
    pub fn lengths(&self, arm: Arm) -> Vec<u32> {
        let longest = self
            .pairs
            .iter()
            .map(|pair| pair.unchanged.turns.max(pair.changed.turns))
            .max()
            .unwrap_or(0);
        let mut counts = vec![0; usize::from(longest) + 1];
        for pair in &self.pairs {
            counts[usize::from(pair[arm].turns)] += 1;
        }
        counts
    }

    pub fn finding(&self) -> Finding {
        let side = if self.gain(Side::Second) > self.gain(Side::First) {
            Side::Second
        } else {
            Side::First
        };
        Finding {
            side,
            games: self.pairs.len(),
            wins: ByArm::from_fn(|arm| self.tallies[arm].wins[side]),
            gain: self.gain_interval(side),
        }
    }

    fn gain(&self, side: Side) -> f64 {
        self.tallies.changed.share(side) - self.tallies.unchanged.share(side)
    }

    /// Newcombe's interval for the difference between two shares.
    fn gain_interval(&self, side: Side) -> Interval {
        let below = ByArm::from_fn(|arm| {
            self.tallies[arm].share(side) - self.tallies[arm].interval(side).low
        });
        let above = ByArm::from_fn(|arm| {
            self.tallies[arm].interval(side).high - self.tallies[arm].share(side)
        });
        let gain = self.gain(side);
        Interval {
            low: gain - below.changed.hypot(above.unchanged),
            high: gain + above.changed.hypot(below.unchanged),
        }
    }
}
