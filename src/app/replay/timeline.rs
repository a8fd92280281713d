//! The whole battle as one line, with its turns and turning points.

use crate::app::ui::egui::{self, Align2, Painter, Pos2, Rangef, Sense, Shape, Ui, pos2, vec2};
use crate::app::ui::theme;
use crate::game::{Game, Viewer};
use crate::rules::Event;
use crate::scenario::Scenario;
use crate::text::turning_points;

/// A click this many points from a turning point means that one.
const SNAP_POINTS: f32 = 9.0;

/// A place on it is the number of actions played, from 1 to `end`.
#[derive(Default)]
pub struct Timeline {
    pub end: usize,
    pub points: Vec<TimelinePoint>,
    turns: Vec<TurnStart>,
}

/// A turning point of the battle.
pub struct TimelinePoint {
    pub place: usize,
    pub text: String,
}

struct TurnStart {
    place: usize,
    turn: u16,
}

/// Where the line is on the screen.
struct TimelineTrack {
    x_range: Rangef,
    y: f32,
    last_place: f32,
}

impl TimelineTrack {
    fn point(&self, place: usize) -> Pos2 {
        pos2(
            egui::remap(place as f32, 1.0..=self.last_place, self.x_range),
            self.y,
        )
    }

    fn place(&self, x: f32) -> usize {
        egui::remap_clamp(x, self.x_range, 1.0..=self.last_place).round() as usize
    }
}

impl Timeline {
    pub fn of(game: &Game, viewer: Viewer) -> Self {
        let mut turns = Vec::new();
        for (action, place) in game.actions().iter().zip(1..) {
            for event in &action.events {
                if let Event::Phase {
                    turn,
                    step: Scenario::FIRST_STEP,
                } = *event
                {
                    turns.push(TurnStart { place, turn });
                }
            }
        }
        let points = turning_points(game, viewer)
            .into_iter()
            .map(|(place, text)| TimelinePoint { place, text });
        Self {
            end: game.actions().len(),
            points: points.collect(),
            turns,
        }
    }

    /// The last turning point before a place, or else the start.
    pub fn before(&self, place: usize) -> usize {
        self.points
            .iter()
            .rfind(|point| point.place < place)
            .map_or(1, |point| point.place)
    }

    /// The first turning point after a place, or else the end.
    pub fn after(&self, place: usize) -> usize {
        self.points
            .iter()
            .find(|point| point.place > place)
            .map_or(self.end, |point| point.place)
    }

    /// Returns the place that is being clicked or dragged to.
    pub fn show(&self, ui: &mut Ui, place: usize) -> Option<usize> {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 50.0), Sense::CLICK | Sense::DRAG);
        let track = TimelineTrack {
            x_range: rect.x_range().shrink(14.0),
            y: rect.top() + 26.0,
            last_place: self.end.max(2) as f32,
        };
        self.paint(ui.painter(), &track, place);

        let Some(pointer) = response.interact_pointer_pos() else {
            let hovered = self.point_near(&track, response.hover_pos()?.x)?;
            response.on_hover_text_at_pointer(&hovered.text);
            return None;
        };
        let is_drag = response.dragged() || response.drag_stopped();
        if !is_drag && let Some(point) = self.point_near(&track, pointer.x) {
            return Some(point.place);
        }
        Some(track.place(pointer.x))
    }

    fn point_near(&self, track: &TimelineTrack, x: f32) -> Option<&TimelinePoint> {
        let gap = |point: &TimelinePoint| (track.point(point.place).x - x).abs();
        let near = self.points.iter().filter(|point| gap(point) < SNAP_POINTS);
        near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    fn paint(&self, painter: &Painter, track: &TimelineTrack, place: usize) {
        painter.hline(track.x_range, track.y, (6.0, theme::BUTTON));
        painter.line_segment([track.point(1), track.point(place)], (6.0, theme::GOLD));
        self.paint_turns(painter, track);
        for point in &self.points {
            let size = if point.place == place { 9.0 } else { 6.5 };
            painter.add(diamond(
                track.point(point.place) - vec2(0.0, 17.0),
                size,
                point.place <= place,
            ));
        }
        painter.circle(track.point(place), 9.0, theme::TEXT, (2.0, theme::NIGHT));
    }

    /// A number is left out if it would run into the one before.
    fn paint_turns(&self, painter: &Painter, track: &TimelineTrack) {
        let mut free_from_x = f32::MIN;
        for start in &self.turns {
            let at = track.point(start.place);
            painter.line_segment(
                [at - vec2(0.0, 6.0), at + vec2(0.0, 10.0)],
                (1.5, theme::FAINT),
            );
            if at.x > free_from_x {
                let label = tr!("replay-turn-mark", turn = start.turn);
                let rect = painter.text(
                    at + vec2(0.0, 9.0),
                    Align2::LEFT_TOP,
                    label,
                    theme::text(13.0),
                    theme::FAINT,
                );
                free_from_x = rect.right() + 6.0;
            }
        }
    }
}

fn diamond(centre: Pos2, size: f32, is_passed: bool) -> Shape {
    let corners = [
        vec2(0.0, -size),
        vec2(size, 0.0),
        vec2(0.0, size),
        vec2(-size, 0.0),
    ]
    .map(|corner| centre + corner);
    let fill = if is_passed { theme::GOLD } else { theme::PANEL };
    Shape::convex_polygon(corners.into(), fill, (1.5, theme::GOLD))
}
