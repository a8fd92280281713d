//! The fields that forms are made of.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::Form;
use crate::app::ui::egui::{self, DragValue, RichText, TextEdit, Ui, emath::Numeric};
use crate::app::ui::widgets::short;
use crate::app::ui::{icon, theme};
use crate::scenario::edit::Kind;
use crate::scenario::sheet::Inches;
use crate::scenario::{Dress, limits, names};

const LABEL_WIDTH: f32 = 88.0;

pub fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.push_id(label, |ui| {
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(egui::vec2(LABEL_WIDTH, 30.0), egui::Sense::hover());
            ui.painter().text(rect.left_center(), egui::Align2::LEFT_CENTER, label, theme::text(14.0), theme::FAINT);
            ui.vertical(|ui| ui.horizontal_wrapped(contents));
        });
    });
}

fn hint(text: &str) -> RichText {
    RichText::new(text).color(theme::FAINT.gamma_multiply(0.6))
}

pub fn short_text(ui: &mut Ui, text: &mut String, example: &str, width: f32) {
    let field = TextEdit::singleline(text).char_limit(limits::NAME).hint_text(hint(example));
    ui.add(field.margin(egui::vec2(6.0, 6.0)).desired_width(width));
}

pub fn line(ui: &mut Ui, label: &str, text: &mut String, example: &str) {
    row(ui, label, |ui| short_text(ui, text, example, f32::INFINITY));
}

pub fn long_text(ui: &mut Ui, text: &mut String, example: &str, width: f32) {
    let field = TextEdit::multiline(text).char_limit(limits::TEXT).hint_text(hint(example));
    ui.add(field.margin(egui::vec2(6.0, 6.0)).desired_rows(2).desired_width(width));
}

pub fn prose(ui: &mut Ui, label: &str, text: &mut String, example: &str) {
    ui.label(RichText::new(label).font(theme::text(14.0)).color(theme::FAINT));
    long_text(ui, text, example, f32::INFINITY);
}

/// One that is already out of range stays so, for the check to tell of, until it is touched.
pub fn number<T: Numeric>(ui: &mut Ui, value: &mut T, range: RangeInclusive<T>, unit: &str) {
    ui.add(number_field(value, range).suffix(unit));
}

/// It takes each digit as it is typed, since the next click may close its form.
pub fn number_field<T: Numeric>(value: &mut T, range: RangeInclusive<T>) -> DragValue<'_> {
    DragValue::new(value)
        .range(range)
        .clamp_existing_to_range(false)
        .update_while_editing(true)
        .speed(0.1)
        .max_decimals(2)
        .custom_formatter(|value, _| ((value * 100.0).round() / 100.0).to_string())
        .custom_parser(read_number)
}

/// Allows a decimal comma, and an inch mark or a word after the number.
fn read_number(text: &str) -> Option<f64> {
    let digits = text.trim().trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let number: f64 = digits.replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

pub fn inches(ui: &mut Ui, value: &mut f32) {
    number(ui, value, limits::DISTANCE, " in");
}

pub fn face(ui: &mut Ui, value: &mut u8) {
    let options = limits::FACE.map(|face| (if face < 6 { format!("{face}+") } else { "6".into() }, face));
    select(ui, value, options.collect(), PartialEq::eq);
}

pub fn size(ui: &mut Ui, value: &mut Inches, range: RangeInclusive<f32>) {
    number(ui, &mut value.0, range.clone(), " wide");
    number(ui, &mut value.1, range, " deep");
}

/// A field that the file leaves out while it has its usual value.
pub fn usually<T: Clone + PartialEq>(field: &mut Option<T>, usual: T, edit: impl FnOnce(&mut T)) {
    let before = field.clone().unwrap_or(usual.clone());
    let mut value = before.clone();
    edit(&mut value);
    if value != before {
        *field = (value != usual).then_some(value);
    }
}

/// A drop-down list. `is` says which option the value is.
pub fn select<T>(ui: &mut Ui, value: &mut T, options: Vec<(impl AsRef<str>, T)>, is: impl Fn(&T, &T) -> bool) {
    let current = options.iter().position(|(_, option)| is(option, value));
    let label = current.map_or("Choose…", |index| options[index].0.as_ref()).to_string();
    if let Some(index) = menu(ui, &label, options.iter().map(|(label, _)| label.as_ref()), current)
        && Some(index) != current
        && let Some((_, option)) = options.into_iter().nth(index)
    {
        *value = option;
    }
}

/// Chooses a variant of an enum. Each option holds what the variant starts with.
pub fn variant<T>(ui: &mut Ui, value: &mut T, options: Vec<(&str, T)>) {
    select(ui, value, options, |one, other| discriminant(one) == discriminant(other));
}

/// A button, unlike egui's combo box, moves to the next line when there is no room for it.
fn menu<'a>(ui: &mut Ui, label: &str, options: impl Iterator<Item = &'a str>, current: Option<usize>) -> Option<usize> {
    let label = short(label, ui.max_rect().width() - 50.0);
    let button =
        ui.add(egui::Button::new(format!("{label} {}", icon::CARET_DOWN)).wrap_mode(egui::TextWrapMode::Extend));
    let mut chosen = None;
    egui::Popup::menu(&button).show(|ui| {
        egui::ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 24.0;
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().button_padding.x = 8.0;
            for (index, option) in options.enumerate() {
                let item = egui::Button::selectable(current == Some(index), short(option, 600.0));
                if ui.add(item.wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                    chosen = Some(index);
                }
            }
        });
    });
    chosen
}

/// The small cross that takes an item out of a list.
pub fn cross(ui: &mut Ui) -> bool {
    ui.button(icon::X).on_hover_text("Remove").clicked()
}

pub fn add_button(ui: &mut Ui, label: &str, has_room: bool) -> bool {
    let button = egui::Button::new(format!("{} {label}", icon::PLUS)).wrap_mode(egui::TextWrapMode::Extend);
    ui.add_enabled(has_room, button).clicked()
}

/// A line for each item, with a cross at its start, and then a button that adds `fresh`.
pub fn lines<T>(ui: &mut Ui, items: &mut Vec<T>, add: &str, fresh: T, mut edit: impl FnMut(&mut Ui, &mut T)) {
    let mut index = 0;
    items.retain_mut(|item| {
        index += 1;
        let line = ui.push_id((add, index), |ui| {
            ui.horizontal_top(|ui| (!cross(ui), ui.vertical(|ui| ui.horizontal_wrapped(|ui| edit(ui, item)))).0).inner
        });
        line.inner
    });
    if add_button(ui, add, items.len() < limits::LIST) {
        items.push(fresh);
    }
}

/// `inherited` is what it is called when left out, if it may be.
pub fn dress(ui: &mut Ui, value: &mut Option<Dress>, inherited: Option<&str>) {
    use Dress::*;
    let all = [Plain, Greek, Persian, Roman, Gothic, Steppe, Crusader, Templar, Ayyubid, Bedouin, English, French];
    let options =
        inherited.map(|label| (label.into(), None)).into_iter().chain(all.map(|it| (format!("{it:?}"), Some(it))));
    row(ui, "Dress", |ui| select(ui, value, options.collect(), PartialEq::eq));
}

impl Form<'_> {
    pub(super) fn first(&self, kind: Kind) -> String {
        self.draft.sheet().known(kind).into_iter().next().unwrap_or_default()
    }

    pub(super) fn name(&self, ui: &mut Ui, name: &mut String, kind: Kind) {
        let known = self.draft.sheet().known(kind);
        let current = known.iter().position(|other| names::same(other, name));
        let label = if name.is_empty() { "Choose…" } else { name.as_str() };
        if let Some(index) = menu(ui, label, known.iter().map(String::as_str), current) {
            name.clone_from(&known[index]);
        }
    }

    pub(super) fn winner(&self, ui: &mut Ui, winner: &mut Option<String>) {
        let sides = self.draft.sheet().known(Kind::Side).into_iter().map(|side| (side.clone(), Some(side)));
        let is = |one: &Option<String>, other: &Option<String>| {
            one.as_deref().map(names::key) == other.as_deref().map(names::key)
        };
        row(ui, "Winner", |ui| select(ui, winner, sides.chain([("Nobody".into(), None)]).collect(), is));
    }

    /// `none` is what an empty list means.
    pub(super) fn words(&self, ui: &mut Ui, words: &mut Vec<String>, none: &str) {
        words.retain(|word| {
            let chip =
                egui::Button::new(format!("{} {}", short(word, ui.max_rect().width() - 50.0), icon::X)).selected(true);
            !ui.add(chip.wrap_mode(egui::TextWrapMode::Extend)).clicked()
        });
        let mut known = self.draft.sheet().known(Kind::Word);
        known.retain(|word| !words.iter().any(|other| names::same(word, other)));
        let label = if words.is_empty() { none } else { icon::PLUS };
        words.extend(menu(ui, label, known.iter().map(String::as_str), None).map(|index| known[index].clone()));
    }

    pub(super) fn point(&self, ui: &mut Ui, point: &mut Inches) {
        let (width, depth) = self.draft.review().preview.as_ref().map_or((0.0, 0.0), |shown| shown.sheet.table);
        number(ui, &mut point.0, 0.0..=width, " across");
        number(ui, &mut point.1, 0.0..=depth, " up");
    }
}
