use super::*;
use crate::rules::{Act, Event, Refusal, Roll, Throw};

fn at_first_roll(seed: u64) -> Game {
    let mut record = begin("chalons", seed);
    play_until(&mut record, |battle| battle.waiting() == Waiting::Dice);
    record
}

fn next_dice(record: &Game) -> Vec<Event> {
    let mut record = record.clone();
    record.roll().unwrap();
    record.actions().last().unwrap().events.clone()
}

#[test]
fn undo_goes_back_through_orders_and_phases_as_far_as_the_last_roll() {
    let mut record = at_first_roll(1);
    record.roll().unwrap();
    play_until(&mut record, |battle| battle.waiting() != Waiting::Dice);
    assert!(!record.can_take_back());
    let mut before = Vec::new();
    for _ in 0..2 {
        before.push(record.battle().clone());
        record.order(Order::Done, Author::Person).unwrap();
    }

    while let Some(battle) = before.pop() {
        assert!(record.undo());
        assert_eq!(*record.battle(), battle);
    }
    assert!(!record.undo());
}

#[test]
fn before_any_dice_undo_goes_back_to_the_start() {
    let mut record = at_first_roll(1);

    while record.undo() {}
    assert_eq!((record.actions().len(), record.battle()), (1, begin("chalons", 1).battle()));
}

#[test]
fn one_undo_takes_back_a_whole_gesture_and_the_computers_reply() {
    let mut record = begin("hattin", 1);
    for by in [Author::Person, Author::Person, Author::SameGesture, Author::Computer] {
        record.order(Order::Done, by).unwrap();
    }

    assert!(record.undo());
    assert_eq!(record.actions().len(), 2);
}

#[test]
fn neither_undo_nor_a_refusal_changes_the_next_dice() {
    let mut record = at_first_roll(1);
    let (dice, entries) = (next_dice(&record), record.actions().len());

    assert_eq!(record.order(Order::Done, Author::Person), Err(Refusal::DiceFirst));
    assert!(record.throw(Throw::Hits(99)).is_err());
    assert_eq!(record.actions().len(), entries);
    assert!(record.undo());
    assert_eq!(record.roll(), Err(Refusal::NoDiceDue));
    step(&mut record);
    assert_eq!(next_dice(&record), dice);
}

#[test]
fn the_same_seed_gives_the_same_battle_and_another_gives_another() {
    assert_eq!(finished("chalons", 7).actions(), finished("chalons", 7).actions());
    assert_ne!(finished("chalons", 7).actions(), finished("chalons", 8).actions());
}

#[test]
fn the_dice_are_fair() {
    let (roll, mut dice, mut counts): (Roll, _, _) =
        (at_first_roll(1).battle().roll_due().unwrap(), Dice::new(1), [0.0; 6]);
    for _ in 0..10_000 {
        let Throw::Faces(faces) = dice.throw(&roll) else { panic!("no faces") };
        faces.into_iter().for_each(|face| counts[usize::from(face) - 1] += 1.0);
    }
    let expected = counts.iter().sum::<f64>() / 6.0;
    let chi_squared: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();

    // Fair dice go over this once in a thousand times.
    assert!(chi_squared < 20.5, "{counts:?}");
}

#[test]
fn the_umpire_rewinds_past_dice_with_a_mark_in_the_log_and_fresh_dice() {
    let start = at_first_roll(1);
    let mut record = finished("chalons", 1);
    let from_turn = record.battle().turn();

    assert_eq!(record.rewind(record.actions().len()), Err(Refusal::NothingToChange));
    record.rewind(start.actions().len()).unwrap();
    assert_eq!(record.battle(), start.battle());
    assert_eq!(record.events().last(), Some(&Event::Umpired(Act::Rewind { from_turn })));
    assert!(!record.can_take_back());
    assert_ne!(next_dice(&record), next_dice(&start));
}

#[test]
fn a_branch_from_any_point_plays_on_with_its_own_dice() {
    let old = finished("chalons", 1);

    for entries in [0, 1, old.actions().len() / 3, old.actions().len() / 2] {
        let mut new = old.branch(entries, 2);
        assert_eq!(*new.battle(), old.battle_after(entries.max(1)));
        play_until(&mut new, |_| false);
        assert!(new.battle().outcome().is_some());
        assert_eq!(new.actions()[..entries], old.actions()[..entries]);
        assert_ne!(new.actions(), old.actions());
    }
}

#[test]
fn players_are_chosen_by_side_in_any_letter_case() {
    let scenario = Scenario::built_in("chalons").unwrap();
    let choose = |choice: &str| Seat::choose(&scenario, &[choice.into()], Player::Human);

    assert_eq!(choose(" HUNS = General"), Ok(BySide::new(Player::Human, Player::General)));
    assert_eq!(choose("Goths=general").unwrap_err(), "no side 'Goths'; the sides are Romans and Huns");
    assert!(choose("huns=wizard").unwrap_err().starts_with("no player 'wizard'"));
    assert!(choose("huns").unwrap_err().contains("NAME=PLAYER"));
}

#[test]
fn rewinds_can_be_taken_back_one_by_one_even_after_reopening() {
    let whole = finished("chalons", 1);
    let mut record = whole.clone();
    record.rewind(record.actions_until_turn(3)).unwrap();
    let once = record.clone();
    record.rewind(record.actions_until_turn(2)).unwrap();
    let mut record = Game::open(&record.save()).unwrap();

    record.take_back_rewind().unwrap();
    assert!(record.actions() == once.actions());
    record.take_back_rewind().unwrap();
    assert!(record.actions() == whole.actions());
    assert_eq!(record.take_back_rewind(), Err(Refusal::NothingToChange));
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

#[test]
fn a_pin_opens_only_with_its_own_digits_and_is_not_written_in_the_save() {
    let pin = Pin::new("90210417", 3);
    let mut record = begin("hattin", 1);
    record.options.umpire = UmpireAccess::Locked(pin.clone());

    assert!(pin.matches("90210417") && !pin.matches("90210418") && !pin.matches(""));
    assert!(!String::from_utf8(record.save()).unwrap().contains("90210417"));
    assert_eq!(Game::open(&record.save()).unwrap().options, record.options);
}
