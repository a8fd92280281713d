//! The battles inside the program.

use super::model::Scenario;
use super::names::same;

/// A lower-case name and the file.
pub const BUILT_IN: &[(&str, &[u8])] = &[
    ("hattin", include_bytes!("../../scenarios/hattin.ron")),
    ("chalons", include_bytes!("../../scenarios/chalons.ron")),
    ("marathon", include_bytes!("../../scenarios/marathon.ron")),
    ("agincourt", include_bytes!("../../scenarios/agincourt.ron")),
];

impl Scenario {
    pub fn built_in(name: &str) -> Option<Scenario> {
        let (_, file) = BUILT_IN.iter().find(|(known, _)| same(known, name))?;
        Scenario::parse(file).ok()
    }
}
