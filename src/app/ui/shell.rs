//! The resources that every screen's system uses, as one parameter.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::full_screen::FullScreen;
use super::notices::Notices;
use super::pictures::Pictures;
use crate::app::current::Launch;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::window::Awake;

/// A system that takes this can't also take these resources.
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
        let whole = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(ctx.viewport_rect());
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
