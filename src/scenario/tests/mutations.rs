//! Whatever passes the check plays to its end, and whatever doesn't is told why.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Player, Game, Seat, Viewer};
use crate::text::{Words, account};
use crate::scenario::syntax::tokens;
use crate::{ai, art};

const NUMBERS: [&str; 16] =
    ["0", "1", "2", "3", "6", "12", "24", "99", "120", "600", "0.01", "0.25", "0.5", "-1", "-12", "NaN"];
const STRAYS: [&str; 10] = ["", "(", ")", "[", "]", ",", "\"", "“", "\\", "é"];

/// Mostly slips that still parse, since those reach furthest.
fn mutate(text: &mut String, dice: &mut Xoshiro256PlusPlus) {
    let tokens: Vec<_> = tokens(text).map(|(at, token)| (at, token.to_string())).collect();
    let class = |token: &str| match token.chars().next() {
        Some('"') => 1,
        Some('-' | '0'..='9') => 2,
        Some('A'..='Z') => 3,
        _ => 0,
    };
    let wanted = *[1, 2, 2, 2, 3].choose(dice).unwrap();
    let values: Vec<_> = tokens.iter().filter(|(_, token)| class(token) == wanted).collect();
    let Some((at, token)) = values.choose(dice).copied() else { return };
    let line = text[..*at].rfind('\n').unwrap_or(0)..text[*at..].find('\n').map_or(text.len(), |end| at + end);
    let own = *at..at + token.len();
    let (range, typed) = match dice.random_range(0..12) {
        0 => (own, STRAYS.choose(dice).unwrap().to_string()),
        1 | 2 => (line, String::new()),
        3 => (line.clone(), text[line].repeat(2)),
        4..9 if wanted == 2 => (own, NUMBERS.choose(dice).unwrap().to_string()),
        _ => (own, values.choose(dice).unwrap().1.clone()),
    };
    text.replace_range(range, &typed);
}

fn play(scenario: Scenario, players: BySide<Player>, seed: u64) -> Game {
    let seats = Seat::by_side(&scenario, players);
    let mut record = Game::new(Arc::new(scenario), seats, seed, seed.is_multiple_of(4));
    ai::finish(ai::play_out(&mut record));
    assert!(record.battle().outcome().is_some());
    record
}

/// Whether it was playable.
fn try_out(text: &str, seed: u64) -> bool {
    let review = Review::of_file(text.as_bytes());
    assert!(review.problems.0.iter().all(|problem| problem.place.is_some()), "{}", review.problems);
    if let Some(preview) = &review.preview {
        // The editor draws a sheet with errors too.
        art::map(preview);
        art::table(preview, 0.2);
    }
    let Ok(scenario) = review.playable().inspect_err(|problems| assert!(problems.has_errors())) else { return false };
    assert_eq!(Sheet::read(scenario.sheet.to_ron().as_bytes()).as_ref(), Ok(&scenario.sheet));
    let players = [Player::Random, Player::Recruit, Player::Recruit, Player::Veteran, Player::Random];
    let record =
        play(scenario, BySide::from_fn(|side| players[(seed as usize / 3 + side.index()) % players.len()]), seed);
    assert!(!Words::new(record.battle(), Viewer::Shared).rulebook().is_empty());
    assert!(!account(&record, Viewer::Teacher).is_empty());
    assert_eq!(Game::open(&record.save()).unwrap().actions(), record.actions());
    true
}

/// `MUTANTS=20000` runs more.
#[test]
fn whatever_passes_the_check_plays_to_its_end() {
    let count = std::env::var("MUTANTS").map_or(300, |count| count.parse().unwrap());
    let played = (0..count).filter(|&seed: &u64| {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let built_in = str::from_utf8(BUILT_IN[seed as usize / 10 % BUILT_IN.len()].1).unwrap();
        let mut text =
            if seed % 10 == 0 { built_in } else { [FORMAT_1, FORMAT_1, ford()][seed as usize % 3] }.to_string();
        (0..dice.random_range(1..4)).for_each(|_| mutate(&mut text, &mut dice));
        std::panic::catch_unwind(|| try_out(&text, seed)).unwrap_or_else(|_| panic!("mutant {seed}:\n{text}"))
    });
    let played = played.count() as u64;
    println!("{played} of {count} mutants were playable");
    assert!((count / 8..count * 7 / 8).contains(&played));
}

#[test]
fn ten_times_hattin_plays_on_ten_times_its_table() {
    let mut sheet = Scenario::built_in("hattin").unwrap().sheet;
    sheet.table = (285.0, 190.0);
    sheet.rules.retain(|rule| !matches!(rule.effect, Effect::StaysNear { .. }));
    for side in &mut sheet.sides {
        side.deployment = None;
        side.lay_out_afresh();
        let units = side.commands.iter_mut().flat_map(|command| &mut command.units);
        units.for_each(|units| units.count = Some(10 * units.len()));
    }
    let scenario = parse(&sheet.to_ron());
    assert_eq!(scenario.pieces.len(), 470);
    let record = play(scenario, BySide::both(Player::Recruit), 1);
    assert!(record.events().filter(|event| matches!(event, crate::rules::Event::Charged { .. })).count() > 50);
}
