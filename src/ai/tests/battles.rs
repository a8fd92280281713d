use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{every_scenario, played, scenario};
use crate::ai::advice::FollowUp;
use crate::ai::{finish, plan};
use crate::geometry::{Pose, Vec2, bearing};
use crate::game::Player::{Random, Recruit, Veteran};
use crate::game::{Game};
use crate::rules::{Battle, Order, Target, Waiting};
use crate::scenario::{BySide, CommandId, ObjectiveId, PieceId};

fn battles() -> impl Iterator<Item = Game> {
    let pairs = [
        BySide::new(Random, Random),
        BySide::new(Recruit, Random),
        BySide::new(Random, Recruit),
        BySide::new(Recruit, Recruit),
        BySide::new(Veteran, Veteran),
    ];
    every_scenario().flat_map(move |scenario| {
        pairs.into_iter().cycle().zip(0..10).map(move |(players, seed)| played(&scenario, players, seed))
    })
}

/// Calls `visit` with the battle at rest after each entry.
fn at_rest(record: &Game, mut visit: impl FnMut(&Battle)) {
    let mut battle = Battle::new(record.scenario().clone());
    for entry in record.actions() {
        entry.events.iter().for_each(|event| battle.apply(event));
        visit(&battle);
    }
}

#[test]
fn pieces_never_overlap_or_leave_the_table_and_engagement_is_mutual() {
    for record in battles() {
        let (scenario, seed) = (record.scenario(), record.seed());
        at_rest(&record, |battle| {
            for piece in battle.standing() {
                let name = &scenario.pieces[piece.id].name;
                assert!(piece.outline.is_inside(Vec2::ZERO, scenario.table), "{name} is off the table, seed {seed}");
                let under =
                    battle.standing().find(|other| other.id < piece.id && other.outline.overlaps(&piece.outline));
                assert_eq!(under.map(|other| other.id), None, "{name} overlaps, seed {seed}");
                assert!(!scenario.objectives.iter().any(|objective| objective.outline.overlaps(&piece.outline)));
                assert!(battle.near(piece.centre(), 0.0).any(|found| found.id == piece.id), "{name} can't be found");
                assert_eq!(battle.foes(piece.id).count(), usize::from(piece.foes));
                for foe in battle.foes(piece.id).map(|foe| battle.piece(foe)) {
                    assert!(foe.is_standing() && foe.side != piece.side && foe.outline.is_within(&piece.outline, 0.01));
                    assert!(battle.foes(foe.id).any(|back| back == piece.id));
                }
            }
        });
    }
}

#[test]
fn every_battle_ends_by_nightfall_and_opens_again_the_same() {
    for record in battles() {
        assert!(record.battle().outcome().is_some() && record.battle().turn() <= record.scenario().sheet.nightfall);
        let opened = Game::open(&record.save()).expect("a save that was just written");
        assert!(opened.battle() == record.battle() && opened.actions() == record.actions());
    }
}

#[test]
fn a_refused_order_changes_nothing() {
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut refusals = 0;
    for record in every_scenario().map(|scenario| played(&scenario, BySide::new(Recruit, Random), 3)) {
        at_rest(&record, |battle| {
            // One past the last piece, too.
            let [piece, target] = [0; 2].map(|_| PieceId::new(whims.random_range(0..=battle.pieces().len())));
            let near = battle.pieces().get(piece).map_or(Vec2::NAN, |piece| piece.centre());
            let to = near + bearing(whims.random_range(0.0..360.0)) * whims.random_range(0.0..15.0);
            for order in [
                Order::Move { piece, to: Pose::new(to, Vec2::X) },
                Order::Join { commander: piece, unit: target },
                Order::Shoot { piece, target },
                Order::Charge { piece, target: Target::Piece(target) },
                Order::Charge { piece, target: Target::Objective(ObjectiveId::new(target.index() % 2)) },
                Order::Fight { piece, target },
                Order::Retreat { piece, to },
                Order::Challenge { piece, target },
                Order::Answer { accept: true },
            ] {
                let (mut after, mut events) = (battle.clone(), Vec::new());
                if after.order(order, &mut events).is_err() {
                    assert!(after == *battle && events.is_empty(), "{order:?}");
                    refusals += 1;
                }
            }
        });
    }
    assert!(refusals > 1000);
}

#[test]
fn the_same_seed_gives_the_same_battle_on_any_thread() {
    let scenario = scenario("hattin");
    let here = played(&scenario, BySide::new(Random, Recruit), 11);
    let there =
        std::thread::scope(|scope| scope.spawn(|| played(&scenario, BySide::new(Random, Recruit), 11)).join().unwrap());
    assert!(here.actions() == there.actions());
    assert!(here.actions() != played(&scenario, BySide::new(Random, Recruit), 13).actions());
}

#[test]
fn a_plan_orders_only_its_own_commands_and_keeps_the_secret() {
    let record = played(&scenario("hattin"), BySide::new(Recruit, Recruit), 5);
    let (scenario, mut step, mut lines) = (record.scenario(), (0, 0), 0);
    at_rest(&record, |battle| {
        let now = (battle.turn(), battle.step_index());
        if !matches!(battle.waiting(), Waiting::Orders(_)) || std::mem::replace(&mut step, now) == now {
            return;
        }
        for player in [Random, Recruit, Veteran] {
            let plan = finish(plan(battle.clone(), player, [0, 1, 6].map(CommandId::new).into(), 0));
            for order in plan.orders {
                let piece = order.piece().expect("neither Done nor an answer");
                assert!([0, 1, 6].contains(&scenario.pieces[piece].command.index()));
            }
            for advice in plan.advice {
                assert!(!advice.text.contains("Cross ") && !advice.text.contains("True"), "{}", advice.text);
                lines += 1;
            }
        }
    });
    assert!(lines > 20);
}

#[test]
fn advice_promises_only_shots_and_charges_that_are_legal_after_its_moves() {
    let record = played(&scenario("hattin"), BySide::new(Recruit, Recruit), 4);
    let mut promises = 0;
    for turn in 1..=record.battle().turn() {
        let mut battle = record.battle_after(record.actions_until_turn(turn));
        let plan = finish(plan(battle.clone(), Veteran, battle.scenario().commands.indices().collect(), 0));
        for order in plan.orders {
            battle.order(order, &mut Vec::new()).unwrap();
        }
        for advice in plan.advice {
            let promises_something = advice.text.contains("shoot") || advice.text.contains("charge");
            assert_eq!(advice.follow_up.is_some(), promises_something, "{}", advice.text);
            let target = match advice.follow_up {
                None => continue,
                Some(FollowUp::Shot { piece, target }) => {
                    battle.plan_shot(battle.piece(piece), battle.piece(target)).unwrap();
                    target
                }
                Some(FollowUp::Charge { piece, target }) => {
                    battle.plan_charge(piece, crate::rules::Target::Piece(target)).unwrap();
                    target
                }
            };
            let target = battle.piece(target);
            assert!(target.is_commander || advice.text.contains(&battle.scenario().troop(target.id).name));
            promises += 1;
        }
    }
    assert!(promises > 5);
}
