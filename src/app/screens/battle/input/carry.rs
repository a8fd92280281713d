//! Pieces in the hand: where the player wants them, and how near to that the rules let them go.

use crate::app::intent::Intent;
use crate::app::screens::battle::Scene;
use crate::app::screens::battle::preview::journeys;
use crate::geometry::{Pose, Vec2};
use crate::record::{Author, Record};
use crate::rules::{Battle, Event, Move, Order, Refusal};
use crate::scenario::{Phase, PieceId};

/// A unit dropped this near to what it may guard is put touching it.
const SNAP: f32 = 1.25;

pub struct Carry {
    /// The battle that the orders are for: before the last gesture, if they amend it.
    pub before: Battle,
    /// Each with the place that it was picked up from.
    pub pieces: Vec<(PieceId, Pose)>,
    /// The rest of an amended gesture.
    kept: Vec<(PieceId, Pose)>,
    amends: bool,
    pub pivot: Vec2,
    pub shift: Vec2,
    /// Radians, anticlockwise about the pivot.
    pub turn: f32,
    orders: Vec<Order>,
    pub journeys: Vec<Move>,
    /// Why a piece carried alone stops short.
    pub refusal: Option<Refusal>,
}

/// How many entries came before the last gesture, and the pieces that it moved, if it did nothing else.
fn last_gesture(record: &Record) -> Option<(usize, Vec<PieceId>)> {
    let entries = record.entries();
    let first = entries.iter().rposition(|entry| entry.by != Author::SameGesture)?;
    let moved = |event: &Event| match event {
        Event::Moved(travel) | Event::Retreated(travel) if travel.joins.is_none() => Some(travel.piece),
        _ => None,
    };
    let pieces = entries[first..].iter().flat_map(|entry| &entry.events).map(moved).collect::<Option<_>>()?;
    (entries[first].by == Author::Person).then_some((first, pieces))
}

impl Carry {
    /// Those of `selected` that can move, or whose move can still be changed.
    pub fn movable(scene: &Scene, selected: &[PieceId]) -> Vec<PieceId> {
        let amendable = last_gesture(scene.game.record()).map_or(Vec::new(), |(_, pieces)| pieces);
        let moves =
            |piece: &PieceId| scene.ready().contains(piece) || (scene.commands(*piece) && amendable.contains(piece));
        selected.iter().copied().filter(|_| scene.is_moving()).filter(moves).collect()
    }

    pub fn pick_up(scene: &Scene, selected: &[PieceId]) -> Option<Self> {
        let (record, movable) = (scene.game.record(), Self::movable(scene, selected));
        let placed = |&piece: &PieceId| (piece, scene.battle.piece(piece).pose());
        let pieces: Vec<_> = movable.iter().map(placed).collect();
        let amended = last_gesture(record).filter(|(_, moved)| moved.iter().any(|piece| movable.contains(piece)));
        let (before, kept) = match &amended {
            Some((entries, moved)) => (
                record.battle_after(*entries),
                moved.iter().filter(|piece| !movable.contains(piece)).map(placed).collect(),
            ),
            None => (scene.battle.clone(), Vec::new()),
        };
        let pivot =
            pieces.iter().map(|(_, pose)| pose.centre).reduce(|sum, centre| sum + centre)? / pieces.len() as f32;
        let (orders, journeys, amends) = (Vec::new(), Vec::new(), amended.is_some());
        Some(Self {
            before,
            pieces,
            kept,
            amends,
            pivot,
            shift: Vec2::ZERO,
            turn: 0.0,
            orders,
            journeys,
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
        let mut goals: Vec<_> = self.pieces.iter().map(goal).collect();
        let wish = if let [(piece, goal)] = goals[..] { Some(self.wish(piece, goal)) } else { None };
        self.refusal = wish.and_then(|wish| battle.check(wish).err());
        self.orders = match wish.filter(|_| self.refusal.is_none()) {
            Some(wish) if self.kept.is_empty() => vec![wish],
            _ => {
                goals.extend(&self.kept);
                battle.in_formation(&goals)
            }
        };
        // A piece that couldn't stir keeps its move.
        self.orders.retain(|order| match *order {
            Order::Move { piece, to } => {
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
            (false, _) if self.amends => scene.intents.push(Intent::Amend(self.orders)),
            (false, _) => scene.give(self.orders),
            (true, Some(refusal)) => scene.refuse(&refusal, self.pieces[0].0),
            (true, None) if self.pieces.len() > 1 => scene.notices.say("None of these can move that way."),
            (true, None) => {}
        }
    }
}
