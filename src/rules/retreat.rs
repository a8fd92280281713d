//! The light cavalry's retreat: H7.

use super::battle::Battle;
use super::event::Move;
use super::obstacles::MoveKind;
use super::refusal::Refusal;
use crate::geometry::{Path, Segment, TOLERANCE, Vec2, within};
use crate::scenario::PieceId;

impl Battle {
    pub fn plan_retreat(&self, piece: PieceId, to: Vec2) -> Result<Move, Refusal> {
        let piece = self.present(piece)?;
        let allowed = self.retreat_allowance(piece)?;
        let pose = piece.pose().at(to);
        let line = Segment(piece.centre(), to);
        let local = piece.pose().local(to);
        if !pose.is_sound() {
            return Err(Refusal::NotAPlace);
        }
        if !within(local.x.abs(), -local.y) {
            return Err(Refusal::NotBackwards {
                degrees: libm::atan2f(local.x.abs(), -local.y).to_degrees(),
            });
        }
        if !within(line.length(), allowed) {
            return Err(Refusal::TooFar {
                needed: line.length(),
                allowed,
            });
        }
        self.check_rest(piece, &piece.outline.moved(pose), MoveKind::Ordinary)?;
        let map = self.obstacle_map(piece, MoveKind::Ordinary, line, 0.0);
        if let Some(by) = map.hindrance(line) {
            return Err(Refusal::Blocked {
                by,
                detour: None,
                allowed,
            });
        }
        let cost = map.cost(line);
        if !within(cost, allowed) {
            return Err(Refusal::TooFar {
                needed: cost,
                allowed,
            });
        }
        self.arrive(
            piece,
            Path {
                points: vec![line.start(), to],
                cost,
            },
            pose.facing,
        )
    }

    /// The end of the longest legal retreat in the direction nearest to `goal`.
    pub fn retreat_towards(&self, piece: PieceId, goal: Vec2) -> Option<Vec2> {
        let piece = self.present(piece).ok()?;
        let allowed = self.retreat_allowance(piece).ok()?;
        let local = piece.pose().local(goal);
        let back = if local.x.abs() <= -local.y {
            local
        } else {
            // The nearest point on the edge of the rear arc.
            Vec2::new(local.x.signum(), -1.0) * ((local.x.abs() - local.y) / 2.0).max(0.0)
        };
        let end = self
            .straight_towards(piece, piece.pose().at(piece.pose().world(back)), allowed)?
            .end()
            .centre;
        (end.distance(piece.centre()) > TOLERANCE).then_some(end)
    }
}
