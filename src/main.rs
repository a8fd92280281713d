#![cfg_attr(all(windows, feature = "gui"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    borrow_console();
    sandtable::run()
}

/// The program opens no console of its own, so commands print to the one that started it, if there
/// is one.
#[cfg(all(windows, feature = "gui"))]
fn borrow_console() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
}
