//! Guarding and capturing an objective, and its secret: H4 and H11.

use super::battle::Battle;
use super::piece::Piece;
use super::refusal::Refusal;
use crate::geometry::{Pose, Vec2, bisect};
use crate::scenario::{ObjectiveId, PieceId, Side};

/// H4: a unit this near is touching.
const TOUCHING: f32 = 0.1;

impl Battle {
    pub fn is_captured(&self, objective: ObjectiveId) -> bool {
        self.captured.contains(&objective)
    }

    pub fn holder(&self, objective: ObjectiveId) -> Side {
        let first = self.scenario.objectives[objective].held_by;
        if self.is_captured(objective) {
            first.enemy()
        } else {
            first
        }
    }

    /// Whether everyone may know what an objective hides.
    pub fn is_revealed(&self, objective: ObjectiveId) -> bool {
        self.secrets_revealed || self.is_captured(objective) || self.outcome.is_some()
    }

    /// The units that stop an objective from being captured.
    pub fn guards(&self, objective: ObjectiveId) -> impl Iterator<Item = &Piece> {
        let objective = &self.scenario.objectives[objective];
        let units = self
            .army(objective.held_by)
            .iter()
            .filter(|piece| piece.is_standing() && !piece.is_commander);
        units.filter(|unit| unit.outline.is_within(&objective.outline, TOUCHING))
    }

    pub(super) fn check_capture(
        &self,
        piece: &Piece,
        objective: ObjectiveId,
    ) -> Result<(), Refusal> {
        let first_holder = self
            .scenario
            .objectives
            .get(objective)
            .ok_or(Refusal::NotOnTable)?
            .held_by;
        if self.is_captured(objective) {
            return Err(Refusal::AlreadyCaptured(objective));
        }
        if first_holder == piece.side {
            return Err(Refusal::NotAnEnemy);
        }
        if let Some(guard) = self.guards(objective).next() {
            return Err(Refusal::Guarded {
                objective,
                by: guard.id,
            });
        }
        Ok(())
    }

    /// Where a piece turned as at `near`, and as close to it as may be, just touches an objective.
    pub fn touching(&self, piece: PieceId, objective: ObjectiveId, near: Pose) -> Pose {
        let outline = &self.scenario.objectives[objective].outline;
        let outwards = (near.centre - outline.centre()).normalize_or(Vec2::Y);
        let at = |inches: f32| near.at(outline.centre() + outwards * inches);
        let clear = |inches: f32| self.outline_at(piece, at(inches)).gap(outline) > TOUCHING / 4.0;
        at(bisect(
            outline.radius + self.pieces[piece].outline.radius + TOUCHING,
            0.0,
            10,
            clear,
        ))
    }
}
