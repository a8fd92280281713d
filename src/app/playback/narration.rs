//! The captions that go with events, and the time that they take to read.

use super::stage::{Caption, Stage};
use super::staging::ShownEvent;
use crate::game::Viewer;
use crate::rules::{Event, Target};
use crate::text::{self, Words};

const LETTERS_A_SECOND: f32 = 20.0;
/// How long the players' news stays up once it has had time to be read.
const NEWS_LINGERS_SECONDS: f32 = 4.0;
/// The longest that news holds up the players' battle.
const LONGEST_NEWS_PAUSE: f32 = 1.5;

/// Puts up a caption, and returns how long to wait for it to be read.
pub fn narrate(shown: &ShownEvent, viewer: Viewer, stage: &mut Stage) -> f32 {
    if is_phase_without_caption(shown) {
        stage.caption.take_if(|caption| caption.until.is_none());
        return 0.0;
    }
    let words = Words::new(shown.after, viewer);
    let lesson = teach(&words, shown.event, stage);
    let Some(told) = words.tell(shown.event) else {
        return 0.0;
    };
    let mut caption = Caption {
        text: told.text,
        side: told.side,
        lesson,
        until: None,
    };
    let mut seconds = if is_news(shown) {
        reading_seconds(&caption.text)
    } else {
        0.0
    };

    if !shown.is_narrated {
        if is_news(shown) {
            caption.until = Some(stage.clock + NEWS_LINGERS_SECONDS + seconds);
            stage.caption = Some(caption);
        }
        return seconds.min(LONGEST_NEWS_PAUSE);
    }

    if let Some(reason) = take_reason(shown, stage) {
        seconds = reading_seconds(&reason);
        caption.text = reason;
    } else if let Event::Rolled { roll, .. } = shown.event {
        // The dice speak for themselves.
        caption.text = tr!("battle-roll-caption", title = words.roll_title(roll));
    } else if is_plain_move(shown.event) && caption.lesson.is_none() {
        return 0.0;
    }
    seconds += caption.lesson.as_deref().map_or(0.0, reading_seconds);
    stage.caption = Some(caption);
    seconds
}

fn reading_seconds(text: &str) -> f32 {
    text.chars().count() as f32 / LETTERS_A_SECOND
}

/// Only a narrated phase in which something can happen is announced.
fn is_phase_without_caption(shown: &ShownEvent) -> bool {
    if !matches!(shown.event, Event::Phase { .. }) {
        return false;
    }
    !shown.is_narrated
        || !shown
            .after
            .pieces()
            .iter()
            .any(|piece| shown.after.can_act(piece))
}

fn is_plain_move(event: &Event) -> bool {
    matches!(
        event,
        Event::Moved(_) | Event::Retreated(_) | Event::Placed(_)
    )
}

/// Whether even the players, who know what they ordered, need telling.
fn is_news(shown: &ShownEvent) -> bool {
    match shown.event {
        Event::Lost { piece, .. } => shown.after.piece(*piece).is_commander,
        Event::Captured { .. }
        | Event::EscapeOpened { .. }
        | Event::Escaped { .. }
        | Event::Arrived { .. }
        | Event::Answered { .. }
        | Event::Ended(_) => true,
        _ => false,
    }
}

/// One new rule at a time: the others will matter again.
fn teach(words: &Words, event: &Event, stage: &mut Stage) -> Option<String> {
    let lesson = words
        .lessons(event)
        .into_iter()
        .find(|lesson| !stage.taught.contains(&lesson.key))?;
    stage.taught.push(lesson.key);
    stage.lesson = Some(lesson.text.clone());
    Some(lesson.text)
}

/// Why the computer is doing this, if it hasn't said so yet.
fn take_reason(shown: &ShownEvent, stage: &mut Stage) -> Option<String> {
    let piece = match shown.event {
        Event::Moved(travel) | Event::Retreated(travel) => travel.piece,
        Event::Charged(charge) if matches!(charge.target, Target::Piece(_)) => charge.run.piece,
        _ => return None,
    };
    let scenario = shown.after.scenario();
    let command = scenario.pieces[piece].command;
    let index = stage
        .advice
        .iter()
        .position(|advice| advice.command == command)?;
    Some(text::advice(scenario, &stage.advice.remove(index)))
}
