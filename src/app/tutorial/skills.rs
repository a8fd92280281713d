//! What the pupil has done so far.

use super::PUPIL;
use crate::game::{Game};
use crate::rules::{Event, Purpose, Target};

/// The pupil sees these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Move,
    Shoot,
    Charge,
    Melee,
    Retreat,
    Win,
}

impl Skill {
    pub const ALL: [Skill; 6] = [Self::Move, Self::Shoot, Self::Charge, Self::Melee, Self::Retreat, Self::Win];

    /// Read from the record, so that undoing something brings its lesson back.
    pub fn learnt(record: &Game) -> Vec<Skill> {
        let shown = |event: &Event| {
            let (skill, piece) = match event {
                Event::Moved(travel) => (Self::Move, travel.piece),
                Event::Rolled { roll, .. } if roll.purpose == Purpose::Shoot => (Self::Shoot, roll.piece),
                Event::Charged(charge) if matches!(charge.target, Target::Piece(_)) => (Self::Charge, charge.run.piece),
                Event::Rolled { roll, .. } if roll.purpose == Purpose::Melee => (Self::Melee, roll.piece),
                Event::Retreated(travel) => (Self::Retreat, travel.piece),
                &Event::Captured { by, .. } => (Self::Win, by),
                _ => return None,
            };
            (record.battle().piece(piece).side == PUPIL).then_some(skill)
        };
        Self::ALL.into_iter().filter(|&skill| record.events().any(|event| shown(event) == Some(skill))).collect()
    }
}
