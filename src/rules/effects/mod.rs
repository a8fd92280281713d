//! What a scenario's special rules do. Each family of effects has one file, and the rest of the
//! rules only ask it questions.

mod commanders;
mod dice;
mod lookup;
mod morale;
mod movement;
mod shooting;

pub use movement::has_advance_rule;
