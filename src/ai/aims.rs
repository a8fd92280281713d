//! What a scenario's troops and victory conditions say is worth having.

use index_vec::IndexVec;

use super::weights;
use crate::rules::{Battle, Piece, odds};
use crate::scenario::{BySide, Condition, Effect, ObjectiveId, PieceId, Resolved, Scenario, Side, TerrainId, When};

#[derive(Clone, Debug)]
pub struct Aims {
    /// For each piece, the worth of one hit on it, and what destroying it adds.
    stakes: IndexVec<PieceId, (f32, f32)>,
    /// The objectives that a result depends on.
    pub prizes: Vec<ObjectiveId>,
    /// The terrain that a result depends on.
    pub ground: Vec<TerrainId>,
    /// Pieces whose escape helps to win.
    pub runners: Vec<PieceId>,
    /// A side whose rules make much of its army advance.
    pub driven: BySide<bool>,
    /// A side that can wait: night is on its side, or the enemy has to come.
    pub waits: BySide<bool>,
    /// Some rule makes a charger's first round different.
    pub impetus: bool,
}

impl Aims {
    pub fn of(battle: &Battle) -> Self {
        let scenario = &**battle.scenario();
        let driven = BySide::from_fn(|side| must_advance(scenario, side));
        let mut aims = Self {
            stakes: scenario.pieces.indices().map(|piece| stake(scenario, piece)).collect(),
            prizes: Vec::new(),
            ground: Vec::new(),
            runners: Vec::new(),
            driven,
            waits: BySide::from_fn(|side| driven[side.enemy()]),
            impetus: scenario.rules.iter().any(|rule| rule.when.contains(&When::Charging)),
        };
        for victory in &scenario.victory {
            if let Some(winner) = victory.winner {
                aims.read(scenario, &victory.when, winner, true);
            }
        }
        if let Some(outcome) = Battle::new(battle.scenario().clone()).result_at_nightfall()
            && let Some(winner) = outcome.winner
        {
            aims.waits[winner] |= !counts_stands(&scenario.victory[outcome.row].when);
        }
        aims
    }

    /// `enough` says that this condition wins with no other.
    fn read(&mut self, scenario: &Scenario, condition: &Condition<Resolved>, helps: Side, enough: bool) {
        match condition {
            Condition::All(parts) => {
                let timing = |part: &&Condition<Resolved>| matches!(part, Condition::EndOfTurn | Condition::Nightfall);
                let alone = parts.len() - parts.iter().filter(timing).count() == 1;
                parts.iter().for_each(|part| self.read(scenario, part, helps, enough && alone));
            }
            Condition::Any(parts) => parts.iter().for_each(|part| self.read(scenario, part, helps, enough)),
            Condition::Not(part) => self.read(scenario, part, helps.enemy(), false),
            Condition::Captured(objective) if !self.prizes.contains(objective) => self.prizes.push(*objective),
            Condition::Holds(_, terrain) if !self.ground.contains(terrain) => self.ground.push(*terrain),
            Condition::Escaped(who, _) => {
                self.runners.extend(who.pieces.iter().filter(|&&piece| scenario.pieces[piece].side == helps));
            }
            Condition::Eliminated(who) | Condition::NoneLeft(who) if enough => {
                for &piece in who.pieces.iter().filter(|&&piece| scenario.pieces[piece].side != helps) {
                    let bounty = &mut self.stakes[piece].1;
                    *bounty = bounty.max(weights::DECISIVE / (who.pieces.len() as f32).powi(2));
                }
            }
            _ => {}
        }
    }

    pub fn per_hit(&self, piece: PieceId) -> f32 {
        self.stakes[piece].0
    }

    pub fn bounty(&self, piece: PieceId) -> f32 {
        self.stakes[piece].1
    }

    /// All that is lost with a piece as it is now.
    pub fn value(&self, piece: &Piece) -> f32 {
        self.per_hit(piece.id) * life(piece) + self.bounty(piece.id)
    }

    /// Losing it, or the commander with it, loses the battle.
    pub fn is_vital(&self, piece: &Piece) -> bool {
        [Some(piece.id), piece.commander].into_iter().flatten().any(|id| self.bounty(id) >= weights::DECISIVE / 2.0)
    }

    /// The objectives that still matter and that `side` started with.
    pub fn held_by(&self, battle: &Battle, side: Side) -> impl Iterator<Item = ObjectiveId> {
        let held = move |&id: &ObjectiveId| battle.scenario().objectives[id].held_by == side && !battle.is_captured(id);
        self.prizes.iter().copied().filter(held)
    }
}

/// The hits that destroy a piece. A unit's last stand takes none (T4).
pub fn life(piece: &Piece) -> f32 {
    f32::from(piece.stands.saturating_sub(1).max(1))
}

fn stake(scenario: &Scenario, piece: PieceId) -> (f32, f32) {
    let (listed, troop) = (&scenario.pieces[piece], scenario.troop(piece));
    if listed.is_commander {
        return (0.0, if listed.in_chief { weights::IN_CHIEF } else { weights::COMMANDER });
    }
    let chance = |needs| odds::chance(needs) as f32;
    let stand = weights::BODY + weights::BLADE * chance(troop.melee) + weights::BOW * troop.shoots.map_or(0.0, chance);
    (stand, stand * weights::WHOLE_UNIT)
}

fn must_advance(scenario: &Scenario, side: Side) -> bool {
    let army = scenario.armies[side].pieces;
    let driven = |&piece: &PieceId| {
        scenario.pieces[piece].rules.iter().any(|&rule| matches!(scenario.rules[rule].effect, Effect::MustAdvance(_)))
    };
    3 * army.iter().filter(driven).count() > army.len()
}

fn counts_stands(condition: &Condition<Resolved>) -> bool {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => parts.iter().any(counts_stands),
        Condition::Not(part) => counts_stands(part),
        other => matches!(other, Condition::MoreStands(_)),
    }
}
