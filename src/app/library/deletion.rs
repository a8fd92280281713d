//! Asking before a battle or a draft is deleted.

use crate::app::platform::{Folder, Storage};
use crate::app::ui::{Notices, egui, widgets};

pub struct Deletion {
    pub folder: Folder,
    pub file: String,
    /// As it begins a sentence.
    pub description: String,
}

impl Deletion {
    /// True once it has been answered.
    pub fn ask(&self, ctx: &egui::Context, storage: &Storage, notices: &mut Notices) -> bool {
        let title = tr!("library-delete-title");
        let text = tr!("library-delete-text", description = &self.description);
        let Some(deletes) = widgets::ask(ctx, &title, &text, &tr!("library-delete-yes")) else {
            return false;
        };
        if deletes && let Err(error) = storage.remove(self.folder, &self.file) {
            notices.warn(tr!(
                "library-cannot-delete",
                file = &self.file,
                cause = error.to_string()
            ));
        }
        true
    }
}
