//! Losing nothing at the bell: autosaves, named saves, and the screen that lists them.

mod autosave;
mod lineage;
mod list;
mod screen;
#[cfg(test)]
mod tests;
mod watch;

use bevy::prelude::*;

use super::platform::{Arrived, Shelf, Storage, file_name};
use super::ui::{Notices, Shell};
use super::{Launch, tutorial};
use crate::game::{Player, Game};
use autosave::Autosave;
use list::Saved;
pub use list::Summary;

pub fn plugin(app: &mut App) {
    app.init_resource::<Saves>()
        .add_systems(Update, (import_arrivals, refresh).chain())
        .add_plugins((screen::plugin, watch::plugin));
}

#[derive(Resource)]
pub struct Saves {
    storage: Storage,
    /// Newest first.
    list: Vec<Saved>,
    /// Of the shelf, when it was listed.
    revision: Option<u64>,
    /// For the battle that is about to be launched from the list.
    resumed: Option<Autosave>,
}

impl FromWorld for Saves {
    fn from_world(world: &mut World) -> Self {
        Self::new(world.resource::<Storage>().clone())
    }
}

impl Saves {
    fn new(storage: Storage) -> Self {
        Self { storage, list: Vec::new(), revision: None, resumed: None }
    }

    fn refresh(&mut self) {
        let revision = self.storage.revision(Shelf::Saves);
        if self.revision.replace(revision) != Some(revision) {
            self.list = list::read(&self.storage, std::mem::take(&mut self.list));
        }
    }

    /// Each save has to be opened to be judged, but only once, and only as far down the list as the answer.
    fn unfinished(&self) -> Option<(usize, &Summary)> {
        for (index, saved) in self.list.iter().enumerate() {
            let Ok(summary) = saved.summary(&self.storage) else { continue };
            if summary.is_played_by_people && !summary.is_over {
                return Some((index, summary));
            }
        }
        None
    }

    /// The battle that Continue would open: the newest that people are playing and haven't finished.
    pub fn latest(&self) -> Option<&Summary> {
        self.unfinished().map(|(_, summary)| summary)
    }

    pub fn resume_latest(&mut self, shell: &mut Shell) {
        if let Some((index, _)) = self.unfinished() {
            self.resume(index, shell);
        }
    }

    fn resume(&mut self, index: usize, shell: &mut Shell) {
        let saved = &self.list[index];
        match saved.open(&self.storage) {
            Ok(opened) => {
                if let Some(problem) = opened.passed_over {
                    shell.notices.warn(format!("{problem} The autosave before it was opened instead."));
                }
                self.resumed = Some(Autosave::resume(&self.storage, saved, &opened.record));
                shell.launch(Launch::Open(opened.record));
            }
            Err(problem) => shell.notices.warn(problem),
        }
    }
}

/// The class's name for a battle, or else the scenario's.
fn title(record: &Game) -> &str {
    Some(record.title.trim()).filter(|title| !title.is_empty()).unwrap_or(&record.scenario().sheet.name)
}

/// As opposed to a demo, the tutorial or a trial from the editor.
fn is_played_by_people(record: &Game) -> bool {
    // Version 0.1 didn't mark the tutorial as practice.
    let is_tutorial = record.scenario().sheet == tutorial::battle().scenario().sheet;
    let has_people = record.seats.iter().any(|seat| seat.player == Player::Human);
    has_people && !record.options.practice && !is_tutorial
}

fn name_for(record: &Game) -> String {
    format!("{}-turn-{}.json", file_name(title(record)), record.battle().turn())
}

/// Makes a save that stays as it is while the battle goes on. `done` is said once it is really stored.
fn keep(storage: &Storage, record: &Game, done: Option<&'static str>, notices: &mut Notices) {
    let bytes = record.save();
    let mut named = storage.list(Shelf::Saves).into_iter().filter(|file| autosave::parse(&file.name).is_none());
    let written = match named.find(|file| storage.holds(Shelf::Saves, file, &bytes)) {
        Some(same) => Ok(same.name),
        None => storage.add(Shelf::Saves, &name_for(record), &bytes),
    };
    let name = match written {
        Ok(name) => name,
        Err(error) => return notices.warn(storage.cannot_save(&error.to_string())),
    };
    let same_storage = storage.clone();
    storage.when_settled(Shelf::Saves, &name, move |result, notices| match (result, done) {
        (Err(cause), _) => notices.warn(same_storage.cannot_save(&cause)),
        (Ok(()), Some(done)) => notices.say(done),
        (Ok(()), None) => {}
    });
}

fn refresh(mut saves: ResMut<Saves>) {
    saves.refresh();
}

fn import_arrivals(
    mut arrivals: MessageReader<Arrived>,
    storage: Res<Storage>,
    mut notices: ResMut<Notices>,
    mut launches: MessageWriter<Launch>,
) {
    for file in arrivals.read().filter(|file| !super::library::is_scenario(file)) {
        match Game::open(&file.bytes) {
            Ok(record) => {
                keep(&storage, &record, None, &mut notices);
                launches.write(Launch::Open(record));
            }
            Err(error) => notices.warn(format!("Can't open {}: {error}.", file.name)),
        }
    }
}
