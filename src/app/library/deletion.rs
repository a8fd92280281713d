//! Asking before a battle or a draft is deleted.

use crate::app::platform::{Shelf, Storage};
use crate::app::ui::{Notices, egui, widgets};

pub struct Deletion {
    pub shelf: Shelf,
    pub file: String,
    /// As it begins a sentence.
    pub description: String,
}

impl Deletion {
    /// True once it has been answered.
    pub fn ask(&self, ctx: &egui::Context, storage: &Storage, notices: &mut Notices) -> bool {
        let text = format!("{} will be gone for good. Saved games of it will still open.", self.description);
        let Some(deletes) = widgets::ask(ctx, "Delete this?", &text, "Delete it") else { return false };
        if deletes && let Err(error) = storage.remove(self.shelf, &self.file) {
            notices.warn(format!("Can't delete {}: {error}.", self.file));
        }
        true
    }
}
