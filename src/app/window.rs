//! The window, and letting it sleep while nothing moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::time::Duration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::window::{RequestRedraw, WindowEvent, WindowResizeConstraints};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPlugin, EguiPreUpdateSet, egui};

const ASLEEP: Duration = Duration::from_secs(60);
/// Less than the quarter second beyond which Bevy's clock drops time.
const DOZING: Duration = Duration::from_millis(150);

/// Bevy and egui in an empty window, with storage and files.
pub fn app() -> App {
    let mut app = App::new();
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window()), ..default() })
        // Having no sound card, or a slow software renderer, is nothing to warn a class about.
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    // It would show each drag a frame late.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();

    let awake = Awake::default();
    app.add_plugins((plugins, EguiPlugin::default(), super::platform::plugin))
        .insert_resource(sleep(ASLEEP))
        .insert_resource(RenderErrorHandler(|error, world, _| {
            stop_drawing(error, world, super::platform::explain_stop)
        }))
        .insert_resource(awake.clone())
        .add_systems(PreUpdate, quieten_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(Last, ask_for_frames);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_observer(|_: On<Add, bevy::window::RawHandleWrapper>| set_icon());
    app.world_mut().spawn((Camera2d, Msaa::Off));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(awake).add_systems(Render, wait_for_shaders.in_set(RenderSystems::Cleanup));
    }
    app
}

fn window() -> Window {
    let size = std::env::var("SANDTABLE_WINDOW").ok().and_then(|size| {
        let (width, height) = size.split_once('x')?;
        Some((width.parse().ok()?, height.parse().ok()?))
    });
    let mut window = Window {
        title: "Sandtable".into(),
        name: Some("sandtable".into()),
        resolution: size.unwrap_or((1280_u32, 720_u32)).into(),
        canvas: Some("#table".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    if !cfg!(target_arch = "wasm32") {
        window.resize_constraints = WindowResizeConstraints { min_width: 800.0, min_height: 560.0, ..default() };
        window.set_maximized(size.is_none());
    }
    window
}

#[cfg(not(target_arch = "wasm32"))]
fn set_icon() {
    let pixels = crate::art::rasterise(&crate::art::icon(), 128);
    let icon = winit::window::Icon::from_rgba(pixels.rgba, pixels.width, pixels.height).ok();
    bevy::winit::WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|one| one.set_window_icon(icon.clone())));
}

/// Frames are drawn only after input, or while something asks for them here.
#[derive(Resource, Clone, Default)]
pub struct Awake {
    frames: Arc<AtomicU8>,
    dozes: Arc<AtomicBool>,
}

impl Awake {
    /// Asks for enough frames for a change of screen to be laid out and drawn.
    pub fn stay(&self) {
        self.frames.store(3, Ordering::Relaxed);
    }

    /// Asks for another frame soon, for something that only watches the clock.
    pub fn doze(&self) {
        self.dozes.store(true, Ordering::Relaxed);
    }
}

fn sleep(longest: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(longest);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn ask_for_frames(
    awake: Res<Awake>,
    mut input: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut winit: ResMut<WinitSettings>,
) {
    *winit = sleep(if awake.dozes.swap(false, Ordering::Relaxed) { DOZING } else { ASLEEP });
    // Raw mouse motion comes even when the pointer is over another program.
    if input.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0 {
        awake.stay();
    }
    if awake.frames.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |frames| frames.checked_sub(1)).is_ok() {
        redraw.write(RequestRedraw);
    }
}

/// Present once the graphics have failed, since Bevy reports the same failure in every frame.
#[derive(Resource)]
struct GraphicsFailed;

/// Left to itself, Bevy quits without a word. Drawing can't simply start again, as egui's textures went with the device.
fn stop_drawing(error: &RenderError, world: &mut World, explain: impl FnOnce(&str)) -> RenderErrorPolicy {
    if world.contains_resource::<GraphicsFailed>() {
        return RenderErrorPolicy::StopRendering;
    }
    world.insert_resource(GraphicsFailed);
    let cause = match error.ty {
        ErrorType::DeviceLost => "the graphics were reset, as can happen after sleep or when a screen is unplugged",
        ErrorType::OutOfMemory => "the graphics card ran out of memory",
        ErrorType::Validation | ErrorType::Internal => "the graphics driver reported an error",
    };
    explain(&format!("had to stop: {cause}. Start it again and choose Continue to go on from the last autosave."));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

fn wait_for_shaders(awake: Res<Awake>, pipelines: Res<PipelineCache>) {
    if pipelines.waiting_pipelines().next().is_some() {
        awake.stay();
    }
}

/// bevy_egui reports the modifier keys every frame, and egui answers any event by asking for another.
fn quieten_egui(mut inputs: Query<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, *now) != *now,
            _ => true,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_graphics_device_is_explained_once_before_the_game_quits() {
        let mut app = App::new();
        let error = RenderError { ty: ErrorType::DeviceLost, description: String::new(), source: None };
        let mut said = Vec::new();
        for _frame in 0..2 {
            stop_drawing(&error, app.world_mut(), |text| said.push(text.to_string()));
        }
        assert!(matches!(&said[..], [text] if text.contains("graphics were reset") && text.contains("Continue")));
        assert_eq!(app.should_exit(), Some(AppExit::error()));
    }
}
