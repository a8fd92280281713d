//! Plays an experiment's battles in the background.

use std::sync::Arc;

use crate::app::platform::Job;
use crate::lab::Experiment;

pub struct ExperimentRun {
    pub experiment: Arc<Experiment>,
    workers: Vec<Job<()>>,
}

impl ExperimentRun {
    pub fn start(experiment: Experiment) -> Self {
        let experiment = Arc::new(experiment);
        // One core is left for the window. A browser reports none, and works in slices.
        let count =
            std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let workers = (0..count)
            .map(|_| Job::spawn(experiment.clone().work()))
            .collect();
        Self {
            experiment,
            workers,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.workers.is_empty()
    }

    pub fn poll(&mut self) {
        self.workers.retain_mut(|worker| worker.poll().is_none());
    }

    /// The battles that were finished are kept.
    pub fn cancel(&mut self) {
        self.workers.clear();
    }
}
