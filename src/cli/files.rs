//! The scenarios and saves that commands name.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use crate::disk;
use crate::game::{Game};
use crate::scenario::{BUILT_IN, Scenario};

/// A built-in scenario by name, or else a file.
pub fn scenario(name: &Path) -> Result<Arc<Scenario>> {
    if let Some(scenario) = name.to_str().and_then(Scenario::built_in) {
        return Ok(Arc::new(scenario));
    }
    if !name.exists() {
        let names: Vec<_> = BUILT_IN.iter().map(|(name, _)| *name).collect();
        bail!("no scenario '{}': it is not a file, and the built-in ones are {}", name.display(), names.join(", "));
    }
    let scenario = Scenario::parse(&read(name)?).with_context(|| format!("can't play {}", name.display()))?;
    Ok(Arc::new(scenario))
}

pub fn save(path: &Path) -> Result<Game> {
    Game::open(&read(path)?).with_context(|| format!("can't open {}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    disk::read_any(path).with_context(|| format!("can't read {}", path.display()))
}

/// Replaces any file but the one that the bytes were made from.
pub fn write(path: &Path, bytes: &[u8], source: &Path) -> Result<()> {
    refuse_source(path, source)?;
    disk::write(path, bytes).with_context(|| format!("can't write {}", path.display()))
}

pub fn refuse_source(path: &Path, source: &Path) -> Result<()> {
    // A built-in scenario's name is no file.
    if source.exists() && disk::is_same_file(path, source) {
        bail!("{} is the file being read; choose another name to write to", path.display());
    }
    Ok(())
}
