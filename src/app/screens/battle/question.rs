//! Asks before what the players can't undo.

use super::panel::{RewindKind, RewindPoint};
use super::requests::Question;
use super::scene::Scene;
use crate::app::intent::Intent;
use crate::app::ui::egui::Context;
use crate::app::ui::widgets;

/// True once it has been answered. The players can read it, so it names no secret.
pub fn show(ctx: &Context, scene: &mut Scene, question: &Question) -> bool {
    let [title, text, yes] = match question {
        Question::Stop => [
            tr!("question-stop"),
            tr!("question-stop-text"),
            tr!("question-stop-yes"),
        ],
        Question::Restart => [
            tr!("question-restart"),
            tr!("question-restart-text"),
            tr!("question-restart-yes"),
        ],
        Question::Reveal(_) => [
            tr!("question-reveal"),
            tr!("question-reveal-text"),
            tr!("question-reveal-yes"),
        ],
        Question::Decide(_) => [
            tr!("question-decide"),
            tr!("question-decide-text"),
            tr!("question-decide-yes"),
        ],
        Question::Rewind(point) => [
            tr!("question-rewind"),
            rewind_text(point, scene.game.battle().turn()),
            tr!("question-rewind-yes"),
        ],
        Question::TakeBackRewind => [
            tr!("question-take-back"),
            tr!("question-take-back-text"),
            tr!("question-take-back-yes"),
        ],
    };
    let answer = widgets::ask(ctx, &title, &text, &yes);
    if answer == Some(true) {
        carry_out(question, scene);
    }
    answer.is_some()
}

fn rewind_text(point: &RewindPoint, from: u16) -> String {
    let to = point.turn;
    match point.kind {
        RewindKind::BeforeAct => tr!("question-rewind-before-act", from = from, to = to),
        RewindKind::BeforeRoll => tr!("question-rewind-before-roll", from = from, to = to),
        RewindKind::BeforeOrder => tr!("question-rewind-before-order", from = from, to = to),
        RewindKind::StartOfTurn => tr!("question-rewind-start-of-turn", from = from, to = to),
    }
}

fn carry_out(question: &Question, scene: &mut Scene) {
    match *question {
        Question::Stop => scene.send(Intent::Stop),
        Question::Restart => scene.restart(),
        Question::Reveal(act) | Question::Decide(act) => scene.send(Intent::Umpire(act)),
        Question::Rewind(point) => scene.send(Intent::Rewind(point.actions)),
        Question::TakeBackRewind => scene.send(Intent::TakeBackRewind),
    }
}
