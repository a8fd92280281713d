//! The shortest way for a point through a field of obstacles.

use glam::Vec2;

use super::{Outline, Polygon, Segment, TOLERANCE, at_least, within};

#[derive(Clone, Copy, Debug)]
pub enum Solid<'a> {
    Outline(Outline),
    Polygon(&'a Polygon),
}

/// Something that the point must keep `clearance` away from. `label` is the caller's name for it.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle<'a, L> {
    pub solid: Solid<'a>,
    pub clearance: f32,
    pub label: L,
}

impl<L> Obstacle<'_, L> {
    pub fn gap(&self, line: Segment) -> f32 {
        match &self.solid {
            Solid::Outline(outline) => outline.gap_to_line(line),
            Solid::Polygon(polygon) => polygon.gap_to_line(line),
        }
    }

    pub fn stops(&self, line: Segment) -> bool {
        let near = match &self.solid {
            Solid::Outline(outline) => line.distance(outline.centre()) < outline.radius + self.clearance,
            Solid::Polygon(polygon) => polygon.may_be_within(line, self.clearance),
        };
        near && !at_least(self.gap(line), self.clearance)
    }
}

/// Everything that one journey has to respect.
#[derive(Clone, Debug)]
pub struct Course<'a, L> {
    pub start: Vec2,
    /// The point stays between the origin and this corner.
    pub bounds: Vec2,
    pub obstacles: Vec<Obstacle<'a, L>>,
    /// Lines that may not be crossed.
    pub gates: Vec<(Segment, L)>,
    /// Ground where every inch counts twice.
    pub slow: Vec<&'a Polygon>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub points: Vec<Vec2>,
    /// Its length, with slow ground counted twice.
    pub cost: f32,
}

impl<L: Copy> Course<'_, L> {
    /// The first thing found that forbids this straight leg.
    pub fn hindrance(&self, leg: Segment) -> Option<L> {
        let obstacle = self.obstacles.iter().find(|obstacle| obstacle.stops(leg)).map(|obstacle| obstacle.label);
        obstacle.or_else(|| self.gates.iter().find(|(gate, _)| leg.meets(*gate).is_some()).map(|&(_, label)| label))
    }

    pub fn cost(&self, leg: Segment) -> f32 {
        if self.slow.is_empty() {
            return leg.length();
        }
        let mut stretches: Vec<_> = self.slow.iter().flat_map(|ground| ground.stretches(leg)).collect();
        stretches.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Ground that is slow twice over is no slower.
        let add = |(sum, end): (f32, f32), (from, to): (f32, f32)| (sum + (to - from.max(end)).max(0.0), end.max(to));
        leg.length() * (1.0 + stretches.into_iter().fold((0.0, 0.0), add).0)
    }

    /// The cheapest path to `goal` that costs no more than `budget`.
    pub fn route(&self, goal: Vec2, budget: f32) -> Option<Path> {
        let line = Segment(self.start, goal);
        let cost = self.cost(line);
        if cost <= line.length() && self.hindrance(line).is_none() {
            return within(cost, budget).then(|| Path { points: vec![self.start, goal], cost });
        }
        if !within(line.length(), budget) || self.obstacles.iter().any(|obstacle| obstacle.stops(Segment(goal, goal))) {
            return None;
        }
        let reach = self.search(budget, Some(goal));
        reach.path(self, goal)
    }

    /// Everywhere that `budget` can take the point.
    pub fn reach(&self, budget: f32) -> Reach {
        self.search(budget, None)
    }

    /// A* over the corners of the obstacles; with no goal, Dijkstra.
    fn search(&self, budget: f32, goal: Option<Vec2>) -> Reach {
        let ahead = |point: Vec2| goal.map_or(0.0, |goal| goal.distance(point));
        let mut open = self.corners(|point| within(self.start.distance(point) + ahead(point), budget));
        let mut stops = Vec::new();
        let mut best = budget + TOLERANCE;
        let mut next = Some(Stop { at: self.start, sides: None, cost: 0.0, from: 0 });
        while let Some(stop) = next.filter(|stop| stop.cost + ahead(stop.at) <= best) {
            if let Some(cost) = goal.and_then(|goal| stop.leg_to(self, goal, best)) {
                best = cost;
            }
            for other in open.iter_mut().filter(|other| other.is_tangent(stop.at) && stop.is_tangent(other.at)) {
                if let Some(cost) = stop.leg_to(self, other.at, other.cost.min(best - ahead(other.at))) {
                    (other.cost, other.from) = (cost, stops.len());
                }
            }
            stops.push(stop);
            let estimate = |index: usize| open[index].cost + ahead(open[index].at);
            let cheapest = (0..open.len()).min_by(|&a, &b| estimate(a).total_cmp(&estimate(b)));
            next = cheapest.map(|index| open.swap_remove(index));
        }
        Reach { stops, budget }
    }

    /// The points where a shortest path might bend.
    fn corners(&self, wanted: impl Fn(Vec2) -> bool) -> Vec<Stop> {
        let mut stops = Vec::new();
        for obstacle in &self.obstacles {
            match &obstacle.solid {
                Solid::Outline(outline) => {
                    let [a, b, c, d] = outline.corners();
                    round_corners(&[d, c, b, a], obstacle.clearance, &mut stops);
                }
                Solid::Polygon(polygon) => {
                    for ring in polygon.rings() {
                        round_corners(ring, obstacle.clearance, &mut stops);
                    }
                }
            }
        }
        for ring in self.slow.iter().flat_map(|ground| ground.rings()) {
            round_corners(ring, 2.0 * TOLERANCE, &mut stops);
        }
        stops.retain(|stop| {
            wanted(stop.at)
                && stop.at.cmpge(Vec2::ZERO).all()
                && stop.at.cmple(self.bounds).all()
                && !self.obstacles.iter().any(|obstacle| obstacle.stops(Segment(stop.at, stop.at)))
        });
        stops
    }
}

/// Stands in for the arc round each convex corner with short legs, which stay within the tolerance of its length.
fn round_corners(points: &[Vec2], clearance: f32, stops: &mut Vec<Stop>) {
    for (index, &corner) in points.iter().enumerate() {
        let before = (corner - points[(index + points.len() - 1) % points.len()]).normalize_or_zero();
        let after = (points[(index + 1) % points.len()] - corner).normalize_or_zero();
        if before.perp_dot(after) <= 1e-4 {
            continue;
        }
        let turn = libm::atan2f(before.perp_dot(after), before.dot(after));
        let legs = if clearance < 0.1 { (turn / 1.6).ceil() } else { (turn / 0.4).ceil() };
        let (half, whole) = (Vec2::from_angle(turn / legs / 2.0), Vec2::from_angle(turn / legs));
        let mut heading = before;
        for _ in 0..legs as usize {
            let at = corner - half.rotate(heading).perp() * (clearance - TOLERANCE / 2.0) / half.x;
            let onward = whole.rotate(heading);
            stops.push(Stop { at, sides: Some((heading, onward)), cost: f32::INFINITY, from: 0 });
            heading = onward;
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Stop {
    at: Vec2,
    /// The directions in which the way round the obstacle arrives and leaves.
    sides: Option<(Vec2, Vec2)>,
    cost: f32,
    from: usize,
}

impl Stop {
    /// A taut path only grazes a corner. Points close by are let through, since they may lie inside the legs' slack.
    fn is_tangent(&self, other: Vec2) -> bool {
        let line = other - self.at;
        self.sides.is_none_or(|(before, after)| {
            let (first, second) = (line.perp_dot(before), line.perp_dot(after));
            first * second <= 0.0 || first.abs().min(second.abs()) < 5.0 * TOLERANCE
        })
    }

    /// The total cost of going straight on to `point`, if that is allowed and below `limit`.
    fn leg_to<L: Copy>(&self, course: &Course<L>, point: Vec2, limit: f32) -> Option<f32> {
        let leg = Segment(self.at, point);
        if self.cost + leg.length() >= limit || course.hindrance(leg).is_some() {
            return None;
        }
        Some(self.cost + course.cost(leg)).filter(|&cost| cost < limit)
    }
}

/// The corners that a budget reaches, each with its cheapest way.
#[derive(Clone, Debug)]
pub struct Reach {
    stops: Vec<Stop>,
    budget: f32,
}

impl Reach {
    /// Each corner reached, the start first, with the budget left there.
    pub fn corners(&self) -> impl Iterator<Item = (Vec2, f32)> + '_ {
        self.stops.iter().map(|stop| (stop.at, self.budget - stop.cost))
    }

    pub fn covers<L: Copy>(&self, course: &Course<L>, point: Vec2) -> bool {
        let limit = self.budget + TOLERANCE;
        self.stops.iter().any(|stop| stop.is_tangent(point) && stop.leg_to(course, point, limit).is_some())
    }

    pub fn path<L: Copy>(&self, course: &Course<L>, goal: Vec2) -> Option<Path> {
        let (mut cost, mut last) = (self.budget + TOLERANCE, None);
        for (index, stop) in self.stops.iter().enumerate().filter(|(_, stop)| stop.is_tangent(goal)) {
            if let Some(cheaper) = stop.leg_to(course, goal, cost) {
                (cost, last) = (cheaper, Some(index));
            }
        }
        let back = std::iter::successors(Some(last?), |&index| (index > 0).then(|| self.stops[index].from));
        let mut points: Vec<Vec2> = [goal].into_iter().chain(back.map(|index| self.stops[index].at)).collect();
        points.reverse();
        Some(Path { points, cost })
    }
}
