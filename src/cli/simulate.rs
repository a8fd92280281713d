//! `sandtable simulate`: battles between computer players, without a window.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::files;
use crate::ai::{Tally, Trial, finish};
use crate::disk;
use crate::game::{Player, Game, Seat};
use crate::scenario::{BySide, Scenario, Side};

#[derive(clap::Args)]
pub struct Simulate {
    /// A built-in battle, such as hattin or chalons, or a scenario file
    scenario: PathBuf,
    /// Who plays a side: random, recruit, veteran or general [default: recruit]
    #[arg(long = "side", value_name = "NAME=PLAYER")]
    sides: Vec<String>,
    /// How many battles to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The first battle's seed; each later battle takes the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many battles to play at once, which doesn't change the results [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write one save a battle into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Let commanders challenge each other
    #[arg(long)]
    challenges: bool,
}

impl Simulate {
    pub fn run(&self) -> Result<()> {
        let scenario = files::scenario(&self.scenario)?;
        let players = Seat::choose(&scenario, &self.sides, Player::Recruit).map_err(anyhow::Error::msg)?;
        if players.contains(&Player::Human) {
            bail!("a human can't play without a window; choose random, recruit, veteran or general");
        }
        if let Some(folder) = &self.save {
            std::fs::create_dir_all(folder).with_context(|| format!("can't make the folder {}", folder.display()))?;
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} battles, {eta} left")?;
        let progress = ProgressBar::new(self.games.into()).with_style(style);
        let play = |game: u32| {
            let (seats, seed) = (Seat::by_side(&scenario, players), self.seed.wrapping_add(game.into()));
            let mut record = Game::new(scenario.clone(), seats, seed, self.challenges);
            let trial = finish(Trial::run(&mut record));
            progress.inc(1);
            self.keep(&record).map(|()| trial)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from)).build()?;
        let trials: Result<Vec<_>> =
            pool.install(|| (0..self.games).into_par_iter().with_max_len(1).map(play).collect());
        progress.finish_and_clear();
        let tally = Tally::of(&trials?);
        let report =
            if self.json { self.as_json(&scenario, players, &tally) } else { in_words(&scenario, players, &tally) };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn keep(&self, record: &Game) -> Result<()> {
        let Some(folder) = &self.save else { return Ok(()) };
        let name = self.scenario.file_stem().unwrap_or_default().to_string_lossy();
        let path = folder.join(format!("{name}-{}.json", record.seed()));
        disk::write(&path, &record.save()).with_context(|| format!("can't write {}", path.display()))
    }

    fn as_json(&self, scenario: &Scenario, players: BySide<Player>, tally: &Tally) -> String {
        let by_side = |value: &dyn Fn(Side) -> Value| -> Map<String, Value> {
            Side::BOTH.into_iter().map(|side| (scenario.armies[side].name.clone(), value(side))).collect()
        };
        let report = json!({
            "scenario": scenario.sheet.name,
            "players": by_side(&|side| json!(players[side])),
            "seed": self.seed,
            "games": tally.games,
            "wins": by_side(&|side| json!(tally.wins[side])),
            "win_intervals": by_side(&|side| json!(tally.interval(side))),
            "draws": tally.draws,
            "mean_turns": tally.mean_turns(),
            "mean_stands_lost": by_side(&|side| json!(tally.mean_lost(side))),
            "refused_orders": tally.refused_orders,
        });
        report.to_string()
    }
}

fn in_words(scenario: &Scenario, players: BySide<Player>, tally: &Tally) -> String {
    let side = |side: Side| {
        let ((low, high), share) = (tally.interval(side), tally.share(side));
        format!(
            "{} ({}) won {}: {:.1}% (95% interval {:.1} to {:.1}), losing {:.1} {} on average",
            scenario.armies[side].name,
            players[side],
            tally.wins[side],
            100.0 * share,
            100.0 * low,
            100.0 * high,
            tally.mean_lost(side),
            scenario.sheet.stand_plural(),
        )
    };
    let battles = if tally.games == 1 { "battle" } else { "battles" };
    format!(
        "{}: {} {battles}, {:.1} turns on average\n{}\n{}\nDraws: {}\nRefused orders: {}",
        scenario.sheet.name,
        tally.games,
        tally.mean_turns(),
        side(Side::First),
        side(Side::Second),
        tally.draws,
        tally.refused_orders
    )
}
