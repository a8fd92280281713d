//! Bevy panics when it has no display or no graphics. People get advice instead.

use std::io::{self, IsTerminal};
use std::panic::PanicHookInfo;
use std::{env, panic, process};

const WINDOW_LIBRARIES: [&str; 2] = ["winit-", "xkbcommon-dl-"];
const GRAPHICS_LIBRARIES: [&str; 2] = ["bevy_render-", "wgpu-"];

pub fn advise_on_failure() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |failure| match advice(failure) {
        Some(advice) => {
            explain_stop(&advice);
            process::exit(1);
        }
        None => usual_hook(failure),
    }));
}

/// Says why the program can't go on. The text follows its name.
pub fn explain_stop(text: &str) {
    eprintln!("sandtable: {text}");
    // Started from an icon, the program has no terminal to print to. On Linux the box needs a
    // display and zenity.
    let has_display = env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    if cfg!(any(windows, target_os = "macos")) || (has_display && !io::stderr().is_terminal()) {
        let description = tr!("stop-with-name", reason = text);
        rfd::MessageDialog::new()
            .set_title(tr!("window-title"))
            .set_description(description)
            .show();
    }
}

/// Goes by the library that gave up.
fn advice(failure: &PanicHookInfo) -> Option<String> {
    let source_file = failure.location()?.file();
    let is_in = |library: &&str| source_file.contains(library);
    let advice = if WINDOW_LIBRARIES.iter().any(is_in) {
        message!("stop-no-display")
    } else if GRAPHICS_LIBRARIES.iter().any(is_in) {
        message!("stop-no-graphics")
    } else {
        return None;
    };
    let cause = first_sentence(failure.payload_as_str().unwrap_or_default());
    Some(tr!("stop-advice", advice = advice, cause = cause))
}

/// Without the Rust value that follows it.
fn first_sentence(cause: &str) -> &str {
    cause.split([':', '!']).next().unwrap_or(cause)
}
