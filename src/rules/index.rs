//! Finds the pieces near a place without looking at every one.

use super::{Battle, Piece};
use crate::geometry::Vec2;
use crate::scenario::{PieceId, Scenario};

/// The table is cut into this many strips each way.
const STRIPS: usize = 31;

/// For each 64 pieces, each axis and each cut between strips: the set of those whose centres lie before the cut.
#[derive(Clone, Debug)]
pub(super) struct Index {
    before: Vec<[[u64; STRIPS + 1]; 2]>,
    strips_per_inch: Vec2,
    /// No piece reaches further from its centre.
    radius: f32,
}

impl Index {
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            before: vec![[[0; STRIPS + 1]; 2]; scenario.pieces.len().div_ceil(64)],
            strips_per_inch: STRIPS as f32 / scenario.table,
            radius: scenario.troops.iter().map(|troop| troop.size().length() / 2.0).fold(0.0, f32::max),
        }
    }

    fn strips(&self, point: Vec2) -> [usize; 2] {
        (point * self.strips_per_inch).to_array().map(|strip| (strip as u8 as usize).min(STRIPS - 1))
    }

    pub fn file(&mut self, piece: PieceId, centre: Vec2) {
        let (bit, strips) = (1 << (piece.index() % 64), self.strips(centre));
        for (cuts, strip) in self.before[piece.index() / 64].iter_mut().zip(strips) {
            let (behind, ahead) = cuts.split_at_mut(strip + 1);
            behind.iter_mut().for_each(|set| *set &= !bit);
            ahead.iter_mut().for_each(|set| *set |= bit);
        }
    }
}

struct Nearby<'a> {
    battle: &'a Battle,
    low: [usize; 2],
    high: [usize; 2],
    /// The next 64 pieces to look at, and those still to give of the last.
    word: usize,
    set: u64,
}

impl<'a> Iterator for Nearby<'a> {
    type Item = &'a Piece;

    fn next(&mut self) -> Option<&'a Piece> {
        loop {
            while self.set == 0 {
                let cuts = self.battle.index.before.get(self.word)?;
                let between = |axis: usize| cuts[axis][self.high[axis] + 1] & !cuts[axis][self.low[axis]];
                (self.set, self.word) = (between(0) & between(1), self.word + 1);
            }
            let piece = &self.battle.pieces[PieceId::new((self.word - 1) * 64 + self.set.trailing_zeros() as usize)];
            self.set &= self.set - 1;
            if piece.is_standing() {
                return Some(piece);
            }
        }
    }
}

impl Battle {
    /// In order, every standing piece with any part in the upright box, and some that are only close to it.
    pub(super) fn around(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = &Piece> + use<'_> {
        let margin = self.index.radius + 0.1;
        Nearby {
            battle: self,
            low: self.index.strips(low - margin),
            high: self.index.strips(high + margin),
            word: 0,
            set: 0,
        }
    }

    /// In order, every standing piece with any part within `inches` of a point, and some that are a little further.
    pub fn near(&self, point: Vec2, inches: f32) -> impl Iterator<Item = &Piece> + use<'_> {
        self.around(point - inches, point + inches)
    }
}
