//! How each event is staged, and for how many seconds. docs/performance.md has what a whole turn comes to.

use bevy::math::Rect;

use super::stage::{Caption, March, Spark, Stage, Thrown};
use crate::art::Sound;
use crate::record::{Viewer, Words};
use crate::rules::{Battle, Due, Event, Move, Purpose, Target};
use crate::scenario::PieceId;

/// A class that is only watching needs longer than the players who gave the orders.
const NARRATED_SLOWNESS: f32 = 1.7;
const LETTERS_A_SECOND: f32 = 20.0;

pub struct Beat<'a> {
    pub before: &'a Battle,
    pub after: &'a Battle,
    pub viewer: Viewer,
    pub narrated: bool,
}

/// Whether an event waits for the pieces to stop moving.
pub fn needs_stillness(event: &Event) -> bool {
    matches!(event, Event::Phase { .. } | Event::Called(_) | Event::Captured { .. } | Event::Escaped { .. })
}

impl Beat<'_> {
    /// Returns how long to wait before the next event.
    pub fn play(&self, event: &Event, stage: &mut Stage) -> f32 {
        let slowness = if self.narrated { NARRATED_SLOWNESS } else { 1.0 };
        self.act(event, stage, slowness) * slowness + self.tell(event, stage)
    }

    fn act(&self, event: &Event, stage: &mut Stage, slowness: f32) -> f32 {
        let clock = stage.clock;
        let mut march = |travel: &Move, seconds: f32, sound| {
            let seconds = seconds * slowness;
            stage.marches.push(March { piece: travel.piece, path: travel.path.clone(), seconds });
            stage.sounds.extend((stage.moving_until <= clock || sound != Sound::Move).then_some(sound));
            stage.moving_until = stage.moving_until.max(clock + seconds);
            stage.dice.clear();
            clock + seconds
        };
        match event {
            Event::Phase { turn, .. } => {
                (stage.focus, stage.lesson) = (None, None);
                stage.dice.retain(|_| !self.narrated);
                stage.sounds.extend((*turn != self.before.turn()).then_some(Sound::Phase));
                0.12
            }
            Event::Moved(travel) | Event::Retreated(travel) => {
                march(travel, 0.55, Sound::Move);
                0.04
            }
            Event::Charged(charge) => {
                let lands = march(&charge.run, 0.4, Sound::Charge);
                let front = self.after.piece(charge.run.piece).outline.edges()[0];
                stage.sparks.push((Spark::Clash(front.0.midpoint(front.1)), lands));
                stage.focus = Some(self.around(charge.run.piece).union_point(charge.run.path[0]));
                if self.narrated { 0.6 } else { 0.2 }
            }
            Event::Called(rolls) => match rolls[..] {
                [Due::Volley { piece, target }] => {
                    let (shooter, to) = (self.after.piece(piece), self.after.piece(target).centre());
                    stage.sparks.push((Spark::Arrows { from: shooter.centre(), to, count: shooter.stands }, clock));
                    stage.sounds.push(Sound::Arrows);
                    stage.focus = Some(self.around(piece).union(self.around(target)));
                    0.1
                }
                [Due::Melee { piece, target }, ..] => {
                    stage.focus = Some(self.around(piece).union(self.around(target)));
                    0.0
                }
                _ => 0.0,
            },
            Event::Rolled { roll, throw } => {
                // The answer to a melee roll lies beside it.
                let answered = |last: &Thrown| {
                    [last.roll.purpose, roll.purpose] == [Purpose::Melee; 2]
                        && (last.roll.target == Some(roll.piece) || roll.target == Some(last.roll.piece))
                };
                let kept = stage.dice.pop().filter(answered);
                stage.dice = kept
                    .into_iter()
                    .chain([Thrown { roll: roll.clone(), throw: throw.clone(), since: clock }])
                    .collect();
                stage.sounds.push(Sound::Dice);
                0.55
            }
            &Event::Lost { piece, stands, .. } => {
                stage.sparks.push((Spark::Loss(self.before.piece(piece).centre(), stands), clock));
                stage.sounds.push(Sound::Loss);
                0.08
            }
            Event::Ended(_) => {
                stage.sounds.push(Sound::Victory);
                (stage.ended, stage.focus) = (true, None);
                0.5
            }
            _ => 0.0,
        }
    }

    /// Puts up a caption, and returns the time that it takes to read.
    fn tell(&self, event: &Event, stage: &mut Stage) -> f32 {
        let words = Words::new(self.after, self.viewer);
        let is_phase = matches!(event, Event::Phase { .. });
        if is_phase && !(self.narrated && self.after.pieces().iter().any(|piece| self.after.can_act(piece))) {
            stage.caption.take_if(|caption| caption.until.is_none());
            return 0.0;
        }
        // One new rule at a time: the others will matter again.
        let lesson = words.lessons(event).into_iter().find(|lesson| !stage.taught.contains(&lesson.key));
        stage.taught.extend(lesson.iter().map(|lesson| lesson.key.clone()));
        let lesson = lesson.map(|lesson| lesson.text);
        stage.lesson = lesson.clone().or(stage.lesson.take());
        let Some(told) = words.tell(event) else { return 0.0 };
        let reading = |text: &str| text.chars().count() as f32 / LETTERS_A_SECOND;
        let is_news = match event {
            &Event::Lost { piece, .. } => self.after.piece(piece).is_commander,
            Event::Captured { .. } | Event::EscapeOpened { .. } | Event::Escaped { .. } | Event::Arrived { .. } => true,
            Event::Answered { .. } | Event::Ended(_) => true,
            _ => false,
        };
        if !self.narrated {
            let seconds = if is_news { reading(&told.text) } else { return 0.0 };
            stage.caption =
                Some(Caption { text: told.text, side: told.side, lesson, until: Some(stage.clock + 4.0 + seconds) });
            return seconds.min(1.5);
        }
        let (text, dwell) = match (self.reason(event, stage), event) {
            (Some(reason), _) => (reason, true),
            (None, Event::Moved(_) | Event::Retreated(_) | Event::Placed(_)) if lesson.is_none() => return 0.0,
            // The dice speak for themselves.
            (None, Event::Rolled { roll, .. }) => (format!("{}.", words.roll_title(roll)), false),
            (None, _) => (told.text, is_news),
        };
        let seconds = if dwell { reading(&text) } else { 0.0 } + lesson.as_deref().map_or(0.0, reading);
        stage.caption = Some(Caption { text, side: told.side, lesson, until: None });
        seconds
    }

    /// Why the computer is doing this, if it hasn't said so yet.
    fn reason(&self, event: &Event, stage: &mut Stage) -> Option<String> {
        let piece = match event {
            Event::Moved(travel) | Event::Retreated(travel) => travel.piece,
            Event::Charged(charge) if matches!(charge.target, Target::Piece(_)) => charge.run.piece,
            _ => return None,
        };
        let command = self.after.scenario().pieces[piece].command;
        let index = stage.advice.iter().position(|advice| advice.command == command)?;
        Some(crate::text::advice(self.after.scenario(), &stage.advice.remove(index)))
    }

    fn around(&self, piece: PieceId) -> Rect {
        let outline = &self.after.piece(piece).outline;
        Rect::from_center_half_size(outline.centre(), outline.extents())
    }
}
