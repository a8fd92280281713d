//! The lines of a piece's card.

use super::Words;
use super::grammar::{inches, list, or_more};
use crate::rules::{Piece, Place};
use crate::scenario::{Arrival, Effect, PieceId, RuleId};

impl Words<'_> {
    /// What it can do, the special rules that apply to it, and how it stands now.
    pub fn card(&self, id: PieceId) -> Vec<String> {
        let (piece, troop) = (self.battle.piece(id), self.scenario().troop(id));
        let moves = if troop.speed > 0.0 {
            format!("Moves and charges {}.", inches(troop.speed))
        } else {
            "Can't move.".into()
        };
        let mut lines = vec![moves];
        let mut shoots = troop.shoots;
        let mut melee = troop.melee;
        let rules = self.scenario().pieces[id].rules.iter().map(|&rule| &self.scenario().rules[rule]);
        for rule in rules.filter(|rule| rule.when.is_empty()) {
            match rule.effect {
                Effect::MeleeHitsOn(face) => melee = face,
                Effect::ShootingHitsOn(face) => shoots = shoots.and(Some(face)),
                _ => {}
            }
        }
        lines.extend(shoots.map(|face| format!("Shoots {}, hitting on {}.", inches(troop.range), or_more(face))));
        lines.push(format!("Hits on {} in melee.", or_more(melee)));
        let rules = self.scenario().pieces[id].rules.iter().filter(|&&rule| self.bears_on(rule, id));
        lines.extend(rules.map(|&rule| self.rule_in_brief(rule, piece.is_commander)));
        lines.extend(self.state(piece));
        lines
    }

    /// Whether a rule that fits a piece is worth its reading.
    fn bears_on(&self, rule: RuleId, piece: PieceId) -> bool {
        let is_commander = self.scenario().pieces[piece].is_commander;
        self.is_announced(rule)
            && match self.scenario().rules[rule].effect {
                Effect::ShootingDice(_) | Effect::ShootingHitsOn(_) | Effect::ShootsAheadOnly => {
                    self.scenario().troop(piece).shoots.is_some()
                }
                Effect::FightsWith(_) | Effect::SlipsBetween(..) | Effect::Morale(_) => !is_commander,
                Effect::Falls(..) | Effect::CannotBeTargeted => is_commander,
                Effect::StaysNear { objective, .. } => !self.battle.is_captured(objective),
                _ => true,
            }
    }

    fn state(&self, piece: &Piece) -> Vec<String> {
        let scenario = self.scenario();
        let mut lines = vec![match piece.place {
            Place::Reserve => match scenario.commands[scenario.pieces[piece.id].command].arrives {
                Arrival::Turn(turn) => format!("Arrives on turn {turn}."),
                _ => "Still to arrive.".into(),
            },
            Place::With(unit) => format!("With {}.", self.piece(unit)),
            Place::Standing if piece.is_commander => "On his own.".into(),
            Place::Standing => {
                format!("{} of {} left.", piece.stands, self.stands(scenario.troop(piece.id).stands.into()))
            }
            Place::Destroyed if piece.is_commander => "Fallen.".into(),
            Place::Destroyed => "Destroyed.".into(),
            Place::Fled => "Fled.".into(),
            Place::Escaped => "Escaped.".into(),
        }];
        if !piece.is_standing() {
            return lines;
        }
        lines.extend(piece.commander.map(|commander| format!("Led by {}.", self.piece(commander))));
        if self.battle.height(piece) > 0 {
            lines.push("On high ground.".into());
        }
        for objective in scenario.objectives.indices().filter(|&objective| !self.battle.is_captured(objective)) {
            if self.battle.guards(objective).any(|guard| guard.id == piece.id) {
                lines.push(format!("Guarding {}.", self.landmark(objective)));
            }
        }
        if piece.is_engaged() {
            let foes: Vec<_> = self.battle.foes(piece.id).map(|foe| self.piece(foe)).collect();
            lines.push(format!("In a melee with {}.", list(&foes, "and")));
        }
        lines
    }
}
