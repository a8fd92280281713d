//! Everything that the game says about a battle, in the scenario's own words and keeping its secrets (H11, H12).

use crate::game::Viewer;
use super::grammar::{self, Subject};
use crate::rules::{Battle, Outcome};
use crate::scenario::{CommandId, ObjectiveId, Phase, PieceId, Scenario, Side, Step, TerrainId};

/// A battle as one viewer may hear of it.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub(super) battle: &'a Battle,
    viewer: Viewer,
}

impl<'a> Words<'a> {
    pub fn new(battle: &'a Battle, viewer: Viewer) -> Self {
        Self { battle, viewer }
    }

    pub(super) fn scenario(&self) -> &'a Scenario {
        self.battle.scenario()
    }

    pub fn piece(&self, piece: PieceId) -> String {
        self.scenario().pieces[piece].name.clone()
    }

    /// As it reads inside a sentence, with what it hides if the viewer may know.
    pub fn objective(&self, objective: ObjectiveId) -> String {
        match self.secret(objective) {
            Some(secret) => format!("{} (with {secret})", self.landmark(objective)),
            None => self.landmark(objective).into(),
        }
    }

    pub fn stands(&self, count: u32) -> String {
        if count == 1 { format!("1 {}", self.stand()) } else { format!("{count} {}", self.stand_plural()) }
    }

    /// "Saracens move", "Melee".
    pub fn phase(&self) -> String {
        if self.battle.is_stopped() {
            return "The battle is stopped".into();
        }
        if self.battle.outcome().is_some() { "The battle is over".into() } else { self.step(self.battle.step()) }
    }

    /// A headline and its explanation, once the battle is over.
    pub fn outcome(&self) -> Option<(String, String)> {
        self.battle.outcome().map(|outcome| self.result(outcome))
    }

    fn result(&self, outcome: Outcome) -> (String, String) {
        let row = &self.scenario().victory[outcome.row];
        let text = match row.text.trim() {
            "" => grammar::sentence(&self.condition(&row.when)),
            text => text.into(),
        };
        (row.title.clone(), text)
    }

    fn step(&self, step: Step) -> String {
        let Some(side) = step.side else { return "Melee".into() };
        let doing = match step.phase {
            Phase::Deploy => "deploy",
            Phase::Move => "move",
            Phase::Shoot => "shoot",
            Phase::Charge => "charge",
            Phase::Melee => "choose whom to fight",
            Phase::Retreat => "retreat",
        };
        format!("{} {doing}", self.side(side))
    }

    pub(super) fn stand(&self) -> &'a str {
        self.scenario().sheet.stand_word.trim()
    }

    pub(super) fn stand_plural(&self) -> String {
        self.scenario().sheet.stand_plural()
    }

    pub(super) fn side(&self, side: Side) -> &'a str {
        &self.scenario().armies[side].name
    }

    /// An objective's name alone.
    pub(super) fn landmark(&self, objective: ObjectiveId) -> &'a str {
        &self.scenario().objectives[objective].name
    }

    pub(super) fn ground(&self, terrain: TerrainId) -> String {
        format!("the {}", grammar::without_article(&self.scenario().terrain[terrain].name))
    }

    pub(super) fn reinforcements(&self, command: CommandId) -> String {
        let command = &self.scenario().commands[command];
        format!("Reinforcements for the {} ({})", self.side(command.side), command.name)
    }

    /// A commander is "he" and a unit "they".
    fn subject(&self, piece: PieceId) -> Subject {
        Subject { name: self.piece(piece), is_one: self.scenario().pieces[piece].is_commander }
    }
}
