//! The forms. What is open is named by a path such as `rules[2]`, as problems are, so a problem can lead to its field.

mod armies;
mod battle;
mod conditions;
pub mod fields;
mod rules;
mod story;
mod terrain;
mod troops;

use crate::app::ui::egui::{self, Align, Layout, RichText, Ui};
use crate::app::ui::{Pictures, icon, theme};
use crate::scenario::edit::Draft;
use crate::scenario::sheet::Sheet;
use crate::scenario::{Problem, Side, is_under};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Battle,
    Terrain,
    Troops,
    Armies,
    Rules,
    Victory,
    Story,
}

impl Tab {
    /// Each with its label and the path that opens it.
    pub const ALL: [(Tab, &str, &str); 7] = [
        (Tab::Battle, "Battle", ""),
        (Tab::Terrain, "Terrain", "terrain"),
        (Tab::Troops, "Troop types", "troops"),
        (Tab::Armies, "Armies", "sides"),
        (Tab::Rules, "Rules", "rules"),
        (Tab::Victory, "Victory", "victory"),
        (Tab::Story, "Story", "briefing"),
    ];

    pub fn of(path: &str) -> Tab {
        let others = [(Tab::Terrain, "", "objectives"), (Tab::Story, "", "history")];
        Self::ALL.into_iter().chain(others).find(|(.., root)| is_under(path, root)).map_or(Tab::Battle, |(tab, ..)| tab)
    }
}

/// The part of the sheet that is being worked on.
#[derive(Default)]
pub struct Open {
    pub path: String,
    /// Whether the form has yet to scroll to it.
    unseen: bool,
}

impl Open {
    pub fn show(&mut self, path: impl Into<String>) {
        *self = Self { path: path.into(), unseen: true };
    }

    pub fn tab(&self) -> Tab {
        Tab::of(&self.path)
    }

    /// Which item of a list is open.
    pub fn index_in(&self, list: &str) -> Option<usize> {
        self.path.strip_prefix(list)?.strip_prefix('[')?.split(']').next()?.parse().ok()
    }

    /// The side that is open, or else the first.
    pub fn side(&self) -> Side {
        self.index_in("sides").and_then(|index| Side::try_from(index).ok()).unwrap_or(Side::First)
    }
}

pub struct Form<'a> {
    /// As it was before this frame's changes.
    pub draft: &'a Draft,
    pub open: &'a mut Open,
    pub pictures: &'a mut Pictures,
}

impl Form<'_> {
    pub fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        let unseen = self.open.unseen.then(|| self.open.path.clone());
        let tab = self.open.tab();
        if tab == Tab::Armies {
            self.choose_side(ui, sheet);
        }
        let page = (tab as u8, self.open.side());
        egui::ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 6.0;
            match tab {
                Tab::Battle => self.battle(ui, sheet),
                Tab::Terrain => self.terrain(ui, sheet),
                Tab::Troops => self.troops(ui, sheet),
                Tab::Armies => self.armies(ui, sheet),
                Tab::Rules => self.rules(ui, sheet),
                Tab::Victory => self.victory(ui, sheet),
                Tab::Story => self.story(ui, sheet),
            }
        });
        self.open.unseen &= unseen.as_ref() != Some(&self.open.path);
    }

    /// Cards, of which one is open at a time, and a button that adds `fresh`.
    fn list<T: Clone>(
        &mut self,
        ui: &mut Ui,
        path: &str,
        items: &mut Vec<T>,
        add: Add<T>,
        title: impl Fn(&T) -> String,
        mut body: impl FnMut(&mut Self, &mut Ui, &str, &mut T),
    ) {
        let (count, mut action) = (items.len(), None);
        for (index, item) in items.iter_mut().enumerate() {
            let own = format!("{path}[{index}]");
            ui.push_id(&own, |ui| {
                if !is_under(&self.open.path, &own) {
                    if self.heading(ui, &own, icon::CARET_RIGHT, &title(item)) {
                        self.open.show(&own);
                    }
                    return;
                }
                let card = theme::card().inner_margin(8).show(ui, |ui| {
                    if self.heading(ui, &own, icon::CARET_DOWN, &title(item)) {
                        self.open.path = path.into();
                    }
                    ui.push_id("body", |ui| body(self, ui, &own, item));
                    self.problems(&own).for_each(|problem| drop(ui.label(complaint(problem))));
                    action = actions(ui, index, count, count < add.most).map(|action| (index, action));
                });
                if self.open.unseen {
                    ui.scroll_to_rect(card.response.rect, None);
                }
            });
        }
        if ui.add_enabled(count < add.most, egui::Button::new(format!("{}  {}", icon::PLUS, add.label))).clicked() {
            items.push(add.fresh);
            self.open.show(format!("{path}[{count}]"));
        }
        match action {
            Some((index, Action::MoveTo(other))) => {
                items.swap(index, other);
                self.open.show(format!("{path}[{other}]"));
            }
            Some((index, Action::Copy)) => {
                items.push(items[index].clone());
                self.open.show(format!("{path}[{count}]"));
            }
            Some((index, Action::Remove)) => {
                items.remove(index);
                self.open.show(path);
            }
            None => {}
        }
    }

    fn heading(&self, ui: &mut Ui, path: &str, caret: &str, title: &str) -> bool {
        let mark = self.problems(path).min_by_key(|problem| problem.is_warning);
        let mark = mark.map_or(RichText::new(""), |problem| RichText::new(icon::WARNING).color(ink(problem)));
        let title = if title.trim().is_empty() { "(no name)" } else { title };
        let button = egui::Button::new(format!("{caret}  {title}")).right_text(mark).truncate();
        ui.add(button.min_size(egui::vec2(ui.available_width(), 0.0))).clicked()
    }

    fn problems<'b>(&'b self, path: &'b str) -> impl Iterator<Item = &'b Problem> {
        self.draft.review().problems.0.iter().filter(move |problem| problem.is_under(path))
    }
}

struct Add<T> {
    label: &'static str,
    most: usize,
    fresh: T,
}

#[derive(Clone, Copy)]
enum Action {
    MoveTo(usize),
    Copy,
    Remove,
}

fn actions(ui: &mut Ui, index: usize, count: usize, has_room: bool) -> Option<Action> {
    let buttons = [
        (icon::TRASH, "Remove", Action::Remove, true),
        (icon::COPY, "Copy", Action::Copy, has_room),
        (icon::ARROW_DOWN, "Down", Action::MoveTo(index + 1), index + 1 < count),
        (icon::ARROW_UP, "Up", Action::MoveTo(index.saturating_sub(1)), index > 0),
    ];
    let mut chosen = None;
    ui.separator();
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
        for (icon, label, action, enabled) in buttons {
            let button = egui::Button::new(RichText::new(format!("{icon} {label}")).font(theme::text(13.0)));
            if ui.add_enabled(enabled, button.frame_when_inactive(false)).clicked() {
                chosen = Some(action);
            }
        }
    });
    chosen
}

pub fn ink(problem: &Problem) -> egui::Color32 {
    if problem.is_warning { theme::GOLD } else { theme::WARNING }
}

pub fn complaint(problem: &Problem) -> RichText {
    let kind = if problem.is_warning { "Warning" } else { "Error" };
    RichText::new(format!("{} {kind}: {}", icon::WARNING, problem.message)).font(theme::text(14.0)).color(ink(problem))
}
