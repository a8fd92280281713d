//! Moves several pieces as one body.

use super::battle::Battle;
use super::order::Order;
use crate::geometry::{Pose, Vec2};
use crate::scenario::{Phase, PieceId};

/// A piece that ends this near its full move was not held up.
const NEAR_ENOUGH: f32 = 0.1;

impl Battle {
    /// Orders, to be given in turn, that bring each piece to its goal or as near as it can get.
    pub fn in_formation(&self, goals: &[(PieceId, Pose)]) -> Vec<Order> {
        let mut battle = self.clone();
        let mut events = Vec::new();
        let mut orders = Vec::new();
        let heading = goals
            .iter()
            .map(|&(piece, goal)| goal.centre - self.pieces[piece].centre())
            .sum::<Vec2>();
        let ahead = |&(piece, _): &(PieceId, Pose)| self.pieces[piece].centre().dot(heading);
        let mut waiting = goals.to_vec();
        // The front rank goes first and makes room. Whoever is then held up by a friend waits for
        // him.
        waiting.sort_by(|a, b| ahead(b).total_cmp(&ahead(a)));
        while !waiting.is_empty() {
            let next = waiting
                .iter()
                .position(|&(piece, goal)| battle.is_unhindered(piece, goal));
            let (piece, goal) = waiting.remove(next.unwrap_or(0));
            if let Some(order) = battle.towards(piece, goal)
                && battle.order(order, &mut events).is_ok()
            {
                orders.push(order);
            }
        }
        orders
    }

    fn is_unhindered(&self, piece: PieceId, goal: Pose) -> bool {
        if self.step().phase != Phase::Move {
            return self.check(Order::Move { piece, to: goal }).is_ok();
        }
        let full_move = self.pieces[piece]
            .centre()
            .move_towards(goal.centre, self.speed(piece));
        self.advance(piece, goal)
            .is_some_and(|travel| travel.end().centre.distance(full_move) < NEAR_ENOUGH)
    }
}
