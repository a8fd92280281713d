//! The report's plot of strength by turn.

use html_escape::encode_text;

use super::Debrief;
use crate::art::palette::{hex, strong};
use crate::geometry::{Vec2, vec2};
use crate::scenario::Side;

const CORNER: Vec2 = vec2(44.0, 300.0);
const SIZE: Vec2 = vec2(460.0, -280.0);

/// The second side's line is dashed, so that colour isn't all that tells them apart.
pub fn strength(debrief: &Debrief) -> String {
    let [(turns, stride), (top, step)] = debrief.axes();
    let place =
        |turn: usize, stands: usize| CORNER + SIZE * vec2(turn as f32 / turns as f32, stands as f32 / top as f32);

    let label = encode_text(&debrief.stands()).into_owned();
    let mut svg =
        format!(r#"<svg class="chart" viewBox="0 0 520 350" role="img"><title>{label} left after each turn</title>"#);
    for stands in (0..=top).step_by(step) {
        let Vec2 { x, y } = place(0, stands);
        svg += &format!(r##"<path d="M{x} {y:.1}h{}" stroke="#ddd2b8"/>"##, SIZE.x);
        svg += &format!(r#"<text x="{}" y="{:.1}" text-anchor="end">{stands}</text>"#, x - 8.0, y + 5.0);
    }
    for turn in (0..=turns).step_by(stride) {
        svg += &format!(r#"<text x="{:.1}" y="320" text-anchor="middle">{turn}</text>"#, place(turn, 0).x);
    }
    svg += r#"<text x="274" y="343" text-anchor="middle">Turn</text>"#;
    for (side, dashes) in [(Side::First, "none"), (Side::Second, "9 5")] {
        let points = debrief.strength.iter().enumerate().map(|(turn, stands)| place(turn, stands[side] as usize));
        let points: String = points.map(|Vec2 { x, y }| format!("{x:.1},{y:.1} ")).collect();
        let (army, y) = (&debrief.scenario.armies[side], 262 + 22 * side.index());
        let pen = format!(
            r#"fill="none" stroke="{}" stroke-width="3.5" stroke-dasharray="{dashes}""#,
            hex(strong(army.colour))
        );
        svg += &format!(r#"<polyline points="{points}" {pen}/><path d="M56 {y}h37" {pen}/>"#);
        svg += &format!(r#"<text x="101" y="{}">{}</text>"#, y + 5, encode_text(&army.name));
    }
    svg + "</svg>"
}
