//! Choosing what to work on.

use super::recovery::Source;
use super::work::{Work, read};
use crate::app::Screen;
use crate::app::library::{Deletion, Library, Listed, date, earlier_versions};
use crate::app::platform::{Files, Shelf, Storage, Stored};
use crate::app::ui::egui::{self, Align, Layout, RichText, Ui};
use crate::app::ui::{Shell, icon, theme, widgets};
use crate::scenario::edit::unused;
use crate::scenario::limits;
use crate::scenario::sheet::Sheet;

#[derive(Default)]
pub struct Start {
    drafts: Vec<Row>,
    earlier: Vec<Row>,
    /// Of the draft and scenario shelves, when those were read.
    revisions: Option<[u64; 2]>,
    deletion: Option<Deletion>,
}

/// A file that can be opened or deleted.
struct Row {
    file: Stored,
    title: String,
    details: String,
}

enum Choice {
    New(Box<Sheet>),
    Own(String),
    Draft(Stored),
    Earlier(String),
}

impl Start {
    pub fn show(
        &mut self,
        root: &mut Ui,
        shell: &mut Shell,
        storage: &Storage,
        library: &Library,
        files: &mut Files,
    ) -> Option<Work> {
        if widgets::header(root, "Menu", "Make a battle", |_| {}) {
            shell.go(Screen::Menu);
        }
        self.refresh(storage);
        let mut choice = None;
        widgets::page(root, 680.0, |ui| choice = self.choose(ui, storage, library, files));
        self.deletion.take_if(|deletion| deletion.ask(root.ctx(), storage, &mut shell.notices));
        let work = match choice? {
            Choice::New(sheet) => Ok(new_battle(*sheet, library)),
            Choice::Own(file) => Work::open(storage, &file),
            Choice::Draft(file) => Work::recover(storage, &file),
            Choice::Earlier(file) => read(storage, Shelf::Scenarios, &file).map(|(sheet, _)| {
                let name = with_suffix(&sheet.name, " (earlier)");
                new_battle(Sheet { name, ..sheet }, library)
            }),
        };
        work.map_err(|problem| shell.notices.warn(problem)).ok()
    }

    fn refresh(&mut self, storage: &Storage) {
        let revisions = Some([Shelf::Drafts, Shelf::Scenarios].map(|shelf| storage.revision(shelf)));
        if self.revisions == revisions {
            return;
        }
        self.revisions = revisions;
        let mut drafts = storage.list(Shelf::Drafts);
        drafts.sort_by_key(|file| -file.modified);
        self.drafts = drafts.into_iter().map(|file| draft_row(storage, file)).collect();
        self.earlier = earlier_versions(storage).into_iter().map(|file| earlier_row(storage, file)).collect();
    }

    fn choose(&mut self, ui: &mut Ui, storage: &Storage, library: &Library, files: &mut Files) -> Option<Choice> {
        let mut choice = None;
        if !self.drafts.is_empty() {
            widgets::heading(ui, "Unsaved work");
        }
        for draft in &self.drafts {
            if draft.show(ui, "Carry on", Shelf::Drafts, &mut self.deletion) {
                choice = Some(Choice::Draft(draft.file.clone()));
            }
        }
        widgets::heading(ui, "Start a new one");
        if widgets::wide_button(ui, icon::FILE_PLUS, "A blank table, with two small armies").clicked() {
            choice = Some(Choice::New(Box::new(Sheet::blank())));
        }
        widgets::note(ui, "A copy shows everything in a battle, its secrets too.");
        for scenario in library.entries().iter().filter_map(|listed| listed.scenario.as_ref().ok()) {
            let sheet = &scenario.sheet;
            if widgets::wide_button(ui, icon::COPY, &format!("A copy of {}", sheet.name)).clicked() {
                let name = with_suffix(&sheet.name, " (copy)");
                choice = Some(Choice::New(Box::new(Sheet { name, ..sheet.clone() })));
            }
        }
        widgets::heading(ui, "Change one of your own");
        widgets::note(ui, format!("They are kept in {}.", storage.describe(Shelf::Scenarios)));
        for own in library.entries().iter().filter_map(own_row) {
            if own.show(ui, "Open", Shelf::Scenarios, &mut self.deletion) {
                choice = Some(Choice::Own(own.file.name));
            }
        }
        if widgets::wide_button(ui, icon::FOLDER_OPEN, "Add a file from elsewhere…").clicked() {
            files.pick();
        }
        if !self.earlier.is_empty() {
            widgets::heading(ui, "Earlier versions");
            widgets::note(ui, "Each opens as a battle of its own, so saving it replaces nothing.");
        }
        for earlier in &self.earlier {
            if earlier.show(ui, "Open", Shelf::Scenarios, &mut self.deletion) {
                choice = Some(Choice::Earlier(earlier.file.name.clone()));
            }
        }
        choice
    }
}

impl Row {
    /// True if it is to be opened.
    fn show(&self, ui: &mut Ui, open: &str, shelf: Shelf, deletion: &mut Option<Deletion>) -> bool {
        let mut opens = false;
        theme::card().show(ui, |ui| {
            let size = egui::vec2(ui.available_width(), 40.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                opens = widgets::primary(ui, open).clicked();
                if widgets::button(ui, icon::TRASH, "Delete").clicked() {
                    let description = format!("{} ({})", self.title, self.details);
                    *deletion = Some(Deletion { shelf, file: self.file.name.clone(), description });
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.add(egui::Label::new(RichText::new(&self.title).font(theme::bold(16.0))).truncate());
                    widgets::note(ui, &self.details);
                });
            });
        });
        opens
    }
}

fn draft_row(storage: &Storage, file: Stored) -> Row {
    let mut title = file.name.clone();
    let mut details = format!("Draft of {}", date(file.modified));
    if let Ok((sheet, bytes)) = read(storage, Shelf::Drafts, &file.name) {
        title = sheet.name;
        let source = Source::of_draft(storage, &file, &bytes);
        if let Some(newer) = source.and_then(|source| source.newer_version(storage)) {
            details += &format!("; a newer version was saved on {}", date(newer.modified));
        }
    }
    Row { file, title, details }
}

fn own_row(listed: &Listed) -> Option<Row> {
    let file = listed.file.clone()?;
    let title = match &listed.scenario {
        Ok(scenario) => scenario.sheet.name.clone(),
        Err(_) => format!("{} (has errors)", file.name),
    };
    Some(Row { title, details: format!("{}, saved on {}", file.name, date(file.modified)), file })
}

fn earlier_row(storage: &Storage, file: Stored) -> Row {
    let title = read(storage, Shelf::Scenarios, &file.name).map_or(file.name.clone(), |(sheet, _)| sheet.name);
    Row { title, details: format!("{}, replaced on {}", file.name, date(file.modified)), file }
}

/// Under a name that no battle in the menu has.
fn new_battle(sheet: Sheet, library: &Library) -> Work {
    let playable = library.entries().iter().filter_map(|listed| listed.scenario.as_ref().ok());
    let taken: Vec<String> = playable.map(|scenario| scenario.sheet.name.clone()).collect();
    let name = unused(&sheet.name, &taken);
    Work::new(Sheet { name, ..sheet })
}

/// Leaves room within the limit for a number as well.
fn with_suffix(name: &str, suffix: &str) -> String {
    let room = limits::NAME - suffix.len() - " 99".len();
    name.chars().take(room).collect::<String>() + suffix
}
