//! A scenario's special rules and conditions as sentences.

use super::Words;
use super::grammar::{agree, capital, dice, inches, list, or_more, sentence};
use crate::scenario::{Condition, Effect, Peril, Resolved, RuleId, When};

impl Words<'_> {
    /// "Thirst. The Crusaders' units roll 1 die fewer in melee.", then the story behind it.
    pub fn rule(&self, id: RuleId) -> String {
        let parts = [sentence(self.rule_name(id)), self.rule_law(id), self.rule_story(id).into()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// What a rule does, and to whom. Empty for a rule in words only.
    pub(super) fn rule_law(&self, id: RuleId) -> String {
        let who = self.who(&self.scenario().rules[id].who);
        self.predicate(id, who.is_one).map_or(String::new(), |does| sentence(&format!("{} {does}", who.name)))
    }

    /// A rule as it reads on one piece's card.
    pub(super) fn rule_in_brief(&self, id: RuleId, is_one: bool) -> String {
        let does = self.predicate(id, is_one).unwrap_or_else(|| self.rule_story(id).into());
        sentence(&format!("{}: {does}", capital(self.rule_name(id))))
    }

    fn predicate(&self, id: RuleId, is_one: bool) -> Option<String> {
        let rule = &self.scenario().rules[id];
        let (does, their) = (|verb| agree(verb, is_one), if is_one { "his" } else { "their" });
        let more = |change: i8| match change.unsigned_abs().into() {
            count if change < 0 => format!("{} {} fewer", does("roll"), dice(count)),
            1 => format!("{} 1 more die", does("roll")),
            count => format!("{} {count} more dice", does("roll")),
        };
        let effect = match &rule.effect {
            Effect::WordsOnly => return None,
            &Effect::MeleeDice(change) => format!("{} in melee", more(change)),
            &Effect::ShootingDice(change) => format!("{} for shooting", more(change)),
            &Effect::MeleeHitsOn(face) => format!("{} on {} in melee", does("hit"), or_more(face)),
            &Effect::ShootingHitsOn(face) => format!("{} on {} with {their} shots", does("hit"), or_more(face)),
            &Effect::FightsWith(stands) => format!("{} with only {}", does("fight"), self.stands(stands.into())),
            Effect::ShootsAheadOnly => "can shoot only at targets in front".into(),
            &Effect::KeepsAway(gap) => format!("must stay {} from the enemy, except in a charge", inches(gap)),
            Effect::SlipsBetween(friends, gap) => {
                let (gap, friends) = (inches(*gap), self.who(friends).name);
                format!("{} a gap of only {gap} between {their} own {friends}, except in a charge", does("need"))
            }
            &Effect::Retreats(most) => format!("may retreat up to {} after fighting a melee", inches(most)),
            &Effect::StaysNear { objective, within, .. } => {
                format!("must stay within {} of {} until it is captured", inches(within), self.landmark(objective))
            }
            Effect::Escapes if self.battle.is_open(id) => {
                return Some("may now escape by moving to the enemy's edge of the table".into());
            }
            Effect::Escapes => "may escape by moving to the enemy's edge of the table".into(),
            &Effect::MustAdvance(least) => {
                format!("must move {} towards the nearest enemy each turn, until near enough to charge", inches(least))
            }
            &Effect::Morale(face) => {
                format!("must roll {} or flee after losing {} in a turn", or_more(face), self.stand_plural())
            }
            &Effect::Falls(peril, face) => {
                let peril = match peril {
                    Peril::Melee => "fights a melee".into(),
                    Peril::MeleeLosses => format!("loses {} in melee", self.stand_plural()),
                    Peril::ShotDown => "is destroyed by shooting".into(),
                };
                format!("{} a die when {their} unit {peril}, and {} on a {}", does("roll"), does("fall"), or_more(face))
            }
            Effect::CannotBeTargeted => "can't be shot at or charged, even when alone".into(),
        };
        let whens: Vec<_> = rule.when.iter().map(|when| self.when(when)).collect();
        Some(if whens.is_empty() { effect } else { format!("{effect} {}", whens.join(", ")) })
    }

    fn when(&self, when: &When<Resolved>) -> String {
        match when {
            When::Against(who) => format!("against {}", self.who(who).name),
            When::Uphill => "when higher up than the enemy".into(),
            When::Charging => "in the first round of a charge".into(),
            When::Flanked => "in the first round after being charged in the side or rear".into(),
            &When::Near(objective, within) => {
                format!("within {} of {}, until it is captured", inches(within), self.landmark(objective))
            }
            &When::In(terrain) => format!("when in {}", self.ground(terrain)),
            &When::TargetIn(terrain) => format!("against an enemy in {}", self.ground(terrain)),
            &When::DownTo(stands) => format!("when down to {} or fewer", self.stands(stands.into())),
            When::If(condition) => format!("if {}", self.condition(condition)),
        }
    }

    pub(super) fn condition(&self, condition: &Condition<Resolved>) -> String {
        self.clause(condition, true)
    }

    /// A condition, or with `holds` false its opposite.
    fn clause(&self, condition: &Condition<Resolved>, holds: bool) -> String {
        let either = |yes: &'static str, no: &'static str| if holds { yes } else { no };
        let not = either("", " not");
        match condition {
            Condition::All(parts) => self.clauses(parts, holds, holds),
            Condition::Any(parts) => self.clauses(parts, holds, !holds),
            Condition::Not(part) => self.clause(part, !holds),
            Condition::EndOfTurn => format!("the turn is{not} over"),
            Condition::Nightfall => format!("night has{not} fallen"),
            Condition::Turn(turn) => format!("turn {turn} has{not} begun"),
            &Condition::Captured(objective) => format!("{} has{not} been captured", self.landmark(objective)),
            Condition::Eliminated(who) => match self.who(who) {
                who if who.is_one => format!("{} has{not} fallen", who.name),
                who => format!("{} are{not} all lost", who.name),
            },
            Condition::NoneLeft(who) => match self.who(who) {
                who if who.is_one => format!("{} is {} on the table", who.name, either("no longer", "still")),
                who => format!("{} of {} are left", either("none", "some"), definite(who.name)),
            },
            Condition::LostMoreThan(who, percent) | Condition::LostAtLeast(who, percent) => {
                let bound = match condition {
                    Condition::LostMoreThan(..) => either("more than", "no more than"),
                    _ => either("at least", "less than"),
                };
                match self.who(who) {
                    one if one.is_one => format!("{} has{not} fallen", one.name),
                    many => format!("{bound} {} of {} are lost", share(*percent), definite(many.name)),
                }
            }
            Condition::Escaped(who, least) => match (self.who(who), least) {
                (who, _) if who.is_one => format!("{} has{not} escaped", who.name),
                (who, 1) => format!("{} of {} have escaped", either("any", "none"), definite(who.name)),
                (who, _) => {
                    format!("{} {least} of {} have escaped", either("at least", "fewer than"), definite(who.name))
                }
            },
            Condition::Holds(who, terrain) => {
                let (who, ground) = (self.who(who).does("are"), self.ground(*terrain));
                format!("{who}{not} holding {ground} with no enemy unit there")
            }
            &Condition::MoreStands(side) => {
                let (more, enemy) = (either("more", "no more"), self.side(side.enemy()));
                format!("the {} have {more} {} left than the {enemy}", self.side(side), self.stand_plural())
            }
        }
    }

    fn clauses(&self, parts: &[Condition<Resolved>], holds: bool, all: bool) -> String {
        let is_group = |part: &Condition<Resolved>| match part {
            Condition::All(parts) | Condition::Any(parts) => parts.len() > 1,
            Condition::Not(part) => matches!(**part, Condition::All(_) | Condition::Any(_)),
            _ => false,
        };
        let clause = |part| match self.clause(part, holds) {
            clause if is_group(part) && parts.len() > 1 => format!("({clause})"),
            clause => clause,
        };
        match parts.iter().map(clause).collect::<Vec<_>>() {
            none if none.is_empty() => if all { "the battle has begun" } else { "the umpire says so" }.into(),
            clauses => list(&clauses, if all { "and" } else { "or" }),
        }
    }
}

/// A plural that can follow "none of".
fn definite(name: String) -> String {
    if name.starts_with("the ") || name.contains('\'') { name } else { format!("the {name}") }
}

fn share(percent: u8) -> String {
    match percent {
        25 => "a quarter".into(),
        50 => "half".into(),
        75 => "three quarters".into(),
        _ => format!("{percent}%"),
    }
}
