//! Warns of armies that can never meet.

use crate::geometry::{Obstacle, ObstacleMap, ObstacleShape, Segment, Vec2};
use crate::scenario::ids::{PieceId, Side, TerrainId};
use crate::scenario::model::Scenario;
use crate::scenario::problem::Problems;

/// A unit's centre keeps 0.75 from what blocks it (M2). A little less here, so that a close thing
/// is never warned of.
const CLEARANCE: f32 = 0.73;
/// Longer than any way across a table.
const ANY_DISTANCE: f32 = 1e6;
/// How many units look for an enemy in a straight line.
const STRAIGHT_TRIES: usize = 20;

pub fn check(scenario: &Scenario, problems: &mut Problems) {
    // With errors, the pieces may not be where they will finally stand.
    if problems.has_errors() {
        return;
    }
    if let Some(barrier) = barrier_between_armies(scenario) {
        let message = message!(
            "problem-never-meet",
            terrain = &scenario.terrain[barrier].name
        );
        problems.warn(&format!("terrain[{}]", barrier.index()), message);
    }
    if are_back_to_back(scenario) {
        problems.warn("sides[0].box", message!("problem-back-to-back"));
    }
}

fn are_back_to_back(scenario: &Scenario) -> bool {
    let first = &scenario.armies[Side::First];
    let (own_low, own_high) = first.deployment;
    let (enemy_low, enemy_high) = scenario.armies[Side::Second].deployment;
    if first.forward.y > 0.0 {
        enemy_high.y < own_low.y
    } else {
        own_high.y < enemy_low.y
    }
}

/// Terrain that lies between them, if no unit has any way to any enemy.
fn barrier_between_armies(scenario: &Scenario) -> Option<TerrainId> {
    let mut starts = starting_places(scenario, Side::First);
    let goals = starting_places(scenario, Side::Second);
    let first_goal = *goals.first()?;
    let mut map = ObstacleMap {
        start: *starts.first()?,
        bounds: scenario.table,
        obstacles: barriers(scenario),
        gates: Vec::new(),
        slow: Vec::new(),
    };
    let barrier = map.hindrance(Segment(map.start, first_goal))?;
    // The editor checks in every frame of a drag, so the cheap ways of finding a path are tried
    // first.
    let is_clear = |start: Vec2, goal: Vec2| map.hindrance(Segment(start, goal)).is_none();
    if starts
        .iter()
        .take(STRAIGHT_TRIES)
        .any(|&start| goals.iter().any(|&goal| is_clear(start, goal)))
    {
        return None;
    }
    if map.route(first_goal, ANY_DISTANCE).is_some() {
        return None;
    }
    while let Some(start) = starts.pop() {
        map.start = start;
        let reach = map.reachable(ANY_DISTANCE);
        if goals.iter().any(|&goal| reach.covers(&map, goal)) {
            return None;
        }
        starts.retain(|&other| !reach.covers(&map, other));
    }
    Some(barrier)
}

/// The terrain that blocks every unit, each labelled with its id.
fn barriers(scenario: &Scenario) -> Vec<Obstacle<'_, TerrainId>> {
    let units: Vec<PieceId> = scenario
        .units_of(Side::First)
        .chain(scenario.units_of(Side::Second))
        .collect();
    let mut barriers = Vec::new();
    for (id, terrain) in scenario.terrain.iter_enumerated() {
        if !units.iter().all(|&unit| terrain.blocks.has(unit)) {
            continue;
        }
        // A unit that starts closer may move away.
        let mut clearance = CLEARANCE;
        for &unit in &units {
            let centre = scenario.pieces[unit].start.centre;
            let spot = Segment(centre, centre);
            if terrain.ground.may_be_within(spot, CLEARANCE) {
                clearance = clearance.min(terrain.ground.gap_to_line(spot));
            }
        }
        barriers.push(Obstacle {
            shape: ObstacleShape::Polygon(&terrain.ground),
            clearance,
            label: id,
        });
    }
    barriers
}

fn starting_places(scenario: &Scenario, side: Side) -> Vec<Vec2> {
    scenario
        .units_of(side)
        .map(|unit| scenario.pieces[unit].start.centre)
        .collect()
}
