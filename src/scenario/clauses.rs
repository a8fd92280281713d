//! The parts that rules and victory conditions are built from.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

/// Words that must all fit a piece: its side, command, troop type, tags or name, `unit`, `commander` or `all`.
pub type Words = Vec<String>;

/// How a clause refers to things: by words and names in a file, and by sets of pieces and ids once it is checked.
pub trait References {
    type Who: Clone + Debug + PartialEq;
    type Objective: Clone + Debug + PartialEq;
    type Terrain: Clone + Debug + PartialEq;
    type Side: Clone + Debug + PartialEq;
}

/// The references of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Written;

impl References for Written {
    type Who = Words;
    type Objective = String;
    type Terrain = String;
    type Side = String;
}

/// Something true or false of the whole battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "R: References<Who = Words, Objective = String, Terrain = String, Side = String>")]
pub enum Condition<R: References = Written> {
    All(Vec<Self>),
    Any(Vec<Self>),
    Not(Box<Self>),
    EndOfTurn,
    Nightfall,
    /// This turn or a later one.
    Turn(u16),
    /// The objective has been taken from its first holder.
    Captured(R::Objective),
    /// Every one of them has been destroyed or has fled.
    Eliminated(R::Who),
    /// None of them is on the table or still to arrive.
    NoneLeft(R::Who),
    /// More than this percentage of them have been destroyed or have fled.
    LostMoreThan(R::Who, u8),
    LostAtLeast(R::Who, u8),
    /// At least this many of them have left by the enemy's edge.
    Escaped(R::Who, u16),
    /// One of them, and no enemy unit, has its centre in this terrain.
    Holds(R::Who, R::Terrain),
    /// This side has more stands on the table than the other.
    MoreStands(R::Side),
}

/// Something true or false of the piece that a rule is applied to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "R: References<Who = Words, Objective = String, Terrain = String, Side = String>")]
pub enum When<R: References = Written> {
    /// The enemy that it rolls against is one of these.
    Against(R::Who),
    /// It stands higher than the enemy that it rolls against.
    Uphill,
    /// It charged this turn.
    Charging,
    /// A unit charged its side or rear this turn.
    Flanked,
    /// Within so many inches of an objective that has not been captured.
    Near(R::Objective, f32),
    /// Its centre is in this terrain.
    In(R::Terrain),
    /// The centre of the enemy that it rolls against is in this terrain.
    TargetIn(R::Terrain),
    /// It has this many stands or fewer.
    DownTo(u8),
    If(Condition<R>),
}

/// What puts an attached commander at risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Peril {
    /// His unit fights a round of melee.
    Melee,
    /// His unit loses stands in melee.
    MeleeLosses,
    /// His unit is wiped out by shooting.
    ShotDown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(bound = "R: References<Who = Words, Objective = String, Terrain = String, Side = String>")]
pub enum Effect<R: References = Written> {
    /// Shown to the players and left to the umpire.
    #[default]
    WordsOnly,
    MeleeDice(i8),
    ShootingDice(i8),
    MeleeHitsOn(u8),
    ShootingHitsOn(u8),
    /// No more than this many stands fight.
    FightsWith(u8),
    ShootsAheadOnly,
    /// Stays this far from the enemy, except in a charge.
    KeepsAway(f32),
    /// Needs only a gap this wide between two of these friends, except in a charge.
    SlipsBetween(R::Who, f32),
    /// May go this far backwards in the retreat phase, if it fought this turn.
    Retreats(f32),
    /// Stays near an objective until it is captured.
    StaysNear {
        objective: R::Objective,
        within: f32,
        starts_within: f32,
    },
    /// May leave by the enemy's edge, from the first moment that the rule's `when` holds.
    Escapes,
    /// Must move this far towards the nearest enemy unit each turn, until one is in reach of a charge.
    MustAdvance(f32),
    /// After the melee of a turn in which it lost stands, it rolls a die and flees on less than this.
    Morale(u8),
    /// An attached commander rolls a die after this peril, and falls on this number or more.
    Falls(Peril, u8),
    /// A lone commander can't be shot at or charged.
    CannotBeTargeted,
}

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
                super::names::same(one, other)
            }
            _ => self == other,
        }
    }
}

/// When a command comes on to the table, at the start of its side's move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Arrival {
    #[default]
    Deployed,
    Turn(u16),
    Roll {
        from_turn: u16,
        needs: u8,
    },
}
