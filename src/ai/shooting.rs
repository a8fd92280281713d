//! Choosing targets. Every unit that can shoot does.

use index_vec::{IndexVec, index_vec};

use super::aims::life;
use super::best;
use super::draft::Draft;
use super::forecast::hits;
use crate::rules::{Order, Piece};
use crate::scenario::PieceId;

/// Each at the nearest enemy.
pub fn at_will(draft: &mut Draft) {
    let shots = draft.own().filter(|piece| !piece.acted).filter_map(|piece| {
        let target = best(draft.battle.shots(piece), |enemy| -enemy.centre().distance_squared(piece.centre()))?;
        Some(Order::Shoot { piece: piece.id, target: target.id })
    });
    draft.orders = shots.collect();
}

/// All on whatever falls for the fewest arrows, until it has had enough. Those with least choice shoot first.
pub fn concentrated(draft: &mut Draft) {
    let (battle, aims) = (&draft.battle, draft.aims);
    let choices = draft.own().filter(|piece| !piece.acted).map(|piece| (piece, battle.shots(piece).collect()));
    let mut shooters: Vec<(&Piece, Vec<&Piece>)> = choices.collect();
    shooters.sort_by_key(|(_, targets)| targets.len());
    let mut booked: IndexVec<PieceId, f32> = index_vec![0.0; battle.pieces().len()];
    let mut orders = Vec::new();
    for (piece, targets) in shooters {
        let volleys = targets.into_iter().map(|target| (target, hits(&battle.volley(piece, target))));
        let worth = |&(target, hits): &(&Piece, f32)| {
            let left: f32 = life(target) - booked[target.id];
            let rider = target.commander.map_or(0.0, |commander| aims.bounty(commander) / 4.0);
            let spare = if left < -0.5 { 0.1 } else { 1.0 };
            spare * hits * (aims.per_hit(target.id) + (aims.bounty(target.id) + rider) / left.max(1.0))
        };
        if let Some((target, hits)) = best(volleys, worth) {
            booked[target.id] += hits;
            orders.push(Order::Shoot { piece: piece.id, target: target.id });
        }
    }
    draft.orders = orders;
}
