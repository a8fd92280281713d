//! Places the pieces that a sheet gives no position.
//!
//! A save holds the sheet and not these places, so changing them needs a new format.

use index_vec::IndexSlice;

use super::armies::Origin;
use super::{Army, Arrival, PieceId, Problems, Scenario, Side};
use crate::geometry::{Outline, Pose, Vec2, vec2};

const GAP: f32 = 0.5;

impl Scenario {
    pub fn start_of(&self, piece: PieceId) -> Outline {
        self.pieces[piece].start.outline(self.troop(piece).size())
    }

    pub fn is_deployed(&self, piece: PieceId) -> bool {
        self.commands[self.pieces[piece].command].arrives == Arrival::Deployed
    }
}

pub fn lay_out(scenario: &mut Scenario, origins: &IndexSlice<PieceId, [Origin]>, problems: &mut Problems) {
    // Reinforcements aren't on the table with the others, so the two may share ground.
    for deployed in [true, false] {
        let in_wave =
            |&piece: &PieceId| scenario.is_deployed(piece) == deployed && scenario.pieces[piece].with.is_none();
        let (placed, loose): (Vec<_>, Vec<_>) =
            scenario.pieces.indices().filter(in_wave).partition(|&piece| origins[piece].at.is_some());
        let objectives = scenario.objectives.iter().map(|objective| objective.outline);
        let mut taken: Vec<Outline> = objectives.chain(placed.iter().map(|&piece| scenario.start_of(piece))).collect();
        for side in Side::BOTH {
            let own: Vec<_> = loose.iter().copied().filter(|&piece| scenario.pieces[piece].side == side).collect();
            let mut full = false;
            for (piece, wish) in in_ranks(scenario, &scenario.armies[side], &own, deployed) {
                let spot = if full { None } else { free_spot(scenario, piece, wish, &taken) };
                if spot.is_none() && !std::mem::replace(&mut full, true) {
                    let name = &scenario.pieces[piece].name;
                    let message = format!("there is no room in the box for {name}; enlarge the box or use fewer units");
                    problems.error(&origins[piece].entry, message);
                }
                scenario.pieces[piece].start.centre = spot.unwrap_or(wish);
                taken.push(scenario.start_of(piece));
            }
        }
    }
    for piece in scenario.pieces.indices() {
        if let Some(unit) = scenario.pieces[piece].with {
            scenario.pieces[piece].start = scenario.pieces[unit].start;
        }
    }
}

/// Commands stand side by side from their army's left, each in ranks from the front of the box, or for reinforcements
/// from its back.
fn in_ranks(scenario: &Scenario, army: &Army, pieces: &[PieceId], deployed: bool) -> Vec<(PieceId, Vec2)> {
    let (low, high) = army.deployment;
    let (room, frame) = (high - low, Pose::new(low.midpoint(high), army.forward));
    let size = |piece: PieceId| scenario.start_of(piece).extents() * 2.0 + GAP;
    let width = |pieces: &[PieceId]| pieces.iter().map(|&piece| size(piece).x).sum::<f32>();
    let squeeze = (room.x / width(pieces)).min(1.0);
    let (mut left, mut wishes) = (-width(pieces) * squeeze / 2.0, Vec::new());
    for mut command in pieces.chunk_by(|&a, &b| scenario.pieces[a].command == scenario.pieces[b].command) {
        let (lane, mut front) = (width(command) * squeeze, room.y / 2.0);
        while !command.is_empty() {
            let fitting = (2..=command.len()).take_while(|&count| width(&command[..count]) <= lane + 0.01).last();
            let (rank, rest) = command.split_at(fitting.unwrap_or(1));
            let mut x = left + (lane - width(rank)) / 2.0;
            for &piece in rank {
                let y = front - size(piece).y / 2.0;
                wishes.push((piece, frame.world(vec2(x + size(piece).x / 2.0, if deployed { y } else { -y }))));
                x += size(piece).x;
            }
            front -= rank.iter().map(|&piece| size(piece).y).fold(0.0, f32::max) + GAP;
            command = rest;
        }
        left += lane;
    }
    wishes
}

/// The wish itself, or else the nearest free point of a grid over the box.
fn free_spot(scenario: &Scenario, piece: PieceId, wish: Vec2, taken: &[Outline]) -> Option<Vec2> {
    let (outline, (low, high)) = (scenario.start_of(piece), scenario.armies[scenario.pieces[piece].side].deployment);
    let barred: Vec<_> = scenario.terrain.iter().filter(|terrain| terrain.blocks.has(piece)).collect();
    let is_free = |&centre: &Vec2| {
        let there = outline.moved(outline.pose.at(centre));
        there.is_inside(low, high)
            && !taken.iter().rev().any(|other| other.is_within(&there, GAP * 0.6))
            && !barred.iter().any(|terrain| terrain.ground.overlaps(&there))
    };
    Some(wish).filter(is_free).or_else(|| {
        let (first, span) = (low + outline.extents(), (high - low - outline.extents() * 2.0).max(Vec2::ZERO));
        let steps = (span / GAP).ceil().clamp(Vec2::ONE, vec2(80.0, 30.0));
        let grid = (0..=steps.y as u8).flat_map(|y| (0..=steps.x as u8).map(move |x| vec2(x.into(), y.into())));
        let mut spots: Vec<Vec2> = grid.map(|step| first + span * step / steps).collect();
        spots.sort_by(|a, b| a.distance_squared(wish).total_cmp(&b.distance_squared(wish)));
        spots.into_iter().find(is_free)
    })
}
