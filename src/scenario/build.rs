//! The one way from a sheet to a scenario.

use index_vec::IndexVec;

use super::armies::{Armies, Origin};
use super::names::Names;
use super::resolve::Resolver;
use super::sheet::Sheet;
use super::{
    PieceId, Problems, Scenario, check, field, layout, logic, meeting, never, numbers, placement, precedence, wording,
};

/// All that is known about a sheet, playable or not.
#[derive(Debug, Default)]
pub struct Review {
    /// The nearest thing to a scenario that could be made of it. With errors, it is fit only for drawing.
    pub preview: Option<Scenario>,
    pub problems: Problems,
    /// The pieces that errors point at.
    pub faulty: Vec<PieceId>,
}

impl Review {
    pub fn of(sheet: Sheet) -> Self {
        let mut problems = Problems::default();
        let Some((scenario, origins)) = assemble(sheet, &mut problems) else {
            return Self { problems, ..Self::default() };
        };
        placement::check(&scenario, &origins, &mut problems);
        check::check(&scenario, &mut problems);
        logic::check(&scenario, &mut problems);
        never::check(&scenario, &mut problems);
        meeting::check(&scenario, &mut problems);
        wording::check(&scenario, &mut problems);
        let faulty = origins.indices().filter(|&piece| problems.has_error_under(origins[piece].path())).collect();
        Self { preview: Some(scenario), problems, faulty }
    }

    pub fn playable(self) -> Result<Scenario, Problems> {
        self.preview.filter(|_| !self.problems.has_errors()).ok_or(self.problems)
    }
}

impl Scenario {
    /// Runs every check. [`Review`] also tells of warnings.
    pub fn new(sheet: Sheet) -> Result<Self, Problems> {
        Review::of(sheet).playable()
    }

    /// Runs only the checks that the engine relies on, so that a stricter release still opens an old save.
    pub fn restore(sheet: Sheet) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let preview = assemble(sheet, &mut problems).map(|(scenario, _)| scenario);
        Review { preview, problems, faulty: Vec::new() }.playable()
    }
}

fn assemble(written: Sheet, problems: &mut Problems) -> Option<(Scenario, IndexVec<PieceId, Origin>)> {
    let sheet = numbers::within_limits(&written, problems)?;
    let armies = Armies::muster(&sheet, problems);
    let vocabulary = armies.vocabulary();
    let Armies { troops, sides: armies, commands, mut pieces, origins } = armies;
    let side_names = Names::new("side", armies.iter_enumerated().map(|(side, army)| (side, &army.name)));
    let terrain = field::terrain(&sheet, &vocabulary, problems);
    let objectives = field::objectives(&sheet, &side_names, problems);
    let mut resolver = Resolver {
        vocabulary: &vocabulary,
        sides: side_names,
        terrain: Names::new("terrain", terrain.iter_enumerated().map(|(id, terrain)| (id, &terrain.name))),
        objectives: Names::new("objective", objectives.iter_enumerated().map(|(id, objective)| (id, &objective.name))),
        problems,
    };
    let (mut rules, victory, steps) =
        (resolver.rules(&sheet, &terrain), resolver.victory(&sheet), resolver.steps(&sheet));
    resolver.briefing(&sheet);
    precedence::assign(&mut rules, &mut pieces);
    let table = sheet.table.into();
    let mut scenario =
        Scenario { sheet, table, armies, commands, troops, pieces, terrain, objectives, rules, victory, steps };
    layout::lay_out(&mut scenario, &origins, problems);
    Some((scenario, origins))
}
