//! Finding what a name stands for, and reporting a name that stands for nothing.

use std::collections::BTreeMap;

use crate::scenario::ids::{PieceId, PieceRange};
use crate::scenario::names::{COMMON_WORDS, brief, key, suggestion, tidy};
use crate::scenario::problem::{Problems, kind_name};
use crate::scenario::references::Who;

/// The names of one kind of thing, in the order of the file.
pub struct Names<Id> {
    /// A keyword of [`kind_name`].
    kind: &'static str,
    known: Vec<KnownName<Id>>,
}

struct KnownName<Id> {
    id: Id,
    name: String,
    key: String,
}

impl<Id: Copy> Names<Id> {
    pub fn new<'a>(kind: &'static str, names: impl IntoIterator<Item = (Id, &'a String)>) -> Self {
        let known = names.into_iter().map(|(id, name)| KnownName {
            id,
            name: tidy(name),
            key: key(name),
        });
        Self {
            kind,
            known: known.collect(),
        }
    }

    pub fn find(&self, name: &str, path: &str, problems: &mut Problems) -> Option<Id> {
        let wanted = key(name);
        if let Some(known) = self.known.iter().find(|known| known.key == wanted) {
            return Some(known.id);
        }
        if problems.is_full() {
            return None;
        }
        let kind = kind_name(self.kind);
        let advice = suggestion(name, self.known.iter().map(|known| known.name.as_str()));
        if wanted.is_empty() {
            problems.error(
                path,
                message!("problem-name-missing", kind = kind, advice = advice),
            );
        } else {
            problems.error(
                path,
                message!(
                    "problem-unknown",
                    kind = kind,
                    name = brief(name),
                    advice = advice
                ),
            );
        }
        None
    }
}

/// Every word that picks out pieces, with its first spelling and the pieces that it fits.
pub struct Vocabulary {
    words: BTreeMap<String, Who>,
    pieces: PieceRange,
}

impl Vocabulary {
    pub fn new() -> Self {
        let mut vocabulary = Self {
            words: BTreeMap::new(),
            pieces: PieceRange::EMPTY,
        };
        for word in COMMON_WORDS {
            vocabulary.learn(word);
        }
        vocabulary
    }

    pub fn learn(&mut self, word: &str) -> &mut Who {
        self.words.entry(key(word)).or_insert_with(|| Who {
            words: vec![tidy(word)],
            pieces: Vec::new(),
        })
    }

    /// Adds the next piece, with the words that fit it.
    pub fn add_piece(&mut self, words: &[&str]) {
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
        Who {
            words,
            pieces: self.pieces.iter().filter(|&piece| fits(piece)).collect(),
        }
    }

    fn look_up(&self, words: &[String], path: &str, problems: &mut Problems) -> Vec<&Who> {
        let mut known = Vec::new();
        for (index, word) in words.iter().enumerate() {
            if let Some(who) = self.words.get(&key(word)) {
                known.push(who);
            } else if !problems.is_full() {
                let advice = suggestion(word, self.words.values().map(|who| who.words[0].as_str()));
                let message = message!("problem-unknown-word", word = tidy(word), advice = advice);
                problems.error(&format!("{path}[{index}]"), message);
            }
        }
        known
    }
}
