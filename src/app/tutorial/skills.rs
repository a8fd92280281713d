//! What the pupil has done so far.

use super::practice::PUPIL;
use crate::game::Game;
use crate::rules::{Event, Purpose, Target};
use crate::scenario::PieceId;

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
    pub const ALL: [Skill; 6] = [
        Self::Move,
        Self::Shoot,
        Self::Charge,
        Self::Melee,
        Self::Retreat,
        Self::Win,
    ];

    pub fn label(self) -> String {
        match self {
            Self::Move => tr!("tutorial-skill-move"),
            Self::Shoot => tr!("tutorial-skill-shoot"),
            Self::Charge => tr!("tutorial-skill-charge"),
            Self::Melee => tr!("tutorial-skill-melee"),
            Self::Retreat => tr!("tutorial-skill-retreat"),
            Self::Win => tr!("tutorial-skill-win"),
        }
    }

    /// Read from the game's events, so that undoing something brings its lesson back.
    pub fn learnt(game: &Game) -> Vec<Skill> {
        Self::ALL
            .into_iter()
            .filter(|skill| skill.is_learnt(game))
            .collect()
    }

    fn is_learnt(self, game: &Game) -> bool {
        let mut pieces = game.events().filter_map(|event| self.shown_by(event));
        pieces.any(|piece| game.battle().piece(piece).side == PUPIL)
    }

    /// The piece that shows this skill in an event.
    fn shown_by(self, event: &Event) -> Option<PieceId> {
        match (self, event) {
            (Self::Move, Event::Moved(travel)) | (Self::Retreat, Event::Retreated(travel)) => {
                Some(travel.piece)
            }
            (Self::Shoot, Event::Rolled { roll, .. }) if roll.purpose == Purpose::Shoot => {
                Some(roll.piece)
            }
            (Self::Melee, Event::Rolled { roll, .. }) if roll.purpose == Purpose::Melee => {
                Some(roll.piece)
            }
            (Self::Charge, Event::Charged(charge)) if matches!(charge.target, Target::Piece(_)) => {
                Some(charge.run.piece)
            }
            (Self::Win, Event::Captured { by, .. }) => Some(*by),
            _ => None,
        }
    }
}
