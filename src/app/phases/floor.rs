//! Whose turn it is to give orders, when a side's commands have different seats, and the orders waiting to be given.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::ai::Plan;
use crate::app::current::CurrentGame;
use crate::app::platform::Job;
use crate::game::{Author, Player, Game, Seat};
use crate::rules::{Battle, Order, Waiting};
use crate::scenario::{CommandId, Phase, PieceId};

#[derive(Resource, Default)]
pub struct Floor {
    holder: Option<Holder>,
    passes: Vec<Pass>,
    pub(super) errand: Option<Errand>,
    pub(super) thinking: Option<Job<Plan>>,
    /// The game's id, cuts and revision when the holder was found.
    seen: [u64; 3],
    moment: Moment,
}

/// The turn, and the step within it.
pub type Moment = (u16, usize);

/// The commands of one side that share a seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Holder {
    pub seat: Seat,
    /// Never empty.
    pub commands: Vec<CommandId>,
    /// Its pieces that can still act.
    pub ready: Vec<PieceId>,
}

/// Orders still to be given for the holder whose first command is `command`.
pub(super) struct Errand {
    pub orders: VecDeque<Order>,
    pub by: Author,
    pub command: CommandId,
}

/// A holder has finished its part of a step.
struct Pass {
    moment: Moment,
    command: CommandId,
    /// How long the record was then.
    entries: usize,
    by_person: bool,
}

impl Floor {
    /// Nobody while dice are due, or when no one has anything left to decide in this step.
    pub fn holder(&self) -> Option<&Holder> {
        self.holder.as_ref()
    }

    /// The holder, if it is a person whose earlier orders have all been given.
    pub fn person(&self) -> Option<&Holder> {
        self.holder().filter(|holder| holder.seat.player == Player::Human && self.errand.is_none())
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub fn review(&mut self, game: &CurrentGame) {
        let (seen, battle) = ([game.id(), game.cuts(), game.revision()], game.battle());
        if seen == self.seen {
            return;
        }
        let moment = (battle.turn(), battle.step_index());
        if seen[..2] != self.seen[..2] || moment != self.moment {
            self.drop_orders();
        }
        self.passes.retain(|pass| seen[0] == self.seen[0] && pass.entries <= game.record().actions().len());
        (self.seen, self.moment) = (seen, moment);
        self.find_holder(game.record());
    }

    pub fn take(&mut self, orders: &[Order]) {
        if let Some(holder) = self.person() {
            let orders = orders.iter().copied().collect();
            self.errand = Some(Errand { orders, by: Author::Person, command: holder.commands[0] });
        }
    }

    pub fn drop_orders(&mut self) {
        (self.errand, self.thinking) = (None, None);
    }

    /// After a change of seats, whoever still has pieces to act is called again.
    pub fn reseat(&mut self) {
        self.passes.retain(|pass| pass.moment != self.moment);
        self.drop_orders();
    }

    pub fn can_take_back(&self, record: &Game) -> bool {
        self.passes.last().is_some_and(|pass| pass.by_person && pass.entries == record.actions().len())
    }

    /// Gives the floor back to a person who has just handed it to another seat.
    pub fn take_back(&mut self, record: &Game) -> bool {
        let can = self.can_take_back(record);
        if can {
            self.passes.pop();
            self.drop_orders();
            self.find_holder(record);
        }
        can
    }

    /// Hands the floor on. False if there is nobody to hand it to, so that the step is over.
    pub(super) fn pass(&mut self, record: &Game, command: CommandId, by: Author) -> bool {
        let (entries, by_person) = (record.actions().len(), by == Author::Person);
        self.passes.push(Pass { moment: self.moment, command, entries, by_person });
        self.find_holder(record);
        if self.holder.is_none() {
            // The end of the step is in the record, and undoing it must bring this holder back.
            self.passes.pop();
        }
        self.holder.is_some()
    }

    fn find_holder(&mut self, record: &Game) {
        let (battle, scenario) = (record.battle(), record.scenario());
        let holder_of = |command: CommandId| {
            let (seat, side) = (&record.seats[command], scenario.commands[command].side);
            let shares = |&other: &CommandId| scenario.commands[other].side == side && record.seats[other] == *seat;
            Holder { seat: seat.clone(), commands: record.seats.indices().filter(shares).collect(), ready: Vec::new() }
        };
        let has_passed = |command| self.passes.iter().any(|pass| (pass.moment, pass.command) == (self.moment, command));
        self.holder = match battle.waiting() {
            Waiting::Dice | Waiting::Nothing => None,
            Waiting::Answer(piece) => Some(holder_of(scenario.pieces[piece].command)),
            Waiting::Orders(side) => record
                .seats
                .indices()
                .filter(|&command| scenario.commands[command].side == side && !has_passed(command))
                .filter_map(|command| Some(holder_of(command)).filter(|holder| holder.commands[0] == command))
                .find_map(|holder| holder.with_work(battle)),
        };
    }
}

impl Holder {
    fn with_work(mut self, battle: &Battle) -> Option<Self> {
        let ids = self.commands.iter().flat_map(|&command| battle.scenario().commands[command].pieces.iter());
        let pieces = ids.map(|id| battle.piece(id));
        self.ready = pieces.clone().filter(|piece| battle.can_act(piece)).map(|piece| piece.id).collect();
        // A person's last move may still need turning or taking back.
        let may_amend = self.seat.player == Player::Human
            && battle.step().phase == Phase::Move
            && pieces.into_iter().any(|piece| piece.acted);
        (may_amend || !self.ready.is_empty()).then_some(self)
    }
}
