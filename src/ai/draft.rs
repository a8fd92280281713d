//! Orders being written, on a copy of the table that shows what they would do.

use super::aims::Aims;
use super::best;
use super::stance::Intent;
use crate::geometry::{Pose, Segment, Vec2, vec2};
use crate::rules::{Battle, Event, Move, Order, Piece, Waiting};
use crate::scenario::{CommandId, PieceId, Side};

/// Turns of 40 and 75 degrees to either side.
const SWERVES: [Vec2; 4] = [vec2(0.766, 0.643), vec2(0.766, -0.643), vec2(0.259, 0.966), vec2(0.259, -0.966)];

#[derive(Clone)]
pub struct Draft<'a> {
    pub battle: Battle,
    pub aims: &'a Aims,
    pub side: Side,
    /// Those of the side's commands that may be given orders.
    pub commands: Vec<CommandId>,
    pub orders: Vec<Order>,
    pub intents: Vec<Intent>,
    /// Pieces that have been told to stay where they are.
    pub posted: Vec<PieceId>,
}

impl<'a> Draft<'a> {
    pub fn new(battle: Battle, aims: &'a Aims, commands: &[CommandId]) -> Self {
        let side = match battle.waiting() {
            Waiting::Answer(challenged) => battle.piece(challenged).side,
            _ => battle.step().side.unwrap_or(Side::First),
        };
        let all = battle.scenario().commands.iter_enumerated();
        let commands = all.filter(|(id, command)| command.side == side && commands.contains(id)).map(|(id, _)| id);
        let commands = commands.collect();
        Self { battle, aims, side, commands, orders: Vec::new(), intents: Vec::new(), posted: Vec::new() }
    }

    /// The pieces of one command that are on the table.
    pub fn command(&self, command: CommandId) -> impl Iterator<Item = &Piece> {
        let pieces = self.battle.scenario().commands[command].pieces;
        pieces.of(self.battle.pieces()).iter().filter(|piece| piece.is_on_table())
    }

    /// The pieces on the table that may be given orders.
    pub fn own(&self) -> impl Iterator<Item = &Piece> {
        self.commands.iter().flat_map(|&command| self.command(command))
    }

    /// Copies of those that pass a test, to keep while giving orders.
    pub fn pick(&self, test: impl Fn(&Piece) -> bool) -> Vec<Piece> {
        self.own().filter(|piece| test(piece)).copied().collect()
    }

    pub fn is_free(&self, piece: &Piece) -> bool {
        piece.is_standing() && !piece.acted && !piece.is_engaged() && !self.posted.contains(&piece.id)
    }

    pub fn speed(&self, piece: &Piece) -> f32 {
        self.battle.speed(piece.id)
    }

    pub fn forward(&self) -> Vec2 {
        self.battle.scenario().armies[self.side].forward
    }

    /// The nearest enemy unit, or with none left the nearest commander.
    pub fn nearest_enemy(&self, to: Vec2) -> Option<&Piece> {
        let nearness = |enemy: &&Piece| -enemy.centre().distance_squared(to) - f32::from(enemy.is_commander) * 1e6;
        best(self.battle.enemies(self.side), nearness)
    }

    /// Writes the order down if the rules allow it.
    pub fn give(&mut self, order: Order) -> bool {
        let obeyed = self.battle.order(order, &mut Vec::new()).is_ok();
        self.orders.extend(obeyed.then_some(order));
        obeyed
    }

    /// Writes down a move that the rules have just worked out, unless it goes nowhere.
    pub fn travel(&mut self, travel: Move) {
        let (piece, to) = (self.battle.piece(travel.piece), travel.end());
        let order = Order::Move { piece: piece.id, to };
        if [Some(piece.id), piece.commander].into_iter().flatten().any(|id| self.battle.may_escape(id)) {
            self.give(order);
        } else if to.centre.distance(piece.centre()) > 0.3 || to.facing.dot(piece.pose().facing) < 0.98 {
            self.battle.apply(&Event::Moved(travel));
            self.orders.push(order);
        }
    }

    /// A straight move towards `goal`, swerving if that gets nearer.
    pub fn way_to(&self, piece: &Piece, goal: Pose) -> Option<Move> {
        let start = piece.centre();
        let line = Segment(start, goal.centre);
        let mut terrain = self.battle.scenario().terrain.iter();
        let barred = terrain.any(|land| land.blocks.has(piece.id) && land.ground.gap_to_line(line) < 0.75);
        let aim = if barred { self.battle.waypoint(piece.id, goal.centre) } else { goal.centre };
        let stride = (aim - start).clamp_length_max(self.speed(piece));
        let progress = |travel: &Move| start.distance(aim) - travel.end().centre.distance(aim);
        let straight = self.battle.advance(piece.id, goal.at(start + stride));
        let made = straight.as_ref().map_or(0.0, progress);
        if made >= 0.4 * stride.length() || stride.length() < 2.0 {
            return straight;
        }
        let mut swerves =
            SWERVES.iter().filter_map(|turn| self.battle.advance(piece.id, goal.at(start + turn.rotate(stride))));
        let round_terrain = || barred.then(|| self.battle.move_towards(piece.id, goal.at(aim))).flatten();
        swerves.find(|travel| progress(travel) > made + 0.5).or_else(round_terrain).or(straight)
    }

    pub fn step_towards(&mut self, piece: PieceId, goal: Pose) {
        let piece = self.battle.piece(piece);
        if goal != piece.pose()
            && let Some(travel) = self.way_to(piece, goal)
        {
            self.travel(travel);
        }
    }
}
