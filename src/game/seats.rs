//! Who gives each command its orders.

use std::fmt;
use std::str::FromStr;

use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

use crate::scenario::{BySide, CommandId, Scenario};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    #[default]
    Human,
    /// Any legal order; for tests.
    Random,
    Recruit,
    Veteran,
    General,
}

impl Player {
    pub const ALL: [Player; 5] = [Self::Human, Self::Random, Self::Recruit, Self::Veteran, Self::General];

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
            Self::Recruit => "recruit",
            Self::Veteran => "veteran",
            Self::General => "general",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|player| player.name().eq_ignore_ascii_case(name.trim()));
        known.ok_or_else(|| format!("no player '{name}'; choose from {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// Who plays each command.
pub type Seats = IndexVec<CommandId, Seat>;

/// The commands of one side that are played together, known by the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeatId {
    pub first_command: CommandId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    /// A pupil's or a team's, as typed. Often empty.
    pub name: String,
}

impl Seat {
    /// The computer plans all its commands as one army, whatever names they were given.
    pub(super) fn plays_with(&self, other: &Seat) -> bool {
        self.player == other.player && (self.player != Player::Human || self.name == other.name)
    }

    /// Seats for one player a side.
    pub fn by_side(scenario: &Scenario, players: BySide<Player>) -> Seats {
        scenario.commands.iter().map(|command| Seat { player: players[command.side], name: String::new() }).collect()
    }

    /// Each side's player, from choices such as `huns=general`.
    pub fn choose(scenario: &Scenario, choices: &[String], unnamed: Player) -> Result<BySide<Player>, String> {
        let mut players = BySide::both(unnamed);
        let [first, second] = scenario.armies.each_ref().map(|side| &side.name).into_array();
        for choice in choices {
            let (name, player) = choice
                .rsplit_once('=')
                .ok_or_else(|| format!("'{choice}' should be NAME=PLAYER, as in '{first}=recruit'"))?;
            let side = scenario.armies.position(|army| army.name.to_lowercase() == name.trim().to_lowercase());
            players[side.ok_or_else(|| format!("no side '{name}'; the sides are {first} and {second}"))?] =
                player.parse()?;
        }
        Ok(players)
    }
}
