//! Looks ahead by playing on, under the real rules, with veterans on both sides and dice that fall near their average.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::aims::Aims;
use super::draft::Draft;
use super::forecast::{Mob, hits};
use super::{pause, veteran, weights};
use crate::rules::{Battle, Order, Piece, Place, Purpose, Roll, Throw, Waiting};
use crate::scenario::{Phase, Side};

/// Ends the step and plays to the end of the turn `last`. Returns how good the result is for `side`.
pub async fn play(mut battle: Battle, aims: &Aims, side: Side, last: u16, luck: u64) -> f32 {
    let all: Vec<_> = battle.scenario().commands.indices().collect();
    let mut events = Vec::new();
    while battle.order(Order::Done, &mut events).is_ok() {
        roll(&mut battle, luck);
        if battle.turn() > last || battle.outcome().is_some() {
            break;
        }
        let mut draft = Draft::new(battle, aims, &all);
        loop {
            veteran::think(&mut draft).await;
            if draft.battle.step().phase != Phase::Shoot || shoot(&mut draft, luck) {
                break;
            }
        }
        battle = draft.battle;
        events.clear();
        pause().await;
    }
    standing(&battle, aims, side) - standing(&battle, aims, side.enemy())
}

/// False if a target fell before everyone had shot.
fn shoot(draft: &mut Draft, luck: u64) -> bool {
    let all_shot = std::mem::take(&mut draft.orders).into_iter().all(|order| {
        let obeyed = draft.battle.order(order, &mut Vec::new()).is_ok();
        roll(&mut draft.battle, luck);
        obeyed
    });
    all_shot || draft.battle.outcome().is_some()
}

/// The same piece has the same luck in every plan that is tried, so that plans differ only by their merits.
fn roll(battle: &mut Battle, luck: u64) {
    let mut events = Vec::new();
    while battle.waiting() == Waiting::Dice {
        let turn = u64::from(battle.turn());
        let average = |roll: &Roll| {
            let key = turn << 40 | (roll.piece.index() as u64) << 8 | roll.purpose as u64;
            let chance: f32 = Xoshiro256PlusPlus::seed_from_u64(luck ^ key).random();
            match roll.purpose {
                Purpose::Challenge => Throw::Faces(if chance < 0.5 { vec![1, 6] } else { vec![6, 1] }),
                _ => Throw::Hits(((hits(roll) + chance) as usize).min(roll.count()) as u8),
            }
        };
        if battle.throw(average, &mut events).is_err() {
            break;
        }
    }
}

/// What a side has left, what its fights should bring, and whether it has won.
fn standing(battle: &Battle, aims: &Aims, side: Side) -> f32 {
    let kept = |piece: &&Piece| !piece.is_lost() && (piece.place != Place::Escaped || aims.runners.contains(&piece.id));
    let army: f32 = battle.army(side).iter().filter(kept).map(|piece| aims.value(piece)).sum();
    let prizes = aims.held_by(battle, side).count() as f32 * weights::DECISIVE / 2.0;
    let prospects = match battle.outcome() {
        Some(outcome) => f32::from(outcome.winner == Some(side)) * weights::VICTORY,
        None => {
            let fights = battle.enemies(side).filter_map(|enemy| Mob::on(battle, aims, enemy));
            fights.map(|mob| mob.gain).sum::<f32>() * weights::UNFINISHED
        }
    };
    army + prizes + prospects
}
