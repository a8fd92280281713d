//! Changing which edge each side has.

use super::shapes::rounded;
use crate::geometry::Vec2;
use crate::scenario::ids::Side;
use crate::scenario::sheet::{DeploymentBox, Inches, Sheet};

impl Sheet {
    /// The armies go round the table with their boxes and objectives. The terrain stays where it
    /// is.
    pub fn change_ends(&mut self) {
        let edges = Side::BOTH.map(|side| self.edge(side).opposite());
        let table = Vec2::from(self.table);
        let opposite = |point: Inches| rounded(table - Vec2::from(point));
        for (side, edge) in self.sides.iter_mut().zip(edges) {
            side.edge = Some(edge);
            side.deployment = side.deployment.map(|old| DeploymentBox {
                from: opposite(old.to),
                to: opposite(old.from),
            });
            for command in &mut side.commands {
                for units in &mut command.units {
                    units.at = units.at.iter().copied().map(opposite).collect();
                    units.facing = units
                        .facing
                        .map(|facing| (facing + 180.0).rem_euclid(360.0));
                }
                for commander in &mut command.commanders {
                    commander.at = commander.at.map(opposite);
                }
            }
        }
        for objective in &mut self.objectives {
            objective.at = opposite(objective.at);
        }
    }
}
