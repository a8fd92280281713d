//! The optional challenges between commanders.

use std::cmp::Ordering;

use super::{Battle, Cause, Due, Event, Refusal};
use crate::geometry::within;
use crate::scenario::PieceId;

const EARSHOT: f32 = 6.0;

impl Battle {
    pub fn has_challenges(&self) -> bool {
        self.challenges
    }

    /// The commander whose challenge is waiting for an answer.
    pub fn challenger(&self) -> Option<PieceId> {
        self.challenge.map(|(challenger, _)| challenger)
    }

    pub fn plan_challenge(&self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        let (piece, target) = (self.present(piece)?, self.present(target)?);
        match () {
            () if !self.challenges => Err(Refusal::ChallengesOff),
            () if !piece.is_commander || !target.is_commander => Err(Refusal::NotACommander),
            () if piece.side == target.side => Err(Refusal::NotAnEnemy),
            () if piece.has_challenged => Err(Refusal::AlreadyChallenged),
            () => match piece.outline.gap(&target.outline) {
                needed if within(needed, EARSHOT) => Ok(()),
                needed => Err(Refusal::TooFarToChallenge { needed, allowed: EARSHOT }),
            },
        }
    }

    /// Every commander that this one could challenge.
    pub fn rivals(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        let enemies = self.army(self.pieces[piece].side.enemy()).iter().take_while(|_| self.challenges);
        enemies.map(|enemy| enemy.id).filter(move |&enemy| self.plan_challenge(piece, enemy).is_ok())
    }

    pub(super) fn end_challenge(&mut self, piece: PieceId, target: PieceId, faces: Ordering, events: &mut Vec<Event>) {
        match faces {
            Ordering::Less => self.hit(piece, 1, Cause::Challenge, events),
            Ordering::Greater => self.hit(target, 1, Cause::Challenge, events),
            Ordering::Equal => self.emit(Event::Called(vec![Due::Challenge { piece, target }]), events),
        }
    }
}
