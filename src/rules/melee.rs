//! The melee phase: F1 to F4, G4, and the dice of H2, H3, C4 and C5.

use super::special::Change;
use super::{Battle, Cause, Due, Event, Face, Piece, Purpose, Reason, Roll};
use crate::scenario::{Effect, PieceId};

impl Battle {
    /// The dice that a piece rolls against one enemy.
    pub fn melee(&self, piece: &Piece, target: &Piece) -> Roll {
        let mut roll = self.own_melee_dice(piece, target);
        let Some(commander) = piece.commander else { return roll };
        // He charges, and is flanked, with his unit.
        let rider = Piece { id: commander, is_commander: true, stands: 1, commander: None, ..*piece };
        let his = self.own_melee_dice(&rider, target);
        roll.commander = Some((commander, his.needs));
        roll.commanders_extra_dice = his.dice - 1;
        roll.reasons.extend(his.reasons.iter().map(|&reason| match reason {
            Reason::Dice(rule, more) => Reason::CommanderDice(rule, more),
            Reason::HitsOn(rule) => Reason::CommanderHitsOn(rule),
            other => other,
        }));
        roll
    }

    fn own_melee_dice(&self, piece: &Piece, target: &Piece) -> Roll {
        let limits = self.effects(piece, Some(target), |effect| match *effect {
            Effect::FightsWith(stands) => Some(stands),
            _ => None,
        });
        let idle = |stands: u8| Change::Dice(-i8::try_from(piece.stands - stands).unwrap_or(i8::MAX));
        let limit =
            limits.last().filter(|&(_, stands)| stands < piece.stands).map(|(rule, stands)| (rule, idle(stands)));
        let changes = self.effects(piece, Some(target), |effect| match *effect {
            Effect::MeleeDice(more) => Some(Change::Dice(more)),
            Effect::MeleeHitsOn(needs) => Some(Change::HitsOn(needs)),
            _ => None,
        });
        let needs = self.scenario.troop(piece.id).melee;
        Roll::plain(Purpose::Melee, piece.id, Some(target.id), piece.stands, needs)
            .changed(limit.into_iter().chain(changes))
    }

    /// F1: the enemy that a piece will roll against: its owner's choice, else the one to its front, else the earliest.
    pub fn opponent(&self, piece: PieceId) -> Option<PieceId> {
        let ahead = || {
            self.engagements.iter().find_map(|engagement| match engagement.face {
                _ if engagement.charger == piece => Some(engagement.target),
                Face::Front if engagement.target == piece => Some(engagement.charger),
                _ => None,
            })
        };
        let chosen = self.pieces[piece].chosen.filter(|&chosen| self.foes(piece).any(|foe| foe == chosen));
        chosen.or_else(ahead).or_else(|| self.foes(piece).next())
    }

    /// The rolls of the earliest connected fight that hasn't been fought yet.
    pub(super) fn next_fight(&self) -> Option<Vec<Due>> {
        let earliest = self.engagements.iter().find(|engagement| !self.pieces[engagement.charger].acted)?;
        let fight = self.fight_of(earliest.charger).into_iter();
        fight.map(|piece| Some(Due::Melee { piece, target: self.opponent(piece)? })).collect()
    }

    /// F1: all the dice of a fight are counted before any loss. The commanders roll after the hits.
    pub(super) fn end_fight(&mut self, events: &mut Vec<Event>) {
        let fighters: Vec<Piece> = self.fight.iter().map(|&piece| self.pieces[piece]).collect();
        for piece in &fighters {
            self.hit(piece.id, piece.hits, Cause::Melee, events);
        }
        let perils = fighters.iter().filter_map(|unit| self.melee_peril(unit, unit.hits)).collect();
        self.emit(Event::Called(perils), events);
    }
}
