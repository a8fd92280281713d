//! The conditions that results and rules share.

use super::fields::{lines, number, number_field, variant};
use super::form::Form;
use crate::app::ui::egui::Ui;
use crate::scenario::edit::Kind;
use crate::scenario::{Condition, limits};

impl Form<'_> {
    /// The words that name them, for a new condition to start with.
    pub(super) fn second_army_units(&self) -> Vec<String> {
        let mut words = Vec::from_iter(self.known(Kind::Side).pop());
        words.push("unit".into());
        words
    }

    /// In a wrapping row. The outermost condition has a `depth` of 1.
    pub(super) fn condition(&self, ui: &mut Ui, condition: &mut Condition, depth: usize) {
        let mut options = self.simple_conditions(condition);
        if depth < limits::NESTING {
            options.extend(compound_conditions(condition));
        }
        variant(ui, condition, options);
        self.condition_fields(ui, condition, depth);
    }

    fn condition_fields(&self, ui: &mut Ui, condition: &mut Condition, depth: usize) {
        let everyone = tr!("editor-everyone");
        match condition {
            Condition::All(parts) | Condition::Any(parts) => {
                ui.end_row();
                ui.vertical(|ui| self.condition_list(ui, parts, depth + 1));
            }
            Condition::Not(part) => self.condition(ui, part, depth + 1),
            Condition::Turn(turn) => number(ui, turn, limits::TURNS, &tr!("editor-unit-or-later")),
            Condition::Captured(objective) => self.name(ui, objective, Kind::Objective),
            Condition::MoreStands(side) => self.name(ui, side, Kind::Side),
            Condition::Eliminated(who) | Condition::NoneLeft(who) => self.words(ui, who, &everyone),
            Condition::LostMoreThan(who, percent) | Condition::LostAtLeast(who, percent) => {
                ui.add(number_field(percent, 0..=100).suffix(tr!("editor-unit-percent-of")));
                self.words(ui, who, &everyone);
            }
            Condition::Escaped(who, count) => {
                number(ui, count, 1..=limits::PIECES as u16, &tr!("editor-unit-of"));
                self.words(ui, who, &everyone);
            }
            Condition::Holds(who, terrain) => {
                self.name(ui, terrain, Kind::Terrain);
                ui.label(tr!("editor-condition-held-by"));
                self.words(ui, who, &tr!("editor-anyone"));
            }
            Condition::EndOfTurn | Condition::Nightfall => {}
        }
    }

    fn condition_list(&self, ui: &mut Ui, parts: &mut Vec<Condition>, depth: usize) {
        lines(
            ui,
            parts,
            &tr!("editor-add-condition"),
            Condition::Nightfall,
            |ui, part| {
                self.condition(ui, part, depth);
            },
        );
    }

    /// Each keeps the troops that the current condition names.
    fn simple_conditions(&self, current: &Condition) -> Vec<(String, Condition)> {
        let who = match current {
            Condition::Eliminated(who)
            | Condition::NoneLeft(who)
            | Condition::LostMoreThan(who, _)
            | Condition::LostAtLeast(who, _)
            | Condition::Escaped(who, _)
            | Condition::Holds(who, _) => who.clone(),
            _ => self.second_army_units(),
        };
        vec![
            (
                tr!("editor-condition-lost-more"),
                Condition::LostMoreThan(who.clone(), 50),
            ),
            (
                tr!("editor-condition-lost-at-least"),
                Condition::LostAtLeast(who.clone(), 50),
            ),
            (
                tr!("editor-condition-eliminated"),
                Condition::Eliminated(who.clone()),
            ),
            (
                tr!("editor-condition-none-left"),
                Condition::NoneLeft(who.clone()),
            ),
            (
                tr!("editor-condition-escaped"),
                Condition::Escaped(who.clone(), 1),
            ),
            (
                tr!("editor-condition-captured"),
                Condition::Captured(self.first(Kind::Objective)),
            ),
            (
                tr!("editor-condition-holds"),
                Condition::Holds(who, self.first(Kind::Terrain)),
            ),
            (
                tr!("editor-condition-more-stands"),
                Condition::MoreStands(self.first(Kind::Side)),
            ),
            (tr!("editor-condition-turn"), Condition::Turn(2)),
            (tr!("editor-condition-end-of-turn"), Condition::EndOfTurn),
            (tr!("editor-condition-nightfall"), Condition::Nightfall),
        ]
    }
}

/// Each keeps the current condition, or its parts, inside it.
fn compound_conditions(current: &Condition) -> [(String, Condition); 3] {
    let parts = match current {
        Condition::All(parts) | Condition::Any(parts) => parts.clone(),
        other => vec![other.clone()],
    };
    [
        (tr!("editor-condition-all"), Condition::All(parts.clone())),
        (tr!("editor-condition-any"), Condition::Any(parts)),
        (
            tr!("editor-condition-not"),
            Condition::Not(Box::new(current.clone())),
        ),
    ]
}
