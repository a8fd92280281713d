//! The forms and spellings of the words that an author chooses.

/// American spellings, each with the British.
const SPELLINGS: [(&str, &str); 14] = [
    ("armor", "armour"),
    ("center", "centre"),
    ("color", "colour"),
    ("defense", "defence"),
    ("favor", "favour"),
    ("gray", "grey"),
    ("harbor", "harbour"),
    ("honor", "honour"),
    ("maneuver", "manoeuvre"),
    ("neighbor", "neighbour"),
    ("offense", "offence"),
    ("plow", "plough"),
    ("saber", "sabre"),
    ("valor", "valour"),
];

/// In lower case. Only for comparing words.
pub fn british(text: &str) -> String {
    let mut text = text.to_lowercase();
    for (american, british) in SPELLINGS {
        if text.contains(american) {
            text = text.replace(american, british);
        }
    }
    text
}

pub fn possessive(name: &str) -> String {
    if name.ends_with('s') {
        format!("{name}'")
    } else {
        format!("{name}'s")
    }
}

pub fn plural(noun: &str) -> String {
    const NOT_MEN: [&str; 5] = ["human", "roman", "norman", "german", "ottoman"];
    let lower = noun.to_lowercase();
    let ends_with_any = |endings: &[&str]| endings.iter().any(|ending| lower.ends_with(ending));
    if let Some(stem) = noun.strip_suffix("an")
        && lower.ends_with("man")
        && !NOT_MEN.contains(&lower.as_str())
    {
        return format!("{stem}en");
    }
    if let Some(stem) = noun.strip_suffix('y')
        && !ends_with_any(&["ay", "ey", "oy", "uy"])
    {
        return format!("{stem}ies");
    }
    if ends_with_any(&["s", "x", "z", "ch", "sh"]) {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}

pub fn without_article(name: &str) -> &str {
    name.strip_prefix("the ")
        .or_else(|| name.strip_prefix("The "))
        .unwrap_or(name)
}
