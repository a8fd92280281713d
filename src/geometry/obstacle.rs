//! What a travelling point must keep clear of.

use super::measure::at_least;
use super::outline::Outline;
use super::polygon::Polygon;
use super::segment::Segment;

#[derive(Clone, Copy, Debug)]
pub enum ObstacleShape<'a> {
    Outline(Outline),
    Polygon(&'a Polygon),
}

/// Something that the point must keep `clearance` away from. `label` is the caller's name for it.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle<'a, L> {
    pub shape: ObstacleShape<'a>,
    pub clearance: f32,
    pub label: L,
}

impl<L> Obstacle<'_, L> {
    pub fn gap(&self, line: Segment) -> f32 {
        match &self.shape {
            ObstacleShape::Outline(outline) => outline.gap_to_line(line),
            ObstacleShape::Polygon(polygon) => polygon.gap_to_line(line),
        }
    }

    pub fn stops(&self, line: Segment) -> bool {
        let near = match &self.shape {
            ObstacleShape::Outline(outline) => {
                line.distance(outline.centre()) < outline.radius + self.clearance
            }
            ObstacleShape::Polygon(polygon) => polygon.may_be_within(line, self.clearance),
        };
        near && !at_least(self.gap(line), self.clearance)
    }
}

/// A line that may not be crossed.
#[derive(Clone, Copy, Debug)]
pub struct Gate<L> {
    pub line: Segment,
    pub label: L,
}
