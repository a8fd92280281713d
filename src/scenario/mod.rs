//! The scenario format: a [`sheet::Sheet`] as written, and the valid [`Scenario`] made from it.

mod advice;
mod armies;
mod build;
mod check;
mod clauses;
mod crossings;
mod documents;
pub mod edit;
pub mod english;
mod field;
mod ids;
mod keywords;
mod layout;
pub mod limits;
mod logic;
mod look;
mod meeting;
mod model;
pub mod names;
mod never;
mod numbers;
mod placement;
mod precedence;
mod problem;
mod quantities;
mod read;
mod resolve;
pub mod sheet;
mod syntax;
#[cfg(test)]
mod tests;
mod wording;
mod write;

pub use armies::DEFAULT_COLOURS;
pub use build::Review;
pub use clauses::*;
pub use ids::{BySide, CommandId, ObjectiveId, PieceId, PieceRange, RuleId, Side, TerrainId, TroopId};
pub use documents::is_meant_as_scenario;
pub use look::*;
pub use model::*;
pub use problem::{Problem, Problems, is_under};

/// The battles inside the program: a lower-case name and the file.
pub const BUILT_IN: &[(&str, &[u8])] = &[
    ("hattin", include_bytes!("../../scenarios/hattin.ron")),
    ("chalons", include_bytes!("../../scenarios/chalons.ron")),
    ("marathon", include_bytes!("../../scenarios/marathon.ron")),
    ("agincourt", include_bytes!("../../scenarios/agincourt.ron")),
];

impl Scenario {
    pub fn built_in(name: &str) -> Option<Scenario> {
        let (_, file) = BUILT_IN.iter().find(|(known, _)| names::same(known, name))?;
        Scenario::parse(file).ok()
    }
}
