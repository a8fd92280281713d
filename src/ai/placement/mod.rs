//! The veteran's move: a few dozen places for each unit, scored by what it could do there and what
//! could be done to it.

mod choose;
mod score;
mod survey;

pub use choose::place;
pub use survey::Survey;
