mod bad_files;
mod building;
mod mutations;
mod never;
mod ordinary_files;

use super::sheet::Sheet;
use super::*;

pub const FORMAT_1: &str = include_str!("../../../tests/fixtures/format-1.ron");
const REFERENCE: &str = include_str!("../../../docs/scenarios.md");

fn parse(text: &str) -> Scenario {
    Scenario::parse(text.as_bytes()).unwrap_or_else(|problems| panic!("{problems}"))
}

fn examples() -> impl Iterator<Item = &'static str> {
    REFERENCE.split("```ron").skip(1).map(|rest| rest.split("```").next().unwrap().trim())
}

/// The reference's first example.
fn ford() -> &'static str {
    examples().next().unwrap()
}

#[test]
fn every_built_in_battle_is_playable_with_no_warning() {
    for (name, file) in BUILT_IN {
        let problems = Review::of_file(file).problems;
        assert!(problems.0.is_empty(), "{name}:\n{problems}");
    }
}

#[test]
fn the_armies_are_the_size_that_the_sheets_print() {
    let count = |name, commanders| {
        let scenario = Scenario::built_in(name).unwrap();
        Side::BOTH.map(|side| scenario.pieces.iter().filter(|p| p.side == side && p.is_commander == commanders).count())
    };
    assert_eq!([count("Hattin", false), count("Hattin", true)], [[22, 24], [5, 5]]);
    assert_eq!([count("CHALONS", false), count("chalons", true)], [[17, 17], [4, 5]]);
}

#[test]
fn every_example_in_the_reference_is_playable() {
    assert!(ford().lines().count() <= 40);
    assert_eq!(Review::of_file(ford().as_bytes()).problems, Problems::default());
    assert!(examples().count() > 5);
    for example in examples().skip(1) {
        let (mut sheet, part) = (parse(ford()).sheet, Sheet::read(format!("({example})").as_bytes()).unwrap());
        sheet.troops.extend(part.troops);
        sheet.terrain.extend(part.terrain);
        sheet.objectives.extend(part.objectives);
        sheet.rules.extend(part.rules);
        sheet.victory.extend(part.victory);
        let sheet = Sheet { briefing: part.briefing, history: part.history, ..sheet };
        assert_eq!(Review::of(sheet).problems, Problems::default(), "{example}");
    }
}

#[test]
fn the_reference_shows_a_real_message() {
    let problems = Scenario::parse(ford().replace("troop: \"Riders\"", "troop: \"Ridres\"").as_bytes()).unwrap_err();
    assert!(REFERENCE.contains(&format!("ford.ron: {problems}")), "{problems}");
}

#[test]
fn a_written_sheet_reads_back_the_same() {
    let files = BUILT_IN.iter().map(|(_, file)| *file).chain([FORMAT_1.as_bytes(), ford().as_bytes()]);
    for mut sheet in files.map(|file| Sheet::read(file).unwrap()) {
        sheet.summary = "“Quoted” \"twice\",  a \\ and\ta\u{a0}// (not a note): it's\r\n  long. ".repeat(9);
        sheet.sides[0].commands[0].dress = Some(Dress::Plain);
        sheet.terrain[0].blocks = Some(Vec::new());
        sheet.terrain[0].stops_shots = Some(false);
        let file = sheet.to_ron();
        assert_eq!(Sheet::read(file.as_bytes()).as_ref(), Ok(&sheet));
        assert!(file.lines().all(|line| line.chars().count() <= 120), "{file}");
    }
}

#[test]
fn a_written_sheet_says_no_more_than_its_author_did() {
    let file = parse(ford()).sheet.to_ron();
    assert!(file.contains("\n        (name: \"Archers\", figure: Archer, shoots: 6),\n"), "{file}");
    assert!(!["None", "Some", "false", "[]", "\"\"", ".0"].iter().any(|noise| file.contains(noise)), "{file}");
}
