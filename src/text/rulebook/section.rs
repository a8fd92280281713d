//! What the rulebook is made of.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub lines: Vec<Line>,
    /// The header row first. Often empty.
    pub table: Vec<Vec<String>>,
}

impl Section {
    pub(super) fn new(title: String, lines: Vec<Line>) -> Self {
        Self {
            title,
            lines,
            table: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// Our ruling, not part of the printed rules.
    pub house: bool,
}

pub(super) fn printed(text: String) -> Line {
    Line { text, house: false }
}

pub(super) fn house(text: String) -> Line {
    Line { text, house: true }
}
