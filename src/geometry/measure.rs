//! Comparing distances, converting angles and narrowing down a limit.

use glam::{Vec2, vec2};

/// Every limit allows this much, since common cases sit exactly on one.
pub const TOLERANCE: f32 = 0.01;

pub fn within(distance: f32, limit: f32) -> bool {
    distance <= limit + TOLERANCE
}

pub fn at_least(distance: f32, limit: f32) -> bool {
    distance >= limit - TOLERANCE
}

/// The direction that lies `degrees` clockwise from the far edge.
pub fn bearing(degrees: f32) -> Vec2 {
    // In f64, so that right angles come out exact once rounded.
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    let round = |value: f64| {
        if value.abs() < 1e-9 {
            0.0
        } else {
            value as f32
        }
    };
    vec2(round(sin), round(cos))
}

/// The inverse of [`bearing`], from 0 up to 360.
pub fn degrees(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, direction.y)
        .to_degrees()
        .rem_euclid(360.0)
}

/// Narrows the boundary between a value that passes and one that doesn't, and returns the last that
/// passed.
pub fn bisect(
    mut good: f32,
    mut bad: f32,
    rounds: u32,
    mut passes: impl FnMut(f32) -> bool,
) -> f32 {
    for _ in 0..rounds {
        let middle = (good + bad) / 2.0;
        if passes(middle) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    good
}
