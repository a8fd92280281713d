//! The file on the draft shelf that brings unsaved work back: a scenario, under a heading that says where it is from.

use std::hash::{DefaultHasher, Hasher};

use crate::app::platform::{Shelf, Storage, Stored, WriteStatus};

const SAVES_TO: &str = "// Unsaved changes to: ";
const VERSION: &str = "// Made to its version: ";

/// A file on the scenario shelf, as it was when the work on it began.
pub struct Source {
    pub file: String,
    /// Unknown if the file is certainly not as it was.
    version: Option<u64>,
}

impl Source {
    pub fn new(file: &str, bytes: &[u8]) -> Self {
        Self { file: file.into(), version: Some(fingerprint(bytes)) }
    }

    pub fn of_draft(storage: &Storage, draft: &Stored, bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let mut lines = text.lines();
        // Only a file that is really on the shelf, whatever the line says.
        let file = on_shelf(storage, lines.next()?.strip_prefix(SAVES_TO)?)?;
        let version = match lines.next().and_then(|line| line.strip_prefix(VERSION)) {
            Some(version) => version.parse().ok(),
            // The first release's drafts name no version, so their dates must tell.
            None if file.modified > draft.modified => None,
            None => storage.read(Shelf::Scenarios, &file.name).ok().map(|bytes| fingerprint(&bytes)),
        };
        Some(Self { file: file.name, version })
    }

    pub fn heading(&self) -> String {
        let version = self.version.map_or("unknown".into(), |version| version.to_string());
        format!("{SAVES_TO}{}\n{VERSION}{version}\n", self.file)
    }

    pub fn is_version(&self, bytes: &[u8]) -> bool {
        self.version == Some(fingerprint(bytes))
    }

    /// The file, if something else has been saved there since.
    pub fn newer_version(&self, storage: &Storage) -> Option<Stored> {
        let bytes = storage.read(Shelf::Scenarios, &self.file).ok()?;
        if self.is_version(&bytes) { None } else { on_shelf(storage, &self.file) }
    }
}

fn on_shelf(storage: &Storage, name: &str) -> Option<Stored> {
    storage.list(Shelf::Scenarios).into_iter().find(|file| file.name == name)
}

/// A later Rust may hash another way, which would only make Save ask a needless question.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

#[derive(Default)]
pub struct Recovery {
    /// The file, and a fingerprint of what this editor last put in it.
    own: Option<(String, u64)>,
    /// Why the last write was refused at once.
    refusal: Option<String>,
}

impl Recovery {
    pub fn of_file(file: &str, bytes: &[u8]) -> Self {
        Self { own: Some((file.into(), fingerprint(bytes))), refusal: None }
    }

    /// Into its own file, or else a new one with a name like this.
    pub fn write(&mut self, storage: &Storage, name: &str, bytes: &[u8]) {
        let written = match self.own_file(storage) {
            Some(file) => storage.write(Shelf::Drafts, file, bytes).map(|()| file.to_string()),
            None => storage.add(Shelf::Drafts, name, bytes),
        };
        match written {
            Ok(file) => *self = Self::of_file(&file, bytes),
            Err(error) => self.refusal = Some(error.to_string()),
        }
    }

    pub fn remove(&mut self, storage: &Storage) {
        if let Some(file) = self.own_file(storage) {
            // One that stays is only offered again, and can be deleted there.
            storage.remove(Shelf::Drafts, file).ok();
        }
        *self = Self::default();
    }

    pub fn status(&self, storage: &Storage) -> WriteStatus {
        match (&self.refusal, &self.own) {
            (Some(cause), _) => WriteStatus::Failed(cause.clone()),
            (None, Some((file, _))) => storage.status(Shelf::Drafts, file),
            (None, None) => WriteStatus::Stored,
        }
    }

    /// None once another window, carrying on from the same draft, has put its own work there.
    fn own_file(&self, storage: &Storage) -> Option<&str> {
        let (file, written) = self.own.as_ref()?;
        let is_stored = storage.status(Shelf::Drafts, file) == WriteStatus::Stored;
        if is_stored && storage.read(Shelf::Drafts, file).is_ok_and(|bytes| fingerprint(&bytes) != *written) {
            return None;
        }
        Some(file)
    }
}
