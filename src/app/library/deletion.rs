//! Asking before a battle or a draft is deleted.

use crate::app::platform::{Shelf, Storage};
use crate::app::ui::{Notices, egui, icon, widgets};

pub struct Deletion {
    pub shelf: Shelf,
    pub file: String,
    /// As it begins a sentence.
    pub description: String,
}

impl Deletion {
    /// True once it has been answered.
    pub fn ask(&self, ctx: &egui::Context, storage: &Storage, notices: &mut Notices) -> bool {
        let mut keeps = false;
        let mut deletes = false;
        let is_closed = widgets::dialog(ctx, "Delete this?", 460.0, |ui| {
            ui.label(format!("{} will be gone for good. Saved games of it will still open.", self.description));
            ui.horizontal(|ui| {
                keeps = widgets::primary(ui, "Keep it").clicked();
                deletes = widgets::button(ui, icon::TRASH, "Delete it").clicked();
            });
        });
        if deletes && let Err(error) = storage.remove(self.shelf, &self.file) {
            notices.warn(format!("Can't delete {}: {error}.", self.file));
        }
        is_closed || keeps || deletes
    }
}
