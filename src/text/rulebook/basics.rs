//! The rules that every battle shares.

use super::section::{Line, house, printed};
use crate::scenario::{Arrival, CommandId, Effect, Phase, Rule, Scenario, Step};
use crate::text::phrases::or_more;
use crate::text::words::Words;

pub fn sequence(words: &Words) -> Vec<Line> {
    let scenario = words.scenario();
    let mut lines = Vec::new();
    for &step in &scenario.steps[Scenario::FIRST_STEP..] {
        if let Some(name) = listed_step(words, step) {
            lines.push(printed(tr!(
                "rulebook-step",
                number = lines.len() + 1,
                step = name
            )));
        }
    }
    lines.push(house(tr!(
        "rulebook-first-charges",
        side = words.side(scenario.first_side())
    )));
    lines.push(house(tr!("rulebook-deployment")));
    lines.extend(
        scenario
            .commands
            .indices()
            .filter_map(|command| arrival(words, command))
            .map(printed),
    );
    lines
}

/// Charges, melee and retreats are listed once, though each side has a step for them.
fn listed_step(words: &Words, step: Step) -> Option<String> {
    let is_first_sides = step.side == Some(words.scenario().first_side());
    match step.phase {
        Phase::Move | Phase::Shoot => Some(words.step(step)),
        Phase::Charge if is_first_sides => Some(tr!("rulebook-step-charge")),
        Phase::Melee if step.side.is_none() => Some(words.step(step)),
        Phase::Retreat if is_first_sides => Some(tr!("rulebook-step-retreat")),
        _ => None,
    }
}

fn arrival(words: &Words, command: CommandId) -> Option<String> {
    let reinforcements = words.reinforcements(command);
    Some(match words.scenario().commands[command].arrives {
        Arrival::Deployed => return None,
        Arrival::Turn(turn) => tr!(
            "rulebook-arrive-on-turn",
            reinforcements = reinforcements,
            turn = turn
        ),
        Arrival::Roll { from_turn, needs } => {
            tr!(
                "rulebook-arrive-on-roll",
                reinforcements = reinforcements,
                face = or_more(needs),
                turn = from_turn
            )
        }
    })
}

pub fn moving(words: &Words) -> Vec<Line> {
    let scenario = words.scenario();
    let mut lines = vec![
        printed(tr!("rulebook-move-once")),
        house(tr!("rulebook-move-anywhere")),
        house(tr!("rulebook-move-no-overlap")),
        house(tr!("rulebook-move-gap")),
    ];
    let fits_everyone = |rule: &&Rule| rule.who.pieces.len() == scenario.pieces.len();
    if !scenario
        .rules
        .iter()
        .filter(fits_everyone)
        .any(|rule| matches!(rule.effect, Effect::KeepsAway(_)))
    {
        lines.push(house(tr!("rulebook-move-keep-away")));
    }
    lines
}

pub fn shooting(words: &Words) -> Vec<Line> {
    let scenario = words.scenario();
    if scenario.troops.iter().all(|troop| troop.shoots.is_none()) {
        return Vec::new();
    }
    let mut lines = vec![
        printed(tr!("rulebook-shoot-dice", stand = words.stand())),
        printed(tr!("rulebook-shoot-range")),
        printed(tr!("rulebook-shoot-melee")),
        house(tr!("rulebook-shoot-once")),
        house(tr!("rulebook-shoot-unblocked")),
    ];
    if !scenario
        .rules
        .iter()
        .any(|rule| rule.effect == Effect::ShootsAheadOnly)
    {
        lines.push(house(tr!("rulebook-shoot-any-direction")));
    }
    lines
}

pub fn charging() -> Vec<Line> {
    vec![
        printed(tr!("rulebook-charge-reach")),
        house(tr!("rulebook-charge-straight")),
        house(tr!("rulebook-charge-no-room")),
        house(tr!("rulebook-charge-charged")),
    ]
}

pub fn melee(words: &Words) -> Vec<Line> {
    vec![
        printed(tr!("rulebook-melee-dice", stand = words.stand())),
        printed(tr!("rulebook-melee-fight-on")),
        house(tr!("rulebook-melee-engaged")),
        house(tr!("rulebook-melee-choose")),
        house(tr!("rulebook-melee-one-die")),
    ]
}

pub fn commanders(words: &Words) -> Vec<Line> {
    let scenario = words.scenario();
    let Some(commander) = scenario.pieces.position(|piece| piece.is_commander) else {
        return Vec::new();
    };
    let mut lines = vec![
        printed(tr!(
            "rulebook-commander-die",
            face = or_more(scenario.troop(commander).melee)
        )),
        printed(tr!("rulebook-commander-sheltered")),
        house(tr!("rulebook-commander-moves")),
        house(tr!("rulebook-commander-joins")),
        house(tr!("rulebook-commander-holds-back")),
        house(tr!("rulebook-commander-alone")),
    ];
    if !scenario
        .rules
        .iter()
        .any(|rule| rule.effect == Effect::CannotBeTargeted)
    {
        lines.push(house(tr!("rulebook-commander-target")));
    }
    lines
}

pub fn challenges(words: &Words) -> Vec<Line> {
    if !words.battle.has_challenges() {
        return Vec::new();
    }
    vec![
        house(tr!("rulebook-challenge-range")),
        house(tr!("rulebook-challenge-dice")),
    ]
}
