//! Inches, outlines, gaps and paths. Nothing here knows a rule.
//!
//! `x` runs across the table and `y` from the near edge to the far one.

mod measure;
mod obstacle;
mod outline;
mod polygon;
mod route;
mod segment;
#[cfg(test)]
mod tests;

pub use glam::{Vec2, vec2};
pub use measure::{TOLERANCE, at_least, bearing, bisect, degrees, within};
pub use obstacle::{Gate, Obstacle, ObstacleShape};
pub use outline::{Outline, Pose};
pub use polygon::{Polygon, Stretch};
pub use route::{ObstacleMap, Path, ReachedCorner};
pub use segment::Segment;
