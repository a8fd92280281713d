//! The state of a battle, and plain questions about it.

use std::sync::Arc;

use index_vec::{IndexSlice, IndexVec};

use super::index::Index;
use super::{Due, Event, Face, Outcome, Start};
use crate::geometry::{Outline, Pose, Vec2};
use crate::scenario::{Arrival, ObjectiveId, PieceId, RuleId, Scenario, Side, Step};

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
        Piece { outline: self.outline.moved(pose), ..*self }
    }

    /// A lone commander who isn't engaged, and so is in nobody's way (G3).
    pub(super) fn is_roaming(&self) -> bool {
        self.is_commander && !self.is_engaged()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engagement {
    pub charger: PieceId,
    pub target: PieceId,
    /// The target's face that was charged.
    pub face: Face,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Orders(Side),
    /// This commander has been challenged.
    Answer(PieceId),
    Dice,
    /// It is over, or has been stopped.
    Nothing,
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub(super) scenario: Arc<Scenario>,
    pub(super) pieces: IndexVec<PieceId, Piece>,
    pub(super) index: Index,
    /// Earliest first.
    pub(super) engagements: Vec<Engagement>,
    pub(super) captured: Vec<ObjectiveId>,
    pub(super) open_escapes: Vec<RuleId>,
    pub(super) secrets_revealed: bool,
    pub(super) challenges: bool,
    /// The challenger and the commander who has yet to answer.
    pub(super) challenge: Option<(PieceId, PieceId)>,
    pub(super) turn: u16,
    pub(super) step: usize,
    /// The rolls owed, last first.
    pub(super) due: Vec<Due>,
    /// The pieces in the fight being rolled.
    pub(super) fight: Vec<PieceId>,
    pub(super) outcome: Option<Outcome>,
    pub(super) stopped: bool,
}

/// Compares the state, taking the scenarios to be the same.
impl PartialEq for Battle {
    fn eq(&self, other: &Self) -> bool {
        let state = |b: &Self| (b.secrets_revealed, b.challenges, b.challenge, b.turn, b.step, b.outcome, b.stopped);
        state(self) == state(other)
            && (&self.pieces, &self.engagements, &self.due, &self.fight)
                == (&other.pieces, &other.engagements, &other.due, &other.fight)
            && (&self.captured, &self.open_escapes) == (&other.captured, &other.open_escapes)
    }
}

impl Battle {
    /// The ready deployment, waiting for the first side to rearrange it.
    pub fn new(scenario: Arc<Scenario>) -> Self {
        let piece = |(id, listed): (PieceId, &crate::scenario::Piece)| Piece {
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
        };
        let mut battle = Self {
            pieces: scenario.pieces.iter_enumerated().map(piece).collect(),
            index: Index::new(&scenario),
            scenario,
            engagements: Vec::new(),
            captured: Vec::new(),
            open_escapes: Vec::new(),
            secrets_revealed: false,
            challenges: false,
            challenge: None,
            turn: 0,
            step: 0,
            due: Vec::new(),
            fight: Vec::new(),
            outcome: None,
            stopped: false,
        };
        battle.apply(&battle.opening(false));
        battle
    }

    /// The first event of a battle from the ready deployment.
    pub fn opening(&self, challenges: bool) -> Event {
        let pieces = self.scenario.pieces.iter().map(|piece| Start { pose: piece.start, with: piece.with }).collect();
        Event::Started { challenges, pieces }
    }

    pub(super) fn is_deployed(&self, piece: PieceId) -> bool {
        self.scenario.commands[self.scenario.pieces[piece].command].arrives == Arrival::Deployed
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// 0 in deployment.
    pub fn turn(&self) -> u16 {
        self.turn
    }

    pub fn step(&self) -> Step {
        self.scenario.steps[self.step]
    }

    /// Indexes `Scenario::steps`.
    pub fn step_index(&self) -> usize {
        self.step
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Stopped by the bell: it has no result, and may be taken up again.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// In a melee with no dice owed. Play never rests here.
    pub fn is_between_rolls(&self) -> bool {
        self.outcome.is_none() && self.due.is_empty() && self.step().side.is_none()
    }

    pub fn waiting(&self) -> Waiting {
        match (self.challenge, self.step().side) {
            _ if self.outcome.is_some() || self.stopped => Waiting::Nothing,
            _ if !self.due.is_empty() => Waiting::Dice,
            (Some((_, challenged)), _) => Waiting::Answer(challenged),
            (None, Some(side)) => Waiting::Orders(side),
            (None, None) => Waiting::Nothing,
        }
    }

    pub fn piece(&self, id: PieceId) -> &Piece {
        &self.pieces[id]
    }

    /// Every piece, on the table or not.
    pub fn pieces(&self) -> &IndexSlice<PieceId, [Piece]> {
        &self.pieces
    }

    pub fn army(&self, side: Side) -> &[Piece] {
        self.scenario.armies[side].pieces.of(&self.pieces)
    }

    /// Units and lone commanders on the table.
    pub fn standing(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.is_standing())
    }

    /// The standing pieces of the side that opposes `side`.
    pub fn enemies(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.army(side.enemy()).iter().filter(|piece| piece.is_standing())
    }

    /// The stands of a side's units that are on the table or still to arrive.
    pub fn strength(&self, side: Side) -> u32 {
        let left = |piece: &&Piece| !piece.is_commander && matches!(piece.place, Place::Standing | Place::Reserve);
        self.army(side).iter().filter(left).map(|piece| u32::from(piece.stands)).sum()
    }

    /// The stands of a side's units that are on the table.
    pub fn stands_on_table(&self, side: Side) -> u32 {
        let units = self.army(side).iter().filter(|piece| !piece.is_commander && piece.is_standing());
        units.map(|unit| u32::from(unit.stands)).sum()
    }

    pub fn engagements(&self) -> &[Engagement] {
        &self.engagements
    }

    /// The enemies that a piece is engaged with, earliest first.
    pub fn foes(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        self.engagements.iter().filter_map(move |engagement| match (engagement.charger, engagement.target) {
            (charger, foe) if charger == piece => Some(foe),
            (foe, target) if target == piece => Some(foe),
            _ => None,
        })
    }

    /// T1: the ground under its centre.
    pub fn height(&self, piece: &Piece) -> u8 {
        self.scenario.height(piece.centre())
    }

    /// The outline that a piece would have alone at `pose`.
    pub fn outline_at(&self, piece: PieceId, pose: Pose) -> Outline {
        match self.pieces[piece].unit() {
            Some(_) => pose.outline(self.scenario.troop(piece).size()),
            None => self.pieces[piece].outline.moved(pose),
        }
    }
}
