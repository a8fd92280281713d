use super::*;
use crate::geometry::{Pose, Vec2, vec2};
use crate::game::tests::{begin, finished, play_until};
use crate::rules::tests::Table;
use crate::rules::{Act, Event, Order, Refusal, Throw};
use crate::scenario::BUILT_IN;

const CRUSADERS: Viewer = Viewer::Side(Side::First);
const SARACENS: Viewer = Viewer::Side(Side::Second);

fn why<T>(table: &Table, piece: PieceId, result: Result<T, Refusal>) -> String {
    Words::new(table, Viewer::Shared).refusal(&result.map(drop).unwrap_err(), Some(piece))
}

#[test]
fn a_refusal_says_why_and_by_how_much() {
    let mut table = Table::hattin();
    let (knights, archers) = (table.place("Knights", (45.0, 30.0)), table.place("Archers", (45.0, 46.0)));
    let guy = table.place("King Guy", (45.0, 12.0));
    let (shot, charge) = (table.shoot(archers, knights), table.charge(archers, knights));

    assert_eq!(why(&table, archers, shot), "That is 13.75 inches away. Archers shoot 12.");
    assert_eq!(why(&table, archers, charge), "That charge is 13.75 inches. Archers charge 6.");
    assert_eq!(why(&table, knights, table.path(knights, (58.2, 30.0))), "That is 13.2 inches. Knights move 12.");
    assert_eq!(why(&table, knights, table.path(knights, (57.03, 30.0))), "That is 12.03 inches. Knights move 12.");
    assert_eq!(
        why(&table, guy, table.path(guy, (45.0, 17.75))),
        "King Guy must stay within 6 inches of the King's tent. That is 8 inches away."
    );
}

#[test]
fn a_roll_says_why_there_are_that_many_dice() {
    let mut table = Table::hattin();
    let (knights, archers) = (table.place("Knights", (15.0, 33.0)), table.place("Archers", (15.0, 38.0)));
    assert_eq!(Words::new(&table, Viewer::Shared).sum(&table.melee(knights, archers)), "6 stands − 1 thirst + 1 hill");

    table.attach("Balian of Ibelin", knights);
    let (words, roll) = (Words::new(&table, Viewer::Shared), table.melee(knights, archers));
    assert_eq!(words.sum(&roll), "6 stands − 1 thirst + 1 hill + 1 commander");
    assert_eq!(words.needs(&roll), "6 dice, hitting on 5+, and 1 for Balian of Ibelin on 4+");
    assert_eq!(words.roll_result(&roll, &Throw::Faces(vec![4, 4, 4, 4, 4, 5, 4])), "2 hits");
}

#[test]
fn chalons_speaks_of_bases() {
    let mut table = Table::chalons();
    let (horse, foot) = (table.place("Skirmish Archers", (52.0, 30.0)), table.place("Infantry", (45.0, 30.0)));
    table.charge(horse, foot).unwrap();

    let sum = Words::new(&table, Viewer::Shared).sum(&table.melee(foot, horse));
    assert_eq!(sum, "6 bases − 4 flanked; 4+ for skirmishers");
}

/// All that a viewer can read about the battle as it stands.
fn reference(battle: &Battle, viewer: Viewer) -> String {
    let words = Words::new(battle, viewer);
    let cards: Vec<_> = battle.pieces().iter().map(|piece| words.card(piece.id)).collect();
    let objectives: Vec<_> = battle.scenario().objectives.indices().map(|id| words.objective(id)).collect();
    format!("{cards:?} {objectives:?} {:?} {}", words.rulebook(), words.phase())
}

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

    for (viewer, knows) in [(Viewer::Shared, false), (SARACENS, false), (CRUSADERS, true), (Viewer::Teacher, true)] {
        let words = Words::new(&table, viewer);
        let told: Vec<_> = table.events.iter().map(|event| words.event(event)).collect();
        let taught: Vec<_> = table.events.iter().map(|event| words.lessons(event)).collect();
        let sum = words.sum(&table.melee(guard, bedouin));
        for text in [reference(&table, viewer), format!("{told:?}"), format!("{taught:?}"), sum] {
            assert_eq!(names_the_cross(&text), knows, "{viewer:?}: {text}");
        }
        assert!(!names_the_cross(&words.refusal(&guarded, Some(bedouin))));
    }
    assert_eq!(Words::new(&table, SARACENS).sum(&table.melee(guard, bedouin)), "6 stands − 1 thirst + 2 King's tent");
}

#[test]
fn h11_a_capture_or_the_teacher_tells_everyone() {
    let mut captured = Table::hattin();
    let (bedouin, mut revealed) = (captured.place("Bedouin", (45.0, 16.0)), captured.clone());
    captured.charge_tent(bedouin).unwrap();
    revealed.umpire(Act::RevealSecrets).unwrap();

    for table in [captured, revealed] {
        let told: Vec<_> = table.events.iter().map(|event| Words::new(&table, SARACENS).event(event)).collect();
        assert!(names_the_cross(&format!("{told:?}")) && names_the_cross(&reference(&table, SARACENS)));
    }
}

#[test]
fn h11_no_log_of_a_battle_in_progress_names_the_cross() {
    let mut record = begin("hattin", 1);
    let archers = record.scenario().pieces.position(|piece| piece.name.ends_with("Archers")).unwrap();
    let to = Pose::new(vec2(45.0, 1.0), Vec2::Y);
    record.umpire(Act::Move { piece: archers, to }).unwrap();
    play_until(&mut record, |battle| battle.turn() == 2);
    let mut json = String::new();
    record.json_lines(true, None, |line| std::fmt::Write::write_str(&mut json, &line)).unwrap();
    let story = |viewer| format!("{:?} {:?}", account(&record, viewer), turning_points(&record, viewer));

    assert!(names_the_cross(&story(CRUSADERS)), "there was a fight by the tent");
    assert!(![story(Viewer::Shared), story(SARACENS), json].iter().any(|text| names_the_cross(text)));
}

#[test]
fn h11_the_pages_that_everyone_reads_keep_the_secret() {
    let sheet = Scenario::built_in("hattin").unwrap().sheet;
    let sides: Vec<_> = sheet.sides.iter().map(|side| (&side.aims, &side.briefing)).collect();

    assert!(!names_the_cross(&format!("{} {:?} {sides:?}", sheet.summary, sheet.briefing)));
    assert!(names_the_cross(&sheet.sides[0].secret_briefing));
}

#[test]
fn h12_no_player_hears_of_the_escape_until_it_opens() {
    let mut table = Table::hattin();
    let hints =
        |table: &Table, viewer| ["escape", "Partial", "Complete"].map(|it| reference(table, viewer).contains(it));

    assert_eq!([Viewer::Shared, CRUSADERS, SARACENS].map(|viewer| hints(&table, viewer)), [[false; 3]; 3]);
    assert_eq!(hints(&table, Viewer::Teacher), [true; 3]);
    table.umpire(Act::OpenEscape).unwrap();
    assert_eq!(hints(&table, Viewer::Shared), [true; 3]);
}

#[test]
fn the_rulebook_marks_house_rules_and_follows_the_scenario() {
    let line = |name, words: &str| {
        let sections = Words::new(&Table::ready(name), Viewer::Shared).rulebook();
        sections.into_iter().flat_map(|section| section.lines).find(|line| line.text.contains(words)).map(|it| it.house)
    };

    assert_eq!([line("hattin", "1 die fewer in melee"), line("chalons", "1 die fewer in melee")], [Some(false), None]);
    assert_eq!(
        [line("hattin", "shoot in any direction"), line("chalons", "shoot in any direction")],
        [Some(true), None]
    );
    assert_eq!(line("chalons", "Night falls after turn"), Some(true));
}

#[test]
fn the_account_leaves_out_empty_phases_and_marks_the_umpire() {
    let mut record = begin("chalons", 1);
    for _ in 0..3 {
        record.order(Order::Done, crate::game::Author::Person).unwrap();
    }
    record.umpire(Act::SetStands { piece: PieceId::new(0), stands: 4 }).unwrap();
    let lines: Vec<_> = account(&record, Viewer::Shared).into_iter().map(|told| told.text).collect();

    assert_eq!(lines, ["Chalons, June 451", "Turn 1: Huns shoot", "Umpire: Aetius' Heavy Cavalry now have 4 bases."]);
}

#[test]
fn turning_points_lead_to_their_moments_in_every_built_in_battle() {
    for (name, _) in BUILT_IN {
        let record = finished(name, 1);
        let points = turning_points(&record, Viewer::Shared);
        let (charge, _) = points.iter().find(|(_, text)| text.starts_with("The first charge")).unwrap();

        assert!(points.is_sorted_by(|a, b| a.0 < b.0));
        assert_eq!([charge - 1, *charge].map(|entries| record.battle_after(entries).engagements().len()), [0, 1]);
        assert!(matches!(record.actions()[points.last().unwrap().0 - 1].events.last(), Some(Event::Ended(_))));
    }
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
        format!("{} (6 stands) shoot at {}. 2 hits.", words.piece(archers), words.piece(knights))
    );
}

#[test]
fn nothing_that_is_said_makes_its_own_plural_of_a_stand() {
    for (name, _) in BUILT_IN {
        let mut sheet = Scenario::built_in(name).unwrap().sheet;
        sheet.stand_word = "hoplos".into();
        sheet.stand_plural = "hoploi".into();
        let mut battle = Battle::new(Scenario::new(sheet).unwrap().into());
        let mut said = reference(&battle, Viewer::Teacher);
        for event in finished(name, 1).actions().iter().flat_map(|entry| &entry.events) {
            battle.apply(event);
            let words = Words::new(&battle, Viewer::Teacher);
            said += &format!("{:?} {:?}", words.event(event), words.lessons(event));
        }
        assert!(said.contains("6 hoploi") && said.contains("1 hoplos"), "{name}");
        assert!(!said.to_lowercase().contains("hoploss"), "{name}");
    }
}
