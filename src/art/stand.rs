//! A stand of miniatures, from above.

use super::canvas::{Canvas, put};
use super::dress::Look;
use super::gradient::ColourStop;
use super::paints::paints_for;
use super::palette::{darker, hex};
use super::path::dot;
use super::scatter::Scatter;
use crate::geometry::{Vec2, vec2};

/// The room left all round a base for lances and shadows. With it, the usual stands' textures halve
/// exactly, which keeps their small copies sharp.
pub const STAND_MARGIN: f32 = 0.375;

const PART_UNITS_PER_INCH: f32 = 100.0;

/// One stand, front edge up. The view is the base and [`STAND_MARGIN`] all round.
pub fn stand(look: Look, base: Vec2) -> String {
    let mut canvas = Canvas::default();
    flocked_base(&mut canvas, look, base);
    let grid = figure_grid(look, base);
    let scale = figure_scale(look, base, grid) / PART_UNITS_PER_INCH;
    for index in 0..grid.element_product() as usize {
        let cell = Vec2::splat(index as f32).min(grid - 1.0);
        let at = (cell + 0.5) * base / grid;
        let turn = if index == 0 { -3 } else { 3 };
        let place = format!("translate({} {}) scale({scale}) rotate({turn})", at.x, at.y);
        canvas.paints = paints_for(look, index);
        canvas.group(&place, |canvas| canvas.inked(|canvas| figure(canvas, look)));
    }
    canvas.svg(Vec2::splat(-STAND_MARGIN), base + 2.0 * STAND_MARGIN)
}

/// Columns and rows. Two figures stand abreast, unless one behind the other lets them be larger.
fn figure_grid(look: Look, base: Vec2) -> Vec2 {
    const ABREAST: Vec2 = vec2(2.0, 1.0);
    const IN_FILE: Vec2 = vec2(1.0, 2.0);
    if look.is_commander() {
        return Vec2::ONE;
    }
    if figure_scale(look, base, IN_FILE) > figure_scale(look, base, ABREAST) {
        IN_FILE
    } else {
        ABREAST
    }
}

/// How far figures must shrink to fit the base.
fn figure_scale(look: Look, base: Vec2, grid: Vec2) -> f32 {
    let depth = if look.figure.is_mounted() { 1.5 } else { 0.75 };
    (base / grid / vec2(0.75, depth)).min_element().min(1.0)
}

/// Layers of faint shade, since a blur is slow.
pub fn soft_shadow(canvas: &mut Canvas, size: Vec2, reach: f32) {
    for layer in 1..=5 {
        let spread = reach * layer as f32 / 5.0;
        let style = format!(
            r##"rx="{}" fill="#140e08" fill-opacity=".09""##,
            spread + 0.03
        );
        canvas.rect(Vec2::splat(-spread), size + 2.0 * spread, &style);
    }
}

fn flocked_base(canvas: &mut Canvas, look: Look, base: Vec2) {
    soft_shadow(canvas, base, 0.04);
    let rim = hex(look.colour);
    let edge = hex(darker(look.colour, 0.4));
    let style = format!(r#"rx=".05" fill="{rim}" stroke="{edge}" stroke-width=".016""#);
    canvas.rect(Vec2::splat(0.008), base - 0.016, &style);

    let inset = (base.min_element() * 0.1).min(0.045);
    // Paler than any cloth or coat, so that figures stand out even when they are a few pixels tall.
    let stops = [
        ColourStop::opaque(0.0, (232, 218, 166)),
        ColourStop::opaque(1.0, (208, 192, 136)),
    ];
    let earth = canvas.gradients.linear(vec2(0.4, 1.0), &stops);
    canvas.rect(
        Vec2::splat(inset),
        base - 2.0 * inset,
        &format!(r#"rx=".035" fill="{earth}""#),
    );
    flock(canvas, look, base, inset);
}

/// Tufts of grass, and grit.
fn flock(canvas: &mut Canvas, look: Look, base: Vec2, inset: f32) {
    let mut scatter = Scatter::new(look.figure as u64 * 16 + look.dress as u64);
    let low = Vec2::splat(inset + 0.02);
    let high = base - inset - 0.02;
    let area = base.element_product().min(12.0);
    let tuft_count = (area * 7.0) as usize + 1;
    let tufts: Vec<Vec2> = (0..tuft_count).map(|_| scatter.point(low, high)).collect();
    for (colour, specks_per_tuft, radius) in [
        ("#a4b266", 7, 0.032),
        ("#bcc678", 8, 0.02),
        ("#7c9044", 5, 0.009),
    ] {
        let mut specks = String::new();
        for _ in 0..specks_per_tuft {
            for &tuft in &tufts {
                specks += &dot(
                    scatter.near(tuft, 0.12).max(low + 0.015).min(high - 0.015),
                    radius,
                );
            }
        }
        canvas.fill(&specks, colour, 0.85);
    }
    for colour in ["#fff6d8", "#a08a5c"] {
        let mut grit = String::new();
        for _ in 0..(area * 22.0) as usize {
            grit += &dot(scatter.point(low, high), 0.009);
        }
        put!(canvas, r#"<path d="{grit}" fill="{colour}"/>"#);
    }
}

fn figure(canvas: &mut Canvas, look: Look) {
    if look.figure.is_mounted() {
        rider(canvas, look);
    } else {
        foot_soldier(canvas, look);
    }
}

fn rider(canvas: &mut Canvas, look: Look) {
    const SHIELD_PLACE: &str = "translate(-24 -4) rotate(12) scale(.7 1)";
    canvas.shadow(vec2(2.0, 6.0), vec2(34.0, 76.0), 0.4);
    canvas.group("translate(0 2) scale(1.04 .97)", |canvas| {
        for part in ["horse", look.horse_cloth(), "head"] {
            canvas.part("above", part);
        }
    });
    if look.horse_cloth() == "caparison" {
        look.draw_emblem(canvas, "translate(0 41) scale(.75)");
    }
    canvas.part("above", "knees");
    canvas.shadow(vec2(1.0, 6.0), vec2(28.0, 26.0), 0.45);
    canvas.group("scale(.96)", |canvas| man(canvas, look, SHIELD_PLACE));
}

fn foot_soldier(canvas: &mut Canvas, look: Look) {
    const SHIELD_PLACE: &str = "translate(-14 -22) rotate(-24) scale(1 .66)";
    canvas.shadow(vec2(1.0, 5.0), vec2(34.0, 32.0), 0.42);
    canvas.group("translate(0 4)", |canvas| {
        canvas.part("above", "feet");
        man(canvas, look, SHIELD_PLACE);
    });
}

fn man(canvas: &mut Canvas, look: Look, shield_place: &str) {
    canvas.part("above", if look.has_cloak() { "cloak" } else { "tunic" });
    if look.has_quiver() {
        canvas.part("above", "quiver");
    }
    if look.draws_a_bow() {
        canvas.part("above", "draw");
    }
    canvas.part("above", look.weapon());
    if look.is_commander() {
        look.draw_emblem(canvas, "translate(40 -37) rotate(6) scale(.85)");
    }
    canvas.part("above", "shoulders");
    look.draw_shield(canvas, shield_place);
    canvas.part("above", look.helmet());
}
