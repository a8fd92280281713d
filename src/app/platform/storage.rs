//! What the game keeps between visits: folders on the desktop, the browser's own storage on the web.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use super::host::Store;
use super::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Settings,
    Saves,
    Scenarios,
    /// The editor's unsaved work.
    Drafts,
}

impl Shelf {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Saves => "saves",
            Self::Scenarios => "scenarios",
            Self::Drafts => "drafts",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub name: String,
    /// Milliseconds since 1970.
    pub modified: i64,
    pub size: u64,
}

/// What became of the latest write of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteStatus {
    /// A browser answers later. The game is woken when it does.
    Pending,
    Stored,
    /// With the cause, as in "it is full". The file is as it was before.
    Failed(String),
}

/// Clones share the same shelves.
#[derive(Resource, Clone, Default)]
pub struct Storage {
    pub(super) store: Store,
    revisions: Arc<[AtomicU64; 4]>,
}

impl Storage {
    /// Everything under one folder.
    #[cfg(test)]
    pub fn at(folder: impl Into<std::path::PathBuf>) -> Self {
        Self { store: Store::at(folder.into()), revisions: default() }
    }

    pub fn read(&self, shelf: Shelf, name: &str) -> io::Result<Vec<u8>> {
        self.store.read(shelf, name)
    }

    /// All or nothing. `Ok` means only that it hasn't failed yet: see [`Self::status`]. The storage itself tells the
    /// user nothing, so that the writer's message is the only one.
    pub fn write(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.store.write(shelf, name, bytes).inspect(|()| self.touch(shelf))
    }

    pub fn status(&self, shelf: Shelf, name: &str) -> WriteStatus {
        self.store.status(shelf, name)
    }

    /// Writes without replacing anything, and returns the name that was free.
    pub fn add(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> io::Result<String> {
        let taken = self.list(shelf);
        let name = names::unused(name, |name| taken.iter().any(|file| file.name.to_lowercase() == name.to_lowercase()));
        self.write(shelf, &name, bytes).map(|()| name)
    }

    pub fn remove(&self, shelf: Shelf, name: &str) -> io::Result<()> {
        self.store.remove(shelf, name).inspect(|()| self.touch(shelf))
    }

    /// By name.
    pub fn list(&self, shelf: Shelf) -> Vec<Stored> {
        let mut files = self.store.list(shelf);
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files
    }

    /// Where the shelf is, to follow "in".
    pub fn describe(&self, shelf: Shelf) -> String {
        self.store.describe(shelf)
    }

    /// The warning for a battle that couldn't be written.
    pub fn cannot_save(&self, error: &io::Error) -> String {
        let place = self.describe(Shelf::Saves);
        format!("Can't save in {place}: {error}. You can play on, and export the battle from Saved battles.")
    }

    /// Changes whenever the shelf does.
    pub fn revision(&self, shelf: Shelf) -> u64 {
        self.revisions[shelf as usize].load(Ordering::Relaxed)
    }

    pub(super) fn touch(&self, shelf: Shelf) {
        self.revisions[shelf as usize].fetch_add(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_status_is_that_of_the_latest_write() {
        let home = tempfile::tempdir().unwrap();
        let storage = Storage::at(home.path());
        let folder = home.path().join("drafts");
        let elsewhere = home.path().join("elsewhere");
        assert!(matches!(storage.status(Shelf::Drafts, "a.ron"), WriteStatus::Failed(_)));
        storage.write(Shelf::Drafts, "a.ron", b"first").unwrap();
        assert_eq!(storage.status(Shelf::Drafts, "a.ron"), WriteStatus::Stored);

        fs::rename(&folder, &elsewhere).unwrap();
        fs::write(&folder, "a file in the folder's place").unwrap();
        let error = storage.write(Shelf::Drafts, "a.ron", b"second").unwrap_err();
        fs::remove_file(&folder).unwrap();
        fs::rename(&elsewhere, &folder).unwrap();
        assert_eq!(storage.status(Shelf::Drafts, "a.ron"), WriteStatus::Failed(error.to_string()));
        assert_eq!(storage.read(Shelf::Drafts, "a.ron").unwrap(), b"first");

        storage.write(Shelf::Drafts, "a.ron", b"third").unwrap();
        assert_eq!(storage.status(Shelf::Drafts, "a.ron"), WriteStatus::Stored);
    }
}
