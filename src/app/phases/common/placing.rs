//! What a player means by putting a piece somewhere, in deployment or in the move phase.

use crate::geometry::Pose;
use crate::rules::{Battle, Order, Piece};
use crate::scenario::PieceId;

/// A commander who is dropped this near to a unit joins it.
const JOIN_INCHES: f32 = 0.3;
/// A unit that is dropped this near to what it may guard is put touching it.
const GUARD_INCHES: f32 = 1.25;

pub fn order_for(battle: &Battle, piece: PieceId, goal: Pose) -> Order {
    let placed = battle.piece(piece);
    let special = if placed.is_commander {
        join(battle, placed, goal)
    } else {
        guard(battle, placed, goal)
    };
    special.unwrap_or(Order::Move { piece, to: goal })
}

fn join(battle: &Battle, commander: &Piece, goal: Pose) -> Option<Order> {
    let mut units = battle
        .army(commander.side)
        .iter()
        .filter(|unit| unit.is_standing() && !unit.is_commander);
    let unit = units.find(|unit| unit.outline.distance(goal.centre) < JOIN_INCHES)?;
    Some(Order::Join {
        commander: commander.id,
        unit: unit.id,
    })
}

fn guard(battle: &Battle, unit: &Piece, goal: Pose) -> Option<Order> {
    for (id, objective) in battle.scenario().objectives.iter_enumerated() {
        let is_ours = objective.held_by == unit.side && !battle.is_captured(id);
        if !is_ours || battle.outline_at(unit.id, goal).gap(&objective.outline) >= GUARD_INCHES {
            continue;
        }
        let order = Order::Move {
            piece: unit.id,
            to: battle.touching(unit.id, id, goal),
        };
        if battle.check(order).is_ok() {
            return Some(order);
        }
    }
    None
}
