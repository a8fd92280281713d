//! The sheet that each pupil fills in. It is handed out before the battle, so it keeps the secrets.

use super::flow::Flow;
use super::page::{BODY, SMALL};
use crate::kit::questions;
use crate::rules::Battle;
use crate::scenario::{Scenario, Side};

pub fn worksheet(flow: &mut Flow, battle: &Battle) {
    let scenario = flow.scenario;
    flow.part("Worksheet", "Every pupil", None);
    let header = ["Name", "Class", "Side", "Command"].map(String::from).to_vec();
    flow.table(&[2.0, 1.0, 1.3, 1.3], &[header, Vec::new()], SMALL, 5.0);

    flow.heading("Before the battle");
    for question in ["What must your side do to win?", "What is your plan? What could go wrong with it?"] {
        ask(flow, "•", question, 2);
    }

    flow.heading("During the battle");
    let left = |side: usize| format!("{}: {} left", scenario.armies[side].name, scenario.sheet.stand_plural());
    let mut rows = vec![
        vec!["Turn".into(), left(Side::First), left(Side::Second), "The most important thing that happened".into()],
        vec!["Start".into(), battle.strength(Side::First).to_string(), battle.strength(Side::Second).to_string()],
    ];
    rows.extend((1..=scenario.sheet.nightfall).map(|turn| vec![turn.to_string()]));
    let padding = ((flow.room() - 24.0) / rows.len() as f32 - SMALL.leading()) / 2.0;
    flow.table(&[0.5, 1.5, 1.5, 3.2], &rows, SMALL, padding.clamp(3.0, 9.0));

    flow.need(200.0);
    flow.heading("After the battle");
    let first = "Who won, and what was the turning point?".to_owned();
    let open: Vec<_> = questions(scenario).into_iter().filter(|question| !tells_secret(scenario, question)).collect();
    let lines = ((flow.room() / (open.len() + 1) as f32 - 34.0) / 21.0).clamp(2.0, 5.0) as usize;
    for (question, nth) in [first].iter().chain(&open).zip(1..) {
        ask(flow, &format!("{nth}."), question, lines);
    }
}

fn ask(flow: &mut Flow, bullet: &str, question: &str, lines: usize) {
    flow.need(32.0 + 21.0 * lines as f32);
    flow.item(bullet, question, BODY);
    flow.blanks(lines);
}

/// Questions are written for afterwards. One that shares any long word with a secret is kept for the teacher to ask.
pub fn tells_secret(scenario: &Scenario, question: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase).collect()
    };
    let asked = words(question);
    scenario.objectives.iter().filter_map(|objective| objective.secret.as_deref()).any(|secret| {
        let secret = words(secret);
        let is_telling = |word: &&String| word.chars().count() > 3 || Some(*word) == secret.last();
        secret.iter().filter(is_telling).any(|word| !word.is_empty() && asked.contains(word))
    })
}
