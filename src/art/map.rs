//! Maps of the table, for briefings, the printed kit and the report. Their units are pixels, not inches.

use super::backdrop::SIZE;
use super::canvas::{Canvas, Lettering, curve, dot, line, put};
use super::fonts::Font;
use super::labels::Labels;
use super::palette::{INK, PAPER, WHITE, darker, hex, mix, strong};
use super::symbol::draw_symbol;
use super::terrain::{contours, edge, lowest_first};
use crate::geometry::{Pose, Vec2, degrees, vec2};
use crate::scenario::sheet::TerrainKind;
use crate::scenario::{Arrival, Colour, Figure, Piece, PieceId, Scenario, TroopId};

const FAINT: Colour = (112, 96, 76);
pub(super) const LATE: &str = "arrives later";

/// One piece on a map.
pub struct Marker {
    pub piece: PieceId,
    pub pose: Pose,
    /// Drawn hollow: it was lost there, or has yet to arrive.
    pub absent: bool,
    /// Where its centre has been, in order.
    pub trail: Vec<Vec2>,
}

/// The ready deployment.
pub fn map(scenario: &Scenario) -> String {
    map_of(scenario, &deployment(scenario), LATE)
}

pub(super) fn deployment(scenario: &Scenario) -> Vec<Marker> {
    let marker = |(piece, it): (PieceId, &Piece)| {
        let absent = scenario.commands[it.command].arrives != Arrival::Deployed;
        Marker { piece, pose: it.start, absent, trail: Vec::new() }
    };
    scenario.pieces.iter_enumerated().map(marker).collect()
}

/// Any position. `absence` says in the key what a hollow marker means.
pub fn map_of(scenario: &Scenario, markers: &[Marker], absence: &str) -> String {
    let frame = vec2(1200.0, (1100.0 * scenario.table.y / scenario.table.x).min(1000.0) + 130.0);
    let key = key(scenario, markers, absence);
    let size = frame + vec2(0.0, key.len().div_ceil(5) as f32 * 34.0 + 16.0);
    let mut canvas = Canvas::default();
    canvas.rect(Vec2::ZERO, size, &format!(r#"fill="{}""#, hex(PAPER)));
    draw_map(&mut canvas, scenario, markers, frame);
    for (index, entry) in key.iter().enumerate() {
        entry.draw(&mut canvas, vec2(50.0 + (index % 5) as f32 * 222.0, frame.y + (index / 5) as f32 * 34.0), 214.0);
    }
    canvas.svg(Vec2::ZERO, size)
}

/// The same in 16:9 for a screen, with the key at the side.
pub fn wide_map_of(scenario: &Scenario, markers: &[Marker], absence: &str) -> String {
    let mut canvas = Canvas::default();
    canvas.rect(Vec2::ZERO, SIZE, &format!(r#"fill="{}""#, hex(PAPER)));
    draw_map(&mut canvas, scenario, markers, vec2(1260.0, SIZE.y));
    let key = key(scenario, markers, absence);
    let step = (760.0 / key.len() as f32).min(54.0);
    for (index, entry) in key.iter().enumerate() {
        let place = format!("translate(1250 {}) scale({})", 56.0 + index as f32 * step, step / 38.0);
        canvas.group(&place, |canvas| entry.draw(canvas, Vec2::ZERO, 235.0));
    }
    canvas.svg(Vec2::ZERO, SIZE)
}

struct KeyEntry {
    figure: Option<Figure>,
    colour: Option<Colour>,
    pips: usize,
    words: String,
}

fn key(scenario: &Scenario, markers: &[Marker], absence: &str) -> Vec<KeyEntry> {
    let mut key: Vec<KeyEntry> = Vec::new();
    for piece in scenario.pieces.iter().filter(|piece| !piece.is_commander) {
        let (troop, colour) = (&scenario.troops[piece.troop], Some(strong(scenario.armies[piece.side].colour)));
        if !key.iter().any(|entry| entry.words == troop.name && entry.colour == colour) {
            key.push(KeyEntry {
                figure: Some(troop.figure),
                colour,
                pips: pips(scenario, piece),
                words: troop.name.clone(),
            });
        }
    }
    key.push(KeyEntry { figure: Some(Figure::Commander), colour: Some(INK), pips: 0, words: "Commander".into() });
    if markers.iter().any(|marker| marker.absent) {
        key.push(KeyEntry { figure: None, colour: None, pips: 0, words: format!("Hollow: {absence}") });
    }
    key
}

impl KeyEntry {
    fn draw(&self, canvas: &mut Canvas, corner: Vec2, room: f32) {
        let hollow = || format!(r#"fill="none" stroke="{}" stroke-dasharray="4 2""#, hex(FAINT));
        let style = self.colour.map_or_else(hollow, |colour| format!(r#"rx="3" fill="{}""#, hex(colour)));
        canvas.rect(corner, vec2(34.0, 26.0), &style);
        if let Some(figure) = self.figure {
            symbol_at(canvas, figure, corner + vec2(17.0, 13.0), 20.0);
            draw_pips(canvas, self.pips, corner + vec2(17.0, 13.0), 20.0);
        }
        let style = Lettering { anchor: "start", room: room - 42.0, ..Lettering::new(Font::Text, 17.0, INK) };
        canvas.text(corner + vec2(42.0, 19.0), &self.words, style);
    }
}

/// How many earlier troop types of its side share a piece's symbol. That many dots tell it from them.
fn pips(scenario: &Scenario, piece: &Piece) -> usize {
    let fielded = |troop| scenario.armies[piece.side].pieces.of(&scenario.pieces).iter().any(|it| it.troop == troop);
    let alike = |troop: TroopId| scenario.troops[troop].figure == scenario.troops[piece.troop].figure;
    scenario.troops[..piece.troop].indices().filter(|&troop| alike(troop) && fielded(troop)).count()
}

fn draw_pips(canvas: &mut Canvas, count: usize, centre: Vec2, size: f32) {
    for pip in 0..count.min(4) {
        canvas.ellipse(centre + vec2(-0.68, 0.27 * pip as f32 - 0.3) * size, Vec2::splat(size * 0.11), "#fff");
    }
}

fn symbol_at(canvas: &mut Canvas, figure: Figure, centre: Vec2, size: f32) {
    let corner = centre - size / 2.0;
    let transform = format!("translate({:.1} {:.1}) scale({:.3})", corner.x, corner.y, size / 100.0);
    canvas.group(&transform, |canvas| draw_symbol(canvas, figure));
}

/// Where the table lies on the map.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub corner: Vec2,
    pub size: Vec2,
    pub scale: f32,
}

impl View {
    pub fn place(self, inches: Vec2) -> Vec2 {
        self.corner + vec2(inches.x * self.scale, self.size.y - inches.y * self.scale)
    }
}

fn draw_map(canvas: &mut Canvas, scenario: &Scenario, markers: &[Marker], frame: Vec2) {
    let scale = ((frame - vec2(100.0, 130.0)) / scenario.table).min_element();
    let size = scenario.table * scale;
    let view = View { corner: (frame - size) / 2.0 - vec2(0.0, 12.0), size, scale };
    canvas.rect(view.corner, size, r##"fill="#efe4c4""##);
    let origin = view.place(Vec2::ZERO);
    canvas.group(&format!("matrix({scale} 0 0 -{scale} {} {})", origin.x, origin.y), |canvas| {
        land(canvas, scenario, 1.0 / scale);
    });
    border(canvas, scenario, view, frame.x);
    for marker in markers.iter().filter(|marker| marker.trail.len() > 1) {
        let colour = hex(strong(scenario.armies[scenario.pieces[marker.piece].side].colour));
        let (path, start) = (line(marker.trail.iter().map(|&at| view.place(at))), view.place(marker.trail[0]));
        let style = r#"fill="none" stroke-width="2.2" stroke-opacity=".5" stroke-linejoin="round""#;
        put!(canvas, r#"<path d="{path}" stroke="{colour}" {style}/><path d="{}" fill="{colour}"/>"#, dot(start, 3.2));
    }
    let mut order: Vec<&Marker> = markers.iter().collect();
    order.sort_by_key(|marker| (scenario.pieces[marker.piece].is_commander, !marker.absent));
    for marker in order {
        block(canvas, scenario, marker, view);
    }
    Labels::new(scenario, markers, view).draw(canvas);
}

/// In inches, with y running up. `pixel` is the width of a fine line.
fn land(canvas: &mut Canvas, scenario: &Scenario, pixel: f32) {
    for side in &scenario.armies {
        let ((low, high), colour) = (side.deployment, hex(strong(side.colour)));
        let dashes = format!(r#"stroke-width="{}" stroke-dasharray="{} {}""#, 1.3 * pixel, 8.0 * pixel, 6.0 * pixel);
        canvas.rect(low, high - low, &format!(r#"fill="{colour}" fill-opacity=".07" stroke="{colour}" {dashes}"#));
    }
    for feature in lowest_first(scenario) {
        let (colour, rings) = match feature.kind {
            TerrainKind::Hill => ((220, 194, 140), 3),
            TerrainKind::Wood => ((156, 184, 128), 0),
            TerrainKind::Mud => ((196, 172, 142), 0),
            TerrainKind::Water => ((160, 202, 220), 2),
            TerrainKind::Wall => ((140, 134, 124), 0),
        };
        let ink = hex(darker(colour, 0.35));
        let rings = contours(&feature.area, rings).into_iter().map(|ring| curve(&ring));
        for (level, ring) in [edge(&feature.area)].into_iter().chain(rings).enumerate() {
            let (fill, width) = (hex(darker(colour, 0.04 * level as f32)), pixel * if level == 0 { 1.6 } else { 0.6 });
            put!(canvas, r#"<path d="{ring}" fill="{fill}" stroke="{ink}" stroke-width="{width}"/>"#);
        }
    }
    for objective in &scenario.objectives {
        let [a, b, c, d] = objective.outline.corners();
        let ink = hex(strong(scenario.armies[objective.held_by].colour));
        let path = line([a, b, c, d, a, c]) + &line([b, d]);
        put!(canvas, r##"<path d="{}z" fill="#fff"/>"##, line([a, b, c, d]));
        put!(canvas, r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{}"/>"#, 2.0 * pixel);
    }
}

/// The inch scales, and the words beyond each edge.
fn border(canvas: &mut Canvas, scenario: &Scenario, view: View, width: f32) {
    canvas.rect(view.corner, view.size, &format!(r#"fill="none" stroke="{}" stroke-width="2""#, hex(FAINT)));
    let step = 6.0 * (9.0 / view.scale).ceil();
    let small = Lettering::new(Font::Text, 14.0, FAINT);
    for (along, out, nudge) in [(Vec2::X, Vec2::Y, vec2(0.0, 22.0)), (Vec2::Y, Vec2::NEG_X, vec2(-21.0, 5.0))] {
        for inches in (0..=(scenario.table.dot(along) / step) as u32).map(|tick| tick as f32 * step) {
            let at = view.place(along * inches);
            put!(canvas, r#"<path d="{}" stroke="{}"/>"#, line([at, at + out * 7.0]), hex(FAINT));
            canvas.text(at + nudge, &inches.to_string(), small);
        }
    }
    let (top, bottom) = (view.corner.y - 16.0, view.corner.y + view.size.y + 54.0);
    for (side, written) in scenario.armies.iter().zip(&scenario.sheet.sides) {
        let (y, arrow) = if side.forward.y > 0.0 { (bottom, '↓') } else { (top, '↑') };
        let name = Lettering { anchor: "start", room: 290.0, ..Lettering::new(Font::Bold, 22.0, strong(side.colour)) };
        canvas.text(vec2(50.0, y), &side.name, name);
        if !written.beyond.trim().is_empty() {
            let style = Lettering { room: width - 700.0, ..Lettering::new(Font::Title, 26.0, INK) };
            canvas.text(vec2(width / 2.0, y), &format!("{arrow} {}", written.beyond), style);
        }
    }
    let note = Lettering { anchor: "end", size: 16.0, ..small };
    canvas.text(vec2(width - 50.0, top), "This map is a reconstruction", note);
    canvas.text(vec2(width - 50.0, bottom), &format!("{} × {} inches", scenario.table.x, scenario.table.y), note);
}

/// A unit is a block with a heavy front edge, and a commander a disc at its back.
fn block(canvas: &mut Canvas, scenario: &Scenario, marker: &Marker, view: View) {
    let (piece, troop) = (&scenario.pieces[marker.piece], scenario.troop(marker.piece));
    let (colour, centre) = (strong(scenario.armies[piece.side].colour), view.place(marker.pose.centre));
    let size = troop.size() * view.scale;
    if piece.is_commander {
        if !marker.absent {
            let at = badge(scenario, marker, view);
            put!(
                canvas,
                r#"<path d="{}" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
                dot(at, 9.5),
                hex(INK),
                hex(WHITE)
            );
            symbol_at(canvas, troop.figure, at, 11.0);
        }
        return;
    }
    let turn = format!("translate({:.1} {:.1}) rotate({:.1})", centre.x, centre.y, degrees(marker.pose.facing));
    canvas.group(&turn, |canvas| {
        if marker.absent {
            let style = format!(r#"fill="{}" fill-opacity=".6" stroke-dasharray="4 2""#, hex(mix(colour, PAPER, 0.7)));
            return canvas.rect(-size / 2.0, size, &format!(r#"{style} stroke="{}""#, hex(colour)));
        }
        canvas.rect(-size / 2.0, size, &format!(r#"rx="2" fill="{}" stroke="{}""#, hex(colour), hex(PAPER)));
        canvas.rect(-size / 2.0, vec2(size.x, 2.5), &format!(r#"fill="{}""#, hex(darker(colour, 0.7))));
    });
    let height = (size.min_element() * 0.78).min(26.0);
    symbol_at(canvas, troop.figure, centre, height);
    draw_pips(canvas, pips(scenario, piece), centre, height);
}

/// Where a commander's disc goes: aside, so as not to hide the symbol of a unit that he is with.
pub(super) fn badge(scenario: &Scenario, marker: &Marker, view: View) -> Vec2 {
    let depth = scenario.pieces[marker.piece].with.map_or(0.0, |unit| scenario.troop(unit).size().y);
    view.place(marker.pose.world(vec2(1.6, -0.5 * depth) * depth.min(1.0)))
}
