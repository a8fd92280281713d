//! Runs the clock of the person whose go it is.

use bevy::prelude::*;

use crate::app::current::CurrentGame;
use crate::app::phases::{DraftOrders, GoId};
use crate::app::playback::Playback;
use crate::app::ui::Notices;
use crate::game::{Actor, Request};

/// True while a dialog covers the table or the umpire is at work.
#[derive(Resource, Default, PartialEq)]
pub struct TimerHeld(pub bool);

/// Bevy's usual clock drops time in a slow frame, so this reads the real one.
pub fn run_timer(
    mut game: ResMut<CurrentGame>,
    playback: Res<Playback>,
    held: Res<TimerHeld>,
    draft: Res<DraftOrders>,
    real_time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut timed_go: Local<Option<GoId>>,
) {
    let timed_last_frame = timed_go.take();
    if held.0 || playback.paused || !playback.is_live(&game) {
        return;
    }
    let Some(seat) = game.first_go().map(|go| go.seat) else {
        return;
    };
    let Some(left) = game.time_left(seat) else {
        return;
    };
    *timed_go = Some(GoId::new(&game, game.battle(), Some(seat)));
    // The frame before a go's first may have been spent asleep, or on somebody else's go.
    if *timed_go != timed_last_frame {
        return;
    }

    let time = real_time.delta();
    let request = Request::UseTime {
        seat,
        time,
        drafted: draft.orders.clone(),
    };
    // Autosave writes whenever the game is marked as changed, which must not be every frame.
    if game
        .bypass_change_detection()
        .submit(Actor::Host, request)
        .is_err()
    {
        return;
    }
    let is_time_up = time >= left;
    let shows_new_second = left.saturating_sub(time).as_secs() != left.as_secs();
    if is_time_up || shows_new_second {
        game.set_changed();
    }
    if is_time_up {
        notices.say(tr!("battle-time-up", has_draft = !draft.orders.is_empty()));
    }
}
