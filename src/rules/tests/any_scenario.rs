//! The rulings that only a teacher's own battle needs.

use super::*;
use crate::game::Viewer;
use crate::scenario::Arrival;
use crate::text::Words;

fn with(fields: &str) -> Table {
    Table::custom(fields, Arrival::Deployed)
}

fn rulebook(table: &Table) -> String {
    let sections = Words::new(table, Viewer::Shared).rulebook();
    let lines = sections.into_iter().flat_map(|section| section.lines);
    lines.map(|line| line.text + "\n").collect()
}

fn card(table: &Table, piece: PieceId) -> String {
    Words::new(table, Viewer::Shared).card(piece).join("\n")
}

#[test]
fn a_rule_that_names_a_commander_applies_to_his_own_dice() {
    let mut table = with(
        r#"rules: [(name: "hero", who: ["Rufus", "commander"], effect: MeleeHitsOn(2)),
            (name: "fury", who: ["commander"], when: [Charging], effect: MeleeDice(1))],"#,
    );
    let (spears, enemy) = table.clash("Red Spears", "Blue Spears");
    let rufus = table.attach("Rufus", spears);
    let indigo = table.place("Indigo", (10.0, 10.0));

    assert_eq!(
        table.melee(spears, enemy).needs_each().collect::<Vec<_>>(),
        [6, 6, 6, 6, 6, 6, 2, 2]
    );
    assert_eq!(
        table.melee(indigo, spears).needs_each().collect::<Vec<_>>(),
        [4]
    );
    assert!(card(&table, rufus).contains("Hits on 2+ in melee."));
}

#[test]
fn a_lone_commander_has_his_own_rules_too() {
    let mut table = with(r#"rules: [(name: "hero", who: ["Rufus"], effect: MeleeHitsOn(2))],"#);
    let (rufus, enemy) = table.clash("Rufus", "Blue Spears");

    assert_eq!(
        table.melee(rufus, enemy).needs_each().collect::<Vec<_>>(),
        [2]
    );
}

#[test]
fn other_rules_about_dice_are_the_units_alone_and_say_so() {
    let mut table = with(r#"rules: [(name: "drill", who: ["Reds"], effect: MeleeHitsOn(2))],"#);
    let (spears, enemy) = table.clash("Red Spears", "Blue Spears");
    let rufus = table.attach("Rufus", spears);

    assert_eq!(
        table.melee(spears, enemy).needs_each().collect::<Vec<_>>(),
        [2, 2, 2, 2, 2, 2, 4]
    );
    assert!(rulebook(&table).contains("The Reds' units hit on 2+ in melee."));
    assert!(!card(&table, rufus).contains("Drill"));
}

#[test]
fn of_two_rules_that_set_the_same_thing_only_the_last_counts_or_shows() {
    let mut table = with(
        r#"rules: [(name: "steady", effect: Morale(2)), (name: "nervous", effect: Morale(6))],"#,
    );
    let (spears, _) = table.clash("Red Spears", "Blue Spears");
    table.fight(&[1, 0]);

    assert_eq!(
        table.roll_due().map(|roll| (roll.purpose, roll.needs)),
        Some((Purpose::Morale, 6))
    );
    for text in [card(&table, spears), rulebook(&table)] {
        assert!(
            text.contains("Nervous") && !text.contains("Steady"),
            "{text}"
        );
    }
}

#[test]
fn an_earlier_rule_counts_whenever_the_later_does_not_fit() {
    let mut table = with(
        r#"rules: [(name: "cramped", effect: FightsWith(2)), (name: "rush", when: [Charging], effect: FightsWith(4))],"#,
    );
    let (charger, target) = table.clash("Red Spears", "Blue Spears");

    assert_eq!(table.melee(charger, target).dice, 4);
    assert_eq!(table.melee(target, charger).dice, 2);
    assert!(rulebook(&table).contains("the later counts"));
}

const RIVER: &str = "(kind: Water, shape: Line(from: (0, 30), to: (90, 30), width: 3))";
const FORD: &str =
    r#"(name: "Ford", kind: Mud, shape: Rectangle(centre: (45, 30), size: (12, 4)))"#;

#[test]
fn mud_on_top_of_water_is_a_way_across_and_the_water_beside_it_is_not() {
    let mut table = with(&format!("terrain: [{RIVER}, {FORD}],"));
    let at_ford = table.place("Red Horse", (45.0, 26.0));
    let upstream = table.place("Red Horse", (20.0, 26.0));

    assert!((table.path(at_ford, (45.0, 34.0)).unwrap().cost - 12.0).abs() < 0.01);
    table.path(at_ford, (48.7, 30.0)).unwrap();
    refused!(
        table.path(at_ford, (48.8, 30.0)),
        Overlaps(Hindrance::Terrain(FIRST_TERRAIN))
    );
    refused!(
        table.path(upstream, (20.0, 34.0)),
        Blocked {
            by: Hindrance::Terrain(FIRST_TERRAIN),
            ..
        }
    );
}

#[test]
fn water_on_top_of_mud_is_still_water() {
    let mut table = with(&format!("terrain: [{FORD}, {RIVER}],"));
    let horse = table.place("Red Horse", (45.0, 26.0));

    refused!(table.path(horse, (45.0, 34.0)), Blocked { by: Hindrance::Terrain(terrain), .. } if terrain == 1);
}

#[test]
fn a_path_bends_round_the_bank_to_reach_a_ford() {
    let bridge = "(kind: Mud, slows: [], shape: Rectangle(centre: (45, 30), size: (6, 4)))";
    let mut table = with(&format!("terrain: [{RIVER}, {bridge}],"));
    let horse = table.place("Red Horse", (40.0, 26.5));

    assert!(table.path(horse, (40.0, 33.5)).unwrap().path.len() > 2);
}

#[test]
fn shots_leave_one_arm_of_a_wood_but_do_not_cross_the_other() {
    let horseshoe =
        "[(34, 22), (54, 22), (54, 31), (34, 31), (34, 29), (52, 29), (52, 26), (34, 26)]";
    let mut table = with(&format!(
        "terrain: [(kind: Wood, shape: Polygon({horseshoe}))],"
    ));
    let bows = table.place("Red Bows", (44.0, 24.0));
    let beyond = table.place("Blue Spears", (44.0, 34.0));
    let inside = table.place("Blue Spears", (38.0, 30.0));

    refused!(
        table.shoot(bows, beyond),
        ShotStopped {
            terrain: FIRST_TERRAIN
        }
    );
    table.shoot(bows, inside).unwrap();
}

#[test]
fn a_wood_drawn_in_overlapping_pieces_is_one_wood() {
    let piece = |y: u8| format!("(kind: Wood, shape: Rectangle(centre: (45, {y}), size: (20, 4)))");
    let mut table = with(&format!("terrain: [{}, {}],", piece(25), piece(28)));
    let bows = table.place("Red Bows", (45.0, 24.0));
    let beyond = table.place("Blue Spears", (45.0, 34.0));

    table.shoot(bows, beyond).unwrap();
}

#[test]
fn troops_that_never_came_count_for_nothing_at_nightfall() {
    let mut table = with("nightfall: 1,");
    table.place("Red Spears", (10.0, 10.0));
    table.place("Blue Spears", (10.0, 50.0));
    table.place("Blue Spears", (20.0, 50.0));
    assert!(table.strength(Side::First) > table.strength(Side::Second));

    table.end_turn();
    assert_eq!(table.result().as_deref(), Some("The Blues win"));
}

#[test]
fn an_army_whose_reserve_never_came_has_none_left_at_nightfall() {
    let mut table = with(
        r#"nightfall: 2, victory: [(winner: "Blues", when: NoneLeft(["Reds"]), title: "Routed")],"#,
    );
    table.place("Blue Spears", (10.0, 50.0));

    table.end_turn();
    assert_eq!(table.result().as_deref(), None);
    table.end_turn();
    assert_eq!(table.result().as_deref(), Some("Routed"));
}

#[test]
fn reinforcements_arrive_no_nearer_the_enemy_than_a_move_may_end() {
    for (rules, distance) in [
        ("", 0.25),
        (r#"rules: [(name: "wary", effect: KeepsAway(1))],"#, 1.0),
    ] {
        let mut table = Table::custom(rules, Arrival::Turn(2));
        let enemy = table.place("Blue Spears", (80.0, 3.0));
        table.end_turn();

        let guards = table.piece(table.all("Guards")[0]);
        assert!(guards.is_standing());
        assert!((guards.outline.gap(&table.piece(enemy).outline) - distance).abs() < 0.03);
    }
}

#[test]
fn the_umpires_correction_tests_nobodys_morale() {
    let mut table = with(r#"rules: [(name: "nervous", effect: Morale(6))],"#);
    let spears = table.place("Red Spears", (10.0, 10.0));
    table
        .umpire(Act::SetStands {
            piece: spears,
            stands: 3,
        })
        .unwrap();

    table.end_turn();
    assert_eq!(table.stands(spears), 3);
}
