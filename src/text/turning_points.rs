//! The moments of a battle that are worth going back to.

use super::phrases::sentences;
use super::words::Words;
use crate::game::{Game, Viewer};
use crate::rules::{Battle, Cause, Event, Purpose, Target};
use crate::scenario::{BySide, PieceId, Side};

/// Each comes with the number of actions played by then.
pub fn turning_points(game: &Game, viewer: Viewer) -> Vec<(usize, String)> {
    let mut battle = Battle::new(game.scenario().clone());
    let mut milestones = Milestones {
        full_strength: BySide::from_fn(|side| battle.strength(side)),
        passed: Vec::new(),
    };
    let mut points = Vec::new();
    for (index, action) in game.actions().iter().enumerate() {
        let mut texts = Vec::new();
        for event in &action.events {
            battle.apply(event);
            // A result tells its own cause.
            if matches!(event, Event::Ended(_)) {
                texts.clear();
            }
            texts.extend(milestones.tell(Words::new(&battle, viewer), event));
        }
        if !texts.is_empty() {
            points.push((index + 1, sentences(texts)));
        }
    }
    points
}

/// Something that is told only the first time that it happens.
#[derive(PartialEq)]
enum Milestone {
    Shot,
    Charge,
    UnitLost,
    Escape,
    HalfLost(Side),
}

struct Milestones {
    full_strength: BySide<u32>,
    passed: Vec<Milestone>,
}

impl Milestones {
    /// True only the first time.
    fn pass(&mut self, milestone: Milestone) -> bool {
        if self.passed.contains(&milestone) {
            return false;
        }
        self.passed.push(milestone);
        true
    }

    fn tell(&mut self, words: Words, event: &Event) -> Option<String> {
        match event {
            Event::Rolled { roll, .. }
                if roll.purpose == Purpose::Shoot && self.pass(Milestone::Shot) =>
            {
                Some(tr!("turning-first-shots", roll = words.roll_title(roll)))
            }
            Event::Charged(charge)
                if matches!(charge.target, Target::Piece(_)) && self.pass(Milestone::Charge) =>
            {
                Some(tr!("turning-first-charge", charge = words.charged(charge)))
            }
            Event::Lost {
                cause: Cause::Umpire,
                ..
            } => None,
            &Event::Lost { piece, .. } if words.is_commander(piece) => words.event(event),
            &Event::Lost { piece, .. } => self.tell_loss(words, piece),
            &Event::Escaped { piece }
                if self.pass(Milestone::Escape) || words.is_commander(piece) =>
            {
                words.event(event)
            }
            Event::Captured { .. }
            | Event::EscapeOpened { .. }
            | Event::Arrived { .. }
            | Event::Ended(_) => words.event(event),
            _ => None,
        }
    }

    fn tell_loss(&mut self, words: Words, unit: PieceId) -> Option<String> {
        let unit = words.battle.piece(unit);
        if unit.is_lost() && self.pass(Milestone::UnitLost) {
            return Some(tr!("turning-first-unit-lost", piece = words.piece(unit.id)));
        }
        let is_halved = 2 * words.battle.strength(unit.side) <= self.full_strength[unit.side];
        if is_halved && self.pass(Milestone::HalfLost(unit.side)) {
            return Some(tr!(
                "turning-half-lost",
                side = words.side(unit.side),
                stands = words.stand_plural()
            ));
        }
        None
    }
}
