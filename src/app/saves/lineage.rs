//! Telling apart the battles in one rotation. Version 0.1 let two windows that continued a battle share its files.

use super::autosave::KEPT;
use super::list;
use crate::app::platform::{Storage, Stored};
use crate::game::{Author, Entry, Game};
use crate::rules::{Act, Event};

/// One line of play: files of which each grew out of the next.
struct Line {
    files: Vec<Stored>,
    oldest: Game,
}

/// The files that open, by line of play. Like `files`, the lines and their files are newest first.
pub fn split(storage: &Storage, files: &[Stored]) -> Vec<Vec<Stored>> {
    let mut opened = Vec::new();
    for file in files {
        if let Ok(record) = list::open(storage, file) {
            opened.push((file.clone(), record));
        }
    }
    // One window never keeps more than this, so any difference may be another window's work.
    let is_shared = opened.len() > KEPT;
    let leads_to = if is_shared { was_only_added_to } else { could_have_become };

    let mut lines: Vec<Line> = Vec::new();
    for (file, record) in opened {
        match lines.iter_mut().find(|line| leads_to(&record, &line.oldest)) {
            Some(line) => {
                line.files.push(file);
                line.oldest = record;
            }
            None => lines.push(Line { files: vec![file], oldest: record }),
        }
    }
    lines.into_iter().map(|line| line.files).collect()
}

fn was_only_added_to(older: &Game, newer: &Game) -> bool {
    newer.actions().starts_with(older.actions()) && older.seats == newer.seats && older.title == newer.title
}

/// By playing on, by Undo, or by the umpire's rewind and taking it back.
fn could_have_become(older: &Game, newer: &Game) -> bool {
    let shared = older.actions().iter().zip(newer.actions()).take_while(|(old, new)| old == new).count();
    let dropped = &older.actions()[shared..];
    let added = &newer.actions()[shared..];
    let could_be_undone = dropped.iter().all(|entry| !matches!(entry.by, Author::Dice | Author::Umpire));
    could_be_undone || starts_with_rewind(added) || starts_with_rewind(dropped)
}

fn starts_with_rewind(entries: &[Entry]) -> bool {
    let first_event = entries.first().and_then(|entry| entry.events.first());
    matches!(first_event, Some(Event::Umpired(Act::Rewind { .. })))
}
