//! Shows the game's events one after another, at a pace that people can follow.

mod narration;
mod player;
mod stage;
mod staging;

use bevy::prelude::*;

pub use player::Playback;
pub use stage::{Caption, Spark, Stage, Thrown};
pub use staging::{ShownEvent, add_staging};

use crate::app::schedule::{Frame, Screen};

pub fn plugin(app: &mut App) {
    let show_events = player::show_events.run_if(in_state(Screen::Battle));
    app.init_resource::<Stage>()
        .init_resource::<staging::Stagings>()
        .add_systems(
            Update,
            player::begin.after(Frame::Launch).before(Frame::Intents),
        )
        .add_systems(
            Update,
            (player::follow_updates, show_events)
                .chain()
                .in_set(Frame::Playback),
        );
}
