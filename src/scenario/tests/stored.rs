//! A save depends on no default.

use serde_json::{Value, json};

use super::fixtures::{FORMAT_1, ford, parse};
use crate::geometry::vec2;
use crate::scenario::sheet::Sheet;
use crate::scenario::{BUILT_IN, Effect, Peril, Phase, Scenario, Side, limits};

const FIRST_RELEASE_SAVE: &str = include_str!("../../../tests/fixtures/release-1/blank.json");

/// A scenario that leaves nearly everything to the defaults, as a save of format 1 holds it.
fn blank_sheet() -> Sheet {
    let save: Value = serde_json::from_str(FIRST_RELEASE_SAVE).unwrap();
    serde_json::from_value(save["scenario"].clone()).unwrap()
}

fn to_text(scenario: &Scenario) -> String {
    serde_json::to_string(&scenario.stored()).unwrap()
}

fn to_json(sheet: Sheet) -> Value {
    serde_json::from_str(&to_text(&Scenario::restore(sheet).unwrap())).unwrap()
}

fn open(stored: &Value) -> Result<Scenario, String> {
    let stored = serde_json::from_value(stored.clone()).map_err(|error| error.to_string())?;
    Scenario::from_stored(stored).map_err(|problems| problems.to_string())
}

/// Everything but the sheet.
fn meaning(scenario: &Scenario) -> String {
    let Scenario {
        armies,
        commands,
        troops,
        pieces,
        terrain,
        objectives,
        rules,
        victory,
        steps,
        ..
    } = scenario;
    format!(
        "{armies:?} {commands:?} {troops:?} {pieces:?} {terrain:?} {objectives:?} {rules:?} {victory:?} {steps:?}"
    )
}

// Saves of format 1 hold none of the values in the next three tests. Before changing a default,
// make `Scenario::restore` keep the old one.

#[test]
fn format_1_keeps_its_defaults_for_troops_and_sides() {
    let stored = to_json(blank_sheet());
    let sheet = &stored["sheet"];

    assert_eq!(sheet["stand_plural"], "stands");
    assert_eq!(
        sheet["sequence"],
        json!([{"Move": "Reds"}, {"Shoot": "Reds"}, {"Move": "Blues"}, {"Shoot": "Blues"}, "Charge", "Melee"])
    );
    let numbers = |troop: &Value| {
        json!([
            troop["base"],
            troop["stands"],
            troop["speed"],
            troop["range"]
        ])
    };
    assert_eq!(
        numbers(&sheet["troops"][0]),
        json!([[1.5, 0.75], 6, 6.0, 12.0])
    );
    assert_eq!(
        numbers(&sheet["troops"][2]),
        json!([[1.5, 1.5], 6, 12.0, 12.0])
    );

    let reds = &sheet["sides"][0];
    assert_eq!(reds["colour"], json!([190, 36, 44]));
    assert_eq!(reds["edge"], "Near");
    assert_eq!(reds["box"], json!({"from": [0.0, 0.0], "to": [60.0, 12.0]}));
    assert_eq!(reds["commands"][0]["commanders"][0]["with"], 1);
    assert_eq!(
        reds["commands"][0]["units"][0]["at"],
        json!([[25.0, 11.0], [30.0, 11.0], [35.0, 11.0]])
    );
    assert_eq!(reds["commands"][0]["units"][0]["facing"], 0.0);

    let blues = &sheet["sides"][1];
    assert_eq!(blues["colour"], json!([30, 84, 176]));
    assert_eq!(blues["edge"], "Far");
    assert_eq!(
        blues["box"],
        json!({"from": [0.0, 28.0], "to": [60.0, 40.0]})
    );
    assert_eq!(
        blues["commands"][0]["units"][0]["at"],
        json!([[35.0, 29.0], [30.0, 29.0], [25.0, 29.0]])
    );
    assert_eq!(blues["commands"][0]["units"][0]["facing"], 180.0);
}

#[test]
fn format_1_keeps_its_defaults_for_commanders_and_results() {
    let reds_broken = json!({"LostMoreThan": [["Reds", "unit"], 50]});
    let blues_broken = json!({"LostMoreThan": [["Blues", "unit"], 50]});
    let reds_lead = json!({"MoreStands": "Reds"});
    let blues_lead = json!({"MoreStands": "Blues"});
    let expected = json!({
        "mounted_commander": {"base": [0.75, 1.5], "speed": 12.0, "melee": 4, "range": 12.0},
        "foot_commander": {"base": [0.75, 0.75], "speed": 6.0, "melee": 4, "range": 12.0},
        "commander_facing": [0.0, 180.0],
        "rules": [
            {"reason": "CommanderRisk", "who": ["commander"], "when": [], "effect": {"Falls": ["MeleeLosses", 6]}},
        ],
        "results": [
            {"reason": "BothBroken", "winner": 0, "when": {"All": ["EndOfTurn", reds_broken, blues_broken, reds_lead]}},
            {"reason": "BothBroken", "winner": 1, "when": {"All": ["EndOfTurn", reds_broken, blues_broken, blues_lead]}},
            {"reason": "BothBroken", "winner": null, "when": {"All": ["EndOfTurn", reds_broken, blues_broken]}},
            {"reason": {"Broken": 1}, "winner": 0, "when": {"All": ["EndOfTurn", blues_broken]}},
            {"reason": {"Broken": 0}, "winner": 1, "when": {"All": ["EndOfTurn", reds_broken]}},
            {"reason": "Nightfall", "winner": 0, "when": {"All": ["Nightfall", reds_lead]}},
            {"reason": "Nightfall", "winner": 1, "when": {"All": ["Nightfall", blues_lead]}},
            {"reason": "Nightfall", "winner": null, "when": {"All": ["Nightfall"]}},
        ],
    });

    assert_eq!(to_json(blank_sheet())["supplied"], expected);
}

#[test]
fn format_1_keeps_its_defaults_for_terrain() {
    let mut sheet = blank_sheet();
    sheet.troops[0].melee = None;
    for kind in ["Hill", "Wood", "Mud", "Water", "Wall"] {
        let terrain =
            json!({"kind": kind, "shape": {"Oval": {"centre": [30, 20], "size": [4, 4]}}});
        sheet.terrain.push(serde_json::from_value(terrain).unwrap());
    }
    let stored = to_json(sheet);
    let properties = |index: usize| {
        let terrain = &stored["sheet"]["terrain"][index];
        json!([
            terrain["name"],
            terrain["height"],
            terrain["blocks"],
            terrain["slows"],
            terrain["stops_shots"]
        ])
    };

    assert_eq!(stored["sheet"]["troops"][0]["melee"], 6);
    assert_eq!(properties(0), json!(["hill", 1, [], [], false]));
    assert_eq!(properties(1), json!(["wood", 0, [], ["all"], true]));
    assert_eq!(properties(2), json!(["mud", 0, [], ["all"], false]));
    assert_eq!(properties(3), json!(["water", 0, ["all"], [], false]));
    assert_eq!(properties(4), json!(["wall", 0, ["all"], [], true]));
    assert_eq!(
        stored["supplied"]["rules"][0],
        json!({"reason": "Hill", "who": ["unit"], "when": ["Uphill"], "effect": {"MeleeDice": 1}})
    );
}

#[test]
fn a_stored_scenario_opens_as_the_same_battle_and_is_stored_as_the_same_bytes() {
    let longest_stand_word =
        FORMAT_1.replace("\"base\"", &format!("\"{}\"", "x".repeat(limits::NAME)));
    let mut scenarios = vec![parse(FORMAT_1), parse(ford()), parse(&longest_stand_word)];
    scenarios.push(Scenario::restore(blank_sheet()).unwrap());
    scenarios.extend(
        BUILT_IN
            .iter()
            .map(|(_, file)| Scenario::parse(file).unwrap()),
    );
    for scenario in scenarios {
        let text = to_text(&scenario);
        let opened = Scenario::from_stored(serde_json::from_str(&text).unwrap()).unwrap();

        assert_eq!(meaning(&opened), meaning(&scenario));
        assert_eq!(to_text(&opened), text);
        assert!(opened.is_same_battle(&scenario));
        // The lab and the editor make new battles from a save's sheet.
        assert_eq!(
            meaning(&Scenario::new(opened.sheet).unwrap()),
            meaning(&scenario)
        );
    }
}

#[test]
fn a_scenario_stored_under_other_defaults_opens_with_its_own() {
    let mut stored = to_json(blank_sheet());
    stored["sheet"]["troops"][0]["speed"] = json!(8);
    stored["sheet"]["sides"][0]["commands"][0]["units"][0]["at"][2] = json!([50, 5]);
    stored["sheet"]["sides"][0]["commands"][0]["commanders"][0]["with"] = json!(3);
    stored["sheet"]["sequence"] = json!([{"Move": "Blues"}, {"Move": "Reds"}, "Charge", "Melee"]);
    stored["supplied"]["mounted_commander"]["speed"] = json!(15);
    stored["supplied"]["rules"][0]["effect"] = json!({"Falls": ["Melee", 5]});
    stored["supplied"]["results"]
        .as_array_mut()
        .unwrap()
        .drain(..5);
    let scenario = open(&stored).unwrap();
    let general = &scenario.pieces[3];

    assert_eq!(scenario.troops[0].speed, 8.0);
    assert_eq!(general.start.centre, vec2(50.0, 5.0));
    assert_eq!(scenario.troops[general.troop].speed, 15.0);
    assert_eq!(scenario.first_side(), Side::Second);
    assert!(scenario.steps.iter().all(|step| step.phase != Phase::Shoot));
    assert_eq!(scenario.rules[0].effect, Effect::Falls(Peril::Melee, 5));
    assert_eq!(scenario.victory.len(), 3);

    stored["supplied"]["rules"] = json!([]);
    assert!(open(&stored).unwrap().rules.is_empty());
}

#[test]
fn a_value_that_is_lost_is_an_error_and_never_a_default() {
    let whole = to_json(parse(FORMAT_1).sheet);
    for (pointer, lost) in [
        ("/sheet/troops/0/stands", json!(null)),
        ("/sheet/terrain/0/blocks", json!(null)),
        ("/sheet/sequence", json!([])),
        ("/sheet/sides/1/box", json!(null)),
        ("/sheet/sides/1/commands/0/units/0/at", json!([])),
        ("/sheet/sides/1/commands/0/commanders/0/with", json!(null)),
        ("/supplied/results", json!([])),
    ] {
        let mut damaged = whole.clone();
        *damaged.pointer_mut(pointer).unwrap() = lost;
        assert!(
            open(&damaged)
                .unwrap_err()
                .contains("is missing from the save"),
            "{pointer}"
        );
    }
}

#[test]
fn no_damage_to_any_value_makes_a_panic() {
    let whole = to_json(parse(FORMAT_1).sheet);
    let mut pointers = Vec::new();
    list_pointers(&whole, String::new(), &mut pointers);
    let mut refused = 0;
    for pointer in &pointers {
        for wrong in [json!(0), json!(255), json!(1e39), json!(""), json!([])] {
            let mut damaged = whole.clone();
            *damaged.pointer_mut(pointer).unwrap() = wrong;
            if open(&damaged).is_err() {
                refused += 1;
            }
        }
    }
    assert!(refused > 3 * pointers.len());
}

fn list_pointers(value: &Value, pointer: String, pointers: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                list_pointers(item, format!("{pointer}/{index}"), pointers);
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                list_pointers(field, format!("{pointer}/{name}"), pointers);
            }
        }
        _ => {}
    }
    pointers.push(pointer);
}
