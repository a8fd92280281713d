//! SVG path data.

use crate::geometry::{Polygon, Vec2};

/// Straight lines through the points.
pub fn line(points: impl IntoIterator<Item = Vec2>) -> String {
    let mut path = String::new();
    for Vec2 { x, y } in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        path += &format!("{command}{x:.3} {y:.3}");
    }
    path
}

/// Straight lines through the points, and back to the first.
pub fn closed_line(points: impl IntoIterator<Item = Vec2>) -> String {
    line(points) + "z"
}

pub fn edge(area: &Polygon) -> String {
    closed_line(area.points().iter().copied())
}

/// A smooth closed curve just inside the points.
pub fn curve(points: &[Vec2]) -> String {
    let Some(&last) = points.last() else {
        return String::new();
    };
    let mut path = line([points[0].midpoint(last)]);
    for (index, point) in points.iter().enumerate() {
        let end = point.midpoint(points[(index + 1) % points.len()]);
        path += &format!("Q{:.2} {:.2} {:.2} {:.2}", point.x, point.y, end.x, end.y);
    }
    path + "z"
}

/// A circle, so that many can share one element.
pub fn dot(centre: Vec2, radius: f32) -> String {
    let left = centre.x - radius;
    let across = 2.0 * radius;
    let arc = format!("a{radius:.3} {radius:.3} 0 1 0");
    format!(
        "M{left:.3} {:.3}{arc} {across:.3} 0{arc}-{across:.3} 0z",
        centre.y
    )
}
