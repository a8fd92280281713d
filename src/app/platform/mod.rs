//! All that differs between the desktop and a browser: storage, files, background work and the clock.

#[cfg(not(target_arch = "wasm32"))]
mod advice;
mod backup;
mod files;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;
mod job;
#[cfg(target_arch = "wasm32")]
mod labels;
#[cfg(any(target_arch = "wasm32", test))]
mod link;
mod names;
mod storage;
#[cfg(target_arch = "wasm32")]
mod typing;

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;
use chrono::Utc;

#[cfg(not(target_arch = "wasm32"))]
pub use advice::{advise_on_failure, explain_stop};
pub use files::{Arrived, Files};
#[cfg(target_arch = "wasm32")]
pub use host::{explain_stop, run};
pub use job::Job;
pub use names::file_name;
pub use storage::{Shelf, Storage, Stored, WriteStatus};

/// Keeps a `Storage` that the app already has.
pub fn plugin(app: &mut App) {
    app.init_resource::<Storage>()
        .add_plugins((files::plugin, host::plugin))
        .add_systems(Last, storage::follow_up_writes);
}

/// Short enough to write on the board.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(now()) % 1_000_000
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    Utc::now().timestamp_millis()
}
