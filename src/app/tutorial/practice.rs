//! The tutorial's battle.

use std::sync::{Arc, LazyLock};

use crate::game::{Game, Options, Player, Seat};
use crate::scenario::{BySide, Scenario, Side};

pub const PUPIL: Side = Side::First;
/// With these dice, a pupil who follows the tips meets every phase and then wins.
const SEED: u64 = 1;

static SCENARIO: LazyLock<Arc<Scenario>> = LazyLock::new(|| {
    let file = include_bytes!("../../../assets/tutorial.ron");
    Arc::new(Scenario::parse(file).expect("the tutorial's scenario is tested"))
});

pub fn battle() -> Game {
    let seats = Seat::by_side(&SCENARIO, BySide::new(Player::Human, Player::Recruit));
    let options = Options {
        practice: true,
        ..Options::default()
    };
    Game::with_options(SCENARIO.clone(), seats, SEED, false, options)
}

/// Be it new, restarted or reopened.
pub fn is_tutorial(game: &Game) -> bool {
    game.scenario().stored() == SCENARIO.stored()
}
