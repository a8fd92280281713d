//! The pieces on a map. A unit is a block with a heavy front edge, and a commander is a disc.

use super::marker::Marker;
use super::view::MapView;
use crate::art::canvas::{Canvas, put};
use crate::art::palette::{INK, PAPER, WHITE, darker, hex, mix, strong};
use crate::art::path::{dot, line};
use crate::art::symbol::{SYMBOL_SIZE, draw_symbol};
use crate::geometry::{Vec2, degrees, vec2};
use crate::scenario::{Colour, Figure, RosterEntry, Scenario};

pub fn draw_pieces(canvas: &mut Canvas, scenario: &Scenario, markers: &[Marker], view: MapView) {
    for marker in markers.iter().filter(|marker| marker.trail.len() > 1) {
        trail(canvas, scenario, marker, view);
    }
    let mut lowest_first: Vec<&Marker> = markers.iter().collect();
    lowest_first.sort_by_key(|marker| (marker.is_commander(scenario), !marker.absent));
    for marker in lowest_first {
        if !marker.is_commander(scenario) {
            unit(canvas, scenario, marker, view);
        } else if !marker.absent {
            commander(canvas, scenario, marker, view);
        }
    }
}

fn side_colour(scenario: &Scenario, marker: &Marker) -> Colour {
    strong(scenario.armies[scenario.pieces[marker.piece].side].colour)
}

fn trail(canvas: &mut Canvas, scenario: &Scenario, marker: &Marker, view: MapView) {
    let colour = hex(side_colour(scenario, marker));
    let path = line(marker.trail.iter().map(|&at| view.place(at)));
    let style = r#"fill="none" stroke-width="2.2" stroke-opacity=".5" stroke-linejoin="round""#;
    put!(canvas, r#"<path d="{path}" stroke="{colour}" {style}/>"#);
    put!(
        canvas,
        r#"<path d="{}" fill="{colour}"/>"#,
        dot(view.place(marker.trail[0]), 3.2)
    );
}

fn commander(canvas: &mut Canvas, scenario: &Scenario, marker: &Marker, view: MapView) {
    let at = marker.badge(scenario, view);
    let style = format!(
        r#"fill="{}" stroke="{}" stroke-width="1.5""#,
        hex(INK),
        hex(WHITE)
    );
    put!(canvas, r#"<path d="{}" {style}/>"#, dot(at, 9.5));
    symbol_at(canvas, scenario.troop(marker.piece).figure, at, 11.0);
}

fn unit(canvas: &mut Canvas, scenario: &Scenario, marker: &Marker, view: MapView) {
    let troop = scenario.troop(marker.piece);
    let colour = side_colour(scenario, marker);
    let centre = view.place(marker.pose.centre);
    let size = troop.size() * view.scale;
    let facing = degrees(marker.pose.facing);
    let place = format!(
        "translate({:.1} {:.1}) rotate({facing:.1})",
        centre.x, centre.y
    );
    if marker.absent {
        canvas.group(&place, |canvas| hollow_block(canvas, size, colour));
    } else {
        canvas.group(&place, |canvas| solid_block(canvas, size, colour));
    }
    let symbol_size = (size.min_element() * 0.78).min(26.0);
    symbol_at(canvas, troop.figure, centre, symbol_size);
    draw_pips(
        canvas,
        pips(scenario, &scenario.pieces[marker.piece]),
        centre,
        symbol_size,
    );
}

fn hollow_block(canvas: &mut Canvas, size: Vec2, colour: Colour) {
    let fill = format!(
        r#"fill="{}" fill-opacity=".6""#,
        hex(mix(colour, PAPER, 0.7))
    );
    let stroke = format!(r#"stroke-dasharray="4 2" stroke="{}""#, hex(colour));
    canvas.rect(-size / 2.0, size, &format!("{fill} {stroke}"));
}

fn solid_block(canvas: &mut Canvas, size: Vec2, colour: Colour) {
    let style = format!(r#"rx="2" fill="{}" stroke="{}""#, hex(colour), hex(PAPER));
    canvas.rect(-size / 2.0, size, &style);
    canvas.filled_rect(-size / 2.0, vec2(size.x, 2.5), &hex(darker(colour, 0.7)));
}

pub fn symbol_at(canvas: &mut Canvas, figure: Figure, centre: Vec2, size: f32) {
    let corner = centre - size / 2.0;
    let scale = size / SYMBOL_SIZE;
    let place = format!(
        "translate({:.1} {:.1}) scale({scale:.3})",
        corner.x, corner.y
    );
    canvas.group(&place, |canvas| draw_symbol(canvas, figure));
}

/// How many earlier troop types of its side share a piece's symbol. That many dots tell it apart.
pub fn pips(scenario: &Scenario, piece: &RosterEntry) -> usize {
    let army = scenario.armies[piece.side].pieces.of(&scenario.pieces);
    let figure = scenario.troops[piece.troop].figure;
    let earlier = scenario.troops[..piece.troop].indices();
    let alike = earlier.filter(|&troop| scenario.troops[troop].figure == figure);
    alike
        .filter(|&troop| army.iter().any(|other| other.troop == troop))
        .count()
}

pub fn draw_pips(canvas: &mut Canvas, count: usize, centre: Vec2, size: f32) {
    const MOST_PIPS: usize = 4;
    for pip in 0..count.min(MOST_PIPS) {
        let offset = vec2(-0.68, 0.27 * pip as f32 - 0.3) * size;
        canvas.ellipse(centre + offset, Vec2::splat(size * 0.11), "#fff");
    }
}
