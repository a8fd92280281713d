//! What the parts of the battle screen ask of it: a question to put, or a way out.

use bevy::prelude::Resource;

use super::panel::RewindPoint;
use crate::app::current::Launch;
use crate::app::intent::Intent;
use crate::app::schedule::Screen;
use crate::rules::{Act, Battle, Event};

/// All of these are seen to at the end of the frame.
#[derive(Resource, Default)]
pub struct Requests {
    pub intents: Vec<Intent>,
    /// To be asked before anything more is done.
    pub question: Option<Question>,
    pub exit: Option<Exit>,
}

pub enum Exit {
    To(Screen),
    Launch(Box<Launch>),
}

/// What is asked about before it is done, since the players can't undo it.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Stop,
    Restart,
    /// An act of the umpire's that gives something away.
    Reveal(Act),
    /// One that decides the battle.
    Decide(Act),
    Rewind(RewindPoint),
    TakeBackRewind,
}

impl Requests {
    /// Asks first if the act would end the battle or give something away.
    pub fn umpire(&mut self, battle: &Battle, act: Act) {
        match Question::before(battle, act) {
            Some(question) => self.question = Some(question),
            None => self.intents.push(Intent::Umpire(act)),
        }
    }
}

impl Question {
    /// What the umpire must be asked before this act, if anything.
    fn before(battle: &Battle, act: Act) -> Option<Self> {
        let mut trial = battle.clone();
        let mut events = Vec::new();
        trial.umpire(act, &mut events).ok()?;
        if trial.outcome().is_some() {
            return Some(Self::Decide(act));
        }
        let opens_escape = events
            .iter()
            .any(|event| matches!(event, Event::EscapeOpened { .. }));
        (opens_escape || act == Act::RevealSecrets).then_some(Self::Reveal(act))
    }
}
