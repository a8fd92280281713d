//! A system for each phase. Each takes its phase's orders from a person or the computer, gets its dice and advances the
//! battle, never getting ahead of what is being shown.

mod charge;
mod driver;
mod floor;
mod melee;
mod movement;
mod retreat;
mod shoot;
mod timer;

use bevy::prelude::*;

pub use driver::{Tray, uses_real_dice};
pub use floor::{Floor, Holder, Moment};
pub use melee::starts_a_fight;
pub use timer::Countdown;

use super::Frame;
use super::current::CurrentGame;
use super::playback::Playback;
use crate::scenario::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Floor>().init_resource::<Tray>().add_plugins((
        movement::plugin,
        shoot::plugin,
        charge::plugin,
        melee::plugin,
        retreat::plugin,
        timer::plugin,
    ));
    app.configure_sets(Update, Frame::Phases.run_if(in_state(super::Screen::Battle)));
}

fn during(phase: Phase) -> impl Fn(Option<Res<CurrentGame>>, Option<Res<Playback>>) -> bool + Clone {
    move |game, playback| {
        game.zip(playback).is_some_and(|(game, playback)| {
            let battle = game.battle();
            let is_under_way = battle.outcome().is_none() && !battle.is_stopped();
            is_under_way && battle.step().phase == phase && playback.is_live(&game)
        })
    }
}
