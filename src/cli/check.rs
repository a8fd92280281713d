//! `sandtable check`: every problem of some scenario files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::disk;
use crate::scenario::{BUILT_IN, Review, limits, names};

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or the names of built-in battles
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    // A reader that stops early must not turn a failed check into a pass, so every file is judged first.
    let verdicts: Vec<_> = args.files.iter().map(|path| (path, judge(path))).collect();
    let failed = verdicts.iter().filter(|(_, verdict)| verdict.is_none()).count();
    let mut playable = verdicts.iter().filter_map(|(path, verdict)| Some((path.display(), verdict.as_ref()?)));
    let printed = playable.try_for_each(|(path, verdict)| writeln!(io::stdout(), "{path}: {verdict}"));
    ensure!(failed == 0, "{failed} of {} can't be played", args.files.len());
    Ok(printed?)
}

/// Prints a file's problems, and sums up the battle in it if that can be played.
fn judge(path: &Path) -> Option<String> {
    let complain = |message: &dyn std::fmt::Display| drop(writeln!(io::stderr(), "{}: {message}", path.display()));
    let built_in = BUILT_IN.iter().find(|(name, _)| !path.is_file() && names::same(name, &path.to_string_lossy()));
    let file = built_in.map_or_else(|| disk::read(path, limits::FILE_BYTES), |(_, file)| Ok(file.to_vec()));
    let review = Review::of_file(&file.inspect_err(|error| complain(&format!("can't read it: {error}"))).ok()?);
    review.problems.0.iter().for_each(|problem| complain(problem));
    let scenario = review.playable().ok()?;
    let [first, second] = scenario.armies.each_ref().into_array().map(|side| {
        let units = side.pieces.of(&scenario.pieces).iter().filter(|piece| !piece.is_commander).count();
        format!("{} ({units} {})", side.name, if units == 1 { "unit" } else { "units" })
    });
    Some(format!("{} is playable: {first} against {second}", scenario.sheet.name))
}
