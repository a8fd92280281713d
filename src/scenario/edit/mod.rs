//! The changes that the editor makes to a sheet, each of which leaves the rest of it true.

mod draft;
mod ends;
mod pieces;
mod prune;
mod rename;
mod shapes;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use rename::Kind;
pub use shapes::{Drawing, snap};

use super::Figure;
use super::names::same;
use super::sheet::{Command, Commander, Objective, Shape, Sheet, Side, Terrain, TerrainKind, Troop, Units};
use crate::geometry::Vec2;

impl Sheet {
    /// The least that can be played, so that a new battle starts with no problems.
    pub fn blank() -> Self {
        let troop = |name: &str, figure, melee, shoots| Troop {
            name: name.into(),
            figure,
            melee: Some(melee),
            shoots,
            ..Troop::default()
        };
        let side = |name: &str, leader: &str| Side {
            name: name.into(),
            commands: vec![Command {
                name: "Centre".into(),
                commanders: vec![Commander { name: leader.into(), in_chief: true, ..Commander::default() }],
                units: vec![Units { troop: "Infantry".into(), count: Some(3), ..Units::default() }],
                ..Command::default()
            }],
            ..Side::default()
        };
        Self {
            name: "My battle".into(),
            table: (60.0, 40.0),
            troops: vec![
                troop("Infantry", Figure::Spearman, 6, None),
                troop("Archers", Figure::Archer, 6, Some(6)),
                troop("Cavalry", Figure::HeavyHorse, 5, None),
            ],
            sides: vec![side("Reds", "Red General"), side("Blues", "Blue General")],
            ..Self::default()
        }
    }

    /// The forms can put any other error right, but they have no way to add or remove a side.
    pub fn is_editable(&self) -> bool {
        self.sides.len() == 2
    }

    pub fn new_terrain(&self, kind: TerrainKind, shape: Shape) -> Terrain {
        Terrain { name: unused(kind.label(), &self.known(Kind::Terrain)), kind, shape, ..Terrain::default() }
    }

    /// Held by the side whose half of the table it is in.
    pub fn new_objective(&self, at: Vec2) -> Objective {
        let holder = usize::from(self.first_is_near() != (at.y <= self.table.1 / 2.0));
        let (name, held_by) = (unused("the camp", &self.known(Kind::Objective)), self.sides[holder].name.clone());
        Objective { name, at: at.into(), held_by, ..Objective::default() }
    }
}

/// The name itself, or else with the lowest number after it that makes it new.
pub fn unused(name: &str, taken: &[String]) -> String {
    let mut candidates = [name.to_string()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    candidates.find(|name| !taken.iter().any(|other| same(other, name))).unwrap_or_default()
}
