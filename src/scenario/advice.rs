//! The parser's errors, put into words for someone who has never programmed.

use ron::Error;

use super::quantities;
use super::syntax::tokens;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
const CURLY: &str = "this is a curly quotation mark, as word processors type them; use a straight one: \"";

/// An offset in the text, and the token there.
type Token<'a> = (usize, &'a str);
/// An offset in the text, and what to say about it.
type Advice = (usize, String);

/// For an error that stopped the parser at `end`.
pub fn on_syntax(error: &Error, text: &str, end: usize) -> Advice {
    let tokens: Vec<_> = tokens(text).collect();
    if tokens.is_empty() {
        return (0, "the file is empty; a scenario starts with Scenario(".into());
    }
    let (before, after) = tokens.split_at(tokens.partition_point(|(start, token)| start + token.len() <= end));
    let (at, next) = after.first().copied().unwrap_or((text.trim_end().len(), ""));
    let (last_at, last) = before.last().copied().unwrap_or((0, ""));
    let known_slip = invisible_character(text, end)
        .or_else(|| text_before_scenario(text, at))
        .or_else(|| colour(before))
        .or_else(|| quantity(error, text, before, at))
        .or_else(|| quotation_mark(error, text, before, after))
        .or_else(|| decimal_comma(&tokens[..tokens.len().min(before.len() + 1)]));
    if let Some(advice) = known_slip {
        return advice;
    }
    let message = match error {
        Error::DuplicateStructField { field, .. } => return (last_at, format!("'{field}' is given twice; keep one")),
        Error::MissingStructField { field, .. } => format!("'{field}' is missing; add it before this bracket"),
        Error::UnclosedBlockComment => "a note that starts with /* never ends; close it with */".into(),
        _ if next.is_empty() => "the file ends too soon; check that every ( and [ is closed".into(),
        Error::InvalidEscape(_) => "this text has a backslash that means nothing; write \\\\ for one".into(),
        _ if before.is_empty() => "this is not a scenario; one starts with Scenario(".into(),
        Error::IntegerOutOfBounds => {
            return (last_at, format!("{last} is too big or too small here; use a sensible number"));
        }
        _ if at < end && is_number(next) => format!("'{next}' is not a number that fits here; try a plain whole one"),
        _ => foreign_punctuation(next).unwrap_or_else(|| plainly(error, next)),
    };
    (at, message)
}

/// For an unknown word at `start` that was never meant as a keyword, but is part of some text.
pub fn on_stray_word(error: &Error, text: &str, start: usize) -> Option<Advice> {
    if matches!(error, Error::ExpectedDifferentStructName { .. }) {
        return text_before_scenario(text, start);
    }
    let tokens: Vec<_> = tokens(text).collect();
    let (before, after) = tokens.split_at(tokens.partition_point(|&(at, _)| at < start));
    let [.., (string_at, string), (_, ",")] = *before else { return None };
    let line = text[start..].lines().next()?;
    let line_has_odd_quote = line.matches('"').count() % 2 == 1;
    if string.starts_with('"') && line_has_odd_quote && !starts_with_field(after) {
        return Some(quote_inside_text(string_at, string));
    }
    None
}

fn invisible_character(text: &str, end: usize) -> Option<Advice> {
    let rest = text[end..].trim_ascii_start();
    let first = rest.chars().next()?;
    let has_no_width = matches!(first, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    if !has_no_width && !first.is_whitespace() && !first.is_control() {
        return None;
    }
    let message = format!("an invisible character (U+{:04X}) was pasted here; type this line again", u32::from(first));
    Some((text.len() - rest.len(), message))
}

/// The parser stopped at `at`, and the scenario itself begins on a later line.
fn text_before_scenario(text: &str, at: usize) -> Option<Advice> {
    let heading = text.find("\nScenario(")?;
    let message = "this comes before Scenario(, where only notes may; delete it, or start each line with //";
    (at < heading).then(|| (at, message.into()))
}

fn colour(before: &[Token]) -> Option<Advice> {
    let [.., (at, field), (_, ":")] = *before else { return None };
    let message = "a colour is three numbers from 0 to 255, for red, green and blue, as in (200, 30, 30)";
    super::keywords::same_keyword(field, "colour").then(|| (at, message.into()))
}

/// Looks at the whole of the value in which the parser stopped, at `at`.
fn quantity(error: &Error, text: &str, before: &[Token], at: usize) -> Option<Advice> {
    if *error == Error::ExpectedString {
        return None;
    }
    let opening = before.iter().rposition(|(_, token)| [":", ",", "(", "["].contains(token))?;
    let start = before.get(opening + 1).map_or(at, |&(start, _)| start);
    let value = text[start..].split([',', ')', ']', '\n']).next()?.split("//").next()?.trim();
    let wants_number = matches!(error, Error::ExpectedFloat | Error::ExpectedInteger);
    let message = match value.strip_prefix('"') {
        Some(quoted) if wants_number => quantities::advice_on_quoted(quoted.trim_end_matches('"')),
        _ => quantities::advice(value),
    };
    Some((start, message?))
}

fn quotation_mark(error: &Error, text: &str, before: &[Token], after: &[Token]) -> Option<Advice> {
    let &(at, next) = after.first()?;
    if next.starts_with(CURLY_QUOTES) {
        return Some((at, CURLY.into()));
    }
    if *error == Error::ExpectedStringEnd {
        return Some(unclosed_text(at, next));
    }
    let &(string_at, string) = before.last()?;
    if !string.starts_with('"') || starts_with_field(after) || [",", ")", "]", ";"].contains(&next) {
        return None;
    }
    let gap = &text[string_at + string.len()..at];
    let is_next_item = !gap.is_empty() && next.starts_with('"');
    if gap.contains('\n') || is_next_item {
        return None;
    }
    // Text that lacks its closing mark runs on to the opening mark of the next.
    let runs_on = string.trim_end_matches(['"', ' ']).ends_with([':', '[', '(']) || string.ends_with("\", \"");
    if runs_on || string.contains('\n') && gap.is_empty() && !ends_in_digit(string) {
        return Some(unclosed_text(string_at, string));
    }
    Some(quote_inside_text(string_at, string))
}

fn unclosed_text(start: usize, string: &str) -> Advice {
    match string.find(['“', '”']) {
        Some(curly) => (start + curly, CURLY.into()),
        None => (start, "this text isn't closed properly; end it with \", and write \\\" for one inside it".into()),
    }
}

fn quote_inside_text(start: usize, string: &str) -> Advice {
    let message = if ends_in_digit(string) {
        "this inch mark ends the text too soon; write the word inches, or \\\""
    } else {
        "this quotation mark ends the text too soon; write \\\" for one inside it, or add a comma if the text ends here"
    };
    (start + string.len() - 1, message.into())
}

fn ends_in_digit(string: &str) -> bool {
    string.trim_end_matches('"').ends_with(|last: char| last.is_ascii_digit())
}

fn starts_with_field(tokens: &[Token]) -> bool {
    matches!(tokens, [_, (_, ":"), ..])
}

/// Habits from other notations, and marks that belong in none.
fn foreign_punctuation(next: &str) -> Option<String> {
    let message = match next {
        "=" => "a field takes a colon, not an equals sign; write it as name: value",
        ";" => "this is a semicolon; separate things with a comma",
        "{" | "}" => "curly brackets aren't used; put fields in ( ) and a list in [ ]",
        "'" => "text goes in double quotation marks, \"like this\"",
        "#" => "a note starts with //, not with #",
        "`" => "these backticks were pasted with the scenario; delete them",
        "…" | "..." => "these dots stand for something that was left out; write it in, or delete them",
        _ if next.starts_with(|first: char| !first.is_alphanumeric() && !"()[],:\"_.+-".contains(first)) => {
            return Some(format!("'{next}' means nothing here; delete it, or type the plain mark that was meant"));
        }
        _ => return None,
    };
    Some(message.into())
}

fn plainly(error: &Error, next: &str) -> String {
    match error {
        Error::ExpectedComma | Error::ExpectedArrayEnd | Error::ExpectedStructLikeEnd if [")", "]"].contains(&next) => {
            "this bracket doesn't match the last one opened; ( closes with ) and [ with ]"
        }
        Error::ExpectedComma => "a comma is missing before this",
        Error::ExpectedArrayEnd => "a comma or a closing ] is missing before this",
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => "a comma or a closing ) is missing before this",
        Error::ExpectedMapColon => "a colon is missing before this; write a field as name: value",
        Error::ExpectedString => "text belongs here; put it in straight quotation marks, \"like this\"",
        Error::ExpectedArray => "a list belongs here; put it in square brackets, [like, this]",
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => "round brackets belong here, as in (12, 8)",
        Error::ExpectedBoolean => "write true or false here",
        Error::ExpectedFloat => "a number belongs here, such as 6 or 1.5",
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => "a whole number belongs here, such as 6",
        Error::ExpectedIdentifier if next.starts_with('"') => "a bare word belongs here; take the quotation marks off",
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => {
            "a field or a word belongs here; check the commas and brackets before it"
        }
        Error::ExpectedDifferentLength { .. } => "there are too few values in these brackets; add what is missing",
        Error::TrailingCharacters => "the scenario has ended before this; look for one closing bracket too many",
        Error::ExceededRecursionLimit => "conditions are nested too deeply; simplify them",
        other => return format!("this can't be read: {other}"),
    }
    .into()
}

fn is_number(token: &str) -> bool {
    token.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit())
}

/// Two numbers joined by a bare comma, in the run of numbers that the tokens end with.
fn decimal_comma(tokens: &[Token]) -> Option<Advice> {
    if !is_number(tokens.last()?.1) {
        return None;
    }
    let run = tokens.iter().rev().take_while(|(_, token)| *token == "," || is_number(token)).count();
    tokens[tokens.len() - run..].windows(3).find_map(|three| match *three {
        [(start, whole), (_, ","), (end, part)] if end == start + whole.len() + 1 && !whole.contains('.') => {
            Some((start, format!("'{whole},{part}' has a decimal comma; write {whole}.{part}")))
        }
        _ => None,
    })
}
