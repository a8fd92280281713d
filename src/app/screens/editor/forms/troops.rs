//! Troop types.

use super::fields::{dress, face, inches, line, lines, number, row, short_text, size, usually, variant};
use super::{Add, Form};
use crate::app::ui::egui::Ui;
use crate::app::ui::widgets::{heading, note};
use crate::art::{self, Look};
use crate::scenario::edit::{Kind, unused};
use crate::scenario::sheet::{Sheet, Troop};
use crate::scenario::{self, Figure, Side, limits};

impl Form<'_> {
    pub(super) fn troops(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        heading(ui, "Troop types");
        note(ui, "Both armies are made of these. The figure decides whether they are on foot or mounted.");
        let fresh = Troop { name: unused("New troops", &sheet.known(Kind::Word)), ..Troop::default() };
        let add = Add { label: "Add a troop type", most: limits::TROOPS, fresh };
        self.list(ui, "troops", &mut sheet.troops, add, |troop| troop.name.clone(), Self::troop);
    }

    fn troop(&mut self, ui: &mut Ui, _: &str, troop: &mut Troop) {
        use Figure::*;
        line(ui, "Name", &mut troop.name, "Housecarls");
        let figures = vec![
            ("Spearman", Spearman),
            ("Swordsman", Swordsman),
            ("Archer", Archer),
            ("Crossbowman", Crossbowman),
            ("Light horseman", LightHorse),
            ("Horse archer", HorseArcher),
            ("Heavy horseman", HeavyHorse),
            ("Knight", Knight),
        ];
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - 70.0);
                row(ui, "Figure", |ui| variant(ui, &mut troop.figure, figures));
                dress(ui, &mut troop.dress, Some("Its army's"));
            });
            self.portrait(ui, troop);
        });
        let usual = scenario::Troop::new(&Troop { figure: troop.figure, ..Troop::default() });
        row(ui, "Melee hits on", |ui| usually(&mut troop.melee, usual.melee, |melee| face(ui, melee)));
        row(ui, "Shooting", |ui| {
            let mut shoots = troop.shoots.is_some();
            if ui.checkbox(&mut shoots, if troop.shoots.is_some() { "hits on" } else { "shoots" }).changed() {
                (troop.shoots, troop.range) = (shoots.then_some(6), None);
            }
            if let Some(needs) = &mut troop.shoots {
                face(ui, needs);
                ui.label("to");
                usually(&mut troop.range, usual.range, |range| inches(ui, range));
            }
        });
        row(ui, "Moves", |ui| usually(&mut troop.speed, usual.speed, |speed| inches(ui, speed)));
        row(ui, "Stands", |ui| usually(&mut troop.stands, usual.stands, |it| number(ui, it, limits::STANDS, "")));
        row(ui, "Each stand", |ui| usually(&mut troop.base, usual.base.into(), |it| size(ui, it, limits::BASE)));
        note(ui, "A tag, such as \"armoured\", lets one rule speak of several troop types.");
        lines(ui, &mut troop.tags, "Add a tag", String::new(), |ui, tag| short_text(ui, tag, "armoured", 160.0));
    }

    /// In the colours of the first army that has such troops.
    fn portrait(&mut self, ui: &mut Ui, troop: &Troop) {
        let Some(shown) = &self.draft.review().preview else { return };
        let fielded = shown.pieces.iter().find(|piece| Some(piece.troop.index()) == self.open.index_in("troops"));
        let side = &shown.armies[fielded.map_or(Side::First, |piece| piece.side)];
        let dress = troop.dress.or(fielded.map(|piece| piece.dress)).unwrap_or(side.dress);
        let look = Look { figure: troop.figure, dress, colour: side.colour };
        let picture = self.pictures.texture(ui.ctx(), ("portrait", look), 64.0, || art::standing(look, false));
        ui.add(crate::app::ui::egui::Image::new(&picture).fit_to_exact_size([64.0, 67.0].into()));
    }
}
