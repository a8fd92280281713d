//! Matching names as people type them.

use std::collections::BTreeMap;

use super::{PieceId, PieceRange, Problems, Who};

/// With half of their letters alike, "save" would pass for "name" and "Road" for "Wood".
const LEAST_LIKENESS: f64 = 0.6;

/// Without stray spaces.
pub fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is left of a name once letter case, stray spaces and the style of its apostrophes are ignored.
pub fn key(name: &str) -> String {
    tidy(name).to_lowercase().replace('’', "'")
}

pub fn same(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// Short enough to quote in a message.
pub fn brief(name: &str) -> String {
    tidy(name).chars().take(super::limits::NAME).collect()
}

/// The known name that was most probably meant, if any is near.
pub fn likeliest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = key(&brief(name));
    let likeness = |other: &str| {
        let other = key(other);
        let is_part = name.len() > 2 && other.contains(&name);
        strsim::normalized_damerau_levenshtein(&name, &other).max(if is_part { LEAST_LIKENESS } else { 0.0 })
    };
    let near =
        known.into_iter().map(|other| (likeness(other), other)).filter(|(likeness, _)| *likeness >= LEAST_LIKENESS);
    near.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, best)| best)
}

/// What to try in place of an unknown name: the likeliest, or else some to choose from.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let shown: Vec<_> = known.iter().take(20).map(|other| format!("'{other}'")).collect();
    match likeliest(name, known.iter().copied()) {
        Some(best) => format!("did you mean '{best}'?"),
        None if known.is_empty() => "add one first".into(),
        None => {
            format!("choose from {}{}", shown.join(", "), if known.len() > shown.len() { " and others" } else { "" })
        }
    }
}

/// The names of one kind of thing, in the order of the file.
pub(super) struct Names<Id> {
    kind: &'static str,
    names: Vec<String>,
    keys: Vec<String>,
    ids: Vec<Id>,
}

impl<Id: Copy> Names<Id> {
    pub fn new<'a>(kind: &'static str, names: impl IntoIterator<Item = (Id, &'a String)>) -> Self {
        let (ids, names): (Vec<Id>, Vec<String>) = names.into_iter().map(|(id, name)| (id, tidy(name))).unzip();
        Self { kind, keys: names.iter().map(|name| key(name)).collect(), names, ids }
    }

    pub fn find(&self, name: &str, path: &str, problems: &mut Problems) -> Option<Id> {
        let wanted = key(name);
        let found = self.keys.iter().position(|known| *known == wanted).map(|index| self.ids[index]);
        if found.is_none() && !problems.is_full() {
            let advice = suggestion(name, self.names.iter().map(String::as_str));
            problems.error(
                path,
                match brief(name).as_str() {
                    "" => format!("the {} is missing; {advice}", self.kind),
                    name => format!("no {} '{name}'; {advice}", self.kind),
                },
            );
        }
        found
    }
}

/// The words that every scenario knows.
pub const COMMON_WORDS: [&str; 5] = ["all", "unit", "commander", "foot", "mounted"];

/// Every word that picks out pieces, with its first spelling and the pieces that it fits.
pub(super) struct Vocabulary {
    words: BTreeMap<String, Who>,
    pieces: PieceRange,
}

impl Vocabulary {
    pub fn new() -> Self {
        let mut vocabulary = Self { words: BTreeMap::new(), pieces: PieceRange::EMPTY };
        for word in COMMON_WORDS {
            vocabulary.learn(word);
        }
        vocabulary
    }

    pub fn learn(&mut self, word: &str) -> &mut Who {
        self.words.entry(key(word)).or_insert_with(|| Who { words: vec![tidy(word)], pieces: Vec::new() })
    }

    /// Adds the next piece.
    pub fn describe<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        let piece = self.pieces.end;
        self.pieces.end += 1;
        for word in words {
            let pieces = &mut self.learn(word).pieces;
            if pieces.last() != Some(&piece) {
                pieces.push(piece);
            }
        }
    }

    /// The pieces that every word fits.
    pub fn all_of(&self, words: &[String], path: &str, problems: &mut Problems) -> Who {
        let known = self.look_up(words, path, problems);
        self.gather(&known, |piece| known.iter().all(|word| word.has(piece)))
    }

    /// The pieces that at least one word fits.
    pub fn any_of(&self, words: &[String], path: &str, problems: &mut Problems) -> Who {
        let known = self.look_up(words, path, problems);
        self.gather(&known, |piece| known.iter().any(|word| word.has(piece)))
    }

    fn gather(&self, known: &[&Who], fits: impl Fn(PieceId) -> bool) -> Who {
        let words = known.iter().flat_map(|word| word.words.clone()).collect();
        Who { words, pieces: self.pieces.iter().filter(|&piece| fits(piece)).collect() }
    }

    fn look_up(&self, words: &[String], path: &str, problems: &mut Problems) -> Vec<&Who> {
        let look_up = |(index, word): (usize, &String)| {
            let found = self.words.get(&key(word));
            if found.is_none() && !problems.is_full() {
                let advice = suggestion(word, self.words.values().map(|known| known.words[0].as_str()));
                let message = format!("no side, command, commander, troop type or tag '{}'; {advice}", tidy(word));
                problems.error(&format!("{path}[{index}]"), message);
            }
            found
        };
        words.iter().enumerate().filter_map(look_up).collect()
    }
}
