//! Holds one value to its limit. Whatever is beyond it is reported and replaced, so that the other
//! checks can go on.
//!
//! `what` is a keyword that the message selects on. Numbers that an author typed, or should type,
//! go into a message as text, since the file writes them the same way in every language.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::message::Message;
use crate::scenario::limits::{self, nearest};
use crate::scenario::names::tidy;
use crate::scenario::problem::Problems;
use crate::scenario::sheet::Inches;

pub trait Number: Copy + PartialOrd + Display {}
impl<T: Copy + PartialOrd + Display> Number for T {}

pub struct Bounds<'a> {
    pub problems: &'a mut Problems,
    pub table: Inches,
    /// Whether something is beyond a limit that no replacement can mend.
    pub is_hopeless: bool,
    clauses: usize,
    most_clauses: usize,
}

impl<'a> Bounds<'a> {
    pub fn new(problems: &'a mut Problems, most_clauses: usize) -> Self {
        let table = (*limits::TABLE.end(), *limits::TABLE.end());
        Self {
            problems,
            table,
            is_hopeless: false,
            clauses: 0,
            most_clauses,
        }
    }

    pub fn give_up(&mut self, path: &str, message: Message) {
        self.problems.error(path, message);
        self.is_hopeless = true;
    }

    pub fn count_clause(&mut self, path: &str) {
        self.clauses += 1;
        if self.clauses == self.most_clauses + 1 {
            self.give_up(
                path,
                message!("problem-too-many-clauses", limit = self.most_clauses),
            );
        }
    }

    /// Checks a list's length, and then each of its items.
    pub fn list<T>(
        &mut self,
        path: &str,
        what: &str,
        items: &mut [T],
        most: usize,
        check: impl Fn(&mut Self, &str, &mut T),
    ) {
        if items.len() > most {
            self.give_up(
                path,
                message!(
                    "problem-too-many",
                    what = what,
                    count = items.len(),
                    limit = most
                ),
            );
            return;
        }
        for (index, item) in items.iter_mut().enumerate() {
            check(self, &format!("{path}[{index}]"), item);
        }
    }

    pub fn words(&mut self, path: &str, words: &mut [String]) {
        self.list(path, "words", words, limits::LIST, Self::name);
    }

    pub fn name(&mut self, path: &str, name: &mut String) {
        *name = tidy(name);
        self.length(path, "name", name, limits::NAME);
    }

    pub fn text(&mut self, path: &str, text: &mut String) {
        self.length(path, "text", text, limits::TEXT);
    }

    fn length(&mut self, path: &str, what: &str, text: &mut String, most: usize) {
        let Some((end, _)) = text.char_indices().nth(most) else {
            return;
        };
        let count = text.chars().count();
        self.problems.error(
            path,
            message!("problem-too-long", what = what, count = count, limit = most),
        );
        text.truncate(end);
    }

    pub fn point(&mut self, path: &str, point: &mut Inches) {
        let (x, y) = *point;
        let (width, depth) = self.table;
        let across = 0.0..=width;
        let deep = 0.0..=depth;
        if across.contains(&x) && deep.contains(&y) {
            return;
        }
        let message = message!(
            "problem-off-table",
            x = x.to_string(),
            y = y.to_string(),
            width = width.to_string(),
            depth = depth.to_string(),
        );
        self.problems.error(path, message);
        *point = (nearest(x, &across), nearest(y, &deep));
    }

    pub fn size(&mut self, path: &str, what: &str, size: &mut Inches, range: RangeInclusive<f32>) {
        let (width, depth) = size;
        self.number(path, what, width, range.clone());
        self.number(path, what, depth, range);
    }

    pub fn optional<T: Number>(
        &mut self,
        path: &str,
        field: &str,
        value: &mut Option<T>,
        range: RangeInclusive<T>,
    ) {
        if let Some(value) = value {
            self.number(&format!("{path}.{field}"), field, value, range);
        }
    }

    /// A `what` that the message doesn't know is taken for the name of a field.
    pub fn number<T: Number>(
        &mut self,
        path: &str,
        what: &str,
        value: &mut T,
        range: RangeInclusive<T>,
    ) {
        if range.contains(value) {
            return;
        }
        let message = message!(
            "problem-out-of-range",
            what = what,
            value = value.to_string(),
            least = range.start().to_string(),
            most = range.end().to_string(),
        );
        self.problems.error(path, message);
        *value = nearest(*value, &range);
    }
}
