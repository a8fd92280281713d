use super::*;

#[test]
fn h1_the_horns_are_the_only_hills_and_the_tent_stands_behind_the_foot() {
    let table = Table::ready("hattin");
    let scenario = table.scenario();
    let guy = table.piece(table.all("King Guy")[0]);
    let tent = &scenario.objectives[TENT].outline;

    assert!(
        scenario.terrain.len() == 2
            && scenario
                .terrain
                .iter()
                .all(|horn| horn.name.contains("Horn"))
    );
    assert_eq!((tent.size(), tent.centre().x), (vec2(2.0, 2.0), 45.0));
    assert!((6.0..=10.0).contains(&tent.centre().y));
    assert!(guy.outline.is_within(tent, 1.0));
    let front = |name| {
        table
            .all(name)
            .into_iter()
            .map(|unit| table.centre(unit).y)
            .fold(0.0, f32::max)
    };
    assert!(front("Crusader Infantry") > front("Knights").max(tent.centre().y));
}

#[test]
fn h1_the_tent_is_impassable() {
    let mut table = Table::hattin();
    let foot = table.place("Crusader Infantry", (45.0, 11.0));

    refused!(
        table.path(foot, (45.0, 9.7)),
        Overlaps(Hindrance::Objective(TENT))
    );
    refused!(
        table.path(foot, (45.0, 5.0)),
        Blocked {
            by: Hindrance::Objective(TENT),
            ..
        }
    );
    table.go(foot, (45.0, 9.75)).unwrap();
}

#[test]
fn h1_guy_starts_within_1_of_the_tent_however_the_army_is_rearranged() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 5.5));
    let far = table.place("Knights", (70.0, 5.5));
    let guy = table.attach("King Guy", knights);
    let mut deploy = |order| table.order_in(Phase::Deploy, order);
    let to = |piece, y| Order::Move {
        piece,
        to: Pose::new(vec2(45.0, y), Vec2::Y),
    };

    refused!(deploy(to(knights, 4.45)), Tethered { allowed: 1.0, .. });
    deploy(to(knights, 4.5)).unwrap();
    refused!(
        deploy(Order::Join {
            commander: guy,
            unit: far
        }),
        Tethered { .. }
    );
    refused!(deploy(to(guy, 10.8)), Tethered { .. });
    deploy(to(guy, 10.75)).unwrap();
}

#[test]
fn h2_thirst_costs_one_die_in_melee_but_none_when_shooting() {
    let mut table = Table::hattin();
    let crossbows = table.place("Crossbowmen", (40.0, 20.0));
    let archers = table.place("Archers", (40.0, 26.0));

    assert_eq!(table.volley(crossbows, archers).count(), 6);
    assert_eq!(table.melee(crossbows, archers).count(), 5);
    assert_eq!(table.melee(archers, crossbows).count(), 6);
    table.charge(archers, crossbows).unwrap();
    table.end_turn();
    assert_eq!(table.melee(crossbows, archers).count(), 5, "in every round");
}

#[test]
fn h3_the_cross_gives_crusaders_within_6_of_the_tent_two_melee_dice_until_it_is_captured() {
    let mut table = Table::hattin();
    let near = table.place("Crossbowmen", (45.0, 15.75));
    let far = table.place("Crossbowmen", (54.3, 8.0));
    let bedouin = table.place("Bedouin", (38.0, 8.0));

    assert_eq!(
        [near, far].map(|unit| table.melee(unit, bedouin).count()),
        [7, 5]
    );
    assert_eq!(
        [
            table.volley(near, bedouin).count(),
            table.melee(bedouin, near).count()
        ],
        [6, 6]
    );
    table.charge_tent(bedouin).unwrap();
    assert_eq!(table.melee(near, bedouin).count(), 5);
}

#[test]
fn h4_a_unit_within_a_tenth_of_an_inch_guards_the_tent() {
    let attack = |guard_at: f32| {
        let mut table = Table::hattin();
        table.place("Crusader Infantry", (45.0, guard_at));
        let bedouin = table.place("Bedouin", (45.0, 16.0));
        table.charge_tent(bedouin).map(|_| table.is_captured(TENT))
    };

    refused!(attack(6.15), Guarded { .. });
    assert_eq!(attack(6.12), Ok(true));
}

#[test]
fn h4_an_engaged_unit_guards_it_and_a_lone_commander_does_not() {
    let mut table = Table::hattin();
    let guard = table.place("Crusader Infantry", (45.0, 6.25));
    table.place("King Guy", (46.375, 8.0));
    let behind = table.place("Bedouin", (45.0, 2.0));
    let saladin = table.place("Saladin", (35.0, 9.0));
    table.charge(behind, guard).unwrap();

    refused!(table.charge_tent(saladin), Guarded { by, .. } if by == guard);
    table.cut_to(guard, 0);
    table.charge_tent(saladin).unwrap();
}

#[test]
fn h4_it_is_captured_from_any_side_within_a_charge_engages_nobody_and_is_never_retaken() {
    for at in [(45.0, 22.5), (45.0, 2.0), (33.0, 8.0), (57.0, 8.0)] {
        let mut table = Table::hattin();
        let bedouin = table.place("Bedouin", at);
        let too_far = table.place("Archers", (54.3, 11.0));
        let knights = table.place("Knights", (55.0, 18.0));

        refused!(table.charge_tent(too_far), OutOfReach { .. });
        table.cut_to(too_far, 0);
        table.charge_tent(bedouin).unwrap();
        assert_eq!(
            (table.holder(TENT), table.piece(bedouin).is_engaged()),
            (Side::Second, false)
        );
        refused!(table.charge_tent(knights), AlreadyCaptured(TENT));
    }
}

#[test]
fn h5_guy_stays_within_6_of_the_tent_until_it_is_captured() {
    let mut table = Table::hattin();
    let guy = table.place("King Guy", (45.0, 12.0));
    let archers = table.place("Archers", (45.0, 18.0));
    let bedouin = table.place("Bedouin", (38.0, 8.0));

    refused!(table.charge(guy, archers), Tethered { .. });
    table.cut_to(archers, 0);
    refused!(table.path(guy, (45.0, 15.8)), Tethered { allowed: 6.0, .. });
    table.path(guy, (45.0, 15.75)).unwrap();
    table.charge_tent(bedouin).unwrap();
    table.go(guy, (45.0, 24.0)).unwrap();
}

#[test]
fn h5_if_his_unit_goes_further_he_stays_as_near_as_he_may_to_where_it_started() {
    let ride = |from: f32, to: f32| {
        let mut table = Table::hattin();
        let knights = table.place("Knights", (45.0, from));
        let guy = table.attach("King Guy", knights);
        table.go(knights, (45.0, to)).unwrap();
        *table.piece(guy)
    };

    assert!(ride(12.0, 16.5).unit().is_some());
    assert!(ride(12.0, 16.55).is_standing());
    assert_near(ride(12.0, 16.55).centre(), (45.0, 12.0));
    assert_near(ride(16.5, 26.0).centre(), (45.0, 15.75));
}

#[test]
fn h8_an_attached_commander_cannot_be_targeted_and_a_lone_one_falls_to_one_hit() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let horse = table.place("Heavy Cavalry", (45.0, 38.0));
    let attached = table.attach("Raymond of Tripoli", knights);
    let alone = table.place("Balian of Ibelin", (50.0, 30.0));

    refused!(table.charge(horse, attached), CannotBeTargeted);
    refused!(table.shoot(horse, attached), CannotBeTargeted);
    table.shoot(horse, alone).unwrap();
    table.roll(&[1, 1, 6, 1, 1, 1]);
    assert!(table.piece(alone).is_lost());
}

#[test]
fn h8_he_rolls_once_when_his_unit_loses_stands_in_melee_and_falls_on_a_6() {
    let mut table = Table::hattin();
    let (_, knights) = table.clash("Heavy Cavalry", "Knights");
    let raymond = table.attach("Raymond of Tripoli", knights);

    table.fight(&[0, 1]);
    assert_eq!(table.roll_due(), None);
    table.fight(&[3, 0]);
    for (face, lives) in [(5, true), (6, false)] {
        let mut table = table.clone();
        table.roll(&[face]);
        assert_eq!(
            (table.piece(raymond).is_on_table(), table.roll_due()),
            (lives, None)
        );
    }
}

#[test]
fn h8_there_is_no_roll_for_losses_to_shooting() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let archers = table.place("Archers", (45.0, 38.0));
    let raymond = table.attach("Raymond of Tripoli", knights);

    table.shoot(archers, knights).unwrap();
    table.roll(&[6; 6]);
    assert_eq!(
        (table.piece(raymond).place, table.roll_due()),
        (Place::Standing, None)
    );
}

#[test]
fn h9_units_shoot_all_round_and_a_flank_brings_no_advantage() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (45.0, 30.0));
    let knights = table.place("Knights", (45.0, 38.0));

    table.clone().shoot(archers, knights).unwrap();
    assert_eq!(table.charge(knights, archers).unwrap().face, Face::Rear);
    assert_eq!(
        [
            table.melee(archers, knights).count(),
            table.melee(knights, archers).count()
        ],
        [6, 5]
    );
}

#[test]
fn h11_the_secret_is_out_once_the_tent_is_captured() {
    let mut table = Table::hattin();
    let bedouin = table.place("Bedouin", (45.0, 16.0));

    assert!(!table.is_revealed(TENT));
    table.charge_tent(bedouin).unwrap();
    assert!(table.is_revealed(TENT));
}
