//! Hattin's rules for horsemen: slipping between foot, and retreating.

use super::moving::through_gap;
use super::*;

#[test]
fn h6_horsemen_need_only_one_stand_between_their_own_foot() {
    let pass = |posts, gap, mover| through_gap(&mut Table::hattin(), posts, gap, mover);

    assert_eq!(
        pass(["Crusader Infantry", "Crossbowmen"], 1.5, "Knights")
            .unwrap()
            .cost,
        8.0
    );
    assert_eq!(
        pass(["Saracen Infantry", "Archers"], 1.5, "Bedouin")
            .unwrap()
            .cost,
        8.0
    );
    refused!(
        pass(["Crusader Infantry", "Crossbowmen"], 1.45, "Knights"),
        Blocked { .. }
    );
    refused!(
        pass(["Crusader Infantry", "Knights"], 3.0, "Knights"),
        Blocked { .. }
    );
    refused!(
        pass(["Crusader Infantry", "Archers"], 3.0, "Knights"),
        Blocked { .. }
    );
    refused!(
        pass(["Saracen Infantry", "Archers"], 3.0, "Knights"),
        Blocked { .. }
    );
}

#[test]
fn h6_foot_get_no_such_room_and_nor_does_a_charge() {
    let mut table = Table::hattin();
    for x in [41.25, 48.75] {
        table.place("Crusader Infantry", (x, 30.0));
    }
    let foot = table.place("Crossbowmen", (45.0, 27.0));
    let archers = table.place("Archers", (45.0, 38.0));

    refused!(
        table.path(foot, (45.0, 33.0)),
        Blocked {
            by: Hindrance::Gap { .. },
            ..
        }
    );
    table.cut_to(foot, 0);
    let knights = table.place("Knights", (45.0, 26.0));
    refused!(
        table.charge(knights, archers),
        ChargeBlocked(Hindrance::Gap { needed: 4.5, .. })
    );
}

/// After a round of melee against foot, with the horsemen at (45, 32.25) facing down the table.
fn after_a_fight(horsemen: &str) -> (Table, PieceId) {
    let mut table = Table::hattin();
    let (horse, _) = table.clash(horsemen, "Crusader Infantry");
    table.fight(&[0, 0]);
    (table, horse)
}

#[test]
fn h6_a_retreat_slips_between_friendly_foot() {
    let (mut table, horse) = after_a_fight("Light Cavalry");
    for x in [42.0, 48.0] {
        table.place("Archers", (x, 38.0));
    }

    table.retreat(horse, (45.0, 44.0)).unwrap();
}

#[test]
fn h7_light_cavalry_retreat_up_to_12_within_45_degrees_of_straight_back() {
    for name in ["Light Cavalry", "Bedouin"] {
        let (mut table, horse) = after_a_fight(name);

        refused!(
            table.retreat(horse, (45.0, 44.3)),
            TooFar { allowed: 12.0, .. }
        );
        table.clone().retreat(horse, (45.0, 44.25)).unwrap();
        refused!(table.retreat(horse, (45.0, 32.45)), TooClose { .. });
        refused!(table.retreat(horse, (50.05, 37.25)), NotBackwards { .. });
        table.retreat(horse, (50.0, 37.25)).unwrap();
        assert_eq!(
            (table.piece(horse).pose().facing, table.engagements()),
            (Vec2::NEG_Y, &[][..])
        );
        refused!(table.retreat(horse, (50.0, 39.0)), AlreadyActed);
    }
}

#[test]
fn h7_only_light_cavalry_that_fought_this_turn_retreat_and_only_in_a_clear_straight_line() {
    let (mut table, heavy) = after_a_fight("Heavy Cavalry");
    refused!(table.retreat(heavy, (45.0, 40.0)), CannotRetreat);

    let (mut table, horse) = after_a_fight("Light Cavalry");
    let idle = table.place("Light Cavalry", (45.0, 37.0));
    refused!(table.retreat(idle, (45.0, 45.0)), DidNotFight);
    refused!(
        table.retreat(horse, (45.0, 42.0)),
        Blocked { detour: None, .. }
    );
}

#[test]
fn h7_a_retreat_leaves_every_fight_and_the_winner_of_one_may_retreat_too() {
    let mut table = Table::hattin();
    let (horse, foot) = table.clash("Light Cavalry", "Crusader Infantry");
    let knights = table.place("Knights", (55.0, 34.0));
    table.charge(knights, horse).unwrap();
    table.fight(&[5, 0, 0]);

    assert!(table.piece(foot).is_lost());
    table.retreat(horse, (40.0, 42.0)).unwrap();
    assert!(!table.piece(knights).is_engaged());
}
