//! Numbers as rulebooks print them: `3"`, `4+`, `1½`, `50%`.
//!
//! The number to write instead goes into its message as text, since it must be typed just so.

use crate::message::Message;
use crate::scenario::names::brief;

const INCH_MARKS: [&str; 10] = [
    "\"", "”", "“", "″", "''", "in", "in.", "ins", "inch", "inches",
];
const FOOT_MARKS: [&str; 6] = ["'", "’", "′", "ft", "foot", "feet"];
const DASHES: [char; 3] = ['−', '–', '—'];
const FRACTIONS: [(char, &str); 5] = [
    ('¼', " 1/4"),
    ('½', " 1/2"),
    ('¾', " 3/4"),
    ('⅓', " 1/3"),
    ('⅔', " 2/3"),
];
const INCHES_IN_FOOT: f32 = 12.0;
const CM_IN_INCH: f32 = 2.54;
const MM_IN_INCH: f32 = 25.4;

/// How to write a value instead, if it is a number with something added.
pub fn advice(value: &str) -> Option<Message> {
    let typed = brief(value);
    if let Some(positive) = value.strip_prefix(DASHES)
        && let Ok(number) = positive.trim().parse::<f32>()
    {
        return Some(message!(
            "problem-dash",
            typed = typed,
            number = format!("-{number}")
        ));
    }
    if let Some(number) = fraction(value) {
        return Some(message!(
            "problem-fraction",
            typed = typed,
            number = rounded(number)
        ));
    }
    let (number, rest) = leading_number(value)?;
    let unit = rest.trim().to_lowercase();
    if let Some(second) = unit.strip_prefix(['x', '×'])
        && let Some((depth, _)) = leading_number(second.trim())
    {
        let width = number.to_string();
        return Some(message!(
            "problem-width-by-depth",
            typed = typed,
            width = width,
            depth = depth.to_string()
        ));
    }
    advice_on_unit(&typed, number, &unit)
}

fn advice_on_unit(typed: &str, number: f32, unit: &str) -> Option<Message> {
    if unit.is_empty() {
        return None;
    }
    if let Some(inches) = in_inches(number, unit) {
        return Some(message!(
            "problem-other-unit",
            typed = typed,
            number = rounded(inches)
        ));
    }
    let number = number.to_string();
    if INCH_MARKS.contains(&unit) {
        return Some(message!(
            "problem-inch-mark",
            typed = typed,
            number = number
        ));
    }
    if unit == "d6" {
        return Some(message!("problem-d6", typed = typed, number = number));
    }
    if ["+", "-6", "–6"].contains(&unit) || unit.split(' ').eq(["or", "more"]) {
        return Some(message!("problem-or-more", typed = typed, number = number));
    }
    if ["%", "°"].contains(&unit) || unit.chars().all(char::is_alphabetic) {
        return Some(message!(
            "problem-more-than-number",
            typed = typed,
            number = number
        ));
    }
    None
}

/// For a length in some other unit.
fn in_inches(number: f32, unit: &str) -> Option<f32> {
    match unit {
        "cm" => Some(number / CM_IN_INCH),
        "mm" => Some(number / MM_IN_INCH),
        mark if FOOT_MARKS.contains(&mark) => Some(number * INCHES_IN_FOOT),
        _ => None,
    }
}

/// For what was written in quotation marks where a number belongs.
pub fn advice_on_quoted(value: &str) -> Option<Message> {
    match value.trim().parse::<f32>() {
        Ok(number) => Some(message!(
            "problem-quoted-number",
            number = number.to_string()
        )),
        Err(_) => advice(value),
    }
}

/// The number, and whatever follows it.
fn leading_number(text: &str) -> Option<(f32, &str)> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let number = text[..text.len() - rest.len()].parse().ok()?;
    Some((number, rest))
}

/// "3/4", "1 1/2" or "1½", with anything after it.
fn fraction(value: &str) -> Option<f32> {
    let mut value = value.to_string();
    for (sign, spelt) in FRACTIONS {
        value = value.replace(sign, spelt);
    }
    let (above, below) = value.split_once('/')?;
    let (denominator, _) = leading_number(below.trim())?;
    let (whole, numerator) = above.trim().rsplit_once(' ').unwrap_or(("0", above));
    let number =
        whole.trim().parse::<f32>().ok()? + numerator.trim().parse::<f32>().ok()? / denominator;
    number.is_finite().then_some(number)
}

fn rounded(number: f32) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}
