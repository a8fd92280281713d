//! `sandtable print`: the classroom kit.

use std::path::PathBuf;

use anyhow::Result;

use super::files;
use crate::kit::{self, Ink, Paper};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = tr!("cli-help-scenario"))]
    scenario: PathBuf,
    #[arg(long, short, value_name = "FILE.pdf", help = tr!("cli-print-help-output"))]
    output: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value_t, help = tr!("cli-print-help-paper"))]
    paper: Paper,
    #[arg(long, value_enum, ignore_case = true, default_value_t, help = tr!("cli-print-help-ink"))]
    ink: Ink,
}

pub fn run(args: Args) -> Result<()> {
    let pdf = kit::print(&files::scenario(&args.scenario)?, args.paper, args.ink)?;
    files::write(&args.output, &pdf, &args.scenario)
}
