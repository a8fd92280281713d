//! Each side's aims, and the ways in which the battle can end.

use super::section::{Line, house};
use crate::scenario::{Condition, Resolved, Scenario, Side, Victory, winner_title};
use crate::text::phrases::capital;
use crate::text::words::Words;

pub fn lines(words: &Words) -> Vec<Line> {
    let scenario = words.scenario();
    let (hidden, shown): (Vec<&Victory>, Vec<&Victory>) = reachable_results(scenario)
        .into_iter()
        .partition(|row| words.knowledge.spoils(&row.when));
    let are_aims_ours = shown.iter().all(|row| row.house);
    let mut lines = Vec::new();
    for side in Side::BOTH {
        let aims = scenario.sheet.side(side).aims.trim();
        if !aims.is_empty() {
            lines.push(Line {
                text: tr!("rulebook-aims", side = words.side(side), aims = aims),
                house: are_aims_ours,
            });
        }
    }
    lines.push(house(tr!(
        "rulebook-nightfall",
        turn = scenario.sheet.nightfall
    )));
    lines.extend(shown.into_iter().map(|row| result(words, row, &hidden)));
    lines
}

fn result(words: &Words, row: &Victory, hidden: &[&Victory]) -> Line {
    // Its own title could hint at the hidden row that it is set against.
    let has_hidden_rival = hidden.iter().any(|other| other.winner == row.winner);
    let title = match row.winner {
        Some(side) if has_hidden_rival => winner_title(words.side(side)).to_string(),
        _ => row.title.to_string(),
    };
    let text = tr!(
        "rulebook-result",
        title = title,
        condition = words.condition(&row.when)
    );
    Line {
        text: capital(&text),
        house: row.house,
    }
}

/// Rows that wait for nightfall can't be reached after one that every nightfall fits.
fn reachable_results(scenario: &Scenario) -> Vec<&Victory> {
    let mut rows = Vec::new();
    let mut is_night_settled = false;
    for row in &scenario.victory {
        if !(is_night_settled && needs_night(&row.when)) {
            rows.push(row);
        }
        is_night_settled |= is_sure_at_night(&row.when);
    }
    rows
}

fn is_sure_at_night(condition: &Condition<Resolved>) -> bool {
    match condition {
        Condition::All(parts) => parts.iter().all(is_sure_at_night),
        Condition::Any(parts) => parts.iter().any(is_sure_at_night),
        other => matches!(other, Condition::Nightfall | Condition::EndOfTurn),
    }
}

fn needs_night(condition: &Condition<Resolved>) -> bool {
    match condition {
        Condition::All(parts) => parts.iter().any(needs_night),
        Condition::Any(parts) => parts.iter().all(needs_night),
        other => matches!(other, Condition::Nightfall),
    }
}
