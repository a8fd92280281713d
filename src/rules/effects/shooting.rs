//! Effects that limit what a piece may shoot at.

use crate::geometry::{Outline, TOLERANCE, within};
use crate::rules::battle::Battle;
use crate::rules::piece::Piece;
use crate::rules::refusal::Refusal;
use crate::scenario::Effect;

impl Battle {
    pub fn shoots_ahead_only(&self, piece: &Piece) -> bool {
        self.has_effect(piece, &Effect::ShootsAheadOnly)
    }

    /// A piece that shoots only ahead needs some of its target in range beyond its front edge.
    pub(in crate::rules) fn check_arc(
        &self,
        piece: &Piece,
        target: &Outline,
        range: f32,
    ) -> Result<(), Refusal> {
        if !self.shoots_ahead_only(piece) {
            return Ok(());
        }
        let shooter = &piece.outline;
        let facing = shooter.pose.facing;
        let front = shooter.centre() + facing * (shooter.half.y - TOLERANCE);
        let mut ahead = target
            .edges()
            .into_iter()
            .filter_map(|edge| edge.clipped(front, facing));
        if !ahead.any(|edge| within(shooter.gap_to_line(edge), range)) {
            return Err(Refusal::NotAhead);
        }
        Ok(())
    }
}
