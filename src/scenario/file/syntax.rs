//! The shape of a RON text, which `ron` doesn't keep: for finding a field's line, and for laying a
//! file out.

use super::keywords::same_keyword;
use crate::scenario::problem::LineColumn;

/// Brackets inside brackets. A scenario at the limit of nested conditions uses half of these.
pub const DEPTH: usize = 64;

/// A value. Faulty text gives some tree too.
#[derive(Debug, Default)]
pub struct Node<'a> {
    /// The offset in the text of its field's name, or else of the value.
    pub start: usize,
    pub field: Option<&'a str>,
    /// A number, a quoted string, or the word before a bracket.
    pub head: &'a str,
    pub bracket: Option<char>,
    pub children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// The error is the offset of a bracket that is nested too deeply.
    pub fn parse(text: &'a str) -> Result<Self, usize> {
        // The values whose brackets are not closed yet, outermost first.
        let mut open: Vec<Node> = Vec::new();
        let mut current: Option<Node> = None;
        for token in tokens(text) {
            let fresh = Node {
                start: token.start,
                ..Node::default()
            };
            match token.text {
                "(" | "[" | "{" => {
                    if open.len() >= DEPTH {
                        return Err(token.start);
                    }
                    open.push(Node {
                        bracket: token.text.chars().next(),
                        ..current.take().unwrap_or(fresh)
                    });
                }
                "," | ")" | "]" | "}" => {
                    if let Some(finished) = current.take()
                        && let Some(parent) = open.last_mut()
                    {
                        parent.children.push(finished);
                    }
                    if token.text != "," {
                        current = open.pop();
                    }
                }
                ":" => {
                    current = current.map(|name| Node {
                        start: name.start,
                        field: Some(name.head),
                        ..fresh
                    })
                }
                head => {
                    // A word after a whole value starts afresh, which passes over `#![enable(…)]`.
                    let unfinished = current.filter(|node| node.bracket.is_none());
                    current = Some(Node {
                        head,
                        ..unfinished.unwrap_or(fresh)
                    });
                }
            }
        }
        Ok(open.into_iter().next().or(current).unwrap_or_default())
    }

    /// What is inside `Some(…)`, which files may write or leave out.
    pub fn inner(&self) -> &Self {
        match (self.head, &self.children[..]) {
            ("Some", [inner]) => inner,
            _ => self,
        }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.inner()
            .children
            .iter()
            .find(|child| child.field.is_some_and(|field| same_keyword(field, name)))
    }

    /// The value at a path such as `sides[0].name`, or the nearest one round it that the text has.
    pub fn nearest(&self, path: &str) -> &Self {
        let mut node = self;
        for step in path.split(['.', '[']) {
            let Some(child) = node.child(step) else { break };
            node = child;
        }
        node
    }

    /// `step` is a field's name, or an index with its closing bracket.
    fn child(&self, step: &str) -> Option<&Self> {
        match step
            .strip_suffix(']')
            .and_then(|index| index.parse::<usize>().ok())
        {
            Some(index) => self.inner().children.get(index),
            None => self.field(step),
        }
    }
}

/// A mark of punctuation, a word, or a whole string with its quotation marks.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_string(self) -> bool {
        self.text.starts_with('"')
    }
}

/// Comments are left out.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = token_length(rest, first).unwrap_or(rest.len());
        if first != '/' {
            tokens.push(Token {
                start: text.len() - rest.len(),
                text: &rest[..length],
            });
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Of the token or comment that the text starts with. Nothing if it runs to the end.
fn token_length(text: &str, first: char) -> Option<usize> {
    if text.starts_with("//") {
        return text.find('\n');
    }
    if text.starts_with("/*") {
        return Some(text.find("*/")? + "*/".len());
    }
    if let Some(raw) = text.strip_prefix("r#\"") {
        let after = &raw[raw.find("\"#")? + "\"#".len()..];
        return Some(text.len() - after.len());
    }
    if first == '"' {
        return string_length(text);
    }
    if is_in_word(first) {
        return text.find(|next| !is_in_word(next));
    }
    Some(first.len_utf8())
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_.+-".contains(letter)
}

fn string_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'"' && !is_escaped {
            return Some(index + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// Turns offsets into lines and columns, and back.
pub struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut starts = vec![0];
        starts.extend(text.match_indices('\n').map(|(end, _)| end + 1));
        Self { text, starts }
    }

    pub fn place(&self, offset: usize) -> LineColumn {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|&start| start <= offset);
        let column = self.text[self.starts[line - 1]..offset].chars().count() + 1;
        LineColumn { line, column }
    }

    pub fn offset(&self, place: ron::error::Position) -> usize {
        let start = self
            .starts
            .get(place.line.saturating_sub(1))
            .copied()
            .unwrap_or(self.text.len());
        let column = self.text[start..]
            .char_indices()
            .nth(place.col.saturating_sub(1));
        column.map_or(self.text.len(), |(offset, _)| start + offset)
    }
}
