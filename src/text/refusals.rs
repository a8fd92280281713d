//! Why an order was turned down, and by how much.

use super::Words;
use super::grammar::{Subject, capital, dice, inches, inches_against, number};
use crate::rules::{Hindrance, Refusal};
use crate::scenario::{Phase, PieceId};

impl Words<'_> {
    /// `piece` is the one that was given the order, if any.
    pub fn refusal(&self, refusal: &Refusal, piece: Option<PieceId>) -> String {
        let piece = piece.filter(|&piece| piece < self.battle.pieces().len());
        let it = piece.map_or(Subject { name: "They".into(), is_one: false }, |piece| self.subject(piece));
        let kind = match piece {
            Some(_) if it.is_one => "Commanders",
            Some(piece) => &self.scenario().troop(piece).name,
            None => "They",
        };
        let (they, phase) = (it.pick("He", "They"), self.battle.step().phase);
        let travel = if phase == Phase::Retreat { "retreat" } else { "move" };
        let is_held_back =
            |allowed: f32| piece.is_some_and(|piece| self.battle.piece(piece).riders_move_left == Some(allowed));
        capital(&match *refusal {
            Refusal::BattleOver => "The battle is over.".into(),
            Refusal::Stopped => "The battle has been stopped. Carry on first.".into(),
            Refusal::DiceFirst => "Roll the dice first.".into(),
            Refusal::AnswerFirst => "Answer the challenge first.".into(),
            Refusal::WrongPhase => format!("You can't do that in this phase: {}.", self.phase()),
            Refusal::NotYourTurn => match self.battle.step().side {
                Some(side) => format!("Only the {} can act now.", self.side(side)),
                None => "It is not your turn.".into(),
            },
            Refusal::NotOnTable => "That piece is not on the table.".into(),
            Refusal::NotAPlace => "That is not a place on the table.".into(),
            Refusal::AlreadyActed => {
                let done = match phase {
                    Phase::Deploy | Phase::Move => "moved",
                    Phase::Shoot => "shot",
                    Phase::Charge => "charged",
                    Phase::Melee => "fought",
                    Phase::Retreat => "retreated",
                };
                format!("{} already {done} this turn.", it.does("have"))
            }
            Refusal::Engaged => format!("{} in a melee, and must fight on.", it.does("are")),
            Refusal::RidesWithUnit => "A commander can't leave a unit that has moved or is in a melee.".into(),
            Refusal::Attached => format!("{} with a unit. Give the order to the unit.", it.does("are")),

            Refusal::TooFar { needed, allowed } if is_held_back(allowed) => {
                let distance = inches_against(needed, allowed);
                format!("That is {distance}. Their commander rode to join them, and has {} left.", inches(allowed))
            }
            Refusal::TooFar { needed, allowed } => {
                format!("That is {}. {kind} {travel} {}.", inches_against(needed, allowed), number(allowed))
            }
            Refusal::Blocked { by, detour: None, .. } => self.in_the_way(by),
            Refusal::Blocked { by, detour: Some(detour), allowed } => {
                let (detour, allowed) = (inches_against(detour, allowed), number(allowed));
                format!("{} The way round is {detour}. {kind} {travel} {allowed}.", self.in_the_way(by))
            }
            Refusal::OffTable { by } => format!("That sticks out {} over the edge of the table.", inches(by)),
            Refusal::OutsideBox { by } => format!("That is {} outside your starting box.", inches(by)),
            Refusal::Overlaps(by) => format!("There is no room there. {}", capital(&self.in_the_way(by))),
            Refusal::ChargeHimInstead(enemy) => format!("{} is standing there. Charge him instead.", self.piece(enemy)),
            Refusal::TooClose { enemy, gap, needed } => {
                let (gap, enemy, needed) = (inches_against(gap, needed), self.piece(enemy), inches(needed));
                format!("That is {gap} from {enemy}. Stay {needed} away, or charge in the charge phase.")
            }
            Refusal::Tethered { piece, objective, distance, allowed } => {
                let (who, post) = (self.piece(piece), self.landmark(objective));
                let distance = inches_against(distance, allowed);
                format!("{who} must stay within {} of {post}. That is {distance} away.", inches(allowed))
            }
            Refusal::NoRoomToStepAside(commander) => format!("{} has no room to step aside.", self.piece(commander)),
            Refusal::MustAdvance { gained, needed } => {
                let (needed, short) = (inches(needed), inches(needed - gained));
                format!("{} must move {needed} towards the nearest enemy. That is {short} short.", it.name)
            }

            Refusal::NotACommander => "That is for commanders only.".into(),
            Refusal::NotAFriendlyUnit => "A commander can join only a unit of his own side.".into(),
            Refusal::HasCommander(other) => format!("{} is already with that unit.", self.piece(other)),

            Refusal::NotAnEnemy => "That is on your own side.".into(),
            Refusal::CannotBeTargeted => "You can't pick out that commander. Aim at a unit.".into(),
            Refusal::CannotShoot => format!("{kind} don't shoot."),
            Refusal::TargetInMelee => "You can't shoot into a melee.".into(),
            Refusal::OutOfRange { needed, allowed } => {
                format!("That is {} away. {kind} shoot {}.", inches_against(needed, allowed), number(allowed))
            }
            Refusal::NotAhead => format!("That is not in front. {they} can shoot only ahead."),
            Refusal::ShotStopped { terrain } => format!("You can't shoot through {}.", self.ground(terrain)),

            Refusal::OutOfReach { needed, allowed } => {
                format!("That charge is {}. {kind} charge {}.", inches_against(needed, allowed), number(allowed))
            }
            Refusal::NoRoom if phase == Phase::Charge => {
                "The edge of the table leaves no room beside the target.".into()
            }
            Refusal::NoRoom => "There is no room.".into(),
            Refusal::ChargeBlocked(by) => format!("{} No way round is short enough.", self.in_the_way(by)),
            Refusal::Guarded { objective, by } => {
                format!("{} guarding {}. Defeat them first.", self.subject(by).does("are"), self.landmark(objective))
            }
            Refusal::AlreadyCaptured(objective) => format!("{} has already been captured.", self.landmark(objective)),
            Refusal::NotEngagedWithIt => format!("{} not in a melee with that enemy.", it.does("are")),

            Refusal::CannotRetreat => format!("{kind} can't retreat from a melee."),
            Refusal::DidNotFight => "Only units that fought this turn may retreat.".into(),
            Refusal::NotBackwards { degrees } => {
                format!("That is {}° from straight back. A retreat must be within 45°.", degrees.ceil())
            }

            Refusal::ChallengesOff => "Challenges are switched off in this battle.".into(),
            Refusal::AlreadyChallenged => "Each commander may make only one challenge in a battle.".into(),
            Refusal::TooFarToChallenge { needed, allowed } => {
                format!("He is {} away. A challenge carries {}.", inches_against(needed, allowed), number(allowed))
            }

            Refusal::NoDiceDue => "There are no dice to roll now.".into(),
            Refusal::WrongNumberOfDice { given, needed } => {
                format!("That is {}. This roll needs {needed}.", dice(given))
            }
            Refusal::NotAFace(face) => format!("A die can't show {face}. Use 1 to 6."),
            Refusal::TooManyHits { given, dice: count } => format!("{} can't score {given} hits.", dice(count)),
            Refusal::FacesNeeded => "For a challenge, give the number on each die.".into(),

            Refusal::TooManyStands { most } => {
                format!("{} can't have more than {}.", it.name, self.stands(most.into()))
            }
            Refusal::NothingToChange => "That would change nothing.".into(),
        })
    }

    fn in_the_way(&self, hindrance: Hindrance) -> String {
        match hindrance {
            Hindrance::Piece(piece) => format!("{} in the way.", self.subject(piece).does("are")),
            Hindrance::Objective(objective) => format!("{} is in the way.", self.landmark(objective)),
            Hindrance::Terrain(terrain) => format!("They can't cross {}.", self.ground(terrain)),
            Hindrance::Gap { width, needed } => {
                format!("The gap is {} wide, and they need {}.", inches_against(width, needed), number(needed))
            }
        }
    }
}
