//! Many battles, and what they add up to.

use crate::ai::play_out;
use crate::game::{Game};
use crate::scenario::{BySide, Side};

/// How one battle came out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub seed: u64,
    pub winner: Option<Side>,
    pub turns: u16,
    /// Each side's stands destroyed or fled.
    pub lost: BySide<u32>,
    pub refused_orders: u32,
}

impl Trial {
    /// Plays the battle to its end.
    pub async fn run(record: &mut Game) -> Self {
        let refused_orders = play_out(record).await;
        Self { refused_orders, ..Self::of(record) }
    }

    pub fn of(record: &Game) -> Self {
        let battle = record.battle();
        let lost = BySide::from_fn(|side| {
            let units = battle.army(side).iter().filter(|piece| !piece.is_commander);
            units.map(|unit| u32::from(battle.scenario().troop(unit.id).stands - unit.stands)).sum()
        });
        let winner = battle.outcome().and_then(|outcome| outcome.winner);
        Self { seed: record.seed(), winner, turns: battle.turn(), lost, refused_orders: 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub games: u32,
    pub wins: BySide<u32>,
    pub draws: u32,
    pub refused_orders: u32,
    turns: u64,
    lost: BySide<u64>,
}

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.96;

impl Tally {
    pub fn of<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> Self {
        let mut tally = Self::default();
        for trial in trials {
            tally.games += 1;
            *trial.winner.map_or(&mut tally.draws, |side| &mut tally.wins[side]) += 1;
            tally.refused_orders += trial.refused_orders;
            tally.turns += u64::from(trial.turns);
            tally.lost = BySide::from_fn(|side| tally.lost[side] + u64::from(trial.lost[side]));
        }
        tally
    }

    fn mean(&self, total: u64) -> f64 {
        total as f64 / f64::from(self.games.max(1))
    }

    pub fn mean_turns(&self) -> f64 {
        self.mean(self.turns)
    }

    pub fn mean_lost(&self, side: Side) -> f64 {
        self.mean(self.lost[side])
    }

    pub fn share(&self, side: Side) -> f64 {
        self.mean(self.wins[side].into())
    }

    /// Wilson's 95% interval for a side's true share of wins.
    pub fn interval(&self, side: Side) -> (f64, f64) {
        let (games, share) = (f64::from(self.games.max(1)), self.share(side));
        let middle = share + Z * Z / (2.0 * games);
        let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        (((middle - spread) / scale).max(0.0), ((middle + spread) / scale).min(1.0))
    }
}
