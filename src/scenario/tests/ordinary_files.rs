use super::fixtures::{FORMAT_1, parse};
use crate::scenario::{Scenario, Side};

fn assert_same(file: &[u8]) {
    let typed = Scenario::parse(file).unwrap_or_else(|problems| panic!("{problems}"));
    assert_eq!(meaning(&typed), meaning(&parse(FORMAT_1)));
}

fn meaning(scenario: &Scenario) -> String {
    let Scenario {
        sheet,
        pieces,
        terrain,
        rules,
        victory,
        steps,
        ..
    } = scenario;
    let briefing = &sheet.side(Side::First).briefing;
    format!(
        "{:?} {briefing:?} {pieces:?} {terrain:?} {rules:?} {victory:?} {steps:?}",
        sheet.name
    )
}

#[test]
fn line_ends_and_encodings_make_no_difference() {
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    assert_same(windows.as_bytes());
    assert_same(
        &windows
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert_same(
        &windows
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>(),
    );
}

#[test]
fn nor_do_habits_of_typing() {
    for (clean, typed) in [
        ("    ", "\t"),
        ("    ", "\u{a0}\u{a0}"),
        ("\"heavy\"]", "\"heavy\",]"),
        ("(60, 40)", "(60.0,40.0,)"),
        ("melee: 4", "melee: Some(4)"),
        ("MeleeDice(2)", "MeleeDice(+2)"),
        ("troop: \"Knights\"", "troop: \" KNIGHTS \""),
        ("[\"King Hugh\"]", "[\"king  hugh \"]"),
        ("\"Château Ford\"", "\" Château  Ford\""),
        ("Move(\"Blues\")", "move(\"blues\")"),
        ("figure: Knight", "Figure: KNIGHT"),
        ("colour", "color"),
        ("centre", "center"),
        ("centre", "Center"),
        ("stand_word", "standWord"),
        ("in_chief", "in chief"),
        ("on_foot", "on-foot"),
        ("HorseArcher", "Horse Archer"),
        ("HorseArcher", "horse_archer"),
        ("Scenario(", "scenario ("),
        ("Scenario(", "#![enable(implicit_some)]\n("),
    ] {
        assert!(FORMAT_1.contains(clean));
        assert_same(FORMAT_1.replace(clean, typed).as_bytes());
    }
}

#[test]
fn a_name_may_be_spelt_the_american_way_in_one_place_and_the_british_in_another() {
    let armoured = FORMAT_1.replace("heavy", "armoured");
    let mixed = armoured.replace("who: [\"armoured\"]", "who: [\"Armored\"]");
    assert_eq!(parse(&mixed).sheet, parse(&armoured).sheet);

    let greys = FORMAT_1.replace("Blues", "Greys");
    assert_eq!(
        parse(&greys.replace("Move(\"Greys\")", "Move(\"Grays\")")).sheet,
        parse(&greys).sheet
    );

    let both = parse(&greys.replace("Reds", "Grays"));
    assert_eq!(both.first_side(), Side::Second);
    assert_eq!(both.objectives[0].held_by, Side::First);
}
