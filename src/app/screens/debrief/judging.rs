//! Works out who was winning a stopped battle, while the debrief is already on the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::ai::{PLAY_OUTS, Position};
use crate::app::platform::Job;
use crate::game::{Game, Verdict};

pub struct Judging {
    job: Job<Verdict>,
    played: Arc<AtomicU32>,
}

impl Judging {
    pub fn start(game: &Game) -> Self {
        let now = Position::now(game);
        let start = Position::at_start_of(game, 1);
        let played = Arc::new(AtomicU32::new(0));
        let counter = played.clone();
        let job = Job::spawn(async move {
            let count = || {
                counter.fetch_add(1, Ordering::Relaxed);
            };
            let now = now.chances(PLAY_OUTS, count).await;
            let start = start.chances(PLAY_OUTS, count).await;
            Verdict { now, start }
        });
        Self { job, played }
    }

    pub fn poll(&mut self) -> Option<Verdict> {
        self.job.poll()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.played.load(Ordering::Relaxed) as f32 / (2 * PLAY_OUTS) as f32
    }
}
