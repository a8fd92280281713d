//! One battle's special rules, as far as the viewer may know them.

use super::section::{Line, house};
use crate::scenario::{Rule, RuleId, Scenario};
use crate::text::words::Words;

pub fn lines(words: &Words) -> Vec<Line> {
    let scenario = words.scenario();
    let mut lines = Vec::new();
    let mut shown: Vec<&Rule> = Vec::new();
    let mut any_is_replaced = false;
    for (id, rule) in scenario.rules.iter_enumerated() {
        if is_overridden_for_all(scenario, id) || !words.is_announced(id) {
            continue;
        }
        lines.push(Line {
            text: words.rule(id),
            house: rule.house,
        });
        lines.extend(words.ruling(id).map(house));
        any_is_replaced |= shown.iter().any(|earlier| replaces_for_some(rule, earlier));
        shown.push(rule);
    }
    if any_is_replaced {
        lines.push(house(tr!("rulebook-later-rule-counts")));
    }
    lines
}

/// Whether a rule fits some pieces, but none of them keeps it.
fn is_overridden_for_all(scenario: &Scenario, rule: RuleId) -> bool {
    let fitting = &scenario.rules[rule].who.pieces;
    !fitting.is_empty()
        && !fitting
            .iter()
            .any(|&piece| scenario.pieces[piece].rules.contains(&rule))
}

fn replaces_for_some(later: &Rule, earlier: &Rule) -> bool {
    later.effect.replaces(&earlier.effect)
        && earlier.who.pieces.iter().any(|&piece| later.who.has(piece))
}
