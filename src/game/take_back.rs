//! Going back: a person's take-back, and the umpire's rewind. Neither removes anything from the
//! log.

use super::log::{Actor, Author, Change, Sequence};
use super::state::Game;
use crate::rules::{Act, Refusal};

impl Game {
    /// Where a person's last gesture is among the actions, if no dice or umpire have come since.
    fn last_gesture(&self) -> Option<usize> {
        let last = self
            .actions
            .iter()
            .rposition(|action| !matches!(action.by, Author::SameGesture | Author::Computer))?;
        (last > 0 && self.actions[last].by == Author::Person).then_some(last)
    }

    pub fn can_take_back(&self) -> bool {
        self.last_gesture().is_some()
    }

    pub fn can_take_back_rewind(&self) -> bool {
        !self.rewinds.is_empty()
    }

    pub(super) fn take_back(&mut self, actor: Actor) -> Result<(), Refusal> {
        let gesture = self.last_gesture().ok_or(Refusal::NothingToChange)?;
        if matches!(actor, Actor::Seat(_)) && self.log[self.numbers[gesture].0].actor != actor {
            return Err(Refusal::NotYourPiece);
        }
        self.keep_actions(actor, gesture)
    }

    /// Takes back all but the first so many actions.
    pub(super) fn keep_actions(&mut self, actor: Actor, kept: usize) -> Result<(), Refusal> {
        let last = self.numbers[kept - 1];
        self.go_back(actor, Change::TakenBack(last), last)
    }

    pub(super) fn rewind(&mut self, actions: usize) -> Result<(), Refusal> {
        let kept = actions.max(1);
        if kept >= self.actions.len() {
            return Err(Refusal::NothingToChange);
        }
        let from_turn = self.battle.turn();
        let latest = self.numbers[self.numbers.len() - 1];
        let last = self.numbers[kept - 1];
        self.go_back(Actor::Umpire, Change::Rewound(last), last)?;
        self.rewinds.push(latest);
        self.time_used.clear();
        self.act(Actor::Umpire, Act::Rewind { from_turn })
    }

    pub(super) fn take_back_rewind(&mut self) -> Result<(), Refusal> {
        let &latest = self.rewinds.last().ok_or(Refusal::NothingToChange)?;
        self.go_back(Actor::Umpire, Change::RewindTakenBack, latest)?;
        self.rewinds.pop();
        Ok(())
    }

    fn go_back(&mut self, actor: Actor, change: Change, last: Sequence) -> Result<(), Refusal> {
        self.follow(last).or(Err(Refusal::DamagedPast))?;
        self.append(actor, change);
        Ok(())
    }
}
