//! The morale test that follows a turn's losses.

use crate::rules::battle::Battle;
use crate::rules::event::{Cause, Event};
use crate::rules::piece::Piece;
use crate::rules::roll::Due;
use crate::scenario::{Effect, PieceId};

impl Battle {
    /// The tests that are owed once the melee is over, if there are any.
    pub(in crate::rules) fn morale_tests(&self) -> Option<Vec<Due>> {
        let shaken = self
            .standing()
            .filter(|piece| piece.shaken && !piece.is_commander);
        let tests: Vec<Due> = shaken.filter_map(|unit| self.morale_test(unit)).collect();
        if tests.is_empty() { None } else { Some(tests) }
    }

    fn morale_test(&self, unit: &Piece) -> Option<Due> {
        self.effect(unit, |effect| match *effect {
            Effect::Morale(needs) => Some(Due::Morale {
                piece: unit.id,
                needs,
            }),
            _ => None,
        })
    }

    /// A unit that fails flees with all its stands.
    pub(in crate::rules) fn end_morale_test(
        &mut self,
        unit: PieceId,
        passed: bool,
        events: &mut Vec<Event>,
    ) {
        if !passed {
            self.take_hits(unit, u8::MAX, Cause::Morale, events);
        }
    }
}
