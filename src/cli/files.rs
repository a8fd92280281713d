//! The scenarios and saves that commands name.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use crate::disk;
use crate::game::Game;
use crate::scenario::{BUILT_IN, Scenario};

/// A built-in scenario by name, or else a file.
pub fn scenario(name: &Path) -> Result<Arc<Scenario>> {
    if let Some(scenario) = name.to_str().and_then(Scenario::built_in) {
        return Ok(Arc::new(scenario));
    }
    if !name.exists() {
        let built_in: Vec<&str> = BUILT_IN.iter().map(|(name, _)| *name).collect();
        bail!(tr!(
            "cli-no-scenario",
            name = shown(name),
            built_in = built_in.join(", ")
        ));
    }
    let scenario = Scenario::parse(&read(name)?)
        .with_context(|| tr!("cli-cannot-play", path = shown(name)))?;
    Ok(Arc::new(scenario))
}

pub fn open_save(path: &Path) -> Result<Game> {
    Game::open(&read(path)?).with_context(|| tr!("cli-cannot-open", path = shown(path)))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    disk::read_any(path).with_context(|| tr!("cli-cannot-read", path = shown(path)))
}

/// Replaces any file but the one that the bytes were made from.
pub fn write(path: &Path, bytes: &[u8], source: &Path) -> Result<()> {
    refuse_source(path, source)?;
    replace(path, bytes)
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    disk::write(path, bytes).with_context(|| tr!("cli-cannot-write", path = shown(path)))
}

pub fn refuse_source(path: &Path, source: &Path) -> Result<()> {
    // A built-in scenario's name is no file.
    if source.exists() && disk::is_same_file(path, source) {
        bail!(tr!("cli-would-replace-source", path = shown(path)));
    }
    Ok(())
}

/// A path as a message's argument.
pub fn shown(path: &Path) -> String {
    path.display().to_string()
}
