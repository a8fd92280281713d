//! The bars of buttons above and below the forms, and their keyboard shortcuts.

use super::document::Document;
use super::focus::{EditorTab, Focus};
use super::forms::{fields, problem_text};
use crate::app::ui::egui::{self, Key, Modifiers, RichText, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::game::Player;
use crate::scenario::edit::Draft;
use crate::scenario::sheet::Sheet;
use crate::scenario::{BySide, Problems, Side};

/// The same for all, so that none moves when Save becomes Saved.
const HEADER_BUTTON_WIDTH: f32 = 108.0;
const TAB_WIDTH: f32 = 84.0;
const PLAYERS_LABEL_WIDTH: f32 = 150.0;

#[derive(Clone, Copy)]
pub enum BarButton {
    Close,
    Save,
    Export,
    Undo,
    Redo,
    Play,
    Test,
}

/// Taken before a text box can, so that there is one history.
pub fn shortcut(ui: &Ui) -> Option<BarButton> {
    let shortcuts = [
        (
            Modifiers::COMMAND | Modifiers::SHIFT,
            Key::Z,
            BarButton::Redo,
        ),
        (Modifiers::COMMAND, Key::Z, BarButton::Undo),
        (Modifiers::COMMAND, Key::Y, BarButton::Redo),
        (Modifiers::COMMAND, Key::S, BarButton::Save),
    ];
    for (modifiers, key, button) in shortcuts {
        if ui.input_mut(|input| input.consume_key(modifiers, key)) {
            return Some(button);
        }
    }
    None
}

pub fn header(root: &mut Ui, document: &Document) -> Option<BarButton> {
    let draft = &document.draft;
    let can_save = !document.is_saving() && !document.is_saved();
    let buttons = [
        (icon::EXPORT, tr!("editor-export"), BarButton::Export, true),
        (
            icon::FLOPPY_DISK,
            save_label(document),
            BarButton::Save,
            can_save,
        ),
        (
            icon::ARROW_U_UP_RIGHT,
            tr!("editor-redo"),
            BarButton::Redo,
            draft.can_redo(),
        ),
        (
            icon::ARROW_U_UP_LEFT,
            tr!("editor-undo"),
            BarButton::Undo,
            draft.can_undo(),
        ),
    ];
    let mut pressed = None;
    let goes_back = widgets::header(root, &tr!("editor-close"), &draft.sheet().name, |ui| {
        for (icon, label, button, is_enabled) in buttons {
            let widget = egui::Button::new(format!("{icon}  {label}"))
                .min_size(egui::vec2(HEADER_BUTTON_WIDTH, 0.0));
            if ui.add_enabled(is_enabled, widget).clicked() {
                pressed = Some(button);
            }
        }
    });
    if goes_back {
        Some(BarButton::Close)
    } else {
        pressed
    }
}

fn save_label(document: &Document) -> String {
    if document.is_saving() {
        tr!("editor-saving")
    } else if document.is_saved() {
        tr!("editor-saved")
    } else {
        tr!("editor-save")
    }
}

pub fn tabs(root: &mut Ui, problems: &Problems, focus: &mut Focus) {
    egui::Panel::top("tabs")
        .resizable(false)
        .frame(theme::panel())
        .show(root, |ui| {
            ui.horizontal(|ui| {
                for tab in EditorTab::ALL {
                    if ui
                        .add(tab_button(tab, problems).selected(focus.tab() == tab))
                        .clicked()
                    {
                        focus.show(tab.path());
                    }
                }
            });
        });
}

/// With a count of the errors in its forms.
fn tab_button(tab: EditorTab, problems: &Problems) -> egui::Button<'static> {
    let errors = problems
        .errors()
        .filter(|problem| EditorTab::of(&problem.path) == tab)
        .count();
    let button = if errors == 0 {
        egui::Button::new(tab.label())
    } else {
        let count = RichText::new(format!("{} {errors}", icon::WARNING)).color(theme::WARNING);
        egui::Button::new((tab.label(), count))
    };
    button.min_size(egui::vec2(TAB_WIDTH, 0.0))
}

/// Always the same height, so that the table doesn't move under a drag.
pub fn footer(
    root: &mut Ui,
    draft: &Draft,
    players: &mut BySide<Player>,
    focus: &mut Focus,
) -> Option<BarButton> {
    let problems = &draft.review().problems;
    let mut pressed = None;
    widgets::footer(root, |ui| {
        ui.add_enabled_ui(!problems.has_errors(), |ui| {
            pressed = play_buttons(ui, draft.sheet(), players)
        });
        if problems.0.is_empty() {
            let label = format!("{}  {}", icon::CHECK_CIRCLE, tr!("editor-no-problems"));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.label(label)
            });
        } else {
            ui.vertical(|ui| list_problems(ui, problems, focus));
        }
    });
    pressed
}

fn play_buttons(ui: &mut Ui, sheet: &Sheet, players: &mut BySide<Player>) -> Option<BarButton> {
    let mut pressed = None;
    if widgets::primary(ui, &format!("{}  {}", icon::PLAY, tr!("editor-play"))).clicked() {
        pressed = Some(BarButton::Play);
    }
    fields::select(ui, players, player_options(sheet), PartialEq::eq);
    if widgets::button(ui, icon::FLASK, &tr!("editor-test-balance")).clicked() {
        pressed = Some(BarButton::Test);
    }
    pressed
}

fn player_options(sheet: &Sheet) -> Vec<(String, BySide<Player>)> {
    let mut options = Vec::new();
    for (side, army) in Side::BOTH.into_iter().zip(&sheet.sides) {
        let mut players = BySide::both(Player::Recruit);
        players[side] = Player::Human;
        let label = tr!("editor-play-as", side = &army.name);
        options.push((widgets::short(&label, PLAYERS_LABEL_WIDTH), players));
    }
    options.push((tr!("editor-two-players"), BySide::both(Player::Human)));
    options.push((tr!("editor-just-watch"), BySide::both(Player::Recruit)));
    options
}

/// Errors first. Each leads to its form.
fn list_problems(ui: &mut Ui, problems: &Problems, focus: &mut Focus) {
    let warnings = problems.0.iter().filter(|problem| problem.is_warning);
    egui::ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for problem in problems.errors().chain(warnings) {
                if ui.link(problem_text(problem)).clicked() {
                    focus.show(&problem.path);
                }
            }
        });
}
