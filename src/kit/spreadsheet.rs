//! CSV files that a spreadsheet opens safely.

use std::borrow::Cow;

use serde::Serialize;

/// Tells Excel that the file is UTF-8, so that accents survive.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each row's fields are in the order of `columns`.
pub fn csv_file(columns: &[&str], rows: &[impl Serialize]) -> Vec<u8> {
    write(columns, rows).expect("writing to memory can't fail")
}

fn write(columns: &[&str], rows: &[impl Serialize]) -> anyhow::Result<Vec<u8>> {
    // Quoted, a name stays in one cell even where the spreadsheet splits at semicolons.
    let mut file = csv::WriterBuilder::new()
        .has_headers(false)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(columns)?;
    for row in rows {
        file.serialize(row)?;
    }
    Ok(file.into_inner()?)
}

/// A leading apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
pub fn as_text(name: &str) -> Cow<'_, str> {
    let name = name.trim();
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = name.starts_with(|first: char| first.is_ascii_digit() || first.is_control());
    if is_formula || is_number {
        format!("'{name}").into()
    } else {
        name.into()
    }
}
