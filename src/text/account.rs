//! The story of a whole battle.

use super::{Viewer, Words};
use crate::game::{Game};
use crate::rules::{Battle, Cause, Event, Purpose, Target};
use crate::scenario::{BySide, PieceId, Side};

/// One line of the account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    pub turn: u16,
    /// Whose line it is.
    pub side: Option<Side>,
    pub heading: bool,
    pub text: String,
}

impl Words<'_> {
    /// For the battle just after the event.
    pub fn tell(&self, event: &Event) -> Option<Told> {
        let side_of = |piece: PieceId| Some(self.battle.piece(piece).side);
        let side = match event {
            Event::Phase { .. } => self.battle.step().side,
            Event::Moved(travel) | Event::Retreated(travel) => side_of(travel.piece),
            Event::Charged(charge) => side_of(charge.run.piece),
            Event::Rolled { roll, .. } => side_of(roll.piece),
            &Event::Lost { piece, .. }
            | &Event::Captured { by: piece, .. }
            | &Event::Escaped { piece }
            | &Event::Challenged { piece, .. }
            | &Event::Answered { piece, .. } => side_of(piece),
            &Event::Arrived { command } => Some(self.scenario().commands[command].side),
            Event::Ended(outcome) => outcome.winner,
            _ => None,
        };
        let heading = matches!(event, Event::Started { .. } | Event::Phase { .. });
        Some(Told { turn: self.battle.turn(), side, heading, text: self.event(event)? })
    }
}

/// Each event as the viewer heard of it at the time. Phases in which nothing happened are left out.
pub fn account(record: &Game, viewer: Viewer) -> Vec<Told> {
    let mut lines: Vec<Told> = Vec::new();
    record.replay(|event, battle| {
        let Some(told) = Words::new(battle, viewer).tell(event) else { return };
        if told.heading && lines.len() > 1 {
            lines.pop_if(|last| last.heading);
        }
        lines.push(told);
    });
    lines
}

/// The moments worth going back to, each with the number of entries played by then.
pub fn turning_points(record: &Game, viewer: Viewer) -> Vec<(usize, String)> {
    let mut battle = Battle::new(record.scenario().clone());
    let mut story = Story { full: BySide::from_fn(|side| battle.strength(side)), told: Vec::new() };
    let mut points = Vec::new();
    for (index, entry) in record.actions().iter().enumerate() {
        let mut texts = Vec::new();
        for event in &entry.events {
            battle.apply(event);
            // A result tells its own cause.
            if matches!(event, Event::Ended(_)) {
                texts.clear();
            }
            texts.extend(story.turn(Words::new(&battle, viewer), event));
        }
        if !texts.is_empty() {
            points.push((index + 1, texts.join(" ")));
        }
    }
    points
}

#[derive(PartialEq)]
enum First {
    Shot,
    Charge,
    UnitLost,
    Escape,
    HalfLost(Side),
}

struct Story {
    full: BySide<u32>,
    told: Vec<First>,
}

impl Story {
    fn is_new(&mut self, first: First) -> bool {
        let is_new = !self.told.contains(&first);
        self.told.extend(is_new.then_some(first));
        is_new
    }

    fn turn(&mut self, words: Words, event: &Event) -> Option<String> {
        match event {
            Event::Rolled { roll, .. } if roll.purpose == Purpose::Shoot && self.is_new(First::Shot) => {
                Some(format!("The first shots: {}.", words.roll_title(roll)))
            }
            Event::Charged(charge) if matches!(charge.target, Target::Piece(_)) && self.is_new(First::Charge) => {
                Some(format!("The first charge: {}", words.charged(charge)))
            }
            &Event::Lost { piece, cause, .. } if cause != Cause::Umpire => {
                let piece = words.battle.piece(piece);
                let is_halved = 2 * words.battle.strength(piece.side) <= self.full[piece.side];
                if piece.is_commander {
                    words.event(event)
                } else if piece.is_lost() && self.is_new(First::UnitLost) {
                    Some(format!("The first unit is lost: {}.", words.piece(piece.id)))
                } else if is_halved && self.is_new(First::HalfLost(piece.side)) {
                    Some(format!("The {} are down to half of their {}.", words.side(piece.side), words.stand_plural()))
                } else {
                    None
                }
            }
            &Event::Escaped { piece } if self.is_new(First::Escape) || words.battle.piece(piece).is_commander => {
                words.event(event)
            }
            Event::Captured { .. } | Event::EscapeOpened { .. } | Event::Arrived { .. } | Event::Ended(_) => {
                words.event(event)
            }
            _ => None,
        }
    }
}
