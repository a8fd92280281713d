//! The sequence of play: takes orders and dice, and runs on to the next thing that needs either.

use super::victory::Moment;
use super::{Battle, Cause, Due, Event, Order, Piece, Place, Purpose, Refusal, Roll, Target, Throw, Waiting};
use crate::scenario::{Phase, PieceId, Scenario, Step};

impl Battle {
    /// Whether an order would be obeyed now.
    pub fn check(&self, order: Order) -> Result<(), Refusal> {
        self.judge(order).map(drop)
    }

    /// Obeys an order and adds what happened to `events`. A refused order changes nothing.
    pub fn order(&mut self, order: Order, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Some(event) = self.judge(order)? else {
            self.advance_laggards(events);
            self.next_step(events);
            self.settle(events);
            return Ok(());
        };
        let (moved, challenge) = (matches!(event, Event::Moved(_)), self.challenge);
        self.emit(event, events);
        match (order, challenge) {
            (Order::Move { piece, .. }, _) if moved => self.escape(piece, events),
            (Order::Charge { piece, target: Target::Objective(objective) }, _) => {
                self.emit(Event::Captured { objective, by: piece }, events);
                self.review(Moment::InTurn, events);
            }
            (Order::Answer { accept: true }, Some((piece, target))) => {
                self.emit(Event::Called(vec![Due::Challenge { piece, target }]), events);
            }
            _ => {}
        }
        Ok(())
    }

    /// The first event that an order leads to. `Done` has none of its own.
    fn judge(&self, order: Order) -> Result<Option<Event>, Refusal> {
        let side = match (self.waiting(), order) {
            (Waiting::Nothing, _) if self.stopped => return Err(Refusal::Stopped),
            (Waiting::Nothing, _) => return Err(Refusal::BattleOver),
            (Waiting::Dice, _) => return Err(Refusal::DiceFirst),
            (Waiting::Answer(piece), Order::Answer { accept }) => {
                return Ok(Some(Event::Answered { piece, accepted: accept }));
            }
            (Waiting::Answer(_), _) => return Err(Refusal::AnswerFirst),
            (Waiting::Orders(side), _) => side,
        };
        if let Some(piece) = order.piece() {
            let piece = self.present(piece)?;
            if piece.side != side {
                return Err(Refusal::NotYourTurn);
            }
            if piece.acted && !matches!(order, Order::Challenge { .. }) {
                return Err(Refusal::AlreadyActed);
            }
        }
        Ok(Some(match (self.step().phase, order) {
            (_, Order::Done) => return Ok(None),
            (Phase::Deploy, Order::Move { piece, to }) => Event::Placed(self.plan_deployment(piece, to)?),
            (Phase::Deploy, Order::Join { commander, unit }) => Event::Placed(self.plan_posting(commander, unit)?),
            (Phase::Move, Order::Move { piece, to }) => Event::Moved(self.plan_move(piece, to)?),
            (Phase::Move, Order::Join { commander, unit }) => Event::Moved(self.plan_join(commander, unit)?),
            (Phase::Shoot, Order::Shoot { piece, target }) => {
                self.plan_shot(&self.pieces[piece], self.present(target)?)?;
                Event::Called(vec![Due::Volley { piece, target }])
            }
            (Phase::Charge, Order::Charge { piece, target }) => Event::Charged(self.plan_charge(piece, target)?),
            (Phase::Charge, Order::Challenge { piece, target }) => {
                self.plan_challenge(piece, target)?;
                Event::Challenged { piece, target }
            }
            (Phase::Melee, Order::Fight { piece, target }) => match self.foes(piece).any(|foe| foe == target) {
                true => Event::Chose { piece, target },
                false => return Err(Refusal::NotEngagedWithIt),
            },
            (Phase::Retreat, Order::Retreat { piece, to }) => Event::Retreated(self.plan_retreat(piece, to)?),
            _ => return Err(Refusal::WrongPhase),
        }))
    }

    pub(super) fn present(&self, piece: PieceId) -> Result<&Piece, Refusal> {
        self.pieces.get(piece).filter(|piece| piece.is_on_table()).ok_or(Refusal::NotOnTable)
    }

    /// Whether a piece has anything to do in this step.
    pub fn can_act(&self, piece: &Piece) -> bool {
        piece.is_on_table()
            && self.step().side == Some(piece.side)
            && self.outcome.is_none()
            && !self.stopped
            && match self.step().phase {
                Phase::Deploy => true,
                Phase::Move => !piece.acted && self.free_to_move(piece).is_ok(),
                Phase::Shoot => !piece.acted && self.shots(piece).next().is_some(),
                Phase::Charge => {
                    (!piece.acted && self.charges(piece.id).next().is_some()) || self.rivals(piece.id).next().is_some()
                }
                Phase::Melee => piece.foes > 1,
                Phase::Retreat => !piece.acted && self.retreat_allowance(piece).is_ok(),
            }
    }

    /// The roll that the battle is waiting for.
    pub fn roll_due(&self) -> Option<Roll> {
        self.rolls_due().next()
    }

    /// Every roll that is owed now, in order: a whole fight's, for instance.
    pub fn rolls_due(&self) -> impl Iterator<Item = Roll> {
        let owed: &[Due] = if self.waiting() == Waiting::Dice { &self.due } else { &[] };
        owed.iter().rev().map(|&due| self.roll_for(due))
    }

    pub(super) fn roll_for(&self, due: Due) -> Roll {
        match due {
            Due::Volley { piece, target } => self.volley(&self.pieces[piece], &self.pieces[target]),
            Due::Melee { piece, target } => self.melee(&self.pieces[piece], &self.pieces[target]),
            Due::Peril { piece, needs } => Roll::plain(Purpose::Commander, piece, None, 1, needs),
            Due::Morale { piece, needs } => Roll::plain(Purpose::Morale, piece, None, 1, needs),
            Due::Arrival { command, needs } => {
                Roll::plain(Purpose::Arrival, self.scenario.commands[command].pieces.start, None, 1, needs)
            }
            Due::Challenge { piece, target } => Roll::plain(Purpose::Challenge, piece, Some(target), 2, 1),
        }
    }

    /// Asks `dice` for the roll that is due and adds what happened to `events`. A refused throw changes nothing.
    pub fn throw(&mut self, dice: impl FnOnce(&Roll) -> Throw, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (Some(&due), Some(roll)) = (self.due.last(), self.roll_due()) else { return Err(Refusal::NoDiceDue) };
        let throw = dice(&roll);
        roll.check(&throw)?;
        let (hits, duel) = (roll.hits(&throw), throw.face(0).cmp(&throw.face(1)));
        self.emit(Event::Rolled { roll, throw }, events);
        match due {
            Due::Volley { target, .. } => self.take_volley(target, hits, events),
            Due::Peril { piece, .. } => self.hit(piece, hits, Cause::Peril, events),
            Due::Morale { piece, .. } if hits == 0 => self.hit(piece, u8::MAX, Cause::Morale, events),
            Due::Arrival { command, .. } if hits > 0 => self.bring_on(command, events),
            Due::Challenge { piece, target } => self.end_challenge(piece, target, duel, events),
            Due::Melee { .. } | Due::Morale { .. } | Due::Arrival { .. } => {}
        }
        if self.step().side.is_some() && self.due.is_empty() {
            self.review(Moment::InTurn, events);
        }
        self.settle(events);
        Ok(())
    }

    /// Runs the step in which melee dice are rolled, until it needs some or is over.
    fn settle(&mut self, events: &mut Vec<Event>) {
        while self.is_between_rolls() {
            if !self.fight.is_empty() {
                self.end_fight(events);
            } else if let Some(rolls) = self.next_fight().or_else(|| self.morale_tests()) {
                self.emit(Event::Called(rolls), events);
            } else {
                self.review(Moment::InTurn, events);
                self.next_step(events);
            }
        }
    }

    fn next_step(&mut self, events: &mut Vec<Event>) {
        let (mut turn, mut step) = (self.turn, self.step);
        while self.outcome.is_none() {
            step += 1;
            if step == self.scenario.steps.len() {
                let last = turn >= self.scenario.sheet.nightfall;
                self.review(if last { Moment::Nightfall } else { Moment::EndOfTurn }, events);
                step = Scenario::FIRST_STEP;
            }
            // A turn's first step is never passed over, so that every turn is counted.
            let new_turn = step == Scenario::FIRST_STEP;
            turn += u16::from(new_turn);
            if self.outcome.is_none() && (new_turn || !self.is_empty(self.scenario.steps[step])) {
                self.emit(Event::Phase { turn, step }, events);
                self.open_escapes(Moment::InTurn, events);
                return self.call_reinforcements(events);
            }
        }
    }

    fn is_empty(&self, step: Step) -> bool {
        let mut army = step.side.map_or(&[][..], |side| self.army(side)).iter();
        match (step.phase, step.side) {
            (Phase::Melee, Some(_)) => !army.any(|piece| piece.foes > 1),
            (Phase::Retreat, _) => {
                !army.any(|piece| piece.place == Place::Standing && self.retreat_allowance(piece).is_ok())
            }
            _ => false,
        }
    }
}
