//! Where the pieces are, as a map needs to know it.

use super::view::MapView;
use crate::geometry::{Pose, Vec2, vec2};
use crate::scenario::{Arrival, PieceId, Scenario};

/// One piece on a map.
pub struct Marker {
    pub piece: PieceId,
    pub pose: Pose,
    /// Drawn hollow: it was lost there, or has yet to arrive.
    pub absent: bool,
    /// Where its centre has been, in order.
    pub trail: Vec<Vec2>,
}

impl Marker {
    pub(super) fn is_commander(&self, scenario: &Scenario) -> bool {
        scenario.pieces[self.piece].is_commander
    }

    /// Where a commander's disc goes: aside, so as not to hide the symbol of the unit he is with.
    pub(super) fn badge(&self, scenario: &Scenario, view: MapView) -> Vec2 {
        let unit = scenario.pieces[self.piece].with;
        let depth = unit.map_or(0.0, |unit| scenario.troop(unit).size().y);
        view.place(self.pose.world(vec2(1.6, -0.5 * depth) * depth.min(1.0)))
    }
}

/// The ready deployment.
pub fn deployment(scenario: &Scenario) -> Vec<Marker> {
    let mut markers = Vec::new();
    for (id, piece) in scenario.pieces.iter_enumerated() {
        let absent = scenario.commands[piece.command].arrives != Arrival::Deployed;
        markers.push(Marker {
            piece: id,
            pose: piece.start,
            absent,
            trail: Vec::new(),
        });
    }
    markers
}
