//! The plans that a command can follow.

use crate::scenario::{CommandId, ObjectiveId, TerrainId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Hold,
    /// In line, at the pace of the slowest.
    Advance,
    /// Everyone as fast as he can.
    Attack,
    Skirmish,
    Flank,
    Reserve,
    /// Takes an objective or closes up round it.
    Objective(ObjectiveId),
    /// Takes a hill, or ground that decides the battle.
    Ground(TerrainId),
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CommandStance {
    pub command: CommandId,
    pub stance: Stance,
}
