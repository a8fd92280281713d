//! The window's frame time beside an empty Bevy and egui window's, its processor time at rest, and
//! its memory.

#[path = "../tests/desktop/mod.rs"]
mod desktop;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use desktop::Desktop;

const SECONDS: u64 = 20;

fn main() {
    if std::env::args().any(|argument| argument == "empty") {
        empty_window();
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let mut empty = Command::new(std::env::current_exe().unwrap());
    empty.arg("empty");
    let (empty_frame, _) = animate(empty, home.path(), |_| sleep(Duration::from_secs(3)));

    let mut hattin = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    hattin.args([
        "play",
        "hattin",
        "--seed",
        "1",
        "--side",
        "saracens=recruit",
        "--side",
        "crusaders=recruit",
    ]);
    let (frame, desktop) = animate(hattin, home.path(), |desktop| {
        desktop.wait_until_still();
        // K skips the briefing. Listing the labels to find its button would slow the frames.
        // Keys go to the window that the pointer is in.
        desktop.xdotool("mousemove 10 10 sleep 1 key k");
        // The side panel is open in play, and the first turn has little in it.
        desktop.xdotool("sleep 2 key l sleep 25");
    });
    // This pauses the demo.
    desktop.xdotool("key space");
    desktop.wait_until_still();
    let before = desktop.processor_time();
    sleep(Duration::from_secs(SECONDS));
    let at_rest = (desktop.processor_time() - before) as f64 / SECONDS as f64;

    println!("empty window: {empty_frame:.1} ms a frame");
    println!(
        "Hattin, animating: {frame:.1} ms a frame, {:.2} times as long",
        frame / empty_frame
    );
    println!("Hattin, paused: {at_rest:.1}% of a core");
    println!(
        "Hattin, most memory: {} MB",
        peak_bytes(&desktop) / 1_000_000
    );
}

fn peak_bytes(desktop: &Desktop) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", desktop.program.id())).unwrap();
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    let kibibytes: u64 = line.split_whitespace().next().unwrap().parse().unwrap();
    kibibytes * 1024
}

/// The mean frame in milliseconds, once `start` has got a program going.
fn animate(mut program: Command, home: &Path, start: impl FnOnce(&Desktop)) -> (f64, Desktop) {
    let path = home.join("frames");
    program
        .env("SANDTABLE_FRAMES", "1")
        .stdout(File::create(&path).unwrap());
    let desktop = Desktop::open(program, home, "(mute: true)");
    start(&desktop);
    let frames = || fs::read_to_string(&path).unwrap().lines().count();
    let before = frames();
    sleep(Duration::from_secs(SECONDS));
    (
        1000.0 * SECONDS as f64 / (frames() - before) as f64,
        desktop,
    )
}

fn empty_window() {
    let window = Window {
        title: "Sandtable's yardstick".into(),
        resolution: (1366, 768).into(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins((
        DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }),
        EguiPlugin::default(),
    ))
    .add_systems(Last, |time: Res<Time<Real>>| println!("{:?}", time.delta()))
    .add_systems(
        EguiPrimaryContextPass,
        |mut contexts: EguiContexts| -> Result {
            egui::Window::new("").show(contexts.ctx_mut()?, |_| {});
            Ok(())
        },
    );
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.run();
}
