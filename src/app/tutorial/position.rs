//! What the pupil's pieces could usefully do on the tutorial's table.

use super::practice::PUPIL;
use crate::geometry::{Pose, Vec2};
use crate::rules::{Battle, Charge, Order, Piece, Target};
use crate::scenario::ObjectiveId;

const TENT_ID: ObjectiveId = ObjectiveId::from_raw_unchecked(0);
const TENT: Target = Target::Objective(TENT_ID);
/// How far short of the tent a unit first stops: in reach of the guards, with room to see a charge.
const FIRST_STOP_INCHES: f32 = 10.5;
/// A unit that is this near its first stop goes on towards the tent.
const NEAR_STOP_INCHES: f32 = 3.0;
const SHORTEST_MOVE_INCHES: f32 = 0.5;
const RETREAT_INCHES: f32 = 8.0;

pub struct SuggestedMove<'a> {
    pub piece: &'a Piece,
    pub to: Pose,
}

/// The pupil's units and lone commanders that can still act in this phase.
fn ready(battle: &Battle) -> impl Iterator<Item = &Piece> {
    battle
        .army(PUPIL)
        .iter()
        .filter(|piece| piece.is_standing() && battle.can_act(piece))
}

fn is_rider(battle: &Battle, piece: &Piece) -> bool {
    battle.scenario().troop(piece.id).figure.is_mounted()
}

fn is_tent_open(battle: &Battle) -> bool {
    battle.guards(TENT_ID).next().is_none()
}

pub fn can_charge_tent(battle: &Battle) -> bool {
    ready(battle)
        .filter_map(|piece| best_charge(battle, piece))
        .any(|charge| charge.target == TENT)
}

/// For the horsemen who can't yet charge, and the archers who can't yet shoot.
pub fn suggested_moves(battle: &Battle) -> Vec<SuggestedMove<'_>> {
    ready(battle)
        .filter(|piece| is_idle(battle, piece))
        .filter_map(|piece| approach(battle, piece))
        .collect()
}

fn is_idle(battle: &Battle, piece: &Piece) -> bool {
    if is_rider(battle, piece) || is_tent_open(battle) {
        best_charge(battle, piece).is_none()
    } else {
        battle.shots(piece).next().is_none()
    }
}

/// The move that takes a piece towards the tent's guards, or at first straight up the table.
fn approach<'a>(battle: &Battle, piece: &'a Piece) -> Option<SuggestedMove<'a>> {
    let tent = battle.outline_of(TENT).centre();
    let start = piece.centre();
    let first_stop = tent.y - FIRST_STOP_INCHES;
    let goal = if start.y < first_stop - NEAR_STOP_INCHES {
        start.with_y(first_stop)
    } else {
        tent - Vec2::Y * FIRST_STOP_INCHES / 2.0
    };
    let to = battle.move_towards(piece.id, piece.pose().at(goal))?.end();
    (to.centre.distance(start) > SHORTEST_MOVE_INCHES).then_some(SuggestedMove { piece, to })
}

pub fn suggested_volleys(battle: &Battle) -> Vec<Order> {
    let mut volleys = Vec::new();
    for piece in ready(battle) {
        if let Some(target) = battle.shots(piece).last() {
            volleys.push(Order::Shoot {
                piece: piece.id,
                target: target.id,
            });
        }
    }
    volleys
}

/// Riders charge anyone, and the others only the tent.
pub fn suggested_charge(battle: &Battle) -> Option<Charge> {
    for piece in ready(battle) {
        let Some(charge) = best_charge(battle, piece) else {
            continue;
        };
        if is_rider(battle, piece) || charge.target == TENT {
            return Some(charge);
        }
    }
    None
}

/// At the tent if it is open, else at the nearest enemy, sparing those who are already fighting.
fn best_charge(battle: &Battle, piece: &Piece) -> Option<Charge> {
    let mut charges = battle.charges(piece.id);
    if is_tent_open(battle) {
        return charges.find(|charge| charge.target == TENT);
    }
    let is_engaged =
        |target| matches!(target, Target::Piece(enemy) if battle.piece(enemy).is_engaged());
    let at_enemies = charges.filter(|charge| charge.target != TENT);
    at_enemies.min_by_key(|charge| (is_engaged(charge.target), charge.run.cost as u32))
}

pub fn suggested_retreat(battle: &Battle) -> Option<SuggestedMove<'_>> {
    for piece in ready(battle) {
        let behind = piece.pose().world(Vec2::NEG_Y * RETREAT_INCHES);
        if let Some(centre) = battle.retreat_towards(piece.id, behind) {
            return Some(SuggestedMove {
                piece,
                to: piece.pose().at(centre),
            });
        }
    }
    None
}
