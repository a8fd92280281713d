//! Which of the rules that fit a piece really apply to it.

use index_vec::IndexSlice;

use crate::scenario::ids::{PieceId, RuleId};
use crate::scenario::model::{RosterEntry, Rule};
use crate::scenario::names::same;

/// Gives each piece its rules, in order.
pub fn assign(
    rules: &mut IndexSlice<RuleId, [Rule]>,
    pieces: &mut IndexSlice<PieceId, [RosterEntry]>,
) {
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
fn leave_out_unnamed_commanders(rule: &mut Rule, pieces: &IndexSlice<PieceId, [RosterEntry]>) {
    if !rule.effect.is_about_dice() {
        return;
    }
    let words = &rule.who.words;
    let is_named = |piece: &RosterEntry| {
        words
            .iter()
            .any(|word| same(word, "commander") || same(word, &piece.name))
    };
    rule.who
        .pieces
        .retain(|&id| !pieces[id].is_commander || is_named(&pieces[id]));
}

/// Whether the later rule sets the same thing every time that the earlier one would.
fn overrules(later: &Rule, earlier: &Rule) -> bool {
    let fits_as_often = later.when.iter().all(|when| earlier.when.contains(when));
    fits_as_often && later.effect.replaces(&earlier.effect)
}
