//! The types that say which side, piece, command, troop type, terrain, objective or rule is meant.
//!
//! Each is stored as a bare number. One that comes from a file may name nothing, so look it up with
//! `get`.

use std::ops::{Index, IndexMut, Range};

use index_vec::{IndexSlice, define_index_type};
use serde::{Deserialize, Serialize};

// Backed by `usize`, since a narrower id panics when it is read from a number that is too big for
// it.
define_index_type! {
    /// Indexes `Scenario::pieces`: side by side and command by command, units and then commanders.
    pub struct PieceId = usize;
}

define_index_type! {
    /// Indexes `Scenario::commands`, which holds both sides'.
    pub struct CommandId = usize;
}

define_index_type! {
    /// Indexes `Scenario::troops`.
    pub struct TroopId = usize;
}

define_index_type! {
    /// Indexes `Scenario::terrain`.
    pub struct TerrainId = usize;
}

define_index_type! {
    /// Indexes `Scenario::objectives`.
    pub struct ObjectiveId = usize;
}

define_index_type! {
    /// Indexes `Scenario::rules`.
    pub struct RuleId = usize;
}

/// A run of consecutive pieces, such as an army's or a command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceRange {
    pub start: PieceId,
    /// Just past the last.
    pub end: PieceId,
}

impl PieceRange {
    pub const EMPTY: Self = Self {
        start: PieceId::from_raw_unchecked(0),
        end: PieceId::from_raw_unchecked(0),
    };

    /// Every piece of a list.
    pub fn all<T>(pieces: &IndexSlice<PieceId, [T]>) -> Self {
        Self {
            start: PieceId::new(0),
            end: pieces.len_idx(),
        }
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = PieceId> + ExactSizeIterator + Clone {
        self.indexes().map(PieceId::new)
    }

    pub fn len(self) -> usize {
        self.indexes().len()
    }

    pub fn is_empty(self) -> bool {
        self.indexes().is_empty()
    }

    pub fn contains(self, piece: PieceId) -> bool {
        (self.start..self.end).contains(&piece)
    }

    /// These pieces' part of a list that has an item for every piece.
    pub fn of<T>(self, pieces: &IndexSlice<PieceId, [T]>) -> &[T] {
        &pieces.as_raw_slice()[self.indexes()]
    }

    fn indexes(self) -> Range<usize> {
        self.start.index()..self.end.index()
    }
}

/// In the order of the file, which need not be the order of play. Stored as 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub fn enemy(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// Its place in a file's list of sides.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Side> for usize {
    fn from(side: Side) -> usize {
        side.index()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no side {0}; the sides are 0 and 1")]
pub struct NoSuchSide(usize);

impl TryFrom<usize> for Side {
    type Error = NoSuchSide;

    fn try_from(index: usize) -> Result<Side, NoSuchSide> {
        Side::BOTH.get(index).copied().ok_or(NoSuchSide(index))
    }
}

/// One value for each side. Stored as a list of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    /// The same value for each side.
    pub fn both(value: T) -> Self
    where
        T: Clone,
    {
        Self::new(value.clone(), value)
    }

    pub fn from_fn(value_of: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value_of))
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(change))
    }

    pub fn each_ref(&self) -> BySide<&T> {
        BySide(self.0.each_ref())
    }

    pub fn into_array(self) -> [T; 2] {
        self.0
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter_enumerated(&self) -> impl Iterator<Item = (Side, &T)> {
        Side::BOTH.into_iter().zip(self)
    }

    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.0.contains(value)
    }

    /// The first side whose value passes a test.
    pub fn position(&self, mut test: impl FnMut(&T) -> bool) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| test(&self[side]))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side.index()]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side.index()]
    }
}

impl<T> IntoIterator for BySide<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a BySide<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_str, to_string};

    use super::*;

    #[test]
    fn ids_and_sides_are_stored_as_bare_numbers() {
        let stored = (PieceId::new(7), Side::BOTH, BySide::new(3, 4));
        assert_eq!(to_string(&stored).unwrap(), "[7,[0,1],[3,4]]");
        assert_eq!(
            from_str::<(PieceId, [Side; 2], BySide<i32>)>("[7,[0,1],[3,4]]").unwrap(),
            stored
        );
    }

    #[test]
    fn a_number_that_is_too_big_is_an_error_or_names_nothing() {
        assert!(
            from_str::<Side>("2")
                .unwrap_err()
                .to_string()
                .contains("there is no side 2")
        );
        assert!(from_str::<PieceId>("99999999999999999999999").is_err());
        let biggest: PieceId = from_str(&usize::MAX.to_string()).unwrap();
        assert_eq!(IndexSlice::<PieceId, [u8]>::new(&[1, 2]).get(biggest), None);
    }
}
