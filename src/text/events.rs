//! What has just happened, in a sentence or two.

use super::Words;
use super::grammar::{capital, inches, list, sentence};
use crate::rules::{Act, Cause, Charge, Event, Face, Move, Target};
use crate::scenario::PieceId;

impl Words<'_> {
    /// For the battle just after the event. Bookkeeping has no words.
    pub fn event(&self, event: &Event) -> Option<String> {
        let scenario = self.scenario();
        Some(match event {
            Event::Placed(_) | Event::Called(_) | Event::Chose { .. } | Event::Restored { .. } => return None,
            Event::Lost { cause: Cause::Umpire, .. } => return None,
            Event::Started { .. } => {
                let parts = [&scenario.sheet.name, &scenario.sheet.date].map(|part| part.trim());
                parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
            }
            &Event::Phase { turn: 0, step } => self.step(scenario.steps[step]),
            &Event::Phase { turn, step } => format!("Turn {turn}: {}", self.step(scenario.steps[step])),
            Event::Moved(travel) => {
                let it = self.subject(travel.piece);
                let went = match travel.joins {
                    Some(unit) => format!("{} {}.", it.does("join"), self.piece(unit)),
                    None if travel.cost < 0.05 => format!("{} on the spot.", it.does("turn")),
                    None => format!("{} {}.", it.does("move"), inches(travel.cost)),
                };
                went + &self.asides(travel)
            }
            Event::Retreated(travel) => {
                format!(
                    "{} {}.{}",
                    self.subject(travel.piece).does("retreat"),
                    inches(travel.cost),
                    self.asides(travel)
                )
            }
            Event::Charged(charge) => self.charged(charge) + &self.asides(&charge.run),
            Event::Rolled { roll, throw } => self.rolled(roll, throw),
            &Event::Lost { piece, stands, last_stand, cause, .. } => self.lost(piece, stands, last_stand, cause),
            &Event::Captured { objective, by } => {
                let prize = self.secret(objective).map_or(String::new(), |secret| format!(", and with it {secret}"));
                format!("{} {}{prize}!", self.subject(by).does("capture"), self.landmark(objective))
            }
            Event::EscapeOpened { rules } => {
                let who: Vec<_> = rules.iter().map(|&rule| self.who(&scenario.rules[rule].who).name).collect();
                format!("A new aim: escape! {} may now leave by the enemy's edge.", capital(&who.join(", and ")))
            }
            &Event::Escaped { piece } => format!("{} from the battle.", self.subject(piece).does("escape")),
            &Event::Arrived { command } => format!("{} arrive.", self.reinforcements(command)),
            &Event::Challenged { piece, target } => {
                format!("{} challenges {} to single combat.", self.piece(piece), self.piece(target))
            }
            &Event::Answered { piece, accepted } => {
                format!("{} {} the challenge.", self.piece(piece), if accepted { "accepts" } else { "refuses" })
            }
            &Event::Umpired(act) => format!("Umpire: {}.", self.umpired(act)),
            &Event::Ended(outcome) => {
                let (headline, explanation) = self.result(outcome);
                format!("{} {explanation}", sentence(&headline))
            }
        })
    }

    pub(super) fn charged(&self, charge: &Charge) -> String {
        let charges = self.subject(charge.run.piece).does("charge");
        match (charge.target, charge.face) {
            (Target::Objective(objective), _) => format!("{charges} {}.", self.landmark(objective)),
            (Target::Piece(target), Face::Front) => format!("{charges} {}.", self.piece(target)),
            (Target::Piece(target), Face::Side) => format!("{charges} {} in the side.", self.piece(target)),
            (Target::Piece(target), Face::Rear) => format!("{charges} {} in the rear.", self.piece(target)),
        }
    }

    fn asides(&self, travel: &Move) -> String {
        let aside = |&(commander, _): &(PieceId, _)| match self.battle.tether(self.battle.piece(commander)) {
            Some((objective, _)) => format!(" {} stays near {}.", self.piece(commander), self.landmark(objective)),
            None => format!(" {} steps aside.", self.piece(commander)),
        };
        travel.aside.iter().map(aside).collect()
    }

    fn lost(&self, piece: PieceId, stands: u8, last_stand: bool, cause: Cause) -> String {
        let (name, left, stand) = (self.piece(piece), self.battle.piece(piece).stands, self.stand());
        let lose = |stands: u8| format!("{name} lose {}", self.stands(stands.into()));
        match cause {
            _ if self.battle.piece(piece).is_commander => format!("{name} has fallen."),
            Cause::Morale => format!("{name} flee from the battle."),
            _ if last_stand => {
                format!("{}. One {stand} can't fight on alone, so they are destroyed.", lose(stands.saturating_sub(1)))
            }
            _ if left == 0 => format!("{} and are destroyed.", lose(stands)),
            _ => format!("{} and have {left} left.", lose(stands)),
        }
    }

    fn umpired(&self, act: Act) -> String {
        match act {
            Act::Move { piece, .. } => format!("{} moved", self.subject(piece).does("are")),
            Act::SetStands { piece, stands } => match (self.subject(piece), self.battle.piece(piece).stands) {
                (it, _) if stands == 0 => format!("{} taken off the table", it.does("are")),
                (it, _) if it.is_one => format!("{} brought back", it.does("are")),
                (it, had) if stands == 1 && had > 1 => {
                    format!("{} cut to {}, and so destroyed", it.does("are"), self.stands(1))
                }
                (it, _) => {
                    let stands = stands.max(self.scenario().troop(piece).stands.min(2));
                    format!("{} now have {}", it.name, self.stands(stands.into()))
                }
            },
            Act::RevealSecrets => {
                let holds = |id| Some(format!("{} holds {}", self.landmark(id), self.secret(id)?));
                match self.scenario().objectives.indices().filter_map(holds).collect::<Vec<_>>() {
                    none if none.is_empty() => "there are no secrets in this battle".into(),
                    secrets => list(&secrets, "and"),
                }
            }
            Act::OpenEscape => "a new aim is announced".into(),
            Act::Rewind { from_turn } => format!("the battle is wound back to here from turn {from_turn}"),
            Act::End => "the battle is stopped here".into(),
            Act::Resume => "the battle is taken up again".into(),
        }
    }
}
