//! Bevy panics when it has no display or no graphics. People get advice instead.

use std::io::{self, IsTerminal};
use std::{env, panic, process};

const NO_DISPLAY: &str = "can't open a window. It needs a display, so start Sandtable from a desktop; on Linux, one \
    with X11 or XWayland and DISPLAY set. The simulate, log, check and print commands need no window.";
const NO_GRAPHICS: &str = "can't draw with this computer's graphics. Sandtable needs Vulkan, DirectX 12 or Metal, so \
    update the graphics driver; on Linux, mesa-vulkan-drivers works even without a graphics card.";
const BROWSER: &str = "The browser version is the same game and needs only WebGL2: see docs/browser.md.";

pub fn advise_on_failure() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |failure| {
        let Some(advice) = failure.location().and_then(|place| advice(place.file())) else { return usual(failure) };
        let cause = failure.payload_as_str().unwrap_or_default();
        explain_stop(&format!("{advice}\n{BROWSER}\n\nThe cause: {}", gist(cause)));
        process::exit(1);
    }));
}

/// Says why the program can't go on. The text follows its name.
pub fn explain_stop(text: &str) {
    eprintln!("sandtable: {text}");
    // Started from an icon, the program has no terminal to print to. On Linux the box needs a display and zenity.
    let has_display = env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    if cfg!(any(windows, target_os = "macos")) || (has_display && !io::stderr().is_terminal()) {
        rfd::MessageDialog::new().set_title("Sandtable").set_description(format!("Sandtable {text}")).show();
    }
}

/// By the library that gave up.
fn advice(source_file: &str) -> Option<&'static str> {
    let from = |libraries: &[&str]| libraries.iter().any(|library| source_file.contains(library));
    if from(&["winit-", "xkbcommon-dl-"]) {
        Some(NO_DISPLAY)
    } else {
        from(&["bevy_render-", "wgpu-"]).then_some(NO_GRAPHICS)
    }
}

/// The first sentence, without the Rust value that follows it.
fn gist(cause: &str) -> &str {
    cause.split([':', '!']).next().unwrap_or(cause)
}
