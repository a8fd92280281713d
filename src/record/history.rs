//! Everything that has happened in a battle, and going back through it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Dice, Options, Player, Seat};
use crate::rules::{Act, Battle, Event, Order, Refusal, Throw};
use crate::scenario::Scenario;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Author {
    Person,
    /// Part of the same click or drag as the entry before, so undone with it.
    SameGesture,
    /// The computer, or the game passing a phase with nothing to decide.
    Computer,
    Dice,
    Umpire,
}

/// What one order, throw or umpire's act led to. Between entries the battle is always at rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub by: Author,
    pub events: Vec<Event>,
}

/// The entries that a rewind took off the table, kept so that it can be taken back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rewound {
    /// How many entries came before them.
    pub kept: usize,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Record {
    /// What the class called this battle. May be empty.
    pub title: String,
    /// One for each command.
    pub seats: Vec<Seat>,
    pub options: Options,
    /// The latest last.
    pub(super) rewinds: Vec<Rewound>,
    pub(super) dice: Dice,
    /// The first holds `Event::Started`.
    pub(super) entries: Vec<Entry>,
    pub(super) battle: Battle,
}

impl Record {
    pub fn new(scenario: Arc<Scenario>, seats: Vec<Seat>, seed: u64, challenges: bool) -> Self {
        let mut battle = Battle::new(scenario);
        let opening = battle.opening(challenges);
        battle.apply(&opening);
        let entries = vec![Entry { by: Author::Umpire, events: vec![opening] }];
        Self {
            title: String::new(),
            seats,
            options: Options::default(),
            rewinds: Vec::new(),
            dice: Dice::new(seed),
            entries,
            battle,
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.battle.scenario()
    }

    /// For each side, whether people play it or ever have.
    pub fn played_by_people(&self) -> [bool; 2] {
        let mut played = self.options.played_by_people;
        for (seat, command) in self.seats.iter().zip(&self.scenario().commands) {
            played[command.side] |= seat.player == Player::Human;
        }
        played
    }

    /// Changes the players, and remembers which sides people have played.
    pub fn reseat(&mut self, seats: Vec<Seat>) {
        self.options.played_by_people = self.played_by_people();
        self.seats = seats;
    }

    pub fn seed(&self) -> u64 {
        self.dice.seed()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.entries.iter().flat_map(|entry| &entry.events)
    }

    pub fn order(&mut self, order: Order, by: Author) -> Result<(), Refusal> {
        self.enter(by, |battle, _, events| battle.order(order, events))
    }

    /// Throws the game's own dice for the roll that is due.
    pub fn roll(&mut self) -> Result<(), Refusal> {
        self.enter(Author::Dice, |battle, dice, events| battle.throw(|roll| dice.throw(roll), events))
    }

    /// Takes real dice for the roll that is due.
    pub fn throw(&mut self, throw: Throw) -> Result<(), Refusal> {
        self.enter(Author::Dice, |battle, _, events| battle.throw(|_| throw, events))
    }

    pub fn umpire(&mut self, act: Act) -> Result<(), Refusal> {
        self.enter(Author::Umpire, |battle, _, events| battle.umpire(act, events))
    }

    /// Stops the battle where it is, with no winner.
    pub fn stop(&mut self) -> Result<(), Refusal> {
        self.umpire(Act::End)
    }

    pub fn is_stopped(&self) -> bool {
        self.battle.is_stopped()
    }

    /// Takes up a battle that was stopped.
    pub fn resume(&mut self) -> Result<(), Refusal> {
        self.umpire(Act::Resume)
    }

    fn enter(
        &mut self,
        by: Author,
        play: impl FnOnce(&mut Battle, &mut Dice, &mut Vec<Event>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut events = Vec::new();
        play(&mut self.battle, &mut self.dice, &mut events)?;
        self.entries.push(Entry { by, events });
        Ok(())
    }

    /// The battle as it stood after this many entries.
    pub fn battle_after(&self, entries: usize) -> Battle {
        let mut battle = Battle::new(self.scenario().clone());
        self.entries.iter().take(entries).flat_map(|entry| &entry.events).for_each(|event| battle.apply(event));
        battle
    }

    /// How many entries had been played when a turn began, or all of them if it never did.
    pub fn entries_until_turn(&self, wanted: u16) -> usize {
        let reaches = |event: &Event| match *event {
            Event::Started { .. } => wanted == 0,
            Event::Phase { turn, .. } => turn >= wanted,
            _ => false,
        };
        let first = self.entries.iter().position(|entry| entry.events.iter().any(reaches));
        first.map_or(self.entries.len(), |index| index + 1)
    }

    /// Calls `visit` with each event and the battle just after it.
    pub fn replay(&self, mut visit: impl FnMut(&Event, &Battle)) {
        let mut battle = Battle::new(self.scenario().clone());
        for event in self.events() {
            battle.apply(event);
            visit(event, &battle);
        }
    }

    /// A person's last order, if no dice or umpire have come since.
    fn undoable(&self) -> Option<usize> {
        let last =
            self.entries.iter().rposition(|entry| !matches!(entry.by, Author::SameGesture | Author::Computer))?;
        (self.entries[last].by == Author::Person).then_some(last)
    }

    pub fn can_undo(&self) -> bool {
        self.undoable().is_some()
    }

    /// Takes back a person's last order and whatever the computer has done since.
    pub fn undo(&mut self) -> bool {
        self.undoable().map(|entries| self.cut(entries)).is_some()
    }

    /// The umpire goes back past dice, and the log says so. The dice that follow are fresh ones.
    pub fn rewind(&mut self, entries: usize) -> Result<(), Refusal> {
        if entries.max(1) >= self.entries.len() {
            return Err(Refusal::NothingToChange);
        }
        let from_turn = self.battle.turn();
        let kept = entries.max(1);
        self.rewinds.push(Rewound { kept, entries: self.entries[kept..].to_vec() });
        self.cut(kept);
        self.umpire(Act::Rewind { from_turn })
    }

    pub fn can_take_back_rewind(&self) -> bool {
        !self.rewinds.is_empty()
    }

    /// Puts the battle back as it was before the latest rewind, in place of whatever has been played since.
    pub fn take_back_rewind(&mut self) -> Result<(), Refusal> {
        let rewound = self.rewinds.pop().ok_or(Refusal::NothingToChange)?;
        self.entries.truncate(rewound.kept);
        self.entries.extend(rewound.entries);
        self.battle = self.battle_after(self.entries.len());
        Ok(())
    }

    /// A new battle that shares this one's first entries and then has dice of its own.
    pub fn branch(&self, entries: usize, seed: u64) -> Record {
        let mut branch = Record { dice: Dice::new(seed), rewinds: Vec::new(), ..self.clone() };
        branch.cut(entries);
        branch
    }

    pub(super) fn cut(&mut self, entries: usize) {
        self.entries.truncate(entries.max(1));
        self.battle = self.battle_after(self.entries.len());
    }
}
