//! When the battle on the table is autosaved, and what is said if that fails.

use bevy::prelude::*;

use super::autosave::Autosave;
use super::{Saves, is_played_by_people};
use crate::app::current::CurrentGame;
use crate::app::platform::{self, Shelf, Storage, WriteStatus};
use crate::app::playback::Playback;
use crate::app::ui::Notices;

/// After a failure, the write is tried again at the first frame this much later, even if nothing has changed.
const RETRY_MILLISECONDS: i64 = 5000;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_changes.run_if(resource_exists::<CurrentGame>));
}

/// The game that is being autosaved.
struct Watched {
    id: u64,
    autosave: Autosave,
    /// What was last written, or at first what was launched.
    last: Snapshot,
    /// The latest file, until it is known whether it was stored.
    pending: Option<String>,
    /// When a write last failed, unless one has succeeded since.
    failed_at: Option<i64>,
}

struct Snapshot {
    revision: u64,
    entries: usize,
    title: String,
    bytes: Vec<u8>,
}

impl Snapshot {
    fn of(game: &CurrentGame) -> Self {
        let record = game.record();
        Self {
            revision: game.revision(),
            entries: record.actions().len(),
            title: record.title.clone(),
            bytes: record.save(),
        }
    }
}

fn save_changes(
    game: Res<CurrentGame>,
    playback: Option<Res<Playback>>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut watched: Local<Option<Watched>>,
) {
    watched.take_if(|watched| watched.id != game.id());
    let is_just_launched = watched.is_none();
    let watched = watched.get_or_insert_with(|| Watched {
        id: game.id(),
        autosave: saves.resumed.take().unwrap_or_else(|| Autosave::new(game.record())),
        last: Snapshot::of(&game),
        pending: None,
        failed_at: None,
    });
    let is_replaying = playback.is_some_and(|playback| playback.limit.is_some());
    let is_due = if is_just_launched {
        // A file that is only looked at, or a demo that is left at once, leaves no new file.
        !game.is_from_file() && is_played_by_people(game.record())
    } else {
        watched.take_changes(&game, is_replaying) || watched.is_time_to_retry()
    };
    if is_due {
        match watched.autosave.write(&saves.storage, &watched.last.bytes) {
            Ok(name) => watched.pending = Some(name),
            Err(cause) => watched.fail(&cause, &saves.storage, &mut notices),
        }
    }
    watched.check_pending(&saves.storage, &mut notices);
}

impl Watched {
    /// True if there is something new to write.
    fn take_changes(&mut self, game: &CurrentGame, is_replaying: bool) -> bool {
        if self.last.revision == game.revision() {
            return false;
        }
        // Players who are chosen while a battle is over or being replayed are meant for the one that is begun from it.
        let record = game.record();
        let is_looking_back = is_replaying || game.battle().outcome().is_some();
        if is_looking_back && record.actions().len() == self.last.entries && record.title == self.last.title {
            return false;
        }
        let before = std::mem::replace(&mut self.last, Snapshot::of(game));
        before.bytes != self.last.bytes
    }

    fn is_time_to_retry(&self) -> bool {
        self.pending.is_none() && self.failed_at.is_some_and(|time| platform::now() - time > RETRY_MILLISECONDS)
    }

    fn check_pending(&mut self, storage: &Storage, notices: &mut Notices) {
        let Some(name) = &self.pending else { return };
        match storage.status(Shelf::Saves, name) {
            WriteStatus::Pending => {}
            WriteStatus::Failed(cause) => self.fail(&cause, storage, notices),
            WriteStatus::Stored => {
                self.pending = None;
                if self.failed_at.take().is_some() {
                    notices.say("The battle is being saved again.");
                }
            }
        }
    }

    /// Warns once for a run of failures.
    fn fail(&mut self, cause: &str, storage: &Storage, notices: &mut Notices) {
        if self.failed_at.is_none() {
            notices.warn(storage.cannot_save(cause));
        }
        self.pending = None;
        self.failed_at = Some(platform::now());
    }
}
