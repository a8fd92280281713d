//! The shape of the places that pass a test. The test is the rule's own, so the shape can't
//! disagree with the rule.

use super::pen::Pen;
use crate::app::ui::egui::{Color32, Mesh};
use crate::app::ui::theme;
use crate::geometry::{Segment, Vec2, bisect};

const MOST_CELLS_ACROSS: f32 = 70.0;
const SMALLEST_CELL_INCHES: f32 = 0.25;
/// A share of a cell that keeps the grid off the round numbers that pieces and limits lie on.
const GRID_OFFSET: f32 = 0.613;

#[derive(Default)]
pub struct Zone {
    /// Each is convex.
    patches: Vec<Vec<Vec2>>,
    border: Vec<Segment>,
}

/// A point of the grid, and whether it passes the test.
#[derive(Clone, Copy)]
struct Sample {
    point: Vec2,
    is_inside: bool,
}

fn sample_grid(low: Vec2, high: Vec2, passes: &impl Fn(Vec2) -> bool) -> Vec<Vec<Sample>> {
    let cell = ((high - low).max_element() / MOST_CELLS_ACROSS).max(SMALLEST_CELL_INCHES);
    let origin = low - cell * GRID_OFFSET;
    let cells = ((high - origin) / cell).ceil();
    let mut grid = Vec::new();
    for row in 0..=cells.y as usize {
        let points = (0..=cells.x as usize)
            .map(|column| origin + Vec2::new(column as f32, row as f32) * cell);
        grid.push(
            points
                .map(|point| Sample {
                    point,
                    is_inside: passes(point),
                })
                .collect(),
        );
    }
    grid
}

/// Where the border lies between a point inside it and one outside.
fn crossing(inside: Vec2, outside: Vec2, passes: &impl Fn(Vec2) -> bool) -> Vec2 {
    let share = bisect(0.0, 1.0, 6, |share| passes(inside.lerp(outside, share)));
    inside.lerp(outside, share)
}

impl Zone {
    /// Marching squares over a box, with each crossing of the border narrowed down.
    pub fn trace(low: Vec2, high: Vec2, passes: impl Fn(Vec2) -> bool) -> Self {
        let mut zone = Self::default();
        for rows in sample_grid(low, high, &passes).windows(2) {
            zone.trace_row(&rows[0], &rows[1], &passes);
        }
        zone
    }

    /// A run of cells that are wholly inside becomes one patch.
    fn trace_row(&mut self, lower: &[Sample], upper: &[Sample], passes: &impl Fn(Vec2) -> bool) {
        let strip = |left: usize, right: usize| {
            vec![
                lower[left].point,
                lower[right].point,
                upper[right].point,
                upper[left].point,
            ]
        };
        let last = lower.len() - 1;
        let mut run_start = None;
        for column in 0..last {
            let corners = [
                lower[column],
                lower[column + 1],
                upper[column + 1],
                upper[column],
            ];
            if corners.iter().all(|corner| corner.is_inside) {
                run_start.get_or_insert(column);
                continue;
            }
            if let Some(start) = run_start.take() {
                self.patches.push(strip(start, column));
            }
            if corners.iter().any(|corner| corner.is_inside) {
                self.add_border_cell(corners, passes);
            }
        }
        if let Some(start) = run_start {
            self.patches.push(strip(start, last));
        }
    }

    fn add_border_cell(&mut self, corners: [Sample; 4], passes: &impl Fn(Vec2) -> bool) {
        let mut patch = Vec::new();
        // The points of the patch at which the cell's edge leaves the zone.
        let mut exits = Vec::new();
        for (index, from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            if from.is_inside {
                patch.push(from.point);
            }
            if from.is_inside && !to.is_inside {
                exits.push(patch.len());
                patch.push(crossing(from.point, to.point, passes));
            } else if to.is_inside && !from.is_inside {
                patch.push(crossing(to.point, from.point, passes));
            }
        }
        for exit in exits {
            self.border
                .push(Segment(patch[exit], patch[(exit + 1) % patch.len()]));
        }
        self.patches.push(patch);
    }

    pub fn draw(&self, pen: &Pen, colour: Color32) {
        let mut mesh = Mesh::default();
        for patch in &self.patches {
            let first = mesh.vertices.len() as u32;
            for &point in patch {
                mesh.colored_vertex(pen.point(point), theme::veil(colour, 0.1));
            }
            for corner in 2..patch.len() as u32 {
                mesh.add_triangle(first, first + corner - 1, first + corner);
            }
        }
        pen.painter.add(mesh);
        for &Segment(from, to) in &self.border {
            pen.painter
                .line_segment([pen.point(from), pen.point(to)], (2.2, colour));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Polygon;

    #[test]
    fn a_ring_is_traced_to_a_hundredth_of_an_inch_with_its_hole() {
        let zone = Zone::trace(Vec2::splat(-12.0), Vec2::splat(12.0), |point| {
            (4.0..=12.0).contains(&point.length())
        });
        let error = |point: Vec2| {
            (point.length() - 12.0)
                .abs()
                .min((point.length() - 4.0).abs())
        };
        assert!(
            zone.border
                .iter()
                .all(|&Segment(from, to)| error(from) < 0.01 && error(to) < 0.01)
        );
        let area: f32 = zone
            .patches
            .into_iter()
            .map(|patch| Polygon::new(patch).area())
            .sum();
        assert!((area - std::f32::consts::PI * 128.0).abs() < 1.0, "{area}");
    }
}
