//! Hills, woods, mud, water and walls, with y running up. Each is edged by exactly the polygon that the rules test.

use super::canvas::{Canvas, curve, dot, line, put};
use super::ground::Soil;
use super::palette::{darker, hex, lighter, mix};
use super::scatter::Scatter;
use crate::geometry::{Polygon, Segment, Vec2, vec2};
use crate::scenario::sheet::TerrainKind;
use crate::scenario::{Scenario, Terrain};

/// The order in which features are painted.
pub fn lowest_first(scenario: &Scenario) -> Vec<&Terrain> {
    use TerrainKind::{Hill, Mud, Wall, Water, Wood};
    let mut features: Vec<&Terrain> = scenario.terrain.iter().collect();
    features.sort_by_key(|it| {
        // A crossing is painted among the water, where the order of the list says what is on top.
        let layer = if it.is_crossing { Water } else { it.kind };
        ([Hill, Mud, Water, Wood, Wall].iter().position(|&kind| kind == layer), it.height)
    });
    features
}

pub fn edge(area: &Polygon) -> String {
    line(area.points().iter().copied()) + "z"
}

fn depth(area: &Polygon, point: Vec2) -> f32 {
    let gap = area.edges().fold(f32::MAX, |gap, edge| gap.min(edge.gap(Segment(point, point))));
    if area.contains(point) { gap } else { -gap }
}

fn perimeter(area: &Polygon) -> f32 {
    area.edges().map(Segment::length).sum::<f32>().max(0.01)
}

/// Points about `step` apart round the edge, or further on a long one, each with the direction that leads inwards.
fn rim(area: &Polygon, step: f32) -> Vec<(Vec2, Vec2)> {
    let step = step.max(perimeter(area) / 200.0);
    let (mut points, mut next) = (Vec::new(), step / 2.0);
    for Segment(from, to) in area.edges() {
        let along = (to - from).normalize_or_zero();
        while next < from.distance(to) {
            points.push((from + along * next, along.perp()));
            next += step;
        }
        next -= from.distance(to);
    }
    points
}

/// Rings that wander round inside the edge, at even steps towards the middle.
pub fn contours(area: &Polygon, count: usize) -> Vec<Vec<Vec2>> {
    let (low, high) = area.bounds();
    let grid = (0..144).map(|cell| low + (high - low) * (vec2((cell % 12) as f32, (cell / 12) as f32) + 0.5) / 12.0);
    let deepest = grid.map(|point| depth(area, point)).fold(0.0, f32::max);
    let rim = rim(area, perimeter(area) / 56.0);
    let contour = |level: usize| {
        let inset = deepest * level as f32 / (count as f32 + 1.5);
        let wander = |at: Vec2| libm::sinf(at.x * 3.1 / deepest + level as f32) * libm::cosf(at.y * 2.3 / deepest);
        let moved = rim.iter().map(|&(at, inward)| at + inward * (inset + wander(at) * deepest * 0.065));
        let ring: Vec<Vec2> = moved.filter(|&point| depth(area, point) > inset - deepest * 0.085).collect();
        let smoothed = |index: usize| (0..4).map(|step| ring[(index + step) % ring.len()]).sum::<Vec2>() / 4.0;
        (0..ring.len()).map(smoothed).collect()
    };
    (1..=count).map(contour).collect()
}

/// Points at least `margin` inside, about `spacing` apart, or further in a large area. Also gives the spacing used.
fn spread(area: &Polygon, spacing: f32, margin: f32, scatter: &mut Scatter) -> (Vec<Vec2>, f32) {
    let (low, high) = area.bounds();
    let spacing = spacing.max((area.area() / 260.0).sqrt()).max((high - low).max_element() / 80.0);
    let cells = ((high - low) / spacing).ceil().max(Vec2::ONE);
    let cell = |index: usize| vec2((index % cells.x as usize) as f32, (index / cells.x as usize) as f32) + 0.5;
    let points = (0..cells.element_product() as usize).map(|index| low + cell(index) * (high - low) / cells);
    (points.map(|at| scatter.near(at, spacing * 0.4)).filter(|&at| depth(area, at) > margin).collect(), spacing)
}

fn fill(canvas: &mut Canvas, path: &str, colour: &str, opacity: f32) {
    put!(canvas, r#"<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>"#);
}

fn stroke(canvas: &mut Canvas, path: &str, colour: &str, opacity: f32, width: f32) {
    let style = r#"fill="none" stroke-linejoin="round" stroke-linecap="round""#;
    put!(canvas, r#"<path d="{path}" {style} stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width}"/>"#);
}

pub(super) fn draw(canvas: &mut Canvas, feature: &Terrain, table: Vec2, soil: &Soil, scatter: &mut Scatter) {
    match feature.kind {
        TerrainKind::Hill => hill(canvas, &feature.area, soil, scatter),
        TerrainKind::Wood => wood(canvas, &running_on(&feature.area, table, 1.5), soil, scatter),
        TerrainKind::Mud => mud(canvas, &feature.area, scatter),
        TerrainKind::Water => water(canvas, &running_on(&feature.area, table, 6.0), scatter),
        TerrainKind::Wall if feature.stops_shots => wall(canvas, &feature.area, scatter),
        TerrainKind::Wall => stakes(canvas, &feature.area, scatter),
    }
}

/// Carries an area on past the table's edges where it meets them, so that a sea has no shore there.
fn running_on(area: &Polygon, table: Vec2, reach: f32) -> Polygon {
    let outward = |Segment(from, to): Segment| {
        Vec2::from(from.min(to).cmpge(table - 0.01)) - Vec2::from(from.max(to).cmple(Vec2::splat(0.01)))
    };
    let edges: Vec<Segment> = area.edges().collect();
    let corners = edges.iter().zip(edges.iter().cycle().skip(1)).flat_map(|(&before, &after)| {
        let steps = match [before, after].map(outward) {
            [one, other] if one == other => vec![one],
            [one, other] if one != Vec2::ZERO && other != Vec2::ZERO => vec![one + other],
            both => both.into(),
        };
        steps.into_iter().map(move |step| before.1 + step * reach)
    });
    Polygon::new(corners.collect())
}

/// Contours and boulders. [`super::relief`] shades the slopes.
fn hill(canvas: &mut Canvas, area: &Polygon, soil: &Soil, scatter: &mut Scatter) {
    let shade = hex(darker(mix(soil.bush, (110, 66, 24), 0.65), 0.4));
    let rings = contours(area, 4).into_iter().map(|ring| curve(&ring));
    for (level, path) in [edge(area)].into_iter().chain(rings).enumerate() {
        fill(canvas, &path, &hex(mix(soil.bare, (160, 124, 76), 0.5)), if level == 0 { 0.2 } else { 0.07 });
        let (opacity, width) = if level == 0 { (0.6, 0.1) } else { (0.36, 0.07) };
        stroke(canvas, &path, &shade, opacity, width);
    }
    let [mut shadows, mut rocks, mut tops] = [const { String::new() }; 3];
    for outcrop in spread(area, 2.4 + 2.4 * soil.growth, 1.1, scatter).0 {
        for _ in 0..scatter.between(0.0, 5.0) as usize {
            let (at, radius) = (scatter.near(outcrop, 0.6), scatter.between(0.08, 0.3));
            shadows += &dot(at + vec2(0.35, -0.35) * radius, radius);
            rocks += &(line(scatter.blob(at, radius, 6)) + "z");
            tops += &(line(scatter.blob(at + vec2(-0.2, 0.2) * radius, radius * 0.6, 5)) + "z");
        }
    }
    for (path, colour, opacity) in [(shadows, "#20160c", 0.28), (rocks, "#8a7e6a", 1.0), (tops, "#b8ac94", 1.0)] {
        fill(canvas, &path, colour, opacity);
    }
}

fn wood(canvas: &mut Canvas, area: &Polygon, soil: &Soil, scatter: &mut Scatter) {
    let leaf = mix(soil.bush, (58, 104, 48), 0.6);
    fill(canvas, &edge(area), &hex(darker(leaf, 0.3)), 0.62);
    stroke(canvas, &edge(area), &hex(darker(leaf, 0.5)), 0.5, 0.08);
    let bushes = rim(area, 0.6).into_iter().map(|(at, inward)| at + inward * scatter.between(0.25, 0.6));
    let bushes: Vec<Vec2> = bushes.filter(|&at| depth(area, at) > 0.1).collect();
    let (trees, spacing) = spread(area, 1.45, 0.6, scatter);
    for (index, &tree) in bushes.iter().chain(&trees).enumerate() {
        let radius = (spacing * scatter.between(0.6, 0.85)).min(depth(area, tree) + 0.08);
        let leaf = mix(leaf, (136, 150, 60), [0.0, 0.3, 0.12, 0.45, 0.05][index % 5]);
        fill(canvas, &dot(tree + vec2(0.16, -0.16) * radius, radius * 0.95), "#101c0c", 0.4);
        // Each layer is a ring of clumps, smaller and nearer the light than the one below.
        for (size, colour) in [(1.0, darker(leaf, 0.24)), (0.78, leaf), (0.42, lighter(leaf, 0.17))] {
            let (centre, reach) = (tree + vec2(-0.5, 0.5) * radius * (1.0 - size), radius * size);
            let clumps = scatter.blob(centre, reach * 0.58, 8).into_iter().chain([centre]);
            fill(canvas, &clumps.map(|clump| dot(clump, reach * 0.36)).collect::<String>(), &hex(colour), 1.0);
        }
    }
}

fn mud(canvas: &mut Canvas, area: &Polygon, scatter: &mut Scatter) {
    fill(canvas, &edge(area), "#6a4e30", 0.45);
    stroke(canvas, &edge(area), "#46321c", 0.4, 0.08);
    for (spacing, colour, opacity) in [(1.7, "#4a341e", 0.22), (1.3, "#5c4226", 0.25), (2.1, "#94784c", 0.16)] {
        let (spots, spacing) = spread(area, spacing, 0.3, scatter);
        let smear = |spot: Vec2| curve(&flat_blob(spot, (spacing * 0.8).min(depth(area, spot)), scatter));
        fill(canvas, &spots.into_iter().map(smear).collect::<String>(), colour, opacity);
    }
    let (spots, spacing) = spread(area, 1.15, 0.6, scatter);
    let [mut puddles, mut glints, mut ruts, mut reeds] = [const { String::new() }; 4];
    for spot in spots {
        let radius = (scatter.between(0.25, 0.7) * spacing.min(2.0)).min(depth(area, spot) * 0.7);
        match scatter.between(0.0, 7.0) as u8 {
            0 => {
                puddles += &curve(&flat_blob(spot, radius, scatter));
                puddles += &curve(&flat_blob(scatter.near(spot, radius * 0.6), radius * 0.7, scatter));
                glints += &line([spot - Vec2::X * radius * 0.4, spot + Vec2::X * radius * 0.2]);
            }
            1 => (0..6).for_each(|_| reeds += &line([spot, scatter.near(spot + Vec2::Y * 0.25, 0.28)])),
            _ => ruts += &format!("{}q{radius} .14 {} 0", line([spot - Vec2::X * radius]), radius * 2.0),
        }
    }
    stroke(canvas, &ruts, "#34240f", 0.25, 0.08);
    stroke(canvas, &puddles, "#34240f", 0.2, 0.3);
    fill(canvas, &puddles, "#5a6460", 0.7);
    stroke(canvas, &glints, "#d8e4e0", 0.5, 0.05);
    stroke(canvas, &reeds, "#8c9c4c", 0.9, 0.05);
}

fn flat_blob(centre: Vec2, radius: f32, scatter: &mut Scatter) -> Vec<Vec2> {
    scatter.blob(Vec2::ZERO, radius, 11).into_iter().map(|corner| centre + corner * vec2(1.0, 0.5)).collect()
}

fn water(canvas: &mut Canvas, area: &Polygon, scatter: &mut Scatter) {
    fill(canvas, &edge(area), "#74aaa6", 0.94);
    for ring in contours(area, 10) {
        fill(canvas, &curve(&ring), "#1c5884", 0.12);
    }
    stroke(canvas, &edge(area), "#e6ecd8", 0.85, 0.16);
    for (inset, opacity) in [(0.22, 0.5), (0.6, 0.22)] {
        let surf = rim(area, 0.7).into_iter().map(|(at, inward)| at + inward * inset * scatter.between(0.6, 1.4));
        stroke(canvas, &curve(&surf.collect::<Vec<_>>()), "#f0f8f4", opacity, 0.09);
    }
    let ripple = |spot: Vec2| line([spot - Vec2::X * 0.4]) + "q.2-.16 .4 0q.2-.16 .4 0";
    let ripples: String = spread(area, 2.0, 0.9, scatter).0.into_iter().map(ripple).collect();
    stroke(canvas, &ripples, "#e4f4f4", 0.35, 0.06);
}

/// A wall that can be shot through is drawn as crossed stakes in a bank of earth.
fn stakes(canvas: &mut Canvas, area: &Polygon, scatter: &mut Scatter) {
    fill(canvas, &edge(area), "#5c4226", 0.55);
    let stake = |(at, inward): (Vec2, Vec2)| {
        let foot = at + inward * 0.6 + scatter.near(Vec2::ZERO, 0.2);
        line([at, if area.contains(foot) { foot } else { at + inward * 0.2 }])
    };
    let stakes: String = rim(area, 0.36).into_iter().map(stake).collect();
    stroke(canvas, &stakes, "#2c1e10", 0.9, 0.17);
    stroke(canvas, &stakes, "#d4b078", 1.0, 0.09);
}

fn wall(canvas: &mut Canvas, area: &Polygon, scatter: &mut Scatter) {
    canvas.group("translate(.1 -.12)", |canvas| fill(canvas, &edge(area), "#140e08", 0.3));
    fill(canvas, &edge(area), "#6e675c", 1.0);
    let (stones, spacing) = spread(area, 0.4, 0.08, scatter);
    for (index, &stone) in stones.iter().enumerate() {
        let radius = (spacing * 0.65).min(depth(area, stone) + 0.04);
        fill(canvas, &curve(&scatter.blob(stone, radius, 6)), ["#b4ac9c", "#9c9486", "#c8c0ae"][index % 3], 1.0);
    }
    stroke(canvas, &edge(area), "#38322a", 0.9, 0.07);
}
