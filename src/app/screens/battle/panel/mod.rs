//! The panel beside the table: orders and odds, the log, and the umpire.

mod forecast;
mod log;
mod odds;
mod orders;
mod pin;
mod rewind_points;
mod tabs;
mod umpire;

pub use rewind_points::{RewindKind, RewindPoint};
pub use tabs::Panel;
