//! A draft and its files: the one that it saves to, and the one that brings it back after a crash.

use super::recovery::{Recovery, Source};
use crate::app::library::BattleWrite;
use crate::app::platform::{Shelf, Storage, Stored, WriteStatus, file_name};
use crate::app::ui::Notices;
use crate::scenario::Review;
use crate::scenario::edit::Draft;
use crate::scenario::sheet::Sheet;

pub struct Work {
    pub draft: Draft,
    /// The file that it saves to.
    source: Option<Source>,
    /// As it was opened or last saved. Recovered work has no such state.
    clean: Option<Sheet>,
    /// A save that the storage has yet to answer for, and the sheet in it.
    saving: Option<(BattleWrite, Sheet)>,
    recovery: Recovery,
    /// The draft's revision when the recovery file was last seen to.
    kept: Option<u64>,
    /// Whether the user has been told that the storage is failing.
    has_warned: bool,
}

impl Work {
    pub fn new(sheet: Sheet) -> Self {
        Self {
            clean: Some(sheet.clone()),
            draft: Draft::new(sheet),
            source: None,
            saving: None,
            recovery: Recovery::default(),
            kept: Some(0),
            has_warned: false,
        }
    }

    /// The error is for the user to read.
    pub fn open(storage: &Storage, file: &str) -> Result<Self, String> {
        let (sheet, bytes) = read(storage, Shelf::Scenarios, file)?;
        Ok(Self { source: Some(Source::new(file, &bytes)), ..Self::new(sheet) })
    }

    pub fn recover(storage: &Storage, draft: &Stored) -> Result<Self, String> {
        let (sheet, bytes) = read(storage, Shelf::Drafts, &draft.name)?;
        Ok(Self {
            source: Source::of_draft(storage, draft, &bytes),
            clean: None,
            recovery: Recovery::of_file(&draft.name, &bytes),
            ..Self::new(sheet)
        })
    }

    pub fn has_changes(&self) -> bool {
        !self.clean.as_ref().is_some_and(|clean| clean.is_same(self.draft.sheet()))
    }

    pub fn is_saved(&self) -> bool {
        self.source.is_some() && !self.has_changes()
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    pub fn file_name(&self) -> String {
        format!("{}.ron", file_name(&self.draft.sheet().name))
    }

    /// Its file, if something else has been saved there since this work began.
    pub fn newer_version(&self, storage: &Storage) -> Option<Stored> {
        self.source.as_ref()?.newer_version(storage)
    }

    /// A file that the editor couldn't write again, with its notes or someone else's changes, is set aside first.
    pub fn save(&mut self, storage: &Storage, notices: &mut Notices) {
        let Some(source) = &self.source else { return self.save_separately(storage, notices) };
        let Ok(old) = storage.read(Shelf::Scenarios, &source.file) else {
            return self.save_separately(storage, notices);
        };
        let text = self.draft.sheet().to_ron();
        let is_own = source.is_version(&old) && Sheet::read(&old).is_ok_and(|sheet| sheet.to_ron().as_bytes() == old);
        let write = if is_own {
            BattleWrite::overwrite(storage, &source.file, text.as_bytes())
        } else {
            BattleWrite::replace(storage, &source.file, text.as_bytes())
        };
        self.await_save(write, notices);
    }

    /// To a new file, which then becomes its own.
    pub fn save_separately(&mut self, storage: &Storage, notices: &mut Notices) {
        let write = BattleWrite::add(storage, &self.file_name(), self.draft.sheet().to_ron().as_bytes());
        self.await_save(write, notices);
    }

    fn await_save(&mut self, write: std::io::Result<BattleWrite>, notices: &mut Notices) {
        match write {
            Ok(write) => self.saving = Some((write, self.draft.sheet().clone())),
            Err(error) => self.warn(&error.to_string(), notices),
        }
    }

    /// Finishes a save that has been answered, and brings the recovery file up to date.
    pub fn update(&mut self, storage: &Storage, notices: &mut Notices) {
        self.poll_save(storage, notices);
        if self.kept != Some(self.draft.revision()) {
            self.keep(storage);
        }
        match self.safety(storage) {
            WriteStatus::Failed(cause) if !self.has_warned => self.warn(&cause, notices),
            WriteStatus::Stored => self.has_warned = false,
            WriteStatus::Failed(_) | WriteStatus::Pending => {}
        }
    }

    /// Writes the recovery file, or removes it if there is nothing to recover.
    pub fn keep(&mut self, storage: &Storage) {
        self.kept = Some(self.draft.revision());
        if !self.has_changes() {
            return self.recovery.remove(storage);
        }
        let heading = self.source.as_ref().map(Source::heading).unwrap_or_default();
        let text = heading + &self.draft.sheet().to_ron();
        self.recovery.write(storage, &self.file_name(), text.as_bytes());
    }

    /// Whether everything would still be there if the editor closed now.
    pub fn safety(&self, storage: &Storage) -> WriteStatus {
        if self.is_saving() || self.kept != Some(self.draft.revision()) {
            return WriteStatus::Pending;
        }
        self.recovery.status(storage)
    }

    fn poll_save(&mut self, storage: &Storage, notices: &mut Notices) {
        let Some((mut write, sheet)) = self.saving.take() else { return };
        match write.poll(storage) {
            WriteStatus::Pending => self.saving = Some((write, sheet)),
            WriteStatus::Failed(cause) => self.warn(&cause, notices),
            WriteStatus::Stored => {
                let mut news = format!("Saved {} in {}.", write.file, storage.describe(Shelf::Scenarios));
                if write.old_copy.is_some() {
                    news += " The one before is kept under Earlier versions.";
                }
                notices.say(news);
                self.source = Some(Source::new(&write.file, sheet.to_ron().as_bytes()));
                self.clean = Some(sheet);
                self.kept = None;
            }
        }
    }

    /// A save and a recovery file fail in the same words, which the notices show once.
    fn warn(&mut self, cause: &str, notices: &mut Notices) {
        self.has_warned = true;
        notices
            .warn(format!("This battle can't be saved in the game's storage: {cause}. Export it to keep your work."));
    }
}

/// The error is for the user to read.
pub fn read(storage: &Storage, shelf: Shelf, file: &str) -> Result<(Sheet, Vec<u8>), String> {
    let bytes = storage.read(shelf, file).map_err(|error| format!("Can't read {file}: {error}."))?;
    match Sheet::read(&bytes) {
        Ok(sheet) if sheet.is_editable() => Ok((sheet, bytes)),
        _ => Err(format!("Put {file} right in a text editor first: {}", Review::of_file(&bytes).problems)),
    }
}
