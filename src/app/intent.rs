//! What the people at the screen ask for. Orders and dice are passed on to the phases; the rest is done here.

use bevy::prelude::*;
use index_vec::IndexVec;

use super::Frame;
use super::game::Game;
use super::phases::{Floor, Tray};
use super::playback::Playback;
use super::ui::Notices;
use crate::record::{Seat, Words};
use crate::rules::{Act, Order, Throw};
use crate::scenario::CommandId;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(Update, heed.in_set(Frame::Interrupt));
}

#[derive(Message, Clone, Debug)]
pub enum Intent {
    /// One gesture's orders, to be given in turn. `Done` ends the part of whoever has the floor.
    Orders(Vec<Order>),
    /// These orders in place of the last gesture's.
    Amend(Vec<Order>),
    Undo,
    /// The game may roll for this many fights.
    Fights(usize),
    /// Real dice, or the game's own this once.
    Throw(Option<Throw>),
    Umpire(Act),
    /// Back to when the record had this many entries.
    Rewind(usize),
    Seats(IndexVec<CommandId, Seat>),
    Replay(super::replay::Cue),
}

fn heed(
    mut intents: MessageReader<Intent>,
    mut game: ResMut<Game>,
    mut floor: ResMut<Floor>,
    mut tray: ResMut<Tray>,
    mut playback: ResMut<Playback>,
    mut notices: ResMut<Notices>,
) {
    for intent in intents.read() {
        notices.hush();
        floor.review(&game);
        let mut done = Ok(());
        match intent {
            Intent::Orders(orders) => floor.take(orders),
            Intent::Amend(orders) => {
                game.cut(|record| record.undo());
                floor.review(&game);
                floor.take(orders);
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
            Intent::Seats(seats) => {
                game.play(|record| record.seats.clone_from(seats));
                floor.reseat();
                playback.paused = false;
            }
            Intent::Replay(_) => {}
        }
        if let Err(refusal) = done {
            notices.say(Words::new(game.battle(), game.viewer()).refusal(&refusal, None));
        }
    }
    floor.review(&game);
}
