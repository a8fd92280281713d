//! Left to itself, Bevy quits without a word when the graphics fail. Drawing can't simply start
//! again, as egui's textures went with the device.

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};

#[cfg(target_arch = "wasm32")]
use super::browser::host::explain_stop;
#[cfg(not(target_arch = "wasm32"))]
use super::desktop::advice::explain_stop;

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        stop_drawing(error, world, explain_stop)
    }));
}

/// Present once the graphics have failed, since Bevy reports the same failure in every frame.
#[derive(Resource)]
struct GraphicsFailed;

fn stop_drawing(
    error: &RenderError,
    world: &mut World,
    explain: impl FnOnce(&str),
) -> RenderErrorPolicy {
    if world.contains_resource::<GraphicsFailed>() {
        return RenderErrorPolicy::StopRendering;
    }
    world.insert_resource(GraphicsFailed);
    let cause = match error.ty {
        ErrorType::DeviceLost => message!("stop-graphics-reset"),
        ErrorType::OutOfMemory => message!("stop-graphics-out-of-memory"),
        ErrorType::Validation | ErrorType::Internal => message!("stop-graphics-driver-error"),
    };
    explain(&tr!("stop-graphics-failed", cause = cause));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_graphics_device_is_explained_once_before_the_game_quits() {
        let mut app = App::new();
        let error = RenderError {
            ty: ErrorType::DeviceLost,
            description: String::new(),
            source: None,
        };
        let mut said = Vec::new();
        for _frame in 0..2 {
            stop_drawing(&error, app.world_mut(), |text| said.push(text.to_string()));
        }
        assert!(
            matches!(&said[..], [text] if text.contains("graphics were reset") && text.contains("Continue"))
        );
        assert_eq!(app.should_exit(), Some(AppExit::error()));
    }
}
