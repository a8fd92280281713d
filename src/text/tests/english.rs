//! What is said, word for word.

use super::reference;
use crate::game::tests::{begin, finished, give, umpire};
use crate::game::{Chances, Verdict, Viewer};
use crate::rules::tests::Table;
use crate::rules::{Act, Battle, Event, Order, Refusal, Throw};
use crate::scenario::{BUILT_IN, BySide, Condition, PieceId, Scenario};
use crate::text::phrases::{inches, or_more};
use crate::text::{Words, account, turning_points};

fn why<T>(table: &Table, piece: PieceId, result: Result<T, Refusal>) -> String {
    Words::new(table, Viewer::Shared).refusal(&result.map(drop).unwrap_err(), Some(piece))
}

#[test]
fn measures_are_rounded_and_agree_with_their_numbers() {
    let distances = [1.0, 1.04, 0.25, 7.46, -0.001].map(inches);

    assert_eq!(
        distances,
        ["1 inch", "1 inch", "0.25 inches", "7.5 inches", "0 inches"]
    );
    assert_eq!([5, 6].map(or_more), ["5+", "6"]);
}

#[test]
fn a_refusal_says_why_and_by_how_much() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let archers = table.place("Archers", (45.0, 46.0));
    let guy = table.place("King Guy", (45.0, 12.0));
    let shot = table.shoot(archers, knights);
    let charge = table.charge(archers, knights);

    assert_eq!(
        why(&table, archers, shot),
        "That is 13.75 inches away. Archers shoot 12."
    );
    assert_eq!(
        why(&table, archers, charge),
        "That charge is 13.75 inches. Archers charge 6."
    );
    assert_eq!(
        why(&table, knights, table.path(knights, (58.2, 30.0))),
        "That is 13.2 inches. Knights move 12."
    );
    assert_eq!(
        why(&table, knights, table.path(knights, (57.03, 30.0))),
        "That is 12.03 inches. Knights move 12."
    );
    assert_eq!(
        why(&table, guy, table.path(guy, (45.0, 17.75))),
        "King Guy must stay within 6 inches of the King's tent. That is 8 inches away."
    );
}

#[test]
fn a_commander_is_one_and_a_unit_is_many() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let guy = table.place("King Guy", (45.0, 12.0));
    let words = Words::new(&table, Viewer::Shared);

    assert_eq!(
        words.event(&Event::Escaped { piece: guy }).unwrap(),
        "King Guy escapes from the battle."
    );
    assert_eq!(
        words.event(&Event::Escaped { piece: knights }).unwrap(),
        format!("{} escape from the battle.", words.piece(knights))
    );
}

#[test]
fn a_roll_says_why_there_are_that_many_dice() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (15.0, 33.0));
    let archers = table.place("Archers", (15.0, 38.0));
    assert_eq!(
        Words::new(&table, Viewer::Shared).sum(&table.melee(knights, archers)),
        "6 stands − 1 thirst + 1 hill"
    );

    table.attach("Balian of Ibelin", knights);
    let words = Words::new(&table, Viewer::Shared);
    let roll = table.melee(knights, archers);
    assert_eq!(
        words.sum(&roll),
        "6 stands − 1 thirst + 1 hill + 1 commander"
    );
    assert_eq!(
        words.needs(&roll),
        "6 dice, hitting on 5+, and 1 for Balian of Ibelin on 4+"
    );
    assert_eq!(
        words.roll_result(&roll, &Throw::Faces(vec![4, 4, 4, 4, 4, 5, 4])),
        "2 hits"
    );
}

#[test]
fn the_log_gives_the_strength_after_the_name_of_those_who_roll() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let archers = table.place("Archers", (45.0, 38.0));
    let roll = table.volley(archers, knights);
    let words = Words::new(&table, Viewer::Shared);

    assert_eq!(
        words.roll_summary(&roll, &Throw::Hits(2)),
        format!(
            "{} (6 stands) shoot at {}. 2 hits.",
            words.piece(archers),
            words.piece(knights)
        )
    );
}

#[test]
fn chalons_speaks_of_bases() {
    let mut table = Table::chalons();
    let skirmishers = table.place("Skirmish Archers", (52.0, 30.0));
    let infantry = table.place("Infantry", (45.0, 30.0));
    table.charge(skirmishers, infantry).unwrap();

    let sum = Words::new(&table, Viewer::Shared).sum(&table.melee(infantry, skirmishers));
    assert_eq!(sum, "6 bases − 4 flanked; 4+ for skirmishers");
}

#[test]
fn the_opposite_of_a_list_of_conditions_is_a_list_of_their_opposites() {
    let table = Table::hattin();
    let words = Words::new(&table, Viewer::Shared);
    let either = Condition::Any(vec![Condition::Nightfall, Condition::Turn(3)]);
    let both = Condition::All(vec![Condition::EndOfTurn, either]);

    assert_eq!(
        words.condition(&both),
        "the turn is over and (night has fallen or turn 3 has begun)"
    );
    assert_eq!(
        words.condition(&Condition::Not(Box::new(both))),
        "the turn is not over or (night has not fallen and turn 3 has not begun)"
    );
}

#[test]
fn a_verdict_never_promises_a_win_and_mentions_frequent_draws() {
    let table = Table::hattin();
    let words = Words::new(&table, Viewer::Shared);
    let chances = |crusaders, saracens| Chances {
        games: 100,
        wins: BySide::new(crusaders, saracens),
    };

    assert_eq!(
        words.verdict(&Verdict {
            now: chances(0, 100),
            start: chances(90, 10)
        }),
        "From here the Saracens win almost every battle. At the start they won about 1 battle in 10."
    );
    assert_eq!(
        words.verdict(&Verdict {
            now: chances(40, 40),
            start: chances(0, 100)
        }),
        "From here each side wins about 4 battles in 10. At the start the Crusaders won hardly any \
         battles. From here there is a draw in about 2 battles in 10."
    );
}

/// Whether the line of a battle's rulebook that has these words is a house rule, if there is one.
fn is_house_rule(battle: &str, words: &str) -> Option<bool> {
    let sections = Words::new(&Table::ready(battle), Viewer::Shared).rulebook();
    let mut lines = sections.into_iter().flat_map(|section| section.lines);
    lines
        .find(|line| line.text.contains(words))
        .map(|line| line.house)
}

#[test]
fn the_rulebook_marks_house_rules_and_follows_the_scenario() {
    assert_eq!(is_house_rule("hattin", "1 die fewer in melee"), Some(false));
    assert_eq!(is_house_rule("chalons", "1 die fewer in melee"), None);
    assert_eq!(
        is_house_rule("hattin", "shoot in any direction"),
        Some(true)
    );
    assert_eq!(is_house_rule("chalons", "shoot in any direction"), None);
    assert_eq!(
        is_house_rule("chalons", "Night falls after turn"),
        Some(true)
    );
}

#[test]
fn the_account_leaves_out_empty_phases_and_marks_the_umpire() {
    let mut game = begin("chalons", 1);
    for _ in 0..3 {
        give(&mut game, Order::Done).unwrap();
    }
    umpire(
        &mut game,
        Act::SetStands {
            piece: PieceId::new(0),
            stands: 4,
        },
    )
    .unwrap();
    let lines: Vec<String> = account(&game, Viewer::Shared)
        .into_iter()
        .map(|told| told.text)
        .collect();

    assert_eq!(
        lines,
        [
            "Chalons, June 451",
            "Turn 1: Huns shoot",
            "Umpire: Aetius' Heavy Cavalry now have 4 bases."
        ]
    );
}

#[test]
fn turning_points_lead_to_their_moments_in_every_built_in_battle() {
    for (name, _) in BUILT_IN {
        let game = finished(name, 1);
        let points = turning_points(&game, Viewer::Shared);
        let &(charge, _) = points
            .iter()
            .find(|(_, text)| text.starts_with("The first charge"))
            .unwrap();
        let &(end, _) = points.last().unwrap();

        assert!(points.is_sorted_by(|(earlier, _), (later, _)| earlier < later));
        assert_eq!(game.battle_after(charge - 1).engagements().len(), 0);
        assert_eq!(game.battle_after(charge).engagements().len(), 1);
        assert!(matches!(
            game.actions()[end - 1].events.last(),
            Some(Event::Ended(_))
        ));
    }
}

#[test]
fn nothing_that_is_said_makes_its_own_plural_of_a_stand() {
    for (name, _) in BUILT_IN {
        let mut sheet = Scenario::built_in(name).unwrap().sheet;
        sheet.stand_word = "hoplos".into();
        sheet.stand_plural = "hoploi".into();
        let mut battle = Battle::new(Scenario::new(sheet).unwrap().into());
        let mut said = reference(&battle, Viewer::Teacher);
        for event in finished(name, 1).events() {
            battle.apply(event);
            let words = Words::new(&battle, Viewer::Teacher);
            said += &format!("{:?} {:?}", words.event(event), words.lessons(event));
        }
        assert!(
            said.contains("6 hoploi") && said.contains("1 hoplos"),
            "{name}"
        );
        assert!(!said.to_lowercase().contains("hoploss"), "{name}");
    }
}
