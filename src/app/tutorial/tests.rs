use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::practice::{PUPIL, battle, is_tutorial};
use super::skills::Skill;
use super::tips::Tip;
use crate::ai;
use crate::game::tests::{begin, give, umpire};
use crate::game::{Actor, Game, Options, Player, Request, UmpireAccess};
use crate::geometry::{Pose, bearing, vec2};
use crate::rules::{Act, Order, Waiting};
use crate::scenario::{CommandId, PieceId};
use crate::text::pseudo;

const PUPILS_COMMAND: CommandId = CommandId::from_raw_unchecked(0);
const RAIDERS_COMMAND: CommandId = CommandId::from_raw_unchecked(1);
/// More than the whole tutorial could need.
const MOST_STEPS: usize = 1000;

fn tip(game: &Game) -> Tip {
    Tip::now(game.battle(), &Skill::learnt(game))
}

fn first_order(game: &Game, player: Player, command: CommandId, seed: u64) -> Order {
    let plan = ai::finish(ai::plan(game.battle().clone(), player, vec![command], seed));
    plan.orders.first().copied().unwrap_or(Order::Done)
}

/// Plays the raiders and rolls the dice, until the pupil has orders to give.
fn wait(game: &mut Game) {
    for _ in 0..MOST_STEPS {
        match game.battle().waiting() {
            Waiting::Orders(PUPIL) | Waiting::Nothing => return,
            Waiting::Dice => game.submit(Actor::Host, Request::Roll).unwrap(),
            Waiting::Orders(_) | Waiting::Answer(_) => {
                let order = first_order(game, Player::Recruit, RAIDERS_COMMAND, 0);
                give(game, order).unwrap();
            }
        }
    }
    panic!("the pupil's go never came");
}

/// Does just what each tip says, to the end. Returns the tips, but for those of empty phases.
fn follow_the_tips(game: &mut Game) -> Vec<String> {
    let mut texts = Vec::new();
    for _ in 0..MOST_STEPS {
        wait(game);
        let tip = tip(game);
        if tip.is_last {
            return texts;
        }
        let battle = game.battle();
        assert_eq!(
            tip.orders.first().map(|&order| battle.check(order)),
            Some(Ok(())),
            "{}",
            tip.text
        );
        if battle.army(PUPIL).iter().any(|piece| battle.can_act(piece)) {
            texts.push(tip.text);
        }
        for order in tip.orders {
            // An earlier volley may have destroyed the target.
            give(game, order).ok();
            wait(game);
        }
    }
    panic!("the tips never ended");
}

/// Undoes, umpires or gives any order at all. It may well be refused.
fn do_something_stray(game: &mut Game, random: &mut Xoshiro256PlusPlus) {
    let piece = PieceId::new(random.random_range(0..game.scenario().pieces.len()));
    let centre = vec2(
        random.random_range(0.0..42.0),
        random.random_range(0.0..28.0),
    );
    let to = Pose::new(centre, bearing(random.random_range(0.0..360.0)));
    let order = first_order(game, Player::Random, PUPILS_COMMAND, random.random());
    let result = match random.random_range(0..10) {
        0 => game.submit(Actor::Host, Request::TakeBack),
        1 => umpire(game, Act::Move { piece, to }),
        2 => umpire(
            game,
            Act::SetStands {
                piece,
                stands: random.random_range(0..=6),
            },
        ),
        3..6 => give(game, Order::Done),
        _ => give(game, order),
    };
    result.ok();
}

#[test]
fn following_the_tips_teaches_every_phase_and_wins_in_a_few_steps() {
    let mut game = battle();
    let tips = follow_the_tips(&mut game).len();

    let turns = game.battle().turn();
    assert_eq!(Skill::learnt(&game), Skill::ALL);
    assert!(turns <= 3 && tips <= 15, "{tips} tips in {turns} turns");
}

#[test]
fn every_tip_goes_through_fluent() {
    let mut game = battle();
    let tips = pseudo::speaking(|| follow_the_tips(&mut game));

    pseudo::assert_translated(
        &tips.join(" "),
        "Archers, Knights, Light Cavalry, Guards, Lookouts, Sir Hugh",
    );
}

#[test]
fn undoing_the_first_move_brings_its_tip_back() {
    let mut game = battle();
    give(&mut game, Order::Done).unwrap();
    wait(&mut game);
    let first = tip(&game);

    give(&mut game, first.orders[0]).unwrap();
    assert_ne!(tip(&game).text, first.text);
    game.submit(Actor::Host, Request::TakeBack).unwrap();
    assert_eq!(tip(&game).text, first.text);
}

#[test]
fn no_stray_orders_undoing_or_umpiring_can_jam_it() {
    let start = battle();
    let options = Options {
        umpire: UmpireAccess::Open,
        ..start.options().clone()
    };
    let mut wins = 0;
    for seed in 0..100 {
        let mut game = start.branch(1, start.seats().clone(), options.clone(), seed);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..seed % 25 {
            wait(&mut game);
            do_something_stray(&mut game, &mut random);
        }
        follow_the_tips(&mut game);
        if Skill::learnt(&game).contains(&Skill::Win) {
            wins += 1;
        }
    }
    assert!(wins >= 90, "the tips won only {wins} of 100");
}

#[test]
fn a_reopened_tutorial_is_still_the_tutorial() {
    assert!(is_tutorial(&Game::open(&battle().save()).unwrap()));
    assert!(!is_tutorial(&begin("hattin", 1)));
}
