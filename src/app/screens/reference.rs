//! The rules of the battle in hand, and the controls.

use crate::app::ui::egui::{self, RichText, TextFormat, Ui, text::LayoutJob};
use crate::app::ui::{theme, widgets};
use crate::text::{Words};

const POINTER: &[(&str, &str)] = &[
    ("Drag a unit", "Move it. Drag it again to change that move."),
    ("Drag a commander's name", "Move his whole command in formation."),
    ("Drag over open ground", "Select several units. Shift and click adds one."),
    ("Drag the round handle", "Turn a unit, or wheel a formation."),
    ("Click a unit, then an enemy", "See the odds. Click the enemy again to shoot, charge or fight."),
    ("Scroll or pinch", "Zoom. Two fingers, the right button or the Pan tool pan."),
];

const KEYS: &[(&str, &str)] = &[
    ("Space", "The gold button"),
    ("N, C, V", "Next unit, next command, everyone"),
    ("Arrows, then Enter", "Move, or choose a target. Shift makes smaller steps."),
    ("Q, E", "Turn left and right"),
    ("Backspace, Esc", "Drop a unit's order, let go"),
    ("Z, H, I", "Undo, hint, next piece's card"),
    ("W A S D, + −, F", "Pan, zoom, whole table"),
    ("T, R, B, X, P", "Charge threat, ruler, draw arrows, wipe them, pan tool"),
    ("Page Down, Page Up, K", "Pause and step; play and change speed; skip"),
    ("M, F1, O, U, L", "Menu, rules, players, umpire, side panel"),
    ("Tab, then Space", "Any other button"),
];

pub fn rules(ui: &mut Ui, words: &Words) {
    for (number, section) in words.rulebook().into_iter().enumerate() {
        widgets::heading(ui, &section.title);
        if !section.table.is_empty() {
            egui::Grid::new(("rules", number))
                .striped(true)
                .spacing([18.0, 4.0])
                .max_col_width(170.0)
                .min_row_height(20.0)
                .show(ui, |ui| {
                    for (row, cells) in section.table.iter().enumerate() {
                        for cell in cells {
                            ui.label(RichText::new(cell).font(if row == 0 {
                                theme::bold(14.0)
                            } else {
                                theme::text(14.0)
                            }));
                        }
                        ui.end_row();
                    }
                });
        }
        for line in section.lines {
            let mut job = LayoutJob::single_section(line.text, TextFormat::simple(theme::text(15.0), theme::TEXT));
            if line.house {
                job.append(" House\u{a0}rule", 2.0, TextFormat::simple(theme::bold(12.0), theme::GOLD));
            }
            ui.label(job);
        }
        ui.add_space(6.0);
    }
}

pub fn controls(ui: &mut Ui) {
    for (title, rows) in [("Mouse, trackpad or touch", POINTER), ("Keyboard", KEYS)] {
        widgets::heading(ui, title);
        egui::Grid::new(title).striped(true).min_col_width(215.0).min_row_height(20.0).show(ui, |ui| {
            for (control, effect) in rows {
                widgets::strong(ui, *control);
                ui.label(*effect);
                ui.end_row();
            }
        });
    }
}
