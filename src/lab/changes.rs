//! What a class may change about a battle.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::game::{Viewer};
use crate::text::{Words};
use crate::rules::Battle;
use crate::scenario::sheet::Sheet;
use crate::scenario::{Effect, Play, RuleId, Scenario, Side, TroopId, When, names};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    pub without_rules: BTreeSet<RuleId>,
    /// By name, since terrain that shares one counts as one.
    pub without_terrain: BTreeSet<String>,
    /// How many units a side has of a troop type, where that differs.
    pub units: BTreeMap<(Side, TroopId), usize>,
    pub other_side_first: bool,
    pub nightfall: Option<u16>,
}

/// The changes on offer, in words that both sides may read (H11, H12).
pub struct Menu {
    pub scenario: Arc<Scenario>,
    /// Each with its label and what the rule says.
    pub rules: Vec<(RuleId, String, String)>,
    pub terrain: Vec<String>,
    /// How many units each side has of each troop type.
    pub units: BTreeMap<(Side, TroopId), usize>,
}

impl Menu {
    pub fn of(scenario: Arc<Scenario>) -> Self {
        let battle = Battle::new(scenario.clone());
        let words = Words::new(&battle, Viewer::Shared);
        // A scenario that leaves out the rule for hills or for commanders is given the usual one.
        let removable = |&id: &RuleId| {
            let rule = &scenario.rules[id];
            let is_usual = matches!(rule.effect, Effect::Falls(..)) || rule.when.contains(&When::Uphill);
            words.is_announced(id) && rule.effect != Effect::WordsOnly && !is_usual
        };
        let label = |id| (id, format!("No “{}” rule", words.rule_name(id)), words.rule(id));
        let rules = scenario.rules.indices().take(scenario.sheet.rules.len()).filter(removable).map(label).collect();
        let terrain: BTreeSet<_> = scenario.terrain.iter().map(|terrain| terrain.name.clone()).collect();
        let mut units = BTreeMap::new();
        for unit in scenario.pieces.iter().filter(|piece| !piece.is_commander) {
            *units.entry((unit.side, unit.troop)).or_default() += 1;
        }
        Self { rules, terrain: terrain.into_iter().collect(), units, scenario }
    }

    pub fn other_side_first(&self) -> String {
        format!("The {} move first", self.scenario.armies[self.scenario.first_side().enemy()].name)
    }

    pub fn describe(&self, changes: &Changes) -> String {
        let scenario = &self.scenario;
        let rules = self.rules.iter().filter(|(id, ..)| changes.without_rules.contains(id));
        let units = changes.units.iter().map(|(&(side, troop), count)| {
            let (troop_name, was) = (&scenario.troops[troop].name, self.units[&(side, troop)]);
            format!("{}: {count} {troop_name} in place of {was}", scenario.armies[side].name)
        });
        let parts: Vec<String> = (rules.map(|(_, label, _)| label.clone()))
            .chain(changes.without_terrain.iter().map(|name| format!("Without {name}")))
            .chain(units)
            .chain(changes.other_side_first.then(|| self.other_side_first()))
            .chain(changes.nightfall.map(|turn| format!("Night falls after turn {turn}")))
            .collect();
        if parts.is_empty() { "Nothing changed".into() } else { parts.join(". ") }
    }

    /// The error says why the changed battle can't be played.
    pub fn apply(&self, changes: &Changes) -> Result<Scenario, String> {
        let mut sheet = self.scenario.sheet.clone();
        if sheet.sequence.is_empty() {
            sheet.sequence = sheet.default_sequence();
        }
        sheet.remove_rules(changes.without_rules.iter().copied());
        for name in &changes.without_terrain {
            sheet.remove_terrain(name);
        }
        for (&(side, troop), &count) in &changes.units {
            muster(&mut sheet, side, &self.scenario.troops[troop].name, count);
        }
        if changes.other_side_first {
            let [first, second] = self.scenario.armies.each_ref().map(|side| &side.name).into_array();
            for play in &mut sheet.sequence {
                if let Play::Move(side) | Play::Shoot(side) = play {
                    *side = if names::same(side, first) { second } else { first }.clone();
                }
            }
        }
        if let Some(last_turn) = changes.nightfall {
            sheet.set_nightfall(last_turn);
        }
        Scenario::new(sheet).map_err(|problems| {
            problems
                .0
                .into_iter()
                .find(|problem| !problem.is_warning)
                .map(|problem| problem.message)
                .unwrap_or_default()
        })
    }
}

/// Adds units to the command that has fewest of them, or takes them from the one that has most.
fn muster(sheet: &mut Sheet, side: Side, troop: &str, count: usize) {
    let commands = &mut sheet.side_mut(side).commands;
    loop {
        let mut entries = Vec::new();
        for (index, command) in commands.iter().enumerate() {
            let alike = command.units.iter().enumerate().filter(|(_, units)| names::same(&units.troop, troop));
            entries.extend(alike.map(|(entry, units)| (units.len(), index, entry)));
        }
        let total: usize = entries.iter().map(|&(units, ..)| units).sum();
        match (entries.iter().min(), entries.iter().max()) {
            (Some(&(units, command, entry)), _) if total < count => commands[command].set_count(entry, units + 1),
            (_, Some(&(units, command, entry))) if total > count => commands[command].set_count(entry, units - 1),
            _ => return,
        }
    }
}
