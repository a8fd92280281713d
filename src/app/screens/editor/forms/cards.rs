//! A list of cards, of which one is open at a time.

use super::form::{Form, problem_colour};
use crate::app::ui::egui::{self, Align, Layout, RichText, Ui};
use crate::app::ui::{icon, theme};
use crate::scenario::is_under;

/// The button under a list, which adds `fresh` while there are fewer than `most`.
pub struct AddButton<T> {
    pub label: String,
    pub most: usize,
    pub fresh: T,
}

#[derive(Clone, Copy)]
enum CardAction {
    Swap(usize, usize),
    Copy(usize),
    Remove(usize),
}

impl Form<'_> {
    /// `path` is the list's own. `title` heads each card, and `body` is the open card's form.
    pub(super) fn cards<T: Clone>(
        &mut self,
        ui: &mut Ui,
        path: &str,
        items: &mut Vec<T>,
        add: AddButton<T>,
        title: impl Fn(&T) -> String,
        mut body: impl FnMut(&mut Self, &mut Ui, &mut T),
    ) {
        let count = items.len();
        let has_room = count < add.most;
        let mut action = None;
        for (index, item) in items.iter_mut().enumerate() {
            let card_path = format!("{path}[{index}]");
            ui.push_id(&card_path, |ui| {
                self.card(ui, path, &card_path, &title(item), |form, ui| {
                    ui.push_id("body", |ui| body(form, ui, item));
                    form.show_problems(ui, &card_path);
                    action = action_buttons(ui, index, count, has_room);
                });
            });
        }
        let button = egui::Button::new(format!("{}  {}", icon::PLUS, add.label));
        if ui.add_enabled(has_room, button).clicked() {
            items.push(add.fresh);
            self.focus.show_item(path, count);
        }
        if let Some(action) = action {
            self.apply(action, path, items);
        }
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        list: &str,
        path: &str,
        title: &str,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) {
        if !is_under(&self.focus.path, path) {
            if self.card_heading(ui, path, icon::CARET_RIGHT, title) {
                self.focus.show(path);
            }
            return;
        }
        let card = theme::card().inner_margin(8).show(ui, |ui| {
            if self.card_heading(ui, path, icon::CARET_DOWN, title) {
                self.focus.path = list.into();
            }
            contents(self, ui);
        });
        if self.focus.needs_scroll {
            ui.scroll_to_rect(card.response.rect, None);
        }
    }

    /// True if it was clicked. It is marked with the worst of the card's problems.
    fn card_heading(&self, ui: &mut Ui, path: &str, caret: &str, title: &str) -> bool {
        let mark = match self
            .problems_under(path)
            .min_by_key(|problem| problem.is_warning)
        {
            Some(problem) => RichText::new(icon::WARNING).color(problem_colour(problem)),
            None => RichText::new(""),
        };
        let title = if title.trim().is_empty() {
            tr!("editor-card-no-name")
        } else {
            title.to_owned()
        };
        let button = egui::Button::new(format!("{caret}  {title}"))
            .right_text(mark)
            .truncate();
        ui.add(button.min_size(egui::vec2(ui.available_width(), 0.0)))
            .clicked()
    }

    fn apply<T: Clone>(&mut self, action: CardAction, path: &str, items: &mut Vec<T>) {
        match action {
            CardAction::Swap(from, to) => {
                items.swap(from, to);
                self.focus.show_item(path, to);
            }
            CardAction::Copy(index) => {
                self.focus.show_item(path, items.len());
                items.push(items[index].clone());
            }
            CardAction::Remove(index) => {
                items.remove(index);
                self.focus.show(path);
            }
        }
    }
}

fn action_buttons(ui: &mut Ui, index: usize, count: usize, has_room: bool) -> Option<CardAction> {
    let buttons = [
        (
            icon::TRASH,
            tr!("editor-remove"),
            CardAction::Remove(index),
            true,
        ),
        (
            icon::COPY,
            tr!("editor-card-copy"),
            CardAction::Copy(index),
            has_room,
        ),
        (
            icon::ARROW_DOWN,
            tr!("editor-card-down"),
            CardAction::Swap(index, index + 1),
            index + 1 < count,
        ),
        (
            icon::ARROW_UP,
            tr!("editor-card-up"),
            CardAction::Swap(index, index.saturating_sub(1)),
            index > 0,
        ),
    ];
    let mut chosen = None;
    ui.separator();
    let size = egui::vec2(ui.available_width(), 24.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        for (icon, label, action, is_enabled) in buttons {
            let text = RichText::new(format!("{icon} {label}")).font(theme::text(13.0));
            if ui
                .add_enabled(
                    is_enabled,
                    egui::Button::new(text).frame_when_inactive(false),
                )
                .clicked()
            {
                chosen = Some(action);
            }
        }
    });
    chosen
}
