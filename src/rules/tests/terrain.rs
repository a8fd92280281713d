//! Terrain that teachers may draw in their own battles.

use super::*;
use crate::scenario::Arrival;

/// A patch from (35, 28) to (55, 32).
fn with_terrain(fields: &str) -> Table {
    let shape = "Rectangle(centre: (45, 30), size: (20, 4))";
    Table::custom(
        &format!("terrain: [({fields}, shape: {shape})],"),
        Arrival::Deployed,
    )
}

#[test]
fn terrain_blocks_the_moves_and_charges_of_the_troops_that_it_names() {
    let mut table = with_terrain(r#"kind: Water, blocks: ["mounted"]"#);
    let horse = table.place("Red Horse", (40.0, 25.0));
    let foot = table.place("Red Spears", (50.0, 27.0));
    let enemy = table.place("Blue Spears", (40.0, 38.0));

    table.path(horse, (40.0, 26.5)).unwrap();
    refused!(
        table.path(horse, (40.0, 26.55)),
        Overlaps(Hindrance::Terrain(FIRST_TERRAIN))
    );
    refused!(
        table.path(horse, (40.0, 35.0)),
        Blocked {
            by: Hindrance::Terrain(FIRST_TERRAIN),
            ..
        }
    );
    refused!(
        table.charge(horse, enemy),
        ChargeBlocked(Hindrance::Terrain(FIRST_TERRAIN))
    );
    table.go(foot, (50.0, 33.0)).unwrap();
}

#[test]
fn a_path_goes_round_the_end_of_a_wall() {
    let mut table = with_terrain("kind: Wall");
    let horse = table.place("Red Horse", (54.0, 26.0));

    let way = table.path(horse, (54.0, 34.0)).unwrap();
    assert!(
        way.path.iter().any(|point| point.x > 55.7) && way.cost > 9.0,
        "{way:?}"
    );
}

#[test]
fn every_inch_of_slow_ground_counts_twice_in_a_move_or_a_charge() {
    let mut table = with_terrain(r#"kind: Mud, slows: ["mounted"]"#);
    let horse = table.place("Red Horse", (45.0, 26.0));
    let foot = table.place("Red Spears", (50.0, 27.0));

    assert!((table.path(horse, (45.0, 34.0)).unwrap().cost - 12.0).abs() < 1e-3);
    refused!(table.path(horse, (45.0, 34.05)), TooFar { .. });
    assert_eq!(table.path(foot, (50.0, 33.0)).unwrap().cost, 6.0);
    for (y, reaches) in [(36.25, true), (36.3, false)] {
        let mut table = table.clone();
        table.cut_to(foot, 0);
        let enemy = table.place("Blue Spears", (45.0, y));
        assert_eq!(table.charge(horse, enemy).is_ok(), reaches);
    }
}

#[test]
fn shots_go_into_and_out_of_a_wood_but_not_through_it() {
    let shoot = |terrain, from, to| {
        let mut table = with_terrain(terrain);
        let bows = table.place("Red Bows", from);
        let foot = table.place("Blue Spears", to);
        table.shoot(bows, foot)
    };

    refused!(
        shoot("kind: Wood", (54.9, 26.0), (54.9, 34.0)),
        ShotStopped {
            terrain: FIRST_TERRAIN
        }
    );
    shoot("kind: Wood", (55.1, 26.0), (55.1, 34.0)).unwrap();
    shoot("kind: Wood", (45.0, 26.0), (45.0, 31.0)).unwrap();
    shoot("kind: Wood", (45.0, 29.0), (45.0, 34.0)).unwrap();
    shoot("kind: Wood, stops_shots: false", (45.0, 26.0), (45.0, 34.0)).unwrap();
}

#[test]
fn terrain_gives_dice_by_tag_to_units_whose_centre_is_in_it() {
    let mut table = with_terrain(r#"kind: Wood, dice: [("foot", 1), ("mounted", -2)]"#);
    let [inside, outside] = [(38.0, 28.1), (44.0, 27.9)].map(|at| table.place("Red Spears", at));
    let horse = table.place("Red Horse", (50.0, 30.0));
    let enemy = table.place("Blue Spears", (45.0, 40.0));

    assert_eq!(
        [inside, outside, horse].map(|unit| table.melee(unit, enemy).count()),
        [7, 6, 4]
    );
}
