//! A battle with its history: dice, undo, saves and the account in words.

mod amend;
mod dice;
mod history;
mod log;
mod options;
mod rulebook;
mod save;
mod seats;
#[cfg(test)]
pub mod tests;
mod verdict;
mod words;

pub use dice::Dice;
pub use history::{Author, Entry, Record};
pub use options::{Options, Pin, UmpireAccess};
pub use rulebook::{Line, Section};
pub use save::{MAX_FOREIGN_BYTES, is_own_file};
pub use seats::{Player, Seat};
pub use verdict::{Chances, Verdict};
pub use words::{Told, Viewer, Words, account, turning_points};
