//! The computer's players, and batches of battles between them. docs/opponent.md explains how each level thinks.
//!
//! A player sees a [`Battle`], which holds no dice, and gives the same orders as a person.

mod advice;
mod aims;
mod charging;
mod draft;
mod driver;
mod duties;
mod forecast;
mod general;
mod judge;
mod melee;
mod placement;
mod playout;
mod random;
mod recruit;
mod shooting;
mod stance;
mod task;
#[cfg(test)]
mod tests;
pub mod tricks;
mod veteran;
mod weights;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub use advice::Advice;
pub use driver::{give_plan, play_out};
pub use judge::{PLAY_OUTS, Position};
pub use task::{finish, pause};

use crate::game::{Player};
use crate::rules::{Battle, Order, Waiting};
use crate::scenario::CommandId;
use aims::Aims;
use draft::Draft;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// To be given in turn. Never holds `Done`. Dice may make a later one illegal; then ask again.
    pub orders: Vec<Order>,
    pub advice: Vec<Advice>,
}

/// What `player` would do now with these commands. A person's plan, as for a hint, is the veteran's.
pub async fn plan(battle: Battle, player: Player, commands: Vec<CommandId>, whim: u64) -> Plan {
    let aims = Aims::of(&battle);
    let mut draft = Draft::new(battle.clone(), &aims, &commands);
    think(&mut draft, player, whim).await;
    Plan { advice: advice::explain(&battle, &draft), orders: draft.orders }
}

/// The seed of a battle's arbitrary choices, which tells nothing of its dice.
pub fn whim(seed: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(!seed).random()
}

async fn think(draft: &mut Draft<'_>, player: Player, whim: u64) {
    let moment = u64::from(draft.battle.turn()) << 32 | draft.battle.step_index() as u64;
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(whim ^ moment);
    match (draft.battle.waiting(), player) {
        (Waiting::Dice | Waiting::Nothing, _) => {}
        (_, Player::Random) => random::think(draft, &mut whims).await,
        (Waiting::Answer(challenged), _) => melee::answer(draft, challenged),
        (_, Player::Recruit) => recruit::think(draft).await,
        (_, Player::Veteran | Player::Human) => veteran::think(draft).await,
        (_, Player::General) => general::think(draft, whims.random()).await,
    }
}

/// The item that scores highest; of equals, the first.
fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
