//! The folder of saves as people think of it: one line for each battle.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy::prelude::*;

use super::autosave::Autosave;
use super::lineage;
use super::names::{AutosaveName, FILES_IN_ROTATION};
use super::saved::Saved;
use super::summary::Summary;
use crate::app::current::Launch;
use crate::app::platform::{Folder, Storage, Stored};
use crate::app::ui::Shell;

#[derive(Resource)]
pub struct Saves {
    pub(super) storage: Storage,
    /// Newest first.
    pub(super) list: Vec<Saved>,
    /// Of the folder, when it was listed.
    revision: Option<u64>,
    /// For the battle that is about to be launched from the list.
    pub(super) resumed: Option<Autosave>,
}

impl FromWorld for Saves {
    fn from_world(world: &mut World) -> Self {
        Self::new(world.resource::<Storage>().clone())
    }
}

pub fn refresh(mut saves: ResMut<Saves>) {
    saves.refresh();
}

impl Saves {
    pub(super) fn new(storage: Storage) -> Self {
        Self {
            storage,
            list: Vec::new(),
            revision: None,
            resumed: None,
        }
    }

    pub(super) fn refresh(&mut self) {
        let revision = Some(self.storage.revision(Folder::Saves));
        if self.revision != revision {
            self.revision = revision;
            self.list = read(&self.storage, std::mem::take(&mut self.list));
        }
    }

    /// The battle that Continue would open: the newest unfinished one that people are playing.
    pub fn latest(&self) -> Option<&Summary> {
        let index = self.latest_index()?;
        self.list[index].summary(&self.storage).as_ref().ok()
    }

    /// Each save has to be opened to be judged, but only once, and only as far down as the answer.
    fn latest_index(&self) -> Option<usize> {
        let is_unfinished = |summary: &Summary| summary.is_played_by_people && !summary.is_over;
        self.list.iter().position(|saved| {
            saved
                .summary(&self.storage)
                .as_ref()
                .is_ok_and(is_unfinished)
        })
    }

    pub fn resume_latest(&mut self, shell: &mut Shell) {
        if let Some(index) = self.latest_index() {
            self.resume(index, shell);
        }
    }

    pub(super) fn resume(&mut self, index: usize, shell: &mut Shell) {
        let saved = &self.list[index];
        match saved.open(&self.storage) {
            Ok(opened) => {
                if let Some(problem) = opened.passed_over {
                    shell
                        .notices
                        .warn(tr!("saves-opened-earlier", problem = problem));
                }
                self.resumed = Some(Autosave::resume(&self.storage, saved, &opened.game));
                shell.launch(Launch::Open(opened.game));
            }
            Err(problem) => shell.notices.warn(problem),
        }
    }
}

/// Newest first. Keeps the summaries of those in `before` that haven't changed.
fn read(storage: &Storage, mut before: Vec<Saved>) -> Vec<Saved> {
    let mut list = Vec::new();
    for files in by_rotation(storage.list(Folder::Saves)) {
        let is_unchanged = |saved: &mut Saved| saved.files.iter().all(|file| files.contains(file));
        let unchanged: Vec<_> = before.extract_if(.., is_unchanged).collect();
        let known_files: usize = unchanged.iter().map(|saved| saved.files.len()).sum();
        if known_files == files.len() {
            list.extend(unchanged);
        } else {
            list.extend(by_battle(storage, files).into_iter().map(Saved::new));
        }
    }
    list.sort_by_key(|saved| Reverse(saved.newest().modified));
    list
}

/// Each rotation's files, newest first, and then each named save by itself.
fn by_rotation(files: Vec<Stored>) -> Vec<Vec<Stored>> {
    let mut rotations = BTreeMap::<String, Vec<Stored>>::new();
    let mut named = Vec::new();
    for file in files {
        match AutosaveName::parse(&file.name) {
            Some(name) => rotations
                .entry(name.rotation.to_owned())
                .or_default()
                .push(file),
            None => named.push(vec![file]),
        }
    }
    for files in rotations.values_mut() {
        files.sort_by_key(|file| Reverse(AutosaveName::parse(&file.name).map(|name| name.number)));
    }
    rotations.into_values().chain(named).collect()
}

/// A rotation can hold several battles only if it has more files than one window keeps.
fn by_battle(storage: &Storage, mut files: Vec<Stored>) -> Vec<Vec<Stored>> {
    if files.len() <= FILES_IN_ROTATION {
        return vec![files];
    }
    let mut battles: Vec<_> = lineage::split(storage, &files)
        .into_iter()
        .skip(1)
        .collect();
    // The files that don't open stay with the newest.
    files.retain(|file| !battles.iter().any(|battle| battle.contains(file)));
    battles.insert(0, files);
    battles
}
