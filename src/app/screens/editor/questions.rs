//! What the editor asks before anything could be lost.

use crate::app::library::date;
use crate::app::platform::Stored;
use crate::app::ui::{egui, icon, widgets};

const DIALOG_WIDTH: f32 = 540.0;

pub enum ConflictAnswer {
    SaveSeparately,
    Replace,
    Cancel,
}

pub fn before_replacing(ctx: &egui::Context, newer: &Stored) -> Option<ConflictAnswer> {
    let mut answer = None;
    let is_closed = widgets::dialog(ctx, &tr!("editor-conflict-title"), DIALOG_WIDTH, |ui| {
        ui.label(tr!(
            "editor-conflict-text",
            file = &newer.name,
            date = date(newer.modified)
        ));
        widgets::note(ui, tr!("editor-conflict-note"));
        ui.horizontal(|ui| {
            if widgets::primary(ui, &tr!("editor-conflict-keep-both")).clicked() {
                answer = Some(ConflictAnswer::SaveSeparately);
            }
            if widgets::button(ui, icon::FLOPPY_DISK, &tr!("editor-conflict-replace")).clicked() {
                answer = Some(ConflictAnswer::Replace);
            }
        });
    });
    if is_closed {
        Some(ConflictAnswer::Cancel)
    } else {
        answer
    }
}

pub enum CloseAnswer {
    Export,
    Discard,
    Cancel,
}

pub fn before_losing_changes(ctx: &egui::Context) -> Option<CloseAnswer> {
    let mut answer = None;
    let is_closed = widgets::dialog(ctx, &tr!("editor-unstored-title"), DIALOG_WIDTH, |ui| {
        ui.label(tr!("editor-unstored-text"));
        ui.horizontal(|ui| {
            if widgets::primary(ui, &tr!("editor-unstored-export")).clicked() {
                answer = Some(CloseAnswer::Export);
            }
            if widgets::button(ui, icon::TRASH, &tr!("editor-unstored-discard")).clicked() {
                answer = Some(CloseAnswer::Discard);
            }
        });
    });
    if is_closed {
        Some(CloseAnswer::Cancel)
    } else {
        answer
    }
}
