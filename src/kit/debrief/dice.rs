//! Every die of a battle, for a spreadsheet.

use std::borrow::Cow;

use serde::Serialize;

use crate::game::{Game};
use crate::rules::{Event, Purpose};
use crate::scenario::Phase;

/// Tells Excel that the file is UTF-8, so that accents survive.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 13] = [
    "roll",
    "turn",
    "phase",
    "for",
    "side",
    "command",
    "player",
    "piece",
    "target",
    "face",
    "needs",
    "hit",
    "roll_hits",
];

/// In the order of [`COLUMNS`], which are a public interface.
#[derive(Serialize)]
struct Row<'a> {
    roll: usize,
    turn: u16,
    phase: Phase,
    purpose: Purpose,
    names: [Cow<'a, str>; 5],
    face: Option<u8>,
    needs: Option<u8>,
    hit: Option<u8>,
    roll_hits: Option<u8>,
}

/// One row a die.
pub fn dice_csv(record: &Game) -> Vec<u8> {
    let scenario = record.scenario();
    let mut rows = Vec::new();
    record.replay(|event, battle| {
        let Event::Rolled { roll, throw } = event else { return };
        let number = rows.last().map_or(1, |row: &Row| row.roll + 1);
        let is_duel = roll.purpose == Purpose::Challenge;
        for (die, needs) in roll.needs_each().enumerate() {
            let (piece, target) = match (roll.commander, roll.target) {
                (_, Some(challenged)) if is_duel && die == 1 => (challenged, Some(roll.piece)),
                (Some((commander, _)), target) if die >= usize::from(roll.dice) => (commander, target),
                (_, target) => (roll.piece, target),
            };
            let (piece, face, needs) = (&scenario.pieces[piece], throw.face(die), (!is_duel).then_some(needs));
            let names: [&str; 5] = [
                &scenario.armies[piece.side].name,
                &scenario.commands[piece.command].name,
                &record.seats[piece.command].name,
                &piece.name,
                target.map_or("", |target| &scenario.pieces[target].name),
            ];
            rows.push(Row {
                roll: number,
                turn: battle.turn(),
                phase: battle.step().phase,
                purpose: roll.purpose,
                names: names.map(as_text),
                face,
                needs,
                hit: face.zip(needs).map(|(face, needs)| u8::from(face >= needs)),
                roll_hits: (!is_duel).then(|| roll.hits(throw)),
            });
        }
    });
    write(&rows).expect("writing to memory can't fail")
}

fn write(rows: &[Row]) -> anyhow::Result<Vec<u8>> {
    // Quoted, a name stays in one cell even where the spreadsheet splits at semicolons.
    let mut file = csv::WriterBuilder::new()
        .has_headers(false)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(COLUMNS)?;
    rows.iter().try_for_each(|row| file.serialize(row))?;
    Ok(file.into_inner()?)
}

/// A leading apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
pub fn as_text(name: &str) -> Cow<'_, str> {
    let name = name.trim();
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = name.starts_with(|first: char| first.is_ascii_digit() || first.is_control());
    if is_formula || is_number { format!("'{name}").into() } else { name.into() }
}
