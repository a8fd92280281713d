//! What a scenario's troops and victory conditions say is worth having.

use index_vec::IndexVec;

use super::weights;
use crate::rules::{Battle, Piece, has_advance_rule, odds};
use crate::scenario::{
    BySide, Condition, ObjectiveId, PieceId, Resolved, Scenario, Side, TerrainId, When,
};

#[derive(Clone, Debug)]
pub struct Aims {
    worth: IndexVec<PieceId, PieceWorth>,
    /// The objectives that a result depends on.
    pub objectives: Vec<ObjectiveId>,
    /// The terrain that a result depends on.
    pub ground: Vec<TerrainId>,
    /// Pieces whose escape helps to win.
    pub runners: Vec<PieceId>,
    /// A side whose rules make much of its army advance.
    pub must_advance: BySide<bool>,
    /// A side that can wait: night is on its side, or the enemy has to come.
    pub can_wait: BySide<bool>,
    /// Some rule makes a charger's first round different.
    pub charging_matters: bool,
}

#[derive(Clone, Copy, Debug)]
struct PieceWorth {
    per_hit: f32,
    /// What destroying it adds.
    bounty: f32,
}

impl Aims {
    pub fn of(battle: &Battle) -> Self {
        let scenario = &**battle.scenario();
        let must_advance = BySide::from_fn(|side| is_made_to_advance(scenario, side));
        let mut aims = Self {
            worth: scenario
                .pieces
                .indices()
                .map(|piece| PieceWorth::of(scenario, piece))
                .collect(),
            objectives: Vec::new(),
            ground: Vec::new(),
            runners: Vec::new(),
            must_advance,
            can_wait: BySide::from_fn(|side| must_advance[side.enemy()]),
            charging_matters: scenario
                .rules
                .iter()
                .any(|rule| rule.when.contains(&When::Charging)),
        };
        for victory in &scenario.victory {
            if let Some(winner) = victory.winner {
                aims.read(scenario, &victory.when, winner, true);
            }
        }
        if let Some(outcome) = Battle::new(battle.scenario().clone()).result_at_nightfall()
            && let Some(winner) = outcome.winner
        {
            aims.can_wait[winner] |= !counts_stands(&scenario.victory[outcome.row].when);
        }
        aims
    }

    /// `enough` says that this condition wins with no other.
    fn read(
        &mut self,
        scenario: &Scenario,
        condition: &Condition<Resolved>,
        helps: Side,
        enough: bool,
    ) {
        match condition {
            Condition::All(parts) => {
                let timing = |part: &&Condition<Resolved>| {
                    matches!(part, Condition::EndOfTurn | Condition::Nightfall)
                };
                let alone = parts.len() - parts.iter().filter(timing).count() == 1;
                for part in parts {
                    self.read(scenario, part, helps, enough && alone);
                }
            }
            Condition::Any(parts) => {
                for part in parts {
                    self.read(scenario, part, helps, enough);
                }
            }
            Condition::Not(part) => self.read(scenario, part, helps.enemy(), false),
            Condition::Captured(objective) if !self.objectives.contains(objective) => {
                self.objectives.push(*objective)
            }
            Condition::Holds(_, terrain) if !self.ground.contains(terrain) => {
                self.ground.push(*terrain)
            }
            Condition::Escaped(who, _) => {
                self.runners.extend(
                    who.pieces
                        .iter()
                        .filter(|&&piece| scenario.pieces[piece].side == helps),
                );
            }
            Condition::Eliminated(who) | Condition::NoneLeft(who) if enough => {
                for &piece in who
                    .pieces
                    .iter()
                    .filter(|&&piece| scenario.pieces[piece].side != helps)
                {
                    let bounty = &mut self.worth[piece].bounty;
                    *bounty = bounty.max(weights::DECISIVE / (who.pieces.len() as f32).powi(2));
                }
            }
            _ => {}
        }
    }

    pub fn per_hit(&self, piece: PieceId) -> f32 {
        self.worth[piece].per_hit
    }

    pub fn bounty(&self, piece: PieceId) -> f32 {
        self.worth[piece].bounty
    }

    /// All that is lost with a piece as it is now.
    pub fn value(&self, piece: &Piece) -> f32 {
        self.per_hit(piece.id) * hits_to_destroy(piece) + self.bounty(piece.id)
    }

    /// Losing it, or the commander with it, loses the battle.
    pub fn is_vital(&self, piece: &Piece) -> bool {
        let is_decisive = |id| self.bounty(id) >= weights::DECISIVE / 2.0;
        is_decisive(piece.id) || piece.commander.is_some_and(is_decisive)
    }

    /// The objectives that still matter and that `side` started with.
    pub fn held_by(&self, battle: &Battle, side: Side) -> impl Iterator<Item = ObjectiveId> {
        let held = move |&id: &ObjectiveId| {
            battle.scenario().objectives[id].held_by == side && !battle.is_captured(id)
        };
        self.objectives.iter().copied().filter(held)
    }
}

/// The hits that destroy a piece. A unit's last stand takes none (T4).
pub fn hits_to_destroy(piece: &Piece) -> f32 {
    f32::from(piece.stands.saturating_sub(1).max(1))
}

impl PieceWorth {
    fn of(scenario: &Scenario, piece: PieceId) -> Self {
        let listed = &scenario.pieces[piece];
        if listed.is_commander {
            let bounty = if listed.in_chief {
                weights::IN_CHIEF
            } else {
                weights::COMMANDER
            };
            return Self {
                per_hit: 0.0,
                bounty,
            };
        }
        let troop = scenario.troop(piece);
        let chance = |needs| odds::chance(needs) as f32;
        let stand = weights::BODY
            + weights::BLADE * chance(troop.melee)
            + weights::BOW * troop.shoots.map_or(0.0, chance);
        Self {
            per_hit: stand,
            bounty: stand * weights::WHOLE_UNIT,
        }
    }
}

/// More than a third of the army is.
fn is_made_to_advance(scenario: &Scenario, side: Side) -> bool {
    let army = scenario.armies[side].pieces;
    let forced = army
        .iter()
        .filter(|&piece| has_advance_rule(scenario, piece));
    3 * forced.count() > army.len()
}

fn counts_stands(condition: &Condition<Resolved>) -> bool {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => parts.iter().any(counts_stands),
        Condition::Not(part) => counts_stands(part),
        other => matches!(other, Condition::MoreStands(_)),
    }
}
