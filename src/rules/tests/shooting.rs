use super::*;

#[test]
fn s1_range_is_12_between_the_nearest_edges() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (45.0, 40.0));
    let beyond = table.place("Crusader Infantry", (45.0, 26.48));
    let at_the_limit = table.place("Crusader Infantry", (45.0, 53.5));

    refused!(
        table.shoot(archers, beyond),
        OutOfRange {
            needed: 12.01..12.03,
            allowed: 12.0
        }
    );
    table.shoot(archers, at_the_limit).unwrap();
}

#[test]
fn s1_a_unit_partly_in_range_rolls_a_die_a_stand_and_each_6_removes_one() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (30.0, 30.0));
    let foot = table.place("Crusader Infantry", (46.4, 30.0));
    table.cut_to(archers, 5);

    table.shoot(archers, foot).unwrap();
    table.roll(&[6, 5, 6, 1, 5]);
    assert_eq!(table.stands(foot), 4);
}

#[test]
fn s1_a_unit_shoots_once_a_phase_and_losses_come_off_after_each_volley() {
    let mut table = Table::hattin();
    let [first, second] = [40.0, 50.0].map(|x| table.place("Archers", (x, 36.0)));
    let [weak, fresh] = [42.0, 48.0].map(|x| table.place("Crusader Infantry", (x, 30.0)));
    table.cut_to(weak, 2);

    table.shoot(first, weak).unwrap();
    table.roll(&[6, 1, 1, 1, 1, 1]);
    refused!(table.shoot(first, fresh), AlreadyActed);
    refused!(table.shoot(second, weak), NotOnTable);
    table.shoot(second, fresh).unwrap();
}

#[test]
fn s1_nothing_blocks_a_shot() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (45.0, 14.0));
    table.place("Saracen Infantry", (45.0, 12.0));
    table.place("Knights", (45.0, 5.0));
    let behind_all = table.place("Crusader Infantry", (45.0, 1.0));

    table.shoot(archers, behind_all).unwrap();
}

#[test]
fn s1_only_troops_with_bows_shoot_and_only_at_the_enemy() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (40.0, 36.0));
    let bedouin = table.place("Bedouin", (50.0, 36.0));
    let knights = table.place("Knights", (45.0, 30.0));

    refused!(table.shoot(bedouin, knights), CannotShoot);
    refused!(table.shoot(archers, bedouin), NotAnEnemy);
}

#[test]
fn s2_units_in_melee_neither_shoot_nor_are_shot_at() {
    let mut table = Table::hattin();
    let (horse, crossbows) = table.clash("Heavy Cavalry", "Crossbowmen");
    let archers = table.place("Archers", (55.0, 30.0));

    refused!(table.shoot(crossbows, archers), Engaged);
    refused!(table.shoot(archers, crossbows), TargetInMelee);
    table.cut_to(horse, 0);
    table.shoot(archers, crossbows).unwrap();
}

#[test]
fn s2_a_commander_adds_no_die_and_never_shoots() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (45.0, 36.0));
    let knights = table.place("Knights", (45.0, 30.0));
    let attached = table.attach("Kukburi", archers);
    let alone = table.place("Saladin", (50.0, 36.0));

    assert_eq!(table.volley(archers, knights).count(), 6);
    refused!(table.shoot(attached, knights), CannotShoot);
    refused!(table.shoot(alone, knights), CannotShoot);
}

#[test]
fn s2_a_unit_may_move_shoot_and_charge_in_one_turn() {
    let mut table = Table::hattin();
    let horse = table.place("Heavy Cavalry", (45.0, 50.0));
    let foot = table.place("Crusader Infantry", (45.0, 26.0));

    table.go(horse, (45.0, 38.0)).unwrap();
    table.shoot(horse, foot).unwrap();
    table.roll(&[1; 6]);
    table.charge(horse, foot).unwrap();
    assert_eq!(table.turn(), 1);
}
