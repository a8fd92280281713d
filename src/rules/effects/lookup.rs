//! Finds the "who, when, effect" rules that fit a piece.

use crate::rules::battle::Battle;
use crate::rules::piece::Piece;
use crate::rules::victory::TurnStage;
use crate::scenario::{Effect, Resolved, RuleId, When};

impl Battle {
    /// What `pick` takes from each rule that fits a piece now. `target` is the enemy that it rolls
    /// against, if any.
    pub(super) fn effects<'a, T>(
        &'a self,
        piece: &'a Piece,
        target: Option<&'a Piece>,
        pick: impl Fn(&'a Effect<Resolved>) -> Option<T>,
    ) -> impl Iterator<Item = (RuleId, T)> {
        self.scenario.pieces[piece.id]
            .rules
            .iter()
            .filter_map(move |&id| {
                let rule = &self.scenario.rules[id];
                let picked = pick(&rule.effect)?;
                rule.when
                    .iter()
                    .all(|when| self.fits(when, piece, target))
                    .then_some((id, picked))
            })
    }

    /// The last such rule, which is the one that counts.
    pub(super) fn effect<'a, T>(
        &'a self,
        piece: &'a Piece,
        pick: impl Fn(&'a Effect<Resolved>) -> Option<T>,
    ) -> Option<T> {
        self.effects(piece, None, pick)
            .last()
            .map(|(_, picked)| picked)
    }

    pub(super) fn has_effect(&self, piece: &Piece, effect: &Effect<Resolved>) -> bool {
        self.effect(piece, |other| (other == effect).then_some(()))
            .is_some()
    }

    pub(super) fn fits(
        &self,
        when: &When<Resolved>,
        piece: &Piece,
        target: Option<&Piece>,
    ) -> bool {
        match when {
            When::Against(who) => target.is_some_and(|target| who.has(target.id)),
            When::Uphill => target.is_some_and(|target| self.height(piece) > self.height(target)),
            When::Charging => piece.charging,
            When::Flanked => piece.flanked,
            &When::Near(objective, inches) => {
                !self.is_captured(objective)
                    && piece
                        .outline
                        .is_within(&self.scenario.objectives[objective].outline, inches)
            }
            &When::In(terrain) => self.is_in(terrain, piece.centre()),
            &When::TargetIn(terrain) => {
                target.is_some_and(|target| self.is_in(terrain, target.centre()))
            }
            &When::DownTo(stands) => piece.stands <= stands,
            When::If(condition) => self.holds(condition, TurnStage::InTurn),
        }
    }
}
