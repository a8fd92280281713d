//! The optional limit on a player's time for a phase.

use bevy::prelude::*;

use super::floor::{Floor, Moment};
use crate::app::Frame;
use crate::app::game::Game;
use crate::app::intent::Intent;
use crate::app::playback::Playback;
use crate::app::settings::Settings;
use crate::rules::{Order, Waiting};
use crate::scenario::CommandId;

pub fn plugin(app: &mut App) {
    app.init_resource::<Countdown>().add_systems(Update, count_down.in_set(Frame::Phases));
}

#[derive(Resource, Default)]
pub struct Countdown {
    /// The battle, step and seat that the seconds belong to.
    of: Option<(u64, Moment, CommandId)>,
    used: f32,
    /// The seconds that are left, while they are running.
    pub left: Option<f32>,
    /// A dialog is covering the table.
    pub held: bool,
}

fn count_down(
    mut countdown: ResMut<Countdown>,
    (game, floor, playback): (Res<Game>, Res<Floor>, Res<Playback>),
    settings: Res<Settings>,
    time: Res<Time>,
    mut intents: MessageWriter<Intent>,
) {
    let runs = settings.timer > 0
        && matches!(game.battle().waiting(), Waiting::Orders(_))
        && playback.is_live(&game)
        && !playback.paused
        && !countdown.held;
    let Some(holder) = floor.person().filter(|_| runs) else { return countdown.left = None };
    let of = Some((game.id(), floor.moment(), holder.commands[0]));
    countdown.used = if of == countdown.of { countdown.used + time.delta_secs() } else { 0.0 };
    countdown.of = of;
    countdown.left = Some(f32::from(settings.timer) - countdown.used).filter(|&left| left > 0.0);
    if countdown.left.is_none() {
        // Should the teacher undo this, the player has the full time again.
        countdown.used = 0.0;
        intents.write(Intent::Orders(vec![Order::Done]));
    }
}
