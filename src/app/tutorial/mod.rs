//! Learning to play on a small table. The coach follows no script: it reads each tip from the
//! battle.

mod coach;
mod position;
mod practice;
mod skills;
#[cfg(test)]
mod tests;
mod tips;

pub use coach::{Coach, CoachRequest};
pub use practice::battle;
pub use tips::TipArrow;
