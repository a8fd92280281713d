//! The narration along the bottom of the table.

use crate::app::screens::battle::scene::Scene;
use crate::app::table::Pen;
use crate::app::ui::egui::{self, Rect, TextFormat, text::LayoutJob, vec2};
use crate::app::ui::theme;

/// Returns the part of `area` that it leaves clear.
pub fn show(pen: &Pen, area: Rect, scene: &Scene) -> Rect {
    let Some(caption) = &scene.stage.caption else {
        return area;
    };
    let size = (area.width() / 42.0).clamp(17.0, 32.0).round();
    let mut job = LayoutJob::simple(
        caption.text.clone(),
        theme::bold(size),
        egui::Color32::WHITE,
        area.width() - 150.0,
    );
    if let Some(lesson) = &caption.lesson {
        job.append(
            &format!("\n{lesson}"),
            0.0,
            TextFormat::simple(theme::text((size * 0.85).round()), theme::GOLD),
        );
    }
    job.halign = egui::Align::Center;
    let galley = pen.painter.layout_job(job);
    let rect = egui::Align2::CENTER_BOTTOM.anchor_size(
        area.center_bottom() - vec2(0.0, 8.0),
        galley.size() + vec2(36.0, 18.0),
    );
    let edge = caption.side.map_or(theme::LINE, |side| {
        theme::side_colour(scene.scenario(), side)
    });
    pen.painter.rect(
        rect,
        10.0,
        theme::NIGHT,
        (2.5, edge),
        egui::StrokeKind::Inside,
    );
    pen.painter
        .galley(rect.center_top() + vec2(0.0, 9.0), galley, theme::TEXT);
    area.with_max_y(rect.top())
}
