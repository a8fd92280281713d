//! Straight lines between two points.

use glam::Vec2;

/// A line from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment(pub Vec2, pub Vec2);

impl Segment {
    pub fn start(self) -> Vec2 {
        self.0
    }

    pub fn end(self) -> Vec2 {
        self.1
    }

    pub fn length(self) -> f32 {
        self.start().distance(self.end())
    }

    pub fn nearest(self, point: Vec2) -> Vec2 {
        let along = self.end() - self.start();
        let share = (point - self.start()).dot(along) / along.length_squared().max(1e-12);
        self.start() + along * share.clamp(0.0, 1.0)
    }

    pub fn distance(self, point: Vec2) -> f32 {
        self.nearest(point).distance(point)
    }

    /// How far along this segment, from 0 to 1, it meets the other. Touching counts; lying parallel
    /// doesn't.
    pub fn meets(self, other: Segment) -> Option<f32> {
        let mine = self.end() - self.start();
        let theirs = other.end() - other.start();
        let turn = mine.perp_dot(theirs);
        if turn.abs() < 1e-7 {
            return None;
        }
        let between = other.start() - self.start();
        let here = between.perp_dot(theirs) / turn;
        let there = between.perp_dot(mine) / turn;
        let span = -1e-4..=1.0 + 1e-4;
        (span.contains(&here) && span.contains(&there)).then_some(here)
    }

    pub fn gap(self, other: Segment) -> f32 {
        if self.meets(other).is_some() {
            return 0.0;
        }
        self.distance(other.start())
            .min(self.distance(other.end()))
            .min(other.distance(self.start()))
            .min(other.distance(self.end()))
    }

    /// The part on the side of the line through `origin` that `normal` points to.
    pub fn clipped(self, origin: Vec2, normal: Vec2) -> Option<Segment> {
        let first = (self.start() - origin).dot(normal);
        let second = (self.end() - origin).dot(normal);
        let crossing = || self.start().lerp(self.end(), first / (first - second));
        match (first >= 0.0, second >= 0.0) {
            (true, true) => Some(self),
            (true, false) => Some(Segment(self.start(), crossing())),
            (false, true) => Some(Segment(crossing(), self.end())),
            (false, false) => None,
        }
    }
}
