//! Where lost stands are laid: a tray for each side, at the two ends of the table.

use bevy::prelude::*;

use crate::scenario::{Scenario, Side};

/// The width of the table's wooden edge, which carries the inch scale.
pub const RIM: f32 = 1.6;
/// The room for one stand, which is shrunk to fit.
pub const SLOT: f32 = 1.15;
/// Left free at the top for the tray's label.
const HEAD: f32 = 3.0;

fn rows(scenario: &Scenario) -> usize {
    (((scenario.table.y - HEAD) / SLOT) as usize).max(1)
}

fn columns(scenario: &Scenario) -> usize {
    let most_stands = stands(scenario, Side::First).max(stands(scenario, Side::Second));
    most_stands.div_ceil(rows(scenario)).max(3)
}

fn stands(scenario: &Scenario, side: Side) -> usize {
    scenario.armies[side]
        .pieces
        .iter()
        .map(|piece| usize::from(scenario.troop(piece).stands))
        .sum()
}

pub fn casualty_tray(scenario: &Scenario, side: Side) -> Rect {
    let width = columns(scenario) as f32 * SLOT + 0.4;
    let apart = RIM + 0.3;
    let left = if side == Side::First {
        -apart - width
    } else {
        scenario.table.x + apart
    };
    Rect::new(left, 0.0, left + width, scenario.table.y)
}

pub fn slot_centre(scenario: &Scenario, side: Side, slot: usize) -> Vec2 {
    let tray = casualty_tray(scenario, side);
    let columns = columns(scenario);
    let place = Vec2::new(
        (slot % columns) as f32 + 0.5,
        -((slot / columns) as f32) - 0.5,
    );
    Vec2::new(tray.min.x + 0.2, tray.max.y - HEAD) + place * SLOT
}
