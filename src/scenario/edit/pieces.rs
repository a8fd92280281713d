//! Moving, turning, adding and removing units and commanders. `shown` is always the scenario that the sheet makes.

use super::shapes::{on_table, rounded};
use crate::geometry::{Vec2, degrees};
use crate::scenario::sheet::{self, Command, Sheet, Units};
use crate::scenario::{PieceId, PieceRange, Scenario, Side};

impl Scenario {
    /// The side, the place of the command in it, and the piece's place among the command's units or its commanders.
    pub fn entry_of(&self, piece: PieceId) -> (Side, usize, usize) {
        let it = &self.pieces[piece];
        let command = self.commands[..it.command].iter().filter(|command| command.side == it.side).count();
        let earlier = &self.pieces[self.commands[it.command].pieces.start..piece];
        (it.side, command, earlier.iter().filter(|other| other.is_commander == it.is_commander).count())
    }
}

impl Sheet {
    /// No further than keeps them all on the table. A commander who is moved without his unit leaves it, and joins
    /// any free unit of his command that he is put on.
    pub fn shift_pieces(&mut self, shown: &Scenario, pieces: &[PieceId], step: Vec2) {
        let step = on_table(pieces.iter().map(|&piece| shown.pieces[piece].start.centre), step, shown.table);
        let moves_alone = |piece: PieceId| shown.pieces[piece].with.is_none_or(|unit| !pieces.contains(&unit));
        self.change(shown, pieces, |command, piece, nth| {
            let (it, to) = (&shown.pieces[piece], shown.pieces[piece].start.centre + step);
            if !it.is_commander {
                command.units[nth].at = vec![rounded(to)];
            } else if moves_alone(piece) {
                let is_free =
                    |unit| shown.pieces.indices().all(|id| id == piece || shown.pieces[id].with != Some(unit));
                let mut units = shown.commands[it.command].pieces.iter().take(command.units.len());
                let unit = units.position(|unit| shown.start_of(unit).distance(to) <= 0.0 && is_free(unit));
                command.commanders[nth].with = unit.map(|unit| unit + 1);
                command.commanders[nth].at = unit.is_none().then(|| rounded(to));
            }
        });
    }

    /// Each on its own spot, by degrees clockwise.
    pub fn turn_pieces(&mut self, shown: &Scenario, pieces: &[PieceId], by: f32) {
        self.change(shown, pieces, |command, piece, nth| {
            let it = &shown.pieces[piece];
            if !it.is_commander {
                let facing = (degrees(it.start.facing) + by).round().rem_euclid(360.0);
                command.units[nth].facing =
                    (facing != degrees(shown.armies[it.side].forward).round()).then_some(facing);
            }
        });
    }

    pub fn remove_pieces(&mut self, shown: &Scenario, pieces: &[PieceId]) {
        self.change(shown, pieces, |command, piece, nth| match shown.pieces[piece].is_commander {
            true => drop(command.commanders.remove(nth)),
            false => command.set_count(nth, 0),
        });
    }

    /// Calls `change` for each piece, last first, with one entry for every unit in its command.
    fn change(&mut self, shown: &Scenario, pieces: &[PieceId], mut change: impl FnMut(&mut Command, PieceId, usize)) {
        for (id, side) in Side::BOTH.into_iter().zip(&mut self.sides) {
            let chosen: Vec<_> = shown.armies[id].pieces.iter().rev().filter(|piece| pieces.contains(piece)).collect();
            if chosen.is_empty() {
                continue;
            }
            // The whole side is pinned down, or those that were laid out would shuffle to fill the gap.
            for (command, own) in side.commands.iter_mut().zip(shown.commands.iter().filter(|it| it.side == id)) {
                command.pin(shown, own.pieces);
            }
            for piece in chosen {
                let (_, command, nth) = shown.entry_of(piece);
                change(&mut side.commands[command], piece, nth);
            }
            side.commands.iter_mut().for_each(Command::regroup);
        }
    }
}

impl sheet::Side {
    /// Forgets every position, so that the army is laid out in its box.
    pub fn lay_out_afresh(&mut self) {
        for command in &mut self.commands {
            for units in &mut command.units {
                *units = Units { troop: units.troop.clone(), count: Some(units.len()), ..Units::default() };
            }
            command.commanders.iter_mut().for_each(|commander| commander.at = None);
        }
    }
}

impl Command {
    /// Adds to or takes from the end of an entry, and removes it at 0. Commanders stay with their units.
    pub fn set_count(&mut self, entry: usize, count: usize) {
        let (first, old) = (self.units[..entry].iter().map(Units::len).sum::<usize>(), self.units[entry].len());
        for commander in &mut self.commanders {
            commander.with = commander.with.and_then(|with| match with {
                _ if with > first + old => Some(with - old + count),
                _ => (with <= first + count).then_some(with),
            });
        }
        let units = &mut self.units[entry];
        units.at.truncate(count);
        units.count = (count != units.at.len()).then_some(count);
        if count == 0 {
            self.units.remove(entry);
        }
    }

    fn pin(&mut self, shown: &Scenario, pieces: PieceRange) {
        let place = |piece: PieceId| rounded(shown.pieces[piece].start.centre);
        // A count of 0 is an error, and is shown as one unit.
        let singles = self.units.iter().flat_map(|units| std::iter::repeat_n(units, units.len().max(1)));
        let single = |(units, piece): (&Units, _)| Units { count: None, at: vec![place(piece)], ..units.clone() };
        self.units = singles.zip(pieces.iter()).map(single).collect();
        for (commander, piece) in self.commanders.iter_mut().zip(pieces.iter().skip(self.units.len())) {
            commander.with = shown.pieces[piece].with.map(|unit| unit.index() - pieces.start.index() + 1);
            commander.at = commander.with.is_none().then(|| place(piece));
        }
    }

    fn regroup(&mut self) {
        self.units.dedup_by(|next, kept| {
            let alike = (&next.troop, next.facing) == (&kept.troop, kept.facing);
            kept.at.extend(next.at.iter().filter(|_| alike));
            alike
        });
    }
}
