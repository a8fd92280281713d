//! Effects that change how many dice an attack rolls, and what they need: F4, H2, H3, C4 and C5.

use crate::rules::attack::AttackKind;
use crate::rules::battle::Battle;
use crate::rules::piece::Piece;
use crate::rules::roll::{Reason, Roll};
use crate::scenario::{Effect, Resolved, RuleId};

/// The most dice that rules can pile on to one roll.
const MOST_DICE: i32 = 100;

/// What a rule does to a roll.
enum RollModifier {
    Dice(i8),
    HitsOn(u8),
}

impl Battle {
    /// Applies every rule that fits. A piece always rolls at least one die, and of several hit
    /// numbers the last stands.
    pub(in crate::rules) fn modify_roll(
        &self,
        roll: &mut Roll,
        attack: AttackKind,
        piece: &Piece,
        target: &Piece,
    ) {
        let mut dice = i32::from(roll.dice);
        if attack == AttackKind::Melee
            && let Some((rule, idle)) = self.idle_stands(piece, target)
        {
            dice -= i32::from(idle);
            roll.reasons.push(Reason::Dice(rule, -idle));
        }
        for (rule, modifier) in
            self.effects(piece, Some(target), |effect| modifier_of(effect, attack))
        {
            match modifier {
                RollModifier::Dice(more) => {
                    dice += i32::from(more);
                    roll.reasons.push(Reason::Dice(rule, more));
                }
                RollModifier::HitsOn(needs) if needs != roll.needs => {
                    roll.needs = needs;
                    roll.reasons.push(Reason::HitsOn(rule));
                }
                RollModifier::HitsOn(_) => {}
            }
        }
        if dice < 1 {
            roll.reasons.push(Reason::AtLeastOne);
        }
        roll.dice = dice.clamp(1, MOST_DICE) as u8;
    }

    /// The rule that keeps some of a piece's stands out of a melee, and how many.
    fn idle_stands(&self, piece: &Piece, target: &Piece) -> Option<(RuleId, i8)> {
        let limits = self.effects(piece, Some(target), |effect| match *effect {
            Effect::FightsWith(stands) => Some(stands),
            _ => None,
        });
        let (rule, fighting) = limits.last()?;
        if fighting >= piece.stands {
            return None;
        }
        Some((
            rule,
            i8::try_from(piece.stands - fighting).unwrap_or(i8::MAX),
        ))
    }
}

fn modifier_of(effect: &Effect<Resolved>, attack: AttackKind) -> Option<RollModifier> {
    match (attack, effect) {
        (AttackKind::Melee, &Effect::MeleeDice(more))
        | (AttackKind::Volley, &Effect::ShootingDice(more)) => Some(RollModifier::Dice(more)),
        (AttackKind::Melee, &Effect::MeleeHitsOn(needs))
        | (AttackKind::Volley, &Effect::ShootingHitsOn(needs)) => Some(RollModifier::HitsOn(needs)),
        _ => None,
    }
}
