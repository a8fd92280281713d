//! The sequence of play: its lines as written, and the steps that they become.

use serde::{Deserialize, Serialize};

use super::ids::Side;
use super::names::same;

/// One line of the sequence of play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Play {
    Move(String),
    Shoot(String),
    Charge,
    Melee,
    Retreat,
}

impl Play {
    /// However the side's name is typed.
    pub fn is(&self, other: &Play) -> bool {
        match (self, other) {
            (Play::Move(one), Play::Move(other)) | (Play::Shoot(one), Play::Shoot(other)) => {
                same(one, other)
            }
            _ => self == other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Deploy,
    Move,
    Shoot,
    Charge,
    Melee,
    Retreat,
}

/// One side's part of a phase.
///
/// `Charge` and `Retreat` in the sequence become a step for each side, first side first. `Melee`
/// becomes a step for each side to choose its targets and then one with no side, in which the dice
/// are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub phase: Phase,
    pub side: Option<Side>,
}
