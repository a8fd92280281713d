//! What a piece's centre must keep clear of on its way: M2, M3, G3, H6 and C3.

use super::{Battle, Hindrance, Piece, Target};
use crate::geometry::{Course, Obstacle, Outline, Segment, Solid, TOLERANCE, Vec2, at_least};
use crate::scenario::Effect;

/// Half a stand (M2).
pub(super) const CLEARANCE: f32 = 0.75;

/// How a piece is travelling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gait {
    /// A move or a retreat.
    Move,
    /// A commander riding to a unit, however near the enemy (G2).
    Join,
    Charge(Target),
}

/// Something that can form one side of a gap.
struct Post {
    outline: Outline,
    is_unit: bool,
    /// The narrower gap that is enough between this and another such friend (H6).
    slip: Option<f32>,
}

impl Battle {
    /// How far from the enemy a piece must stay (C3), if a rule says so.
    pub fn keeps_away(&self, piece: &Piece) -> Option<f32> {
        self.effect(piece, |effect| if let &Effect::KeepsAway(inches) = effect { Some(inches) } else { None })
    }

    /// The course for any path that strays no more than `margin` from `line`.
    pub(super) fn course(&self, piece: &Piece, gait: Gait, line: Segment, margin: f32) -> Course<'_, Hindrance> {
        let start = piece.centre();
        let front = if piece.is_commander { 0.0 } else { piece.outline.size().x };
        let aloof = if gait == Gait::Move { self.keeps_away(piece).unwrap_or(0.0) } else { 0.0 };
        let slips = self.effect(piece, |effect| match effect {
            Effect::SlipsBetween(friends, gap) if gait == Gait::Move => Some((friends, *gap)),
            _ => None,
        });
        let spread = margin + TOLERANCE + front.max(CLEARANCE + aloof);
        let (low, high) = (line.0.min(line.1) - spread, line.0.max(line.1) + spread);
        let is_near = |outline: &Outline| {
            let centre = outline.centre();
            centre.clamp(low, high).distance_squared(centre) < outline.radius * outline.radius
                && outline.distance(line.nearest(centre)) < outline.radius + spread
        };

        let (mut obstacles, mut posts) = (Vec::with_capacity(16), Vec::with_capacity(16));
        let mut add = |outline: Outline, clearance: f32, label, is_unit, slip| {
            // A piece that starts closer may move away.
            let clearance = clearance.min(outline.distance(start));
            obstacles.push(Obstacle { solid: Solid::Outline(outline), clearance, label });
            if is_unit || matches!(label, Hindrance::Objective(_)) {
                posts.push(Post { outline, is_unit, slip });
            }
        };
        for other in self.around(low, high).filter(|other| is_near(&other.outline)) {
            let friend = other.side == piece.side;
            let passed = other.is_roaming() || (piece.is_commander && friend);
            if other.id != piece.id && !passed && gait != Gait::Charge(Target::Piece(other.id)) {
                let slip = slips.filter(|(friends, _)| friend && friends.has(other.id)).map(|(_, gap)| gap);
                let clearance = if friend { CLEARANCE } else { CLEARANCE + aloof };
                add(other.outline, clearance, Hindrance::Piece(other.id), !other.is_commander, slip);
            }
        }
        for (id, objective) in self.scenario.objectives.iter_enumerated() {
            if is_near(&objective.outline) && gait != Gait::Charge(Target::Objective(id)) {
                add(objective.outline, CLEARANCE, Hindrance::Objective(id), false, None);
            }
        }

        let mut slow = Vec::new();
        for (id, terrain) in self.scenario.terrain.iter_enumerated() {
            if terrain.blocks.has(piece.id) && terrain.ground.may_be_within(line, margin + CLEARANCE) {
                let clearance = CLEARANCE.min(terrain.ground.gap_to_line(Segment(start, start)));
                obstacles.push(Obstacle {
                    solid: Solid::Polygon(&terrain.ground),
                    clearance,
                    label: Hindrance::Terrain(id),
                });
            } else if terrain.slows.has(piece.id) && terrain.ground.may_be_within(line, margin) {
                slow.push(&terrain.ground);
            }
        }
        let mut gates = if piece.is_commander { Vec::new() } else { self.gates(&posts, front, line, margin) };
        // A unit that stands on such a line, as in a column, may leave by either side.
        gates.retain(|(gate, _)| gate.distance(start) > TOLERANCE);
        Course { start, bounds: self.scenario.table, obstacles, gates, slow }
    }

    /// M3: the shortest lines across gaps that are narrower than the unit's front.
    fn gates(&self, posts: &[Post], front: f32, line: Segment, margin: f32) -> Vec<(Segment, Hindrance)> {
        let mut gates = Vec::new();
        let mut close = |gate: Segment, needed: f32| {
            if !at_least(gate.length(), needed) {
                gates.push((gate, Hindrance::Gap { width: gate.length(), needed }));
            }
        };
        // A gap between two things that lie wholly on the same side of the corridor can't cross it.
        let along = (line.1 - line.0).normalize_or(Vec2::Y);
        let side_of = |outline: &Outline| {
            let offset = outline.centre() - line.0;
            let beyond = |axis: Vec2, length: f32| {
                let (at, reach) = (offset.dot(axis), outline.extent(axis) + margin + TOLERANCE);
                u8::from(at + reach < 0.0) | u8::from(at - reach > length) << 1
            };
            beyond(along, line.length()) | beyond(along.perp(), 0.0) << 2
        };
        let sides: Vec<u8> = posts.iter().map(|post| side_of(&post.outline)).collect();
        let table = self.scenario.table;
        let edges = [(Vec2::ZERO, Vec2::X), (Vec2::ZERO, Vec2::Y), (table, Vec2::NEG_X), (table, Vec2::NEG_Y)];
        for (index, post) in posts.iter().enumerate() {
            for (other, side) in posts.iter().zip(&sides).take(index) {
                let needed = post.slip.and(other.slip).map_or(front, |gap| gap.min(front));
                let apart = sides[index] & side != 0 || !post.outline.may_be_within(&other.outline, needed);
                if !apart && (post.is_unit || other.is_unit) {
                    close(post.outline.bridge(&other.outline), needed);
                }
            }
            for (origin, inward) in edges {
                if post.is_unit && (post.outline.centre() - origin).dot(inward) < front + post.outline.radius {
                    close(post.outline.bridge_to_edge(origin, inward), front);
                }
            }
        }
        gates
    }
}
