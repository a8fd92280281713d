//! A briefing's list of dates, with the two commanders beside it.

use super::backdrop::PICTURE_SIZE;
use super::canvas::{Canvas, Lettering, TextAnchor, put};
use super::fonts::Font;
use super::palette::{INK, PAPER, hex};
use super::path::dot;
use super::ranks::{chief_look, miniature, unit_looks};
use crate::geometry::{Vec2, vec2};
use crate::scenario::{Colour, Scenario, Side};

const LINE_X: f32 = 350.0;
const DATE_COLOUR: Colour = (142, 42, 34);

/// Each event is a date and what happened then.
pub fn draw_timeline(canvas: &mut Canvas, scenario: &Scenario, events: &[(String, String)]) {
    leader(
        canvas,
        scenario,
        Side::First,
        "translate(1440 560) scale(-1.3 1.3)",
    );
    leader(
        canvas,
        scenario,
        Side::Second,
        "translate(1340 872) scale(-2.1 2.1)",
    );
    canvas.rect(
        vec2(40.0, 40.0),
        vec2(1090.0, 820.0),
        &format!(r#"rx="14" fill="{}""#, hex(PAPER)),
    );
    let step = (770.0 / events.len().max(1) as f32).min(170.0);
    let top = (PICTURE_SIZE.y - step * (events.len() as f32 - 1.0)) / 2.0;
    let bottom = PICTURE_SIZE.y - top;
    put!(
        canvas,
        r##"<path d="M{LINE_X} {top}V{bottom}" stroke="#b89a62" stroke-width="5"/>"##
    );
    let size = (step * 0.36).min(38.0);
    for (index, (date, words)) in events.iter().enumerate() {
        let y = top + index as f32 * step;
        draw_date(canvas, date, y, size);
        draw_event(canvas, words, y, size);
    }
}

fn leader(canvas: &mut Canvas, scenario: &Scenario, side: Side, place: &str) {
    let commonest = unit_looks(scenario, side).first().copied();
    if let Some(look) = chief_look(scenario, side).or(commonest) {
        canvas.group(place, |canvas| miniature(canvas, look, Vec2::ZERO, 1.0, 0));
    }
}

fn draw_date(canvas: &mut Canvas, date: &str, y: f32, size: f32) {
    let paint = format!(
        r#"fill="{}" stroke="{}" stroke-width="5""#,
        hex(DATE_COLOUR),
        hex(PAPER)
    );
    put!(
        canvas,
        r#"<path d="{}" {paint}/>"#,
        dot(vec2(LINE_X, y), size * 0.4)
    );
    let style = Lettering {
        anchor: TextAnchor::End,
        room: 255.0,
        ..Lettering::new(Font::Title, size * 1.45, DATE_COLOUR)
    };
    canvas.text(vec2(LINE_X - 30.0, y + size * 0.38), date, style);
}

/// On two lines at most, centred on `y`.
fn draw_event(canvas: &mut Canvas, words: &str, y: f32, size: f32) {
    let style = Lettering {
        anchor: TextAnchor::Start,
        room: 715.0,
        ..Lettering::new(Font::Text, size, INK)
    };
    let mut lines = style.font.wrap(words, size, style.room);
    if lines.len() > 2 {
        let rest = lines.split_off(1).join(" ");
        lines.push(rest);
    }
    for (row, words) in lines.iter().enumerate() {
        let baseline = y + size * (0.96 + 1.2 * row as f32 - 0.6 * lines.len() as f32);
        canvas.text(vec2(LINE_X + 35.0, baseline), words, style);
    }
}
