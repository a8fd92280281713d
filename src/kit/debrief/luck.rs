//! How a side's dice fell against expectation, worked out exactly for the very dice that it threw.

use crate::game::{Game};
use crate::rules::odds::{chance, hit_chances};
use crate::rules::{Event, Purpose, Roll};
use crate::scenario::Side;

/// Totals less likely than this are dropped as the dice are added up, which keeps a long battle quick.
const NEGLIGIBLE: f64 = 1e-15;

/// Counts shooting and melee, where a high die is always good for whoever throws it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub dice: usize,
    pub hits: usize,
    pub expected: f64,
    /// The chance of as many hits or more if it did better than expected, and otherwise of as few or fewer.
    pub rarity: f64,
}

impl Luck {
    pub(super) fn of(record: &Game, side: Side) -> Self {
        let counts = |roll: &Roll| {
            matches!(roll.purpose, Purpose::Shoot | Purpose::Melee) && record.battle().piece(roll.piece).side == side
        };
        Self::of_rolls(record.events().filter_map(|event| match event {
            Event::Rolled { roll, throw } if counts(roll) => Some((roll.needs_each().collect(), roll.hits(throw))),
            _ => None,
        }))
    }

    /// Each roll is what its dice needed, and how many of them hit.
    pub(super) fn of_rolls(rolls: impl Iterator<Item = (Vec<u8>, u8)>) -> Self {
        let (mut dice, mut hits, mut expected) = (0, 0, 0.0);
        // The chance of each total, from `fewest` up.
        let (mut fewest, mut totals) = (0, vec![1.0]);
        for (needs, scored) in rolls {
            (dice, hits) = (dice + needs.len(), hits + usize::from(scored));
            expected += needs.iter().copied().map(chance).sum::<f64>();
            let mut next = vec![0.0; totals.len() + needs.len()];
            for (more, likelihood) in hit_chances(needs.into_iter()).into_iter().enumerate() {
                next[more..].iter_mut().zip(&totals).for_each(|(total, before)| *total += before * likelihood);
            }
            fewest += next.iter().take_while(|&&total| total < NEGLIGIBLE).count();
            next.retain(|&total| total >= NEGLIGIBLE);
            totals = next;
        }
        let as_far_out = |total: usize| if hits as f64 > expected { total >= hits } else { total <= hits };
        let rarity = totals.iter().zip(fewest..).filter(|&(_, total)| as_far_out(total)).map(|it| it.0).sum();
        Self { dice, hits, expected, rarity }
    }

    pub fn sentence(&self, side: &str) -> String {
        let Self { dice, hits, expected, rarity } = *self;
        if dice == 0 {
            return format!("The {side} threw no dice in shooting or melee.");
        }
        let luck = if hits as f64 > expected { "lucky" } else { "unlucky" };
        let verdict = match 1.0 / rarity.max(NEGLIGIBLE) {
            ..2.5 => "ordinary luck".into(),
            battles @ ..20.0 => format!("about 1 battle in {battles:.0} is this {luck}"),
            battles @ ..1000.0 => format!("about 1 battle in {:.0} is this {luck}", (battles / 10.0).round() * 10.0),
            _ => format!("fewer than 1 battle in 1,000 is this {luck}"),
        };
        let hits = format!("{hits} {}", if hits == 1 { "hit" } else { "hits" });
        let dice = format!("{dice} {}", if dice == 1 { "die" } else { "dice" });
        let places = usize::from(expected < 10.0);
        format!("The {side} scored {hits} with {dice}, against an average of {expected:.places$}: {verdict}.")
    }
}
