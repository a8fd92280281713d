//! The what-if lab: change something, play hundreds of battles, and compare.

mod chooser;
mod findings;
mod form;
mod plots;
mod screen;
mod workers;

use bevy::prelude::*;

pub use chooser::OpenLab;

use crate::app::Screen;
use crate::app::ui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.init_resource::<screen::LabScreen>()
        .add_message::<OpenLab>()
        .add_systems(Update, screen::open)
        .add_systems(OnExit(Screen::Lab), screen::stop_work)
        .add_systems(
            EguiPrimaryContextPass,
            screen::show.run_if(in_state(Screen::Lab)),
        );
}
