//! A scenario as its author wrote it: names, inches and defaults, none of it checked yet.

use serde::{Deserialize, Serialize};

use super::english::plural;
use super::names::tidy;
use super::{Arrival, Colour, Condition, Dress, Effect, Figure, Ground, Picture, Play, When, Words};

/// The version of the scenario format that this release writes.
pub const FORMAT: u32 = 1;

/// Inches across the table, then inches from its near edge; or a width, then a depth.
pub type Inches = (f32, f32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Scenario", default, deny_unknown_fields)]
pub struct Sheet {
    pub format: u32,
    pub name: String,
    pub date: String,
    /// One sentence for the menu.
    pub summary: String,
    /// Whose rules and map these are.
    pub credit: String,
    pub table: Inches,
    pub ground: Ground,
    /// What players call a stand.
    pub stand_word: String,
    /// If empty, it follows from `stand_word` by the rules of English.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stand_plural: String,
    /// The last turn.
    pub nightfall: u16,
    /// If empty: each side in turn moves and shoots, then charge, melee and, if any rule allows one, retreat.
    pub sequence: Vec<Play>,
    pub troops: Vec<Troop>,
    pub terrain: Vec<Terrain>,
    pub objectives: Vec<Objective>,
    /// Exactly two. Unless one names its edge, the first has the near edge.
    pub sides: Vec<Side>,
    pub rules: Vec<Rule>,
    /// The first that fits ends the battle. If empty, an army breaks on losing more than half of its units.
    pub victory: Vec<Victory>,
    pub briefing: Vec<Page>,
    /// What really happened, for the debrief.
    pub history: History,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: String::new(),
            date: String::new(),
            summary: String::new(),
            credit: String::new(),
            table: (90.0, 60.0),
            ground: Ground::default(),
            stand_word: "stand".into(),
            stand_plural: String::new(),
            nightfall: 12,
            sequence: Vec::new(),
            troops: Vec::new(),
            terrain: Vec::new(),
            objectives: Vec::new(),
            sides: Vec::new(),
            rules: Vec::new(),
            victory: Vec::new(),
            briefing: Vec::new(),
            history: History::default(),
        }
    }
}

impl Sheet {
    /// What players call several stands.
    pub fn stand_plural(&self) -> String {
        let given = tidy(&self.stand_plural);
        if given.is_empty() { plural(&tidy(&self.stand_word)) } else { given }
    }
}

/// Whatever is left out follows from the figure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Troop {
    pub name: String,
    pub figure: Figure,
    /// Overrides the command's and the side's.
    pub dress: Option<Dress>,
    /// Besides `foot` or `mounted`, which the figure gives.
    pub tags: Vec<String>,
    /// The size of one stand.
    pub base: Option<Inches>,
    pub stands: Option<u8>,
    pub speed: Option<f32>,
    /// The lowest face that hits in melee.
    pub melee: Option<u8>,
    /// The lowest face that hits when shooting. Troops without it don't shoot.
    pub shoots: Option<u8>,
    pub range: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TerrainKind {
    #[default]
    Hill,
    Wood,
    Mud,
    Water,
    Wall,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Oval {
        #[serde(alias = "center")]
        centre: Inches,
        size: Inches,
    },
    Rectangle {
        #[serde(alias = "center")]
        centre: Inches,
        size: Inches,
    },
    Polygon(Vec<Inches>),
    /// A straight strip, for a wall or a stream.
    Line {
        from: Inches,
        to: Inches,
        width: f32,
    },
}

impl Default for Shape {
    fn default() -> Self {
        Self::Polygon(Vec::new())
    }
}

/// Whatever is left out follows from the kind. The lists hold tags or other words, any one of which may fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    pub name: String,
    pub kind: TerrainKind,
    pub shape: Shape,
    pub height: Option<u8>,
    pub blocks: Option<Vec<String>>,
    /// For these, every inch counts twice.
    pub slows: Option<Vec<String>>,
    pub stops_shots: Option<bool>,
    /// Melee dice added for units that stand in it, by tag.
    pub dice: Vec<(String, i8)>,
}

/// A fixed, impassable thing that the enemy captures by charging it while no unit guards it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Objective {
    /// As it reads inside a sentence: "the King's tent".
    pub name: String,
    pub at: Inches,
    pub size: Inches,
    pub held_by: String,
    /// What it hides from the enemy until it is captured: "the True Cross".
    pub secret: Option<String>,
}

impl Default for Objective {
    fn default() -> Self {
        Self { name: String::new(), at: (0.0, 0.0), size: (2.0, 2.0), held_by: String::new(), secret: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    Near,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeploymentBox {
    pub from: Inches,
    pub to: Inches,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Side {
    /// A plural, as in "the Huns move".
    pub name: String,
    #[serde(alias = "color")]
    pub colour: Option<Colour>,
    pub dress: Dress,
    pub edge: Option<Edge>,
    /// If left out, the whole of its edge, three tenths of the table deep.
    #[serde(rename = "box")]
    pub deployment: Option<DeploymentBox>,
    /// What lies beyond its edge, to be written there.
    pub beyond: String,
    /// How it wins, in a sentence or two that anyone may read.
    pub aims: String,
    /// Its story and some advice, which anyone may read.
    pub briefing: String,
    /// For its own players alone.
    pub secret_briefing: String,
    pub commands: Vec<Command>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Command {
    pub name: String,
    pub dress: Option<Dress>,
    pub arrives: Arrival,
    pub commanders: Vec<Commander>,
    pub units: Vec<Units>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Commander {
    pub name: String,
    pub in_chief: bool,
    pub on_foot: bool,
    /// The unit of his command that he starts with, counting from 1. If left out, the first that is free.
    pub with: Option<usize>,
    /// Where he starts alone instead.
    pub at: Option<Inches>,
    /// What became of him in the real battle.
    pub fate: String,
}

/// One or more units of a troop type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Units {
    pub troop: String,
    /// If left out, one for each position, or else one.
    pub count: Option<usize>,
    /// Their centres. Units without one are laid out in the box.
    pub at: Vec<Inches>,
    /// Degrees clockwise from the far edge. If left out, towards the enemy.
    pub facing: Option<f32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    /// Short, since it stands in sums: "6 stands − 1 thirst".
    pub name: String,
    pub who: Words,
    /// All must hold.
    pub when: Vec<When>,
    pub effect: Effect,
    /// The story behind it, or the whole rule if it has no effect.
    pub text: String,
    /// Our ruling, not part of the printed rules.
    pub house: bool,
    /// An escape that is announced only when it opens.
    pub surprise: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Victory {
    /// A draw if left out.
    #[serde(default)]
    pub winner: Option<String>,
    pub when: Condition,
    /// The headline. If empty, it names the winner.
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub house: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Page {
    pub title: String,
    pub text: String,
    pub picture: Picture,
}

/// Shown only after the battle, so it may name secrets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct History {
    pub winner: Option<String>,
    pub text: String,
    pub questions: Vec<String>,
    pub sources: Vec<String>,
}

impl Units {
    /// How many units these are.
    pub fn len(&self) -> usize {
        self.count.unwrap_or(self.at.len().max(1))
    }
}
