//! The results that end the battle.

use super::cards::AddButton;
use super::fields::{line, prose};
use super::form::Form;
use crate::app::ui::egui::Ui;
use crate::app::ui::widgets::{heading, note, strong};
use crate::scenario::edit::Kind;
use crate::scenario::sheet::{Sheet, Victory};
use crate::scenario::{Condition, limits, winner_title};

impl Form<'_> {
    pub(super) fn victory(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        heading(ui, &tr!("editor-tab-victory"));
        if sheet.victory.is_empty() {
            note(ui, tr!("editor-victory-usual-note"));
            if ui.button(tr!("editor-victory-start-usual")).clicked() {
                sheet.victory = sheet.default_victory();
            }
        } else {
            note(ui, tr!("editor-victory-note"));
        }
        let fresh = Victory {
            winner: Some(self.first(Kind::Side)),
            when: Condition::LostMoreThan(self.second_army_units(), 50),
            title: String::new(),
            text: String::new(),
            house: false,
        };
        let add = AddButton {
            label: tr!("editor-add-result"),
            most: limits::LIST,
            fresh,
        };
        self.cards(
            ui,
            "victory",
            &mut sheet.victory,
            add,
            result_title,
            Self::result_card,
        );
    }

    fn result_card(&mut self, ui: &mut Ui, result: &mut Victory) {
        self.winner(ui, &mut result.winner);
        strong(ui, tr!("editor-result-when"));
        ui.horizontal_wrapped(|ui| self.condition(ui, &mut result.when, 1));
        line(
            ui,
            &tr!("editor-result-title"),
            &mut result.title,
            &tr!("editor-result-title-hint"),
        );
        prose(
            ui,
            &tr!("editor-result-text"),
            &mut result.text,
            &tr!("editor-result-text-hint"),
        );
        ui.checkbox(&mut result.house, tr!("editor-house-rule"));
    }
}

fn result_title(result: &Victory) -> String {
    if !result.title.trim().is_empty() {
        return result.title.clone();
    }
    match &result.winner {
        Some(side) => winner_title(side).to_string(),
        None => tr!("editor-result-draw"),
    }
}
