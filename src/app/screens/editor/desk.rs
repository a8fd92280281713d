//! The editor's layout: bars of buttons, the forms on the left, and the table or a preview beside them.

use std::sync::Arc;

use super::forms::{Form, Open, Tab, complaint, fields};
use super::preview::Preview;
use super::table::Table;
use super::work::Work;
use crate::app::ui::egui::{self, Key, Modifiers, RichText, Ui};
use crate::app::ui::{Pictures, icon, theme, widgets};
use crate::art::fonts::Font;
use crate::record::Player;
use crate::scenario::{BySide, Problems, Scenario};

/// What the desk can't do by itself.
pub enum Wish {
    Close,
    Save,
    Export,
    Play(Arc<Scenario>, BySide<Player>),
    Test(Arc<Scenario>),
}

/// Acted on once the forms have had their say, so that a number still being typed counts.
#[derive(Clone, Copy)]
enum Press {
    Close,
    Save,
    Export,
    Undo,
    Redo,
    Play,
    Test,
}

pub struct Desk {
    pub work: Work,
    open: Open,
    table: Table,
    preview: Preview,
    players: BySide<Player>,
}

impl Desk {
    pub fn new(work: Work) -> Self {
        let (open, table, preview) = Default::default();
        Self { work, open, table, preview, players: BySide::new(Player::Human, Player::Recruit) }
    }

    pub fn show(&mut self, root: &mut Ui, pictures: &mut Pictures) -> Option<Wish> {
        let was_typing = typing(root.ctx());
        let press = [shortcut(root), self.header(root), self.footer(root)].into_iter().flatten().next();
        self.tabs(root);
        let mut sheet = self.work.draft.sheet().clone();
        let width = (root.available_width() * 0.4).clamp(380.0, 450.0);
        egui::Panel::left("forms").exact_size(width).resizable(false).frame(theme::panel()).show(root, |ui| {
            Form { draft: &self.work.draft, open: &mut self.open, pictures }.show(ui, &mut sheet);
        });
        let draft = &mut self.work.draft;
        egui::CentralPanel::no_frame().frame(theme::panel().fill(theme::NIGHT)).show(root, |ui| {
            match self.open.tab() {
                Tab::Troops | Tab::Rules | Tab::Victory => self.preview.rules(ui, draft, self.open.tab()),
                Tab::Story => self.preview.page(ui, draft, self.open.index_in("briefing").unwrap_or(0), pictures),
                Tab::Battle | Tab::Terrain | Tab::Armies => {
                    self.table.show(ui, draft, &mut sheet, &mut self.open, pictures)
                }
            }
        });
        let ctx = root.ctx();
        let revision = draft.revision();
        let gesture = ctx.dragged_id().or(ctx.drag_stopped_id()).or(was_typing.filter(|_| was_typing == typing(ctx)));
        draft.settle(sheet, gesture.map(|id| id.value()));
        if press.is_some() || revision != draft.revision() {
            ctx.request_repaint();
        }
        let playable = || Scenario::new(draft.sheet().clone()).ok().map(Arc::new);
        match press? {
            Press::Close => return Some(Wish::Close),
            Press::Save => return Some(Wish::Save),
            Press::Export => return Some(Wish::Export),
            Press::Play => return playable().map(|scenario| Wish::Play(scenario, self.players)),
            Press::Test => return playable().map(Wish::Test),
            Press::Undo => draft.undo(),
            Press::Redo => draft.redo(),
        }
        None
    }

    fn header(&self, root: &mut Ui) -> Option<Press> {
        let (draft, is_saved) = (&self.work.draft, self.work.is_saved());
        let buttons = [
            (icon::EXPORT, "Export", Press::Export, true),
            (icon::FLOPPY_DISK, if is_saved { "Saved" } else { "Save" }, Press::Save, !is_saved),
            (icon::ARROW_U_UP_RIGHT, "Redo", Press::Redo, draft.can_redo()),
            (icon::ARROW_U_UP_LEFT, "Undo", Press::Undo, draft.can_undo()),
        ];
        let mut pressed = None;
        let back = widgets::header(root, "Close", &draft.sheet().name, |ui| {
            for (icon, label, press, enabled) in buttons {
                if ui.add_enabled(enabled, egui::Button::new(format!("{icon}  {label}"))).clicked() {
                    pressed = Some(press);
                }
            }
        });
        pressed.or(back.then_some(Press::Close))
    }

    /// Always the same height, so that the table doesn't move under a drag.
    fn footer(&mut self, root: &mut Ui) -> Option<Press> {
        use Player::{Human, Recruit};
        let (draft, mut pressed) = (&self.work.draft, None);
        let problems = &draft.review().problems;
        widgets::footer(root, |ui| {
            ui.add_enabled_ui(!problems.has_errors(), |ui| {
                pressed = widgets::primary(ui, &format!("{}  Play it", icon::PLAY)).clicked().then_some(Press::Play);
                let own = draft
                    .sheet()
                    .sides
                    .iter()
                    .map(|side| Font::Bold.shorten(&format!("As the {}", side.name), 15.0, 150.0));
                let labels = own.chain(["Two players".into(), "Just watch".into()]);
                let options = labels.zip([
                    BySide::new(Human, Recruit),
                    BySide::new(Recruit, Human),
                    BySide::both(Human),
                    BySide::both(Recruit),
                ]);
                fields::select(ui, &mut self.players, options.collect(), PartialEq::eq);
                pressed = pressed.or(widgets::button(ui, icon::FLASK, "Test balance").clicked().then_some(Press::Test));
            });
            if problems.0.is_empty() {
                let from_left = egui::Layout::left_to_right(egui::Align::Center);
                ui.with_layout(from_left, |ui| ui.label(format!("{}  No problems", icon::CHECK_CIRCLE)));
            } else {
                ui.vertical(|ui| list_problems(ui, problems, &mut self.open));
            }
        });
        pressed
    }

    fn tabs(&mut self, root: &mut Ui) {
        let problems = &self.work.draft.review().problems;
        egui::Panel::top("tabs").resizable(false).frame(theme::panel()).show(root, |ui| {
            ui.horizontal(|ui| {
                for (tab, label, path) in Tab::ALL {
                    let errors = problems.errors().filter(|problem| Tab::of(&problem.path) == tab).count();
                    let mark = RichText::new(format!("{} {errors}", icon::WARNING)).color(theme::WARNING);
                    let button = if errors > 0 { egui::Button::new((label, mark)) } else { egui::Button::new(label) };
                    if ui.add(button.selected(self.open.tab() == tab).min_size([84.0, 0.0].into())).clicked() {
                        self.open.show(path);
                    }
                }
            });
        });
    }
}

/// Errors first. Each leads to its form.
fn list_problems(ui: &mut Ui, problems: &Problems, open: &mut Open) {
    egui::ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for problem in problems.errors().chain(problems.0.iter().filter(|problem| problem.is_warning)) {
            if ui.link(complaint(problem)).clicked() {
                open.show(&problem.path);
            }
        }
    });
}

fn typing(ctx: &egui::Context) -> Option<egui::Id> {
    ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused())
}

/// Taken before a text box can, so that there is one history.
fn shortcut(ui: &Ui) -> Option<Press> {
    let keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Press::Redo),
        (Modifiers::COMMAND, Key::Z, Press::Undo),
        (Modifiers::COMMAND, Key::Y, Press::Redo),
        (Modifiers::COMMAND, Key::S, Press::Save),
    ];
    ui.input_mut(|input| keys.into_iter().find(|&(held, key, _)| input.consume_key(held, key)).map(|(.., press)| press))
}
