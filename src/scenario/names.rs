//! Matching names as people type them.

use super::limits;
use crate::message::{Argument, Message};

/// The words that every scenario knows.
pub const COMMON_WORDS: [&str; 5] = ["all", "unit", "commander", "foot", "mounted"];

/// With half of their letters alike, "save" would pass for "name" and "Road" for "Wood".
const LEAST_LIKENESS: f64 = 0.6;
/// The most names that a problem offers to choose from.
const MOST_OFFERED: usize = 20;

/// Without stray spaces.
pub fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is left of a name once letter case, stray spaces and the style of apostrophe are ignored.
pub fn key(name: &str) -> String {
    tidy(name).to_lowercase().replace('’', "'")
}

pub fn same(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// Short enough to quote in a message.
pub fn brief(name: &str) -> String {
    tidy(name).chars().take(limits::NAME).collect()
}

/// The known name that was most probably meant, if any is near. The first wins a tie.
pub fn likeliest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = key(&brief(name));
    let mut best = None;
    let mut best_likeness = 0.0;
    for candidate in known {
        let likeness = likeness(&typed, &key(candidate));
        if likeness >= LEAST_LIKENESS && likeness > best_likeness {
            best = Some(candidate);
            best_likeness = likeness;
        }
    }
    best
}

/// From 0 to 1. A part of the known name is always near enough.
fn likeness(typed: &str, known: &str) -> f64 {
    let likeness = strsim::normalized_damerau_levenshtein(typed, known);
    let is_part = typed.len() > 2 && known.contains(typed);
    if is_part {
        likeness.max(LEAST_LIKENESS)
    } else {
        likeness
    }
}

/// What to try in place of an unknown name: the likeliest, or else some to choose from.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    let known: Vec<&str> = known.into_iter().collect();
    if let Some(best) = likeliest(name, known.iter().copied()) {
        return message!("problem-did-you-mean", name = best);
    }
    if known.is_empty() {
        return message!("problem-add-one-first");
    }
    let offered = quoted_list(known.iter().copied().take(MOST_OFFERED));
    message!(
        "problem-choose-from",
        names = offered,
        has_more = known.len() > MOST_OFFERED
    )
}

/// 'one', 'two', 'three'
pub(super) fn quoted_list<'a>(names: impl Iterator<Item = &'a str>) -> Argument {
    let quoted = names.map(|name| message!("problem-quoted", name = name));
    let list = quoted.reduce(|first, next| message!("problem-list", first = first, next = next));
    list.map_or(Argument::from(""), Argument::from)
}
