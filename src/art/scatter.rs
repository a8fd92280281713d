//! Chance for scenery. It has nothing to do with the dice, and gives the same picture every time.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::geometry::{Vec2, vec2};

pub struct Scatter(Xoshiro256PlusPlus);

impl Scatter {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Each battle has scenery of its own.
    pub fn for_battle(name: &str) -> Self {
        Self::new(name.bytes().map(u64::from).sum())
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    pub fn point(&mut self, low: Vec2, high: Vec2) -> Vec2 {
        vec2(self.between(low.x, high.x), self.between(low.y, high.y))
    }

    pub fn near(&mut self, centre: Vec2, reach: f32) -> Vec2 {
        centre + Vec2::from_angle(self.between(0.0, TAU)) * self.between(0.0, reach)
    }

    /// The corners of a ragged circle.
    pub fn blob(&mut self, centre: Vec2, radius: f32, corners: usize) -> Vec<Vec2> {
        let turn = TAU / corners as f32;
        let mut points = Vec::new();
        for corner in 0..corners {
            let direction = Vec2::from_angle(corner as f32 * turn);
            points.push(centre + direction * radius * self.between(0.7, 1.2));
        }
        points
    }
}
