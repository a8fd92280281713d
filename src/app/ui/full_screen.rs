//! Filling the screen, for a projector.

use bevy::prelude::*;
use bevy::window::WindowMode;

pub fn plugin(app: &mut App) {
    app.init_resource::<FullScreen>()
        .add_systems(Update, fill_screen);
}

#[derive(Resource, Default)]
pub struct FullScreen(pub bool);

fn fill_screen(
    mut wanted: ResMut<FullScreen>,
    keys: Res<ButtonInput<KeyCode>>,
    mut window: Single<&mut Window>,
) {
    if keys.just_pressed(KeyCode::F11) {
        wanted.0 = !wanted.0;
    }
    let mode = if wanted.0 {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
