//! The changes that the editor makes to a sheet, each of which leaves the rest of it true.

mod draft;
mod ends;
mod new_parts;
mod pieces;
mod prune;
mod rename;
mod shapes;
#[cfg(test)]
mod tests;

pub use super::mentions::Kind;
pub use draft::Draft;
pub use new_parts::unused;
pub use shapes::{Drawing, snap};
