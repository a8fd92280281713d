//! The battle as a whole: its name, its table and the sequence of play.

use super::Form;
use super::fields::{line, lines, number, prose, row, select, size, variant};
use crate::app::ui::egui::Ui;
use crate::app::ui::widgets::{heading, note, short};
use crate::scenario::edit::Kind;
use crate::scenario::english::plural;
use crate::scenario::names::same;
use crate::scenario::sheet::Sheet;
use crate::scenario::{Ground, Play, limits};

impl Form<'_> {
    pub(super) fn battle(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        heading(ui, "The battle");
        line(ui, "Name", &mut sheet.name, "Hastings");
        line(ui, "Date", &mut sheet.date, "14 October 1066");
        prose(ui, "One sentence for the menu", &mut sheet.summary, "Who is fighting, and why?");
        row(ui, "Table", |ui| size(ui, &mut sheet.table, limits::TABLE));
        row(ui, "Ground", |ui| {
            use Ground::*;
            variant(
                ui,
                &mut sheet.ground,
                vec![("Grass", Grass), ("Dry", Dry), ("Sand", Sand), ("Farmland", Farmland)],
            );
        });
        row(ui, "Last turn", |ui| number(ui, &mut sheet.nightfall, limits::TURNS, ""));
        line(ui, "A stand is a", &mut sheet.stand_word, "stand");
        line(ui, "Several are", &mut sheet.stand_plural, &plural(sheet.stand_word.trim()));
        prose(ui, "Credit", &mut sheet.credit, "Whose rules and map are these?");
        heading(ui, "Each turn");
        self.sequence(ui, sheet);
    }

    fn sequence(&self, ui: &mut Ui, sheet: &mut Sheet) {
        let usual = sheet.default_sequence();
        let before = if sheet.sequence.is_empty() { usual.clone() } else { sheet.sequence.clone() };
        let (mut sequence, sides) = (before.clone(), self.draft.sheet().known(Kind::Side));
        note(ui, "The side that moves first also deploys and charges first.");
        if ui.button("Let the other side go first").clicked() {
            for play in &mut sequence {
                if let Play::Move(side) | Play::Shoot(side) = play {
                    *side = sides.iter().find(|other| !same(other, side)).unwrap_or(side).clone();
                }
            }
        }
        lines(ui, &mut sequence, "Add a step", Play::Retreat, |ui, play| {
            let own = sides.iter().flat_map(|side| {
                let name = short(side, 180.0);
                [
                    (format!("{name} move"), Play::Move(side.clone())),
                    (format!("{name} shoot"), Play::Shoot(side.clone())),
                ]
            });
            let shared = [Play::Charge, Play::Melee, Play::Retreat].map(|play| (format!("{play:?}"), play));
            select(ui, play, own.chain(shared).collect(), Play::is);
        });
        if sequence != before {
            sheet.sequence = if sequence == usual { Vec::new() } else { sequence };
        }
    }
}
