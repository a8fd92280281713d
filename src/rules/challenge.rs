//! The optional challenges between commanders.

use std::cmp::Ordering;

use super::battle::Battle;
use super::event::{Cause, Event};
use super::refusal::Refusal;
use super::roll::Due;
use crate::geometry::within;
use crate::scenario::PieceId;

/// The furthest that a challenge carries, in inches.
const EARSHOT: f32 = 6.0;

impl Battle {
    pub fn has_challenges(&self) -> bool {
        self.challenges
    }

    /// The commander whose challenge is waiting for an answer.
    pub fn challenger(&self) -> Option<PieceId> {
        self.challenge.map(|challenge| challenge.challenger)
    }

    pub fn plan_challenge(&self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        let piece = self.present(piece)?;
        let target = self.present(target)?;
        if !self.challenges {
            return Err(Refusal::ChallengesOff);
        }
        if !piece.is_commander || !target.is_commander {
            return Err(Refusal::NotACommander);
        }
        if piece.side == target.side {
            return Err(Refusal::NotAnEnemy);
        }
        if piece.has_challenged {
            return Err(Refusal::AlreadyChallenged);
        }
        let needed = piece.outline.gap(&target.outline);
        if !within(needed, EARSHOT) {
            return Err(Refusal::TooFarToChallenge {
                needed,
                allowed: EARSHOT,
            });
        }
        Ok(())
    }

    /// Every commander that this one could challenge.
    pub fn rivals(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        let enemies = if self.challenges {
            self.army(self.pieces[piece].side.enemy())
        } else {
            &[]
        };
        enemies
            .iter()
            .map(|enemy| enemy.id)
            .filter(move |&enemy| self.plan_challenge(piece, enemy).is_ok())
    }

    pub(super) fn call_challenge(
        &mut self,
        piece: PieceId,
        target: PieceId,
        events: &mut Vec<Event>,
    ) {
        self.emit(
            Event::Called(vec![Due::Challenge { piece, target }]),
            events,
        );
    }

    pub(super) fn end_challenge(
        &mut self,
        piece: PieceId,
        target: PieceId,
        faces: Ordering,
        events: &mut Vec<Event>,
    ) {
        match faces {
            Ordering::Less => self.take_hits(piece, 1, Cause::Challenge, events),
            Ordering::Greater => self.take_hits(target, 1, Cause::Challenge, events),
            Ordering::Equal => self.call_challenge(piece, target, events),
        }
    }
}
