//! How events are animated, and for how many seconds. Each phase adds the staging of its own;
//! those that any phase may have are here. docs/performance.md has what a whole turn comes to.

use bevy::prelude::{App, Rect, Resource};

use super::stage::{March, Spark, Stage, Thrown};
use crate::art::Sound;
use crate::rules::{Battle, Event, Move, Purpose, Roll};
use crate::scenario::PieceId;

/// A class that is only watching needs longer than the players who gave the orders.
const NARRATED_SLOWNESS: f32 = 1.7;
const PHASE_SECONDS: f32 = 0.12;
const ROLL_SECONDS: f32 = 0.55;
const LOSS_SECONDS: f32 = 0.08;
const ENDING_SECONDS: f32 = 0.5;

/// An event at the moment when the table shows it.
pub struct ShownEvent<'a> {
    pub event: &'a Event,
    pub before: &'a Battle,
    pub after: &'a Battle,
    /// In a demo or a replay, which is slower and has captions.
    pub is_narrated: bool,
}

/// Stages an event and gives the seconds to wait before the next, or `None` for an event that it
/// leaves to others.
type Staging = fn(&ShownEvent, &mut Stage) -> Option<f32>;

#[derive(Resource, Default)]
pub struct Stagings(Vec<Staging>);

pub fn add_staging(app: &mut App, staging: Staging) {
    app.world_mut()
        .get_resource_or_init::<Stagings>()
        .0
        .push(staging);
}

impl Stagings {
    /// Returns how long to wait before the next event.
    pub(super) fn stage(&self, shown: &ShownEvent, stage: &mut Stage) -> f32 {
        let staged_by_phase = self.0.iter().find_map(|staging| staging(shown, stage));
        staged_by_phase.unwrap_or_else(|| stage_common_event(shown, stage)) * shown.slowness()
    }
}

/// Whether an event waits for the pieces to stop moving.
pub fn needs_stillness(event: &Event) -> bool {
    matches!(
        event,
        Event::Phase { .. } | Event::Called(_) | Event::Captured { .. } | Event::Escaped { .. }
    )
}

impl ShownEvent<'_> {
    fn slowness(&self) -> f32 {
        if self.is_narrated {
            NARRATED_SLOWNESS
        } else {
            1.0
        }
    }

    /// Sends a piece along its path. Returns the time at which it arrives.
    pub fn march(&self, stage: &mut Stage, travel: &Move, seconds: f32, sound: Sound) -> f32 {
        let seconds = seconds * self.slowness();
        let arrival = stage.clock + seconds;
        stage.marches.push(March {
            piece: travel.piece,
            path: travel.path.clone(),
            seconds,
        });
        // Pieces that march together share one sound.
        if sound != Sound::Move || stage.moving_until <= stage.clock {
            stage.sounds.push(sound);
        }
        stage.moving_until = stage.moving_until.max(arrival);
        stage.dice.clear();
        arrival
    }

    /// The part of the table that a piece covers.
    pub fn bounds(&self, piece: PieceId) -> Rect {
        let outline = &self.after.piece(piece).outline;
        Rect::from_center_half_size(outline.centre(), outline.extents())
    }
}

fn stage_common_event(shown: &ShownEvent, stage: &mut Stage) -> f32 {
    match shown.event {
        Event::Phase { turn, .. } => {
            stage.focus = None;
            stage.lesson = None;
            if shown.is_narrated {
                stage.dice.clear();
            }
            if *turn != shown.before.turn() {
                stage.sounds.push(Sound::Phase);
            }
            PHASE_SECONDS
        }
        Event::Rolled { roll, throw } => {
            // The answer to a melee roll lies beside it.
            let answered = stage
                .dice
                .pop()
                .filter(|last| is_same_fight(&last.roll, roll));
            stage.dice = Vec::from_iter(answered);
            stage.dice.push(Thrown {
                roll: roll.clone(),
                throw: throw.clone(),
                since: stage.clock,
            });
            stage.sounds.push(Sound::Dice);
            ROLL_SECONDS
        }
        &Event::Lost { piece, stands, .. } => {
            stage.add_spark(
                Spark::Loss {
                    at: shown.before.piece(piece).centre(),
                    stands,
                },
                stage.clock,
            );
            stage.sounds.push(Sound::Loss);
            LOSS_SECONDS
        }
        Event::Ended(_) => {
            stage.sounds.push(Sound::Victory);
            stage.ended = true;
            stage.focus = None;
            ENDING_SECONDS
        }
        _ => 0.0,
    }
}

fn is_same_fight(first: &Roll, second: &Roll) -> bool {
    let are_melee = first.purpose == Purpose::Melee && second.purpose == Purpose::Melee;
    are_melee && (first.target == Some(second.piece) || second.target == Some(first.piece))
}
