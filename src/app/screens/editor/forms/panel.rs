//! The panel that holds the open tab's form.

use super::form::Form;
use crate::app::screens::editor::focus::EditorTab;
use crate::app::ui::egui::{self, Ui};
use crate::scenario::sheet::Sheet;

impl Form<'_> {
    pub fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        let path_before = self.focus.path.clone();
        let needed_scroll = self.focus.needs_scroll;
        let tab = self.focus.tab();
        if tab == EditorTab::Armies {
            self.choose_side(ui, sheet);
        }
        let scroll = egui::ScrollArea::vertical()
            .id_salt((tab, self.focus.side()))
            .auto_shrink(false);
        scroll.show(ui, |ui| self.show_tab(ui, tab, sheet));
        // What was opened during this frame is scrolled to in the next.
        if needed_scroll && self.focus.path == path_before {
            self.focus.needs_scroll = false;
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, tab: EditorTab, sheet: &mut Sheet) {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 6.0;
        match tab {
            EditorTab::Battle => self.battle(ui, sheet),
            EditorTab::Terrain => self.terrain(ui, sheet),
            EditorTab::Troops => self.troops(ui, sheet),
            EditorTab::Armies => self.armies(ui, sheet),
            EditorTab::Rules => self.rules(ui, sheet),
            EditorTab::Victory => self.victory(ui, sheet),
            EditorTab::Story => self.story(ui, sheet),
        }
    }
}
