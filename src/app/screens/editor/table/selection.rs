//! The pieces that are selected on the table. The form follows them to their command.

use crate::app::screens::editor::focus::{EditorTab, Focus, commands_path};
use crate::scenario::{PieceId, Scenario};

#[derive(Default)]
pub struct SelectedPieces {
    pub pieces: Vec<PieceId>,
    /// How many pieces the battle had, since adding or removing one renumbers the others.
    total: usize,
}

impl SelectedPieces {
    pub fn forget_if_stale(&mut self, scenario: &Scenario, focus: &Focus) {
        if self.total != scenario.pieces.len() || focus.tab() != EditorTab::Armies {
            self.pieces.clear();
        }
        self.total = scenario.pieces.len();
    }

    pub fn set(&mut self, pieces: Vec<PieceId>, scenario: &Scenario, focus: &mut Focus) {
        if let Some(&first) = pieces.first() {
            let place = scenario.entry_of(first);
            focus.show_item(&commands_path(place.side), place.command);
        }
        self.pieces = pieces;
    }

    /// The battle must have a piece.
    pub fn select_next(&mut self, scenario: &Scenario, focus: &mut Focus) {
        let next = match self.pieces.last() {
            Some(&last) => (last + 1) % scenario.pieces.len(),
            None => PieceId::new(0),
        };
        self.set(vec![next], scenario, focus);
    }
}
