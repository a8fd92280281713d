//! The save format: JSON holding a version, the scenario itself, and the events with their dice.

use std::borrow::Cow;
use std::sync::Arc;

use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

use super::history::Rewound;
use super::{Dice, Entry, Options, Record, Seat};
use crate::rules::{Battle, Event};
use crate::scenario::sheet::Sheet;
use crate::scenario::{CommandId, Scenario};

const VERSION: u32 = 1;
/// Every save begins with this key, so even a save that was cut short can be told from another kind of file.
const MARK: &str = "\"sandtable_save\"";
/// For a file that doesn't begin as the game's own do. Those have no limit, since whatever was saved must open again.
pub const MAX_FOREIGN_BYTES: usize = 32 << 20;

/// Whether these bytes begin as a save or a backup does. `web/src/host.js` makes the same test.
pub fn is_own_file(bytes: &[u8]) -> bool {
    let key = b"\"sandtable_";
    bytes.windows(key.len()).take(64).any(|start| start == key)
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is over {} MB and doesn't begin as a Sandtable save does", MAX_FOREIGN_BYTES >> 20)]
    TooLarge,
    #[error("it is not a Sandtable save")]
    Foreign,
    #[error("it is truncated: the end of the save is missing")]
    Truncated,
    #[error("it was saved by a newer version of Sandtable (save format {0}; this version reads up to {VERSION})")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Version {
    sandtable_save: u32,
}

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    sandtable_save: u32,
    title: Cow<'a, str>,
    seats: Cow<'a, IndexVec<CommandId, Seat>>,
    dice: Dice,
    scenario: Cow<'a, Sheet>,
    entries: Cow<'a, [Entry]>,
    #[serde(default)]
    options: Options,
    #[serde(default)]
    rewinds: Cow<'a, [Rewound]>,
}

impl Record {
    pub fn save(&self) -> Vec<u8> {
        let save = Save {
            sandtable_save: VERSION,
            title: Cow::Borrowed(&self.title),
            seats: Cow::Borrowed(&self.seats),
            dice: self.dice,
            scenario: Cow::Borrowed(&self.scenario().sheet),
            entries: Cow::Borrowed(&self.entries),
            options: self.options.clone(),
            rewinds: Cow::Borrowed(&self.rewinds),
        };
        serde_json::to_vec(&save).expect("a save holds only text, numbers and lists")
    }

    pub fn open(bytes: &[u8]) -> Result<Record, SaveError> {
        if bytes.len() > MAX_FOREIGN_BYTES && !is_own_file(bytes) {
            return Err(SaveError::TooLarge);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        if !text.contains(MARK) {
            return Err(if format!("{{{MARK}").starts_with(text.trim()) {
                SaveError::Truncated
            } else {
                SaveError::Foreign
            });
        }
        // A number that stops short is reported as a bad number, not as the end of the file.
        let unreadable = |error: serde_json::Error| match error.is_eof() || text.ends_with(['-', '.', 'e']) {
            true => SaveError::Truncated,
            false => SaveError::Damaged(error.to_string()),
        };
        let version = serde_json::from_str::<Version>(&text).map_err(unreadable)?.sandtable_save;
        if version > VERSION {
            return Err(SaveError::Newer(version));
        }
        serde_json::from_str::<Save>(&text).map_err(unreadable)?.restore().map_err(SaveError::Damaged)
    }
}

impl Save<'_> {
    fn restore(self) -> Result<Record, String> {
        let scenario = Scenario::restore(self.scenario.into_owned()).map_err(|problems| problems.to_string())?;
        if self.seats.len() != scenario.commands.len() {
            return Err("its players don't match its commands".into());
        }
        let scenario = Arc::new(scenario);
        let entries = self.entries.into_owned();
        let battle = replay(&scenario, &entries)?;
        let mut earlier = entries.clone();
        for rewound in self.rewinds.iter().rev() {
            earlier.truncate(rewound.kept);
            earlier.extend_from_slice(&rewound.entries);
            replay(&scenario, &earlier)?;
        }
        Ok(Record {
            title: self.title.into_owned(),
            seats: self.seats.into_owned(),
            options: self.options,
            rewinds: self.rewinds.into_owned(),
            dice: self.dice,
            entries,
            battle,
        })
    }
}

fn replay(scenario: &Arc<Scenario>, entries: &[Entry]) -> Result<Battle, String> {
    if !matches!(entries.first().and_then(|entry| entry.events.first()), Some(Event::Started { .. })) {
        return Err("the start of the battle is missing".into());
    }
    let mut battle = Battle::new(scenario.clone());
    for (index, entry) in entries.iter().enumerate() {
        for event in &entry.events {
            if !battle.admits(event) {
                return Err(format!("entry {} can't have happened in this battle", index + 1));
            }
            battle.apply(event);
        }
        if battle.is_between_rolls() {
            return Err(format!("entry {} stops in the middle of a melee", index + 1));
        }
    }
    Ok(battle)
}
