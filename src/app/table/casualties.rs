//! Where lost stands are laid: a tray for each side, at the two ends of the table.

use bevy::prelude::*;

use super::RIM;
use crate::scenario::{Scenario, Side};

/// The room for one stand, which is shrunk to fit.
pub const SLOT: f32 = 1.15;
/// Left free at the top for the tray's label.
const HEAD: f32 = 3.0;

fn rows(scenario: &Scenario) -> usize {
    (((scenario.table.y - HEAD) / SLOT) as usize).max(1)
}

fn columns(scenario: &Scenario) -> usize {
    let stands = |side: Side| {
        scenario.armies[side].pieces.iter().map(|piece| usize::from(scenario.troop(piece).stands)).sum::<usize>()
    };
    stands(Side::First).max(stands(Side::Second)).div_ceil(rows(scenario)).max(3)
}

pub fn casualty_tray(scenario: &Scenario, side: Side) -> Rect {
    let (width, apart) = (columns(scenario) as f32 * SLOT + 0.4, RIM + 0.3);
    let left = if side == Side::First { -apart - width } else { scenario.table.x + apart };
    Rect::new(left, 0.0, left + width, scenario.table.y)
}

pub fn slot_centre(scenario: &Scenario, side: Side, slot: usize) -> Vec2 {
    let (tray, columns) = (casualty_tray(scenario, side), columns(scenario));
    let place = Vec2::new((slot % columns) as f32 + 0.5, -((slot / columns) as f32) - 0.5);
    Vec2::new(tray.min.x + 0.2, tray.max.y - HEAD) + place * SLOT
}
