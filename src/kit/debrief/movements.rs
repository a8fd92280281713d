//! Where every unit went.

use index_vec::{IndexVec, index_vec};

use crate::art::Marker;
use crate::geometry::Vec2;
use crate::game::{Game};
use crate::rules::{Event, Place};
use crate::scenario::PieceId;

/// Shorter steps than this would only blur a trail.
const LEAST_STEP: f32 = 1.5;

pub(super) fn markers(record: &Game) -> Vec<Marker> {
    let mut trails: IndexVec<PieceId, Vec<Vec2>> = index_vec![Vec::new(); record.battle().pieces().len()];
    record.replay(|event, battle| {
        let travel = match event {
            Event::Moved(travel) | Event::Retreated(travel) => travel,
            Event::Charged(charge) => &charge.run,
            _ => return,
        };
        if battle.turn() > 0 && !battle.piece(travel.piece).is_commander {
            let trail = &mut trails[travel.piece];
            for point in [travel.path[0], travel.end().centre] {
                if trail.last().is_none_or(|last| last.distance(point) >= LEAST_STEP) {
                    trail.push(point);
                }
            }
        }
    });
    let pieces = record.battle().pieces().iter().zip(trails).filter(|(piece, _)| piece.place != Place::Reserve);
    let markers = pieces.map(|(it, trail)| Marker { piece: it.id, pose: it.pose(), absent: !it.is_on_table(), trail });
    markers.collect()
}
