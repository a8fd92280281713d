//! The rules page and the briefing that a draft makes.

use std::sync::Arc;

use super::forms::Tab;
use crate::app::ui::egui::{self, Ui};
use crate::app::ui::{Pictures, theme, widgets};
use crate::art;
use crate::game::{Viewer};
use crate::text::{Section, Words};
use crate::rules::Battle;
use crate::scenario::Scenario;
use crate::scenario::edit::Draft;

#[derive(Default)]
pub struct Preview {
    /// With the draft's revision. Empty while it has errors that the engine can't bear.
    rulebook: Option<(u64, Vec<Section>)>,
    /// With the draft's revision and the page.
    picture: Option<((u64, usize), String)>,
}

impl Preview {
    pub fn rules(&mut self, ui: &mut Ui, draft: &Draft, tab: Tab) {
        self.rulebook.take_if(|(revision, _)| *revision != draft.revision());
        let (_, sections) = self.rulebook.get_or_insert_with(|| {
            let battle = Scenario::restore(draft.sheet().clone()).map(|scenario| Battle::new(Arc::new(scenario)));
            (draft.revision(), battle.map(|battle| Words::new(&battle, Viewer::Teacher).rulebook()).unwrap_or_default())
        });
        if sections.is_empty() {
            return widgets::note(ui, "The rules page will be shown here once the errors below are put right.");
        }
        widgets::note(ui, "The rules page that this makes, secrets included");
        let first = match tab {
            Tab::Troops => "Troops",
            Tab::Victory => "Winning",
            _ => "Special rules",
        };
        let (leading, others): (Vec<_>, Vec<_>) = sections.iter().partition(|section| section.title == first);
        egui::ScrollArea::vertical().id_salt(first).auto_shrink(false).show(ui, |ui| {
            leading.into_iter().chain(others).for_each(|it| section(ui, it));
        });
    }

    pub fn page(&mut self, ui: &mut Ui, draft: &Draft, index: usize, pictures: &mut Pictures) {
        let (Some(page), Some(shown)) = (draft.sheet().briefing.get(index), &draft.review().preview) else {
            return widgets::note(ui, "Add a page, and it will be shown here as players will see it.");
        };
        let key = (draft.revision(), index);
        self.picture.take_if(|(drawn, _)| *drawn != key);
        let (_, svg) = self.picture.get_or_insert_with(|| (key, art::picture(shown, &page.picture)));
        egui::ScrollArea::vertical().id_salt("page").auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(560.0));
            // Keyed by the drawing itself, which most keystrokes don't change.
            pictures.show(ui, svg.as_str(), ui.available_width(), || svg.clone());
            widgets::heading(ui, &page.title);
            ui.label(&page.text);
        });
    }
}

fn section(ui: &mut Ui, section: &Section) {
    widgets::heading(ui, &section.title);
    if !section.table.is_empty() {
        egui::ScrollArea::horizontal().id_salt(&section.title).show(ui, |ui| {
            egui::Grid::new(&section.title).striped(true).max_col_width(170.0).min_row_height(20.0).show(ui, |ui| {
                for row in &section.table {
                    row.iter().for_each(|cell| drop(ui.label(egui::RichText::new(cell).font(theme::text(14.0)))));
                    ui.end_row();
                }
            });
        });
    }
    for line in &section.lines {
        ui.label(&line.text);
    }
}
