//! The only place where anything becomes words. Every sentence is a Fluent message in assets/text.

/// `tr!("rule-too-far", inches = 7.5)`: a [`message!`] in words.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::text::render(&message!($($message)*))
    };
}

mod account;
mod card;
mod clauses;
mod events;
mod advice;
mod fluent;
mod grammar;
mod json_log;
mod lessons;
#[cfg(test)]
pub mod pseudo;
mod refusals;
mod rolls;
mod rulebook;
mod secrets;
#[cfg(test)]
mod source_tests;
#[cfg(test)]
mod tests;
mod verdict;
mod who;
mod words;

pub use account::{Told, account, turning_points};
pub use advice::advice;
pub use fluent::render;
pub use rulebook::{Line, Section};
pub use words::Words;
