//! The editor's layout: bars of buttons, the forms on the left, and the table or a preview beside them.

use std::sync::Arc;

use super::forms::{Form, Open, Tab, complaint, fields};
use super::preview::Preview;
use super::questions::{self, Leave, Overwrite};
use super::table::Table;
use super::work::Work;
use crate::app::platform::{Storage, Stored, WriteStatus};
use crate::app::ui::egui::{self, Key, Modifiers, RichText, Ui};
use crate::app::ui::{Notices, Pictures, icon, theme, widgets};
use crate::game::{Player};
use crate::scenario::{BySide, Problems, Scenario};

/// What the desk can't do by itself.
pub enum Wish {
    Close,
    Export,
    Play(Arc<Scenario>, BySide<Player>),
    Test(Arc<Scenario>),
}

/// Acted on once the forms have had their say, so that what was typed in the same frame counts.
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
    /// The newer version that Save is asking about.
    conflict: Option<Stored>,
    closing: Closing,
}

#[derive(Clone, Copy, PartialEq)]
enum Closing {
    No,
    Asked,
    /// For the last changes to be stored, or else for the user to give them up.
    Waiting,
}

impl Desk {
    pub fn new(work: Work) -> Self {
        Self {
            work,
            open: Open::default(),
            table: Table::default(),
            preview: Preview::default(),
            players: BySide::new(Player::Human, Player::Recruit),
            conflict: None,
            closing: Closing::No,
        }
    }

    /// [`Wish::Close`] follows once nothing would be lost.
    pub fn close(&mut self) {
        self.closing = Closing::Asked;
    }

    pub fn is_closing(&self) -> bool {
        self.closing != Closing::No
    }

    pub fn show(
        &mut self,
        root: &mut Ui,
        pictures: &mut Pictures,
        storage: &Storage,
        notices: &mut Notices,
    ) -> Option<Wish> {
        let press = self.panels(root, pictures);
        let wish = press.and_then(|press| self.act_on(press, storage, notices));
        let ctx = root.ctx();
        self.settle_conflict(ctx, storage, notices);
        // Not in every frame of a drag.
        if !ctx.input(|input| input.pointer.any_down()) {
            let was_saving = self.work.is_saving();
            self.work.update(storage, notices);
            if was_saving != self.work.is_saving() {
                ctx.request_repaint();
            }
        }
        wish.or_else(|| self.try_to_close(ctx, storage))
    }

    fn act_on(&mut self, press: Press, storage: &Storage, notices: &mut Notices) -> Option<Wish> {
        let playable = || Scenario::new(self.work.draft.sheet().clone()).ok().map(Arc::new);
        match press {
            Press::Export => return Some(Wish::Export),
            Press::Play => return playable().map(|scenario| Wish::Play(scenario, self.players)),
            Press::Test => return playable().map(Wish::Test),
            Press::Close => self.close(),
            Press::Save => self.save(storage, notices),
            Press::Undo => self.work.draft.undo(),
            Press::Redo => self.work.draft.redo(),
        }
        None
    }

    fn save(&mut self, storage: &Storage, notices: &mut Notices) {
        if self.work.is_saving() {
            return;
        }
        self.conflict = self.work.newer_version(storage);
        if self.conflict.is_none() {
            self.work.save(storage, notices);
        }
    }

    fn settle_conflict(&mut self, ctx: &egui::Context, storage: &Storage, notices: &mut Notices) {
        let Some(newer) = &self.conflict else { return };
        let Some(answer) = questions::before_replacing(ctx, newer) else { return };
        self.conflict = None;
        match answer {
            Overwrite::SaveSeparately => self.work.save_separately(storage, notices),
            Overwrite::Replace => self.work.save(storage, notices),
            Overwrite::Cancel => {}
        }
    }

    fn try_to_close(&mut self, ctx: &egui::Context, storage: &Storage) -> Option<Wish> {
        if self.closing == Closing::No {
            return None;
        }
        // There may be room again by now.
        if self.closing == Closing::Asked && matches!(self.work.safety(storage), WriteStatus::Failed(_)) {
            self.work.keep(storage);
        }
        self.closing = Closing::Waiting;
        match self.work.safety(storage) {
            WriteStatus::Pending => None,
            WriteStatus::Stored => Some(Wish::Close),
            WriteStatus::Failed(_) => match questions::before_losing_changes(ctx)? {
                Leave::Export => Some(Wish::Export),
                Leave::Discard => Some(Wish::Close),
                Leave::Cancel => {
                    self.closing = Closing::No;
                    None
                }
            },
        }
    }

    fn panels(&mut self, root: &mut Ui, pictures: &mut Pictures) -> Option<Press> {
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
        press
    }

    fn header(&self, root: &mut Ui) -> Option<Press> {
        let draft = &self.work.draft;
        let save_label = if self.work.is_saving() {
            "Saving…"
        } else if self.work.is_saved() {
            "Saved"
        } else {
            "Save"
        };
        let can_save = !self.work.is_saving() && !self.work.is_saved();
        let buttons = [
            (icon::EXPORT, "Export", Press::Export, true),
            (icon::FLOPPY_DISK, save_label, Press::Save, can_save),
            (icon::ARROW_U_UP_RIGHT, "Redo", Press::Redo, draft.can_redo()),
            (icon::ARROW_U_UP_LEFT, "Undo", Press::Undo, draft.can_take_back()),
        ];
        let mut pressed = None;
        let back = widgets::header(root, "Close", &draft.sheet().name, |ui| {
            for (icon, label, press, enabled) in buttons {
                // All of one width, so that none moves when Save becomes Saved.
                let button = egui::Button::new(format!("{icon}  {label}")).min_size([108.0, 0.0].into());
                if ui.add_enabled(enabled, button).clicked() {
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
                let own =
                    draft.sheet().sides.iter().map(|side| widgets::short(&format!("As the {}", side.name), 150.0));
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
