//! The parser's errors, explained for someone who has never programmed.

use ron::Error;

use super::keywords::same_keyword;
use super::quantities;
use super::syntax::{Token, tokens};
use crate::message::Message;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

pub struct Diagnosis {
    /// An offset in the text.
    pub at: usize,
    pub message: Message,
}

/// For an error that stopped the parser at `end`.
pub fn on_syntax(error: &Error, text: &str, end: usize) -> Diagnosis {
    let tokens = tokens(text);
    if tokens.is_empty() {
        return Diagnosis {
            at: 0,
            message: message!("problem-file-empty"),
        };
    }
    let (before, after) = tokens.split_at(tokens.partition_point(|token| token.end() <= end));
    let next = after.first().copied().unwrap_or(Token {
        start: text.trim_end().len(),
        text: "",
    });
    let last = before.last().copied();
    invisible_character(text, end)
        .or_else(|| text_before_scenario(text, next.start))
        .or_else(|| colour(before))
        .or_else(|| quantity(error, text, before, next.start))
        .or_else(|| quotation_mark(error, text, before, after))
        .or_else(|| decimal_comma(&tokens[..tokens.len().min(before.len() + 1)]))
        .unwrap_or_else(|| general_fault(error, last, next, end))
}

/// For an error that is none of the well-known slips. It lies between `last` and `next`.
fn general_fault(error: &Error, last: Option<Token>, next: Token, end: usize) -> Diagnosis {
    let at_next = |message| Diagnosis {
        at: next.start,
        message,
    };
    match error {
        Error::DuplicateStructField { field, .. } => {
            let at = last.map_or(0, |last| last.start);
            return Diagnosis {
                at,
                message: message!("problem-field-twice", field = *field),
            };
        }
        Error::MissingStructField { field, .. } => {
            return at_next(message!("problem-field-missing", field = *field));
        }
        Error::UnclosedBlockComment => return at_next(message!("problem-note-unclosed")),
        _ => {}
    }
    if next.text.is_empty() {
        return at_next(message!("problem-ends-too-soon"));
    }
    if matches!(error, Error::InvalidEscape(_)) {
        return at_next(message!("problem-backslash"));
    }
    let Some(last) = last else {
        return at_next(message!("problem-not-a-scenario"));
    };
    if *error == Error::IntegerOutOfBounds {
        return Diagnosis {
            at: last.start,
            message: message!("problem-number-too-big", number = last.text),
        };
    }
    if next.start < end && is_number(next.text) {
        return at_next(message!("problem-number-unfit", number = next.text));
    }
    at_next(foreign_punctuation(next.text).unwrap_or_else(|| what_was_expected(error, next.text)))
}

/// For an unknown word at `start` that was never meant as a keyword, but is part of some text.
pub fn on_stray_word(error: &Error, text: &str, start: usize) -> Option<Diagnosis> {
    if matches!(error, Error::ExpectedDifferentStructName { .. }) {
        return text_before_scenario(text, start);
    }
    let tokens = tokens(text);
    let (before, after) = tokens.split_at(tokens.partition_point(|token| token.start < start));
    let [.., string, Token { text: ",", .. }] = *before else {
        return None;
    };
    let line = text[start..].lines().next()?;
    let line_has_odd_quote = line.matches('"').count() % 2 == 1;
    if string.is_string() && line_has_odd_quote && !starts_with_field(after) {
        return Some(quote_inside_text(string));
    }
    None
}

fn invisible_character(text: &str, end: usize) -> Option<Diagnosis> {
    let rest = text[end..].trim_ascii_start();
    let first = rest.chars().next()?;
    let has_no_width = matches!(
        first,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    );
    if !has_no_width && !first.is_whitespace() && !first.is_control() {
        return None;
    }
    let code = format!("U+{:04X}", u32::from(first));
    Some(Diagnosis {
        at: text.len() - rest.len(),
        message: message!("problem-invisible-character", code = code),
    })
}

/// The parser stopped at `at`, and the scenario itself begins on a later line.
fn text_before_scenario(text: &str, at: usize) -> Option<Diagnosis> {
    let heading = text.find("\nScenario(")?;
    (at < heading).then(|| Diagnosis {
        at,
        message: message!("problem-before-scenario"),
    })
}

fn colour(before: &[Token]) -> Option<Diagnosis> {
    let [.., field, Token { text: ":", .. }] = *before else {
        return None;
    };
    same_keyword(field.text, "colour").then(|| Diagnosis {
        at: field.start,
        message: message!("problem-colour"),
    })
}

/// Looks at the whole of the value in which the parser stopped, at `at`.
fn quantity(error: &Error, text: &str, before: &[Token], at: usize) -> Option<Diagnosis> {
    if *error == Error::ExpectedString {
        return None;
    }
    let opening = before
        .iter()
        .rposition(|token| [":", ",", "(", "["].contains(&token.text))?;
    let start = before.get(opening + 1).map_or(at, |token| token.start);
    let value = text[start..]
        .split([',', ')', ']', '\n'])
        .next()?
        .split("//")
        .next()?
        .trim();
    let wants_number = matches!(error, Error::ExpectedFloat | Error::ExpectedInteger);
    let message = match value.strip_prefix('"') {
        Some(quoted) if wants_number => quantities::advice_on_quoted(quoted.trim_end_matches('"'))?,
        _ => quantities::advice(value)?,
    };
    Some(Diagnosis { at: start, message })
}

fn quotation_mark(
    error: &Error,
    text: &str,
    before: &[Token],
    after: &[Token],
) -> Option<Diagnosis> {
    let next = *after.first()?;
    if next.text.starts_with(CURLY_QUOTES) {
        return Some(Diagnosis {
            at: next.start,
            message: message!("problem-curly-quote"),
        });
    }
    if *error == Error::ExpectedStringEnd {
        return Some(unclosed_text(next));
    }
    let string = *before.last()?;
    if !string.is_string() || starts_with_field(after) || [",", ")", "]", ";"].contains(&next.text)
    {
        return None;
    }
    let gap = &text[string.end()..next.start];
    let is_next_item = !gap.is_empty() && next.is_string();
    if gap.contains('\n') || is_next_item {
        return None;
    }
    // Text that lacks its closing mark runs on to the opening mark of the next.
    let runs_on = string
        .text
        .trim_end_matches(['"', ' '])
        .ends_with([':', '[', '('])
        || string.text.ends_with("\", \"");
    let runs_over_lines =
        string.text.contains('\n') && gap.is_empty() && !ends_in_digit(string.text);
    if runs_on || runs_over_lines {
        return Some(unclosed_text(string));
    }
    Some(quote_inside_text(string))
}

fn unclosed_text(string: Token) -> Diagnosis {
    match string.text.find(['“', '”']) {
        Some(curly) => Diagnosis {
            at: string.start + curly,
            message: message!("problem-curly-quote"),
        },
        None => Diagnosis {
            at: string.start,
            message: message!("problem-text-unclosed"),
        },
    }
}

fn quote_inside_text(string: Token) -> Diagnosis {
    let message = if ends_in_digit(string.text) {
        message!("problem-inch-mark-in-text")
    } else {
        message!("problem-quote-in-text")
    };
    Diagnosis {
        at: string.end() - 1,
        message,
    }
}

fn ends_in_digit(string: &str) -> bool {
    string
        .trim_end_matches('"')
        .ends_with(|last: char| last.is_ascii_digit())
}

fn starts_with_field(tokens: &[Token]) -> bool {
    matches!(tokens, [_, Token { text: ":", .. }, ..])
}

/// Habits from other notations, and marks that belong in none.
fn foreign_punctuation(next: &str) -> Option<Message> {
    match next {
        "=" => Some(message!("problem-equals-sign")),
        ";" => Some(message!("problem-semicolon")),
        "{" | "}" => Some(message!("problem-curly-bracket")),
        "'" => Some(message!("problem-single-quote")),
        "#" => Some(message!("problem-hash")),
        "`" => Some(message!("problem-backticks")),
        "…" | "..." => Some(message!("problem-dots")),
        mark if mark.starts_with(is_meaningless) => {
            Some(message!("problem-stray-mark", mark = mark))
        }
        _ => None,
    }
}

fn is_meaningless(mark: char) -> bool {
    !mark.is_alphanumeric() && !"()[],:\"_.+-".contains(mark)
}

fn what_was_expected(error: &Error, next: &str) -> Message {
    match error {
        Error::ExpectedComma | Error::ExpectedArrayEnd | Error::ExpectedStructLikeEnd
            if [")", "]"].contains(&next) =>
        {
            message!("problem-wrong-bracket")
        }
        Error::ExpectedComma => message!("problem-expected-comma"),
        Error::ExpectedArrayEnd => message!("problem-expected-list-end"),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => {
            message!("problem-expected-round-end")
        }
        Error::ExpectedMapColon => message!("problem-expected-colon"),
        Error::ExpectedString => message!("problem-expected-text"),
        Error::ExpectedArray => message!("problem-expected-list"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => {
            message!("problem-expected-round-brackets")
        }
        Error::ExpectedBoolean => message!("problem-expected-boolean"),
        Error::ExpectedFloat => message!("problem-expected-number"),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
            message!("problem-expected-whole-number")
        }
        Error::ExpectedIdentifier if next.starts_with('"') => {
            message!("problem-expected-bare-word")
        }
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => {
            message!("problem-expected-word")
        }
        Error::ExpectedDifferentLength { .. } => message!("problem-too-few-values"),
        Error::TrailingCharacters => message!("problem-after-scenario"),
        Error::ExceededRecursionLimit => message!("problem-too-deep-to-read"),
        other => message!("problem-unreadable", cause = other.to_string()),
    }
}

fn is_number(token: &str) -> bool {
    token
        .trim_start_matches(['-', '+'])
        .starts_with(|first: char| first.is_ascii_digit())
}

/// Two numbers joined by a bare comma, in the run of numbers that the tokens end with.
fn decimal_comma(tokens: &[Token]) -> Option<Diagnosis> {
    if !is_number(tokens.last()?.text) {
        return None;
    }
    let run = tokens
        .iter()
        .rev()
        .take_while(|token| token.text == "," || is_number(token.text))
        .count();
    for three in tokens[tokens.len() - run..].windows(3) {
        if let [whole, Token { text: ",", .. }, part] = *three
            && part.start == whole.end() + 1
            && !whole.text.contains('.')
        {
            let message = message!(
                "problem-decimal-comma",
                whole = whole.text,
                part = part.text
            );
            return Some(Diagnosis {
                at: whole.start,
                message,
            });
        }
    }
    None
}
