//! `sandtable log`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::{files, judge};
use crate::game::{Game};
use crate::text::{Words, account};

#[derive(clap::Args)]
pub struct Args {
    /// A saved battle
    save: PathBuf,
    /// Print JSON Lines, one for each event
    #[arg(long)]
    json: bool,
    /// List what is on the table: in every JSON line, or at the end of the account
    #[arg(long)]
    pieces: bool,
}

pub fn run(args: Args) -> Result<()> {
    let record = files::save(&args.save)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        record.json_lines(args.pieces, judge::verdict(&record).as_ref(), |line| writeln!(out, "{line}"))?;
    } else {
        tell(&record, args.pieces, &mut out)?;
    }
    Ok(out.flush()?)
}

fn tell(record: &Game, with_pieces: bool, out: &mut impl Write) -> io::Result<()> {
    for (index, told) in account(record, record.reader()).iter().enumerate() {
        let lead = match told.heading {
            true if index == 0 => "",
            true => "\n",
            false => "  ",
        };
        writeln!(out, "{lead}{}", printable(&told.text))?;
    }
    let battle = record.battle();
    let words = Words::new(battle, record.reader());
    if let Some(verdict) = judge::verdict(record) {
        writeln!(out, "\n{}. {}", words.stopped(), printable(&words.verdict(&verdict)))?;
    } else if battle.outcome().is_none() {
        writeln!(out, "\nThe battle is not over yet.")?;
    }
    if with_pieces {
        writeln!(out, "\nOn the table")?;
        for piece in battle.pieces().iter().filter(|piece| piece.is_on_table()) {
            let strength = if piece.is_commander { "commander".into() } else { words.stands(piece.stands.into()) };
            let (side, at) = (&battle.scenario().armies[piece.side].name, piece.centre());
            let line = format!("{} ({side}): {strength} at ({:.1}, {:.1})", words.piece(piece.id), at.x, at.y);
            writeln!(out, "  {}", printable(&line))?;
        }
    }
    Ok(())
}

/// A scenario's text must not be able to give the terminal orders.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
