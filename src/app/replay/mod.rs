//! Going back and forth through a battle. Only what the table shows changes: the record stays whole.

mod controls;
#[cfg(test)]
mod tests;
mod timeline;

use bevy::prelude::*;

pub use controls::Controls;

use super::current::CurrentGame;
use super::intent::Intent;
use super::playback::{Caption, Playback, Stage, Thrown};
use super::{Frame, Launch, Screen, platform};
use crate::game::{Game};
use crate::text::{Words, turning_points};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (replay_finished_battles, take_cues).chain().in_set(Frame::Interrupt));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Shows the battle, paused, as it was after this many entries. Begins a replay if need be.
    Seek(usize),
    /// A new battle from what is shown.
    PlayOn,
    Leave,
}

/// A battle that is already over when it is opened has been opened to be watched.
fn replay_finished_battles(game: Res<CurrentGame>, mut seen: Local<u64>, mut intents: MessageWriter<Intent>) {
    if std::mem::replace(&mut *seen, game.id()) != game.id() && game.battle().outcome().is_some() {
        intents.write(Intent::Replay(Cue::Seek(1)));
    }
}

fn take_cues(
    mut intents: MessageReader<Intent>,
    game: Res<CurrentGame>,
    mut playback: ResMut<Playback>,
    mut stage: ResMut<Stage>,
    mut launches: MessageWriter<Launch>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
) {
    let record = game.record();
    for intent in intents.read() {
        match *intent {
            Intent::Replay(Cue::Seek(entries)) => {
                playback.seek(record, entries, &mut stage);
                (playback.limit, playback.paused) = (Some(record.actions().len()), true);
                (playback.step, playback.hurry) = (false, false);
                explain(&game, playback.position(), &mut stage);
                if *screen != Screen::Battle {
                    next.set(Screen::Battle);
                }
            }
            Intent::Replay(Cue::PlayOn) => _ = launches.write(Launch::Resume(play_on(record, playback.position()))),
            Intent::Replay(Cue::Leave) => {
                playback.seek(record, usize::MAX, &mut stage);
                (playback.limit, playback.paused) = (None, false);
            }
            _ => {}
        }
    }
}

/// Puts up the words and the dice of the last entry shown.
fn explain(game: &CurrentGame, entries: usize, stage: &mut Stage) {
    let (record, mut lines) = (game.record(), Vec::new());
    let mut battle = record.battle_after(entries - 1);
    for event in &record.actions()[entries - 1].events {
        battle.apply(event);
        let words = Words::new(&battle, game.viewer());
        // The banner already names the phase.
        let Some(mut told) = words.tell(event).filter(|told| !told.heading) else { continue };
        if let Event::Rolled { roll, throw } = event {
            let since = stage.clock - Stage::DICE_LINGER;
            stage.dice.push(Thrown { roll: roll.clone(), throw: throw.clone(), since });
            stage.focus = Some(Rect::from_center_size(battle.piece(roll.piece).centre(), Vec2::ONE));
            told.text = format!("{}.", words.roll_title(roll));
        }
        lines.push(told);
    }
    let point = turning_points(record, game.viewer()).into_iter().find(|point| point.0 == entries);
    let text = point.map(|point| point.1).or_else(|| lines.last().map(|told| told.text.clone()));
    let side = lines.last().and_then(|told| told.side);
    stage.caption = text.map(|text| Caption { text, side, lesson: None, until: None });
}

/// Named so that the list of saves tells it from the battle that it came from.
fn play_on(record: &Game, entries: usize) -> Game {
    const FROM: &str = ", again from turn ";
    let mut branch = record.branch(entries, platform::fresh_seed());
    let own = record.title.split(FROM).next().map(str::trim).filter(|title| !title.is_empty());
    branch.title = format!("{}{FROM}{}", own.unwrap_or(&record.scenario().sheet.name), branch.battle().turn().max(1));
    branch
}
