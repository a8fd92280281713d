//! Where the table lies on a map.

use crate::geometry::{Vec2, vec2};

/// The room round the table for scales and names, with both sides added together.
pub const MARGINS: Vec2 = vec2(100.0, 130.0);

#[derive(Clone, Copy)]
pub struct MapView {
    pub corner: Vec2,
    pub size: Vec2,
    /// Pixels to an inch.
    pub scale: f32,
}

impl MapView {
    /// As large as fits in the frame.
    pub fn new(table: Vec2, frame: Vec2) -> Self {
        let scale = ((frame - MARGINS) / table).min_element();
        let size = table * scale;
        Self {
            corner: (frame - size) / 2.0 - vec2(0.0, 12.0),
            size,
            scale,
        }
    }

    pub fn place(self, inches: Vec2) -> Vec2 {
        self.corner + vec2(inches.x * self.scale, self.size.y - inches.y * self.scale)
    }
}
