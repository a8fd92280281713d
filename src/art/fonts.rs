//! The three fonts, and how much room words take in them.

use std::sync::LazyLock;

use ttf_parser::Face;

pub const TEXT: &[u8] = include_bytes!("../../assets/fonts/text.ttf");
pub const BOLD: &[u8] = include_bytes!("../../assets/fonts/bold.ttf");
pub const TITLE: &[u8] = include_bytes!("../../assets/fonts/title.ttf");

/// In the order of [`Font::ALL`].
static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| Font::ALL.map(Font::parse));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Text,
    Bold,
    Title,
}

impl Font {
    pub const ALL: [Self; 3] = [Self::Text, Self::Bold, Self::Title];

    pub fn data(self) -> &'static [u8] {
        match self {
            Self::Text => TEXT,
            Self::Bold => BOLD,
            Self::Title => TITLE,
        }
    }

    fn parse(self) -> Face<'static> {
        Face::parse(self.data(), 0).expect("the built-in fonts are sound")
    }

    /// Without kerning, so a little generous.
    pub fn width(self, text: &str, size: f32) -> f32 {
        let face = &FACES[self as usize];
        let mut units = 0.0;
        for letter in text.chars() {
            let glyph = face.glyph_index(letter).unwrap_or_default();
            units += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        units * size / f32::from(face.units_per_em())
    }

    fn letter_width(self, letter: char, size: f32) -> f32 {
        self.width(letter.encode_utf8(&mut [0; 4]), size)
    }

    /// Breaks one paragraph into lines, between words unless a word is too long for a line.
    pub fn wrap(self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        for word in printable(text).split_ascii_whitespace() {
            let spaced = format!(" {word}");
            used += self.width(&spaced, size);
            if used <= width
                && let Some(line) = lines.last_mut()
            {
                line.push_str(&spaced);
                continue;
            }
            let mut line = String::new();
            used = 0.0;
            for letter in word.chars() {
                let advance = self.letter_width(letter, size);
                used += advance;
                if used > width && !line.is_empty() {
                    lines.push(line);
                    line = String::new();
                    used = advance;
                }
                line.push(letter);
            }
            lines.push(line);
        }
        lines
    }

    /// One line, cut short with an ellipsis if it must be.
    pub fn shorten(self, text: &str, size: f32, width: f32) -> String {
        if self.width(text, size) <= width * 1.001 {
            return printable(text);
        }
        let mut room = width - self.letter_width('…', size);
        let mut kept = String::new();
        for letter in printable(text).chars() {
            room -= self.letter_width(letter, size);
            if room < 0.0 {
                break;
            }
            kept.push(letter);
        }
        kept + "…"
    }
}

/// Puts spaces for the characters that neither XML nor a line of type can hold.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ")
}
