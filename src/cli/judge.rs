//! `sandtable judge`: who is winning a saved battle.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;

use super::files;
use super::terminal::printable;
use crate::ai::{PLAY_OUTS, Position, finish};
use crate::game::{Chances, Game, Verdict};
use crate::rules::Battle;
use crate::text::Words;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = tr!("cli-help-save"))]
    save: PathBuf,
    #[arg(long, value_name = "N", help = tr!("cli-judge-help-turn"))]
    turn: Option<u16>,
    #[arg(long, value_name = "N", help = tr!("cli-judge-help-games"))]
    #[arg(default_value_t = PLAY_OUTS, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[arg(long, help = tr!("cli-help-json"))]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let game = files::open_save(&args.save)?;
    let position = match args.turn {
        Some(turn) => Position::at_start_of(&game, turn),
        None => Position::now(&game),
    };
    let now = chances(&position, args.games);
    let battle = position.game().battle();
    let report = if args.json {
        as_json(battle, now)
    } else {
        printable(&in_words(&game, battle, now))
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn as_json(battle: &Battle, now: Chances) -> String {
    let report = json!({
        "turn": battle.turn(),
        "games": now.games,
        "chances": now.to_json(battle.scenario()),
        "draws": now.of_draw(),
        "over": battle.outcome().is_some(),
    });
    report.to_string()
}

fn in_words(game: &Game, battle: &Battle, now: Chances) -> String {
    let words = Words::new(battle, game.reader());
    if let Some((headline, _)) = words.outcome() {
        return tr!("cli-judge-ended", turn = battle.turn(), result = headline);
    }
    let start = chances(&Position::at_start_of(game, 1), now.games);
    tr!(
        "cli-judge-verdict",
        turn = battle.turn(),
        verdict = words.verdict(&Verdict { now, start })
    )
}

/// Who was winning, if the battle is stopped.
pub fn verdict(game: &Game) -> Option<Verdict> {
    if !game.is_stopped() {
        return None;
    }
    let now = chances(&Position::now(game), PLAY_OUTS);
    let start = chances(&Position::at_start_of(game, 1), PLAY_OUTS);
    Some(Verdict { now, start })
}

fn chances(position: &Position, games: u32) -> Chances {
    let winners: Vec<_> = (0..games)
        .into_par_iter()
        .map(|number| finish(position.play_out(number)))
        .collect();
    winners.into_iter().collect()
}
