//! Losing nothing at the bell: autosaves, named saves, and the screen that lists them.

mod autosave;
mod lineage;
mod list;
mod named;
mod names;
mod row;
mod saved;
mod screen;
mod summary;
#[cfg(test)]
mod tests;
mod watch;

use bevy::prelude::*;

pub use list::Saves;

pub fn plugin(app: &mut App) {
    app.init_resource::<Saves>()
        .add_systems(Update, (named::import_arrivals, list::refresh).chain())
        .add_plugins((screen::plugin, watch::plugin));
}
