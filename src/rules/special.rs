//! Applies a scenario's "who, when, effect" rules to a piece.

use super::victory::Moment;
use super::{Battle, Piece, Reason, Roll};
use crate::geometry::Vec2;
use crate::scenario::{Effect, PieceId, Resolved, RuleId, TerrainId, When};

impl Battle {
    /// What `pick` takes from each rule that fits a piece now. `target` is the enemy that it rolls against, if any.
    pub fn effects<'a, T>(
        &'a self,
        piece: &'a Piece,
        target: Option<&'a Piece>,
        pick: impl Fn(&'a Effect<Resolved>) -> Option<T>,
    ) -> impl Iterator<Item = (RuleId, T)> {
        self.scenario.pieces[piece.id].rules.iter().filter_map(move |&id| {
            let rule = &self.scenario.rules[id];
            let picked = pick(&rule.effect)?;
            rule.when.iter().all(|when| self.fits(when, piece, target)).then_some((id, picked))
        })
    }

    /// The last such rule, which is the one that counts.
    pub fn effect<'a, T>(&'a self, piece: &'a Piece, pick: impl Fn(&'a Effect<Resolved>) -> Option<T>) -> Option<T> {
        self.effects(piece, None, pick).last().map(|(_, picked)| picked)
    }

    pub fn has_effect(&self, piece: &Piece, effect: &Effect<Resolved>) -> bool {
        self.effect(piece, |other| (other == effect).then_some(())).is_some()
    }

    pub(super) fn fits(&self, when: &When<Resolved>, piece: &Piece, target: Option<&Piece>) -> bool {
        match when {
            When::Against(who) => target.is_some_and(|target| who.has(target.id)),
            When::Uphill => target.is_some_and(|target| self.height(piece) > self.height(target)),
            When::Charging => piece.charging,
            When::Flanked => piece.flanked,
            &When::Near(objective, inches) => {
                !self.is_captured(objective)
                    && piece.outline.is_within(&self.scenario.objectives[objective].outline, inches)
            }
            &When::In(terrain) => self.is_in(terrain, piece.centre()),
            &When::TargetIn(terrain) => target.is_some_and(|target| self.is_in(terrain, target.centre())),
            &When::DownTo(stands) => piece.stands <= stands,
            When::If(condition) => self.holds(condition, Moment::InTurn),
        }
    }

    /// Terrain pieces that share a name count as one.
    pub(super) fn is_in(&self, terrain: TerrainId, point: Vec2) -> bool {
        let all = &self.scenario.terrain;
        let same = |id: TerrainId| id == terrain || (!all[id].name.is_empty() && all[id].name == all[terrain].name);
        all.indices().any(|id| all[id].ground.contains(point) && same(id))
    }

    /// How far a piece may go in this step.
    pub fn speed(&self, piece: PieceId) -> f32 {
        let own = self.scenario.troop(piece).speed;
        self.pieces[piece].riders_move_left.map_or(own, |left| left.min(own))
    }
}

/// What a rule does to a roll.
pub(super) enum Change {
    Dice(i8),
    HitsOn(u8),
}

impl Roll {
    /// The most dice that rules can pile on to one roll.
    const MOST_DICE: i32 = 100;

    /// A piece always rolls at least one die (F4). Of several hit numbers the last stands.
    pub(super) fn changed(mut self, changes: impl Iterator<Item = (RuleId, Change)>) -> Roll {
        let mut dice = i32::from(self.dice);
        for (rule, change) in changes {
            match change {
                Change::Dice(more) => {
                    dice += i32::from(more);
                    self.reasons.push(Reason::Dice(rule, more));
                }
                Change::HitsOn(needs) if needs != self.needs => {
                    self.needs = needs;
                    self.reasons.push(Reason::HitsOn(rule));
                }
                Change::HitsOn(_) => {}
            }
        }
        if dice < 1 {
            self.reasons.push(Reason::AtLeastOne);
        }
        self.dice = dice.clamp(1, Self::MOST_DICE) as u8;
        self
    }
}
