//! What is asked about before it is done, since the players can't undo it.

use super::Scene;
use crate::app::intent::Intent;
use crate::app::ui::egui::Context;
use crate::app::ui::widgets;
use crate::rules::{Act, Event};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Stop,
    Restart,
    /// An act of the umpire's that gives something away.
    Reveal(Act),
    /// One that decides the battle.
    Decide(Act),
    Rewind {
        entries: usize,
        /// As in "the start of turn 3".
        place: String,
    },
    TakeBackRewind,
}

impl Question {
    /// What the umpire must be asked before this act, if anything.
    pub fn before(scene: &Scene, act: Act) -> Option<Self> {
        let mut trial = scene.game.battle().clone();
        let mut events = Vec::new();
        trial.umpire(act, &mut events).ok()?;
        if trial.outcome().is_some() {
            return Some(Self::Decide(act));
        }
        let opens_escape = events.iter().any(|event| matches!(event, Event::EscapeOpened { .. }));
        (opens_escape || act == Act::RevealSecrets).then_some(Self::Reveal(act))
    }

    /// True once it has been answered. The players can read it, so it names no secret.
    pub fn show(&self, ctx: &Context, scene: &mut Scene) -> bool {
        let answer = match self {
            Self::Stop => {
                let text = "The battle stops where it is, and you see who was winning. You can carry on later.";
                widgets::ask(ctx, "Stop the battle here?", text, "Stop the battle")
            }
            Self::Restart => {
                let text = "A new battle begins, with the same players. This one is left where it is.";
                widgets::ask(ctx, "Start again?", text, "Start again")
            }
            Self::Reveal(_) => {
                let text = "Everyone who can see this screen will learn something that has been kept from them.";
                widgets::ask(ctx, "Tell everyone?", text, "Tell everyone")
            }
            Self::Decide(_) => {
                widgets::ask(ctx, "End the battle?", "That change decides the battle.", "End the battle")
            }
            Self::Rewind { place, .. } => {
                let turn = scene.game.battle().turn();
                let text = format!(
                    "The battle goes back from turn {turn} to {place}, and the dice after that are fresh. You can take \
                     the rewind back."
                );
                widgets::ask(ctx, "Rewind?", &text, "Rewind")
            }
            Self::TakeBackRewind => {
                let text = "The battle returns to where it was before the last rewind. Anything played since is lost.";
                widgets::ask(ctx, "Take back the rewind?", text, "Take it back")
            }
        };
        if answer == Some(true) {
            self.carry_out(scene);
        }
        answer.is_some()
    }

    fn carry_out(&self, scene: &mut Scene) {
        match *self {
            Self::Stop => scene.intents.push(Intent::Stop),
            Self::Restart => scene.restart(),
            Self::Reveal(act) | Self::Decide(act) => scene.umpire_at_once(act),
            Self::Rewind { entries, .. } => scene.intents.push(Intent::Rewind(entries)),
            Self::TakeBackRewind => scene.intents.push(Intent::TakeBackRewind),
        }
    }
}
