//! One battle's table, terrain and objectives.

use super::section::{Line, house, printed};
use crate::scenario::{ObjectiveId, TerrainId};
use crate::text::phrases::{capital, inches, number};
use crate::text::words::Words;

pub fn lines(words: &Words) -> Vec<Line> {
    let scenario = words.scenario();
    let table = scenario.table;
    let mut lines = vec![printed(tr!(
        "rulebook-table",
        width = number(table.x),
        depth = inches(table.y)
    ))];
    if scenario.terrain.iter().any(|terrain| terrain.height > 0) {
        lines.push(house(tr!("rulebook-hill")));
    }
    for effect in scenario
        .terrain
        .indices()
        .flat_map(|terrain| terrain_effects(words, terrain))
    {
        // Several pieces of terrain may share a name.
        let line = printed(capital(&effect));
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    for objective in scenario.objectives.indices() {
        lines.push(printed(how_to_capture(words, objective)));
        lines.push(house(tr!(
            "rulebook-objective-blocks",
            objective = words.landmark(objective)
        )));
    }
    lines
}

fn terrain_effects(words: &Words, id: TerrainId) -> Vec<String> {
    let terrain = &words.scenario().terrain[id];
    let everyone = words.scenario().pieces.len();
    let ground = &words.ground(id);
    let mut effects = Vec::new();
    if terrain.blocks.pieces.len() == everyone {
        effects.push(tr!("rulebook-blocks-all", ground = ground));
    } else if !terrain.blocks.pieces.is_empty() {
        effects.push(tr!(
            "rulebook-blocks",
            who = words.who(&terrain.blocks).name,
            ground = ground
        ));
    }
    if terrain.slows.pieces.len() == everyone {
        effects.push(tr!("rulebook-slows-all", ground = ground));
    } else if !terrain.slows.pieces.is_empty() {
        effects.push(tr!(
            "rulebook-slows",
            who = words.who(&terrain.slows).name,
            ground = ground
        ));
    }
    if terrain.is_crossing {
        effects.push(tr!("rulebook-crossing", ground = ground));
    }
    if terrain.stops_shots {
        effects.push(tr!("rulebook-stops-shots", ground = ground));
    }
    effects
}

fn how_to_capture(words: &Words, id: ObjectiveId) -> String {
    let objective = words.landmark(id);
    let side = words.side(words.scenario().objectives[id].held_by);
    match words.secret(id) {
        Some(secret) => tr!(
            "rulebook-objective-with-secret",
            side = side,
            objective = objective,
            secret = secret
        ),
        None => tr!("rulebook-objective", side = side, objective = objective),
    }
}
