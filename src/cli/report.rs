//! `sandtable report`

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{files, judge};
use crate::disk;
use crate::kit::{Debrief, dice_csv, report};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("files").args(["output", "dice"]).required(true).multiple(true))]
pub struct Args {
    /// A saved battle
    save: PathBuf,
    /// The web page to write
    #[arg(long, short, value_name = "FILE.html")]
    output: Option<PathBuf>,
    /// The spreadsheet of dice to write
    #[arg(long, value_name = "FILE.csv")]
    dice: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    for path in args.output.iter().chain(&args.dice) {
        files::refuse_source(path, &args.save)?;
    }
    if let Some(page) = &args.output
        && let Some(dice) = &args.dice
        && disk::is_same_file(page, dice)
    {
        bail!("--output {} and --dice {} are the same file; give each its own name", page.display(), dice.display());
    }
    let record = files::save(&args.save)?;
    if let Some(page) = &args.output {
        let mut debrief = Debrief::of(&record);
        if let Some(verdict) = judge::verdict(&record) {
            debrief.add_verdict(&record, &verdict);
        }
        files::write(page, report(&debrief).as_bytes(), &args.save)?;
    }
    if let Some(dice) = &args.dice {
        files::write(dice, &dice_csv(&record), &args.save)?;
    }
    Ok(())
}
