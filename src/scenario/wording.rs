//! Warns of words that give a secret away, and of letters that can't be drawn.

use super::names::key;
use super::sheet::Sheet;
use super::{ObjectiveId, Picture, Problems, Scenario, When};

const FONT: &[u8] = include_bytes!("../../assets/fonts/text.ttf");

struct Text<'a> {
    path: String,
    words: &'a str,
    /// Whether both sides may read it during the battle.
    public: bool,
}

pub fn check(scenario: &Scenario, problems: &mut Problems) {
    let secrets: Vec<&String> = scenario.objectives.iter().flat_map(|objective| &objective.secret).collect();
    let font = ttf_parser::Face::parse(FONT, 0).ok();
    let is_missing =
        |letter: &char| !letter.is_whitespace() && font.as_ref().is_some_and(|f| f.glyph_index(*letter).is_none());
    for Text { path, words, public } in texts(scenario) {
        if let Some(letter) = words.chars().find(is_missing) {
            let message = format!(
                "the game's font has no {letter:?}, so it will show as a box; use Latin, Greek or Cyrillic letters"
            );
            problems.warn(&path, message);
        }
        if public && !secrets.is_empty() {
            let words = key(words);
            for secret in secrets.iter().filter(|secret| words.contains(key(secret).trim_start_matches("the "))) {
                problems.warn(&path, format!("both sides can read this, and it names the secret, {secret}; reword it"));
            }
        }
    }
}

fn texts(scenario: &Scenario) -> Vec<Text<'_>> {
    let sheet: &Sheet = &scenario.sheet;
    let mut texts = Vec::new();
    let mut add = |public, owner: &str, fields: &[(&str, _)]| {
        for &(field, words) in fields {
            texts.push(Text { path: format!("{owner}{field}"), words: String::as_str(words), public });
        }
    };
    add(
        true,
        "",
        &[("name", &sheet.name), ("date", &sheet.date), ("summary", &sheet.summary), ("credit", &sheet.credit)],
    );
    add(true, "", &[("stand_word", &sheet.stand_word), ("stand_plural", &sheet.stand_plural)]);
    add(false, "history.", &[("text", &sheet.history.text)]);
    for (index, question) in sheet.history.questions.iter().enumerate() {
        add(false, &format!("history.questions[{index}]"), &[("", question)]);
    }
    for (index, troop) in sheet.troops.iter().enumerate() {
        add(true, &format!("troops[{index}]."), &[("name", &troop.name)]);
    }
    for (index, terrain) in sheet.terrain.iter().enumerate() {
        add(true, &format!("terrain[{index}]."), &[("name", &terrain.name)]);
    }
    for (index, objective) in sheet.objectives.iter().enumerate() {
        add(true, &format!("objectives[{index}]."), &[("name", &objective.name)]);
        objective.secret.iter().for_each(|secret| add(false, &format!("objectives[{index}]."), &[("secret", secret)]));
    }
    for (id, side) in sheet.sides.iter().enumerate() {
        let path = &format!("sides[{id}].");
        add(
            true,
            path,
            &[("name", &side.name), ("beyond", &side.beyond), ("aims", &side.aims), ("briefing", &side.briefing)],
        );
        add(false, path, &[("secret_briefing", &side.secret_briefing)]);
        for (index, command) in side.commands.iter().enumerate() {
            add(true, &format!("{path}commands[{index}]."), &[("name", &command.name)]);
            for (nth, commander) in command.commanders.iter().enumerate() {
                let path = &format!("{path}commands[{index}].commanders[{nth}].");
                add(true, path, &[("name", &commander.name)]);
                add(false, path, &[("fate", &commander.fate)]);
            }
        }
    }
    let hides =
        |objective: ObjectiveId| scenario.objectives.get(objective).is_some_and(|objective| objective.secret.is_some());
    for (index, (written, rule)) in sheet.rules.iter().zip(&scenario.rules).enumerate() {
        let secret = rule.when.iter().any(|when| matches!(when, When::Near(objective, _) if hides(*objective)));
        add(!secret, &format!("rules[{index}]."), &[("name", &written.name), ("text", &written.text)]);
    }
    for (index, row) in sheet.victory.iter().enumerate() {
        add(true, &format!("victory[{index}]."), &[("title", &row.title), ("text", &row.text)]);
    }
    for (index, page) in sheet.briefing.iter().enumerate() {
        add(true, &format!("briefing[{index}]."), &[("title", &page.title), ("text", &page.text)]);
        if let Picture::Timeline(dates) = &page.picture {
            for (nth, (date, words)) in dates.iter().enumerate() {
                add(true, &format!("briefing[{index}].picture[0][{nth}]"), &[("[0]", date), ("[1]", words)]);
            }
        }
    }
    texts
}
