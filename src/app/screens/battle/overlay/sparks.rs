//! Arrows in flight, the dust of a charge, and the number of stands lost.

use crate::app::playback::Spark;
use crate::app::screens::battle::scene::Scene;
use crate::app::table::Pen;
use crate::app::ui::egui::{Align2, Color32, Pos2, vec2};
use crate::app::ui::theme;
use crate::geometry::Vec2;

const ARROWS_PER_DIE: u8 = 2;
const MOST_DICE: u8 = 12;
const VOLLEY_WIDTH_INCHES: f32 = 3.6;
const ARROW_INCHES: f32 = 1.1;
const DUST_PUFFS: u8 = 9;
/// How far the number of stands lost floats up.
const RISE_POINTS: f32 = 26.0;

pub fn draw(pen: &Pen, scene: &Scene) {
    let clock = scene.stage.clock;
    for timed in scene
        .stage
        .sparks
        .iter()
        .filter(|timed| timed.since <= clock)
    {
        let progress = (clock - timed.since) / timed.spark.seconds();
        if scene.settings.reduced_motion {
            draw_still(pen, &timed.spark, progress);
        } else {
            draw_moving(pen, &timed.spark, progress);
        }
    }
}

fn draw_still(pen: &Pen, spark: &Spark, progress: f32) {
    match *spark {
        Spark::Arrows { from, to, .. } => pen.arrow(&[from, to], 2.0, Color32::WHITE),
        Spark::Clash(_) => {}
        Spark::Loss { at, stands } => draw_loss(pen, pen.point(at), stands, progress),
    }
}

fn draw_moving(pen: &Pen, spark: &Spark, progress: f32) {
    match *spark {
        Spark::Arrows { from, to, count } => draw_arrows(
            pen,
            from,
            to,
            count.min(MOST_DICE) * ARROWS_PER_DIE,
            progress,
        ),
        Spark::Clash(at) => draw_dust(pen, at, progress),
        Spark::Loss { at, stands } => draw_loss(
            pen,
            pen.point(at) - vec2(0.0, RISE_POINTS * progress),
            stands,
            progress,
        ),
    }
}

fn draw_arrows(pen: &Pen, from: Vec2, to: Vec2, arrows: u8, progress: f32) {
    let across = (to - from).normalize_or(Vec2::Y).perp();
    for arrow in 0..arrows {
        let spread = across * (f32::from(arrow) / f32::from(arrows) - 0.5) * VOLLEY_WIDTH_INCHES;
        // Scattered, so that they don't fly in a row.
        let delay = f32::from(arrow * 7 % 5) * 0.07;
        let flown = progress * 1.3 - delay;
        if (0.0..=1.0).contains(&flown) {
            let tail = flight(from, to, spread, flown);
            let tip = tail.move_towards(flight(from, to, spread, flown + 0.2), ARROW_INCHES);
            pen.line(&[tail, tip], 1.0, Color32::WHITE);
        }
    }
}

/// Where an arrow is, part of the way along its arc.
fn flight(from: Vec2, to: Vec2, spread: Vec2, flown: f32) -> Vec2 {
    let height = 4.0 * flown * (1.0 - flown);
    from.lerp(to, flown) + spread * (1.0 - 0.3 * flown) + Vec2::Y * height
}

fn draw_dust(pen: &Pen, at: Vec2, progress: f32) {
    let colour = theme::veil(theme::TEXT, 0.75 * (1.0 - progress));
    let radius = (0.35 + 0.5 * progress) * pen.view.scale();
    for puff in 0..DUST_PUFFS {
        let centre = at + Vec2::from_angle(f32::from(puff) * 0.7) * (0.4 + 2.2 * progress);
        pen.painter.circle_filled(pen.point(centre), radius, colour);
    }
}

fn draw_loss(pen: &Pen, centre: Pos2, stands: u8, progress: f32) {
    let opacity = (4.0 * (1.0 - progress)).min(1.0);
    let faded = |colour| theme::veil(colour, opacity);
    pen.painter.circle(
        centre,
        15.0,
        faded(theme::NIGHT),
        (1.5, faded(theme::WARNING)),
    );
    let text = tr!("overlay-stands-lost", count = stands);
    pen.painter.text(
        centre,
        Align2::CENTER_CENTER,
        text,
        theme::bold(17.0),
        faded(theme::TEXT),
    );
}
