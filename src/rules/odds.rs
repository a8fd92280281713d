//! Exact chances, worked out from the same rolls that the battle asks for.

use std::collections::BTreeMap;

use super::attack::AttackKind;
use super::battle::Battle;
use super::piece::Piece;
use super::roll::{Due, Roll};

/// The chance that one die shows `needs` or more.
pub fn chance(needs: u8) -> f64 {
    f64::from(7 - needs.clamp(1, 7)) / 6.0
}

/// The chance of each number of hits, from none up, for dice that need these numbers.
pub fn hit_chances(needs: impl Iterator<Item = u8>) -> Vec<f64> {
    let mut chances = vec![1.0];
    for hit in needs.map(chance) {
        chances.push(0.0);
        for hits in (0..chances.len()).rev() {
            let by_missing = chances[hits] * (1.0 - hit);
            let by_hitting = if hits > 0 {
                chances[hits - 1] * hit
            } else {
                0.0
            };
            chances[hits] = by_missing + by_hitting;
        }
    }
    chances
}

/// What one roll is likely to do to its target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    /// The chance of removing at least one stand.
    pub any: f64,
    pub destroys: f64,
    /// Stands removed on average.
    pub stands: f64,
}

pub fn harm(roll: &Roll, target: &Piece) -> Harm {
    let mut harm = Harm::default();
    for (hits, chance) in hit_chances(roll.needs_each())
        .into_iter()
        .enumerate()
        .skip(1)
    {
        let left = target.stands_after(hits as u8);
        harm.any += chance;
        if left == 0 {
            harm.destroys += chance;
        }
        harm.stands += chance * f64::from(target.stands - left);
    }
    harm
}

/// How a fight to the end between two pieces turns out if nobody joins in, flees or retreats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duel {
    pub first_wins: f64,
    pub second_wins: f64,
    pub both_gone: f64,
}

pub fn duel(battle: &Battle, first: &Piece, second: &Piece) -> Duel {
    DuelSolver {
        battle,
        known: BTreeMap::new(),
    }
    .solve([*first, *second])
}

/// All of a piece that changes from round to round.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FighterState {
    stands: u8,
    has_commander: bool,
    charging: bool,
    flanked: bool,
}

type State = [FighterState; 2];

fn state(pieces: &[Piece; 2]) -> State {
    pieces.each_ref().map(|piece| FighterState {
        stands: piece.stands,
        has_commander: piece.commander.is_some(),
        charging: piece.charging,
        flanked: piece.flanked,
    })
}

struct DuelSolver<'a> {
    battle: &'a Battle,
    known: BTreeMap<State, Duel>,
}

impl DuelSolver<'_> {
    fn solve(&mut self, pieces: [Piece; 2]) -> Duel {
        let now = state(&pieces);
        match (pieces[0].stands, pieces[1].stands) {
            (0, 0) => {
                return Duel {
                    both_gone: 1.0,
                    ..Duel::default()
                };
            }
            (_, 0) => {
                return Duel {
                    first_wins: 1.0,
                    ..Duel::default()
                };
            }
            (0, _) => {
                return Duel {
                    second_wins: 1.0,
                    ..Duel::default()
                };
            }
            _ => {}
        }
        if let Some(&known) = self.known.get(&now) {
            return known;
        }
        let seconds = self.fates(&pieces[1], &pieces[0]);
        let mut sum = Duel::default();
        let mut changes = 0.0;
        for (first, first_chance) in self.fates(&pieces[0], &pieces[1]) {
            for &(second, second_chance) in &seconds {
                // A round that changes nothing is just fought again.
                if state(&[first, second]) != now {
                    let chance = first_chance * second_chance;
                    let next = self.solve([first, second]);
                    changes += chance;
                    sum.first_wins += chance * next.first_wins;
                    sum.second_wins += chance * next.second_wins;
                    sum.both_gone += chance * next.both_gone;
                }
            }
        }
        let duel = Duel {
            first_wins: sum.first_wins / changes,
            second_wins: sum.second_wins / changes,
            both_gone: sum.both_gone / changes,
        };
        self.known.insert(now, duel);
        duel
    }

    /// Each way that a piece can come out of a round, with its chance.
    fn fates(&self, piece: &Piece, enemy: &Piece) -> Vec<(Piece, f64)> {
        let mut fates = Vec::new();
        for (hits, likelihood) in hit_chances(self.battle.melee(enemy, piece).needs_each())
            .into_iter()
            .enumerate()
        {
            let after = Piece {
                stands: piece.stands_after(hits as u8),
                charging: false,
                flanked: false,
                ..*piece
            };
            match self
                .battle
                .commander_test(AttackKind::Melee, piece, hits as u8)
            {
                Some(Due::Peril { needs, .. }) => fates.extend([
                    (
                        Piece {
                            commander: None,
                            ..after
                        },
                        likelihood * chance(needs),
                    ),
                    (after, likelihood * (1.0 - chance(needs))),
                ]),
                _ => fates.push((after, likelihood)),
            }
        }
        fates
    }
}
