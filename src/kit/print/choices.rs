//! What the teacher chooses before printing.

use crate::art::paper::POINTS_PER_INCH;
use crate::geometry::{Vec2, vec2};

pub(super) const MILLIMETRES_PER_INCH: f32 = 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// In points.
    pub(super) fn size(self) -> Vec2 {
        let inches = match self {
            Self::A4 => vec2(210.0, 297.0) / MILLIMETRES_PER_INCH,
            Self::Letter => vec2(8.5, 11.0),
        };
        POINTS_PER_INCH * inches
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Ink {
    #[default]
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "color"))]
    Colour,
    // Black ink alone, with soldiers to colour in.
    Outline,
}
