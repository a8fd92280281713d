//! The game in a window: Bevy for the table and egui for everything else.

mod current;
mod intent;
mod library;
mod phases;
pub mod platform;
mod playback;
mod replay;
mod saves;
mod screens;
mod settings;
mod table;
#[cfg(test)]
mod tests;
mod tutorial;
mod ui;
mod window;

use bevy::prelude::*;

pub use current::Launch;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Setup,
    Briefing,
    Battle,
    Debrief,
    Saves,
    Lab,
    Editor,
}

/// The work of one frame, in order. The screens are drawn after it, and what they ask for is done in the next.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Launch,
    /// Undo and the umpire: the only changes to a battle that its phases don't make.
    Interrupt,
    Phases,
    /// Shows the next events.
    Playback,
    /// Brings the entities into line with what has been shown.
    Muster,
    Animate,
}

/// All that a battle needs, short of a window.
fn battle_plugin(app: &mut App) {
    let in_battle = (Frame::Interrupt, Frame::Phases, Frame::Playback, Frame::Muster, Frame::Animate).chain();
    app.init_state::<Screen>()
        .init_resource::<ui::Notices>()
        .init_resource::<settings::Settings>()
        .configure_sets(Update, (Frame::Launch, in_battle.run_if(resource_exists::<playback::Playback>)).chain())
        .add_plugins((current::plugin, intent::plugin, phases::plugin, playback::plugin, replay::plugin, table::plugin));
}

fn assemble(launch: Launch) -> App {
    let mut app = window::app();
    app.add_plugins((
        battle_plugin,
        table::show_plugin,
        settings::plugin,
        library::plugin,
        ui::plugin,
        saves::plugin,
        screens::plugin,
    ));
    // For benches/window.rs.
    if std::env::var_os("SANDTABLE_FRAMES").is_some() {
        app.add_systems(Last, |time: Res<Time<Real>>| println!("{:?}", time.delta()));
    }
    app.world_mut().write_message(launch);
    app
}

pub fn run(launch: Launch) -> AppExit {
    assemble(launch).run()
}
