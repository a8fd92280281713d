//! Explains each rule at the moment that it first matters.

use super::Words;
use super::grammar::or_more;
use crate::rules::{Event, Purpose, Reason, Roll, Target};
use crate::scenario::Phase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The same for every event that teaches this, so that it can be shown just once.
    pub key: String,
    pub text: String,
}

fn lesson(key: &str, text: impl Into<String>) -> Lesson {
    Lesson { key: key.into(), text: text.into() }
}

impl Words<'_> {
    /// The rules that an event brings into play, for the battle just after it.
    pub fn lessons(&self, event: &Event) -> Vec<Lesson> {
        let stand = self.stand();
        let stands = self.stand_plural();
        let one = match event {
            Event::Rolled { roll, .. } => return self.roll_lessons(roll),
            &Event::Phase { step, .. } => {
                let step = self.scenario().steps[step];
                match (step.phase, step.side) {
                    (Phase::Deploy, _) => return Vec::new(),
                    (Phase::Move, _) => lesson(
                        "move",
                        "Each unit may move once, in any direction, and end facing any way. It needs a gap as wide as \
                         its front.",
                    ),
                    (Phase::Shoot, _) => lesson(
                        "shoot",
                        format!(
                            "A unit that shoots picks one enemy in range and rolls a die for each of its {stands}. \
                             Each hit removes an enemy {stand}."
                        ),
                    ),
                    (Phase::Charge, _) => lesson(
                        "charge",
                        "A charge is the only way to start a melee. A unit that has been charged can't move or shoot \
                         until the fight is over.",
                    ),
                    (Phase::Melee, Some(_)) => {
                        lesson("choose", "A unit that faces several enemies rolls against just one of them.")
                    }
                    // The first melee roll teaches this, since the phase often passes without one.
                    (Phase::Melee, None) => return Vec::new(),
                    (Phase::Retreat, _) => lesson(
                        "retreat",
                        "Some troops may break off after a melee. They go backwards, still facing the enemy.",
                    ),
                }
            }
            Event::Moved(travel) if travel.joins.is_some() => {
                lesson("join", "A commander joins a unit by moving to it. Then he goes wherever it goes.")
            }
            Event::Charged(charge) => match charge.target {
                Target::Piece(target) if self.battle.piece(target).foes > 1 => lesson(
                    "ganging-up",
                    "Units can gang up on one enemy. They all roll against it, and it can hit back at only one.",
                ),
                _ => return Vec::new(),
            },
            Event::Lost { last_stand: true, .. } => {
                lesson("last-stand", format!("A unit that is down to one {stand} loses that {stand} too, at once."))
            }
            &Event::Captured { objective, .. } => lesson(
                "capture",
                format!(
                    "A charge captures {} if no unit is touching it to guard it. It can't be taken back.",
                    self.landmark(objective)
                ),
            ),
            Event::EscapeOpened { .. } | Event::Escaped { .. } => lesson(
                "escape",
                "To escape, move until any part of the piece touches the enemy's edge of the table. It is then safe.",
            ),
            Event::Challenged { .. } => lesson(
                "challenge",
                "A commander may refuse a challenge at no cost. If he accepts, each rolls a die and the lower falls.",
            ),
            Event::Arrived { .. } => {
                lesson("arrival", "Troops that arrive late are put on the table as their side's move begins.")
            }
            _ => return Vec::new(),
        };
        vec![one]
    }

    fn roll_lessons(&self, roll: &Roll) -> Vec<Lesson> {
        let (stand, face) = (self.stand(), or_more(roll.needs));
        let mut lessons = match roll.purpose {
            Purpose::Melee => vec![lesson(
                "melee",
                format!(
                    "In a melee both sides roll at once, a die for each {stand}. Each hit removes an enemy {stand}."
                ),
            )],
            Purpose::Commander => vec![lesson(
                "commander-roll",
                format!("A commander shares his unit's danger. He rolls one die, and falls on a {face}."),
            )],
            Purpose::Morale => {
                vec![lesson(
                    "morale",
                    format!("This unit has lost {}, so it must roll a {face} or flee.", self.stand_plural()),
                )]
            }
            Purpose::Shoot | Purpose::Arrival | Purpose::Challenge => Vec::new(),
        };
        lessons.extend(roll.commander.map(|(_, needs)| {
            let text = format!("A commander adds one die to his unit's melee. It hits on {}.", or_more(needs));
            lesson("commander-die", text)
        }));
        lessons.extend(roll.reasons.iter().map(|reason| match *reason {
            Reason::Dice(rule, _)
            | Reason::HitsOn(rule)
            | Reason::CommanderDice(rule, _)
            | Reason::CommanderHitsOn(rule) => lesson(
                &format!("rule-{}", rule.index()),
                format!("{} {}", self.rule_story(rule), self.rule_law(rule)).trim(),
            ),
            Reason::AtLeastOne => lesson("one-die", "However bad things are, a unit always rolls at least one die."),
        }));
        lessons
    }
}
