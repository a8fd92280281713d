//! What every screen shares: the theme, widgets, pictures, notices and the guard against double clicks.

mod full_screen;
pub mod guard;
mod notices;
mod pictures;
pub mod theme;
pub mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
pub use bevy_egui::{EguiPrimaryContextPass, egui};
pub use egui_phosphor::regular as icon;

pub use full_screen::FullScreen;
pub use notices::Notices;
pub use pictures::Pictures;

use super::settings::Settings;
use super::window::Awake;
use super::{Launch, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_plugins((theme::plugin, guard::plugin, notices::plugin, full_screen::plugin));
}

/// What a screen's system needs. A system that takes this can't also take these resources.
#[derive(SystemParam)]
pub struct Shell<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    screen: ResMut<'w, NextState<Screen>>,
    launches: MessageWriter<'w, Launch>,
    pub settings: ResMut<'w, Settings>,
    pub notices: ResMut<'w, Notices>,
    pub pictures: ResMut<'w, Pictures>,
    pub full_screen: ResMut<'w, FullScreen>,
    pub awake: ResMut<'w, Awake>,
}

impl Shell<'_, '_> {
    pub fn context(&mut self) -> Option<egui::Context> {
        self.contexts.ctx_mut().ok().cloned()
    }

    /// The whole window, to put panels in. Take it once a frame.
    pub fn root(&mut self) -> Option<egui::Ui> {
        let ctx = self.context()?;
        let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
        Some(egui::Ui::new(ctx, "window".into(), whole))
    }

    pub fn go(&mut self, screen: Screen) {
        self.screen.set(screen);
        self.awake.stay();
    }

    pub fn launch(&mut self, launch: Launch) {
        self.launches.write(launch);
        self.awake.stay();
    }
}
