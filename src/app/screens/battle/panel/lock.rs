//! The PIN that keeps the umpire's tools for the teacher.

use crate::app::screens::forms;
use crate::app::ui::egui::{Key, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::game::{UmpireAccess};

#[derive(Default)]
pub struct Lock {
    typed: String,
    is_unlocked: bool,
    was_wrong: bool,
    has_asked: bool,
}

impl Lock {
    pub fn admits(&self, access: &UmpireAccess) -> bool {
        match access {
            UmpireAccess::Off => false,
            UmpireAccess::Open => true,
            UmpireAccess::Locked(_) => self.is_unlocked,
        }
    }

    pub fn ask(&mut self, ui: &mut Ui, access: &UmpireAccess) {
        let UmpireAccess::Locked(pin) = access else { return };
        widgets::note(ui, "The umpire's tools are locked. They lock again when you leave this tab.");
        let field = forms::pin_field(ui, &mut self.typed, "PIN");
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !self.has_asked {
            self.has_asked = true;
            field.request_focus();
        }
        if widgets::wide_button(ui, icon::LOCK_OPEN, "Unlock").clicked() || is_entered {
            self.is_unlocked = pin.matches(&std::mem::take(&mut self.typed));
            self.was_wrong = !self.is_unlocked;
            self.has_asked = false;
        }
        if self.was_wrong {
            ui.colored_label(theme::WARNING, "That is not the PIN.");
        }
    }
}
