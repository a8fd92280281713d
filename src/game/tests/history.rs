use super::*;
use crate::rules::Throw;

fn at_first_roll(seed: u64) -> Game {
    let mut game = begin("chalons", seed);
    play_until(&mut game, |battle| battle.waiting() == Waiting::Dice);
    game
}

fn take_back(game: &mut Game) -> bool {
    game.submit(Actor::Host, Request::TakeBack).is_ok()
}

fn next_dice(game: &Game) -> Vec<Event> {
    let mut game = game.clone();
    game.submit(Actor::Host, Request::Roll).unwrap();
    game.actions().last().unwrap().events.clone()
}

#[test]
fn undo_goes_back_through_orders_and_phases_as_far_as_the_last_roll() {
    let mut game = at_first_roll(1);
    game.submit(Actor::Host, Request::Roll).unwrap();
    play_until(&mut game, |battle| battle.waiting() != Waiting::Dice);
    assert!(!game.can_take_back());
    let mut before = Vec::new();
    for _ in 0..2 {
        before.push(game.battle().clone());
        give(&mut game, Order::Done).unwrap();
    }

    while let Some(battle) = before.pop() {
        assert!(take_back(&mut game));
        assert_eq!(*game.battle(), battle);
    }
    assert!(!take_back(&mut game));
}

#[test]
fn before_any_dice_undo_goes_back_to_the_start() {
    let mut game = at_first_roll(1);

    for _ in 0..game.actions().len() {
        take_back(&mut game);
    }
    assert_eq!(
        (game.actions().len(), game.battle()),
        (1, begin("chalons", 1).battle())
    );
}

#[test]
fn one_undo_takes_back_a_whole_gesture_and_the_computers_reply() {
    let mut game = begin("hattin", 1);
    let seats = Seat::by_side(game.scenario(), BySide::new(Player::Recruit, Player::Human));
    game.submit(Actor::Host, Request::Seats(seats)).unwrap();
    let unit = game
        .battle()
        .enemies(crate::scenario::Side::First)
        .next()
        .unwrap();
    let orders = vec![
        Order::Move {
            piece: unit.id,
            to: unit.pose(),
        },
        Order::Done,
    ];
    game.submit(Actor::Seat(game.awaited()[0]), Request::Orders(orders))
        .unwrap();
    crate::ai::finish(crate::ai::play_out(&mut game));
    assert_eq!(game.actions().len(), 4);

    assert!(take_back(&mut game));
    assert_eq!(game.actions().len(), 1);
}

#[test]
fn neither_undo_nor_a_refusal_changes_the_next_dice() {
    let mut game = at_first_roll(1);
    let dice = next_dice(&game);
    let actions = game.actions().len();

    assert_eq!(give(&mut game, Order::Done), Err(Refusal::DiceFirst));
    assert!(
        game.submit(Actor::Host, Request::Throw(Throw::Hits(99)))
            .is_err()
    );
    assert_eq!(game.actions().len(), actions);
    assert!(take_back(&mut game));
    assert_eq!(
        game.submit(Actor::Host, Request::Roll),
        Err(Refusal::NoDiceDue)
    );
    step(&mut game);
    assert_eq!(next_dice(&game), dice);
}

#[test]
fn the_same_seed_gives_the_same_battle_and_another_gives_another() {
    assert_eq!(
        finished("chalons", 7).actions(),
        finished("chalons", 7).actions()
    );
    assert_ne!(
        finished("chalons", 7).actions(),
        finished("chalons", 8).actions()
    );
}

#[test]
fn the_dice_are_fair() {
    let roll = at_first_roll(1).battle().roll_due().unwrap();
    let mut dice = Dice::new(1);
    let mut counts = [0.0; 6];
    for _ in 0..10_000 {
        let Throw::Faces(faces) = dice.throw(&roll) else {
            panic!("no faces")
        };
        for face in faces {
            counts[usize::from(face) - 1] += 1.0;
        }
    }
    let expected = counts.iter().sum::<f64>() / 6.0;
    let chi_squared: f64 = counts
        .iter()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();

    // Fair dice go over this once in a thousand times.
    assert!(chi_squared < 20.5, "{counts:?}");
}

#[test]
fn the_umpire_rewinds_past_dice_with_a_mark_in_the_log_and_fresh_dice() {
    let start = at_first_roll(1);
    let mut game = finished("chalons", 1);
    let from_turn = game.battle().turn();

    assert_eq!(
        game.submit(Actor::Umpire, Request::Rewind(game.actions().len())),
        Err(Refusal::NothingToChange)
    );
    game.submit(Actor::Umpire, Request::Rewind(start.actions().len()))
        .unwrap();
    assert_eq!(game.battle(), start.battle());
    assert_eq!(
        game.events().last(),
        Some(&Event::Umpired(Act::Rewind { from_turn }))
    );
    assert!(!game.can_take_back());
    assert_ne!(next_dice(&game), next_dice(&start));
}

#[test]
fn a_branch_from_any_point_plays_on_with_its_own_dice() {
    let old = finished("chalons", 1);

    for actions in [0, 1, old.actions().len() / 3, old.actions().len() / 2] {
        let mut new = old.branch(actions, old.seats().clone(), Options::default(), 2);
        assert_eq!(*new.battle(), old.battle_after(actions.max(1)));
        play_until(&mut new, |_| false);
        assert!(new.battle().outcome().is_some());
        assert_eq!(new.actions()[..actions], old.actions()[..actions]);
        assert_ne!(new.actions(), old.actions());
    }
}

#[test]
fn players_are_chosen_by_side_in_any_letter_case() {
    let scenario = Scenario::built_in("chalons").unwrap();
    let choose = |choice: &str| {
        Seat::choose(&scenario, &[choice.into()], Player::Human).map_err(|error| error.to_string())
    };

    assert_eq!(
        choose(" HUNS = General"),
        Ok(BySide::new(Player::Human, Player::General))
    );
    assert_eq!(
        choose("Goths=general").unwrap_err(),
        "no side 'Goths'; the sides are Romans and Huns"
    );
    assert!(
        choose("huns=wizard")
            .unwrap_err()
            .starts_with("no player 'wizard'")
    );
    assert!(choose("huns").unwrap_err().contains("NAME=PLAYER"));
}

#[test]
fn rewinds_can_be_taken_back_one_by_one_even_after_reopening() {
    let whole = finished("chalons", 1);
    let mut game = whole.clone();
    game.submit(Actor::Umpire, Request::Rewind(game.actions_until_turn(3)))
        .unwrap();
    let once = game.clone();
    game.submit(Actor::Umpire, Request::Rewind(game.actions_until_turn(2)))
        .unwrap();
    let mut game = Game::open(&game.save()).unwrap();

    game.submit(Actor::Umpire, Request::TakeBackRewind).unwrap();
    assert!(game.actions() == once.actions());
    game.submit(Actor::Umpire, Request::TakeBackRewind).unwrap();
    assert!(game.actions() == whole.actions());
    assert_eq!(
        game.submit(Actor::Umpire, Request::TakeBackRewind),
        Err(Refusal::NothingToChange)
    );
}

#[test]
fn a_seed_gives_the_dice_that_it_always_has() {
    let mut roll = at_first_roll(1).battle().roll_due().unwrap();
    roll.dice = 6;
    roll.commander = None;
    let mut dice = Dice::new(1187);

    assert_eq!(dice.throw(&roll), Throw::Faces(vec![5, 4, 4, 1, 5, 1]));
    assert_eq!(dice.throw(&roll), Throw::Faces(vec![5, 5, 2, 1, 2, 5]));
}
