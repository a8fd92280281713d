//! Warns of armies that can never meet.

use super::{PieceId, Problems, Scenario, SideId};
use crate::geometry::{Course, Obstacle, Segment, Solid, Vec2};

/// A unit's centre keeps 0.75 from what blocks it (M2). A little less here, so that a close thing is never warned of.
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
        let message = format!(
            "the armies can never meet, as no unit can get past '{}'; leave a gap at least 1.5 wide, \
             or put Mud on top of water to make a ford",
            scenario.terrain[barrier].name
        );
        problems.warn(&format!("terrain[{barrier}]"), message);
    }
    let first = &scenario.sides[0];
    let (own_low, own_high) = first.deployment;
    let (enemy_low, enemy_high) = scenario.sides[1].deployment;
    let is_back_to_back = if first.forward.y > 0.0 { enemy_high.y < own_low.y } else { own_high.y < enemy_low.y };
    if is_back_to_back {
        let message = "the armies stand back to back, each by the other's edge; swap their edges, or their boxes";
        problems.warn("sides[0].box", message);
    }
}

/// Terrain that lies between them, if no unit has any way to any enemy.
fn barrier_between_armies(scenario: &Scenario) -> Option<usize> {
    let mut starts = starting_places(scenario, 0);
    let goals = starting_places(scenario, 1);
    let first_goal = *goals.first()?;
    let mut course = Course {
        start: *starts.first()?,
        bounds: scenario.table,
        obstacles: barriers(scenario),
        gates: Vec::new(),
        slow: Vec::new(),
    };
    let barrier = course.hindrance(Segment(course.start, first_goal))?;
    // The editor checks in every frame of a drag, so the cheap ways of finding a path are tried first.
    let is_clear = |start: Vec2, goal: Vec2| course.hindrance(Segment(start, goal)).is_none();
    if starts.iter().take(STRAIGHT_TRIES).any(|&start| goals.iter().any(|&goal| is_clear(start, goal))) {
        return None;
    }
    if course.route(first_goal, ANY_DISTANCE).is_some() {
        return None;
    }
    while let Some(start) = starts.pop() {
        course.start = start;
        let reach = course.reach(ANY_DISTANCE);
        if goals.iter().any(|&goal| reach.covers(&course, goal)) {
            return None;
        }
        starts.retain(|&other| !reach.covers(&course, other));
    }
    Some(barrier)
}

/// The terrain that blocks every unit, each labelled with its index.
fn barriers(scenario: &Scenario) -> Vec<Obstacle<'_, usize>> {
    let units: Vec<PieceId> = units(scenario, 0).chain(units(scenario, 1)).collect();
    let mut barriers = Vec::new();
    for (index, terrain) in scenario.terrain.iter().enumerate() {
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
        barriers.push(Obstacle { solid: Solid::Polygon(&terrain.ground), clearance, label: index });
    }
    barriers
}

fn starting_places(scenario: &Scenario, side: SideId) -> Vec<Vec2> {
    units(scenario, side).map(|unit| scenario.pieces[unit].start.centre).collect()
}

fn units(scenario: &Scenario, side: SideId) -> impl Iterator<Item = PieceId> {
    scenario.sides[side].pieces.clone().filter(|&piece| !scenario.pieces[piece].is_commander)
}
