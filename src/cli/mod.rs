//! The command line. Its commands, flags and JSON fields are a public interface.

mod check;
mod files;
mod judge;
mod log;
#[cfg(feature = "gui")]
mod play;
mod print;
mod report;
mod simulate;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Classroom miniature battles by Matt Fritz, on a virtual table. With no command, opens the menu.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Starts a battle in the window
    #[cfg(feature = "gui")]
    Play(play::Play),
    /// Continues or replays a saved battle in the window
    #[cfg(feature = "gui")]
    Open(play::Open),
    /// Plays battles between computer players, without a window
    Simulate(simulate::Simulate),
    /// Prints a saved battle as a readable account, or as JSON Lines
    Log(log::Args),
    /// Says who is winning a saved battle, by playing it out many times
    Judge(judge::Args),
    /// Checks scenario files, and lists every problem with its place
    Check(check::Args),
    /// Writes the classroom kit as a PDF: rules, map, briefings, worksheet and paper soldiers
    Print(print::Args),
    /// Writes a saved battle's debrief as a web page, and its dice as CSV
    Report(report::Args),
}

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    match execute(Cli::parse().command) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("sandtable: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .any(|cause| cause.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe))
}

fn execute(command: Option<Command>) -> Result<()> {
    match command {
        Some(Command::Simulate(args)) => args.run(),
        Some(Command::Log(args)) => log::run(args),
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Print(args)) => print::run(args),
        Some(Command::Report(args)) => report::run(args),
        #[cfg(feature = "gui")]
        Some(Command::Play(args)) => play::play(args),
        #[cfg(feature = "gui")]
        Some(Command::Open(args)) => play::open(args),
        #[cfg(feature = "gui")]
        None => play::menu(),
        #[cfg(not(feature = "gui"))]
        None => anyhow::bail!("this build has no window; `sandtable --help` lists what it can do"),
    }
}
