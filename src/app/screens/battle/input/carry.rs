//! Pieces in the hand: where the player wants them, and how near to that the rules let them go.

use crate::app::intent::Intent;
use crate::app::screens::battle::Scene;
use crate::app::screens::battle::preview::journeys;
use crate::geometry::{Pose, Vec2};
use crate::rules::{Battle, Move, Order, Refusal};
use crate::scenario::{Phase, PieceId};

/// A unit dropped this near to what it may guard is put touching it.
const SNAP: f32 = 1.25;

pub struct Carry {
    /// The battle that the orders are for: without these pieces' earlier moves.
    pub before: Battle,
    /// Each with the place that it was picked up from.
    pub pieces: Vec<(PieceId, Pose)>,
    /// Those that have moved already.
    amended: Vec<PieceId>,
    pub pivot: Vec2,
    pub shift: Vec2,
    /// Radians, anticlockwise about the pivot.
    pub turn: f32,
    orders: Vec<Order>,
    pub journeys: Vec<Move>,
    /// Why a piece carried alone stops short.
    pub refusal: Option<Refusal>,
}

impl Carry {
    /// Those of `selected` that can move, or whose move can still be changed.
    pub fn movable(scene: &Scene, selected: &[PieceId]) -> Vec<PieceId> {
        if !scene.is_moving() {
            return Vec::new();
        }
        let can_amend = |piece: PieceId| scene.commands(piece) && scene.game.record().can_amend(piece);
        selected.iter().copied().filter(|&piece| scene.ready().contains(&piece) || can_amend(piece)).collect()
    }

    pub fn pick_up(scene: &Scene, selected: &[PieceId]) -> Option<Self> {
        let record = scene.game.record();
        let movable = Self::movable(scene, selected);
        let pieces: Vec<_> = movable.iter().map(|&piece| (piece, scene.battle.piece(piece).pose())).collect();
        let before = record.before_moves_of(&movable).unwrap_or_else(|| scene.battle.clone());
        let amended = movable.into_iter().filter(|&piece| record.can_amend(piece)).collect();
        let pivot =
            pieces.iter().map(|(_, pose)| pose.centre).reduce(|sum, centre| sum + centre)? / pieces.len() as f32;
        Some(Self {
            before,
            pieces,
            amended,
            pivot,
            shift: Vec2::ZERO,
            turn: 0.0,
            orders: Vec::new(),
            journeys: Vec::new(),
            refusal: None,
        })
    }

    pub fn hold_at(&mut self, shift: Vec2, turn: f32) {
        if (shift, turn) == (self.shift, self.turn) {
            return;
        }
        (self.shift, self.turn) = (shift, turn);
        let (battle, rotation) = (&self.before, Vec2::from_angle(turn));
        let goal = |&(piece, pose): &(PieceId, Pose)| {
            let centre = self.pivot + shift + rotation.rotate(pose.centre - self.pivot);
            (piece, Pose::new(centre, rotation.rotate(pose.facing).normalize()))
        };
        let goals: Vec<_> = self.pieces.iter().map(goal).collect();
        let wish = if let [(piece, goal)] = goals[..] { Some(self.wish(piece, goal)) } else { None };
        self.refusal = wish.and_then(|wish| battle.check(wish).err());
        self.orders = match wish {
            Some(wish) if self.refusal.is_none() => vec![wish],
            _ => battle.in_formation(&goals),
        };
        // A piece that couldn't stir keeps its move.
        self.orders.retain(|order| match *order {
            Order::Move { piece, to } if !self.amended.contains(&piece) => {
                let from = battle.piece(piece).pose();
                from.centre.distance(to.centre) > 0.05 || from.facing.distance(to.facing) > 0.01
            }
            _ => true,
        });
        self.journeys = journeys(battle, &self.orders);
    }

    /// What a player means by putting one piece here.
    fn wish(&self, piece: PieceId, goal: Pose) -> Order {
        let (battle, it) = (&self.before, self.before.piece(piece));
        if battle.step().phase == Phase::Retreat {
            return Order::Retreat { piece, to: goal.centre };
        }
        let mut units = battle.army(it.side).iter().filter(|unit| unit.is_standing() && !unit.is_commander);
        if let Some(unit) = units.find(|unit| it.is_commander && unit.outline.distance(goal.centre) < 0.3) {
            return Order::Join { commander: piece, unit: unit.id };
        }
        let objectives = battle.scenario().objectives.iter_enumerated();
        let near = objectives.filter(|&(id, objective)| {
            let is_ours = objective.held_by == it.side && !battle.is_captured(id) && !it.is_commander;
            is_ours && battle.outline_at(piece, goal).gap(&objective.outline) < SNAP
        });
        let mut posts = near.map(|(id, _)| Order::Move { piece, to: battle.touching(piece, id, goal) });
        posts.find(|&order| battle.check(order).is_ok()).unwrap_or(Order::Move { piece, to: goal })
    }

    pub fn put_down(self, scene: &mut Scene) {
        match (self.orders.is_empty(), self.refusal) {
            (false, _) if !self.amended.is_empty() => scene.intents.push(Intent::Amend(self.orders)),
            (false, _) => scene.give(self.orders),
            (true, Some(refusal)) => scene.refuse(&refusal, self.pieces[0].0),
            (true, None) if self.pieces.len() > 1 => scene.notices.say("None of these can move that way."),
            (true, None) => {}
        }
    }
}
