//! Numbers as rulebooks print them: `3"`, `4+`, `1½`, `50%`.

use super::names::brief;

const INCH_MARKS: [&str; 10] = ["\"", "”", "“", "″", "''", "in", "in.", "ins", "inch", "inches"];
const FOOT_MARKS: [&str; 6] = ["'", "’", "′", "ft", "foot", "feet"];
const DASHES: [char; 3] = ['−', '–', '—'];
const FRACTIONS: [(char, &str); 5] = [('¼', " 1/4"), ('½', " 1/2"), ('¾', " 3/4"), ('⅓', " 1/3"), ('⅔', " 2/3")];

/// How to write a value instead, if it is a number with something added.
pub fn advice(value: &str) -> Option<String> {
    let shown = brief(value);
    if let Some(positive) = value.strip_prefix(DASHES)
        && let Ok(number) = positive.trim().parse::<f32>()
    {
        return Some(format!("'{shown}' starts with a dash, as word processors type them; write -{number}"));
    }
    if let Some(number) = fraction(value) {
        return Some(format!("'{shown}' is a fraction; write {}", rounded(number)));
    }
    let (number, rest) = leading_number(value)?;
    let unit = rest.trim().to_lowercase();
    if let Some(second) = unit.strip_prefix(['x', '×'])
        && let Some((second, _)) = leading_number(second.trim())
    {
        return Some(format!("'{shown}' is a width and a depth; write ({number}, {second})"));
    }
    let in_inches = |inches: f32| format!("distances are always in inches; write {}", rounded(inches));
    let remedy = match unit.as_str() {
        "" => return None,
        mark if INCH_MARKS.contains(&mark) => format!("distances are always in inches; write just {number}"),
        mark if FOOT_MARKS.contains(&mark) => in_inches(number * 12.0),
        "cm" => in_inches(number / 2.54),
        "mm" => in_inches(number / 25.4),
        "d6" => format!("every die has six sides; write just {number}"),
        "+" | "-6" | "–6" | "or more" => format!("write just the lowest number that hits, which is {number}"),
        "%" | "°" => format!("write just {number}"),
        word if word.chars().all(char::is_alphabetic) => format!("write just {number}"),
        _ => return None,
    };
    Some(format!("'{shown}' is more than a number; {remedy}"))
}

/// For what was written in quotation marks where a number belongs.
pub fn advice_on_quoted(value: &str) -> Option<String> {
    match value.trim().parse::<f32>() {
        Ok(number) => Some(format!("a number has no quotation marks; write {number}")),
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
    let number = whole.trim().parse::<f32>().ok()? + numerator.trim().parse::<f32>().ok()? / denominator;
    number.is_finite().then_some(number)
}

fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
