//! The time, and seeds that are drawn from it.

use std::hash::{BuildHasher, RandomState};

use chrono::Utc;

/// Six digits are few enough to write on the board.
const SEEDS: u64 = 1_000_000;

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(now()) % SEEDS
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    Utc::now().timestamp_millis()
}
