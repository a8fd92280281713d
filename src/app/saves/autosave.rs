//! A battle's rotating files, named `BATTLE.auto-NUMBER.json`. Each write makes a new file, so none is overwritten.
//!
//! A rotation has one writer. A battle that is continued moves to a new one, so two windows never share their files.

use super::lineage;
use super::list::Saved;
use crate::app::platform::{self, Shelf, Storage, file_name};
use crate::game::{Game};

pub const KEPT: usize = 3;

pub struct Autosave {
    battle: String,
    number: i64,
    /// The latest file that is known to open. It is never removed.
    checked: Option<String>,
    /// The files that the battle was continued from, which this rotation replaces.
    inherited: Vec<String>,
    /// The battle as it was continued. It is written first, so that the first new order has a file to fall back on.
    starting_point: Option<Vec<u8>>,
}

/// The battle and the number in an autosave's name.
pub fn parse(name: &str) -> Option<(&str, i64)> {
    let (battle, number) = name.strip_suffix(".json")?.rsplit_once(".auto-")?;
    Some((battle, number.parse().ok()?))
}

impl Autosave {
    pub fn new(record: &Game) -> Self {
        let stem = file_name(&record.scenario().sheet.name);
        let battle = format!("{stem}-{:06}{:06}", platform::fresh_seed(), platform::fresh_seed());
        Self { battle, number: 0, checked: None, inherited: Vec::new(), starting_point: None }
    }

    /// For `record`, which has just been opened from `saved`. A named save stays as it is.
    pub fn resume(storage: &Storage, saved: &Saved, record: &Game) -> Self {
        let mut autosave = Self::new(record);
        if saved.is_autosave() {
            let newest_line = lineage::split(storage, &saved.files).into_iter().next().unwrap_or_default();
            autosave.inherited = newest_line.into_iter().map(|file| file.name).collect();
            autosave.starting_point = Some(record.save());
        }
        autosave
    }

    /// Returns the new file's name, or the cause of the failure.
    pub fn write(&mut self, storage: &Storage, bytes: &[u8]) -> Result<String, String> {
        if let Some(starting_point) = self.starting_point.take() {
            self.add_file(storage, &starting_point)?;
        }
        let name = self.add_file(storage, bytes)?;
        self.remove_old_files(storage);
        Ok(name)
    }

    fn add_file(&mut self, storage: &Storage, bytes: &[u8]) -> Result<String, String> {
        // Opening a save takes a while, so it is tried only when the last one that was tried is about to go.
        let files = self.files(storage);
        let keeps_checked_file = files.iter().take(KEPT - 1).any(|name| Some(name) == self.checked.as_ref());
        if !keeps_checked_file {
            Game::open(bytes).map_err(|error| format!("the save wouldn't open again ({error})"))?;
        }
        // Counting on copes with a clock that is put back.
        self.number = platform::now().max(self.number.saturating_add(1));
        let name = format!("{}.auto-{}.json", self.battle, self.number);
        storage.write(Shelf::Saves, &name, bytes).map_err(|error| error.to_string())?;
        if !keeps_checked_file {
            self.checked = Some(name.clone());
        }
        Ok(name)
    }

    /// In a browser this stands or falls with the write of the same frame. A file that stays behind goes next time.
    fn remove_old_files(&self, storage: &Storage) {
        let own = self.files(storage).into_iter().skip(KEPT);
        let stored = storage.list(Shelf::Saves).into_iter().map(|file| file.name);
        let inherited = stored.filter(|name| self.inherited.contains(name));
        for name in own.chain(inherited) {
            storage.remove(Shelf::Saves, &name).ok();
        }
    }

    /// Newest first.
    fn files(&self, storage: &Storage) -> Vec<String> {
        let mut names: Vec<_> = storage.list(Shelf::Saves).into_iter().map(|file| file.name).collect();
        names.retain(|name| parse(name).is_some_and(|(battle, _)| battle == self.battle));
        names.sort_by_key(|name| parse(name).map(|(_, number)| number));
        names.reverse();
        names
    }
}
