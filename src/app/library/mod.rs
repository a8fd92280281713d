//! The battles on offer: those built in and those in the user's folder, all loaded as assets.

mod deletion;
mod import;
#[cfg(test)]
mod tests;
mod write;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use chrono::DateTime;

pub use deletion::Deletion;
pub use import::is_scenario;
pub use write::{BattleWrite, earlier_versions};

use super::platform::{Arrived, Shelf, Storage, Stored};
use super::window::Awake;
use crate::scenario::{BUILT_IN, Scenario};

pub fn plugin(app: &mut App) {
    app.init_asset::<Parsed>()
        .register_asset_loader(ScenarioLoader)
        .init_resource::<Library>()
        .init_resource::<Loading>()
        .add_message::<EditFile>()
        .add_plugins(import::plugin)
        .add_systems(Update, (import::import_arrivals, load_changes, list_loaded).chain());
}

/// Opens the editor on a file of the scenario shelf.
#[derive(Message)]
pub struct EditFile(pub String);

#[derive(Clone)]
pub struct Listed {
    /// On the scenario shelf. A built-in battle has none.
    pub file: Option<Stored>,
    /// Or its problems, one to a line, as `sandtable check` words them.
    pub scenario: Result<Arc<Scenario>, String>,
}

#[derive(Resource, Default)]
pub struct Library {
    entries: Vec<Listed>,
}

impl Library {
    /// The built-in battles and then the user's. Empty for the first few frames.
    pub fn entries(&self) -> &[Listed] {
        &self.entries
    }
}

/// A file with mistakes still loads, so that they can be shown.
#[derive(Asset, TypePath)]
struct Parsed(Result<Arc<Scenario>, String>);

#[derive(TypePath)]
struct ScenarioLoader;

impl AssetLoader for ScenarioLoader {
    type Asset = Parsed;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> io::Result<Parsed> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(Parsed(Scenario::parse(&bytes).map(Arc::new).map_err(|problems| problems.to_string())))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

#[derive(Resource, Default)]
struct Loading {
    built_in: Vec<Handle<Parsed>>,
    own: Vec<(Stored, Handle<Parsed>)>,
    /// Of the shelf, when `own` was read.
    revision: Option<u64>,
    /// Each version of each file is loaded under a number, since a user's name may not be a valid asset path.
    loads: usize,
    is_listed: bool,
}

fn load_changes(
    mut loading: ResMut<Loading>,
    storage: Res<Storage>,
    server: Res<AssetServer>,
    memory: Res<EmbeddedAssetRegistry>,
) {
    let revision = storage.revision(Shelf::Scenarios);
    if loading.revision.replace(revision) == Some(revision) {
        return;
    }
    let Loading { built_in, own, loads, is_listed, .. } = &mut *loading;
    let mut load = |bytes: Vec<u8>| {
        *loads += 1;
        let path = format!("scenarios/{loads}.ron");
        memory.insert_asset(PathBuf::new(), Path::new(&path), bytes);
        server.load::<Parsed>(format!("embedded://{path}"))
    };
    if built_in.is_empty() {
        *built_in = BUILT_IN.iter().map(|(_, bytes)| load(bytes.to_vec())).collect();
    }
    let before = std::mem::take(own);
    for file in own_files(&storage) {
        let unchanged = before.iter().find(|(old, _)| *old == file).map(|(_, handle)| handle.clone());
        let handle = unchanged.unwrap_or_else(|| match storage.read(Shelf::Scenarios, &file.name) {
            Ok(bytes) => load(bytes),
            Err(error) => server.add(Parsed(Err(format!("can't read it: {error}")))),
        });
        own.push((file, handle));
    }
    *is_listed = false;
}

/// Waits for every file, so that the list never flickers.
fn list_loaded(
    mut loading: ResMut<Loading>,
    mut library: ResMut<Library>,
    all: Res<Assets<Parsed>>,
    awake: Res<Awake>,
) {
    if loading.is_listed {
        return;
    }
    awake.stay();
    let built_in = loading.built_in.iter().map(|handle| (None, handle));
    let own = loading.own.iter().map(|(file, handle)| (Some(file.clone()), handle));
    let entries = built_in.chain(own).map(|(file, handle)| Some(Listed { file, scenario: all.get(handle)?.0.clone() }));
    if let Some(entries) = entries.collect() {
        library.entries = entries;
        loading.is_listed = true;
    }
}

fn own_files(storage: &Storage) -> Vec<Stored> {
    let mut files = storage.list(Shelf::Scenarios);
    files.retain(|file| Arrived::is_scenario(&file.name));
    files
}

/// When a file was written, as in "Tue 3 Mar 2026, 14:05".
pub fn date(modified: i64) -> String {
    let time = DateTime::from_timestamp_millis(modified).unwrap_or_default();
    time.with_timezone(&chrono::Local).format("%a %-d %b %Y, %H:%M").to_string()
}
