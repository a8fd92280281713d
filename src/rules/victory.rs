//! Results, and the conditions that they and other rules are built from: H10, H12 and C7.

use super::{Battle, Event, Outcome, Piece, Place};
use crate::scenario::{Condition, Effect, Resolved, RuleId, When, Who};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Moment {
    InTurn,
    EndOfTurn,
    /// The end of the last turn.
    Nightfall,
}

impl Battle {
    pub(super) fn holds(&self, condition: &Condition<Resolved>, moment: Moment) -> bool {
        let count =
            |who: &Who, test: fn(&Piece) -> bool| who.pieces.iter().filter(|&&id| test(&self.pieces[id])).count();
        let to_arrive = |who: &Who| count(who, |piece| piece.place == Place::Reserve);
        // Those that never came count for nothing at nightfall.
        let never_came = |who: &Who| if moment == Moment::Nightfall { to_arrive(who) } else { 0 };
        let lost = |who: &Who, percent: u8| {
            let whole = (who.pieces.len() - never_came(who)).max(1);
            (100 * count(who, Piece::is_lost)).cmp(&(usize::from(percent) * whole))
        };
        match condition {
            Condition::All(parts) => parts.iter().all(|part| self.holds(part, moment)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part, moment)),
            Condition::Not(part) => !self.holds(part, moment),
            Condition::EndOfTurn => moment != Moment::InTurn,
            Condition::Nightfall => moment == Moment::Nightfall,
            &Condition::Turn(turn) => self.turn >= turn,
            &Condition::Captured(objective) => self.is_captured(objective),
            Condition::Eliminated(who) => lost(who, 100).is_ge(),
            Condition::NoneLeft(who) => count(who, Piece::is_on_table) + to_arrive(who) == never_came(who),
            Condition::LostMoreThan(who, percent) => lost(who, *percent).is_gt(),
            Condition::LostAtLeast(who, percent) => lost(who, *percent).is_ge(),
            Condition::Escaped(who, least) => count(who, |piece| piece.place == Place::Escaped) >= usize::from(*least),
            Condition::Holds(who, terrain) => {
                let inside = |piece: &Piece| piece.is_on_table() && self.is_in(*terrain, piece.centre());
                let contested =
                    |piece: &Piece| self.enemies(piece.side).any(|enemy| !enemy.is_commander && inside(enemy));
                who.pieces.iter().map(|&id| &self.pieces[id]).any(|piece| inside(piece) && !contested(piece))
            }
            &Condition::MoreStands(side) => self.stands_on_table(side) > self.stands_on_table(side.enemy()),
        }
    }

    fn result(&self, moment: Moment) -> Option<Outcome> {
        let row = self.scenario.victory.iter().position(|victory| self.holds(&victory.when, moment))?;
        Some(Outcome { winner: self.scenario.victory[row].winner, row, nightfall: moment == Moment::Nightfall })
    }

    /// The result if night fell now.
    pub fn result_at_nightfall(&self) -> Option<Outcome> {
        self.result(Moment::Nightfall)
    }

    /// Ends the battle if a row of its results fits.
    pub(super) fn review(&mut self, moment: Moment, events: &mut Vec<Event>) {
        match self.result(moment) {
            _ if self.outcome.is_some() => {}
            Some(outcome) => self.emit(Event::Ended(outcome), events),
            None => self.open_escapes(moment, events),
        }
    }

    pub fn is_open(&self, escape: RuleId) -> bool {
        self.open_escapes.contains(&escape)
    }

    pub fn closed_escapes(&self) -> impl Iterator<Item = RuleId> {
        let rules = &self.scenario.rules;
        rules.indices().filter(|&rule| matches!(rules[rule].effect, Effect::Escapes) && !self.is_open(rule))
    }

    pub(super) fn open_escapes(&mut self, moment: Moment, events: &mut Vec<Event>) {
        let opens = |&rule: &RuleId| {
            let rule = &self.scenario.rules[rule];
            rule.when.iter().all(|when| match when {
                When::If(condition) => self.holds(condition, moment),
                _ => rule.who.pieces.iter().any(|&piece| self.fits(when, &self.pieces[piece], None)),
            })
        };
        let rules: Vec<_> = self.closed_escapes().filter(opens).collect();
        if !rules.is_empty() {
            self.emit(Event::EscapeOpened { rules }, events);
        }
    }
}
