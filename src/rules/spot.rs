//! Where a piece may come to rest, and who has to make way: M2, M4, G3 and C3.

use super::battle::Battle;
use super::event::Move;
use super::obstacles::MoveKind;
use super::piece::Piece;
use super::refusal::{Hindrance, Refusal};
use crate::geometry::{Outline, Path, Pose, Vec2, at_least, bearing, bisect};
use crate::scenario::PieceId;

/// M4: a move ends at least this far from the enemy.
const FROM_ENEMY: f32 = 0.25;
/// How many directions the search for a free spot tries.
const DIRECTIONS: u8 = 24;
const DEGREES_APART: f32 = 360.0 / DIRECTIONS as f32;
/// Each ring of that search is as wide as its radius divided by this.
const RING_GROWTH: f32 = 12.0;
const NARROWEST_RING: f32 = 0.25;

impl Battle {
    /// On the table, and clear of tents and impassable ground.
    pub(super) fn check_ground(&self, piece: PieceId, outline: &Outline) -> Result<(), Refusal> {
        let scenario = &*self.scenario;
        if !outline.pose.is_sound() {
            return Err(Refusal::NotAPlace);
        }
        if !outline.is_inside(Vec2::ZERO, scenario.table) {
            return Err(Refusal::OffTable {
                by: overhang(outline, Vec2::ZERO, scenario.table),
            });
        }
        if let Some(objective) = scenario
            .objectives
            .position(|objective| objective.outline.overlaps(outline))
        {
            return Err(Refusal::Overlaps(Hindrance::Objective(objective)));
        }
        if let Some(terrain) = scenario
            .terrain
            .position(|land| land.blocks.has(piece) && land.ground.overlaps(outline))
        {
            return Err(Refusal::Overlaps(Hindrance::Terrain(terrain)));
        }
        Ok(())
    }

    /// Good ground with nobody on it but those that `leaving` names.
    pub(super) fn check_free(
        &self,
        piece: PieceId,
        outline: &Outline,
        leaving: &[PieceId],
    ) -> Result<(), Refusal> {
        self.check_ground(piece, outline)?;
        let stays = |other: &&Piece| other.id != piece && !leaving.contains(&other.id);
        let taken = self
            .near(outline.centre(), outline.radius)
            .filter(|other| other.outline.overlaps(outline))
            .find(stays);
        taken.map_or(Ok(()), |other| {
            Err(Refusal::Overlaps(Hindrance::Piece(other.id)))
        })
    }

    /// Whether a move, a retreat or a charge may end here.
    pub(super) fn check_rest(
        &self,
        piece: &Piece,
        outline: &Outline,
        move_kind: MoveKind,
    ) -> Result<(), Refusal> {
        self.check_ground(piece.id, outline)?;
        let keeps_away = self.keeps_away(piece);
        let distance = if move_kind == MoveKind::Ordinary {
            keeps_away.unwrap_or(FROM_ENEMY)
        } else {
            0.0
        };
        let near = self.near(outline.centre(), outline.radius + distance);
        for other in near.filter(|other| other.outline.may_be_within(outline, distance)) {
            let enemy = other.side != piece.side;
            let makes_way = other.is_roaming() && (!enemy || self.cannot_be_targeted(other));
            if other.id == piece.id || makes_way {
                continue;
            }
            if other.outline.overlaps(outline) {
                if other.is_roaming() {
                    return Err(Refusal::ChargeHimInstead(other.id));
                }
                return Err(Refusal::Overlaps(Hindrance::Piece(other.id)));
            }
            if enemy && distance > 0.0 && !(other.is_roaming() && keeps_away.is_some()) {
                let gap = other.outline.gap(outline);
                if at_least(gap, distance) {
                    continue;
                }
                // One that must keep away, but started too close, need only come no closer.
                let comes_no_closer = keeps_away.is_some()
                    && piece.is_on_table()
                    && at_least(gap, other.outline.gap(&piece.outline));
                if !comes_no_closer {
                    return Err(Refusal::TooClose {
                        enemy: other.id,
                        gap,
                        needed: distance,
                    });
                }
            }
        }
        self.check_tether(piece, outline)
    }

    /// Completes a legal journey with the commanders that it displaces.
    pub(super) fn arrive(&self, piece: &Piece, path: Path, facing: Vec2) -> Result<Move, Refusal> {
        let mut travel = Move {
            piece: piece.id,
            path: path.points,
            facing,
            cost: path.cost,
            joins: None,
            aside: Vec::new(),
        };
        let end = self.outline_at(piece.id, travel.end());
        let rider = piece.commander.map(|commander| &self.pieces[commander]);
        let left_behind = rider.filter(|rider| self.check_tether(rider, &end).is_err());
        let in_the_way = self.near(end.centre(), end.radius).filter(|other| {
            other.is_commander && other.id != piece.id && other.outline.overlaps(&end)
        });
        let mut taken = Vec::new();
        for commander in left_behind.into_iter().chain(in_the_way) {
            let is_clear = |outline: &Outline| {
                !end.overlaps(outline) && !taken.iter().any(|other| outline.overlaps(other))
            };
            let pose = self
                .free_spot(commander, commander.pose(), &[piece.id], is_clear)
                .ok_or(Refusal::NoRoomToStepAside(commander.id))?;
            taken.push(self.outline_at(commander.id, pose));
            travel.aside.push((commander.id, pose));
        }
        Ok(travel)
    }

    /// The free spot nearest to `near` that a piece's tether and `suits` allow.
    pub(super) fn free_spot(
        &self,
        piece: &Piece,
        near: Pose,
        leaving: &[PieceId],
        suits: impl Fn(&Outline) -> bool,
    ) -> Option<Pose> {
        nearest_spot(near, self.scenario.table.length(), |pose| {
            let outline = self.outline_at(piece.id, pose);
            suits(&outline)
                && self.check_tether(piece, &outline).is_ok()
                && self.check_free(piece.id, &outline, leaving).is_ok()
        })
    }
}

/// How far an outline sticks out of an upright box.
pub(super) fn overhang(outline: &Outline, low: Vec2, high: Vec2) -> f32 {
    let centre_outside = (low - outline.centre()).max(outline.centre() - high);
    let outside = centre_outside + outline.extents();
    outside.x.max(outside.y).max(0.0)
}

/// Searches outwards in rings, which grow coarser with distance.
pub(super) fn nearest_spot(near: Pose, limit: f32, passes: impl Fn(Pose) -> bool) -> Option<Pose> {
    if passes(near) {
        return Some(near);
    }
    let directions: Vec<Vec2> = (0..DIRECTIONS)
        .map(|step| near.facing.rotate(bearing(step as f32 * DEGREES_APART)))
        .collect();
    let at = |direction: Vec2, radius: f32| near.at(near.centre + direction * radius);
    let mut inner: f32 = 0.0;
    while inner < limit {
        let outer = inner + (inner / RING_GROWTH).max(NARROWEST_RING);
        let found = directions
            .iter()
            .filter(|&&direction| passes(at(direction, outer)));
        let narrowed = found.map(|&direction| {
            (
                direction,
                bisect(outer, inner, 5, |radius| passes(at(direction, radius))),
            )
        });
        if let Some((direction, radius)) = narrowed.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
            return Some(at(direction, radius));
        }
        inner = outer;
    }
    None
}
