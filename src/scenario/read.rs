//! From the bytes of a file to a sheet, with a line and a column for every problem.

use ron::extensions::Extensions;

use super::sheet::{FORMAT, Sheet};
use super::syntax::{DEPTH, Lines, Node};
use super::{Problem, Problems, Review, Scenario, advice, documents, keywords, limits, numbers};

/// Each misspelt word costs another reading of the file. This many bytes are read in all.
const REREADING: usize = 4 << 20;

impl Scenario {
    pub fn parse(file: &[u8]) -> Result<Self, Problems> {
        Review::of_file(file).playable()
    }
}

impl Sheet {
    /// Reads a file without judging the battle in it, so that the editor can open one that has errors.
    pub fn read(file: &[u8]) -> Result<Self, Problems> {
        let text = decode(file)?;
        let mut problems = Problems::default();
        tree(&text)?;
        deserialize(&text, &mut problems).filter(|_| !problems.has_errors()).ok_or(problems)
    }
}

impl Review {
    /// Its problems are in the order of the file.
    pub fn of_file(file: &[u8]) -> Self {
        let review = decode(file).and_then(|text| {
            let (tree, lines, mut problems) = (tree(&text)?, Lines::new(&text), Problems::default());
            let Some(sheet) = deserialize(&text, &mut problems) else { return Err(problems) };
            let review = Review::of(sheet);
            for problem in review.problems.0 {
                problems.0.push(Problem { place: Some(lines.place(tree.nearest(&problem.path).start)), ..problem });
            }
            problems.0.sort_by_key(|problem| problem.place);
            Ok(Review { problems, ..review })
        });
        review.unwrap_or_else(|problems| Review { problems, ..Review::default() })
    }
}

fn decode(file: &[u8]) -> Result<String, Problems> {
    if let Some(advice) = documents::not_plain_text(file) {
        return Err(only("", 0, &advice));
    }
    if file.len() > limits::FILE_BYTES {
        let message = format!("this file is too big for a scenario; the limit is {} MB", limits::FILE_BYTES >> 20);
        return Err(Problems(vec![Problem { is_warning: false, path: String::new(), place: None, message }]));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(file);
    // Text pasted from a web page or a word processor is full of no-break spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    match text.find(|letter| letter == '\0' || malformed && letter == char::REPLACEMENT_CHARACTER) {
        Some(at) => {
            Err(only(&text, at, "this is not Unicode text; save the file as plain text with the encoding UTF-8"))
        }
        None => Ok(text),
    }
}

fn tree(text: &str) -> Result<Node<'_>, Problems> {
    let too_deep = |at| only(text, at, &format!("brackets are nested too deeply; the limit is {DEPTH} levels"));
    let tree = Node::parse(text).map_err(too_deep)?;
    // A newer format has fields that this release doesn't know, and they would pass for misspellings.
    let format = tree.field("format").and_then(|node| Some((node.start, node.head.parse().ok()?)));
    match format {
        Some((at, format)) if format > FORMAT => Err(only(text, at, &numbers::newer_format(format))),
        _ => Ok(tree),
    }
}

/// Puts right the fields and keywords that are nearly right and reads on, so that all problems are found at once.
fn deserialize(written: &str, problems: &mut Problems) -> Option<Sheet> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut text = written.to_string();
    let mut bytes_read = 0;
    loop {
        let error = match options.from_str::<Sheet>(&text) {
            Ok(mut sheet) => {
                sheet.unify_spelling();
                return Some(sheet);
            }
            Err(error) => error,
        };
        bytes_read += text.len();
        let end = Lines::new(&text).offset(error.span.end);
        // All that has been put right lies before this error, so the text after it is still as written.
        let as_written = |at: usize| written.floor_char_boundary((written.len() + at).saturating_sub(text.len()));
        if let ron::Error::SuggestRawIdentifier(word) = &error.code
            && word.contains('-')
            && bytes_read < REREADING
            && let Some(start) = text[..text.floor_char_boundary(end + word.len())].rfind(word)
        {
            text.replace_range(start..start + word.len(), &word.replace('-', "_"));
            continue;
        }
        let Some(unknown) = keywords::Unknown::of(&error.code) else {
            let (at, message) = advice::on_syntax(&error.code, written, as_written(end));
            problems.0.extend(only(written, at, &message).0);
            return None;
        };
        let start = text[..end].rfind(unknown.word).unwrap_or(end);
        if let Some((at, message)) = advice::on_stray_word(&error.code, written, as_written(start)) {
            problems.0.extend(only(written, at, &message).0);
            return None;
        }
        let may_go_on = bytes_read < REREADING && text[start..].starts_with(unknown.word) && !problems.is_full();
        let repair = if may_go_on { unknown.repair(&text[start..]) } else { None };
        if !repair.as_ref().is_some_and(|repair| repair.is_certain) {
            problems.0.extend(only(written, as_written(start), &unknown.message()).0);
        }
        let repair = repair?;
        text.replace_range(start..start + repair.length, repair.keyword);
    }
}

fn only(text: &str, at: usize, message: &str) -> Problems {
    let place = Some(Lines::new(text).place(at));
    Problems(vec![Problem { is_warning: false, path: String::new(), place, message: message.into() }])
}
