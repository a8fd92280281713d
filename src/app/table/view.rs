//! The part of the table that is in view, and the sums between inches and points on the screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

const MOST_POINTS_AN_INCH: f32 = 80.0;
/// The least of the table that the camera keeps in view when it follows the action.
const LEAST_AROUND_ACTION: Vec2 = Vec2::new(46.0, 30.0);
/// The share of the picture within which the action may move before the camera does.
const STEADY_SHARE: Vec2 = Vec2::new(0.85, 0.55);
/// How fast the camera closes on its goal, when following the action and when moved by hand.
const FOLLOWING_RATE: f32 = 5.0;
const STEERING_RATE: f32 = 22.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Framing {
    centre: Vec2,
    /// Points an inch.
    scale: f32,
}

/// Screens change `wanted` and draw by `now`, so that overlays and sprites always agree.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct View {
    now: Framing,
    /// Nothing for the whole table, however the window changes.
    wanted: Option<Framing>,
    /// The part of the window that shows the table, and what it is to be in the next frame.
    area: egui::Rect,
    next_area: egui::Rect,
    /// Logical pixels a point.
    zoom: f32,
    whole: Rect,
    /// Nobody has moved the camera by hand.
    follows: bool,
}

impl Default for View {
    fn default() -> Self {
        let area = egui::Rect::from_min_size(Pos2::ZERO, [800.0, 500.0].into());
        let now = Framing {
            centre: Vec2::ZERO,
            scale: 1.0,
        };
        Self {
            now,
            wanted: None,
            area,
            next_area: area,
            zoom: 1.0,
            whole: Rect::default(),
            follows: true,
        }
    }
}

impl View {
    pub fn scale(&self) -> f32 {
        self.now.scale
    }

    pub fn point(&self, inches: Vec2) -> Pos2 {
        let offset = (inches - self.now.centre) * self.now.scale;
        self.area.center() + egui::vec2(offset.x, -offset.y)
    }

    pub fn inches(&self, point: Pos2) -> Vec2 {
        let offset = (point - self.area.center()) / self.now.scale;
        self.now.centre + Vec2::new(offset.x, -offset.y)
    }

    pub fn set_area(&mut self, area: egui::Rect, zoom: f32) {
        self.next_area = area;
        self.zoom = zoom;
    }

    pub fn is_settled(&self) -> bool {
        self.area == self.next_area && self.now == self.goal()
    }

    pub fn show_all(&mut self) {
        self.wanted = None;
        self.follows = true;
    }

    pub fn pan(&mut self, points: egui::Vec2) {
        let Framing { centre, scale } = self.goal();
        self.steer(Framing {
            centre: centre + Vec2::new(-points.x, points.y) / scale,
            scale,
        });
    }

    /// What is under `anchor` stays there.
    pub fn zoom(&mut self, factor: f32, anchor: Pos2) {
        let Framing { centre, scale } = self.goal();
        let offset = anchor - self.area.center();
        let closer = (scale * factor).min(MOST_POINTS_AN_INCH);
        self.steer(Framing {
            centre: centre + Vec2::new(offset.x, -offset.y) * (1.0 / scale - 1.0 / closer),
            scale: closer,
        });
    }

    /// Pans, if it must, to bring a place into view.
    pub fn reveal(&mut self, inches: Vec2) {
        if self.wanted.is_some() && !self.area.shrink(60.0).contains(self.point(inches)) {
            self.steer(Framing {
                centre: inches,
                ..self.goal()
            });
        }
    }

    fn steer(&mut self, framing: Framing) {
        let is_closer = framing.scale > self.fitting(self.whole).scale * 1.01;
        self.wanted = is_closer.then(|| self.bounded(framing));
        self.follows = !is_closer;
    }

    fn bounded(&self, Framing { centre, scale }: Framing) -> Framing {
        let slack = (self.whole.half_size() - self.size() / scale / 2.0).max(Vec2::ZERO);
        Framing {
            centre: centre.clamp(self.whole.center() - slack, self.whole.center() + slack),
            scale,
        }
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.area.width(), self.area.height()).max(Vec2::ONE)
    }

    fn fitting(&self, part: Rect) -> Framing {
        Framing {
            centre: part.center(),
            scale: (self.size() / part.size().max(Vec2::ONE)).min_element(),
        }
    }

    fn goal(&self) -> Framing {
        self.wanted.unwrap_or_else(|| self.fitting(self.whole))
    }

    pub(super) fn pixels_a_point(&self) -> f32 {
        self.zoom
    }

    /// Shows the whole of another table.
    pub(super) fn reset(&mut self, whole: Rect) {
        self.whole = whole;
        self.show_all();
    }

    /// Takes up any change in the window's layout. True if there was one.
    pub(super) fn resize(&mut self) -> bool {
        std::mem::replace(&mut self.area, self.next_area) != self.next_area
    }

    /// Unless somebody has moved the camera by hand. It stays put while the action is well in view.
    pub(super) fn follow(&mut self, action: Option<Rect>) {
        if !self.follows {
            return;
        }
        let Some(action) = action else {
            self.wanted = None;
            return;
        };
        if self
            .wanted
            .is_some_and(|framing| self.frames_well(framing, action))
        {
            return;
        }
        let size = (action.size() * 2.0).max(LEAST_AROUND_ACTION);
        let close = self.fitting(Rect::from_center_size(action.center(), size));
        let is_closer = close.scale > self.fitting(self.whole).scale;
        self.wanted = is_closer.then(|| self.bounded(close));
    }

    fn frames_well(&self, framing: Framing, action: Rect) -> bool {
        let steady =
            Rect::from_center_size(framing.centre, self.size() / framing.scale * STEADY_SHARE);
        steady.contains(action.min) && steady.contains(action.max)
    }

    pub(super) fn jump_to_goal(&mut self) {
        self.now = self.goal();
    }

    pub(super) fn glide_to_goal(&mut self, seconds: f32) {
        let goal = self.goal();
        let is_centred = self.now.centre.distance(goal.centre) * goal.scale < 1.0;
        if is_centred && (self.now.scale / goal.scale - 1.0).abs() < 0.003 {
            self.now = goal;
            return;
        }
        let rate = if self.follows {
            FOLLOWING_RATE
        } else {
            STEERING_RATE
        };
        let share = 1.0 - (-seconds.min(0.1) * rate).exp();
        self.now = Framing {
            centre: self.now.centre.lerp(goal.centre, share),
            scale: 1.0 / self.now.scale.recip().lerp(goal.scale.recip(), share),
        };
    }
}
