//! The whole battle as one line, with its turns and turning points.

use crate::app::ui::egui::{self, Align2, Pos2, Sense, Shape, Ui, pos2, vec2};
use crate::app::ui::theme;
use crate::game::{Game, Viewer};
use crate::text::{turning_points};
use crate::rules::Event;
use crate::scenario::Scenario;

/// A click this many points from a turning point means that one.
const SNAP: f32 = 9.0;

/// A place on it is the number of entries played, from 1 to `end`.
pub struct Timeline {
    pub end: usize,
    pub points: Vec<(usize, String)>,
    /// Where each turn begins.
    turns: Vec<(usize, u16)>,
}

impl Timeline {
    pub fn of(record: &Game, viewer: Viewer) -> Self {
        let events = record
            .actions()
            .iter()
            .zip(1..)
            .flat_map(|(entry, place)| entry.events.iter().zip([place].into_iter().cycle()));
        let turns = events.filter_map(|(event, place)| match *event {
            Event::Phase { turn, step: Scenario::FIRST_STEP } => Some((place, turn)),
            _ => None,
        });
        Self { end: record.actions().len(), points: turning_points(record, viewer), turns: turns.collect() }
    }

    /// The last turning point before a place, or else the start.
    pub fn before(&self, place: usize) -> usize {
        self.points.iter().map(|point| point.0).rfind(|&point| point < place).unwrap_or(1)
    }

    pub fn after(&self, place: usize) -> usize {
        self.points.iter().map(|point| point.0).find(|&point| point > place).unwrap_or(self.end)
    }

    /// Returns the place that is being clicked or dragged to.
    pub fn show(&self, ui: &mut Ui, place: usize) -> Option<usize> {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 50.0), Sense::CLICK | Sense::DRAG);
        let (track, last) = (rect.x_range().shrink(14.0), self.end.max(2) as f32);
        let at = |place: usize, y: f32| pos2(egui::remap(place as f32, 1.0..=last, track), rect.top() + y);
        let painter = ui.painter();
        painter.line_segment([at(1, 26.0), pos2(track.max, rect.top() + 26.0)], (6.0, theme::BUTTON));
        painter.line_segment([at(1, 26.0), at(place, 26.0)], (6.0, theme::GOLD));
        let mut free = f32::MIN;
        for &(start, turn) in &self.turns {
            painter.line_segment([at(start, 20.0), at(start, 36.0)], (1.5, theme::FAINT));
            let label = if turn == 1 { "Turn 1".into() } else { turn.to_string() };
            if at(start, 0.0).x > free {
                free = painter.text(at(start, 35.0), Align2::LEFT_TOP, label, theme::text(13.0), theme::FAINT).right()
                    + 6.0;
            }
        }
        for &(point, _) in &self.points {
            painter.add(diamond(at(point, 9.0), if point == place { 9.0 } else { 6.5 }, point <= place));
        }
        painter.circle(at(place, 26.0), 9.0, theme::TEXT, (2.0, theme::NIGHT));

        let point_near = |x: f32| {
            let gaps = self.points.iter().map(|point| (point, (at(point.0, 0.0).x - x).abs()));
            gaps.filter(|&(_, gap)| gap < SNAP).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
        };
        let Some(Pos2 { x, .. }) = response.interact_pointer_pos() else {
            let (_, text) = point_near(response.hover_pos()?.x)?;
            response.on_hover_text_at_pointer(text);
            return None;
        };
        let snapped = point_near(x).filter(|_| !response.dragged() && !response.drag_stopped()).map(|point| point.0);
        Some(snapped.unwrap_or(egui::remap_clamp(x, track, 1.0..=last).round() as usize))
    }
}

fn diamond(centre: Pos2, size: f32, is_passed: bool) -> Shape {
    let corners = [vec2(0.0, -size), vec2(size, 0.0), vec2(0.0, size), vec2(-size, 0.0)].map(|corner| centre + corner);
    Shape::convex_polygon(corners.into(), if is_passed { theme::GOLD } else { theme::PANEL }, (1.5, theme::GOLD))
}
