//! Where a piece may come to rest, and who has to make way: M2, M4, G3, H5 and C3.

use super::course::Gait;
use super::{Battle, Hindrance, Move, Piece, Refusal};
use crate::geometry::{Outline, Path, Pose, Vec2, at_least, bearing, bisect, within};
use crate::scenario::{Effect, ObjectiveId, PieceId};

/// M4.
const FROM_ENEMY: f32 = 0.25;

impl Battle {
    /// H5: the objective that a piece must stay near, and how near now.
    pub fn tether(&self, piece: &Piece) -> Option<(ObjectiveId, f32)> {
        self.effect(piece, |effect| match *effect {
            Effect::StaysNear { objective, within, starts_within } if !self.is_captured(objective) => {
                Some((objective, if self.turn == 0 { starts_within } else { within }))
            }
            _ => None,
        })
    }

    pub(super) fn check_tether(&self, piece: &Piece, outline: &Outline) -> Result<(), Refusal> {
        let Some((objective, allowed)) = self.tether(piece) else { return Ok(()) };
        let post = &self.scenario.objectives[objective].outline;
        let distance = outline.gap(post);
        // One whom the umpire has put further off may make his way back.
        match within(distance, allowed) || (piece.is_on_table() && distance < piece.outline.gap(post)) {
            true => Ok(()),
            false => Err(Refusal::Tethered { piece: piece.id, objective, distance, allowed }),
        }
    }

    /// On the table, and clear of tents and impassable ground.
    pub(super) fn check_ground(&self, piece: PieceId, outline: &Outline) -> Result<(), Refusal> {
        let scenario = &*self.scenario;
        if !outline.pose.is_sound() {
            return Err(Refusal::NotAPlace);
        }
        if !outline.is_inside(Vec2::ZERO, scenario.table) {
            return Err(Refusal::OffTable { by: overhang(outline, Vec2::ZERO, scenario.table) });
        }
        let objective = scenario.objectives.position(|objective| objective.outline.overlaps(outline));
        let terrain = || scenario.terrain.position(|land| land.blocks.has(piece) && land.ground.overlaps(outline));
        let hindrance = objective.map(Hindrance::Objective).or_else(|| terrain().map(Hindrance::Terrain));
        hindrance.map_or(Ok(()), |hindrance| Err(Refusal::Overlaps(hindrance)))
    }

    /// Good ground with nobody on it but those that `leaving` names.
    pub(super) fn check_free(&self, piece: PieceId, outline: &Outline, leaving: &[PieceId]) -> Result<(), Refusal> {
        self.check_ground(piece, outline)?;
        let stays = |other: &&Piece| other.id != piece && !leaving.contains(&other.id);
        let taken =
            self.near(outline.centre(), outline.radius).filter(|other| other.outline.overlaps(outline)).find(stays);
        taken.map_or(Ok(()), |other| Err(Refusal::Overlaps(Hindrance::Piece(other.id))))
    }

    /// Whether a move, a retreat or a charge may end here.
    pub(super) fn check_rest(&self, piece: &Piece, outline: &Outline, gait: Gait) -> Result<(), Refusal> {
        self.check_ground(piece.id, outline)?;
        let aloof = self.keeps_away(piece);
        let distance = if gait == Gait::Move { aloof.unwrap_or(FROM_ENEMY) } else { 0.0 };
        let near = self.near(outline.centre(), outline.radius + distance);
        for other in near.filter(|other| other.outline.may_be_within(outline, distance)) {
            let enemy = other.side != piece.side;
            let makes_way = other.is_roaming() && (!enemy || self.has_effect(other, &Effect::CannotBeTargeted));
            if other.id == piece.id || makes_way {
                continue;
            }
            if other.outline.overlaps(outline) {
                return Err(match other.is_roaming() {
                    true => Refusal::ChargeHimInstead(other.id),
                    false => Refusal::Overlaps(Hindrance::Piece(other.id)),
                });
            }
            if enemy && distance > 0.0 && !(other.is_roaming() && aloof.is_some()) {
                let gap = other.outline.gap(outline);
                let started_closer =
                    || aloof.is_some() && piece.is_on_table() && at_least(gap, other.outline.gap(&piece.outline));
                if !at_least(gap, distance) && !started_closer() {
                    return Err(Refusal::TooClose { enemy: other.id, gap, needed: distance });
                }
            }
        }
        self.check_tether(piece, outline)
    }

    /// Completes a legal journey with the commanders that it displaces.
    pub(super) fn arrive(&self, piece: &Piece, path: Path, facing: Vec2) -> Result<Move, Refusal> {
        let mut travel =
            Move { piece: piece.id, path: path.points, facing, cost: path.cost, joins: None, aside: Vec::new() };
        let end = self.outline_at(piece.id, travel.end());
        let rider = piece.commander.map(|commander| &self.pieces[commander]);
        let left_behind = rider.filter(|rider| self.check_tether(rider, &end).is_err());
        let trodden = self
            .near(end.centre(), end.radius)
            .filter(|other| other.is_commander && other.id != piece.id && other.outline.overlaps(&end));
        let mut taken = Vec::new();
        for commander in left_behind.into_iter().chain(trodden) {
            let is_clear =
                |outline: &Outline| !end.overlaps(outline) && !taken.iter().any(|other| outline.overlaps(other));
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
    (low - outline.centre())
        .max(outline.centre() - high)
        .to_array()
        .into_iter()
        .zip(outline.extents().to_array())
        .fold(0.0, |most, (offset, extent)| most.max(offset + extent))
}

/// Searches outwards in rings, which grow coarser with distance.
pub(super) fn nearest_spot(near: Pose, limit: f32, passes: impl Fn(Pose) -> bool) -> Option<Pose> {
    if passes(near) {
        return Some(near);
    }
    let directions: Vec<Vec2> = (0..24).map(|step| near.facing.rotate(bearing(step as f32 * 15.0))).collect();
    let at = |direction: Vec2, radius: f32| near.at(near.centre + direction * radius);
    let mut inner: f32 = 0.0;
    while inner < limit {
        let outer = inner + (inner / 12.0).max(0.25);
        let found = directions.iter().filter(|&&direction| passes(at(direction, outer)));
        let narrowed =
            found.map(|&direction| (direction, bisect(outer, inner, 5, |radius| passes(at(direction, radius)))));
        if let Some((direction, radius)) = narrowed.min_by(|a, b| a.1.total_cmp(&b.1)) {
            return Some(at(direction, radius));
        }
        inner = outer;
    }
    None
}
