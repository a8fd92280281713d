//! The troop types of one battle.

use super::section::{Line, house, printed};
use crate::scenario::{Scenario, TroopId};
use crate::text::phrases::{capital, number, or_more};
use crate::text::words::Words;

pub fn lines(words: &Words) -> Vec<Line> {
    vec![
        printed(tr!("rulebook-last-stand", stand = words.stand())),
        house(tr!("rulebook-losses", stands = words.stand_plural())),
        house(tr!("rulebook-distances")),
    ]
}

pub fn table(words: &Words) -> Vec<Vec<String>> {
    let scenario = words.scenario();
    let header = vec![
        tr!("rulebook-column-troops"),
        capital(&words.stand_plural()),
        tr!("rulebook-column-move"),
        tr!("rulebook-column-melee"),
        tr!("rulebook-column-range"),
        tr!("rulebook-column-shots"),
    ];
    let mut rows = vec![header];
    for troop in scenario.troops.indices() {
        if scenario.pieces.iter().any(|piece| piece.troop == troop) {
            rows.push(row(scenario, troop));
        }
    }
    rows
}

fn row(scenario: &Scenario, id: TroopId) -> Vec<String> {
    let troop = &scenario.troops[id];
    // Commanders' types follow those that the author wrote, and share a name.
    let is_commander = id.index() >= scenario.sheet.troops.len();
    let name = if is_commander {
        tr!(
            "rulebook-troop-commander",
            is_mounted = troop.figure.is_mounted()
        )
    } else {
        troop.name.clone()
    };
    let mut cells = vec![
        name,
        number_cell(troop.stands.into()),
        number_cell(troop.speed),
        or_more(troop.melee),
    ];
    match troop.shoots {
        Some(face) => cells.extend([number_cell(troop.range), or_more(face)]),
        None => cells.extend([tr!("rulebook-cell-empty"), tr!("rulebook-cell-empty")]),
    }
    cells
}

fn number_cell(value: f32) -> String {
    tr!("rulebook-cell-number", number = number(value))
}
