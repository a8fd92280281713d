//! The shelf of saves as people think of it: one line for each battle.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use chrono::{DateTime, Local};

use super::{autosave, is_played_by_people, lineage, title};
use crate::app::platform::{Shelf, Storage, Stored};
use crate::game::{Player, Game};
use crate::scenario::Side;

/// A named save, or all of one battle's autosaves.
pub struct Saved {
    /// Newest first; never empty.
    pub files: Vec<Stored>,
    /// Worked out when it is first shown.
    summary: OnceLock<Result<Summary, String>>,
}

pub struct Summary {
    pub title: String,
    /// As in "Turn 3".
    pub progress: String,
    /// As in "Crusaders (Ana, Ben) against Saracens (veteran)".
    pub players: String,
    pub date: String,
    pub is_over: bool,
    pub is_played_by_people: bool,
}

pub struct Opened {
    pub record: Game,
    /// What is wrong with a newer autosave of the same battle.
    pub passed_over: Option<String>,
}

/// Newest first. Keeps the summaries of those in `before` that haven't changed.
pub fn read(storage: &Storage, mut before: Vec<Saved>) -> Vec<Saved> {
    let mut battles = BTreeMap::<_, Vec<_>>::new();
    for file in storage.list(Shelf::Saves) {
        let battle = autosave::parse(&file.name).map(|(battle, _)| battle.to_string());
        battles.entry(battle.ok_or_else(|| file.name.clone())).or_default().push(file);
    }
    let mut list = Vec::new();
    for mut files in battles.into_values() {
        files.sort_by_key(|file| Reverse(autosave::parse(&file.name).map(|(_, number)| number)));
        let still_there: Vec<_> =
            before.extract_if(.., |old| old.files.iter().all(|file| files.contains(file))).collect();
        if still_there.iter().map(|old| old.files.len()).sum::<usize>() == files.len() {
            list.extend(still_there);
        } else {
            list.extend(by_battle(storage, files).into_iter().map(|files| Saved { files, summary: OnceLock::new() }));
        }
    }
    list.sort_by_key(|saved| Reverse(saved.newest().modified));
    list
}

/// One rotation's files. It can hold several battles only if it has more files than one window keeps.
fn by_battle(storage: &Storage, files: Vec<Stored>) -> Vec<Vec<Stored>> {
    if files.len() <= autosave::KEPT {
        return vec![files];
    }
    let others: Vec<_> = lineage::split(storage, &files).into_iter().skip(1).collect();
    // The files that don't open stay with the newest.
    let newest = files.into_iter().filter(|file| !others.iter().any(|line| line.contains(file))).collect();
    std::iter::once(newest).chain(others).collect()
}

pub fn open(storage: &Storage, file: &Stored) -> Result<Game, String> {
    let bytes =
        storage.read(Shelf::Saves, &file.name).map_err(|error| format!("Can't read {}: {error}.", file.name))?;
    Game::open(&bytes).map_err(|error| format!("Can't open {}: {error}.", file.name))
}

impl Saved {
    pub fn newest(&self) -> &Stored {
        &self.files[0]
    }

    pub fn is_autosave(&self) -> bool {
        autosave::parse(&self.newest().name).is_some()
    }

    /// The newest file that opens.
    pub fn open(&self, storage: &Storage) -> Result<Opened, String> {
        match open(storage, self.newest()) {
            Ok(record) => Ok(Opened { record, passed_over: None }),
            Err(problem) => match self.files[1..].iter().find_map(|file| open(storage, file).ok()) {
                Some(record) => Ok(Opened { record, passed_over: Some(problem) }),
                None => Err(problem),
            },
        }
    }

    pub fn summary(&self, storage: &Storage) -> &Result<Summary, String> {
        self.summary.get_or_init(|| self.open(storage).map(|opened| summarise(&opened.record, self.newest().modified)))
    }
}

fn summarise(record: &Game, modified: i64) -> Summary {
    let battle = record.battle();
    let scenario = record.scenario();
    let progress = match (battle.outcome().map(|outcome| outcome.winner), battle.turn()) {
        (Some(Some(side)), turn) => format!("{} won in turn {turn}", scenario.armies[side].name),
        (Some(None), turn) => format!("Drawn in turn {turn}"),
        (None, 0) if record.is_stopped() => "Stopped in deployment".into(),
        (None, turn) if record.is_stopped() => format!("Stopped in turn {turn}"),
        (None, 0) => "Deployment".into(),
        (None, turn) => format!("Turn {turn}"),
    };
    let date = DateTime::from_timestamp_millis(modified).unwrap_or_default().with_timezone(&Local);
    Summary {
        title: title(record).into(),
        progress,
        players: format!("{} against {}", players(record, Side::First), players(record, Side::Second)),
        date: date.format("%a %-d %b %Y, %H:%M").to_string(),
        is_over: battle.outcome().is_some(),
        is_played_by_people: is_played_by_people(record),
    }
}

fn players(record: &Game, side: Side) -> String {
    let scenario = record.scenario();
    let mut names = Vec::new();
    for (seat, _) in record.seats.iter().zip(&scenario.commands).filter(|(_, command)| command.side == side) {
        let name = if seat.player == Player::Human { seat.name.trim() } else { seat.player.name() };
        if !name.is_empty() && !names.contains(&name) {
            names.push(name);
        }
    }
    let side = &scenario.armies[side].name;
    if names.is_empty() { side.clone() } else { format!("{side} ({})", names.join(", ")) }
}
