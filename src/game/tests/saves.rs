use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::*;
use crate::text::{Words, account, turning_points};

/// A short Hattin with reinforcements, morale and an umpire, so that it holds every kind of event.
const FORMAT_1: &[u8] = include_bytes!("../../../tests/fixtures/save-1.json");

fn refusal(bytes: &[u8]) -> SaveError {
    Game::open(bytes).map(drop).unwrap_err()
}

fn is_damaged(bytes: &[u8]) -> bool {
    refusal(bytes).to_string().starts_with("it is damaged")
}

fn edited(edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut save = serde_json::from_slice(FORMAT_1).unwrap();
    edit(&mut save);
    serde_json::to_vec(&save).unwrap()
}

#[test]
fn a_battle_saved_at_any_moment_goes_on_exactly_as_it_would_have() {
    for name in ["hattin", "chalons"] {
        let mut game = begin(name, 3);
        let mut kinds = Vec::new();
        for _ in 0..MOST_STEPS {
            if !step(&mut game) {
                break;
            }
            let battle = game.battle();
            let moment = (
                battle.step(),
                battle.challenger().is_some(),
                battle.roll_due().map(|roll| roll.purpose),
            );
            if kinds.contains(&moment) && !game.actions().len().is_multiple_of(97) {
                continue;
            }
            kinds.push(moment);
            let mut reopened = Game::open(&game.save()).unwrap();
            let mut original = game.clone();
            assert_eq!(
                (reopened.battle(), reopened.can_take_back()),
                (original.battle(), original.can_take_back())
            );
            for _ in 0..10 {
                assert_eq!(step(&mut reopened), step(&mut original));
            }
            assert_eq!(reopened.actions(), original.actions());
        }
        assert_eq!(Game::open(&game.save()).unwrap().save(), game.save());
    }
}

#[test]
fn a_save_of_format_1_opens_whole_and_stays_whole_when_saved_again() {
    let game = Game::open(&Game::open(FORMAT_1).unwrap().save()).unwrap();
    let written: Value = serde_json::from_slice(FORMAT_1).unwrap();

    assert_eq!(
        (
            game.title.as_str(),
            game.seats()[0].name.as_str(),
            game.seed()
        ),
        ("Class 7B", "Zoë", 1187)
    );
    assert_eq!(
        Words::new(game.battle(), Viewer::Shared)
            .outcome()
            .unwrap()
            .0,
        "Partial Saracen victory"
    );
    let actions: Value =
        serde_json::from_str(&serde_json::to_string(game.actions()).unwrap()).unwrap();
    assert!(actions == written["entries"]);
}

#[test]
fn a_log_that_goes_back_to_nowhere_is_called_damaged() {
    for change in [
        json!({"TakenBack": 99}),
        json!({"Rewound": 0}),
        json!("RewindTakenBack"),
        json!({"Seats": []}),
    ] {
        let mut save: Value = serde_json::from_slice(&begin("chalons", 1).save()).unwrap();
        save["log"]
            .as_array_mut()
            .unwrap()
            .push(json!({"actor": "Host", "change": change}));

        assert!(is_damaged(save.to_string().as_bytes()), "{change}");
    }
}

#[test]
fn a_save_that_went_through_a_text_editor_opens_the_same() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_slice::<Value>(FORMAT_1).unwrap()).unwrap();
    let text = format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n"));
    let unicode: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();

    for bytes in [text.as_bytes(), &unicode] {
        assert!(Game::open(bytes).unwrap().save() == Game::open(FORMAT_1).unwrap().save());
    }
}

#[test]
fn a_save_cut_short_anywhere_is_called_truncated() {
    let mid_letter = FORMAT_1.iter().position(|byte| !byte.is_ascii()).unwrap() + 1;

    for length in (0..200)
        .chain((200..FORMAT_1.len()).step_by(997))
        .chain([mid_letter, FORMAT_1.len() - 1])
    {
        let error = refusal(&FORMAT_1[..length]);
        assert!(
            matches!(error, SaveError::Truncated),
            "at {length}: {error}"
        );
    }
}

#[test]
fn another_kind_of_file_is_called_foreign() {
    for file in [
        &b"{\"name\": \"Hattin\"}"[..],
        b"[2]",
        b"[1, 2",
        b"7",
        b"\x89PNG\r\n",
        crate::scenario::BUILT_IN[0].1,
    ] {
        let error = refusal(file);
        assert!(
            matches!(error, SaveError::Foreign),
            "{}: {error}",
            String::from_utf8_lossy(file)
        );
    }
}

#[test]
fn a_save_from_a_later_release_is_called_newer_whatever_it_holds() {
    assert!(matches!(
        refusal(br#"{"sandtable_save": 3, "dragons": []}"#),
        SaveError::Newer(3)
    ));
}

#[test]
fn a_save_that_makes_no_sense_is_called_damaged_with_the_reason() {
    let reason = |edit: fn(&mut Value)| refusal(&edited(edit)).to_string();

    assert_eq!(
        reason(|save| save["seats"] = json!([])),
        "it is damaged: its players don't match its commands"
    );
    assert_eq!(
        reason(|save| save["entries"] = json!([])),
        "it is damaged: the start of the battle is missing"
    );
    assert_eq!(
        reason(|save| save["entries"][1]["events"] = json!([{"Escaped": {"piece": 999}}])),
        "it is damaged: entry 2 can't have happened in this battle"
    );
    assert!(reason(|save| save["scenario"]["nightfall"] = json!("soon")).contains("soon"));
}

#[test]
fn a_roll_with_more_or_fewer_dice_than_its_purpose_allows_is_called_damaged() {
    for purpose in ["challenge", "commander", "arrival"] {
        for dice in [0, 3] {
            let save = edited(|save| {
                let events = save["entries"]
                    .as_array_mut()
                    .unwrap()
                    .iter_mut()
                    .map(|entry| &mut entry["events"][0]);
                let mut rolls = events.filter_map(|event| event.get_mut("Rolled"));
                let rolled = rolls
                    .find(|rolled| rolled["roll"]["purpose"] == purpose)
                    .unwrap();
                rolled["roll"]["dice"] = json!(dice);
                rolled["throw"] = json!({"Faces": vec![1; dice]});
            });
            assert!(is_damaged(&save), "{dice} dice for {purpose}");
        }
    }
}

#[test]
fn a_save_past_the_limits_of_size_or_nesting_is_refused() {
    let nested = |depth: usize| {
        let condition = format!(
            "{}\"Nightfall\"{}",
            "{\"Not\":".repeat(depth),
            "}".repeat(depth)
        );
        let save = edited(|save| save["scenario"]["victory"][0]["when"] = json!("HERE"));
        String::from_utf8(save)
            .unwrap()
            .replace("\"HERE\"", &condition)
            .into_bytes()
    };

    assert!(matches!(
        refusal(&vec![b' '; MAX_FOREIGN_BYTES + 1]),
        SaveError::TooLarge { .. }
    ));
    Game::open(&nested(4)).unwrap();
    for depth in [50, 100_000] {
        assert!(is_damaged(&nested(depth)));
    }
}

/// Changes, drops, repeats or swaps something somewhere inside.
fn mutate(value: &mut Value, random: &mut Xoshiro256PlusPlus) {
    let mut below = |limit: usize| random.random_range(0..limit);
    match value {
        Value::Array(items) if !items.is_empty() => {
            let one = below(items.len());
            let other = below(items.len());
            match below(12) {
                0 => drop(items.remove(one)),
                1 => items.insert(other, items[one].clone()),
                2 => items.swap(one, other),
                _ => mutate(&mut items[one], random),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let nth = below(fields.len());
            mutate(fields.values_mut().nth(nth).unwrap(), random);
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => {
            *text = ["", "all", "Person", "melee", "challenge", "Knights"][below(6)].into()
        }
        Value::Number(number) if number.is_f64() => {
            *value = json!([0.0, -3.0, 45.0, 9e4, 1e38, 1e39][below(6)])
        }
        _ => *value = json!([0, 1, 2, below(60), below(60), 255, 65_535][below(7)]),
    }
}

#[test]
fn whatever_opens_after_a_mutation_can_be_told_and_played_on() {
    let format_1: Value = serde_json::from_slice(FORMAT_1).unwrap();
    let format_2: Value = serde_json::from_slice(&Game::open(FORMAT_1).unwrap().save()).unwrap();
    let mut opened = 0;
    let seeds = std::env::var("SANDTABLE_MUTATIONS").map_or(200, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let mut save = if seed % 5 < 2 {
            format_1.clone()
        } else {
            format_2.clone()
        };
        let list = if save["sandtable_save"] == 1 {
            "entries"
        } else {
            "log"
        };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let entries = save[list].as_array_mut().unwrap();
        entries.truncate(random.random_range(1..=entries.len()));
        // A change near the end is the likeliest to get past the checks.
        let mut tail = Value::from(
            entries.split_off(
                entries
                    .len()
                    .saturating_sub([2, 20, 2000][seed as usize % 3]),
            ),
        );
        mutate(
            if seed % 4 == 0 {
                &mut save["scenario"]
            } else {
                &mut tail
            },
            &mut random,
        );
        save[list]
            .as_array_mut()
            .unwrap()
            .append(tail.as_array_mut().unwrap());
        let Ok(mut game) = Game::open(&serde_json::to_vec(&save).unwrap()) else {
            continue;
        };
        opened += 1;

        let seats = Seat::by_side(game.scenario(), BySide::both(Player::Human));
        game.submit(Actor::Host, Request::Seats(seats)).ok();
        let turn = game.battle().turn();
        play_until(&mut game, |battle| {
            seed % 10 != 0 && battle.turn() > turn + 1
        });
        assert!(
            game.battle().outcome().is_some() || game.battle().turn() > turn + 1,
            "seed {seed} stalls"
        );
        assert!(!account(&game, Viewer::Teacher).is_empty());
        turning_points(&game, Viewer::Shared);
        Game::open(&game.save()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
    assert!((seeds / 5..seeds).contains(&opened), "{opened} opened");
}
