//! Who may be told what: H11 and H12.

use super::Words;
use super::grammar::without_article;
use crate::scenario::{Condition, Effect, ObjectiveId, Resolved, RuleId, Side, When};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// A screen that both sides see.
    Shared,
    Side(Side),
    Teacher,
}

impl<'a> Words<'a> {
    /// What an objective hides, if it hides anything and the viewer may know.
    pub fn secret(&self, objective: ObjectiveId) -> Option<&'a str> {
        let listed = &self.scenario().objectives[objective];
        let is_told = [Viewer::Teacher, Viewer::Side(listed.held_by)].contains(&self.viewer);
        listed.secret.as_deref().filter(|_| is_told || self.battle.is_revealed(objective))
    }

    /// The objective whose secret a rule's own name or story would give away.
    fn betrays(&self, rule: RuleId) -> Option<ObjectiveId> {
        let (rule, objectives) = (&self.scenario().rules[rule], &self.scenario().objectives);
        objectives.indices().filter(|&id| self.secret(id).is_none()).find(|&id| {
            objectives[id].secret.as_deref().is_some_and(|secret| {
                let names = |text: &str| text.to_lowercase().contains(&without_article(secret).to_lowercase());
                let is_near = |when: &When<Resolved>| matches!(*when, When::Near(near, _) if near == id);
                rule.when.iter().any(is_near) || names(&rule.name) || names(&rule.text)
            })
        })
    }

    /// Whether some text uses any telling word of a secret that the viewer may not know.
    pub fn hints_at_secret(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        let objectives = self.scenario().objectives.iter_enumerated();
        let kept = objectives.filter(|&(id, _)| self.secret(id).is_none());
        kept.filter_map(|(_, objective)| objective.secret.as_deref()).any(|secret| {
            let secret = without_article(secret).to_lowercase();
            let is_telling = |word: &&str| word.chars().count() > 3;
            let mut words = text.split(|letter: char| !letter.is_alphanumeric()).filter(is_telling);
            text.contains(&secret) || words.any(|word| secret.split_whitespace().any(|own| own == word))
        })
    }

    /// As it stands in a sum.
    pub fn rule_name(&self, rule: RuleId) -> &'a str {
        match (self.betrays(rule), self.scenario().rules[rule].name.as_str()) {
            (Some(objective), _) => without_article(self.landmark(objective)),
            (None, "") => "special rule",
            (None, name) => name,
        }
    }

    /// The author's own words about a rule. Often empty.
    pub(super) fn rule_story(&self, rule: RuleId) -> &'a str {
        if self.betrays(rule).is_some() { "" } else { self.scenario().rules[rule].text.trim() }
    }

    /// Whether the viewer may know that a rule exists.
    pub fn is_announced(&self, id: RuleId) -> bool {
        let rule = &self.scenario().rules[id];
        let spoils = |when: &When<Resolved>| matches!(when, When::If(condition) if self.spoils(condition));
        let is_all_story = rule.effect == Effect::WordsOnly && self.betrays(id).is_some();
        !self.is_surprise(id) && !rule.when.iter().any(spoils) && !is_all_story
    }

    fn is_surprise(&self, rule: RuleId) -> bool {
        self.scenario().rules[rule].surprise && self.viewer != Viewer::Teacher && !self.battle.is_open(rule)
    }

    /// Whether a condition speaks of an escape that is still a surprise.
    pub(super) fn spoils(&self, condition: &Condition<Resolved>) -> bool {
        match condition {
            Condition::All(parts) | Condition::Any(parts) => parts.iter().any(|part| self.spoils(part)),
            Condition::Not(part) => self.spoils(part),
            Condition::Escaped(who, _) => self.battle.closed_escapes().any(|rule| {
                self.is_surprise(rule) && who.pieces.iter().any(|&piece| self.scenario().rules[rule].who.has(piece))
            }),
            _ => false,
        }
    }
}
