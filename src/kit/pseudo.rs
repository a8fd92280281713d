//! What the pseudo-language tests of the printed kit and the report share.

use std::sync::Arc;

use serde_json::Value;

use crate::scenario::Scenario;

/// Longer than any name.
const PROSE_LENGTH: usize = 40;

/// A built-in battle without its prose, whose everyday words would excuse the same in the source.
pub struct TerseScenario {
    pub scenario: Arc<Scenario>,
    /// All that is left of its author's words.
    pub written: String,
}

impl TerseScenario {
    pub fn new(name: &str) -> Self {
        let mut sheet = serde_json::to_value(Scenario::built_in(name).unwrap().sheet).unwrap();
        let mut written = Vec::new();
        remove_prose(&mut sheet, &mut written);
        let scenario = Scenario::new(serde_json::from_value(sheet).unwrap()).unwrap();
        // These are made up as a scenario is loaded, and then count as its author's.
        written.push(scenario.sheet.stand_word.clone());
        written.push(scenario.sheet.stand_plural());
        written.extend(scenario.pieces.iter().map(|piece| piece.name.clone()));
        written.extend(scenario.troops.iter().map(|troop| troop.name.clone()));
        written.extend(scenario.terrain.iter().map(|terrain| terrain.name.clone()));
        Self {
            scenario: Arc::new(scenario),
            written: written.join(" "),
        }
    }
}

fn remove_prose(value: &mut Value, written: &mut Vec<String>) {
    match value {
        Value::String(text) => {
            if text.len() > PROSE_LENGTH {
                *text = "Lorem.".into();
            }
            written.push(text.clone());
        }
        Value::Array(items) => {
            for item in items {
                remove_prose(item, written);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                remove_prose(field, written);
            }
        }
        _ => {}
    }
}

/// What a reader sees of HTML or SVG.
pub fn visible_text(markup: &str) -> String {
    let mut text = Vec::new();
    for element in markup
        .split('<')
        .filter(|element| !element.starts_with("style"))
    {
        if let Some((_tag, contents)) = element.split_once('>') {
            text.push(html_escape::decode_html_entities(contents));
        }
    }
    whole_words(&text.join(" "))
}

/// Leaves out the words that were cut short to fit.
pub fn whole_words(text: &str) -> String {
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|word| !word.ends_with('…'))
        .collect();
    words.join(" ")
}
