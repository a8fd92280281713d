//! The files in the scenarios folder: writing a battle, and keeping the version that it replaces.

use std::io;

use crate::app::platform::{Arrived, Folder, Storage, Stored, WriteStatus};

const OLD_SUFFIX: &str = ".old";

/// A file on its way to the scenarios folder. In a browser that takes a few frames.
pub struct BattleWrite {
    pub file: String,
    /// Where the version before it was put.
    pub old_copy: Option<String>,
    /// Held back until the old copy is safe.
    unwritten: Option<Vec<u8>>,
}

impl BattleWrite {
    /// Replaces nothing.
    pub fn add(storage: &Storage, name: &str, bytes: &[u8]) -> io::Result<Self> {
        let file = storage.add(Folder::Scenarios, name, bytes)?;
        Ok(Self {
            file,
            old_copy: None,
            unwritten: None,
        })
    }

    pub fn overwrite(storage: &Storage, file: &str, bytes: &[u8]) -> io::Result<Self> {
        storage.write(Folder::Scenarios, file, bytes)?;
        Ok(Self {
            file: file.into(),
            old_copy: None,
            unwritten: None,
        })
    }

    /// Keeps what is there now among the [`earlier_versions`].
    pub fn replace(storage: &Storage, file: &str, bytes: &[u8]) -> io::Result<Self> {
        let old = storage.read(Folder::Scenarios, file)?;
        let old_copy = match find_copy(storage, earlier_versions(storage), &old) {
            Some(copy) => copy,
            None => storage.add(Folder::Scenarios, &format!("{file}{OLD_SUFFIX}"), &old)?,
        };
        Ok(Self {
            file: file.into(),
            old_copy: Some(old_copy),
            unwritten: Some(bytes.to_vec()),
        })
    }

    pub fn poll(&mut self, storage: &Storage) -> WriteStatus {
        if let Some(copy) = &self.old_copy
            && let Some(bytes) = &self.unwritten
        {
            let status = storage.status(Folder::Scenarios, copy);
            if status != WriteStatus::Stored {
                return status;
            }
            if let Err(error) = storage.write(Folder::Scenarios, &self.file, bytes) {
                return WriteStatus::Failed(error.to_string());
            }
            self.unwritten = None;
        }
        storage.status(Folder::Scenarios, &self.file)
    }
}

/// The user's own battles.
pub(super) fn own_files(storage: &Storage) -> Vec<Stored> {
    let mut files = storage.list(Folder::Scenarios);
    files.retain(|file| Arrived::is_scenario(&file.name));
    files
}

/// The files that others have replaced, newest first.
pub fn earlier_versions(storage: &Storage) -> Vec<Stored> {
    let mut files = storage.list(Folder::Scenarios);
    files.retain(|file| file.name.ends_with(OLD_SUFFIX));
    files.sort_by_key(|file| -file.modified);
    files
}

/// The name of one of these files that holds just these bytes.
pub(super) fn find_copy(storage: &Storage, files: Vec<Stored>, bytes: &[u8]) -> Option<String> {
    let is_copy = |name: &String| {
        storage
            .read(Folder::Scenarios, name)
            .is_ok_and(|stored| stored == bytes)
    };
    files.into_iter().map(|file| file.name).find(is_copy)
}
