//! A draft and its files: the one that it saves to, and the one that brings it back after a crash.

use std::io;

use super::recovery::{RecoveryFile, SourceFile};
use crate::app::library::BattleWrite;
use crate::app::platform::{Folder, Storage, Stored, WriteStatus, file_name};
use crate::app::ui::Notices;
use crate::scenario::Review;
use crate::scenario::edit::Draft;
use crate::scenario::sheet::Sheet;

pub struct Document {
    pub draft: Draft,
    /// The file that it saves to.
    source: Option<SourceFile>,
    /// As it was opened or last saved. Recovered work has no such state.
    unchanged: Option<Sheet>,
    pending_save: Option<PendingSave>,
    recovery: RecoveryFile,
    /// The draft's revision when the recovery file was last brought up to date.
    recovery_revision: Option<u64>,
    /// Whether the user has been told that the storage is failing.
    has_warned: bool,
}

/// A save that the storage has yet to answer for.
struct PendingSave {
    write: BattleWrite,
    sheet: Sheet,
}

impl Document {
    pub fn new(sheet: Sheet) -> Self {
        Self {
            unchanged: Some(sheet.clone()),
            draft: Draft::new(sheet),
            source: None,
            pending_save: None,
            recovery: RecoveryFile::default(),
            recovery_revision: Some(0),
            has_warned: false,
        }
    }

    /// The error is for the user to read.
    pub fn open(storage: &Storage, file: &str) -> Result<Self, String> {
        let SheetFile { sheet, bytes } = SheetFile::read(storage, Folder::Scenarios, file)?;
        Ok(Self {
            source: Some(SourceFile::new(file, &bytes)),
            ..Self::new(sheet)
        })
    }

    pub fn recover(storage: &Storage, draft: &Stored) -> Result<Self, String> {
        let SheetFile { sheet, bytes } = SheetFile::read(storage, Folder::Drafts, &draft.name)?;
        Ok(Self {
            source: SourceFile::of_draft(storage, draft, &bytes),
            unchanged: None,
            recovery: RecoveryFile::existing(&draft.name, &bytes),
            ..Self::new(sheet)
        })
    }

    pub fn has_changes(&self) -> bool {
        self.unchanged
            .as_ref()
            .is_none_or(|unchanged| !unchanged.is_same(self.draft.sheet()))
    }

    pub fn is_saved(&self) -> bool {
        self.source.is_some() && !self.has_changes()
    }

    pub fn is_saving(&self) -> bool {
        self.pending_save.is_some()
    }

    pub fn file_name(&self) -> String {
        format!("{}.ron", file_name(&self.draft.sheet().name))
    }

    /// Its file, if something else has been saved there since this work began.
    pub fn newer_version(&self, storage: &Storage) -> Option<Stored> {
        self.source.as_ref()?.newer_version(storage)
    }

    /// A file that the editor couldn't write again, with its notes or someone else's changes, is
    /// set aside first.
    pub fn save(&mut self, storage: &Storage, notices: &mut Notices) {
        let Some(source) = &self.source else {
            self.save_separately(storage, notices);
            return;
        };
        let Ok(old) = storage.read(Folder::Scenarios, &source.name) else {
            self.save_separately(storage, notices);
            return;
        };
        let text = self.draft.sheet().to_ron();
        let write = if source.is_version(&old) && is_as_the_editor_writes(&old) {
            BattleWrite::overwrite(storage, &source.name, text.as_bytes())
        } else {
            BattleWrite::replace(storage, &source.name, text.as_bytes())
        };
        self.await_save(write, notices);
    }

    /// To a new file, which then becomes its own.
    pub fn save_separately(&mut self, storage: &Storage, notices: &mut Notices) {
        let text = self.draft.sheet().to_ron();
        let write = BattleWrite::add(storage, &self.file_name(), text.as_bytes());
        self.await_save(write, notices);
    }

    fn await_save(&mut self, write: io::Result<BattleWrite>, notices: &mut Notices) {
        match write {
            Ok(write) => {
                self.pending_save = Some(PendingSave {
                    write,
                    sheet: self.draft.sheet().clone(),
                })
            }
            Err(error) => self.warn(&error.to_string(), notices),
        }
    }

    /// Finishes a save that has been answered, and brings the recovery file up to date.
    pub fn update(&mut self, storage: &Storage, notices: &mut Notices) {
        self.poll_save(storage, notices);
        if self.is_recovery_file_stale() {
            self.update_recovery_file(storage);
        }
        match self.write_status(storage) {
            WriteStatus::Failed(cause) if !self.has_warned => self.warn(&cause, notices),
            WriteStatus::Stored => self.has_warned = false,
            WriteStatus::Failed(_) | WriteStatus::Pending => {}
        }
    }

    /// Writes it, or removes it if there is nothing to recover.
    pub fn update_recovery_file(&mut self, storage: &Storage) {
        self.recovery_revision = Some(self.draft.revision());
        if !self.has_changes() {
            self.recovery.remove(storage);
            return;
        }
        let heading = self
            .source
            .as_ref()
            .map(SourceFile::heading)
            .unwrap_or_default();
        let text = heading + &self.draft.sheet().to_ron();
        self.recovery
            .write(storage, &self.file_name(), text.as_bytes());
    }

    /// Whether everything would still be there if the editor closed now.
    pub fn write_status(&self, storage: &Storage) -> WriteStatus {
        if self.is_saving() || self.is_recovery_file_stale() {
            return WriteStatus::Pending;
        }
        self.recovery.status(storage)
    }

    fn is_recovery_file_stale(&self) -> bool {
        self.recovery_revision != Some(self.draft.revision())
    }

    fn poll_save(&mut self, storage: &Storage, notices: &mut Notices) {
        let Some(mut save) = self.pending_save.take() else {
            return;
        };
        match save.write.poll(storage) {
            WriteStatus::Pending => self.pending_save = Some(save),
            WriteStatus::Failed(cause) => self.warn(&cause, notices),
            WriteStatus::Stored => {
                notices.say(saved_notice(&save.write, storage));
                self.source = Some(SourceFile::new(
                    &save.write.file,
                    save.sheet.to_ron().as_bytes(),
                ));
                self.unchanged = Some(save.sheet);
                self.recovery_revision = None;
            }
        }
    }

    /// A save and a recovery file fail in the same words, which the notices show once.
    fn warn(&mut self, cause: &str, notices: &mut Notices) {
        self.has_warned = true;
        notices.warn(tr!("editor-cannot-save", cause = cause));
    }
}

fn is_as_the_editor_writes(bytes: &[u8]) -> bool {
    Sheet::read(bytes).is_ok_and(|sheet| sheet.to_ron().as_bytes() == bytes)
}

fn saved_notice(write: &BattleWrite, storage: &Storage) -> String {
    let place = storage.describe(Folder::Scenarios);
    if write.old_copy.is_some() {
        tr!(
            "editor-saved-keeping-old",
            file = &write.file,
            place = place
        )
    } else {
        tr!("editor-saved-in", file = &write.file, place = place)
    }
}

/// A file that the editor can open.
pub struct SheetFile {
    pub sheet: Sheet,
    pub bytes: Vec<u8>,
}

impl SheetFile {
    /// The error is for the user to read.
    pub fn read(storage: &Storage, folder: Folder, file: &str) -> Result<Self, String> {
        let bytes = storage
            .read(folder, file)
            .map_err(|error| tr!("editor-cannot-read", file = file, cause = error.to_string()))?;
        if let Ok(sheet) = Sheet::read(&bytes)
            && sheet.is_editable()
        {
            return Ok(Self { sheet, bytes });
        }
        let problems = Review::of_file(&bytes).problems.to_string();
        Err(tr!("editor-not-editable", file = file, problems = problems))
    }
}
