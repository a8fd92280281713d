//! What the people at the screen ask for. Orders and dice are passed on to the phases; the rest is done here.

use bevy::prelude::*;
use index_vec::IndexVec;

use super::current::CurrentGame;
use super::phases::{Floor, Tray};
use super::playback::{Playback, Stage};
use super::ui::Notices;
use super::{Frame, Screen};
use crate::game::{Options, Seat};
use crate::text::{Words};
use crate::rules::{Act, Order, Throw};
use crate::scenario::CommandId;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(Update, heed.in_set(Frame::Interrupt));
}

#[derive(Message, Clone, Debug)]
pub enum Intent {
    /// One gesture's orders, to be given in turn. `Done` ends the part of whoever has the floor.
    Orders(Vec<Order>),
    /// These orders in place of their pieces' earlier moves.
    Amend(Vec<Order>),
    /// The timer ends a go, with the orders that were drawn on the table.
    TimeUp(Vec<Order>),
    Undo,
    /// The game may roll for this many fights.
    Fights(usize),
    /// Real dice, or the game's own this once.
    Throw(Option<Throw>),
    Umpire(Act),
    /// Back to when the record had this many entries.
    Rewind(usize),
    TakeBackRewind,
    /// Stops the battle where it is, and goes to the debrief.
    Stop,
    Resume,
    Seats(Vec<Seat>),
    Options(Options),
    Replay(super::replay::Cue),
}

#[expect(clippy::too_many_arguments, reason = "a system names all that it touches")]
fn heed(
    mut intents: MessageReader<Intent>,
    mut game: ResMut<CurrentGame>,
    mut floor: ResMut<Floor>,
    mut tray: ResMut<Tray>,
    mut playback: ResMut<Playback>,
    mut stage: ResMut<Stage>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for intent in intents.read() {
        notices.hush();
        floor.review(&game);
        let mut done = Ok(());
        match intent {
            Intent::Orders(orders) => floor.take(orders),
            Intent::Amend(orders) => done = game.cut(|record| record.amend(orders)),
            Intent::TimeUp(drawn) => {
                floor.take(&[drawn.as_slice(), &[Order::Done]].concat());
                notices.say(if drawn.is_empty() {
                    "Time's up!"
                } else {
                    "Time's up! The orders that were drawn are given."
                });
            }
            Intent::Undo if floor.take_back(game.record()) => {}
            Intent::Undo => _ = game.cut(|record| record.undo()),
            &Intent::Fights(fights) => tray.fights = fights,
            Intent::Throw(throw) => tray.offered = Some(throw.clone()),
            &Intent::Umpire(act) => {
                done = game.play(|record| record.umpire(act));
                floor.drop_orders();
            }
            &Intent::Rewind(entries) => {
                done = game.cut(|record| record.rewind(entries));
                *tray = Tray::default();
            }
            Intent::TakeBackRewind => {
                done = game.cut(|record| record.take_back_rewind());
                *tray = Tray::default();
            }
            Intent::Stop => {
                done = game.play(|record| record.stop());
                if done.is_ok() {
                    playback.seek(game.record(), usize::MAX, &mut stage);
                    playback.limit = None;
                    playback.paused = false;
                    screen.set(Screen::Debrief);
                }
            }
            Intent::Resume => {
                done = game.play(|record| record.resume());
                playback.paused = false;
            }
            Intent::Seats(seats) => {
                game.reseat(seats);
                floor.reseat();
                playback.paused = false;
                // These were worded for the people who were watching before.
                stage.caption = None;
                stage.lesson = None;
            }
            Intent::Options(options) => game.play(|record| record.options = options.clone()),
            Intent::Replay(_) => {}
        }
        if let Err(refusal) = done {
            notices.say(Words::new(game.battle(), game.viewer()).refusal(&refusal, None));
        }
    }
    floor.review(&game);
}
