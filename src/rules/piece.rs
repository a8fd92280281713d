//! A unit or a commander during a battle.

use crate::geometry::{Outline, Pose, Vec2};
use crate::scenario::{PieceId, Scenario, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Still to arrive.
    Reserve,
    /// On the table, taking up room.
    Standing,
    /// A commander attached to this unit.
    With(PieceId),
    Destroyed,
    Fled,
    Escaped,
}

/// A unit or a commander as it is now. Copies can be changed to ask "what if".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    pub side: Side,
    pub is_commander: bool,
    pub place: Place,
    /// An attached commander's is his unit's (G2).
    pub outline: Outline,
    pub stands: u8,
    /// The commander attached to a unit.
    pub commander: Option<PieceId>,
    /// How many enemies it is engaged with.
    pub foes: u8,
    /// It has had its go in this step.
    pub acted: bool,
    /// It has charged since the last melee.
    pub charging: bool,
    /// A unit has charged its side or rear since the last melee.
    pub flanked: bool,
    /// It was in this turn's melee.
    pub fought: bool,
    /// It has lost stands since its last chance of a morale test.
    pub(super) shaken: bool,
    /// What was left of the move of a commander who joined it in this step (G2).
    pub riders_move_left: Option<f32>,
    pub(super) chosen: Option<PieceId>,
    /// Hits scored on it in the fight being rolled.
    pub(super) hits: u8,
    pub(super) has_challenged: bool,
}

impl Piece {
    /// At full strength, and not yet on the table.
    pub(super) fn in_reserve(scenario: &Scenario, id: PieceId) -> Piece {
        let listed = &scenario.pieces[id];
        Piece {
            id,
            side: listed.side,
            is_commander: listed.is_commander,
            place: Place::Reserve,
            outline: listed.start.outline(scenario.troop(id).size()),
            stands: scenario.troop(id).stands,
            commander: None,
            foes: 0,
            acted: false,
            charging: false,
            flanked: false,
            fought: false,
            shaken: false,
            riders_move_left: None,
            chosen: None,
            hits: 0,
            has_challenged: false,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.place == Place::Standing
    }

    pub fn is_on_table(&self) -> bool {
        matches!(self.place, Place::Standing | Place::With(_))
    }

    pub fn is_lost(&self) -> bool {
        matches!(self.place, Place::Destroyed | Place::Fled)
    }

    pub fn is_engaged(&self) -> bool {
        self.foes > 0
    }

    /// The unit that a commander is attached to.
    pub fn unit(&self) -> Option<PieceId> {
        match self.place {
            Place::With(unit) => Some(unit),
            _ => None,
        }
    }

    pub fn pose(&self) -> Pose {
        self.outline.pose
    }

    pub fn centre(&self) -> Vec2 {
        self.outline.centre()
    }

    pub fn moved(&self, pose: Pose) -> Piece {
        Piece {
            outline: self.outline.moved(pose),
            ..*self
        }
    }

    /// The stands left after some hits. A unit down to one stand loses that too (T4).
    pub fn stands_after(&self, hits: u8) -> u8 {
        match self.stands.saturating_sub(hits) {
            1 if hits > 0 => 0,
            left => left,
        }
    }

    /// A lone commander who isn't engaged, and so is in nobody's way (G3).
    pub(super) fn is_roaming(&self) -> bool {
        self.is_commander && !self.is_engaged()
    }
}
