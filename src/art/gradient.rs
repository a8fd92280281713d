//! Fills that change colour across a shape.

use std::collections::BTreeMap;

use super::palette::{darker, hex, lighter};
use crate::geometry::Vec2;
use crate::scenario::Colour;

#[derive(Clone, Copy)]
pub struct ColourStop {
    offset: f32,
    colour: Colour,
    opacity: f32,
}

impl ColourStop {
    pub fn opaque(offset: f32, colour: Colour) -> Self {
        Self {
            offset,
            colour,
            opacity: 1.0,
        }
    }

    fn markup(&self) -> String {
        let Self {
            offset,
            colour,
            opacity,
        } = *self;
        let colour = hex(colour);
        format!(r#"<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity:.3}"/>"#)
    }
}

/// The gradients that one picture uses. Each method gives the value for a `fill` attribute.
#[derive(Default)]
pub struct Gradients {
    /// An id is a hash of its gradient, so that several pictures can share a page.
    by_id: BTreeMap<String, String>,
}

impl Gradients {
    /// Makes a shape look rounded.
    pub fn shaded(&mut self, colour: Colour) -> String {
        self.rounded(lighter(colour, 0.3), colour, darker(colour, 0.42))
    }

    /// Makes a shape look rounded and made of metal.
    pub fn shiny(&mut self, colour: Colour) -> String {
        self.rounded(lighter(colour, 0.9), colour, darker(colour, 0.5))
    }

    fn rounded(&mut self, highlight: Colour, colour: Colour, shadow: Colour) -> String {
        let stops = [
            ColourStop::opaque(0.0, highlight),
            ColourStop::opaque(0.45, colour),
            ColourStop::opaque(1.0, shadow),
        ];
        self.define("radialGradient", r#"cx=".36" cy=".28" r=".8""#, &stops)
    }

    /// Fades to nothing at the edge of an ellipse.
    pub fn glow(&mut self, colour: Colour, opacity: f32) -> String {
        let stops = [
            ColourStop {
                offset: 0.0,
                colour,
                opacity,
            },
            ColourStop {
                offset: 0.45,
                colour,
                opacity: opacity * 0.7,
            },
            ColourStop {
                offset: 0.8,
                colour,
                opacity: opacity * 0.15,
            },
            ColourStop {
                offset: 1.0,
                colour,
                opacity: 0.0,
            },
        ];
        self.define("radialGradient", "", &stops)
    }

    /// Runs from a shape's top left corner to `end`, given as shares of its size.
    pub fn linear(&mut self, end: Vec2, stops: &[ColourStop]) -> String {
        self.define(
            "linearGradient",
            &format!(r#"x2="{}" y2="{}""#, end.x, end.y),
            stops,
        )
    }

    fn define(&mut self, element: &str, geometry: &str, stops: &[ColourStop]) -> String {
        let stops: String = stops.iter().map(ColourStop::markup).collect();
        let after_id = format!("{geometry}>{stops}</{element}>");
        let id = format!("g{:x}", fnv_hash(&after_id));
        let fill = format!("url(#{id})");
        let markup = format!(r#"<{element} id="{id}" {after_id}"#);
        self.by_id.insert(id, markup);
        fill
    }

    pub fn into_markup(self) -> String {
        self.by_id.into_values().collect()
    }
}

fn fnv_hash(text: &str) -> u64 {
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    text.bytes().fold(0, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)
    })
}
