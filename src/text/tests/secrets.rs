//! Who hears of the True Cross (H11) and of the escape (H12).

use std::fmt::Write;

use super::reference;
use crate::game::Viewer;
use crate::game::tests::{begin, play_until, umpire};
use crate::geometry::{Pose, Vec2, vec2};
use crate::rules::Act;
use crate::rules::tests::Table;
use crate::scenario::{Scenario, Side};
use crate::text::{Words, account, json_lines, turning_points};

const CRUSADERS: Viewer = Viewer::Side(Side::First);
const SARACENS: Viewer = Viewer::Side(Side::Second);

fn names_the_cross(text: &str) -> bool {
    text.contains("Cross ") || text.contains("True") || text.contains("relic")
}

#[test]
fn h11_only_the_crusaders_and_the_teacher_hear_of_the_cross_before_it_is_captured() {
    let mut table = Table::hattin();
    let guard = table.place("Crusader Infantry", (45.0, 9.75));
    let bedouin = table.place("Bedouin", (45.0, 16.0));
    let guarded = table.charge_tent(bedouin).unwrap_err();
    table.charge(bedouin, guard).unwrap();
    table.fight(&[0, 0]);

    for (viewer, knows) in [
        (Viewer::Shared, false),
        (SARACENS, false),
        (CRUSADERS, true),
        (Viewer::Teacher, true),
    ] {
        let words = Words::new(&table, viewer);
        let told: Vec<_> = table
            .events
            .iter()
            .map(|event| words.event(event))
            .collect();
        let taught: Vec<_> = table
            .events
            .iter()
            .map(|event| words.lessons(event))
            .collect();
        let sum = words.sum(&table.melee(guard, bedouin));
        for text in [
            reference(&table, viewer),
            format!("{told:?}"),
            format!("{taught:?}"),
            sum,
        ] {
            assert_eq!(names_the_cross(&text), knows, "{viewer:?}: {text}");
        }
        assert!(!names_the_cross(&words.refusal(&guarded, Some(bedouin))));
    }
    assert_eq!(
        Words::new(&table, SARACENS).sum(&table.melee(guard, bedouin)),
        "6 stands − 1 thirst + 2 King's tent"
    );
}

#[test]
fn h11_a_capture_or_the_teacher_tells_everyone() {
    let mut captured = Table::hattin();
    let bedouin = captured.place("Bedouin", (45.0, 16.0));
    let mut revealed = captured.clone();
    captured.charge_tent(bedouin).unwrap();
    revealed.umpire(Act::RevealSecrets).unwrap();

    for table in [captured, revealed] {
        let told: Vec<_> = table
            .events
            .iter()
            .map(|event| Words::new(&table, SARACENS).event(event))
            .collect();
        assert!(names_the_cross(&format!("{told:?}")));
        assert!(names_the_cross(&reference(&table, SARACENS)));
    }
}

#[test]
fn h11_no_log_of_a_battle_in_progress_names_the_cross() {
    let mut game = begin("hattin", 1);
    let archers = game
        .scenario()
        .pieces
        .position(|piece| piece.name.ends_with("Archers"))
        .unwrap();
    let behind_the_tent = Pose::new(vec2(45.0, 1.0), Vec2::Y);
    umpire(
        &mut game,
        Act::Move {
            piece: archers,
            to: behind_the_tent,
        },
    )
    .unwrap();
    play_until(&mut game, |battle| battle.turn() == 2);
    let mut json = String::new();
    json_lines(&game, true, None, |line| json.write_str(&line)).unwrap();
    let story = |viewer| {
        format!(
            "{:?} {:?}",
            account(&game, viewer),
            turning_points(&game, viewer)
        )
    };

    assert!(
        names_the_cross(&story(CRUSADERS)),
        "there was a fight by the tent"
    );
    for text in [story(Viewer::Shared), story(SARACENS), json] {
        assert!(!names_the_cross(&text));
    }
}

#[test]
fn h11_the_pages_that_everyone_reads_keep_the_secret() {
    let sheet = Scenario::built_in("hattin").unwrap().sheet;
    let sides: Vec<_> = sheet
        .sides
        .iter()
        .map(|side| (&side.aims, &side.briefing))
        .collect();

    assert!(!names_the_cross(&format!(
        "{} {:?} {sides:?}",
        sheet.summary, sheet.briefing
    )));
    assert!(names_the_cross(&sheet.side(Side::First).secret_briefing));
}

/// Whether the viewer reads each of the words that would give the escape away.
fn escape_hints(table: &Table, viewer: Viewer) -> [bool; 3] {
    let reference = reference(table, viewer);
    ["escape", "Partial", "Complete"].map(|word| reference.contains(word))
}

#[test]
fn h12_no_player_hears_of_the_escape_until_it_opens() {
    let mut table = Table::hattin();

    for viewer in [Viewer::Shared, CRUSADERS, SARACENS] {
        assert_eq!(escape_hints(&table, viewer), [false; 3]);
    }
    assert_eq!(escape_hints(&table, Viewer::Teacher), [true; 3]);
    table.umpire(Act::OpenEscape).unwrap();
    assert_eq!(escape_hints(&table, Viewer::Shared), [true; 3]);
}
