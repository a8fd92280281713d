//! `sandtable log`, as an account and as JSON Lines.

use serde_json::{Value, json};

use crate::sandbox::{SAVE, Sandbox, edited_save};

#[test]
fn log_tells_the_battle_and_can_list_what_is_left() {
    let account = Sandbox::new().prints(&["log", SAVE, "--pieces"]);

    assert!(
        account.starts_with("Hattin, 4 July 1187\n\nTurn 1: Saracens move\n"),
        "{account}"
    );
    for words in [
        "6 stands − 1 thirst",
        "Umpire: ",
        "Partial Saracen victory.",
        "On the table\n",
    ] {
        assert!(account.contains(words), "{words}");
    }
}

#[test]
fn log_keeps_the_secret_of_an_unfinished_battle_and_sends_no_control_codes() {
    let save = edited_save(|save| {
        save["entries"].as_array_mut().unwrap().truncate(200);
        save["scenario"]["date"] = json!("\u{1b}[2J1187");
    });
    let account = Sandbox::with("battle.json", save).prints(&["log", "battle.json"]);

    assert!(account.ends_with("The battle is not over yet.\n"));
    assert!(!account.contains("True Cross") && !account.contains('\u{1b}'));
}

/// Fails if there are none.
fn lines_of<'a>(lines: &'a [Value], event: &'a str) -> impl Iterator<Item = &'a Value> {
    assert!(
        lines.iter().any(|line| line["event"] == event),
        "no {event}"
    );
    lines.iter().filter(move |line| line["event"] == event)
}

#[test]
fn json_lines_have_the_documented_fields() {
    let lines = Sandbox::new().lines(&["log", SAVE, "--json"]);
    let of = |event| lines_of(&lines, event);
    let is_one_of = |value: &Value, words: &[&str]| words.iter().any(|word| value == word);
    let first = &lines[0];
    let last = lines.last().unwrap();

    assert_eq!(
        [&first["event"], &first["turn"], &first["table"]],
        [&json!("start"), &json!(0), &json!([90.0, 60.0])]
    );
    assert_eq!([&last["event"], &last["winner"]], ["end", "Saracens"]);
    for line in &lines {
        let phases = ["deploy", "move", "shoot", "charge", "melee", "retreat"];
        assert!(
            line["turn"].is_u64() && is_one_of(&line["phase"], &phases) && line["pieces"].is_null(),
            "{line}"
        );
    }
    for line in of("move").chain(of("retreat")) {
        let path: Vec<[f64; 2]> = serde_json::from_value(line["path"].clone()).unwrap();
        assert!(
            line["piece"].is_u64() && path.len() > 1 && line["phase"] == line["event"],
            "{line}"
        );
    }
    for line in of("charge") {
        assert!(
            line["piece"].is_u64()
                && line["target"].is_u64()
                && is_one_of(&line["face"], &["front", "side", "rear"])
        );
    }
    for line in of("roll") {
        assert!(
            is_one_of(&line["for"], &["shoot", "melee", "commander"]) && line["piece"].is_u64(),
            "{line}"
        );
        assert_eq!(
            line["target"].is_u64(),
            line["for"] != "commander",
            "{line}"
        );
        assert!(
            line["dice"]
                .as_array()
                .unwrap()
                .iter()
                .all(|die| die["needs"].is_u64()),
            "{line}"
        );
    }
    let typed: Vec<_> = of("roll")
        .filter(|line| !line["dice"][0]["face"].is_u64())
        .collect();
    assert!(
        matches!(typed[..], [line] if line["dice"][0].get("face") == Some(&Value::Null) && line["hits"] == 1)
    );
}

/// The first of a line's pieces whose field has this value, or null.
fn find(line: &Value, field: &str, value: &Value) -> Value {
    line["pieces"]
        .as_array()
        .unwrap()
        .iter()
        .find(|piece| piece[field] == *value)
        .cloned()
        .unwrap_or_default()
}

#[test]
fn with_pieces_every_line_lists_the_table_after_its_event() {
    let lines = Sandbox::new().lines(&["log", SAVE, "--json", "--pieces"]);
    let knights = json!({"id": 0, "side": "Crusaders", "type": "Knights", "name": "Guy's Knights 1", "command": "Guy",
        "stands": 6, "height": 0, "corners": [[42.75, 7.0], [47.25, 7.0], [47.25, 4.0], [42.75, 4.0]],
        "attached_to": null, "engaged_with": []});
    let guy = find(&lines[0], "name", &json!("King Guy"));

    assert_eq!(find(&lines[0], "id", &json!(0)), knights);
    assert_eq!(
        [&guy["type"], &guy["attached_to"], &guy["corners"]],
        [&json!("Commander"), &json!(0), &knights["corners"]]
    );
    let holders = [&lines[0], &lines[lines.len() - 1]]
        .map(|line| find(line, "type", &json!("Tent"))["side"].take());
    assert_eq!(holders, ["Crusaders", "Saracens"]);
    for line in lines.iter().filter(|line| line["event"] == "charge") {
        let target = find(line, "id", &line["target"]);
        assert_eq!(
            target["engaged_with"]
                .as_array()
                .unwrap()
                .contains(&line["piece"]),
            target["type"] != "Tent"
        );
    }
}
