//! What the editor puts into a sheet. Once there, these words are the author's to change.

use crate::geometry::Vec2;
use crate::message::Message;
use crate::scenario::ids::Side;
use crate::scenario::look::Figure;
use crate::scenario::mentions::Kind;
use crate::scenario::names::same;
use crate::scenario::sheet::{
    self, Command, Commander, Edge, Objective, Shape, Sheet, Terrain, TerrainKind, Troop, Units,
    Victory,
};
use crate::scenario::supplied::results_of_breaking;

impl Sheet {
    /// The least that can be played, so that a new battle starts with no problems.
    pub fn blank() -> Self {
        let infantry = blank_troop(message!("scenario-blank-infantry"), Figure::Spearman, 6);
        let archers = Troop {
            shoots: Some(6),
            ..blank_troop(message!("scenario-blank-archers"), Figure::Archer, 6)
        };
        let cavalry = blank_troop(message!("scenario-blank-cavalry"), Figure::HeavyHorse, 5);
        let reds = blank_side(
            message!("scenario-blank-reds"),
            message!("scenario-blank-red-general"),
            &infantry,
        );
        let blues = blank_side(
            message!("scenario-blank-blues"),
            message!("scenario-blank-blue-general"),
            &infantry,
        );
        Self {
            name: message!("scenario-blank-name").to_string(),
            table: (60.0, 40.0),
            troops: vec![infantry, archers, cavalry],
            sides: vec![reds, blues],
            ..Self::default()
        }
    }

    /// The forms can put any other error right, but they have no way to add or remove a side.
    pub fn is_editable(&self) -> bool {
        self.sides.len() == 2
    }

    pub fn new_terrain(&self, kind: TerrainKind, shape: Shape) -> Terrain {
        let name = unused(&kind.label().to_string(), &self.known(Kind::Terrain));
        Terrain {
            name,
            kind,
            shape,
            ..Terrain::default()
        }
    }

    /// Held by the side whose half of the table it is in.
    pub fn new_objective(&self, at: Vec2) -> Objective {
        let (_, depth) = self.table;
        let nearest_edge = if at.y <= depth / 2.0 {
            Edge::Near
        } else {
            Edge::Far
        };
        let holder = if self.edge(Side::First) == nearest_edge {
            Side::First
        } else {
            Side::Second
        };
        Objective {
            name: unused(
                &message!("scenario-new-objective").to_string(),
                &self.known(Kind::Objective),
            ),
            at: at.into(),
            held_by: self.side(holder).name.clone(),
            ..Objective::default()
        }
    }

    /// What an empty `victory` stands for, written out for the author to change.
    pub fn default_victory(&self) -> Vec<Victory> {
        let mut rows = Vec::new();
        if !self.is_editable() {
            return rows;
        }
        for result in results_of_breaking(self) {
            rows.push(Victory {
                winner: result.winner.map(|side| self.side(side).name.clone()),
                title: String::new(),
                text: result.text(self).to_string(),
                when: result.when,
                house: false,
            });
        }
        rows
    }
}

fn blank_troop(name: Message, figure: Figure, melee: u8) -> Troop {
    Troop {
        name: name.to_string(),
        figure,
        melee: Some(melee),
        ..Troop::default()
    }
}

fn blank_side(name: Message, general: Message, troop: &Troop) -> sheet::Side {
    let command = Command {
        name: message!("scenario-blank-command").to_string(),
        commanders: vec![Commander {
            name: general.to_string(),
            in_chief: true,
            ..Commander::default()
        }],
        units: vec![Units {
            troop: troop.name.clone(),
            count: Some(3),
            ..Units::default()
        }],
        ..Command::default()
    };
    sheet::Side {
        name: name.to_string(),
        commands: vec![command],
        ..sheet::Side::default()
    }
}

/// The name itself, or else with the lowest number after it that makes it new.
pub fn unused(name: &str, taken: &[String]) -> String {
    let mut candidate = name.to_string();
    let mut number = 1;
    while taken.iter().any(|other| same(other, &candidate)) {
        number += 1;
        candidate = format!("{name} {number}");
    }
    candidate
}
