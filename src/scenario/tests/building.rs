use super::fixtures::{FORMAT_1, ford, parse};
use crate::geometry::vec2;
use crate::scenario::sheet::Sheet;
use crate::scenario::{
    BySide, PieceId, Problems, Review, RosterEntry, Scenario, Side, TerrainId, Troop, When,
};

/// Saves of format 1 rely on these, the laid-out places among them.
#[test]
fn format_1_still_means_what_it_did() {
    let scenario = parse(FORMAT_1);
    let piece = |piece: &RosterEntry| {
        format!(
            "{} {} {:?}",
            piece.name,
            piece.start.centre,
            piece.with.map(PieceId::index)
        )
    };
    assert_eq!(
        scenario.pieces.iter().map(piece).collect::<Vec<_>>(),
        [
            "Main's Knights [20, 7] None",
            "Main's Spears 1 [30, 4.5] None",
            "Main's Spears 2 [40, 8] None",
            "King Hugh [30, 4.5] Some(1)",
            "Late's Bows [30, 4.25] None",
            "Odo [2, 2] None",
            "Van's Riders 1 [37.25, 29] None",
            "Van's Riders 2 [32.25, 29] None",
            "Van's Riders 3 [27.25, 29] None",
            "Van's Spears [22.5, 29.25] None",
            "Anne [37.25, 29] Some(6)",
            "Rear's Bows 1 [32.5, 39] None",
            "Rear's Bows 2 [27.5, 39] None",
        ]
    );
    assert_eq!(
        scenario
            .troops
            .iter()
            .map(Troop::size)
            .take(4)
            .map(Into::into)
            .collect::<Vec<(f32, f32)>>(),
        [(4.5, 3.0), (4.0, 2.0), (4.5, 1.5), (4.5, 1.5)]
    );
    assert_eq!(
        scenario.armies[Side::Second].deployment,
        (vec2(0.0, 28.0), vec2(60.0, 40.0))
    );
    assert_eq!(scenario.pieces[0].start.facing, vec2(1.0, 0.0));
    assert_eq!(scenario.rules.len(), 19);
    assert_eq!(scenario.victory.len(), 8);
    assert_eq!(scenario.steps.len(), 13);
    assert_eq!(
        Review::of_file(FORMAT_1.as_bytes()).problems,
        Problems::default()
    );
}

#[test]
fn all_words_must_fit_in_a_rule_and_any_in_terrain() {
    let scenario = parse(&FORMAT_1.replace("slows: [\"heavy\"]", "slows: [\"heavy\", \"Odo\"]"));
    let who = |name: &str| {
        scenario
            .rules
            .iter()
            .find(|rule| rule.name == name)
            .unwrap()
            .who
            .pieces
            .clone()
    };
    assert_eq!(
        [who("gold"), who("losses"), who("nerves")],
        [vec![0, 1, 2, 4], vec![3, 5], vec![1, 2, 4, 9, 11, 12]]
    );
    assert_eq!(
        who("cover").len(),
        scenario
            .pieces
            .iter()
            .filter(|piece| !piece.is_commander)
            .count()
    );
    assert_eq!(scenario.terrain[2].slows.pieces, [0, 5]);
    assert!(scenario.terrain[0].blocks.pieces.is_empty());
}

#[test]
fn a_hill_and_a_commander_bring_their_rules_unless_the_sheet_has_its_own() {
    let names = |text: &str| {
        parse(text)
            .rules
            .into_iter()
            .skip(2)
            .map(|rule| rule.name.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(names(ford()), ["leading from the front"]);
    let hilly = ford().replace("kind: Mud", "kind: Hill");
    assert_eq!(names(&hilly), ["hill", "leading from the front"]);
    assert_eq!(
        names(&hilly.replace("[Charging]", "[Uphill]")),
        ["leading from the front"]
    );
}

#[test]
fn terrain_that_shares_a_name_gives_its_dice_once() {
    let wet = ford()
        .replace("kind: Water,", "kind: Water, dice: [(\"foot\", -1)],")
        .replacen("\"River\"", "\"RIVER\"", 1);
    let scenario = parse(&wet);
    assert_eq!(
        scenario
            .rules
            .iter()
            .filter(|rule| rule.when == [When::In(TerrainId::new(0))])
            .count(),
        1
    );
    assert_eq!(scenario.terrain[0].name, scenario.terrain[1].name);
}

#[test]
fn the_first_to_move_deploys_and_charges_first() {
    let sides: Vec<_> = parse(FORMAT_1)
        .steps
        .iter()
        .map(|step| step.side.map_or('-', |side| BySide::new('R', 'B')[side]))
        .collect();
    assert_eq!(String::from_iter(sides), "BRBBRRBRBR-BR");
}

#[test]
fn restoring_lets_pass_what_the_engine_can_bear() {
    let overlapping = Sheet::read(FORMAT_1.replace("(40, 8)", "(21, 8)").as_bytes()).unwrap();
    assert!(Scenario::new(overlapping.clone()).is_err());
    assert!(Scenario::restore(overlapping.clone()).is_ok());
    assert!(
        Scenario::restore(Sheet {
            table: (f32::NAN, 40.0),
            ..overlapping
        })
        .is_err()
    );
}

#[test]
fn the_plural_of_a_stand_is_given_or_else_english() {
    let plural = |fields: &str| {
        parse(&FORMAT_1.replace("stand_word: \"base\"", fields))
            .sheet
            .stand_plural()
    };
    assert_eq!(plural("stand_word: \"base\""), "bases");
    assert_eq!(plural("stand_word: \"man\""), "men");
    assert_eq!(plural("stand_word: \"Roman\""), "Romans");
    assert_eq!(plural("stand_word: \"horseman\""), "horsemen");
    assert_eq!(plural("stand_word: \"company\""), "companies");
    assert_eq!(plural("stand_word: \"galley\""), "galleys");
    assert_eq!(plural("stand_word: \"phalanx\""), "phalanxes");
    assert_eq!(
        plural("stand_word: \"lochos\", stand_plural: \"lochoi\""),
        "lochoi"
    );

    let men = parse(&FORMAT_1.replace("\"base\"", "\"man\""));
    assert_eq!(
        men.victory.last().unwrap().text,
        "Night has fallen, and neither side has more men left."
    );
}

#[test]
fn units_of_commands_that_share_a_name_are_named_after_their_sides() {
    let blank = Scenario::new(Sheet::blank()).unwrap();
    assert_eq!(
        [&blank.pieces[0].name, &blank.pieces[4].name],
        ["Reds' Infantry 1", "Blues' Infantry 1"]
    );

    let two_vans = parse(&FORMAT_1.replace("\"Main\"", "\"Van\""));
    let names = [0, 4, 9].map(|piece| two_vans.pieces[piece].name.as_str());
    assert_eq!(
        names,
        ["Reds' Van Knights", "Late's Bows", "Blues' Van Spears"]
    );
}
