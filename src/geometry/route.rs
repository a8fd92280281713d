//! The shortest way for a point through a field of obstacles.

use glam::Vec2;

use super::measure::{TOLERANCE, within};
use super::obstacle::{Gate, Obstacle, ObstacleShape};
use super::polygon::Polygon;
use super::segment::Segment;

/// The most that one leg round a corner turns, in radians.
const TURN_PER_LEG: f32 = 0.4;
/// An arc with less clearance than this is so short that its legs may turn further.
const TIGHT_CLEARANCE: f32 = 0.1;
const TIGHT_TURN_PER_LEG: f32 = 1.6;

/// Everything that one journey has to respect.
#[derive(Clone, Debug)]
pub struct ObstacleMap<'a, L> {
    pub start: Vec2,
    /// The point stays between the origin and this corner.
    pub bounds: Vec2,
    pub obstacles: Vec<Obstacle<'a, L>>,
    pub gates: Vec<Gate<L>>,
    /// Ground where every inch counts twice.
    pub slow: Vec<&'a Polygon>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub points: Vec<Vec2>,
    /// Its length, with slow ground counted twice.
    pub cost: f32,
}

impl<L: Copy> ObstacleMap<'_, L> {
    /// The first thing found that forbids this straight leg.
    pub fn hindrance(&self, leg: Segment) -> Option<L> {
        if let Some(obstacle) = self.obstacles.iter().find(|obstacle| obstacle.stops(leg)) {
            return Some(obstacle.label);
        }
        self.gates
            .iter()
            .find(|gate| leg.meets(gate.line).is_some())
            .map(|gate| gate.label)
    }

    pub fn cost(&self, leg: Segment) -> f32 {
        if self.slow.is_empty() {
            return leg.length();
        }
        let mut stretches: Vec<_> = self
            .slow
            .iter()
            .flat_map(|ground| ground.stretches(leg))
            .collect();
        stretches.sort_by(|a, b| a.from.total_cmp(&b.from));
        let mut slow_share: f32 = 0.0;
        // Ground that is slow twice over is no slower.
        let mut counted_to: f32 = 0.0;
        for stretch in stretches {
            slow_share += (stretch.to - stretch.from.max(counted_to)).max(0.0);
            counted_to = counted_to.max(stretch.to);
        }
        leg.length() * (1.0 + slow_share)
    }

    /// The cheapest path to `goal` that costs no more than `budget`.
    pub fn route(&self, goal: Vec2, budget: f32) -> Option<Path> {
        let line = Segment(self.start, goal);
        let cost = self.cost(line);
        if cost <= line.length() && self.hindrance(line).is_none() {
            return within(cost, budget).then(|| Path {
                points: vec![self.start, goal],
                cost,
            });
        }
        if !within(line.length(), budget)
            || self
                .obstacles
                .iter()
                .any(|obstacle| obstacle.stops(Segment(goal, goal)))
        {
            return None;
        }
        self.search(budget, Some(goal)).path(self, goal)
    }

    /// Everywhere that `budget` can take the point.
    pub fn reachable(&self, budget: f32) -> Reachable {
        self.search(budget, None)
    }

    /// A* over the corners of the obstacles; with no goal, Dijkstra.
    fn search(&self, budget: f32, goal: Option<Vec2>) -> Reachable {
        let ahead = |point: Vec2| goal.map_or(0.0, |goal| goal.distance(point));
        let mut open =
            self.corners(|point| within(self.start.distance(point) + ahead(point), budget));
        let mut nodes = Vec::new();
        let mut best = budget + TOLERANCE;
        let mut next = Some(Node {
            at: self.start,
            bend: None,
            cost: 0.0,
            from: 0,
        });
        while let Some(node) = next.filter(|node| node.cost + ahead(node.at) <= best) {
            if let Some(cost) = goal.and_then(|goal| node.leg_to(self, goal, best)) {
                best = cost;
            }
            for other in open
                .iter_mut()
                .filter(|other| other.is_tangent(node.at) && node.is_tangent(other.at))
            {
                if let Some(cost) =
                    node.leg_to(self, other.at, other.cost.min(best - ahead(other.at)))
                {
                    other.cost = cost;
                    other.from = nodes.len();
                }
            }
            nodes.push(node);
            let estimate = |index: usize| open[index].cost + ahead(open[index].at);
            let cheapest = (0..open.len()).min_by(|&a, &b| estimate(a).total_cmp(&estimate(b)));
            next = cheapest.map(|index| open.swap_remove(index));
        }
        Reachable { nodes, budget }
    }

    /// The points where a shortest path might bend.
    fn corners(&self, wanted: impl Fn(Vec2) -> bool) -> Vec<Node> {
        let mut nodes = Vec::new();
        for obstacle in &self.obstacles {
            match &obstacle.shape {
                ObstacleShape::Outline(outline) => {
                    let [a, b, c, d] = outline.corners();
                    round_corners(&[d, c, b, a], obstacle.clearance, &mut nodes);
                }
                ObstacleShape::Polygon(polygon) => {
                    for ring in polygon.rings() {
                        round_corners(ring, obstacle.clearance, &mut nodes);
                    }
                }
            }
        }
        for ring in self.slow.iter().flat_map(|ground| ground.rings()) {
            round_corners(ring, 2.0 * TOLERANCE, &mut nodes);
        }
        nodes.retain(|node| {
            wanted(node.at)
                && node.at.cmpge(Vec2::ZERO).all()
                && node.at.cmple(self.bounds).all()
                && !self
                    .obstacles
                    .iter()
                    .any(|obstacle| obstacle.stops(Segment(node.at, node.at)))
        });
        nodes
    }
}

/// Stands in for the arc round each convex corner with short legs, which stay within the tolerance
/// of its length.
fn round_corners(points: &[Vec2], clearance: f32, nodes: &mut Vec<Node>) {
    for (index, &corner) in points.iter().enumerate() {
        let before =
            (corner - points[(index + points.len() - 1) % points.len()]).normalize_or_zero();
        let after = (points[(index + 1) % points.len()] - corner).normalize_or_zero();
        if before.perp_dot(after) <= 1e-4 {
            continue;
        }
        let turn = libm::atan2f(before.perp_dot(after), before.dot(after));
        let legs = if clearance < TIGHT_CLEARANCE {
            (turn / TIGHT_TURN_PER_LEG).ceil()
        } else {
            (turn / TURN_PER_LEG).ceil()
        };
        let half = Vec2::from_angle(turn / legs / 2.0);
        let whole = Vec2::from_angle(turn / legs);
        let mut heading = before;
        for _ in 0..legs as usize {
            let at = corner - half.rotate(heading).perp() * (clearance - TOLERANCE / 2.0) / half.x;
            let onward = whole.rotate(heading);
            nodes.push(Node {
                at,
                bend: Some(Bend {
                    before: heading,
                    after: onward,
                }),
                cost: f32::INFINITY,
                from: 0,
            });
            heading = onward;
        }
    }
}

/// The directions in which the way round an obstacle arrives and leaves.
#[derive(Clone, Copy, Debug)]
struct Bend {
    before: Vec2,
    after: Vec2,
}

/// A point that a path might pass through.
#[derive(Clone, Copy, Debug)]
struct Node {
    at: Vec2,
    /// The start has none.
    bend: Option<Bend>,
    cost: f32,
    /// The index of the node before it on its cheapest path.
    from: usize,
}

impl Node {
    /// A taut path only grazes a corner. Points close by are let through, since they may lie inside
    /// the legs' slack.
    fn is_tangent(&self, other: Vec2) -> bool {
        let line = other - self.at;
        self.bend.is_none_or(|Bend { before, after }| {
            let first = line.perp_dot(before);
            let second = line.perp_dot(after);
            first * second <= 0.0 || first.abs().min(second.abs()) < 5.0 * TOLERANCE
        })
    }

    /// The total cost of going straight on to `point`, if that is allowed and below `limit`.
    fn leg_to<L: Copy>(&self, map: &ObstacleMap<L>, point: Vec2, limit: f32) -> Option<f32> {
        let leg = Segment(self.at, point);
        if self.cost + leg.length() >= limit || map.hindrance(leg).is_some() {
            return None;
        }
        let cost = self.cost + map.cost(leg);
        (cost < limit).then_some(cost)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ReachedCorner {
    pub at: Vec2,
    pub budget_left: f32,
}

/// The corners that a budget reaches, each with its cheapest way.
#[derive(Clone, Debug)]
pub struct Reachable {
    nodes: Vec<Node>,
    budget: f32,
}

impl Reachable {
    /// Each corner reached, the start first.
    pub fn corners(&self) -> impl Iterator<Item = ReachedCorner> + '_ {
        self.nodes.iter().map(|node| ReachedCorner {
            at: node.at,
            budget_left: self.budget - node.cost,
        })
    }

    pub fn covers<L: Copy>(&self, map: &ObstacleMap<L>, point: Vec2) -> bool {
        let limit = self.budget + TOLERANCE;
        self.nodes
            .iter()
            .any(|node| node.is_tangent(point) && node.leg_to(map, point, limit).is_some())
    }

    pub fn path<L: Copy>(&self, map: &ObstacleMap<L>, goal: Vec2) -> Option<Path> {
        let mut cost = self.budget + TOLERANCE;
        let mut last = None;
        for (index, node) in self
            .nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| node.is_tangent(goal))
        {
            if let Some(cheaper) = node.leg_to(map, goal, cost) {
                cost = cheaper;
                last = Some(index);
            }
        }
        let mut index = last?;
        let mut points = vec![goal, self.nodes[index].at];
        while index > 0 {
            index = self.nodes[index].from;
            points.push(self.nodes[index].at);
        }
        points.reverse();
        Some(Path { points, cost })
    }
}
