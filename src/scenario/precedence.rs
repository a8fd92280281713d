//! Which of the rules that fit a piece really apply to it.

use std::mem::discriminant;

use index_vec::IndexSlice;

use super::names::same;
use super::{Effect, Peril, Piece, PieceId, Resolved, Rule, RuleId};

/// Gives each piece its rules, in order.
pub fn assign(rules: &mut IndexSlice<RuleId, [Rule]>, pieces: &mut IndexSlice<PieceId, [Piece]>) {
    for rule in rules.iter_mut() {
        leave_out_unnamed_commanders(rule, pieces);
    }
    for (id, rule) in rules.iter_enumerated() {
        for &piece in &rule.who.pieces {
            let own = &mut pieces[piece].rules;
            own.retain(|&earlier| !overrules(rule, &rules[earlier]));
            own.push(id);
        }
    }
}

/// A rule about dice is the unit's alone, unless it names a commander or says `commander`.
fn leave_out_unnamed_commanders(rule: &mut Rule, pieces: &IndexSlice<PieceId, [Piece]>) {
    if !rule.effect.is_about_dice() {
        return;
    }
    let words = &rule.who.words;
    let is_named = |piece: &Piece| words.iter().any(|word| same(word, "commander") || same(word, &piece.name));
    rule.who.pieces.retain(|&id| !pieces[id].is_commander || is_named(&pieces[id]));
}

/// Whether the later rule sets the same thing every time that the earlier one would.
fn overrules(later: &Rule, earlier: &Rule) -> bool {
    let fits_as_often = later.when.iter().all(|when| earlier.when.contains(when));
    fits_as_often && later.effect.replaces(&earlier.effect)
}

impl Effect<Resolved> {
    fn is_about_dice(&self) -> bool {
        matches!(
            self,
            Self::MeleeDice(_)
                | Self::ShootingDice(_)
                | Self::MeleeHitsOn(_)
                | Self::ShootingHitsOn(_)
                | Self::FightsWith(_)
        )
    }

    /// False for effects that add up.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::WordsOnly | Self::MeleeDice(_) | Self::ShootingDice(_) | Self::Escapes, _) => false,
            (Self::ShootsAheadOnly | Self::CannotBeTargeted, _) => false,
            // A unit that loses stands in melee has fought one.
            (Self::Falls(Peril::Melee, _), Self::Falls(Peril::MeleeLosses, _)) => true,
            (Self::Falls(peril, _), Self::Falls(other, _)) => peril == other,
            _ => discriminant(self) == discriminant(earlier),
        }
    }
}
