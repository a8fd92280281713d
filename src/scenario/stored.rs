//! A scenario as a save holds it, with nothing left to a default that a later release might change.

use serde::{Deserialize, Serialize};

use super::build::assemble::assemble_stored;
use super::ids::{PieceRange, Side};
use super::model::Scenario;
use super::problem::Problems;
use super::sheet::{self, DeploymentBox, Sheet};
use super::supplied::Supplied;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredScenario {
    /// With every optional value filled in.
    sheet: Sheet,
    supplied: Supplied,
}

impl Scenario {
    pub fn stored(&self) -> StoredScenario {
        let mut sheet = self.sheet.clone();
        sheet.stand_plural = self.sheet.stand_plural();
        sheet.sequence = self.sheet.sequence();
        self.fill_in_troops(&mut sheet.troops);
        for terrain in &mut sheet.terrain {
            fill_in_terrain(terrain);
        }
        for side in Side::BOTH {
            self.fill_in_side(side, sheet.side_mut(side));
        }
        StoredScenario {
            sheet,
            supplied: self.supplied.clone(),
        }
    }

    /// Like [`Scenario::restore`], this runs only the checks that the engine relies on.
    pub fn from_stored(stored: StoredScenario) -> Result<Scenario, Problems> {
        let mut problems = Problems::default();
        let assembled =
            assemble_stored(stored.sheet.clone(), stored.supplied.clone(), &mut problems);
        let Some(assembled) = assembled else {
            return Err(problems);
        };
        if problems.has_errors() {
            return Err(problems);
        }
        // If storing it again fills anything in, then a default has stood in for a lost value.
        let scenario = assembled.scenario;
        if scenario.stored() != stored || !stored.supplied.settles_every_nightfall() {
            return Err(Problems::only(None, message!("problem-stored-incomplete")));
        }
        Ok(scenario)
    }

    /// Unlike comparing their sheets, this holds for a scenario and its copy from a save.
    pub fn is_same_battle(&self, other: &Scenario) -> bool {
        self.sheet.name == other.sheet.name && self.stored() == other.stored()
    }

    fn fill_in_troops(&self, troops: &mut [sheet::Troop]) {
        for (written, troop) in troops.iter_mut().zip(&self.troops) {
            written.base = Some(troop.base.into());
            written.stands = Some(troop.stands);
            written.speed = Some(troop.speed);
            written.melee = Some(troop.melee);
            written.range = Some(troop.range);
        }
    }

    fn fill_in_side(&self, side: Side, written: &mut sheet::Side) {
        let army = &self.armies[side];
        let edge = self.sheet.edge(side);
        let (low, high) = army.deployment;
        written.colour = Some(army.colour);
        written.edge = Some(edge);
        written.deployment = Some(DeploymentBox {
            from: low.into(),
            to: high.into(),
        });
        let commands = self.commands.iter().filter(|command| command.side == side);
        for (written_command, command) in written.commands.iter_mut().zip(commands) {
            written_command.dress.get_or_insert(army.dress);
            self.fill_in_pieces(written_command, command.pieces, edge.facing());
        }
    }

    fn fill_in_pieces(&self, command: &mut sheet::Command, pieces: PieceRange, usual_facing: f32) {
        let mut remaining = pieces.of(&self.pieces).iter();
        for units in &mut command.units {
            let count = units.len();
            units.count = Some(count);
            units.at = remaining
                .by_ref()
                .take(count)
                .map(|unit| unit.start.centre.into())
                .collect();
            units.facing.get_or_insert(usual_facing);
        }
        for (written, commander) in command.commanders.iter_mut().zip(remaining) {
            match commander.with {
                Some(unit) => written.with = Some(unit.index() - pieces.start.index() + 1),
                None => written.at = Some(commander.start.centre.into()),
            }
        }
    }
}

fn fill_in_terrain(terrain: &mut sheet::Terrain) {
    terrain.name = terrain.name();
    terrain.height = Some(terrain.height());
    terrain.blocks = Some(terrain.blocks());
    terrain.slows = Some(terrain.slows());
    terrain.stops_shots = Some(terrain.stops_shots());
}
