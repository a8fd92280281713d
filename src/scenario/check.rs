//! Checks that a scenario makes sense. The engine could play one that fails them, but nobody would want it to.

use std::collections::BTreeSet;

use super::names::{COMMON_WORDS, key, same};
use super::sheet::Sheet;
use super::{Arrival, Play, Problems, Scenario, Side};

pub fn check(scenario: &Scenario, problems: &mut Problems) {
    names(&scenario.sheet, problems);
    armies(scenario, problems);
    sequence(&scenario.sheet, problems);
    for (index, terrain) in scenario.terrain.iter().enumerate() {
        let edges: Vec<_> = terrain.area.edges().filter(|edge| edge.length() > 0.0).collect();
        // Neighbours always meet, and the last edge is the first one's neighbour.
        let strangers = |first: usize| edges.iter().take(edges.len() - usize::from(first == 0)).skip(first + 2);
        let path = &format!("terrain[{index}].shape");
        if (0..edges.len()).any(|first| strangers(first).any(|other| edges[first].meets(*other).is_some()))
            && !problems.has_error_under(path)
        {
            problems.error(path, "this shape's outline crosses itself; list its corners in order round the edge");
        }
    }
}

fn names(sheet: &Sheet, problems: &mut Problems) {
    if sheet.name.is_empty() {
        problems.error("name", "the battle has no name; give it one");
    }
    if sheet.stand_word.is_empty() {
        problems.error("stand_word", "the word for a stand is empty; use \"stand\" or \"base\"");
    }
    distinct("side", listed("sides", sheet.sides.iter().map(|side| &side.name)), problems);
    distinct("troop type", listed("troops", sheet.troops.iter().map(|troop| &troop.name)), problems);
    distinct("objective", listed("objectives", sheet.objectives.iter().map(|objective| &objective.name)), problems);
    let mut commanders = Vec::new();
    for (id, side) in sheet.sides.iter().enumerate() {
        let mut commands = listed(&format!("sides[{id}].commands"), side.commands.iter().map(|command| &command.name));
        // A side's only command may go by the side's name.
        commands.retain(|(_, name)| !name.is_empty() || side.commands.len() > 1);
        distinct("command", commands, problems);
        for (index, command) in side.commands.iter().enumerate() {
            let path = format!("sides[{id}].commands[{index}].commanders");
            commanders.extend(listed(&path, command.commanders.iter().map(|commander| &commander.name)));
        }
    }
    distinct("commander", commanders, problems);
    for (path, _) in
        listed("rules", sheet.rules.iter().map(|rule| &rule.name)).iter().filter(|(_, name)| name.is_empty())
    {
        problems.error(path, "this rule has no name; give it a short one, such as \"thirst\"");
    }
}

fn listed<'a>(list: &str, names: impl Iterator<Item = &'a String>) -> Vec<(String, &'a String)> {
    names.enumerate().map(|(index, name)| (format!("{list}[{index}].name"), name)).collect()
}

fn distinct(kind: &str, names: Vec<(String, &String)>, problems: &mut Problems) {
    let mut seen = BTreeSet::new();
    for (path, name) in names {
        if name.is_empty() {
            problems.error(&path, format!("this {kind} has no name; give it one"));
        } else if !seen.insert(key(name)) {
            problems.error(&path, format!("another {kind} is already called '{name}'; rename one of them"));
        } else if COMMON_WORDS.contains(&key(name).as_str()) {
            problems.error(&path, format!("'{name}' already means something in every battle; choose another name"));
        }
    }
}

fn armies(scenario: &Scenario, problems: &mut Problems) {
    let sheet = &scenario.sheet;
    if sheet.sides[0].edge.is_some() && sheet.sides[0].edge == sheet.sides[1].edge {
        problems.error("sides[1].edge", "both sides have the same edge; make one Near and the other Far");
    }
    let [one, other] = Side::BOTH.map(|side| <[u8; 3]>::from(scenario.armies[side].colour));
    if one.iter().zip(other).all(|(one, other)| one.abs_diff(other) < 48) {
        problems.warn("sides[1].colour", "the two sides' colours are hard to tell apart; change one");
    }
    for (index, troop) in sheet.troops.iter().enumerate() {
        if troop.range.is_some() && troop.shoots.is_none() {
            let message = format!("'{}' has a range but doesn't shoot; add shoots: 6", troop.name);
            problems.warn(&format!("troops[{index}].range"), message);
        }
    }
    for (id, side) in sheet.sides.iter().enumerate() {
        let mut chiefs = 0;
        for (index, command) in side.commands.iter().enumerate() {
            let path = format!("sides[{id}].commands[{index}]");
            if command.units.is_empty() && command.commanders.is_empty() {
                problems.error(&path, "this command is empty; add units to it or remove it");
            }
            if let Arrival::Turn(turn) | Arrival::Roll { from_turn: turn, .. } = command.arrives
                && turn > sheet.nightfall
            {
                let message = format!(
                    "night falls after turn {}, before this command arrives; bring it on sooner",
                    sheet.nightfall
                );
                problems.error(&format!("{path}.arrives"), message);
            }
            for (nth, units) in command.units.iter().enumerate().filter(|(_, units)| units.len() < units.at.len()) {
                let message = format!(
                    "the count is {} but there are {} positions; leave the count out",
                    units.len(),
                    units.at.len()
                );
                problems.error(&format!("{path}.units[{nth}].count"), message);
            }
            for (nth, _) in command.commanders.iter().enumerate().filter(|(_, commander)| commander.in_chief) {
                chiefs += 1;
                if chiefs > 1 {
                    let message = "this side already has a commander in chief; keep one";
                    problems.error(&format!("{path}.commanders[{nth}].in_chief"), message);
                }
            }
        }
    }
}

fn sequence(sheet: &Sheet, problems: &mut Problems) {
    if sheet.sequence.is_empty() || problems.has_error_under("sequence") {
        return;
    }
    let place = |wanted: &Play| sheet.sequence.iter().position(|play| play.is(wanted));
    for (index, _) in sheet.sequence.iter().enumerate().filter(|&(index, play)| place(play) != Some(index)) {
        problems.error(&format!("sequence[{index}]"), "this step is already in the turn; keep one");
    }
    for side in &sheet.sides {
        let name = &side.name;
        if place(&Play::Move(name.clone())).is_none() {
            problems.error("sequence", format!("the {name} never move; add Move(\"{name}\")"));
        }
        let shoots = |name: &str| sheet.troops.iter().any(|troop| troop.shoots.is_some() && same(&troop.name, name));
        let mut units = side.commands.iter().flat_map(|command| &command.units);
        if place(&Play::Shoot(name.clone())).is_none() && units.any(|units| shoots(&units.troop)) {
            problems
                .warn("sequence", format!("the {name} have troops that shoot but no turn to; add Shoot(\"{name}\")"));
        }
    }
    match [Play::Charge, Play::Melee, Play::Retreat].map(|play| place(&play)) {
        [Some(charge), Some(melee), retreat] if charge < melee && retreat.is_none_or(|retreat| melee < retreat) => {}
        [None, None, None] => problems.warn("sequence", "nobody can fight hand to hand; add Charge, Melee"),
        _ => problems.error("sequence", "a fight needs Charge, then Melee, then any Retreat; put them in that order"),
    }
}
