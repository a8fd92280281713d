//! Writing a battle's file, and keeping the version that it replaces.

use std::io;

use crate::app::platform::{Shelf, Storage, Stored, WriteStatus};

const OLD: &str = ".old";

/// A file on its way to the scenario shelf. In a browser that takes a few frames.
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
        let file = storage.add(Shelf::Scenarios, name, bytes)?;
        Ok(Self { file, old_copy: None, unwritten: None })
    }

    pub fn overwrite(storage: &Storage, file: &str, bytes: &[u8]) -> io::Result<Self> {
        storage.write(Shelf::Scenarios, file, bytes)?;
        Ok(Self { file: file.into(), old_copy: None, unwritten: None })
    }

    /// Keeps what is there now among the [`earlier_versions`].
    pub fn replace(storage: &Storage, file: &str, bytes: &[u8]) -> io::Result<Self> {
        let old = storage.read(Shelf::Scenarios, file)?;
        let old_copy = match find_copy(storage, earlier_versions(storage), &old) {
            Some(copy) => copy,
            None => storage.add(Shelf::Scenarios, &format!("{file}{OLD}"), &old)?,
        };
        Ok(Self { file: file.into(), old_copy: Some(old_copy), unwritten: Some(bytes.to_vec()) })
    }

    pub fn poll(&mut self, storage: &Storage) -> WriteStatus {
        if let Some(copy) = &self.old_copy
            && let Some(bytes) = &self.unwritten
        {
            let status = storage.status(Shelf::Scenarios, copy);
            if status != WriteStatus::Stored {
                return status;
            }
            if let Err(error) = storage.write(Shelf::Scenarios, &self.file, bytes) {
                return WriteStatus::Failed(error.to_string());
            }
            self.unwritten = None;
        }
        storage.status(Shelf::Scenarios, &self.file)
    }
}

/// The files that others have replaced, newest first.
pub fn earlier_versions(storage: &Storage) -> Vec<Stored> {
    let mut files = storage.list(Shelf::Scenarios);
    files.retain(|file| file.name.ends_with(OLD));
    files.sort_by_key(|file| -file.modified);
    files
}

/// The name of one of these files that holds just these bytes.
pub(super) fn find_copy(storage: &Storage, files: Vec<Stored>, bytes: &[u8]) -> Option<String> {
    let is_copy = |name: &String| storage.read(Shelf::Scenarios, name).is_ok_and(|stored| stored == bytes);
    files.into_iter().map(|file| file.name).find(is_copy)
}
