//! Short ways to give orders and throw dice on a test table.

use super::table::{Spot, TENT, Table};
use crate::rules::{Charge, Event, Move, Order, Refusal, Roll, Target, Throw, Waiting};
use crate::scenario::{Phase, PieceId};

/// More orders and throws than any turn takes, so that a stuck battle fails its test.
const MOST_STEPS: usize = 1000;

impl Table {
    /// Gives an order in its piece's part of a phase.
    pub fn order_in(&mut self, phase: Phase, order: Order) -> Result<(), Refusal> {
        self.begin(phase, self.piece(order.piece().unwrap()).side);
        self.order(order)
    }

    /// Moves without turning.
    pub fn go(&mut self, piece: PieceId, to: Spot) -> Result<(), Refusal> {
        self.order_in(
            Phase::Move,
            Order::Move {
                piece,
                to: self.piece(piece).pose().at(to.into()),
            },
        )
    }

    /// The move that `go` would make.
    pub fn path(&self, piece: PieceId, to: Spot) -> Result<Move, Refusal> {
        let mut copy = self.clone();
        copy.go(piece, to)?;
        let Event::Moved(travel) = &copy.events[self.events.len()] else {
            panic!("no move")
        };
        Ok(travel.clone())
    }

    pub fn join(&mut self, commander: PieceId, unit: PieceId) -> Result<(), Refusal> {
        self.order_in(Phase::Move, Order::Join { commander, unit })
    }

    pub fn shoot(&mut self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        self.order_in(Phase::Shoot, Order::Shoot { piece, target })
    }

    pub fn charge(&mut self, piece: PieceId, target: PieceId) -> Result<Charge, Refusal> {
        self.charge_at(piece, Target::Piece(target))
    }

    pub fn charge_tent(&mut self, piece: PieceId) -> Result<Charge, Refusal> {
        self.charge_at(piece, Target::Objective(TENT))
    }

    fn charge_at(&mut self, piece: PieceId, target: Target) -> Result<Charge, Refusal> {
        let told = self.events.len();
        self.order_in(Phase::Charge, Order::Charge { piece, target })?;
        let Event::Charged(charge) = &self.events[told] else {
            panic!("no charge")
        };
        Ok(charge.clone())
    }

    pub fn retreat(&mut self, piece: PieceId, to: Spot) -> Result<(), Refusal> {
        self.order_in(
            Phase::Retreat,
            Order::Retreat {
                piece,
                to: to.into(),
            },
        )
    }

    /// Places two pieces in the middle of the table, and has the first charge the second's front.
    pub fn clash(&mut self, charger: &str, target: &str) -> (PieceId, PieceId) {
        let forward = self.scenario().armies[self.piece(self.spare(charger)).side].forward;
        let charger = self.place(charger, (45.0, 30.0 - 5.0 * forward.y));
        let target = self.place(target, (45.0, 30.0));
        self.charge(charger, target).unwrap();
        (charger, target)
    }

    pub fn volley(&self, piece: PieceId, target: PieceId) -> Roll {
        self.battle.volley(self.piece(piece), self.piece(target))
    }

    pub fn melee(&self, piece: PieceId, target: PieceId) -> Roll {
        self.battle.melee(self.piece(piece), self.piece(target))
    }

    /// Runs on to the melee's first roll, if it has one.
    pub fn start_melee(&mut self) {
        self.begin(Phase::Charge, self.scenario().first_side().enemy());
        for _ in 0..MOST_STEPS {
            self.order(Order::Done).unwrap();
            let is_choosing_foes =
                self.step().phase == Phase::Melee && matches!(self.waiting(), Waiting::Orders(_));
            if !is_choosing_foes {
                return;
            }
        }
        panic!("the melee never began");
    }

    /// A round of melee in which each roll, the first charger's first, scores this many hits.
    pub fn fight(&mut self, hits: &[u8]) {
        self.start_melee();
        for &hits in hits {
            self.throw(Throw::Hits(hits)).unwrap();
        }
    }

    #[track_caller]
    pub fn roll(&mut self, faces: &[u8]) {
        self.throw(Throw::Faces(faces.to_vec())).unwrap();
    }

    /// Passes the rest of the turn. Every die misses.
    pub fn end_turn(&mut self) {
        let turn = self.turn();
        for _ in 0..MOST_STEPS {
            if self.turn() != turn || self.outcome().is_some() {
                return;
            }
            self.order(Order::Done)
                .or_else(|_| self.throw(Throw::Hits(0)))
                .unwrap();
        }
        panic!("the turn never ended");
    }

    /// The headline of the result.
    pub fn result(&self) -> Option<String> {
        Some(
            self.scenario().victory[self.outcome()?.row]
                .title
                .to_string(),
        )
    }
}
