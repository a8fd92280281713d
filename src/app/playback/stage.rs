//! What is to be seen and heard because of the events just shown.

use bevy::prelude::*;

use crate::ai::Advice;
use crate::art::Sound;
use crate::rules::{Roll, Throw};
use crate::scenario::{PieceId, Side};

/// Times are on `clock`.
#[derive(Resource, Default)]
pub struct Stage {
    /// Seconds at normal speed.
    pub clock: f32,
    /// When the last piece comes to rest.
    pub moving_until: f32,
    /// Waiting for the pieces' entities to take them up.
    pub marches: Vec<March>,
    pub sparks: Vec<TimedSpark>,
    /// The latest volley, or the latest rolls of a fight.
    pub dice: Vec<Thrown>,
    pub caption: Option<Caption>,
    /// The latest rule to matter for the first time in this phase.
    pub lesson: Option<String>,
    /// Where the action is, or nothing if it is all over the table.
    pub focus: Option<Rect>,
    pub sounds: Vec<Sound>,
    /// The computer's reasons for the orders about to be shown.
    pub advice: Vec<Advice>,
    /// The end of the battle has just been shown.
    pub ended: bool,
    /// The keys of the lessons that have been given in this battle.
    pub(super) taught: Vec<String>,
}

pub struct March {
    pub piece: PieceId,
    pub path: Vec<Vec2>,
    pub seconds: f32,
}

pub enum Spark {
    Arrows { from: Vec2, to: Vec2, count: u8 },
    Clash(Vec2),
    Loss { at: Vec2, stands: u8 },
}

pub struct TimedSpark {
    pub spark: Spark,
    /// When it begins.
    pub since: f32,
}

impl Spark {
    pub fn seconds(&self) -> f32 {
        match self {
            Self::Arrows { .. } => 0.55,
            Self::Clash(_) => 0.4,
            Self::Loss { .. } => 1.2,
        }
    }
}

pub struct Thrown {
    pub roll: Roll,
    pub throw: Throw,
    pub since: f32,
}

pub struct Caption {
    pub text: String,
    pub side: Option<Side>,
    /// A rule, explained.
    pub lesson: Option<String>,
    /// Nothing if it stays until the next.
    pub until: Option<f32>,
}

impl Stage {
    /// How long dice lie on the table after the last roll.
    pub const DICE_LINGER: f32 = 3.0;

    pub fn add_spark(&mut self, spark: Spark, since: f32) {
        self.sparks.push(TimedSpark { spark, since });
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.clock += seconds;
        let clock = self.clock;
        self.sparks
            .retain(|timed| clock < timed.since + timed.spark.seconds());
        self.caption
            .take_if(|caption| caption.until.is_some_and(|until| until < clock));
    }

    pub(super) fn clear(&mut self) {
        *self = Self {
            clock: self.clock,
            taught: std::mem::take(&mut self.taught),
            ..default()
        };
    }

    pub fn has_fresh_dice(&self) -> bool {
        self.dice
            .last()
            .is_some_and(|thrown| self.clock < thrown.since + Self::DICE_LINGER)
    }

    pub fn is_still(&self) -> bool {
        let fades = self
            .caption
            .as_ref()
            .is_some_and(|caption| caption.until.is_some());
        self.sparks.is_empty() && !self.has_fresh_dice() && !fades
    }
}
