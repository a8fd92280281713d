//! The illustrations of a briefing, 1600 by 900.

use super::backdrop::{self, HAZE, HORIZON, SIZE};
use super::canvas::{Canvas, Finish, Lettering, dot, line, put};
use super::fonts::Font;
use super::ground::Soil;
use super::palette::{INK, PAPER, darker, hex, mix};
use super::scatter::Scatter;
use super::standing::draw_standing;
use super::{Look, map};
use crate::geometry::{Vec2, vec2};
use crate::scenario::{Army, Picture, Scenario, Side};

/// A 16:9 SVG. None shows what an objective hides.
pub fn picture(scenario: &Scenario, picture: &Picture) -> String {
    let mut canvas = Canvas::default();
    let mut scatter = Scatter::new(scenario.sheet.name.bytes().map(u64::from).sum());
    match picture {
        Picture::Armies => field(&mut canvas, scenario, &Side::BOTH, &mut scatter),
        Picture::Army(name) => {
            let named = |army: &Army| army.name.to_lowercase() == name.trim().to_lowercase();
            field(&mut canvas, scenario, &[scenario.armies.position(named).unwrap_or(Side::First)], &mut scatter);
        }
        Picture::Map => return map::wide_map_of(scenario, &map::deployment(scenario), map::LATE),
        Picture::Timeline(events) => timeline(&mut canvas, scenario, events, &mut scatter),
    }
    canvas.svg(Vec2::ZERO, SIZE)
}

/// A side's kinds of unit, the commonest first, and its commander in chief if it has any commander.
fn muster(scenario: &Scenario, side: Side) -> (Vec<Look>, Option<Look>) {
    let pieces = scenario.armies[side].pieces.iter();
    let (commanders, units): (Vec<_>, Vec<_>) = pieces.partition(|&piece| scenario.pieces[piece].is_commander);
    let units: Vec<Look> = units.into_iter().map(|piece| Look::of(scenario, piece)).collect();
    let mut kinds = units.clone();
    kinds.sort_by_cached_key(|&kind| (std::cmp::Reverse(units.iter().filter(|&&it| it == kind).count()), kind));
    kinds.dedup();
    let chief = commanders.into_iter().min_by_key(|&piece| !scenario.pieces[piece].in_chief);
    (kinds, chief.map(|piece| Look::of(scenario, piece)))
}

fn field(canvas: &mut Canvas, scenario: &Scenario, sides: &[Side], scatter: &mut Scatter) {
    backdrop::draw(canvas, scenario, scatter);
    let front = if sides.len() == 1 { 1500.0 } else { 730.0 };
    for (&side, transform) in sides.iter().zip(["scale(1)", "matrix(-1 0 0 1 1600 0)"]) {
        canvas.group(transform, |canvas| army(canvas, scenario, side, front, scatter));
    }
    backdrop::grass(canvas, &Soil::of(scenario.sheet.ground), SIZE.y - 28.0, 110, scatter);
}

/// Ranks that face right and reach as far as `front`, drawn from the furthest to the nearest.
fn army(canvas: &mut Canvas, scenario: &Scenario, side: Side, front: f32, scatter: &mut Scatter) {
    let colour = scenario.armies[side].colour;
    host(canvas, colour, front - 50.0, scatter);
    if scenario.objectives.iter().any(|objective| objective.held_by == side) {
        canvas.group("translate(200 505) scale(1.1)", |canvas| backdrop::pavilion(canvas, colour));
    }
    let (kinds, chief) = muster(scenario, side);
    let of = |mounted: bool| {
        let those: Vec<Look> = kinds.iter().copied().filter(|kind| kind.figure.is_mounted() == mounted).collect();
        if those.is_empty() { kinds.clone() } else { those }
    };
    let (foot, horse) = (of(false), of(true));
    let ranks = [(&foot, 572.0, 0.78, 30.0), (&horse, 690.0, 1.25, 130.0), (&foot, 850.0, 1.9, 480.0)];
    for (rank, (looks, y, scale, back)) in ranks.into_iter().enumerate().filter(|rank| !rank.1.0.is_empty()) {
        canvas.finish = if rank == 0 { Finish::Flat } else { Finish::Shaded };
        let step = scale * if looks[0].figure.is_mounted() { 128.0 } else { 62.0 };
        for file in (0..=((front - back + 30.0) / step) as usize).rev() {
            let at = vec2(front - back - file as f32 * step, y + scatter.between(-7.0, 7.0) * scale);
            miniature(canvas, looks[(file / (3 - rank.min(1) * 2) + rank / 2) % looks.len()], at, scale, file);
        }
    }
    if let Some(chief) = chief.or(horse.first().copied()) {
        miniature(canvas, chief, vec2(front - 220.0, 872.0), 2.5, 0);
    }
}

fn miniature(canvas: &mut Canvas, look: Look, at: Vec2, scale: f32, variant: usize) {
    canvas.group(&format!("translate({:.1} {:.1}) scale({scale})", at.x, at.y), |canvas| {
        canvas.shadow(vec2(-6.0, 0.0), vec2(if look.figure.is_mounted() { 88.0 } else { 46.0 }, 9.0), 0.5);
        draw_standing(canvas, look, variant);
    });
}

/// The rest of the army, as a hedge of spears in the distance.
fn host(canvas: &mut Canvas, colour: crate::scenario::Colour, front: f32, scatter: &mut Scatter) {
    let [mut men, mut spears, mut flags] = [const { String::new() }; 3];
    for index in 0..(front / 6.0) as usize {
        let head = vec2(index as f32 * 6.0, HORIZON + scatter.between(6.0, 16.0));
        let tip = head + scatter.point(vec2(2.0, -44.0), vec2(12.0, -26.0));
        men += &(dot(head, 3.0) + &line([head + vec2(-4.0, 3.0)]) + "l-1 20h10l-1-20z");
        spears += &line([head + vec2(2.0, 12.0), tip]);
        if index % 11 == 5 {
            flags += &(line([tip]) + "q-12-3-26 3l7 4-6 6q12-4 24-1z");
        }
    }
    let (dark, bright) = (hex(mix(darker(colour, 0.5), HAZE, 0.45)), hex(mix(colour, HAZE, 0.2)));
    put!(
        canvas,
        r#"<path d="{men}" fill="{dark}"/><path d="{spears}" stroke="{dark}"/><path d="{flags}" fill="{bright}"/>"#
    );
}

fn timeline(canvas: &mut Canvas, scenario: &Scenario, events: &[(String, String)], scatter: &mut Scatter) {
    backdrop::draw(canvas, scenario, scatter);
    for (side, transform) in
        [(Side::First, "translate(1440 560) scale(-1.3 1.3)"), (Side::Second, "translate(1340 872) scale(-2.1 2.1)")]
    {
        let (kinds, chief) = muster(scenario, side);
        if let Some(look) = chief.or(kinds.first().copied()) {
            canvas.group(transform, |canvas| miniature(canvas, look, Vec2::ZERO, 1.0, 0));
        }
    }
    canvas.rect(vec2(40.0, 40.0), vec2(1090.0, 820.0), &format!(r#"rx="14" fill="{}" "#, hex(PAPER)));
    let step = (770.0 / events.len().max(1) as f32).min(170.0);
    let top = (SIZE.y - step * (events.len() as f32 - 1.0)) / 2.0;
    put!(canvas, r##"<path d="M350 {top}V{}" stroke="#b89a62" stroke-width="5"/>"##, SIZE.y - top);
    for (index, (date, words)) in events.iter().enumerate() {
        let (y, size) = (top + index as f32 * step, (step * 0.36).min(38.0));
        put!(
            canvas,
            r##"<path d="{}" fill="#8e2a22" stroke="{}" stroke-width="5"/>"##,
            dot(vec2(350.0, y), size * 0.4),
            hex(PAPER)
        );
        let style = Lettering { anchor: "end", room: 255.0, ..Lettering::new(Font::Title, size * 1.45, (142, 42, 34)) };
        canvas.text(vec2(320.0, y + size * 0.38), date, style);
        let mut lines = Font::Text.wrap(words, size, 715.0);
        if lines.len() > 2 {
            let rest = lines.split_off(1).join(" ");
            lines.push(rest);
        }
        let style = Lettering { anchor: "start", room: 715.0, ..Lettering::new(Font::Text, size, INK) };
        for (row, words) in lines.iter().enumerate() {
            canvas.text(vec2(385.0, y + size * (0.96 + 1.2 * row as f32 - 0.6 * lines.len() as f32)), words, style);
        }
    }
}
