//! The places that the umpire can rewind to.

use std::sync::Arc;

use crate::game::{Action, Author, Game};
use crate::rules::{Act, Event};
use crate::scenario::Scenario;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RewindKind {
    /// The umpire's own, if that was the last thing to happen.
    BeforeAct,
    BeforeRoll,
    /// The last order that a person gave before the last roll.
    BeforeOrder,
    StartOfTurn,
}

impl RewindKind {
    pub const ALL: [Self; 4] = [
        Self::BeforeAct,
        Self::BeforeRoll,
        Self::BeforeOrder,
        Self::StartOfTurn,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RewindPoint {
    pub kind: RewindKind,
    /// How many actions had been played.
    pub actions: usize,
    pub turn: u16,
}

impl RewindPoint {
    pub fn find(game: &Game, kind: RewindKind) -> Option<Self> {
        let played = without_last_rewinds(game.actions());
        let (last, earlier) = played.split_last()?;
        let actions = match kind {
            RewindKind::BeforeAct => {
                // The first action only sets the table out.
                if last.by != Author::Umpire || earlier.is_empty() {
                    return None;
                }
                earlier.len()
            }
            RewindKind::BeforeRoll => last_by(played, Author::Dice)?,
            RewindKind::BeforeOrder => {
                last_by(&played[..last_by(played, Author::Dice)?], Author::Person)?
            }
            RewindKind::StartOfTurn => {
                earlier
                    .iter()
                    .rposition(|action| turn_begun_by(action).is_some())?
                    + 1
            }
        };
        let turn = played[..actions]
            .iter()
            .rev()
            .find_map(|action| turn_begun_by(action));
        Some(Self {
            kind,
            actions,
            turn: turn.unwrap_or(0),
        })
    }
}

fn last_by(actions: &[Arc<Action>], author: Author) -> Option<usize> {
    actions.iter().rposition(|action| action.by == author)
}

/// The mark that a rewind leaves is no reason to stop at the same place again.
fn without_last_rewinds(actions: &[Arc<Action>]) -> &[Arc<Action>] {
    let is_mark =
        |action: &Action| matches!(action.events[..], [Event::Umpired(Act::Rewind { .. })]);
    let marks = actions
        .iter()
        .rev()
        .take_while(|action| is_mark(action))
        .count();
    &actions[..actions.len() - marks]
}

fn turn_begun_by(action: &Action) -> Option<u16> {
    action.events.iter().rev().find_map(|event| match *event {
        Event::Phase {
            turn,
            step: Scenario::FIRST_STEP,
        } => Some(turn),
        _ => None,
    })
}
