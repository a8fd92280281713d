//! The optional limit on a player's time for a phase.

use bevy::prelude::*;

use super::floor::{Floor, Moment};
use crate::app::Frame;
use crate::app::current::CurrentGame;
use crate::app::intent::Intent;
use crate::app::playback::Playback;
use crate::rules::{Order, Waiting};
use crate::scenario::CommandId;

pub fn plugin(app: &mut App) {
    app.init_resource::<Countdown>().add_systems(Update, count_down.in_set(Frame::Phases));
}

#[derive(Resource, Default)]
pub struct Countdown {
    /// The battle, step and seat that the seconds belong to, and the limit on them.
    of: (u64, Moment, CommandId, u16),
    used: f32,
    /// The seconds that are left, while they are running.
    pub left: Option<f32>,
    /// A dialog is covering the table, or the umpire is at work.
    pub held: bool,
    /// The orders that are drawn on the table, which are given when the time runs out.
    pub drawn: Vec<Order>,
}

/// Bevy's usual clock drops time in a slow frame, so this reads the real one.
fn count_down(
    mut countdown: ResMut<Countdown>,
    game: Res<CurrentGame>,
    floor: Res<Floor>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
    mut intents: MessageWriter<Intent>,
) {
    let was_running = countdown.left.take().is_some();
    let limit = game.record().options.timer;
    let is_held = countdown.held || playback.paused || !playback.is_live(&game);
    if limit == 0 || is_held || !matches!(game.battle().waiting(), Waiting::Orders(_)) {
        return;
    }
    let Some(holder) = floor.person() else { return };
    let of = (game.id(), floor.moment(), holder.commands[0], limit);
    if countdown.of != of {
        countdown.of = of;
        countdown.used = 0.0;
    } else if was_running {
        countdown.used += time.delta_secs();
    }
    let left = f32::from(limit) - countdown.used;
    if left > 0.0 {
        countdown.left = Some(left);
        return;
    }
    // Should the teacher undo this, the player has the full time again.
    countdown.used = 0.0;
    intents.write(Intent::TimeUp(std::mem::take(&mut countdown.drawn)));
}
