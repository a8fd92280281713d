//! The table: its Unit, Stand and Commander entities, their paint and motion, and the camera.

mod casualties;
mod muster;
mod paint;
mod slide;
mod sounds;
mod textures;
mod view;

use bevy::prelude::*;

pub use casualties::casualty_tray;
#[cfg(test)]
pub use muster::{Casualty, Commander, Stand, Unit};
pub use muster::{Miniature, Roster};
pub use paint::RIM;
pub use slide::{Slide, pose_of};
pub use view::View;
#[cfg(test)]
pub use view::plugin as view_plugin;

/// The entities, which need no window.
pub fn plugin(app: &mut App) {
    app.add_plugins((muster::plugin, slide::plugin));
}

/// What makes them seen and heard.
pub fn show_plugin(app: &mut App) {
    app.add_plugins((paint::plugin, view::plugin, sounds::plugin));
}
