//! What is wrong with a scenario, and where. `text` gives both types their `Display`.

use super::limits;
use crate::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// A warning doesn't stop the battle from being played.
    pub is_warning: bool,
    /// The field, as in `sides[0].commands[2].name`. Empty for the file as a whole.
    pub path: String,
    /// Only if it came from a file.
    pub place: Option<LineColumn>,
    /// The cause, then what to do about it.
    pub message: Message,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineColumn {
    pub line: usize,
    pub column: usize,
}

impl Problem {
    /// Whether it is about this field or something inside it.
    pub fn is_under(&self, path: &str) -> bool {
        is_under(&self.path, path)
    }
}

pub fn is_under(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

/// Displayed one to a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// One error about the file as a whole.
    pub(super) fn only(place: Option<LineColumn>, message: Message) -> Self {
        Self(vec![Problem {
            is_warning: false,
            path: String::new(),
            place,
            message,
        }])
    }

    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.0.iter().filter(|problem| !problem.is_warning)
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }

    pub(super) fn has_error_under(&self, path: &str) -> bool {
        self.errors().any(|problem| problem.is_under(path))
    }

    pub(super) fn error(&mut self, path: &str, message: Message) {
        self.add(Problem {
            is_warning: false,
            path: path.into(),
            place: None,
            message,
        });
    }

    pub(super) fn warn(&mut self, path: &str, message: Message) {
        self.add(Problem {
            is_warning: true,
            path: path.into(),
            place: None,
            message,
        });
    }

    /// Whether no more errors will be listed, so that costly suggestions can be skipped.
    pub(super) fn is_full(&self) -> bool {
        self.errors().count() >= limits::PROBLEMS
    }

    fn add(&mut self, problem: Problem) {
        let alike = self
            .0
            .iter()
            .filter(|other| other.is_warning == problem.is_warning)
            .count();
        if alike < limits::PROBLEMS && !self.0.contains(&problem) {
            self.0.push(problem);
        }
    }
}

/// What a problem calls a kind of thing, such as "troop type" for `troop`.
pub(super) fn kind_name(keyword: &str) -> Message {
    message!("problem-kind", kind = keyword)
}
