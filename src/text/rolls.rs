//! What a roll is for, why it has so many dice, and how it came out.

use std::cmp::Ordering;

use super::Words;
use super::grammar::{Subject, dice, or_more};
use crate::rules::{Purpose, Reason, Roll, Throw};

impl Words<'_> {
    /// "6 stands − 1 thirst + 1 hill".
    pub fn sum(&self, roll: &Roll) -> String {
        let mut sum = match roll.purpose {
            Purpose::Challenge => return "1 die each".into(),
            Purpose::Commander | Purpose::Morale | Purpose::Arrival => return dice(roll.count()),
            _ if self.scenario().pieces[roll.piece].is_commander => "1 commander".into(),
            Purpose::Shoot | Purpose::Melee => self.stands(roll.stands.into()),
        };
        let mut hit_rule = None;
        let mut commanders_hit_rule = None;
        for &reason in &roll.reasons {
            match reason {
                Reason::Dice(rule, change) | Reason::CommanderDice(rule, change) => {
                    let sign = if change < 0 { '−' } else { '+' };
                    sum += &format!(" {sign} {} {}", change.unsigned_abs(), self.rule_name(rule));
                }
                Reason::HitsOn(rule) => hit_rule = Some(rule),
                Reason::CommanderHitsOn(rule) => commanders_hit_rule = Some(rule),
                Reason::AtLeastOne => sum += " (but never less than 1)",
            }
        }
        if roll.commander.is_some() {
            sum += " + 1 commander";
        }
        if let Some(rule) = hit_rule {
            sum += &format!("; {} for {}", or_more(roll.needs), self.rule_name(rule));
        }
        if let (Some(rule), Some((_, needs))) = (commanders_hit_rule, roll.commander) {
            sum += &format!("; the commander {} for {}", or_more(needs), self.rule_name(rule));
        }
        sum
    }

    /// "6 dice, hitting on 5+".
    pub fn needs(&self, roll: &Roll) -> String {
        let face = or_more(roll.needs);
        match (roll.purpose, roll.commander) {
            (Purpose::Commander, _) => format!("1 die: he falls on a {face}"),
            (Purpose::Morale, _) => format!("1 die: they stand firm on a {face}"),
            (Purpose::Arrival, _) => format!("1 die: they arrive on a {face}"),
            (Purpose::Challenge, _) => "1 die each: the lower falls".into(),
            (_, Some((commander, needs))) if needs != roll.needs => {
                let (own, commander) = (dice(roll.dice.into()), self.piece(commander));
                format!(
                    "{own}, hitting on {face}, and {} for {commander} on {}",
                    roll.commanders_dice(),
                    or_more(needs)
                )
            }
            _ => format!("{}, hitting on {face}", dice(roll.count())),
        }
    }

    /// "Raymond's Knights 1 fight Kukburi's Archers".
    pub fn roll_title(&self, roll: &Roll) -> String {
        self.title(roll, self.subject(roll.piece))
    }

    /// A roll whose dice are shown beside it: "Bedouin (6 stands − 1 thirst) fight Knights. 2 hits."
    pub fn roll_summary(&self, roll: &Roll, throw: &Throw) -> String {
        let mut it = self.subject(roll.piece);
        let title = match roll.purpose {
            Purpose::Shoot | Purpose::Melee => {
                it.name = format!("{} ({})", it.name, self.sum(roll));
                self.title(roll, it)
            }
            Purpose::Commander | Purpose::Morale | Purpose::Arrival | Purpose::Challenge => {
                format!("{} ({})", self.title(roll, it), self.sum(roll))
            }
        };
        format!("{title}. {}.", self.roll_result(roll, throw))
    }

    fn title(&self, roll: &Roll, it: Subject) -> String {
        let target = roll.target.map_or(String::new(), |target| self.piece(target));
        match roll.purpose {
            Purpose::Shoot => format!("{} at {target}", it.does("shoot")),
            Purpose::Melee => format!("{} {target}", it.does("fight")),
            Purpose::Commander => format!("{} in danger", it.does("are")),
            Purpose::Morale => format!("{} shaken", it.does("are")),
            Purpose::Arrival => {
                format!("{} are on their way", self.reinforcements(self.scenario().pieces[roll.piece].command))
            }
            Purpose::Challenge => format!("{} {target} in single combat", it.does("meet")),
        }
    }

    /// "2 hits", "He is safe".
    pub fn roll_result(&self, roll: &Roll, throw: &Throw) -> String {
        match (roll.purpose, roll.hits(throw)) {
            (Purpose::Shoot | Purpose::Melee, 0) => "No hits".into(),
            (Purpose::Shoot | Purpose::Melee, 1) => "1 hit".into(),
            (Purpose::Shoot | Purpose::Melee, hits) => format!("{hits} hits"),
            (Purpose::Commander, 0) => "He is safe".into(),
            (Purpose::Commander, _) => "He falls".into(),
            (Purpose::Morale, 0) => "They flee".into(),
            (Purpose::Morale, _) => "They stand firm".into(),
            (Purpose::Arrival, 0) => "Not yet".into(),
            (Purpose::Arrival, _) => "They arrive".into(),
            (Purpose::Challenge, _) => match (throw.face(0).cmp(&throw.face(1)), roll.target) {
                (Ordering::Greater, _) => format!("{} wins", self.piece(roll.piece)),
                (Ordering::Less, Some(target)) => format!("{} wins", self.piece(target)),
                _ => "A tie, so roll again".into(),
            },
        }
    }

    /// All of it in one line of the account.
    pub(super) fn rolled(&self, roll: &Roll, throw: &Throw) -> String {
        let why = match roll.reasons.is_empty() {
            true => String::new(),
            false => format!(" ({})", self.sum(roll)),
        };
        let faces = match throw {
            Throw::Faces(faces) => {
                format!(" Rolled {}.", faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
            }
            Throw::Hits(_) => String::new(),
        };
        format!("{}. {}{why}.{faces} {}.", self.roll_title(roll), self.needs(roll), self.roll_result(roll, throw))
    }
}
