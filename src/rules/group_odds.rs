//! How a fight between three or more pieces is likely to end. There are too many ways to count, so
//! it is sampled.

use index_vec::{IndexVec, index_vec};

use super::attack::{AttackKind, Hits};
use super::battle::Battle;
use super::event::{Cause, Event};
use super::odds::Duel;
use super::piece::Piece;
use super::roll::Roll;
use crate::scenario::PieceId;

impl Battle {
    /// Fights a piece's fight to its end this many times, with nobody joining in, fleeing or
    /// retreating.
    ///
    /// `first_wins` is the share in which only its side is left, and `both_gone` that in which
    /// neither side wins.
    pub fn sample_fight(
        &self,
        piece: PieceId,
        samples: u32,
        mut hits: impl FnMut(&Roll) -> u8,
    ) -> Duel {
        let fight = self.fight_of(piece);
        let side = self.pieces[piece].side;
        let share = 1.0 / f64::from(samples);
        let mut results = Duel::default();
        for _ in 0..samples {
            let mut battle = self.clone();
            while fight
                .iter()
                .any(|&member| battle.pieces[member].is_engaged())
            {
                battle.fight_round(&fight, &mut hits);
            }
            let left = || {
                fight
                    .iter()
                    .map(|&member| &battle.pieces[member])
                    .filter(|piece| !piece.is_lost())
            };
            let has_friends = left().any(|piece| piece.side == side);
            let has_enemies = left().any(|piece| piece.side != side);
            match (has_friends, has_enemies) {
                (true, false) => results.first_wins += share,
                (false, true) => results.second_wins += share,
                _ => results.both_gone += share,
            }
        }
        results
    }

    fn fight_round(&mut self, fight: &[PieceId], hits: &mut impl FnMut(&Roll) -> u8) {
        let events: &mut Vec<Event> = &mut Vec::new();
        let mut fighters: Vec<Piece> = fight.iter().map(|&member| self.pieces[member]).collect();
        fighters.retain(Piece::is_engaged);
        let mut taken: IndexVec<PieceId, u8> = index_vec![0_u8; self.pieces.len()];
        for fighter in &fighters {
            let Some(target) = self.opponent(fighter.id) else {
                continue;
            };
            taken[target] =
                taken[target].saturating_add(hits(&self.melee(fighter, &self.pieces[target])));
        }
        for fighter in &fighters {
            let scored = Hits {
                target: *fighter,
                count: taken[fighter.id],
            };
            for test in self.resolve_hits(AttackKind::Melee, &[scored], events) {
                let roll = self.roll_for(test);
                self.take_hits(roll.piece, hits(&roll), Cause::Peril, events);
            }
            self.pieces[fighter.id].charging = false;
            self.pieces[fighter.id].flanked = false;
        }
    }
}
