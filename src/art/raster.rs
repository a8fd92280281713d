//! From SVG to pixels.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::fonts::Font;

/// The longest side of any picture, since WebGL2 promises no larger texture.
pub const LONGEST_SIDE: u32 = 2048;

/// Rows from the top, with straight alpha.
#[derive(Clone, Debug, PartialEq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// Reads an SVG, with our fonts and no others.
pub fn parse(svg: &str) -> Result<usvg::Tree, usvg::Error> {
    static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        for font in Font::ALL {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(font.data())));
        }
        Arc::new(fonts)
    });
    let options = usvg::Options {
        fontdb: FONTS.clone(),
        font_family: "Inter".into(),
        ..Default::default()
    };
    usvg::Tree::from_str(svg, &options)
}

/// Draws an SVG this wide, or smaller if a side would pass 2048. One that can't be read gives one
/// clear pixel.
pub fn rasterise(svg: &str, width_px: u32) -> Pixels {
    let Some(pixmap) = render(svg, width_px) else {
        return Pixels {
            width: 1,
            height: 1,
            rgba: vec![0; 4],
        };
    };
    let width = pixmap.width();
    let height = pixmap.height();
    let mut rgba = pixmap.take();
    let (pixels, _) = rgba.as_chunks_mut::<4>();
    for pixel in pixels.iter_mut() {
        *pixel = with_straight_alpha(*pixel);
    }
    bleed(pixels, width as usize);
    Pixels {
        width,
        height,
        rgba,
    }
}

fn with_straight_alpha(premultiplied: [u8; 4]) -> [u8; 4] {
    let [red, green, blue, alpha] = premultiplied;
    if alpha == 0 || alpha == 255 {
        return premultiplied;
    }
    let scale = 255.0 / f32::from(alpha);
    let straight = |channel: u8| (f32::from(channel) * scale + 0.5) as u8;
    [straight(red), straight(green), straight(blue), alpha]
}

/// With premultiplied alpha.
pub(super) fn render(svg: &str, width_px: u32) -> Option<Pixmap> {
    let tree = parse(svg).ok()?;
    let size = tree.size();
    let longest = LONGEST_SIDE as f32;
    let scale = ((width_px as f32).min(longest) / size.width()).min(longest / size.height());
    let width = (size.width() * scale).round().max(1.0);
    let height = (size.height() * scale).round().max(1.0);
    let mut pixmap = Pixmap::new(width as u32, height as u32)?;
    let transform = Transform::from_scale(width / size.width(), height / size.height());
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

/// Gives clear pixels the colour of painted ones nearby, or filtering would blend black into edges.
fn bleed(pixels: &mut [[u8; 4]], width: usize) {
    const FAR: u16 = u16::MAX - 1;
    // Each pixel's distance from the paint whose colour it has. Two sweeps find the nearest.
    let mut distances: Vec<u16> = pixels
        .iter()
        .map(|&[.., alpha]| if alpha == 0 { FAR } else { 0 })
        .collect();
    for index in 0..pixels.len() {
        copy_if_nearer(pixels, &mut distances, index.wrapping_sub(1), index);
        copy_if_nearer(pixels, &mut distances, index.wrapping_sub(width), index);
    }
    for index in (0..pixels.len()).rev() {
        copy_if_nearer(pixels, &mut distances, index + 1, index);
        copy_if_nearer(pixels, &mut distances, index + width, index);
    }
}

/// `from` may be outside the picture.
fn copy_if_nearer(pixels: &mut [[u8; 4]], distances: &mut [u16], from: usize, to: usize) {
    if distances[to] > 1 && from < pixels.len() && distances[from] + 1 < distances[to] {
        distances[to] = distances[from] + 1;
        let [red, green, blue, _] = pixels[from];
        pixels[to] = [red, green, blue, 0];
    }
}
