//! The inch scale round the table, and the words on the casualty trays.

use super::Pen;
use crate::app::screens::battle::Scene;
use crate::app::table::{RIM, casualty_tray};
use crate::app::ui::egui::{Align2, Color32, Rect, StrokeKind, vec2};
use crate::app::ui::{theme, widgets};
use crate::geometry::Vec2;
use crate::scenario::Side;

const BRASS: Color32 = Color32::from_rgb(232, 204, 150);

pub fn draw(pen: &Pen, scene: &Scene) {
    let (scenario, scale) = (scene.scenario(), pen.view.scale());
    let (table, font) = (scenario.table, theme::text((scale * 0.85).clamp(8.0, 18.0).round()));
    let cloth = Rect::from_two_pos(pen.point(Vec2::ZERO), pen.point(table));
    pen.painter.rect_stroke(cloth, 0.0, (1.5, Color32::from_black_alpha(150)), StrokeKind::Outside);
    pen.painter.rect_stroke(cloth.expand(RIM * scale), 0.0, (1.5, Color32::from_rgb(134, 94, 58)), StrokeKind::Inside);
    let edges =
        [(Vec2::ZERO, Vec2::X), (table.with_x(0.0), Vec2::X), (Vec2::ZERO, Vec2::Y), (table.with_y(0.0), Vec2::Y)];
    // On a very large table the marks would run together.
    let every = if scale > 4.0 { 1 } else { 6 };
    for (corner, along) in edges {
        let outwards = along.perp().abs() * if corner == Vec2::ZERO { -1.0 } else { 1.0 };
        for inch in (0..=table.dot(along) as u16).step_by(every) {
            let (at, is_numbered) = (corner + along * f32::from(inch), usize::from(inch) % (6 * every) == 0);
            let mark =
                Rect::from_two_pos(pen.point(at), pen.point(at + outwards * if is_numbered { 0.45 } else { 0.3 }));
            pen.painter.rect_filled(mark.expand(0.5), 0.0, BRASS.gamma_multiply(0.7));
            if is_numbered && inch > 0 {
                pen.painter.text(
                    pen.point(at + outwards * RIM * 0.62),
                    Align2::CENTER_CENTER,
                    inch,
                    font.clone(),
                    BRASS,
                );
            }
        }
    }
    for side in Side::BOTH {
        let tray = casualty_tray(scenario, side);
        let rect = Rect::from_two_pos(pen.point(tray.min), pen.point(tray.max));
        pen.painter.rect_stroke(rect, 3.0, (1.0, theme::LINE), StrokeKind::Inside);
        let label =
            Rect::from_center_size(rect.center_top() + vec2(0.0, 1.4 * scale), vec2(rect.width() - 4.0, 1.8 * scale));
        let ink = widgets::plate(&pen.painter, label, scenario, side);
        pen.painter.text(
            label.center(),
            Align2::CENTER_CENTER,
            "Lost",
            theme::bold((scale * 1.15).min(28.0).round().max(4.0)),
            ink,
        );
    }
}
