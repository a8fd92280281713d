//! The story of the battle, beside what really happened.

use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{Pictures, theme, widgets};
use crate::art::{Look, standing, wide_map_of};
use crate::kit::{Debrief, Fate};
use crate::scenario::Side;

/// `revision` tells this battle's map from any other's.
pub fn movements(ui: &mut Ui, pictures: &mut Pictures, debrief: &Debrief, revision: u64, height: f32) {
    let width = ((height - 22.0).max(420.0) * 16.0 / 9.0).min(ui.available_width());
    ui.vertical_centered(|ui| {
        pictures.show(ui, ("movements", revision), width, || {
            wide_map_of(&debrief.scenario, &debrief.markers, Debrief::HOLLOW)
        });
        widgets::note(ui, Debrief::HOW_MAP);
    });
}

pub fn commanders(ui: &mut Ui, pictures: &mut Pictures, debrief: &Debrief) {
    let scenario = &debrief.scenario;
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            ui.horizontal(|ui| widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 17.0));
            let fates: Vec<_> = debrief.commanders.iter().filter(|it| scenario.pieces[it.piece].side == side).collect();
            if fates.is_empty() {
                widgets::note(ui, "This army had no commanders.");
            }
            fates.into_iter().for_each(|fate| commander(ui, pictures, debrief, fate));
        }
    });
}

fn commander(ui: &mut Ui, pictures: &mut Pictures, debrief: &Debrief, fate: &Fate) {
    theme::card().inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            let look = Look::of(&debrief.scenario, fate.piece);
            pictures.show(ui, ("standing", look), 70.0, || standing(look, false));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let name = &debrief.scenario.pieces[fate.piece].name;
                ui.label(RichText::new(name).font(theme::title(21.0)).color(theme::GOLD));
                ui.label(&fate.yours);
                if !fate.real.is_empty() {
                    widgets::note(ui, format!("In history: {}", fate.real));
                }
            });
        });
    });
}

pub fn side_by_side(ui: &mut Ui, debrief: &Debrief) {
    let column = |ui: &mut Ui, title: &str, lead: &str, contents: &dyn Fn(&mut Ui)| {
        theme::card().inner_margin(16).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.vertical(|ui| {
                widgets::heading(ui, title);
                if !lead.is_empty() {
                    ui.label(RichText::new(lead).font(theme::bold(18.0)));
                }
                contents(ui);
            });
        });
    };
    ui.columns_const(|[yours, real]| {
        column(yours, "Your battle", &debrief.headline, &|ui| {
            for (turn, point) in &debrief.story {
                hanging(
                    ui,
                    RichText::new(format!("Turn {turn}")).font(theme::bold(17.0)),
                    66.0,
                    RichText::new(point).font(theme::text(17.0)),
                );
            }
        });
        column(real, "The real battle", &debrief.comparison, &|ui| {
            if debrief.history.is_empty() {
                widgets::note(ui, "There is no account of the real battle to show.");
            }
            for paragraph in &debrief.history {
                ui.label(RichText::new(paragraph).font(theme::text(17.0)).line_height(Some(24.0)));
            }
        });
    });
}

pub fn questions(ui: &mut Ui, debrief: &Debrief) {
    widgets::heading(ui, "To talk about");
    for (question, nth) in debrief.questions.iter().zip(1..) {
        theme::card().inner_margin(14).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let number = RichText::new(format!("{nth}")).font(theme::bold(22.0));
            hanging(ui, number, 30.0, RichText::new(question).font(theme::text(22.0)));
        });
    }
}

/// Words that wrap beside a short label.
fn hanging(ui: &mut Ui, label: RichText, indent: f32, words: RichText) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_top(|ui| {
        let used = ui.label(label.color(theme::GOLD)).rect.width();
        ui.add_space((indent - used).max(0.0));
        ui.add(egui::Label::new(words).wrap());
    });
}
