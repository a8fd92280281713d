//! The debrief's pages, and the strip that chooses among them.

use crate::app::ui::egui::{self, Key, Ui};
use crate::app::ui::{theme, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DebriefTab {
    Result,
    Losses,
    Movements,
    Commanders,
    History,
    Questions,
}

impl DebriefTab {
    /// In the order in which they are declared.
    const ALL: [Self; 6] = [
        Self::Result,
        Self::Losses,
        Self::Movements,
        Self::Commanders,
        Self::History,
        Self::Questions,
    ];

    pub fn label(self) -> String {
        match self {
            Self::Result => tr!("debrief-tab-result"),
            Self::Losses => tr!("debrief-tab-losses"),
            Self::Movements => tr!("debrief-tab-movements"),
            Self::Commanders => tr!("debrief-tab-commanders"),
            Self::History => tr!("debrief-tab-history"),
            Self::Questions => tr!("debrief-tab-questions"),
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    fn previous(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }
}

/// A presentation clicker turns the pages too.
pub fn show(root: &mut Ui, shown: &mut DebriefTab) {
    let is_pressed = |key| widgets::shortcut(root.ctx(), key);
    if is_pressed(Key::PageDown) || is_pressed(Key::ArrowRight) {
        *shown = shown.next().unwrap_or(*shown);
    }
    if is_pressed(Key::PageUp) || is_pressed(Key::ArrowLeft) {
        *shown = shown.previous();
    }
    egui::Panel::top("debrief-tabs")
        .resizable(false)
        .frame(theme::panel())
        .show(root, |ui| {
            ui.horizontal(|ui| {
                for tab in DebriefTab::ALL {
                    widgets::choice(ui, shown, tab, &tab.label());
                }
            });
        });
}
