//! Smooth noise, for ground that is never quite even.

use super::scatter::Scatter;

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Adds noise to a square field that is `side` pixels across. It has `cells` random knots each
/// way, and wraps round at the edges.
pub fn add_noise(
    field: &mut [f32],
    side: usize,
    cells: usize,
    strength: f32,
    scatter: &mut Scatter,
) {
    let blends: Vec<Blend> = (0..side)
        .map(|pixel| Blend::at(pixel, side, cells))
        .collect();
    let mut rows: Vec<Vec<f32>> = Vec::new();
    for _ in 0..cells {
        let knots: Vec<f32> = (0..cells)
            .map(|_| scatter.between(-strength, strength))
            .collect();
        let across = |blend: &Blend| lerp(knots[blend.before], knots[blend.after], blend.share);
        rows.push(blends.iter().map(across).collect());
    }
    for (line, blend) in field.chunks_mut(side).zip(&blends) {
        let above = &rows[blend.before][..side];
        let below = &rows[blend.after][..side];
        for x in 0..side {
            line[x] += lerp(above[x], below[x], blend.share);
        }
    }
}

/// The two knots that a pixel lies between, and how far it is eased towards the second.
struct Blend {
    before: usize,
    after: usize,
    share: f32,
}

impl Blend {
    fn at(pixel: usize, side: usize, cells: usize) -> Self {
        let before = pixel * cells / side;
        let share = (pixel * cells % side) as f32 / side as f32;
        Self {
            before,
            after: (before + 1) % cells,
            share: share * share * (3.0 - 2.0 * share),
        }
    }
}
