//! The move phase: M1, M4, G1, G2, the escape (H12) and a compulsory advance.

use super::course::{CLEARANCE, Gait};
use super::victory::Moment;
use super::{Battle, Event, Move, Piece, Refusal};
use crate::geometry::{Path, Pose, Segment, Vec2, at_least, within};
use crate::scenario::{Effect, Phase, PieceId};

impl Battle {
    pub(super) fn free_to_move(&self, piece: &Piece) -> Result<(), Refusal> {
        match piece.unit().map(|unit| &self.pieces[unit]) {
            Some(unit) if unit.is_engaged() || (unit.acted && self.step().phase == Phase::Move) => {
                Err(Refusal::RidesWithUnit)
            }
            _ if piece.is_engaged() => Err(Refusal::Engaged),
            _ => Ok(()),
        }
    }

    pub fn plan_move(&self, piece: PieceId, to: Pose) -> Result<Move, Refusal> {
        let piece = self.present(piece)?;
        self.free_to_move(piece)?;
        let (needed, allowed) = (piece.centre().distance(to.centre), self.speed(piece.id));
        if to.is_sound() && !within(needed, allowed) {
            return Err(Refusal::TooFar { needed, allowed });
        }
        self.check_rest(piece, &self.outline_at(piece.id, to), Gait::Move)?;
        let path = self
            .route(piece, Gait::Move, to.centre, allowed)
            .ok_or_else(|| self.no_way(piece, Gait::Move, to.centre))?;
        self.advances_enough(piece, to.centre)?;
        self.arrive(piece, path, to.facing)
    }

    /// Whether a piece's move could end like this, if it could get there.
    pub fn may_rest(&self, piece: PieceId, to: Pose) -> bool {
        self.check_rest(&self.pieces[piece], &self.outline_at(piece, to), Gait::Move).is_ok()
    }

    /// The move of [`Battle::plan_move`], without the cost of finding out why there is none.
    pub fn find_move(&self, piece: PieceId, to: Pose) -> Option<Move> {
        self.move_by(piece, to, |piece| self.route(piece, Gait::Move, to.centre, self.speed(piece.id)))
    }

    /// The same, if the move can be made in a straight line.
    pub fn straight_move(&self, piece: PieceId, to: Pose) -> Option<Move> {
        self.move_by(piece, to, |piece| {
            let line = Segment(piece.centre(), to.centre);
            let course = self.course(piece, Gait::Move, line, 0.0);
            let cost = course.cost(line);
            let open = within(cost, self.speed(piece.id)) && course.hindrance(line).is_none();
            open.then(|| Path { points: vec![line.0, line.1], cost })
        })
    }

    fn move_by(&self, piece: PieceId, to: Pose, path: impl FnOnce(&Piece) -> Option<Path>) -> Option<Move> {
        let piece = self.present(piece).ok()?;
        let allowed = self.free_to_move(piece).is_ok()
            && self.may_rest(piece.id, to)
            && self.advances_enough(piece, to.centre).is_ok();
        self.arrive(piece, allowed.then(|| path(piece))??, to.facing).ok()
    }

    fn route(&self, piece: &Piece, gait: Gait, goal: Vec2, budget: f32) -> Option<Path> {
        let line = Segment(piece.centre(), goal);
        if !within(line.length(), budget) {
            return None;
        }
        // Most moves are straight, and a straight one needs to know of far fewer obstacles.
        let straight = self.course(piece, gait, line, 0.0);
        if straight.slow.is_empty() && straight.hindrance(line).is_none() {
            return Some(Path { points: vec![line.0, line.1], cost: line.length() });
        }
        let stray = (budget * budget - line.length().powi(2)).max(0.0).sqrt() / 2.0 + 0.25;
        self.course(piece, gait, line, stray).route(goal, budget)
    }

    fn no_way(&self, piece: &Piece, gait: Gait, goal: Vec2) -> Refusal {
        let (line, allowed) = (Segment(piece.centre(), goal), self.speed(piece.id));
        let straight = self.course(piece, gait, line, 0.0);
        match straight.hindrance(line).filter(|_| within(line.length(), allowed)) {
            Some(by) => Refusal::Blocked {
                by,
                detour: self.route(piece, gait, goal, allowed + 6.0).map(|path| path.cost),
                allowed,
            },
            None => Refusal::TooFar { needed: straight.cost(line), allowed },
        }
    }

    pub(super) fn check_joinable(&self, commander: PieceId, unit: PieceId) -> Result<(&Piece, &Piece), Refusal> {
        let (commander, unit) = (self.present(commander)?, self.present(unit)?);
        match unit.commander {
            _ if !commander.is_commander => Err(Refusal::NotACommander),
            _ if unit.is_commander || unit.side != commander.side => Err(Refusal::NotAFriendlyUnit),
            Some(other) => Err(Refusal::HasCommander(other)),
            None => self.check_tether(commander, &unit.outline).map(|()| (commander, unit)),
        }
    }

    /// G2: he has reached a unit when his base can touch it.
    pub fn plan_join(&self, commander: PieceId, unit: PieceId) -> Result<Move, Refusal> {
        let (commander, unit) = self.check_joinable(commander, unit)?;
        self.free_to_move(commander)?;
        let start = commander.centre();
        let beside = |point: Vec2| point + (start - point).clamp_length_max(CLEARANCE);
        let nearest = beside(unit.outline.nearest(start));
        let outwards = |point: Vec2| point + (point - unit.centre()).normalize_or_zero() * CLEARANCE;
        let others = unit.outline.edges().into_iter().flat_map(|edge| [edge.0, edge.0.midpoint(edge.1)]).map(outwards);
        let on_table = |point: &Vec2| point.cmpge(Vec2::ZERO).all() && point.cmple(self.scenario.table).all();
        let route = |goal| self.route(commander, Gait::Join, goal, self.speed(commander.id));
        let path = route(nearest)
            .or_else(|| others.filter(on_table).filter_map(route).min_by(|a, b| a.cost.total_cmp(&b.cost)))
            .ok_or_else(|| self.no_way(commander, Gait::Join, nearest))?;
        Ok(Move { path: path.points, cost: path.cost, joins: Some(unit.id), ..Move::put(commander.id, unit.pose()) })
    }

    /// The least that a unit must advance, and the point that it must advance on.
    fn forced_advance(&self, piece: &Piece) -> Option<(Move, Vec2)> {
        let inches =
            self.effect(piece, |effect| if let &Effect::MustAdvance(inches) = effect { Some(inches) } else { None })?;
        let units = self.enemies(piece.side).filter(|enemy| !enemy.is_commander && piece.is_standing());
        let gaps = units.map(|enemy| (enemy.centre(), enemy.outline.gap(&piece.outline)));
        let (enemy, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let goal = piece.centre().move_towards(enemy, inches);
        let forced = self.straight_towards(piece, piece.pose().at(goal), self.speed(piece.id))?;
        (!within(gap, self.scenario.troop(piece.id).speed)).then_some((forced, enemy))
    }

    pub(super) fn advances_enough(&self, piece: &Piece, end: Vec2) -> Result<(), Refusal> {
        let Some((forced, enemy)) = self.forced_advance(piece) else { return Ok(()) };
        let gain = |end: Vec2| piece.centre().distance(enemy) - end.distance(enemy);
        let (gained, needed) = (gain(end), gain(forced.end().centre));
        if at_least(gained, needed) { Ok(()) } else { Err(Refusal::MustAdvance { gained, needed }) }
    }

    /// Units that must advance and weren't moved do so as their side's move ends.
    pub(super) fn advance_laggards(&mut self, events: &mut Vec<Event>) {
        let (Phase::Move, Some(side)) = (self.step().phase, self.step().side) else { return };
        for id in self.scenario.armies[side].pieces.iter() {
            let piece = &self.pieces[id];
            if piece.is_standing()
                && !piece.acted
                && !piece.is_engaged()
                && let Some((forced, _)) = self.forced_advance(piece)
            {
                self.emit(Event::Moved(forced), events);
            }
        }
    }

    pub fn may_escape(&self, piece: PieceId) -> bool {
        self.open_escapes.iter().any(|&rule| self.scenario.rules[rule].who.has(piece))
    }

    /// H12: a piece that may escape leaves when a move brings it to the enemy's edge.
    pub(super) fn escape(&mut self, piece: PieceId, events: &mut Vec<Event>) {
        let Piece { outline, side, commander, .. } = self.pieces[piece];
        let (forward, middle) = (self.scenario.armies[side].forward, self.scenario.table / 2.0);
        if at_least((outline.centre() - middle).dot(forward) + outline.extent(forward), middle.dot(forward.abs())) {
            let leaving: Vec<_> =
                commander.into_iter().chain([piece]).filter(|&piece| self.may_escape(piece)).collect();
            for &piece in &leaving {
                self.emit(Event::Escaped { piece }, events);
            }
            if !leaving.is_empty() {
                self.review(Moment::InTurn, events);
            }
        }
    }
}
