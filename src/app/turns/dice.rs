//! Rolls the dice that nobody has to be asked about.

use bevy::prelude::*;

use crate::app::current::CurrentGame;
use crate::app::phases::DiceHeld;
use crate::app::playback::Playback;
use crate::game::{Actor, Request};
use crate::rules::Waiting;

pub fn roll_dice(mut game: ResMut<CurrentGame>, playback: Res<Playback>, held: Res<DiceHeld>) {
    if game.battle().waiting() != Waiting::Dice || !playback.is_ready_for_more(&game) {
        return;
    }
    if held.0 || game.uses_real_dice() {
        return;
    }
    let rolled = game.submit(Actor::Host, Request::Roll);
    debug_assert!(
        rolled.is_ok(),
        "dice that are due can be rolled: {rolled:?}"
    );
}
