//! What the editor asks before anything could be lost.

use crate::app::library::date;
use crate::app::platform::Stored;
use crate::app::ui::{egui, icon, widgets};

pub enum Overwrite {
    SaveSeparately,
    Replace,
    Cancel,
}

pub fn before_replacing(ctx: &egui::Context, newer: &Stored) -> Option<Overwrite> {
    let mut answer = None;
    let is_closed = widgets::dialog(ctx, "There is a newer version", 540.0, |ui| {
        ui.label(format!(
            "{} was saved on {}, and your changes were made to an older version of it.",
            newer.name,
            date(newer.modified)
        ));
        widgets::note(ui, "If you replace it, the newer one is kept under Earlier versions.");
        ui.horizontal(|ui| {
            if widgets::primary(ui, "Keep both").clicked() {
                answer = Some(Overwrite::SaveSeparately);
            }
            if widgets::button(ui, icon::FLOPPY_DISK, "Replace it").clicked() {
                answer = Some(Overwrite::Replace);
            }
        });
    });
    if is_closed { Some(Overwrite::Cancel) } else { answer }
}

pub enum Leave {
    Export,
    Discard,
    Cancel,
}

pub fn before_losing_changes(ctx: &egui::Context) -> Option<Leave> {
    let mut answer = None;
    let is_closed = widgets::dialog(ctx, "Your changes aren't stored", 540.0, |ui| {
        ui.label("They will be gone if the editor closes, unless you have exported them.");
        ui.horizontal(|ui| {
            if widgets::primary(ui, "Export them").clicked() {
                answer = Some(Leave::Export);
            }
            if widgets::button(ui, icon::TRASH, "Close without them").clicked() {
                answer = Some(Leave::Discard);
            }
        });
    });
    if is_closed { Some(Leave::Cancel) } else { answer }
}
