//! Moves the view towards its goal, and keeps Bevy's camera in line with it.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::casualties::{RIM, casualty_tray};
use super::view::View;
use crate::app::current::CurrentGame;
use crate::app::playback::Stage;
use crate::app::schedule::{Frame, Screen};
use crate::app::settings::Settings;
use crate::app::window::Awake;
use crate::scenario::{Scenario, Side};

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(
            Update,
            (move_view, place_camera).chain().in_set(Frame::Animate),
        )
        .add_systems(OnEnter(Screen::Battle), show_table)
        .add_systems(OnExit(Screen::Battle), hide_table);
}

fn move_view(
    mut view: ResMut<View>,
    game: Res<CurrentGame>,
    stage: Res<Stage>,
    settings: Res<Settings>,
    time: Res<Time>,
    awake: Res<Awake>,
    mut viewed_game: Local<u64>,
) {
    let before = *view;
    let is_new_game = *viewed_game != game.id();
    if is_new_game {
        *viewed_game = game.id();
        view.reset(table_with_trays(game.scenario()));
    }
    let is_resized = view.resize();
    let follows_action = game.is_demo() && !settings.reduced_motion;
    view.follow(if follows_action { stage.focus } else { None });
    if is_new_game || is_resized || settings.reduced_motion {
        view.jump_to_goal();
    } else {
        view.glide_to_goal(time.delta_secs());
    }
    if *view != before {
        awake.stay();
    }
}

fn table_with_trays(scenario: &Scenario) -> Rect {
    let left = casualty_tray(scenario, Side::First);
    let right = casualty_tray(scenario, Side::Second);
    Rect::new(left.min.x, -RIM, right.max.x, right.max.y + RIM).inflate(0.3)
}

fn place_camera(
    view: Res<View>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let middle = window.size() / 2.0 / view.pixels_a_point();
    transform.translation = view.inches(Pos2::new(middle.x, middle.y)).extend(0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = 1.0 / (view.scale() * view.pixels_a_point());
    }
}

fn show_table(mut commands: Commands, camera: Single<Entity, With<Camera2d>>) {
    commands.entity(*camera).insert(RenderLayers::layer(0));
}

/// Other screens cover the table, so drawing it would be wasted. Nothing is on this layer.
fn hide_table(mut commands: Commands, camera: Single<Entity, With<Camera2d>>) {
    commands.entity(*camera).insert(RenderLayers::layer(1));
}
