//! Rules and ways of winning that teachers may write for their own battles.

use super::*;
use crate::scenario::Arrival;

pub fn with_rules(rules: &str) -> Table {
    Table::custom(&format!("rules: [{rules}],"), Arrival::Deployed)
}

#[test]
fn a_charge_bonus_is_the_chargers_and_lasts_one_round() {
    let mut table =
        with_rules(r#"(name: "lances", who: ["Horse"], when: [Charging], effect: MeleeDice(2))"#);
    let (charger, target) = table.clash("Red Horse", "Blue Horse");

    table.start_melee();
    assert_eq!(
        table
            .rolls_due()
            .map(|roll| roll.count())
            .collect::<Vec<_>>(),
        [8, 6]
    );
    table.end_turn();
    assert_eq!(table.melee(charger, target).count(), 6);
}

#[test]
fn a_hit_number_may_depend_on_the_target() {
    let mut table = with_rules(
        r#"(name: "spears", who: ["Spears"], when: [Against(["mounted"])], effect: MeleeHitsOn(4)),
           (name: "big targets", who: ["Bows"], when: [Against(["mounted"])], effect: ShootingHitsOn(5))"#,
    );
    let spears = table.place("Red Spears", (40.0, 24.0));
    let bows = table.place("Red Bows", (50.0, 24.0));
    let enemies = [
        table.place("Blue Horse", (40.0, 30.0)),
        table.place("Blue Spears", (50.0, 30.0)),
    ];

    assert_eq!(
        enemies.map(|enemy| table.melee(spears, enemy).needs),
        [4, 6]
    );
    assert_eq!(enemies.map(|enemy| table.volley(bows, enemy).needs), [5, 6]);
}

#[test]
fn a_rule_applies_only_while_every_when_holds() {
    let mut table = with_rules(
        r#"(name: "tired", who: ["Bows"], when: [DownTo(4), If(Turn(3))], effect: ShootingDice(-1))"#,
    );
    let bows = table.place("Red Bows", (45.0, 24.0));
    let foot = table.place("Blue Spears", (45.0, 30.0));
    let dice = |turn, stands| {
        let mut table = table.clone();
        table.skip_to_turn(turn);
        table.cut_to(bows, stands);
        table.volley(bows, foot).count()
    };

    assert_eq!([dice(3, 5), dice(2, 4), dice(3, 4)], [5, 4, 3]);
}

#[test]
fn reinforcements_arrive_on_their_turn_beside_anything_on_their_spot() {
    let mut table = Table::custom("", Arrival::Turn(3));
    let guards = table.all("Guards")[0];
    let latecomer = table.all("Latecomer")[0];
    let squatter = table.place("Red Spears", (80.0, 3.0));

    table.end_turn();
    assert!(!table.piece(guards).is_on_table());
    table.end_turn();
    let there = table.piece(guards).outline;
    let taken = table.piece(squatter).outline;
    assert!(there.is_within(&taken, 0.1) && !there.overlaps(&taken));
    assert_eq!(
        (
            table.piece(latecomer).unit(),
            table.can_act(table.piece(guards))
        ),
        (Some(guards), true)
    );
}

#[test]
fn reinforcements_by_die_roll_are_tried_each_turn_until_they_come() {
    let mut table = Table::custom(
        "",
        Arrival::Roll {
            from_turn: 3,
            needs: 5,
        },
    );
    let guards = table.all("Guards")[0];

    table.end_turn();
    assert_eq!(table.roll_due(), None);
    for (face, arrives) in [(4, false), (5, true)] {
        table.end_turn();
        table.roll(&[face]);
        assert_eq!(table.piece(guards).is_on_table(), arrives);
    }
    table.end_turn();
    assert_eq!(table.roll_due(), None);
}

#[test]
fn a_compulsory_advance_is_enforced_and_made_for_a_unit_that_stands_still() {
    let mut table = with_rules(r#"(name: "eager", who: ["Reds", "unit"], effect: MustAdvance(4))"#);
    let foot = table.place("Red Spears", (45.0, 20.0));
    let in_reach = table.place("Red Spears", (45.0, 47.5));
    table.place("Blue Spears", (45.0, 40.0));

    refused!(
        table.path(foot, (45.0, 23.9)),
        MustAdvance {
            needed: 3.99..4.01,
            ..
        }
    );
    table.path(foot, (45.0, 24.0)).unwrap();
    table.order(Order::Done).unwrap();
    assert_near(table.centre(foot), (45.0, 24.0));
    assert_near(table.centre(in_reach), (45.0, 47.5));
}

#[test]
fn a_unit_that_lost_stands_this_turn_tests_its_morale_once_and_flees_on_a_failure() {
    for (face, place) in [(2, Place::Fled), (3, Place::Standing)] {
        let mut table = with_rules(r#"(name: "nerve", who: ["unit"], effect: Morale(3))"#);
        let (_, foot) = table.clash("Red Horse", "Blue Spears");

        table.fight(&[1, 0]);
        assert_eq!(
            table
                .rolls_due()
                .map(|roll| (roll.purpose, roll.piece))
                .collect::<Vec<_>>(),
            [(Purpose::Morale, foot)]
        );
        table.roll(&[face]);
        assert_eq!((table.piece(foot).place, table.turn()), (place, 2));
    }
}

#[test]
fn losses_to_shooting_call_for_a_morale_test_too() {
    let mut table = with_rules(r#"(name: "nerve", who: ["unit"], effect: Morale(3))"#);
    let bows = table.place("Red Bows", (45.0, 24.0));
    let foot = table.place("Blue Spears", (45.0, 30.0));
    table.shoot(bows, foot).unwrap();
    table.roll(&[6, 1, 1, 1, 1, 1]);

    table.start_melee();
    table.roll(&[1]);
    assert_eq!(table.piece(foot).place, Place::Fled);
}

#[test]
fn a_side_can_win_by_getting_enough_units_off_the_enemys_edge() {
    let mut table = Table::custom(
        r#"rules: [(name: "break through", who: ["Blues", "unit"], effect: Escapes)],
           victory: [(winner: "Blues", when: Escaped(["Blues", "unit"], 2))],"#,
        Arrival::Deployed,
    );
    let [first, second] = [40.0, 50.0].map(|x| table.place("Blue Horse", (x, 8.0)));
    table.end_turn();

    table.go(first, (40.0, 1.5)).unwrap();
    assert_eq!(table.result().as_deref(), None);
    table.go(second, (50.0, 1.5)).unwrap();
    assert_eq!(table.result().as_deref(), Some("The Blues win"));
}

#[test]
fn all_of_needs_every_part_and_any_of_needs_one() {
    let wins = |joint: &str, fallen: &[&str]| {
        let parts =
            r#"[Eliminated(["Indigo", "commander"]), LostAtLeast(["Blues", "Horse"], 100)]"#;
        let mut table = Table::custom(
            &format!(r#"victory: [(winner: "Reds", when: {joint}({parts}))],"#),
            Arrival::Deployed,
        );
        let fallen: Vec<_> = fallen.iter().flat_map(|name| table.all(name)).collect();
        for piece in fallen {
            table.cut_to(piece, 0);
        }
        table.end_turn();
        table.result().is_some()
    };
    let cases = [
        &[][..],
        &["Indigo"],
        &["Blue Horse"],
        &["Indigo", "Blue Horse"],
    ];

    assert_eq!(
        cases.map(|fallen| wins("All", fallen)),
        [false, false, false, true]
    );
    assert_eq!(
        cases.map(|fallen| wins("Any", fallen)),
        [false, true, true, true]
    );
}

#[test]
fn ground_is_held_only_while_no_enemy_unit_stands_on_it() {
    let mut table = Table::custom(
        r#"terrain: [(name: "Knoll", kind: Hill, shape: Rectangle(centre: (45, 30), size: (20, 10)))],
           victory: [(winner: "Reds", when: All([EndOfTurn, Holds(["Reds", "unit"], "Knoll")]))],"#,
        Arrival::Deployed,
    );
    table.place("Red Spears", (40.0, 30.0));
    let enemy = table.place("Blue Spears", (50.0, 34.9));

    table.end_turn();
    table.go(enemy, (50.0, 35.1)).unwrap();
    assert_eq!(table.result().as_deref(), None);
    table.end_turn();
    assert_eq!(table.result().as_deref(), Some("The Reds win"));
}
