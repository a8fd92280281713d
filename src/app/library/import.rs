//! Adding a scenario file that was picked, or dropped on the window.

use std::collections::VecDeque;
use std::io;

use bevy::prelude::*;

use super::write::{BattleWrite, find_copy};
use super::{EditFile, date, own_files};
use crate::app::platform::{Arrived, Shelf, Storage, Stored, WriteStatus, file_name};
use crate::app::ui::{EguiPrimaryContextPass, Notices, Shell, icon, widgets};
use crate::scenario::sheet::Sheet;
use crate::scenario::{Review, is_meant_as_scenario, names};

pub fn plugin(app: &mut App) {
    app.init_resource::<Imports>().add_systems(EguiPrimaryContextPass, ask_about_other_version);
}

/// Anything else that arrives is taken for a save.
pub fn is_scenario(file: &Arrived) -> bool {
    Arrived::is_scenario(&file.name) || is_meant_as_scenario(&file.bytes)
}

/// Taken one at a time, since one file may be another version of the one before.
#[derive(Resource, Default)]
pub(super) struct Imports(VecDeque<Import>);

struct Import {
    /// The name that it came with.
    source: String,
    bytes: Vec<u8>,
    battle: String,
    has_errors: bool,
    stage: Stage,
}

enum Stage {
    New,
    /// About this other version of the battle.
    Asking(Stored),
    Writing(io::Result<BattleWrite>),
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Replace,
    KeepBoth,
    Cancel,
}

pub(super) fn import_arrivals(
    mut arrivals: MessageReader<Arrived>,
    mut imports: ResMut<Imports>,
    storage: Res<Storage>,
    mut notices: ResMut<Notices>,
    mut edits: MessageWriter<EditFile>,
) {
    for file in arrivals.read().filter(|file| is_scenario(file)) {
        match Import::read(file) {
            Ok(import) => imports.0.push_back(import),
            Err(cause) => notices.warn(format!("Can't add {}: {cause}", file.name)),
        }
    }
    while let Some(import) = imports.0.front_mut() {
        let Some(result) = import.advance(&storage) else { return };
        match result {
            Ok(file) if import.has_errors => {
                notices.say(format!("{} has errors, so it opens in the editor.", import.source));
                edits.write(EditFile(file));
            }
            Ok(_) => notices.say(format!("{} is now among the battles in the menu.", import.battle)),
            Err(cause) => notices.warn(format!("Can't add {}: {cause}.", import.source)),
        }
        imports.0.pop_front();
    }
}

fn ask_about_other_version(mut shell: Shell, mut imports: ResMut<Imports>, storage: Res<Storage>) {
    let Some(question) = imports.question() else { return };
    let Some(ctx) = shell.context() else { return };
    let mut answer = None;
    let is_closed = widgets::dialog(&ctx, "Replace this battle?", 520.0, |ui| {
        ui.label(question);
        widgets::note(ui, "If you replace it, the old one is kept under Make a battle, in Earlier versions.");
        ui.horizontal(|ui| {
            if widgets::primary(ui, "Replace it").clicked() {
                answer = Some(Answer::Replace);
            }
            if widgets::button(ui, icon::COPY, "Keep both").clicked() {
                answer = Some(Answer::KeepBoth);
            }
        });
    });
    if is_closed {
        answer = Some(Answer::Cancel);
    }
    if let Some(answer) = answer {
        imports.answer(answer, &storage);
        shell.awake.stay();
    }
}

impl Imports {
    pub(super) fn question(&self) -> Option<String> {
        let import = self.0.front()?;
        let Stage::Asking(other) = &import.stage else { return None };
        Some(format!(
            "{} looks like another version of a battle that you already have: {}, from {}.",
            import.source,
            other.name,
            date(other.modified)
        ))
    }

    pub(super) fn answer(&mut self, answer: Answer, storage: &Storage) {
        let Some(import) = self.0.front_mut() else { return };
        let Stage::Asking(other) = &import.stage else { return };
        match answer {
            Answer::Replace => import.stage = Stage::Writing(BattleWrite::replace(storage, &other.name, &import.bytes)),
            Answer::KeepBoth => import.add(storage),
            Answer::Cancel => {
                self.0.pop_front();
            }
        }
    }
}

impl Import {
    /// A battle with errors is welcome, so long as the editor can open it.
    fn read(file: &Arrived) -> Result<Self, String> {
        let problems = Review::of_file(&file.bytes).problems;
        match Sheet::read(&file.bytes) {
            Ok(sheet) if sheet.is_editable() => Ok(Self {
                source: file.name.clone(),
                bytes: file.bytes.clone(),
                battle: sheet.name,
                has_errors: problems.has_errors(),
                stage: Stage::New,
            }),
            _ => Err(first_few(&problems.to_string())),
        }
    }

    /// Once it is settled, the name of its file on the shelf or why it has none. The same file twice is kept once.
    fn advance(&mut self, storage: &Storage) -> Option<Result<String, String>> {
        if matches!(self.stage, Stage::New) {
            if let Some(file) = find_copy(storage, own_files(storage), &self.bytes) {
                return Some(Ok(file));
            }
            match self.other_version(storage) {
                Some(other) => self.stage = Stage::Asking(other),
                None => self.add(storage),
            }
        }
        match &mut self.stage {
            Stage::New | Stage::Asking(_) => None,
            Stage::Writing(Err(error)) => Some(Err(error.to_string())),
            Stage::Writing(Ok(write)) => match write.poll(storage) {
                WriteStatus::Pending => None,
                WriteStatus::Stored => Some(Ok(write.file.clone())),
                WriteStatus::Failed(cause) => Some(Err(cause)),
            },
        }
    }

    fn add(&mut self, storage: &Storage) {
        let name = format!("{}.ron", file_name(&self.battle));
        self.stage = Stage::Writing(BattleWrite::add(storage, &name, &self.bytes));
    }

    /// The newest file that has the same name, or whose battle has.
    fn other_version(&self, storage: &Storage) -> Option<Stored> {
        let is_version = |file: &Stored| {
            let sheet = storage.read(Shelf::Scenarios, &file.name).ok().and_then(|bytes| Sheet::read(&bytes).ok());
            names::same(&file.name, &self.source) || sheet.is_some_and(|sheet| names::same(&sheet.name, &self.battle))
        };
        own_files(storage).into_iter().filter(is_version).max_by_key(|file| file.modified)
    }
}

/// As many lines as fit in a notice.
fn first_few(problems: &str) -> String {
    const SHOWN: usize = 6;
    let shown = problems.lines().take(SHOWN).collect::<Vec<_>>().join("\n");
    match problems.lines().count().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown}\n…and {more} more."),
    }
}
