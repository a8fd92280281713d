//! The shape of a RON text, which `ron` doesn't keep: for finding a field's line, and for laying a file out.

use super::keywords::same_keyword;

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
        let mut open = vec![Node::default()];
        let mut node = None::<Node>;
        for (start, token) in tokens(text) {
            let fresh = Node { start, ..Node::default() };
            match token {
                "(" | "[" | "{" if open.len() > DEPTH => return Err(start),
                "(" | "[" | "{" => open.push(Node { bracket: token.chars().next(), ..node.take().unwrap_or(fresh) }),
                "," | ")" | "]" | "}" => {
                    let depth = open.len();
                    open[depth - 1].children.extend(node.take());
                    node = if token != "," && depth > 1 { open.pop() } else { None };
                }
                ":" => node = node.map(|name| Node { start: name.start, field: Some(name.head), ..fresh }),
                // A word after a whole value starts afresh, which also passes over `#![enable(…)]`.
                _ => node = Some(Node { head: token, ..node.filter(|node| node.bracket.is_none()).unwrap_or(fresh) }),
            }
        }
        Ok(open.into_iter().nth(1).or(node).unwrap_or_default())
    }

    /// What is inside `Some(…)`, which files may write or leave out.
    pub fn inner(&self) -> &Self {
        match (self.head, &self.children[..]) {
            ("Some", [inner]) => inner,
            _ => self,
        }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.inner().children.iter().find(|child| child.field.is_some_and(|field| same_keyword(field, name)))
    }

    /// The value at a path such as `sides[0].name`, or the nearest one round it that the text has.
    pub fn nearest(&self, path: &str) -> &Self {
        let mut node = self;
        for step in path.split(['.', '[']) {
            let index = step.strip_suffix(']').and_then(|index| index.parse::<usize>().ok());
            match index.map_or_else(|| node.field(step), |index| node.inner().children.get(index)) {
                Some(child) => node = child,
                None => break,
            }
        }
        node
    }
}

/// Punctuation, words and whole strings, each with its offset. Comments are left out.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let rest = text[at..].trim_start();
            let start = text.len() - rest.len();
            let first = rest.chars().next()?;
            let length = match first {
                '/' if rest.starts_with("//") => rest.find('\n'),
                '/' if rest.starts_with("/*") => rest.find("*/").map(|end| end + 2),
                '"' => string_length(rest),
                'r' if rest.starts_with("r#\"") => rest[3..].find("\"#").map(|end| end + 5),
                _ if is_word(first) => rest.find(|next| !is_word(next)),
                _ => Some(first.len_utf8()),
            };
            at = start + length.unwrap_or(rest.len());
            if first != '/' {
                return Some((start, &text[start..at]));
            }
        }
    })
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_.+-".contains(letter)
}

fn string_length(text: &str) -> Option<usize> {
    let mut escaped = true;
    let ends = |byte: u8| {
        let ends = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    };
    text.bytes().position(ends).map(|end| end + 1)
}

/// Turns offsets into lines and columns, both counted from 1, and back.
pub struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, starts: [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect() }
    }

    pub fn place(&self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|&start| start <= offset);
        (line, self.text[self.starts[line - 1]..offset].chars().count() + 1)
    }

    pub fn offset(&self, place: ron::error::Position) -> usize {
        let start = self.starts.get(place.line.saturating_sub(1)).copied().unwrap_or(self.text.len());
        let column = self.text[start..].char_indices().nth(place.col.saturating_sub(1));
        column.map_or(self.text.len(), |(offset, _)| start + offset)
    }
}
