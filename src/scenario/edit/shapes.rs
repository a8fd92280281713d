//! Drawing, moving and reshaping terrain.

use crate::geometry::{Segment, Vec2, vec2};
use crate::scenario::limits;
use crate::scenario::sheet::{Inches, Shape};

/// In square inches. A smaller stroke was probably meant as a click.
const LEAST_AREA: f32 = 0.5;
/// About how many corners a freehand shape gets.
const FREEHAND_CORNERS: f32 = 20.0;

/// To the nearest quarter of an inch.
pub fn snap(point: Vec2) -> Vec2 {
    (point * 4.0).round() / 4.0
}

/// Without the crumbs of arithmetic, which would end up in the file.
pub(super) fn rounded(point: Vec2) -> Inches {
    ((point * 1000.0).round() / 1000.0).into()
}

/// As much of a step as keeps all these points on the table.
pub(super) fn on_table(points: impl Iterator<Item = Vec2>, step: Vec2, table: Vec2) -> Vec2 {
    points.fold(step, |step, point| step.max(-point).min(table - point))
}

/// What a stroke of the pointer is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drawing {
    #[default]
    Oval,
    Rectangle,
    Line,
    Freehand,
}

impl Drawing {
    /// Nothing until the stroke covers some ground.
    pub fn shape(self, stroke: &[Vec2], line_width: f32) -> Option<Shape> {
        let from = snap(*stroke.first()?);
        let to = snap(*stroke.last()?);
        let centre = from.midpoint(to).into();
        let size = (to - from).abs().into();
        let shape = match self {
            Self::Oval => Shape::Oval { centre, size },
            Self::Rectangle => Shape::Rectangle { centre, size },
            Self::Line => Shape::Line {
                from: from.into(),
                to: to.into(),
                width: line_width,
            },
            Self::Freehand => {
                Shape::Polygon(corners_of(stroke).into_iter().map(Into::into).collect())
            }
        };
        (shape.polygon().area() >= LEAST_AREA).then_some(shape)
    }
}

/// Few enough to drag one by one. The stroke is cut short where it first crosses itself.
fn corners_of(stroke: &[Vec2]) -> Vec<Vec2> {
    let length: f32 = stroke
        .windows(2)
        .map(|pair| pair[0].distance(pair[1]))
        .sum();
    let mut corners: Vec<Vec2> = Vec::new();
    for point in stroke.iter().copied().map(snap) {
        if let [earlier @ .., last] = &corners[..] {
            if last.distance(point) < (length / FREEHAND_CORNERS).max(1.0) {
                continue;
            }
            let crosses = |edge: &[Vec2]| {
                Segment(edge[0], edge[1])
                    .meets(Segment(*last, point))
                    .is_some()
            };
            if let Some(crossed) = earlier.windows(2).position(crosses) {
                corners.drain(..=crossed);
                break;
            }
        }
        corners.push(point);
    }
    corners.truncate(limits::CORNERS);
    corners
}

const CORNERS: [Vec2; 4] = [
    vec2(-0.5, -0.5),
    vec2(0.5, -0.5),
    vec2(0.5, 0.5),
    vec2(-0.5, 0.5),
];

impl Shape {
    pub fn shift(&mut self, step: Vec2, table: Vec2) {
        let points = match self {
            Self::Oval { centre, .. } | Self::Rectangle { centre, .. } => vec![centre],
            Self::Polygon(corners) => corners.iter_mut().collect(),
            Self::Line { from, to, .. } => vec![from, to],
        };
        let step = on_table(points.iter().map(|point| Vec2::from(**point)), step, table);
        for point in points {
            *point = rounded(Vec2::from(*point) + step);
        }
    }

    /// The points by which it can be reshaped.
    pub fn handles(&self) -> Vec<Vec2> {
        match *self {
            Self::Oval { centre, size } | Self::Rectangle { centre, size } => CORNERS
                .map(|corner| Vec2::from(centre) + corner * Vec2::from(size))
                .into(),
            Self::Polygon(ref corners) => corners.iter().map(|&corner| corner.into()).collect(),
            Self::Line { from, to, .. } => vec![from.into(), to.into()],
        }
    }

    pub fn move_handle(&mut self, handle: usize, place: Vec2) {
        match self {
            Self::Oval { centre, size } | Self::Rectangle { centre, size } => {
                let opposite = Vec2::from(*centre) - CORNERS[handle] * Vec2::from(*size);
                *centre = rounded(opposite.midpoint(place));
                *size = rounded(
                    (place - opposite)
                        .abs()
                        .max(Vec2::splat(*limits::SIZE.start())),
                );
            }
            Self::Polygon(corners) => corners[handle] = place.into(),
            Self::Line { from, .. } if handle == 0 => *from = place.into(),
            Self::Line { to, .. } => *to = place.into(),
        }
    }
}
