//! What a roll is for, why it has so many dice, and how it came out.

use std::cmp::Ordering;

use super::phrases::{dice, or_more};
use super::words::Words;
use crate::rules::{Purpose, Reason, Roll, Throw};
use crate::scenario::RuleId;

impl Words<'_> {
    /// "6 stands − 1 thirst + 1 hill".
    pub fn sum(&self, roll: &Roll) -> String {
        match roll.purpose {
            Purpose::Challenge => tr!("roll-sum-challenge"),
            Purpose::Commander | Purpose::Morale | Purpose::Arrival => dice(roll.count()),
            Purpose::Shoot | Purpose::Melee => self.attack_sum(roll),
        }
    }

    fn attack_sum(&self, roll: &Roll) -> String {
        let mut sum = if self.is_commander(roll.piece) {
            tr!("roll-sum-lone-commander")
        } else {
            self.stands(roll.stands.into())
        };
        let mut hit_rule = None;
        let mut commanders_hit_rule = None;
        for &reason in &roll.reasons {
            match reason {
                Reason::Dice(rule, change) | Reason::CommanderDice(rule, change) => {
                    sum = self.add_to_sum(sum, rule, change);
                }
                Reason::HitsOn(rule) => hit_rule = Some(rule),
                Reason::CommanderHitsOn(rule) => commanders_hit_rule = Some(rule),
                Reason::AtLeastOne => sum = tr!("roll-sum-at-least-one", sum = sum),
            }
        }
        if roll.commander.is_some() {
            sum = tr!("roll-sum-commander", sum = sum);
        }
        if let Some(rule) = hit_rule {
            sum = tr!(
                "roll-sum-hits-on",
                sum = sum,
                face = or_more(roll.needs),
                rule = self.rule_name(rule)
            );
        }
        if let Some(rule) = commanders_hit_rule
            && let Some((_, needs)) = roll.commander
        {
            sum = tr!(
                "roll-sum-commander-hits-on",
                sum = sum,
                face = or_more(needs),
                rule = self.rule_name(rule)
            );
        }
        sum
    }

    fn add_to_sum(&self, sum: String, rule: RuleId, change: i8) -> String {
        let count = change.unsigned_abs();
        let rule = self.rule_name(rule);
        if change < 0 {
            tr!("roll-sum-minus", sum = sum, count = count, rule = rule)
        } else {
            tr!("roll-sum-plus", sum = sum, count = count, rule = rule)
        }
    }

    /// "6 dice, hitting on 5+".
    pub fn needs(&self, roll: &Roll) -> String {
        let face = or_more(roll.needs);
        match roll.purpose {
            Purpose::Commander => tr!("roll-needs-commander", face = face),
            Purpose::Morale => tr!("roll-needs-morale", face = face),
            Purpose::Arrival => tr!("roll-needs-arrival", face = face),
            Purpose::Challenge => tr!("roll-needs-challenge"),
            Purpose::Shoot | Purpose::Melee => match roll.commander {
                Some((commander, needs)) if needs != roll.needs => tr!(
                    "roll-needs-with-commander",
                    dice = dice(roll.dice.into()),
                    face = face,
                    count = roll.commanders_dice(),
                    leader = self.piece(commander),
                    leaders_face = or_more(needs),
                ),
                _ => tr!("roll-needs", dice = dice(roll.count()), face = face),
            },
        }
    }

    /// "Raymond's Knights 1 fight Kukburi's Archers".
    pub fn roll_title(&self, roll: &Roll) -> String {
        self.title_naming(roll, self.piece(roll.piece))
    }

    /// For a roll whose dice are shown beside it: "Bedouin (6 stands) fight Knights. 2 hits."
    pub fn roll_summary(&self, roll: &Roll, throw: &Throw) -> String {
        let title = if matches!(roll.purpose, Purpose::Shoot | Purpose::Melee) {
            self.title_naming(roll, self.with_sum(self.piece(roll.piece), roll))
        } else {
            self.with_sum(self.roll_title(roll), roll)
        };
        tr!(
            "roll-summary",
            title = title,
            result = self.roll_result(roll, throw)
        )
    }

    fn with_sum(&self, text: String, roll: &Roll) -> String {
        tr!("roll-with-sum", text = text, sum = self.sum(roll))
    }

    /// `piece` is what to call those who roll.
    fn title_naming(&self, roll: &Roll, piece: String) -> String {
        let commander = self.is_commander(roll.piece);
        let target = roll
            .target
            .map(|target| self.piece(target))
            .unwrap_or_default();
        match roll.purpose {
            Purpose::Shoot => tr!(
                "roll-title-shoot",
                piece = piece,
                commander = commander,
                target = target
            ),
            Purpose::Melee => tr!(
                "roll-title-melee",
                piece = piece,
                commander = commander,
                target = target
            ),
            Purpose::Commander => tr!("roll-title-commander", piece = piece),
            Purpose::Morale => tr!("roll-title-morale", piece = piece),
            Purpose::Arrival => {
                let command = self.scenario().pieces[roll.piece].command;
                tr!(
                    "roll-title-arrival",
                    reinforcements = self.reinforcements(command)
                )
            }
            Purpose::Challenge => tr!("roll-title-challenge", piece = piece, target = target),
        }
    }

    /// "2 hits", "He is safe".
    pub fn roll_result(&self, roll: &Roll, throw: &Throw) -> String {
        match (roll.purpose, roll.hits(throw)) {
            (Purpose::Shoot | Purpose::Melee, hits) => tr!("roll-hits", hits = hits),
            (Purpose::Commander, 0) => tr!("roll-commander-safe"),
            (Purpose::Commander, _) => tr!("roll-commander-falls"),
            (Purpose::Morale, 0) => tr!("roll-morale-failed"),
            (Purpose::Morale, _) => tr!("roll-morale-passed"),
            (Purpose::Arrival, 0) => tr!("roll-arrival-failed"),
            (Purpose::Arrival, _) => tr!("roll-arrival-passed"),
            (Purpose::Challenge, _) => self.challenge_result(roll, throw),
        }
    }

    fn challenge_result(&self, roll: &Roll, throw: &Throw) -> String {
        let winner = match throw.face(0).cmp(&throw.face(1)) {
            Ordering::Greater => Some(roll.piece),
            Ordering::Less => roll.target,
            Ordering::Equal => None,
        };
        match winner {
            Some(winner) => tr!("roll-challenge-won", piece = self.piece(winner)),
            None => tr!("roll-challenge-tied"),
        }
    }

    /// All of it in one line of the account.
    pub(super) fn rolled(&self, roll: &Roll, throw: &Throw) -> String {
        let title = self.roll_title(roll);
        let needs = if roll.reasons.is_empty() {
            self.needs(roll)
        } else {
            self.with_sum(self.needs(roll), roll)
        };
        let result = self.roll_result(roll, throw);
        match throw {
            Throw::Hits(_) => tr!(
                "roll-account",
                title = title,
                needs = needs,
                result = result
            ),
            Throw::Faces(faces) => {
                let faces: Vec<String> = faces.iter().map(u8::to_string).collect();
                tr!(
                    "roll-account-with-faces",
                    title = title,
                    needs = needs,
                    faces = faces.join(" "),
                    result = result
                )
            }
        }
    }
}
