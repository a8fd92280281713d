use super::*;

#[test]
fn g1_commanders_move_and_charge_12() {
    let mut table = Table::hattin();
    let saladin = table.place("Saladin", (45.0, 55.0));
    let [reached, beyond] =
        [(45.0, 29.5), (45.0, 56.55)].map(|at| table.place("Crusader Infantry", at));

    refused!(
        table.go(saladin, (45.0, 42.95)),
        TooFar { allowed: 12.0, .. }
    );
    table.go(saladin, (45.0, 43.0)).unwrap();
    refused!(
        table.charge(saladin, beyond),
        OutOfReach { allowed: 12.0, .. }
    );
    table.charge(saladin, reached).unwrap();
}

#[test]
fn g1_he_rides_with_his_unit_when_it_moves_charges_and_retreats() {
    let mut table = Table::hattin();
    let horse = table.place("Light Cavalry", (45.0, 50.0));
    let foot = table.place("Crusader Infantry", (45.0, 30.0));
    let saladin = table.attach("Saladin", horse);

    table.go(horse, (45.0, 40.0)).unwrap();
    assert_near(table.centre(saladin), (45.0, 40.0));
    refused!(table.charge(saladin, foot), Attached);
    table.charge(horse, foot).unwrap();
    assert_near(table.centre(saladin), (45.0, 32.25));
    table.fight(&[0, 0]);
    table.retreat(horse, (45.0, 44.0)).unwrap();
    assert_near(table.centre(saladin), (45.0, 44.0));
}

#[test]
fn g1_he_may_leave_from_its_centre_unless_it_has_moved_or_is_engaged() {
    let mut table = Table::hattin();
    let foot = table.place("Saracen Infantry", (45.0, 40.0));
    let saladin = table.attach("Saladin", foot);

    let mut moved = table.clone();
    moved.go(foot, (45.0, 39.0)).unwrap();
    refused!(moved.go(saladin, (45.0, 45.0)), AlreadyActed);
    let mut engaged = table.clone();
    let knights = engaged.place("Knights", (45.0, 30.0));
    engaged.charge(knights, foot).unwrap();
    refused!(engaged.go(saladin, (45.0, 45.0)), RidesWithUnit);

    refused!(table.go(saladin, (57.05, 40.0)), TooFar { .. });
    table.go(saladin, (57.0, 40.0)).unwrap();
    table.go(foot, (45.0, 34.0)).unwrap();
    assert_eq!(
        (table.piece(foot).commander, table.centre(saladin)),
        (None, vec2(57.0, 40.0))
    );
}

#[test]
fn g2_he_joins_a_friendly_unit_by_reaching_it_even_in_a_melee() {
    let join_from = |y: f32| {
        let mut table = Table::chalons();
        let (_, foot) = table.clash("Hun Heavy Cavalry", "Infantry");
        let aetius = table.place("Flavius Aetius", (45.0, y));
        table
            .join(aetius, foot)
            .map(|()| (table.piece(aetius).outline, table.piece(foot).outline))
    };

    let (his, the_units) = join_from(16.5).unwrap();
    assert_eq!(his, the_units, "he is measured as the unit");
    refused!(join_from(16.45), TooFar { .. });
}

#[test]
fn g2_a_unit_has_one_commander_and_only_from_its_own_side() {
    let mut table = Table::hattin();
    let horse = table.place("Heavy Cavalry", (45.0, 40.0));
    let knights = table.place("Knights", (55.0, 40.0));
    let saladin = table.attach("Saladin", horse);
    let kukburi = table.place("Kukburi", (50.0, 45.0));

    refused!(table.join(kukburi, horse), HasCommander(other) if other == saladin);
    refused!(table.join(kukburi, knights), NotAFriendlyUnit);
    refused!(table.join(horse, horse), NotACommander);
}

#[test]
fn g2_every_commander_starts_attached() {
    for table in ["hattin", "chalons"].map(Table::ready) {
        assert!(
            table
                .all("Commander")
                .into_iter()
                .all(|commander| table.piece(commander).unit().is_some())
        );
    }
}

#[test]
fn g3_a_lone_commander_passes_through_friends_but_not_enemies_and_blocks_no_path() {
    let mut table = Table::hattin();
    let saladin = table.place("Saladin", (45.0, 46.0));
    table.place("Archers", (45.0, 40.0));
    table.place("Crossbowmen", (45.0, 52.0));
    let bedouin = table.place("Bedouin", (70.0, 46.0));
    table.place("Kukburi", (70.0, 42.0));
    table.place("Balian of Ibelin", (70.0, 39.0));

    assert_eq!(table.path(saladin, (45.0, 34.0)).unwrap().cost, 12.0);
    refused!(table.path(saladin, (45.0, 58.0)), Blocked { .. });
    assert_eq!(table.path(bedouin, (70.0, 34.0)).unwrap().cost, 12.0);
}

#[test]
fn g3_he_steps_to_the_nearest_free_spot_if_a_piece_ends_on_him() {
    for (mut table, mover, commander) in [
        (Table::hattin(), "Saracen Infantry", "Saladin"),
        (Table::chalons(), "Hun Infantry", "Attila"),
        (Table::chalons(), "Hun Infantry", "Flavius Aetius"),
    ] {
        let foot = table.place(mover, (45.0, 36.0));
        let commander = table.place(commander, (45.0, 29.5));

        table.go(foot, (45.0, 30.0)).unwrap();
        assert_near(table.centre(commander), (45.0, 28.5));
    }
}

#[test]
fn g3_at_hattin_an_enemy_must_charge_him_instead() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 24.0));
    let saladin = table.place("Saladin", (45.0, 30.0));

    refused!(table.go(knights, (45.0, 30.0)), ChargeHimInstead(him) if him == saladin);
    table.charge(knights, saladin).unwrap();
}

#[test]
fn g3_if_his_unit_is_destroyed_he_stands_there_alone_and_free() {
    let mut table = Table::hattin();
    let (horse, knights) = table.clash("Heavy Cavalry", "Knights");
    let raymond = table.attach("Raymond of Tripoli", knights);

    table.fight(&[5, 0]);
    table.roll(&[1]);
    assert_near(table.centre(raymond), (45.0, 30.0));
    assert_eq!(table.piece(raymond).outline.size(), vec2(0.75, 1.5));
    assert!(
        table.piece(raymond).is_standing()
            && !table.piece(raymond).is_engaged()
            && !table.piece(horse).is_engaged()
    );
}

#[test]
fn g4_alone_he_rolls_exactly_one_die_and_one_hit_eliminates_him() {
    for (enemy_dice, lives) in [([5, 5, 5, 5, 5, 5], true), ([6, 1, 1, 1, 1, 1], false)] {
        let mut table = Table::hattin();
        // Uphill, and thirsty if he were a unit.
        let raymond = table.place("Raymond of Tripoli", (15.0, 30.0));
        let archers = table.place("Archers", (15.0, 36.0));
        table.charge(raymond, archers).unwrap();

        table.start_melee();
        table.roll(&[4]);
        table.roll(&enemy_dice);
        assert_eq!(
            (table.stands(archers), table.piece(raymond).is_on_table()),
            (5, lives)
        );
    }
}

#[test]
fn g2_a_unit_that_is_joined_before_it_moves_goes_only_as_far_as_he_has_left() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (20.0, 20.0));
    let commander = table.place("Balian of Ibelin", (20.0, 8.75));

    table.join(commander, knights).unwrap();
    refused!(
        table.path(knights, (20.0, 23.05)),
        TooFar { allowed: 3.0, .. }
    );
    table.go(knights, (20.0, 23.0)).unwrap();
    let enemy = table.place("Archers", (20.0, 37.0));
    table.charge(knights, enemy).unwrap();
}
