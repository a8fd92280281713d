//! The file in the drafts folder that brings unsaved work back: a scenario, under a heading that
//! says where it is from.

use std::hash::{DefaultHasher, Hasher};

use crate::app::platform::{Folder, Storage, Stored, WriteStatus};

/// It is read back from stored drafts, so it is never translated or reworded.
const HEADING: &str = include_str!("recovery_heading.txt");

/// A file in the scenarios folder, as it was when the work on it began.
pub struct SourceFile {
    pub name: String,
    /// Unknown if the file is certainly not as it was.
    version: Option<u64>,
}

impl SourceFile {
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self {
            name: name.into(),
            version: Some(fingerprint(bytes)),
        }
    }

    pub fn of_draft(storage: &Storage, draft: &Stored, bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        // Only a file that is really in the folder, whatever the heading says.
        let file = find_scenario(storage, heading_value(&text, "{file}")?)?;
        let version = match heading_value(&text, "{version}") {
            Some(version) => version.parse().ok(),
            None => version_by_date(storage, &file, draft),
        };
        Some(Self {
            name: file.name,
            version,
        })
    }

    pub fn heading(&self) -> String {
        let version = self
            .version
            .map_or("unknown".into(), |version| version.to_string());
        HEADING
            .replace("{version}", &version)
            .replace("{file}", &self.name)
    }

    pub fn is_version(&self, bytes: &[u8]) -> bool {
        self.version == Some(fingerprint(bytes))
    }

    /// The file, if something else has been saved there since.
    pub fn newer_version(&self, storage: &Storage) -> Option<Stored> {
        let bytes = storage.read(Folder::Scenarios, &self.name).ok()?;
        if self.is_version(&bytes) {
            None
        } else {
            find_scenario(storage, &self.name)
        }
    }
}

/// What a draft has in the place of one of the heading's placeholders.
fn heading_value<'a>(draft: &'a str, placeholder: &str) -> Option<&'a str> {
    for (template, line) in HEADING.lines().zip(draft.lines()) {
        if let Some(label) = template.strip_suffix(placeholder) {
            return line.strip_prefix(label);
        }
    }
    None
}

/// The first release's drafts name no version, so their dates must tell.
fn version_by_date(storage: &Storage, file: &Stored, draft: &Stored) -> Option<u64> {
    if file.modified > draft.modified {
        return None;
    }
    let bytes = storage.read(Folder::Scenarios, &file.name).ok()?;
    Some(fingerprint(&bytes))
}

fn find_scenario(storage: &Storage, name: &str) -> Option<Stored> {
    storage
        .list(Folder::Scenarios)
        .into_iter()
        .find(|file| file.name == name)
}

/// A later Rust may hash another way, which would only make Save ask a needless question.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

#[derive(Default)]
pub struct RecoveryFile {
    last_write: Option<LastWrite>,
    /// Why the latest write was refused at once.
    failure: Option<String>,
}

/// What this editor last put in the drafts folder.
struct LastWrite {
    file: String,
    fingerprint: u64,
}

impl RecoveryFile {
    pub fn existing(file: &str, bytes: &[u8]) -> Self {
        let last_write = LastWrite {
            file: file.into(),
            fingerprint: fingerprint(bytes),
        };
        Self {
            last_write: Some(last_write),
            failure: None,
        }
    }

    /// Into its own file, or else a new one with a name like this.
    pub fn write(&mut self, storage: &Storage, name: &str, bytes: &[u8]) {
        let written = match self.own_file(storage) {
            Some(file) => storage
                .write(Folder::Drafts, file, bytes)
                .map(|()| file.to_string()),
            None => storage.add(Folder::Drafts, name, bytes),
        };
        match written {
            Ok(file) => *self = Self::existing(&file, bytes),
            Err(error) => self.failure = Some(error.to_string()),
        }
    }

    pub fn remove(&mut self, storage: &Storage) {
        if let Some(file) = self.own_file(storage) {
            // One that stays is only offered again, and can be deleted there.
            storage.remove(Folder::Drafts, file).ok();
        }
        *self = Self::default();
    }

    pub fn status(&self, storage: &Storage) -> WriteStatus {
        if let Some(cause) = &self.failure {
            return WriteStatus::Failed(cause.clone());
        }
        match &self.last_write {
            Some(write) => storage.status(Folder::Drafts, &write.file),
            None => WriteStatus::Stored,
        }
    }

    /// None once another window, carrying on from the same draft, has put its own work there.
    fn own_file(&self, storage: &Storage) -> Option<&str> {
        let write = self.last_write.as_ref()?;
        if storage.status(Folder::Drafts, &write.file) == WriteStatus::Stored
            && let Ok(bytes) = storage.read(Folder::Drafts, &write.file)
            && fingerprint(&bytes) != write.fingerprint
        {
            return None;
        }
        Some(&write.file)
    }
}
