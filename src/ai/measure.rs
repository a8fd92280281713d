//! Quick measures of the table.

use crate::geometry::{Outline, Vec2};
use crate::rules::Piece;

/// The gap between two outlines along the line that joins them: never more than the true gap, and
/// quicker.
pub fn rough_gap(one: &Outline, other: &Outline) -> f32 {
    let (towards, distance) = (other.centre() - one.centre()).normalize_and_length();
    distance - one.extent(towards) - other.extent(towards)
}

pub fn centre_of<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Option<Vec2> {
    let mut sum = Vec2::ZERO;
    let mut count = 0.0;
    for piece in pieces {
        sum += piece.centre();
        count += 1.0;
    }
    (count > 0.0).then(|| sum / count)
}
