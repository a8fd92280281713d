//! Where every unit went.

use index_vec::{IndexVec, index_vec};

use crate::art::Marker;
use crate::game::Game;
use crate::geometry::Vec2;
use crate::rules::{Event, Place};
use crate::scenario::PieceId;

/// Shorter steps than this would only blur a trail.
const LEAST_STEP: f32 = 1.5;

pub fn markers(game: &Game) -> Vec<Marker> {
    let mut markers = Vec::new();
    for (piece, trail) in game.battle().pieces().iter().zip(trails(game)) {
        if piece.place != Place::Reserve {
            markers.push(Marker {
                piece: piece.id,
                pose: piece.pose(),
                absent: !piece.is_on_table(),
                trail,
            });
        }
    }
    markers
}

fn trails(game: &Game) -> IndexVec<PieceId, Vec<Vec2>> {
    let mut trails: IndexVec<PieceId, Vec<Vec2>> =
        index_vec![Vec::new(); game.battle().pieces().len()];
    game.replay(|event, battle| {
        let travel = match event {
            Event::Moved(travel) | Event::Retreated(travel) => travel,
            Event::Charged(charge) => &charge.run,
            _ => return,
        };
        if battle.turn() == 0 || battle.piece(travel.piece).is_commander {
            return;
        }
        let trail = &mut trails[travel.piece];
        for point in [travel.path[0], travel.end().centre] {
            if trail
                .last()
                .is_none_or(|last| last.distance(point) >= LEAST_STEP)
            {
                trail.push(point);
            }
        }
    });
    trails
}
