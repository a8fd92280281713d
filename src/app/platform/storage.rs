//! What the game keeps between visits: folders on the desktop, the browser's own storage on the web.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::host::Store;
use super::names;
use crate::app::ui::Notices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Settings,
    Saves,
    Scenarios,
    /// The editor's unsaved work.
    Drafts,
}

impl Shelf {
    pub(super) const ALL: [Self; 4] = [Self::Settings, Self::Saves, Self::Scenarios, Self::Drafts];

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

/// Something to tell the user once a write is no longer pending.
struct FollowUp {
    shelf: Shelf,
    name: String,
    tell: Box<Tell>,
}

type Tell = dyn FnOnce(Result<(), String>, &mut Notices) + Send;

/// Clones share the same shelves.
#[derive(Resource, Clone, Default)]
pub struct Storage {
    pub(super) store: Store,
    revisions: Arc<[AtomicU64; 4]>,
    follow_ups: Arc<Mutex<Vec<FollowUp>>>,
}

impl Storage {
    /// Everything under one folder.
    #[cfg(test)]
    pub fn at(folder: impl Into<std::path::PathBuf>) -> Self {
        Self { store: Store::at(folder.into()), revisions: default(), follow_ups: default() }
    }

    pub fn read(&self, shelf: Shelf, name: &str) -> io::Result<Vec<u8>> {
        self.store.read(shelf, name)
    }

    /// All or nothing. `Ok` means only that it hasn't failed yet: see [`Self::status`]. The storage itself tells the
    /// user nothing, so that the writer's message is the only one.
    pub fn write(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.store.write(shelf, name, bytes, None).inspect(|()| self.touch(shelf))
    }

    pub(super) fn write_dated(&self, shelf: Shelf, name: &str, bytes: &[u8], modified: i64) -> io::Result<()> {
        self.store.write(shelf, name, bytes, Some(modified)).inspect(|()| self.touch(shelf))
    }

    pub fn status(&self, shelf: Shelf, name: &str) -> WriteStatus {
        self.store.status(shelf, name)
    }

    /// Calls `tell` in a later frame, when the latest write of this file has been stored or has failed.
    pub fn when_settled(
        &self,
        shelf: Shelf,
        name: &str,
        tell: impl FnOnce(Result<(), String>, &mut Notices) + Send + 'static,
    ) {
        self.follow_ups().push(FollowUp { shelf, name: name.into(), tell: Box::new(tell) });
    }

    fn follow_ups(&self) -> MutexGuard<'_, Vec<FollowUp>> {
        self.follow_ups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes without replacing anything, and returns the name that was free.
    pub fn add(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> io::Result<String> {
        let name = self.unused_name(shelf, name);
        self.write(shelf, &name, bytes).map(|()| name)
    }

    pub(super) fn unused_name(&self, shelf: Shelf, name: &str) -> String {
        let taken = self.list(shelf);
        names::unused(name, |name| taken.iter().any(|file| file.name.to_lowercase() == name.to_lowercase()))
    }

    /// Whether a file has exactly these bytes.
    pub fn holds(&self, shelf: Shelf, file: &Stored, bytes: &[u8]) -> bool {
        file.size == bytes.len() as u64 && self.read(shelf, &file.name).is_ok_and(|held| held == bytes)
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
    pub fn cannot_save(&self, cause: &str) -> String {
        let place = self.describe(Shelf::Saves);
        format!("Can't save in {place}: {cause}. You can play on, and export the battle from Saved battles.")
    }

    /// What to tell people when a browser hasn't promised to keep their files.
    pub fn risk_of_clearing(&self) -> Option<&'static str> {
        if self.store.is_permanent() {
            return None;
        }
        Some(
            "This browser may clear what is saved here, for instance after a week away. \
             To keep a copy, choose Export everything under Saved battles.",
        )
    }

    /// Changes whenever the shelf does.
    pub fn revision(&self, shelf: Shelf) -> u64 {
        self.revisions[shelf as usize].load(Ordering::Relaxed)
    }

    pub(super) fn touch(&self, shelf: Shelf) {
        self.revisions[shelf as usize].fetch_add(1, Ordering::Relaxed);
    }
}

pub(super) fn follow_up_writes(storage: Res<Storage>, mut notices: ResMut<Notices>) {
    let waiting = std::mem::take(&mut *storage.follow_ups());
    for follow_up in waiting {
        match storage.status(follow_up.shelf, &follow_up.name) {
            WriteStatus::Pending => storage.follow_ups().push(follow_up),
            WriteStatus::Stored => (follow_up.tell)(Ok(()), &mut notices),
            WriteStatus::Failed(cause) => (follow_up.tell)(Err(cause), &mut notices),
        }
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
