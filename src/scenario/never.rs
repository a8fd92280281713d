//! Warns of rules and results that wait for something which can never happen.

use super::names::same;
use super::{Condition, Effect, Phase, PieceId, Problems, Rule, Scenario, When, Who};

pub fn check(scenario: &Scenario, problems: &mut Problems) {
    // With errors, a name may stand for the wrong thing.
    if problems.has_errors() {
        return;
    }
    for (index, rule) in scenario.rules.iter().enumerate().take(scenario.sheet.rules.len()) {
        let path = format!("rules[{index}]");
        let is_already_blamed = problems.0.iter().any(|problem| problem.is_under(&path));
        if is_already_blamed || rule.effect == Effect::WordsOnly {
            continue;
        }
        if rule.who.pieces.iter().all(|&piece| !scenario.pieces[piece].rules.contains(&index)) {
            problems.warn(&path, "this rule can never apply, as a later one always replaces it; remove one of them");
        }
        for (nth, when) in rule.when.iter().enumerate() {
            let path = format!("{path}.when[{nth}]");
            if let Some(cause) = why_never(scenario, rule, when) {
                problems.warn(&path, format!("this rule can never apply, as {cause}"));
            }
            if let When::If(condition) = when {
                held_ground(scenario, condition, &path, problems);
            }
        }
    }
    for (index, row) in scenario.victory.iter().enumerate().take(scenario.sheet.victory.len()) {
        held_ground(scenario, &row.when, &format!("victory[{index}].when"), problems);
    }
    terrain_dice(scenario, problems);
}

fn why_never(scenario: &Scenario, rule: &Rule, when: &When<Who, usize>) -> Option<String> {
    let own = &rule.who.pieces;
    match when {
        When::In(terrain) if !can_any_enter(scenario, own, *terrain) => {
            Some(kept_out(scenario, "these troops", *terrain))
        }
        When::TargetIn(terrain) if !can_any_enter(scenario, &enemies(scenario, own), *terrain) => {
            Some(kept_out(scenario, "their enemies", *terrain))
        }
        When::Against(targets) if !enemies(scenario, own).iter().any(|&enemy| targets.has(enemy)) => {
            Some("these are all on its own side; name some of the enemy".into())
        }
        When::Uphill if scenario.terrain.iter().all(|terrain| terrain.height == 0) => {
            Some("the table is flat; add a hill".into())
        }
        When::DownTo(1) if own.iter().all(|&piece| !scenario.pieces[piece].is_commander) => {
            Some("a unit that is down to one stand is destroyed; use 2 or more".into())
        }
        When::Charging | When::Flanked if is_about_shooting(rule) && !shoots_after_charges(scenario) => {
            Some("all of a turn's shooting comes before its charges; use it for melee instead".into())
        }
        When::If(Condition::EndOfTurn | Condition::Nightfall) if rule.effect != Effect::Escapes => {
            Some("nothing is moved or rolled once a turn is ending; use Turn instead".into())
        }
        _ => None,
    }
}

fn held_ground(scenario: &Scenario, condition: &Condition<Who, usize>, path: &str, problems: &mut Problems) {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => {
            for part in parts {
                held_ground(scenario, part, path, problems);
            }
        }
        Condition::Not(part) => held_ground(scenario, part, path, problems),
        Condition::Holds(who, terrain) if !can_any_enter(scenario, &who.pieces, *terrain) => {
            let cause = kept_out(scenario, "these troops", *terrain);
            problems.warn(path, format!("this ground can never be held, as {cause}"));
        }
        _ => {}
    }
}

/// A terrain's dice become rules, which follow the sheet's own.
fn terrain_dice(scenario: &Scenario, problems: &mut Problems) {
    for rule in &scenario.rules[scenario.sheet.rules.len()..] {
        if let [When::In(terrain)] = rule.when[..]
            && !rule.who.pieces.is_empty()
            && !can_any_enter(scenario, &rule.who.pieces, terrain)
        {
            let cause = kept_out(scenario, "the troops that they are for", terrain);
            problems.warn(&format!("terrain[{terrain}].dice"), format!("these dice can never apply, as {cause}"));
        }
    }
}

fn kept_out(scenario: &Scenario, who: &str, terrain: usize) -> String {
    let name = &scenario.terrain[terrain].name;
    format!("'{name}' blocks {who}; let them in with blocks: [], or put other terrain beside it and use that")
}

/// Terrain that shares a name counts as one, and whoever is on a ford is in the water too.
fn can_any_enter(scenario: &Scenario, pieces: &[PieceId], terrain: usize) -> bool {
    let name = &scenario.terrain[terrain].name;
    scenario.terrain.iter().filter(|part| same(&part.name, name)).any(|part| {
        let has_crossing = part.ground != part.area;
        has_crossing || pieces.iter().any(|&piece| !part.blocks.has(piece))
    })
}

fn enemies(scenario: &Scenario, pieces: &[PieceId]) -> Vec<PieceId> {
    let mut enemies = Vec::new();
    for (id, side) in scenario.sides.iter().enumerate() {
        if pieces.iter().any(|&piece| scenario.pieces[piece].side != id) {
            enemies.extend(side.pieces.clone());
        }
    }
    enemies
}

fn is_about_shooting(rule: &Rule) -> bool {
    matches!(rule.effect, Effect::ShootingDice(_) | Effect::ShootingHitsOn(_))
}

fn shoots_after_charges(scenario: &Scenario) -> bool {
    let mut from_charges = scenario.steps.iter().skip_while(|step| step.phase != Phase::Charge);
    from_charges.any(|step| step.phase == Phase::Shoot)
}
