//! Places the pieces that a sheet gives no position.
//!
//! A save of format 1 doesn't hold these places: see tests/stored.rs before changing them.

use index_vec::IndexSlice;

use super::origin::Origin;
use crate::geometry::{Outline, Pose, Vec2, vec2};
use crate::scenario::ids::{PieceId, Side};
use crate::scenario::model::Scenario;
use crate::scenario::problem::Problems;

/// Between pieces that stand in ranks.
const GAP: f32 = 0.5;
/// Round a piece that has to stand somewhere else.
const LEAST_GAP: f32 = GAP * 0.6;
/// A rank may be this much wider than its lane, to allow for rounding.
const SLACK: f32 = 0.01;
/// Across and deep, in the grid that is searched for a free spot.
const MOST_GRID_STEPS: Vec2 = vec2(80.0, 30.0);

/// Reinforcements aren't on the table with the others, so the two waves may share ground.
#[derive(Clone, Copy, PartialEq)]
enum Wave {
    Deployed,
    Reinforcements,
}

/// Where a piece would stand if nothing were in its way.
struct PlaceInRank {
    piece: PieceId,
    centre: Vec2,
}

pub fn lay_out(
    scenario: &mut Scenario,
    origins: &IndexSlice<PieceId, [Origin]>,
    problems: &mut Problems,
) {
    lay_out_wave(scenario, Wave::Deployed, origins, problems);
    lay_out_wave(scenario, Wave::Reinforcements, origins, problems);
    for piece in scenario.pieces.indices() {
        if let Some(unit) = scenario.pieces[piece].with {
            scenario.pieces[piece].start = scenario.pieces[unit].start;
        }
    }
}

fn lay_out_wave(
    scenario: &mut Scenario,
    wave: Wave,
    origins: &IndexSlice<PieceId, [Origin]>,
    problems: &mut Problems,
) {
    let mut taken: Vec<Outline> = scenario
        .objectives
        .iter()
        .map(|objective| objective.outline)
        .collect();
    let mut unplaced = Vec::new();
    for (id, piece) in scenario.pieces.iter_enumerated() {
        if wave_of(scenario, id) != wave || piece.with.is_some() {
            continue;
        }
        if origins[id].at.is_some() {
            taken.push(scenario.start_of(id));
        } else {
            unplaced.push(id);
        }
    }
    for side in Side::BOTH {
        let own: Vec<PieceId> = unplaced
            .iter()
            .copied()
            .filter(|&piece| scenario.pieces[piece].side == side)
            .collect();
        let mut has_room = true;
        for PlaceInRank { piece, mut centre } in in_ranks(scenario, side, &own, wave) {
            if has_room {
                match free_spot(scenario, piece, centre, &taken) {
                    Some(spot) => centre = spot,
                    None => {
                        has_room = false;
                        let message =
                            message!("problem-no-room", piece = &scenario.pieces[piece].name);
                        problems.error(&origins[piece].entry, message);
                    }
                }
            }
            scenario.pieces[piece].start.centre = centre;
            taken.push(scenario.start_of(piece));
        }
    }
}

fn wave_of(scenario: &Scenario, piece: PieceId) -> Wave {
    if scenario.is_deployed(piece) {
        Wave::Deployed
    } else {
        Wave::Reinforcements
    }
}

/// Commands stand side by side from their army's left, each in ranks from the front of the box, or
/// for reinforcements from its back.
fn in_ranks(scenario: &Scenario, side: Side, pieces: &[PieceId], wave: Wave) -> Vec<PlaceInRank> {
    let army = &scenario.armies[side];
    let (low, high) = army.deployment;
    let box_size = high - low;
    let frame = Pose::new(low.midpoint(high), army.forward);
    let squeeze = (box_size.x / frontage(scenario, pieces)).min(1.0);
    let mut lane_left = -frontage(scenario, pieces) * squeeze / 2.0;
    let mut places = Vec::new();
    for command in
        pieces.chunk_by(|&one, &next| scenario.pieces[one].command == scenario.pieces[next].command)
    {
        let lane_width = frontage(scenario, command) * squeeze;
        let mut front = box_size.y / 2.0;
        for rank in ranks(scenario, command, lane_width) {
            let mut left = lane_left + (lane_width - frontage(scenario, rank)) / 2.0;
            let mut rank_depth: f32 = 0.0;
            for &piece in rank {
                let size = space_for(scenario, piece);
                let ahead = front - size.y / 2.0;
                let ahead = if wave == Wave::Deployed {
                    ahead
                } else {
                    -ahead
                };
                places.push(PlaceInRank {
                    piece,
                    centre: frame.world(vec2(left + size.x / 2.0, ahead)),
                });
                left += size.x;
                rank_depth = rank_depth.max(size.y);
            }
            front -= rank_depth + GAP;
        }
        lane_left += lane_width;
    }
    places
}

/// Each rank has as many pieces as fit in the lane, and at least one.
fn ranks<'a>(
    scenario: &Scenario,
    mut pieces: &'a [PieceId],
    lane_width: f32,
) -> Vec<&'a [PieceId]> {
    let mut ranks = Vec::new();
    while !pieces.is_empty() {
        let mut count = 1;
        while count < pieces.len() && frontage(scenario, &pieces[..=count]) <= lane_width + SLACK {
            count += 1;
        }
        ranks.push(&pieces[..count]);
        pieces = &pieces[count..];
    }
    ranks
}

fn space_for(scenario: &Scenario, piece: PieceId) -> Vec2 {
    scenario.start_of(piece).extents() * 2.0 + GAP
}

/// The width of these pieces side by side.
fn frontage(scenario: &Scenario, pieces: &[PieceId]) -> f32 {
    pieces
        .iter()
        .map(|&piece| space_for(scenario, piece).x)
        .sum()
}

/// The wanted spot itself, or else the nearest free point of a grid over the box.
fn free_spot(scenario: &Scenario, piece: PieceId, wanted: Vec2, taken: &[Outline]) -> Option<Vec2> {
    if is_free(scenario, piece, wanted, taken) {
        return Some(wanted);
    }
    let (low, high) = scenario.armies[scenario.pieces[piece].side].deployment;
    let extents = scenario.start_of(piece).extents();
    let first = low + extents;
    let span = (high - low - extents * 2.0).max(Vec2::ZERO);
    let steps = (span / GAP).ceil().clamp(Vec2::ONE, MOST_GRID_STEPS);
    let mut spots = Vec::new();
    for row in 0..=steps.y as u8 {
        for column in 0..=steps.x as u8 {
            spots.push(first + span * vec2(column.into(), row.into()) / steps);
        }
    }
    spots.sort_by(|one, other| {
        one.distance_squared(wanted)
            .total_cmp(&other.distance_squared(wanted))
    });
    spots
        .into_iter()
        .find(|&spot| is_free(scenario, piece, spot, taken))
}

fn is_free(scenario: &Scenario, piece: PieceId, centre: Vec2, taken: &[Outline]) -> bool {
    let (low, high) = scenario.armies[scenario.pieces[piece].side].deployment;
    let outline = scenario.start_of(piece);
    let there = outline.moved(outline.pose.at(centre));
    there.is_inside(low, high)
        && !taken
            .iter()
            .rev()
            .any(|other| other.is_within(&there, LEAST_GAP))
        && !scenario
            .terrain
            .iter()
            .any(|terrain| terrain.blocks.has(piece) && terrain.ground.overlaps(&there))
}
