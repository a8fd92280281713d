//! Looking back over the actions that led to the battle as it stands.

use std::sync::Arc;

use super::dice::Dice;
use super::log::{Action, Actor, Change};
use super::options::Options;
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::rules::{Battle, Event};
use crate::scenario::CommandId;

impl Game {
    /// Those that stand: what has been taken back or rewound is left out.
    pub fn actions(&self) -> &[Arc<Action>] {
        &self.actions
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.actions.iter().flat_map(|action| &action.events)
    }

    /// The battle as it stood after this many actions.
    pub fn battle_after(&self, actions: usize) -> Battle {
        let mut battle = Battle::new(self.scenario().clone());
        for event in self
            .actions
            .iter()
            .take(actions)
            .flat_map(|action| &action.events)
        {
            battle.apply(event);
        }
        battle
    }

    /// How many actions had been played when a turn began, or all of them if it never did.
    pub fn actions_until_turn(&self, wanted: u16) -> usize {
        let reaches = |event: &Event| match *event {
            Event::Started { .. } => wanted == 0,
            Event::Phase { turn, .. } => turn >= wanted,
            _ => false,
        };
        let first = self
            .actions
            .iter()
            .position(|action| action.events.iter().any(reaches));
        first.map_or(self.actions.len(), |index| index + 1)
    }

    /// Calls `visit` with each event and the battle just after it.
    pub fn replay(&self, mut visit: impl FnMut(&Event, &Battle)) {
        self.replay_with_seats(|event, battle, _| visit(event, battle));
    }

    /// The same, with whoever was playing at the time.
    pub fn replay_with_seats(&self, mut visit: impl FnMut(&Event, &Battle, &Seats)) {
        let mut battle = Battle::new(self.scenario().clone());
        for (action, seats) in self.actions.iter().zip(self.seats_of_actions()) {
            for event in &action.events {
                battle.apply(event);
                visit(event, &battle, seats);
            }
        }
    }

    /// Everyone who has played a command, in order.
    pub fn holders(&self, command: CommandId) -> Vec<&Seat> {
        let mut holders = Vec::new();
        // The first action only sets the table out.
        for seats in self.seats_of_actions().into_iter().skip(1) {
            if !holders.contains(&&seats[command]) {
                holders.push(&seats[command]);
            }
        }
        if holders.is_empty() {
            holders.push(&self.seats[command]);
        }
        holders
    }

    /// Who was playing when each action was taken.
    fn seats_of_actions(&self) -> Vec<&Seats> {
        let mut seats = &self.seats;
        let mut numbers = self.numbers.iter().peekable();
        let mut all = Vec::new();
        for (index, entry) in self.log.iter().enumerate() {
            if let Change::Seats(changed) = &entry.change {
                seats = changed;
            }
            if numbers.next_if(|number| number.0 == index).is_some() {
                all.push(seats);
            }
        }
        all
    }

    /// A new game that shares this one's first actions, and then has seats and dice of its own.
    pub fn branch(&self, actions: usize, seats: Seats, options: Options, seed: u64) -> Game {
        let actions = actions.clamp(1, self.actions.len());
        let mut branch = Game::empty(self.scenario().clone(), Dice::new(seed));
        branch.title.clone_from(&self.title);
        for (number, seats_then) in self
            .numbers
            .iter()
            .zip(self.seats_of_actions())
            .take(actions)
        {
            if branch.seats != *seats_then {
                branch.append(Actor::Host, Change::Seats(seats_then.clone()));
            }
            let entry = &self.log[number.0];
            branch.append(entry.actor, entry.change.clone());
        }
        branch.append(Actor::Host, Change::Seats(seats));
        branch.append(Actor::Host, Change::Options(options));
        branch.battle = self.battle_after(actions);
        branch
    }
}
