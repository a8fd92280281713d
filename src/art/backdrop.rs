//! The sky and country behind a briefing's picture.

use libm::{cosf, sinf};

use super::canvas::{Canvas, put};
use super::gradient::ColourStop;
use super::palette::{LINEN, darker, hex, lighter, mix};
use super::path::{closed_line, curve, line};
use super::scatter::Scatter;
use super::soil::Soil;
use crate::geometry::{Vec2, vec2};
use crate::scenario::sheet::TerrainKind;
use crate::scenario::{Colour, Ground, Scenario};

pub const PICTURE_SIZE: Vec2 = vec2(1600.0, 900.0);
pub const HORIZON: f32 = 470.0;
pub const HAZE: Colour = (246, 226, 186);

pub fn draw(canvas: &mut Canvas, scenario: &Scenario, scatter: &mut Scatter) {
    let soil = Soil::of(scenario.sheet.ground);
    let zenith = match scenario.sheet.ground {
        Ground::Dry | Ground::Sand => (84, 140, 186),
        Ground::Grass => (74, 104, 160),
        Ground::Farmland => (104, 122, 146),
    };
    sky(canvas, zenith, scatter);
    let mountains = mix(mix(zenith, (130, 110, 150), 0.5), HAZE, 0.55);
    ridge(canvas, mountains, |x| 62.0 + swell(x, 1.0) * 34.0);
    let hills = count(scenario, TerrainKind::Hill);
    ridge(canvas, mix(mix(soil.grown, zenith, 0.2), HAZE, 0.25), |x| {
        hill_height(x, hills)
    });
    plain(canvas, &soil);
    if count(scenario, TerrainKind::Water) > 0 {
        put!(
            canvas,
            r##"<path d="M520 {HORIZON}h620q-60 20-300 22t-320-22z" fill="#9cc4d0"/>"##
        );
    }
    trees(canvas, &soil, count(scenario, TerrainKind::Wood), scatter);
    streaks(canvas, &soil, scatter);
    grass(canvas, &soil, HORIZON + 40.0, 240, scatter);
}

fn count(scenario: &Scenario, kind: TerrainKind) -> usize {
    scenario
        .terrain
        .iter()
        .filter(|feature| feature.kind == kind)
        .count()
}

/// A rolling line, between -1 and 1.
fn swell(x: f32, phase: f32) -> f32 {
    sinf(x / 190.0 + phase) * 0.6 + sinf(x / 83.0 + phase * 3.0) * 0.28 + sinf(x / 31.0) * 0.08
}

/// The nearer skyline, which has a peak for each of the battle's first two hills.
fn hill_height(x: f32, hills: usize) -> f32 {
    const PEAKS: [Vec2; 2] = [vec2(640.0, 118.0), vec2(1040.0, 78.0)];
    let mut peaks = 0.0;
    for peak in PEAKS.iter().take(hills) {
        let descent = if x < peak.x {
            (peak.x - x) / 260.0
        } else {
            (x - peak.x) / 150.0
        };
        peaks += peak.y * (1.2 - descent).clamp(0.0, 0.95) * (1.0 + 0.09 * swell(x * 5.0, 0.4));
    }
    20.0 + swell(x, 2.7) * 14.0 + peaks
}

fn sky(canvas: &mut Canvas, zenith: Colour, scatter: &mut Scatter) {
    let stops = [
        ColourStop::opaque(0.0, zenith),
        ColourStop::opaque(0.5, mix(zenith, (232, 226, 214), 0.6)),
        ColourStop::opaque(0.9, (252, 216, 156)),
    ];
    let sky = canvas.gradients.linear(Vec2::Y, &stops);
    canvas.filled_rect(Vec2::ZERO, vec2(PICTURE_SIZE.x, HORIZON + 1.0), &sky);
    let sunlight = canvas.gradients.glow((255, 246, 214), 0.95);
    canvas.ellipse(vec2(880.0, 320.0), vec2(380.0, 220.0), &sunlight);
    canvas.ellipse(vec2(880.0, 290.0), Vec2::splat(40.0), "#fffdf0");
    cloud(canvas, vec2(230.0, 130.0), 1.0, scatter);
    cloud(canvas, vec2(1290.0, 100.0), 1.1, scatter);
    cloud(canvas, vec2(700.0, 60.0), 0.6, scatter);
    cloud(canvas, vec2(1130.0, 250.0), 0.6, scatter);
    cloud(canvas, vec2(440.0, 262.0), 0.5, scatter);
}

fn cloud(canvas: &mut Canvas, at: Vec2, size: f32, scatter: &mut Scatter) {
    let lit = canvas.gradients.glow((255, 248, 234), 0.62);
    let shaded = canvas.gradients.glow((226, 190, 176), 0.4);
    canvas.ellipse(
        vec2(at.x, at.y + 24.0 * size),
        vec2(270.0, 22.0) * size,
        &shaded,
    );
    for _ in 0..9 {
        let offset = scatter.between(-1.0, 1.0);
        let radii = vec2(scatter.between(70.0, 130.0), 44.0 - 26.0 * offset.abs()) * size;
        let centre = vec2(
            at.x + offset * 190.0 * size,
            at.y + 22.0 * size - radii.y * 0.8,
        );
        canvas.ellipse(centre, radii, &lit);
    }
}

fn ridge(canvas: &mut Canvas, colour: Colour, height: impl Fn(f32) -> f32) {
    let across = (0..=PICTURE_SIZE.x as usize).step_by(10).map(|x| x as f32);
    let crest = line(across.map(|x| vec2(x, HORIZON - height(x))));
    let stops = [
        ColourStop::opaque(0.0, colour),
        ColourStop::opaque(1.0, mix(colour, HAZE, 0.45)),
    ];
    let fill = canvas.gradients.linear(Vec2::Y, &stops);
    put!(
        canvas,
        r#"<path d="{crest}V{}H0z" fill="{fill}"/>"#,
        HORIZON + 1.0
    );
}

fn plain(canvas: &mut Canvas, soil: &Soil) {
    let stops = [
        ColourStop::opaque(0.0, mix(soil.bare, HAZE, 0.55)),
        ColourStop::opaque(0.35, soil.bare),
        ColourStop::opaque(1.0, darker(soil.grown, 0.28)),
    ];
    let earth = canvas.gradients.linear(Vec2::Y, &stops);
    canvas.filled_rect(
        vec2(0.0, HORIZON),
        vec2(PICTURE_SIZE.x, PICTURE_SIZE.y - HORIZON),
        &earth,
    );
}

/// Along the horizon, and more of them if the battle has woods.
fn trees(canvas: &mut Canvas, soil: &Soil, woods: usize, scatter: &mut Scatter) {
    const CLUMPS: [Vec2; 4] = [
        vec2(-0.7, -0.1),
        vec2(0.0, -0.6),
        vec2(0.8, 0.0),
        Vec2::ZERO,
    ];
    let trees = 8 + (soil.growth * 24.0) as usize + woods.min(2) * 30;
    for tree in 0..trees {
        let foot = vec2(scatter.between(0.0, PICTURE_SIZE.x), HORIZON);
        let radius = scatter.between(6.0, 11.0 + soil.growth * 9.0);
        let mut crown = String::new();
        for clump in CLUMPS {
            crown += &curve(&scatter.blob(foot + clump * radius, radius * 0.7, 9));
        }
        let colour = mix(soil.bush, HAZE, 0.28 + 0.08 * (tree % 3) as f32);
        put!(canvas, r#"<path d="{crown}" fill="{}"/>"#, hex(colour));
    }
}

/// Patches of light and dark on the plain, longer as they come nearer.
fn streaks(canvas: &mut Canvas, soil: &Soil, scatter: &mut Scatter) {
    for streak in 0..36 {
        let at = scatter.point(vec2(0.0, HORIZON + 20.0), PICTURE_SIZE);
        let colour = if streak % 2 == 0 {
            soil.bush
        } else {
            lighter(soil.bare, 0.5)
        };
        let fill = canvas.gradients.glow(colour, 0.28);
        canvas.ellipse(
            at,
            vec2(1.0, 0.07) * (60.0 + (at.y - HORIZON) * 0.45),
            &fill,
        );
    }
}

/// Tufts from `top` down to the foot of the picture, growing as they come nearer.
pub fn grass(canvas: &mut Canvas, soil: &Soil, top: f32, tufts: usize, scatter: &mut Scatter) {
    for colour in [darker(soil.bush, 0.1), lighter(soil.grown, 0.25)] {
        let mut blades = String::new();
        for _ in 0..tufts / 2 {
            let root = scatter.point(vec2(0.0, top), PICTURE_SIZE + 10.0);
            let size = (root.y - HORIZON) / 16.0;
            for lean in [-0.5, -0.1, 0.2, 0.6] {
                let foot = root + Vec2::X * lean * size * 0.4;
                let tip = foot + vec2(lean, -scatter.between(0.5, 1.1)) * size;
                let half_width = Vec2::X * size * 0.05;
                blades += &closed_line([foot - half_width, tip, foot + half_width]);
            }
        }
        put!(
            canvas,
            r#"<path d="{blades}" fill="{}" fill-opacity=".7"/>"#,
            hex(colour)
        );
    }
}

/// A tent from the side, 200 wide, standing on the origin.
pub fn pavilion(canvas: &mut Canvas, colour: Colour) {
    canvas.shadow(Vec2::ZERO, vec2(140.0, 12.0), 0.4);
    for stripe in 0..9 {
        let cloth = if stripe % 2 == 0 { colour } else { LINEN };
        pavilion_stripe(canvas, stripe, mix(cloth, HAZE, 0.15));
    }
    let door_and_pole = "M-22 0Q-4-30 0-66Q4-30 22 0zM-1-160v-42h2v42z";
    put!(canvas, r##"<path d="{door_and_pole}" fill="#34261c"/>"##);
    put!(
        canvas,
        r#"<path d="M1-202q20 0 42 10q-22 2-42 9z" fill="{}"/>"#,
        hex(colour)
    );
}

/// The tent is round, so its stripes narrow and darken towards its sides.
fn pavilion_stripe(canvas: &mut Canvas, stripe: u8, cloth: Colour) {
    const RADIANS_PER_STRIPE: f32 = 0.349;
    let seam = |index: u8| -100.0 * cosf(f32::from(index) * RADIANS_PER_STRIPE);
    let left = seam(stripe);
    let right = seam(stripe + 1);
    let shade = (left / 220.0).powi(2);
    let left_eave = left * 0.9;
    let right_eave = right * 0.9;
    let wall = format!("M{left} 0H{right}L{right_eave} -84H{left_eave}z");
    put!(
        canvas,
        r#"<path d="{wall}" fill="{}"/>"#,
        hex(darker(cloth, 0.2 + shade))
    );
    let down = format!("Q{} -110 {left_eave} -84", left_eave * 0.4);
    let hem = format!("Q{} -62 {right_eave} -84", (left + right) * 0.45);
    let up = format!("Q{} -110 0-165", right_eave * 0.4);
    put!(
        canvas,
        r#"<path d="M0-165{down}{hem}{up}" fill="{}"/>"#,
        hex(darker(cloth, shade))
    );
}
