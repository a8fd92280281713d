use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai;
use crate::geometry::{Pose, bearing, vec2};
use crate::game::{Author};
use crate::rules::{Act, Waiting};
use crate::scenario::{CommandId, PieceId};

/// Plays the raiders and rolls the dice, until the pupil has orders to give.
fn wait(record: &mut Game) {
    loop {
        match record.battle().waiting() {
            Waiting::Orders(PUPIL) | Waiting::Nothing => return,
            Waiting::Dice => record.roll().unwrap(),
            _ => {
                let plan = ai::finish(ai::plan(record.battle().clone(), Player::Recruit, vec![CommandId::new(1)], 0));
                record.order(plan.orders.first().copied().unwrap_or(Order::Done), Author::Computer).unwrap();
            }
        }
    }
}

/// Does just what each tip says, to the end. Returns how many tips asked for more than passing an empty phase.
fn follow_the_tips(record: &mut Game) -> usize {
    let mut tips = 0;
    loop {
        wait(record);
        let (battle, tip) = (record.battle(), Tip::now(record.battle(), &Skill::learnt(record)));
        if tip.is_last {
            return tips;
        }
        tips += usize::from(battle.army(PUPIL).iter().any(|piece| battle.can_act(piece)));
        assert_eq!(tip.orders.first().map(|&order| battle.check(order)), Some(Ok(())), "{}", tip.text);
        for order in tip.orders {
            // An earlier volley may have destroyed the target.
            _ = record.order(order, Author::Person);
            wait(record);
        }
    }
}

#[test]
fn following_the_tips_teaches_every_phase_and_wins_in_a_few_steps() {
    let mut record = battle();
    let tips = follow_the_tips(&mut record);

    assert_eq!(Skill::learnt(&record), Skill::ALL);
    assert!(record.battle().turn() <= 3 && tips <= 15, "{tips} tips in {} turns", record.battle().turn());
}

#[test]
fn undoing_the_first_move_brings_its_tip_back() {
    let mut record = battle();
    record.order(Order::Done, Author::Person).unwrap();
    wait(&mut record);
    let tip = |record: &Game| Tip::now(record.battle(), &Skill::learnt(record));
    let first = tip(&record);

    record.order(first.orders[0], Author::Person).unwrap();
    assert_ne!(tip(&record).text, first.text);
    record.undo();
    assert_eq!(tip(&record).text, first.text);
}

#[test]
fn no_stray_orders_undoing_or_umpiring_can_jam_it() {
    let mut wins = 0;
    for seed in 0..100 {
        let (mut record, mut random) = (battle().branch(1, seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..seed % 25 {
            wait(&mut record);
            let piece = PieceId::new(random.random_range(0..TABLE.pieces.len()));
            let centre = vec2(random.random_range(0.0..42.0), random.random_range(0.0..28.0));
            let to = Pose::new(centre, bearing(random.random_range(0.0..360.0)));
            let stray =
                ai::finish(ai::plan(record.battle().clone(), Player::Random, vec![CommandId::new(0)], random.random()))
                    .orders;
            match random.random_range(0..10) {
                0 => _ = record.undo(),
                1 => _ = record.umpire(Act::Move { piece, to }),
                2 => _ = record.umpire(Act::SetStands { piece, stands: random.random_range(0..=6) }),
                3..6 => _ = record.order(Order::Done, Author::Person),
                _ => _ = record.order(stray.first().copied().unwrap_or(Order::Done), Author::Person),
            }
        }
        follow_the_tips(&mut record);
        wins += usize::from(Skill::learnt(&record).contains(&Skill::Win));
    }
    assert!(wins >= 90, "the tips won only {wins} of 100");
}

#[test]
fn a_reopened_tutorial_is_still_the_tutorial() {
    assert_eq!(Game::open(&battle().save()).unwrap().scenario().sheet, TABLE.sheet);
}
