//! Our art as Bevy images.

use std::ops::Range;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::Pixels;

/// Smaller copies than this would only blur the figures.
const SMALLEST: u32 = 26;

pub fn image(pixels: Pixels) -> Image {
    let size = Extent3d {
        width: pixels.width,
        height: pixels.height,
        depth_or_array_layers: 1,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        pixels.rgba,
        format,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.sampler = ImageSampler::linear();
    image
}

/// With smaller copies, so that figures don't glitter when the whole table is in view.
pub fn mipmapped(pixels: Pixels) -> Image {
    let mut level = halved(&pixels);
    let mut image = image(pixels);
    while let Some(smaller) = level {
        image.data.get_or_insert_default().extend(&smaller.rgba);
        image.texture_descriptor.mip_level_count += 1;
        level = halved(&smaller);
    }
    image
}

fn halved(pixels: &Pixels) -> Option<Pixels> {
    let width = pixels.width / 2;
    let height = pixels.height / 2;
    if width.max(height) < SMALLEST || width.min(height) == 0 {
        return None;
    }
    let mut rgba = Vec::new();
    for row in 0..height {
        for column in 0..width {
            rgba.extend(average(
                pixels,
                span(column, pixels.width),
                span(row, pixels.height),
            ));
        }
    }
    Some(Pixels {
        width,
        height,
        rgba,
    })
}

/// The rows or columns of a level that one of the next level's covers. A level of odd size has one
/// that belongs half to each neighbour.
fn span(index: u32, whole: u32) -> Range<u32> {
    let half = whole / 2;
    index * whole / half..((index + 1) * whole).div_ceil(half)
}

fn average(pixels: &Pixels, columns: Range<u32>, rows: Range<u32>) -> [u8; 4] {
    let count = (columns.len() * rows.len()) as u32;
    let mut colour_sums = [0_u32; 3];
    let mut opacity_sum = 0;
    for y in rows {
        for x in columns.clone() {
            let pixel = &pixels.rgba[4 * (y * pixels.width + x) as usize..][..4];
            let opacity = u32::from(pixel[3]);
            // Weighted by opacity, or clear pixels would darken the edges.
            for (sum, &channel) in colour_sums.iter_mut().zip(pixel) {
                *sum += u32::from(channel) * opacity;
            }
            opacity_sum += opacity;
        }
    }
    let [red, green, blue] = colour_sums.map(|sum| (sum / opacity_sum.max(1)) as u8);
    [red, green, blue, (opacity_sum / count) as u8]
}
