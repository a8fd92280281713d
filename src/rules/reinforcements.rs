//! Commands that arrive during the battle, at the start of their side's move.

use super::course::Gait;
use super::{Battle, Due, Event, Move, Place};
use crate::geometry::Outline;
use crate::scenario::{Arrival, CommandId, Phase, Step};

impl Battle {
    pub(super) fn call_reinforcements(&mut self, events: &mut Vec<Event>) {
        let Step { phase: Phase::Move, side: Some(side) } = self.step() else { return };
        let mut rolls = Vec::new();
        for id in self.scenario.commands.indices() {
            let command = &self.scenario.commands[id];
            let awaited =
                command.side == side && command.pieces.iter().any(|piece| self.pieces[piece].place == Place::Reserve);
            match command.arrives {
                Arrival::Turn(turn) if awaited && self.turn >= turn => self.bring_on(id, events),
                Arrival::Roll { from_turn, needs } if awaited && self.turn >= from_turn => {
                    rolls.push(Due::Arrival { command: id, needs });
                }
                _ => {}
            }
        }
        if !rolls.is_empty() {
            self.emit(Event::Called(rolls), events);
        }
    }

    /// Each piece takes its listed place, or the nearest where a move could end. Any that finds no room waits a turn.
    pub(super) fn bring_on(&mut self, command: CommandId, events: &mut Vec<Event>) {
        self.emit(Event::Arrived { command }, events);
        for id in self.scenario.commands[command].pieces.iter() {
            let (piece, listed) = (&self.pieces[id], &self.scenario.pieces[id]);
            let unit = listed
                .with
                .map(|unit| &self.pieces[unit])
                .filter(|unit| unit.is_standing() && unit.commander.is_none());
            let put = match unit {
                _ if piece.place != Place::Reserve => None,
                Some(unit) => Some(Move { joins: Some(unit.id), ..Move::put(id, unit.pose()) }),
                None => {
                    let keeps_distance = |outline: &Outline| self.check_rest(piece, outline, Gait::Move).is_ok();
                    self.free_spot(piece, listed.start, &[], keeps_distance).map(|pose| Move::put(id, pose))
                }
            };
            if let Some(put) = put {
                self.emit(Event::Placed(put), events);
            }
        }
    }
}
