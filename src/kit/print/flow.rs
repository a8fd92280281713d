//! Pours words, tables and drawings down columns and on to as many pages as they need.

use std::sync::Arc;

use super::page::{HEADING, Mark, NOTE, Page, RULED, TITLE, Type};
use super::{Ink, Paper};
use crate::art::palette::{WHITE, mix, strong};
use crate::art::paper::greyscale;
use crate::geometry::{Vec2, vec2};
use crate::kit::{name_and_date, paragraphs};
use crate::scenario::{Colour, Scenario, Side};

/// Leaves room for five stands of 1.5 inches across A4.
pub const CUT_MARGIN: f32 = 27.0;
pub const MARGIN: f32 = 42.0;
const GUTTER: f32 = 18.0;
const RUST: Colour = (142, 42, 34);

/// Pages that are handed out together.
pub struct Part {
    pub title: String,
    /// Who gets them.
    pub readers: String,
    pub pages: Vec<Page>,
}

pub struct Flow<'a> {
    pub scenario: &'a Scenario,
    pub ink: Ink,
    pub paper: Vec2,
    /// Of this part's headings.
    pub accent: Colour,
    /// The top left corner of whatever comes next.
    pub at: Vec2,
    parts: Vec<Part>,
    columns: u8,
    /// Where this page's columns begin.
    top: f32,
}

impl<'a> Flow<'a> {
    pub fn new(scenario: &'a Scenario, paper: Paper, ink: Ink) -> Self {
        Self { scenario, ink, paper: paper.size(), accent: RUST, at: Vec2::ZERO, parts: vec![], columns: 1, top: 0.0 }
    }

    pub fn finish(self) -> Vec<Part> {
        self.parts
    }

    /// Starts a part on a blank page.
    pub fn blank_part(&mut self, title: &str, readers: &str, side: Option<Side>) {
        self.accent = match self.ink {
            Ink::Colour => side.map_or(RUST, |side| strong(self.scenario.armies[side].colour)),
            Ink::Outline => (0, 0, 0),
        };
        self.parts.push(Part { title: title.into(), readers: readers.into(), pages: Vec::new() });
        self.new_page();
    }

    pub fn part(&mut self, title: &str, readers: &str, side: Option<Side>) {
        self.blank_part(title, readers, side);
        self.lines(&name_and_date(self.scenario), 0.0, Type { size: 9.5, ..NOTE });
        self.lines(title, 0.0, TITLE.coloured(self.accent));
        self.block(self.at + vec2(0.0, 4.0), vec2(self.width(), 1.2), self.accent);
        self.at.y += 14.0;
    }

    pub fn new_page(&mut self) {
        self.parts.last_mut().expect("a part has been started").pages.push(Page::new());
        (self.at, self.top, self.columns) = (Vec2::splat(MARGIN), MARGIN, 1);
    }

    /// For the rest of this page.
    pub fn two_columns(&mut self) {
        (self.columns, self.top) = (2, self.at.y);
    }

    pub fn width(&self) -> f32 {
        (self.paper.x - 2.0 * MARGIN + GUTTER) / f32::from(self.columns) - GUTTER
    }

    /// The height left in this column.
    pub fn room(&self) -> f32 {
        self.paper.y - MARGIN - 2.0 - self.at.y
    }

    /// Goes on to the next column or page unless there is this much room, and says whether it did.
    pub fn need(&mut self, height: f32) -> bool {
        let is_full = height > self.room();
        if is_full && self.columns == 2 && self.at.x == MARGIN {
            self.at = vec2(MARGIN + self.width() + GUTTER, self.top);
        }
        if height > self.room() {
            self.new_page();
        }
        is_full
    }

    fn mark(&mut self, mark: Mark) {
        self.parts.last_mut().and_then(|part| part.pages.last_mut()).expect("a part has been started").push(mark);
    }

    /// One line, whose top left corner is `at`.
    pub fn text(&mut self, at: Vec2, words: &str, style: Type) {
        self.mark(Mark::Text { at: at + vec2(0.0, style.size * 0.95), words: words.into(), style });
    }

    pub fn block(&mut self, at: Vec2, size: Vec2, colour: Colour) {
        self.mark(Mark::Block { at, size, colour });
    }

    pub fn drawing(&mut self, at: Vec2, size: Vec2, svg: Arc<str>) {
        self.mark(Mark::Drawing { at, size, svg });
    }

    /// In the middle of the column, at its true size.
    pub fn centred(&mut self, svg: &str, size: Vec2) {
        self.need(size.y);
        let svg = if self.ink == Ink::Outline { greyscale(svg).into() } else { svg.into() };
        self.drawing(self.at + vec2((self.width() - size.x) / 2.0, 0.0), size, svg);
        self.at.y += size.y + 8.0;
    }

    fn lines(&mut self, words: &str, indent: f32, style: Type) {
        for line in style.wrap(words, self.width() - indent) {
            self.need(style.leading());
            self.text(self.at + vec2(indent, 0.0), &line, style);
            self.at.y += style.leading();
        }
    }

    pub fn prose(&mut self, text: &str, style: Type) {
        for paragraph in paragraphs(text) {
            self.lines(paragraph, 0.0, style);
            self.at.y += style.size * 0.55;
        }
    }

    pub fn heading(&mut self, words: &str) {
        self.need(HEADING.leading() + 40.0);
        self.at.y += if self.at.y > self.top { 5.0 } else { 0.0 };
        self.lines(words, 0.0, HEADING.coloured(self.accent));
        self.at.y += 2.0;
    }

    /// A paragraph that hangs from a bullet or a number.
    pub fn item(&mut self, bullet: &str, words: &str, style: Type) {
        let indent = style.size * if bullet.chars().count() > 1 { 1.9 } else { 1.15 };
        self.need(style.leading() * style.wrap(words, self.width() - indent).len().clamp(1, 3) as f32);
        let shrink = if bullet == "★" { style.size * 0.25 } else { 0.0 };
        self.text(
            self.at + vec2(0.0, shrink / 2.0),
            bullet,
            Type { size: style.size - shrink, ..style.coloured(self.accent) },
        );
        self.lines(words, indent, style);
        self.at.y += style.size * 0.2;
    }

    /// Ruled lines to write on.
    pub fn blanks(&mut self, count: usize) {
        for _ in 0..count {
            self.need(21.0);
            self.at.y += 21.0;
            self.block(self.at - vec2(0.0, 1.0), vec2(self.width(), 0.5), RULED);
        }
        self.at.y += 8.0;
    }

    /// `shares` are the columns' widths, in proportion. The first row is the header, and is repeated after a break.
    pub fn table(&mut self, shares: &[f32], rows: &[Vec<String>], style: Type, padding: f32) {
        let whole: f32 = shares.iter().sum();
        let widths: Vec<f32> = shares.iter().map(|share| share / whole * self.width()).collect();
        let wrap = |row: &[String], style: Type| -> Vec<Vec<String>> {
            row.iter().zip(&widths).map(|(cell, width)| style.wrap(cell, width - 6.0)).collect()
        };
        let depth = |cells: &[Vec<String>]| cells.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let height = |cells: &[Vec<String>]| depth(cells).min(8) as f32 * style.leading() + 2.0 * padding;
        let draw = |flow: &mut Self, cells: &[Vec<String>], style: Type| {
            flow.at.y += padding;
            for line in 0..depth(cells) {
                flow.need(style.leading());
                let mut at = flow.at + vec2(3.0, 0.5);
                for (cell, width) in cells.iter().zip(&widths) {
                    cell.get(line).into_iter().for_each(|words| flow.text(at, words, style));
                    at.x += width;
                }
                flow.at.y += style.leading();
            }
            flow.at.y += padding;
            flow.block(flow.at, vec2(flow.width(), 0.5), RULED);
        };
        let Some((header, body)) = rows.split_first() else { return };
        let header = wrap(header, style.bold());
        for (index, row) in body.iter().map(|row| wrap(row, style)).enumerate() {
            if self.need(height(&row) + if index == 0 { height(&header) } else { 0.0 }) || index == 0 {
                self.block(self.at, vec2(self.width(), height(&header)), mix(self.accent, WHITE, 0.88));
                draw(self, &header, style.bold());
            }
            draw(self, &row, style);
        }
        self.at.y += 7.0;
    }
}
