//! Puts a map and its key together on a page or a screen.

use super::blocks::draw_pieces;
use super::border::draw_border;
use super::key::key;
use super::labels::draw_labels;
use super::land::draw_land;
use super::marker::{Marker, deployment};
use super::view::{MARGINS, MapView};
use crate::art::backdrop::PICTURE_SIZE;
use crate::art::canvas::Canvas;
use crate::art::palette::{PAPER, hex};
use crate::geometry::{Vec2, vec2};
use crate::scenario::Scenario;

/// The ready deployment.
pub fn map(scenario: &Scenario) -> String {
    map_of(
        scenario,
        &deployment(scenario),
        &tr!("art-map-arrives-later"),
    )
}

/// The ready deployment in 16:9.
pub fn wide_map(scenario: &Scenario) -> String {
    wide_map_of(
        scenario,
        &deployment(scenario),
        &tr!("art-map-arrives-later"),
    )
}

/// Any position. `hollow_label` is the key's entry for hollow markers.
pub fn map_of(scenario: &Scenario, markers: &[Marker], hollow_label: &str) -> String {
    const KEY_COLUMNS: usize = 5;
    const KEY_CELL: Vec2 = vec2(222.0, 34.0);
    const TABLE_ROOM: Vec2 = vec2(1100.0, 1000.0);
    let table_height = (TABLE_ROOM.x * scenario.table.y / scenario.table.x).min(TABLE_ROOM.y);
    let frame = vec2(TABLE_ROOM.x, table_height) + MARGINS;
    let key = key(scenario, markers, hollow_label);
    let key_height = key.len().div_ceil(KEY_COLUMNS) as f32 * KEY_CELL.y + 16.0;
    let size = frame + vec2(0.0, key_height);

    let mut canvas = Canvas::default();
    canvas.filled_rect(Vec2::ZERO, size, &hex(PAPER));
    draw_map(&mut canvas, scenario, markers, frame);
    for (index, entry) in key.iter().enumerate() {
        let cell = vec2((index % KEY_COLUMNS) as f32, (index / KEY_COLUMNS) as f32);
        entry.draw(&mut canvas, vec2(50.0, frame.y) + cell * KEY_CELL, 214.0);
    }
    canvas.svg(Vec2::ZERO, size)
}

/// The same in 16:9 for a screen, with the key at the side.
pub fn wide_map_of(scenario: &Scenario, markers: &[Marker], hollow_label: &str) -> String {
    let mut canvas = Canvas::default();
    canvas.filled_rect(Vec2::ZERO, PICTURE_SIZE, &hex(PAPER));
    draw_map(&mut canvas, scenario, markers, vec2(1260.0, PICTURE_SIZE.y));
    let key = key(scenario, markers, hollow_label);
    let step = (760.0 / key.len() as f32).min(54.0);
    for (index, entry) in key.iter().enumerate() {
        let top = 56.0 + index as f32 * step;
        let place = format!("translate(1250 {top}) scale({})", step / 38.0);
        canvas.group(&place, |canvas| entry.draw(canvas, Vec2::ZERO, 235.0));
    }
    canvas.svg(Vec2::ZERO, PICTURE_SIZE)
}

fn draw_map(canvas: &mut Canvas, scenario: &Scenario, markers: &[Marker], frame: Vec2) {
    let view = MapView::new(scenario.table, frame);
    draw_land(canvas, scenario, view);
    draw_border(canvas, scenario, view, frame.x);
    draw_pieces(canvas, scenario, markers, view);
    draw_labels(canvas, scenario, markers, view);
}
