//! Small pieces of English.

/// Who a sentence is about.
pub struct Subject {
    pub name: String,
    /// One man, not a body of troops.
    pub is_one: bool,
}

impl Subject {
    pub fn pick<'a>(&self, one: &'a str, many: &'a str) -> &'a str {
        if self.is_one { one } else { many }
    }

    /// The name, then a verb given in the plural and made to agree.
    pub fn does(&self, verb: &str) -> String {
        format!("{} {}", self.name, agree(verb, self.is_one))
    }
}

pub fn agree(verb: &str, is_one: bool) -> String {
    match verb {
        _ if !is_one => verb.into(),
        "are" => "is".into(),
        "have" => "has".into(),
        _ => format!("{verb}s"),
    }
}

/// To a tenth, unless it is tiny or an exact quarter.
pub fn number(value: f32) -> String {
    let quarters = value * 4.0;
    rounded(value, if value.abs() < 0.1 || (quarters - quarters.round()).abs() < 0.01 { 100.0 } else { 10.0 })
}

fn rounded(value: f32, parts: f32) -> String {
    // Adding zero turns −0 into 0.
    ((value * parts).round() / parts + 0.0).to_string()
}

pub fn inches(value: f32) -> String {
    with_unit(number(value))
}

/// A distance that misses a limit, given finely enough to show that it does.
pub fn inches_against(value: f32, limit: f32) -> String {
    if (value - limit).abs() < 0.1 { with_unit(rounded(value, 100.0)) } else { inches(value) }
}

fn with_unit(number: String) -> String {
    format!("{number} {}", if number == "1" { "inch" } else { "inches" })
}

pub fn dice(count: usize) -> String {
    format!("{count} {}", if count == 1 { "die" } else { "dice" })
}

/// "5+", or "6" since nothing is higher.
pub fn or_more(face: u8) -> String {
    if face < 6 { format!("{face}+") } else { face.to_string() }
}

/// "a, b and c".
pub fn list(items: &[String], joint: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {joint} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn sentence(text: &str) -> String {
    capital(text) + if text.ends_with(['.', '!', '?']) { "" } else { "." }
}

pub fn without_article(name: &str) -> &str {
    name.strip_prefix("the ").or_else(|| name.strip_prefix("The ")).unwrap_or(name)
}
