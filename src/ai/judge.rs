//! Says who is winning, by having veterans play a position out many times.

use super::play_out;
use crate::game::{Chances, Player, Game, Seat};
use crate::rules::{Act, Event};
use crate::scenario::{BySide, Side};

/// The play-outs behind each figure of a verdict.
pub const PLAY_OUTS: u32 = 200;
/// Play-outs have dice of their own, so they tell nothing of the battle's next throw.
const FIRST_SEED: u64 = 1 << 40;

/// A point in a battle, with veterans in every seat.
#[derive(Clone)]
pub struct Position {
    record: Game,
}

impl Position {
    pub fn now(record: &Game) -> Self {
        Self::after(record, record.actions().len())
    }

    /// Or the end, if that came sooner.
    pub fn at_start_of(record: &Game, turn: u16) -> Self {
        Self::after(record, record.actions_until_turn(turn))
    }

    fn after(record: &Game, entries: usize) -> Self {
        // A stop is no part of the position, nor is the result that the first release gave one.
        let is_stop = record.actions()[entries - 1].events.first() == Some(&Event::Umpired(Act::End));
        let mut record = record.branch(if is_stop { entries - 1 } else { entries }, FIRST_SEED);
        record.seats = Seat::by_side(record.scenario(), BySide::both(Player::Veteran));
        if record.is_stopped() {
            record.resume().expect("a stopped battle can be taken up");
        }
        Self { record }
    }

    pub fn record(&self) -> &Game {
        &self.record
    }

    /// The winner of the play-out with this number.
    pub async fn play_out(&self, number: u32) -> Option<Side> {
        let mut record = self.record.branch(self.record.actions().len(), FIRST_SEED + u64::from(number));
        play_out(&mut record).await;
        record.battle().outcome()?.winner
    }

    /// `on_progress` is called after each play-out.
    pub async fn chances(&self, games: u32, on_progress: impl Fn()) -> Chances {
        let mut winners = Vec::new();
        for number in 0..games {
            winners.push(self.play_out(number).await);
            on_progress();
        }
        winners.into_iter().collect()
    }
}
