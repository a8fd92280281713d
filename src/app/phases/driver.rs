//! What the phases have in common: getting orders and getting dice.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::floor::{Errand, Floor};
use crate::ai;
use crate::app::game::Game;
use crate::app::platform::Job;
use crate::app::playback::Stage;
use crate::app::settings::Settings;
use crate::app::ui::Notices;
use crate::record::{Author, Player, Words};
use crate::rules::{Battle, Order, Refusal, Throw, Waiting};
use crate::scenario::PieceId;

/// What the players have said about the dice.
#[derive(Resource, Default)]
pub struct Tray {
    /// How many more fights the game may roll in this melee.
    pub fights: usize,
    /// Real dice for the roll that is due, or leave for the game to roll it.
    pub offered: Option<Option<Throw>>,
}

/// A demo never stops for dice.
pub fn uses_real_dice(settings: &Settings, game: &Game) -> bool {
    settings.real_dice && !game.is_demo()
}

#[derive(SystemParam)]
pub(super) struct Driver<'w> {
    pub game: ResMut<'w, Game>,
    pub tray: ResMut<'w, Tray>,
    pub settings: Res<'w, Settings>,
    floor: ResMut<'w, Floor>,
    stage: ResMut<'w, Stage>,
    notices: ResMut<'w, Notices>,
}

impl Driver<'_> {
    /// Gets the dice that are due, or else the next orders.
    pub fn play(&mut self) {
        self.play_mending(|_, _| None);
    }

    /// `mend` may find another order in place of one of a person's that the dice have since made impossible.
    pub fn play_mending(&mut self, mend: fn(&Battle, Order) -> Option<Order>) {
        if self.game.battle().waiting() == Waiting::Dice {
            self.throw();
        } else {
            self.ask();
            while self.give_next(mend).is_some() {}
        }
        self.floor.review(&self.game);
    }

    fn throw(&mut self) {
        let thrown = match self.tray.offered.take() {
            Some(Some(throw)) => self.game.play(|record| record.throw(throw)),
            None if uses_real_dice(&self.settings, &self.game) => Ok(()),
            _ => self.game.play(|record| record.roll()),
        };
        self.report(thrown, None);
    }

    /// Passes a step with nothing to decide, and has the computer think when the floor is its own.
    fn ask(&mut self) {
        if self.floor.errand.is_some() {
            return;
        }
        let Some(holder) = self.floor.holder().cloned() else { return self.give(Order::Done, Author::Computer) };
        if holder.seat.player == Player::Human {
            return;
        }
        let (record, command) = (self.game.record(), holder.commands[0]);
        let seed = ai::choice_seed(record.seed());
        let think = || ai::plan(record.battle().clone(), holder.seat.player, holder.commands, seed);
        if let Some(plan) = self.floor.thinking.get_or_insert_with(|| Job::spawn(think())).poll() {
            let done = matches!(record.battle().waiting(), Waiting::Orders(_)).then_some(Order::Done);
            let orders = plan.orders.into_iter().chain(done).collect();
            self.floor.thinking = None;
            self.floor.errand = Some(Errand { orders, by: Author::Computer, command });
            self.stage.advice = plan.advice;
        }
    }

    fn give_next(&mut self, mend: fn(&Battle, Order) -> Option<Order>) -> Option<()> {
        let mut errand = self.floor.errand.take()?;
        let order = errand.orders.pop_front()?;
        let (by, battle) = (errand.by, self.game.battle());
        match battle.check(order) {
            Ok(()) if order == Order::Done => {
                self.floor.review(&self.game);
                if !self.floor.pass(self.game.record(), errand.command, by) {
                    self.give(order, by);
                }
                return None;
            }
            Ok(()) => self.give(order, by),
            // The computer thinks again.
            Err(_) if by == Author::Computer => return None,
            Err(refusal) => match mend(battle, order) {
                Some(mended) => self.give(mended, by),
                None if by == Author::Person => self.report(Err(refusal), order.piece()),
                None => {}
            },
        }
        errand.by = if by == Author::Person { Author::SameGesture } else { by };
        let waiting = self.game.battle().waiting();
        // An answer comes from another seat, so it can't wait behind these orders.
        let goes_on = !errand.orders.is_empty() && matches!(waiting, Waiting::Orders(_) | Waiting::Dice);
        self.floor.errand = goes_on.then_some(errand);
        matches!(waiting, Waiting::Orders(_)).then_some(())
    }

    fn give(&mut self, order: Order, by: Author) {
        let given = self.game.play(|record| record.order(order, by));
        self.report(given, order.piece());
    }

    fn report(&mut self, result: Result<(), Refusal>, piece: Option<PieceId>) {
        if let Err(refusal) = result {
            self.notices.say(Words::new(self.game.battle(), self.game.viewer()).refusal(&refusal, piece));
        }
    }
}
