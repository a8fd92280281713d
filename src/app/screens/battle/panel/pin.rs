//! Asks for the PIN that keeps the umpire's tools for the teacher. The game checks it.

use crate::app::intent::Intent;
use crate::app::screens::battle::scene::Scene;
use crate::app::screens::forms;
use crate::app::ui::egui::Ui;
use crate::app::ui::{icon, theme, widgets};

#[derive(Default)]
pub struct PinPrompt {
    typed: String,
    has_taken_focus: bool,
    /// Only a wrong PIN leaves the prompt on the screen.
    has_tried: bool,
}

impl PinPrompt {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        widgets::note(ui, tr!("umpire-locked"));
        let field = forms::pin_field(ui, &mut self.typed, &tr!("umpire-pin"));
        let is_entered = widgets::is_entered(&field);
        if !self.has_taken_focus {
            self.has_taken_focus = true;
            field.request_focus();
        }
        let is_clicked = widgets::wide_button(ui, icon::LOCK_OPEN, &tr!("umpire-unlock")).clicked();
        if self.has_tried {
            ui.colored_label(theme::WARNING, tr!("umpire-wrong-pin"));
        }
        if is_clicked || is_entered {
            scene.send(Intent::Unlock(std::mem::take(&mut self.typed)));
            self.has_tried = true;
            self.has_taken_focus = false;
        }
    }
}
