//! `sandtable judge`: who is winning a saved battle.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;

use super::files;
use super::log::printable;
use crate::ai::{PLAY_OUTS, Position, finish};
use crate::game::{Chances, Game, Verdict};
use crate::text::{Words};

#[derive(clap::Args)]
pub struct Args {
    /// A saved battle
    save: PathBuf,
    /// Judge the start of this turn, or the end if that came sooner [default: now]
    #[arg(long, value_name = "N")]
    turn: Option<u16>,
    /// How many times to play the position out
    #[arg(long, value_name = "N", default_value_t = PLAY_OUTS, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let record = files::save(&args.save)?;
    let position = match args.turn {
        Some(turn) => Position::at_start_of(&record, turn),
        None => Position::now(&record),
    };
    let now = chances(&position, args.games);
    let battle = position.record().battle();
    if args.json {
        let report = json!({
            "turn": battle.turn(),
            "games": now.games,
            "chances": now.to_json(record.scenario()),
            "draws": now.of_draw(),
            "over": battle.outcome().is_some(),
        });
        return Ok(writeln!(io::stdout(), "{report}")?);
    }
    let words = Words::new(battle, record.reader());
    let text = match words.outcome() {
        Some((headline, _)) => format!("The battle ended in turn {}: {headline}", battle.turn()),
        None => {
            let start = chances(&Position::at_start_of(&record, 1), args.games);
            format!("Turn {}. {}", battle.turn(), words.verdict(&Verdict { now, start }))
        }
    };
    Ok(writeln!(io::stdout(), "{}", printable(&text))?)
}

/// Who was winning, if the battle is stopped.
pub fn verdict(record: &Game) -> Option<Verdict> {
    record.is_stopped().then(|| Verdict {
        now: chances(&Position::now(record), PLAY_OUTS),
        start: chances(&Position::at_start_of(record, 1), PLAY_OUTS),
    })
}

fn chances(position: &Position, games: u32) -> Chances {
    let winners: Vec<_> = (0..games).into_par_iter().map(|number| finish(position.play_out(number))).collect();
    winners.into_iter().collect()
}
