//! The commands that open the window.

use std::path::PathBuf;

use anyhow::{Error, Result};

use super::files;
use crate::app::{self, Launch, platform};
use crate::game::{Player, Game, Seat};

#[derive(clap::Args)]
pub struct Play {
    /// A built-in battle, such as hattin or chalons, or a scenario file
    scenario: PathBuf,
    /// Who plays a side: human, recruit, veteran, general or random. Unnamed sides are human
    #[arg(long, value_name = "NAME=PLAYER")]
    side: Vec<String>,
    /// The same seed gives the same dice [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
pub struct Open {
    /// A saved battle
    save: PathBuf,
}

pub fn menu() -> Result<()> {
    show(Launch::Menu)
}

pub fn play(Play { scenario, side, seed }: Play) -> Result<()> {
    let scenario = files::scenario(&scenario)?;
    let seats = Seat::by_side(&scenario, Seat::choose(&scenario, &side, Player::Human).map_err(Error::msg)?);
    show(Launch::New(Game::new(scenario, seats, seed.unwrap_or_else(platform::fresh_seed), false)))
}

pub fn open(Open { save }: Open) -> Result<()> {
    show(Launch::Open(files::save(&save)?))
}

fn show(launch: Launch) -> Result<()> {
    platform::advise_on_failure();
    anyhow::ensure!(app::run(launch).is_success(), "the window closed after an error");
    Ok(())
}
