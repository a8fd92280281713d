//! The gaps that are too narrow for a unit's front: M3 and H6.

use super::refusal::Hindrance;
use crate::geometry::{Gate, Outline, Segment, TOLERANCE, Vec2, at_least};

/// Something that can form one side of a gap.
pub(super) struct GapSide {
    pub outline: Outline,
    pub is_unit: bool,
    /// The narrower gap that is enough between this and another such friend (H6).
    pub slip_gap: Option<f32>,
}

// The ways in which an outline can lie wholly outside the corridor round a line, as bit flags.
const BEHIND: u8 = 1;
const AHEAD: u8 = 2;
const RIGHT: u8 = 4;
const LEFT: u8 = 8;

/// The shortest lines across the gaps narrower than `front` that lie within `margin` of `line`.
pub(super) fn narrow_gaps(
    sides: &[GapSide],
    front: f32,
    line: Segment,
    margin: f32,
    table: Vec2,
) -> Vec<Gate<Hindrance>> {
    let along = (line.end() - line.start()).normalize_or(Vec2::Y);
    let outside: Vec<u8> = sides
        .iter()
        .map(|side| outside_flags(&side.outline, line, along, margin))
        .collect();
    let table_edges = [
        (Vec2::ZERO, Vec2::X),
        (Vec2::ZERO, Vec2::Y),
        (table, Vec2::NEG_X),
        (table, Vec2::NEG_Y),
    ];
    let mut gates = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        for (other, other_outside) in sides.iter().zip(&outside).take(index) {
            // A gap between two things that lie on the same side of the corridor can't cross it.
            if outside[index] & other_outside != 0 {
                continue;
            }
            let needed = side
                .slip_gap
                .and(other.slip_gap)
                .map_or(front, |gap| gap.min(front));
            if (side.is_unit || other.is_unit) && side.outline.may_be_within(&other.outline, needed)
            {
                close_if_narrow(side.outline.bridge(&other.outline), needed, &mut gates);
            }
        }
        for (origin, inward) in table_edges {
            if side.is_unit
                && (side.outline.centre() - origin).dot(inward) < front + side.outline.radius
            {
                close_if_narrow(
                    side.outline.bridge_to_edge(origin, inward),
                    front,
                    &mut gates,
                );
            }
        }
    }
    gates
}

fn close_if_narrow(line: Segment, needed: f32, gates: &mut Vec<Gate<Hindrance>>) {
    let width = line.length();
    if !at_least(width, needed) {
        gates.push(Gate {
            line,
            label: Hindrance::Gap { width, needed },
        });
    }
}

/// `along` is the direction of the line.
fn outside_flags(outline: &Outline, line: Segment, along: Vec2, margin: f32) -> u8 {
    let offset = outline.centre() - line.start();
    let ahead = offset.dot(along);
    let left = offset.dot(along.perp());
    let half_length = outline.extent(along) + margin + TOLERANCE;
    let half_width = outline.extent(along.perp()) + margin + TOLERANCE;
    let mut flags = 0;
    if ahead + half_length < 0.0 {
        flags |= BEHIND;
    }
    if ahead - half_length > line.length() {
        flags |= AHEAD;
    }
    if left + half_width < 0.0 {
        flags |= RIGHT;
    }
    if left - half_width > 0.0 {
        flags |= LEFT;
    }
    flags
}
