use super::*;

#[test]
fn c1_one_hill_lies_between_the_armies_on_the_roman_left_and_they_start_18_apart() {
    let table = Table::ready("chalons");
    let [hill] = table.scenario().terrain.as_raw_slice() else {
        panic!("one hill")
    };
    let [(_, roman_front), (hun_front, _)] = table
        .scenario()
        .armies
        .each_ref()
        .map(|side| side.deployment)
        .into_array();
    let (low, high) = hill.area.bounds();

    assert!(high.x < 45.0 && low.y >= roman_front.y && high.y <= hun_front.y);
    assert!(
        hun_front.y - roman_front.y >= 18.0,
        "however they are rearranged"
    );
    let [aetius, ardaric] =
        ["Flavius Aetius", "Ardaric"].map(|name| table.centre(table.all(name)[0]).x);
    assert!(aetius < 45.0 && ardaric < 45.0);
}

#[test]
fn c2_attilas_units_light_cavalry_and_skirmishers_shoot() {
    let shoots = |name, enemy| {
        let mut table = Table::chalons();
        let shooter = table.place_facing(name, (45.0, 30.0), 0.0);
        let target = table.place(enemy, (45.0, 38.0));
        table.shoot(shooter, target).is_ok()
    };

    assert!(
        ["Hun Heavy Cavalry", "Hun Light Cavalry", "Skirmish Archers"]
            .into_iter()
            .all(|it| shoots(it, "Infantry"))
    );
    assert!(shoots("Roman Light Cavalry", "Hun Infantry"));
    assert!(
        !shoots("Ostrogoths' Heavy Cavalry 1", "Infantry") && !shoots("Hun Infantry", "Infantry")
    );
    assert!(!shoots("Roman Heavy Cavalry", "Hun Infantry"));
}

/// The archers' front edge lies along y = 30.75, from x = 42.75 to 47.25.
fn shoot_at(at: (f32, f32), degrees: f32) -> Result<(), Refusal> {
    let mut table = Table::chalons();
    let archers = table.place_facing("Skirmish Archers", (45.0, 30.0), 0.0);
    let foot = table.place_facing("Infantry", at, degrees);
    table.shoot(archers, foot)
}

#[test]
fn c2_some_part_of_the_target_must_be_ahead_of_the_front_edge() {
    shoot_at((55.0, 30.05), 0.0).unwrap();
    refused!(shoot_at((55.0, 29.95), 0.0), NotAhead);
    refused!(shoot_at((45.0, 25.0), 0.0), NotAhead);
}

#[test]
fn c2_the_part_that_is_ahead_must_itself_be_in_range() {
    shoot_at((59.0, 29.5), 135.0).unwrap();
    refused!(shoot_at((60.0, 29.5), 135.0), NotAhead);
}

#[test]
fn c3_a_move_ends_1_from_the_enemy_and_the_centre_keeps_further_off_on_the_way() {
    let mut table = Table::chalons();
    table.place("Hun Infantry", (45.0, 30.0));
    let foot = table.place("Infantry", (45.0, 24.0));

    refused!(table.go(foot, (45.0, 27.55)), TooClose { needed: 1.0, .. });
    table.go(foot, (45.0, 27.5)).unwrap();
    table.cut_to(foot, 0);
    for (x, bends) in [(49.0, false), (48.95, true)] {
        let mut table = table.clone();
        let horse = table.place("Heavy Cavalry", (x, 25.0));
        assert_eq!(table.path(horse, (x, 35.0)).unwrap().path.len() > 2, bends);
    }
}

#[test]
fn c3_one_that_starts_closer_may_stay_or_move_away() {
    let mut table = Table::chalons();
    table.place("Hun Infantry", (45.0, 30.0));
    let foot = table.place("Infantry", (45.0, 28.0));

    refused!(table.path(foot, (45.0, 28.1)), TooClose { .. });
    table.path(foot, (45.0, 28.0)).unwrap();
    table.path(foot, (45.0, 27.8)).unwrap();
}

#[test]
fn c3_a_lone_commander_keeps_nobody_away_unless_he_is_engaged() {
    let mut table = Table::chalons();
    let attila = table.place("Attila", (45.0, 31.5));
    let target = table.place("Infantry", (45.0, 30.0));
    let foot = table.place("Infantry", (45.0, 37.0));

    table.path(foot, (45.0, 33.5)).unwrap();
    table.charge(attila, target).unwrap();
    refused!(table.path(foot, (45.0, 33.5)), TooClose { enemy, .. } if enemy == attila);
}

#[test]
fn c4_anyone_hits_skirmish_archers_on_4_in_melee_but_not_when_shooting() {
    let mut table = Table::chalons();
    let (foot, archers) = table.clash("Infantry", "Skirmish Archers");
    let alans = table.place("Light Cavalry", (60.0, 20.0));
    let gepids = table.place("Hun Infantry", (60.0, 30.0));

    assert_eq!(
        [
            table.melee(foot, gepids).needs,
            table.volley(alans, archers).needs
        ],
        [6, 6]
    );
    table.start_melee();
    table.roll(&[4, 4, 3, 3, 3, 3]);
    table.roll(&[5; 6]);
    assert_eq!([table.stands(foot), table.stands(archers)], [6, 4]);
}

#[test]
fn c5_a_unit_charged_in_the_side_or_rear_fights_with_two_bases_for_one_round() {
    for (from, first_round) in [((45.0, 38.0), 6), ((55.0, 30.0), 2), ((45.0, 22.0), 2)] {
        let mut table = Table::chalons();
        let horse = table.place("Hun Heavy Cavalry", from);
        let foot = table.place("Infantry", (45.0, 30.0));
        table.charge(horse, foot).unwrap();

        table.start_melee();
        assert_eq!(
            table
                .rolls_due()
                .map(|roll| roll.count())
                .collect::<Vec<_>>(),
            [6, first_round]
        );
        table.end_turn();
        assert_eq!(table.melee(foot, horse).count(), 6);
    }
}

#[test]
fn c5_it_applies_to_a_unit_already_engaged_but_not_to_a_lone_commanders_charge() {
    for (charger, dice) in [("Hun Light Cavalry", 2), ("Attila", 6)] {
        let mut table = Table::chalons();
        let (horse, foot) = table.clash("Hun Heavy Cavalry", "Infantry");
        table.end_turn();
        let charger = table.place(charger, (45.0, 22.0));

        table.charge(charger, foot).unwrap();
        assert_eq!(table.melee(foot, horse).count(), dice);
    }
}

#[test]
fn c5_the_hills_die_and_the_commanders_come_on_top() {
    let mut table = Table::chalons();
    let horse = table.place("Hun Heavy Cavalry", (28.0, 30.0));
    let foot = table.place("Infantry", (19.0, 30.0));
    table.attach("Flavius Aetius", foot);

    table.charge(horse, foot).unwrap();
    assert_eq!(
        table.melee(foot, horse).needs_each().collect::<Vec<_>>(),
        [6, 6, 6, 4]
    );
}

#[test]
fn c6_a_commander_rolls_after_every_round_that_his_unit_fights() {
    for (face, lives) in [(5, true), (6, false)] {
        let mut table = Table::chalons();
        let (horse, _) = table.clash("Hun Heavy Cavalry", "Infantry");
        let attila = table.attach("Attila", horse);

        table.fight(&[0, 0]);
        table.roll(&[face]);
        assert_eq!(
            (
                table.piece(attila).is_on_table(),
                table.roll_due(),
                table.result().as_deref()
            ),
            (lives, None, None)
        );
    }
}

#[test]
fn c6_shooting_endangers_him_only_when_it_wipes_out_his_unit() {
    let mut table = Table::chalons();
    let [first, second] = [40.0, 50.0].map(|x| table.place("Skirmish Archers", (x, 36.0)));
    let foot = table.place("Infantry", (45.0, 30.0));
    let aetius = table.attach("Flavius Aetius", foot);

    table.shoot(first, foot).unwrap();
    table.roll(&[6, 6, 6, 6, 1, 1]);
    table.shoot(second, foot).unwrap();
    table.roll(&[6, 1, 1, 1, 1, 1]);
    table.roll(&[6]);
    assert!(table.piece(aetius).is_lost());
}

#[test]
fn c6_a_lone_commander_is_hit_only_in_a_fight_that_he_charged_into() {
    let mut table = Table::chalons();
    let attila = table.place("Attila", (45.0, 36.0));
    let alans = table.place("Light Cavalry", (45.0, 30.0));

    refused!(table.shoot(alans, attila), CannotBeTargeted);
    refused!(table.charge(alans, attila), CannotBeTargeted);
    table.charge(attila, alans).unwrap();
    table.fight(&[0, 1]);
    assert!(table.piece(attila).is_lost());
}
