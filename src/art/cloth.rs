//! The cloth that covers the table, computed pixel by pixel because SVG filters are slow.

use super::noise::{add_noise, lerp};
use super::raster::Pixels;
use super::scatter::Scatter;
use super::soil::Soil;
use crate::geometry::{Vec2, vec2};
use crate::scenario::Ground;

pub const TILE_INCHES: f32 = 16.0;
/// The pixels across a tile at its finest. Grass and pebbles are placed in these.
pub const TILE_PIXELS: usize = 1024;

/// A seamless square of ground, [`TILE_INCHES`] and `side` pixels across.
pub fn tile(ground: Ground, side: usize) -> Pixels {
    let soil = Soil::of(ground);
    let mut scatter = Scatter::new(ground as u64);
    let mut cover = vec![0.5; side * side];
    for (cells, strength) in [(7, 0.08), (17, 0.17), (43, 0.22), (113, 0.2)] {
        add_noise(&mut cover, side, cells, strength, &mut scatter);
    }
    let pixels = cover
        .iter()
        .map(|&share| earth(&soil, share, &mut scatter))
        .collect();
    let mut tile = ClothTile {
        side,
        cover,
        pixels,
    };
    for _ in 0..(soil.growth * 16_000.0) as usize {
        tile.add_tuft(&mut scatter);
    }
    for _ in 0..(2600.0 - soil.growth * 2300.0) as usize {
        tile.add_pebble(&mut scatter);
    }
    Pixels {
        width: side as u32,
        height: side as u32,
        rgba: tile.pixels.into_flattened(),
    }
}

/// One pixel of ground, `cover` of the way from bare to grown.
fn earth(soil: &Soil, cover: f32, scatter: &mut Scatter) -> [u8; 4] {
    let grain = scatter.between(0.965, 1.035);
    let channel = |bare: u8, grown: u8| (lerp(bare.into(), grown.into(), cover) * grain) as u8;
    let (bare_red, bare_green, bare_blue) = soil.bare;
    let (red, green, blue) = soil.grown;
    [
        channel(bare_red, red),
        channel(bare_green, green),
        channel(bare_blue, blue),
        255,
    ]
}

/// A whole tile from the origin, so that marks wrap round without going negative.
fn anywhere(scatter: &mut Scatter) -> Vec2 {
    let corner = Vec2::splat(TILE_PIXELS as f32);
    scatter.point(corner, 2.0 * corner)
}

struct ClothTile {
    side: usize,
    /// How overgrown each pixel is.
    cover: Vec<f32>,
    pixels: Vec<[u8; 4]>,
}

impl ClothTile {
    fn add_tuft(&mut self, scatter: &mut Scatter) {
        let root = anywhere(scatter);
        if self.cover[self.index(root)] <= scatter.between(0.3, 0.7) {
            return;
        }
        for blade_light in [-0.075, 0.07, -0.075, 0.07] {
            let lean = scatter.near(vec2(0.0, -0.4), 0.9);
            for step in 1..7 {
                self.brighten(root + lean * step as f32, blade_light);
            }
        }
    }

    fn add_pebble(&mut self, scatter: &mut Scatter) {
        let corner = anywhere(scatter);
        let size = scatter.between(1.0, 3.8) as usize;
        for y in 0..size {
            for x in 0..size {
                let at = corner + vec2(x as f32, y as f32);
                self.brighten(at, 0.13);
                self.brighten(at + size as f32 * 0.7, -0.15);
            }
        }
    }

    fn scale(&self) -> f32 {
        self.side as f32 / TILE_PIXELS as f32
    }

    fn index(&self, at: Vec2) -> usize {
        let row = (at.y * self.scale()) as usize % self.side;
        let column = (at.x * self.scale()) as usize % self.side;
        row * self.side + column
    }

    /// On a coarse tile a mark is less than a pixel, so it is fainter.
    fn brighten(&mut self, at: Vec2, change: f32) {
        let factor = 1.0 + change * self.scale().min(1.0).powi(2);
        let index = self.index(at);
        for channel in &mut self.pixels[index][..3] {
            *channel = (f32::from(*channel) * factor) as u8;
        }
    }
}
