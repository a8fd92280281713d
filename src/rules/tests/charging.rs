use super::*;

#[test]
fn k1_foot_charge_6_and_cavalry_12_measured_between_the_pieces() {
    let charge = |name, y| {
        let mut table = Table::hattin();
        let charger = table.place(name, (45.0, y));
        let archers = table.place("Archers", (45.0, 40.0));
        table.charge(charger, archers)
    };

    charge("Crusader Infantry", 32.5).unwrap();
    refused!(
        charge("Crusader Infantry", 32.48),
        OutOfReach { allowed: 6.0, .. }
    );
    charge("Knights", 25.75).unwrap();
    refused!(charge("Knights", 25.73), OutOfReach { allowed: 12.0, .. });
}

#[test]
fn k1_a_charge_does_not_pass_through_a_friend() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 26.0));
    let archers = table.place("Archers", (45.0, 40.0));
    let friend = table.place("Crusader Infantry", (45.0, 29.0));

    refused!(table.charge(knights, archers), ChargeBlocked(Hindrance::Piece(by)) if by == friend);
    refused!(table.charge(knights, friend), NotAnEnemy);
    table.cut_to(friend, 0);
    assert_eq!(
        table.charge(knights, archers).unwrap().run.path,
        [vec2(45.0, 26.0), vec2(45.0, 37.75)]
    );
}

#[test]
fn k2_the_side_that_moves_first_charges_first_and_pins_its_targets() {
    for (mut table, first, second) in [
        (Table::hattin(), "Bedouin", "Knights"),
        (Table::chalons(), "Hun Heavy Cavalry", "Heavy Cavalry"),
    ] {
        let [charger, bystander] = [40.0, 50.0].map(|x| table.place(first, (x, 36.0)));
        let [pinned, free] = [40.0, 50.0].map(|x| table.place(second, (x, 28.0)));
        let charge = |piece, target| Order::Charge {
            piece,
            target: Target::Piece(target),
        };
        table.begin(Phase::Shoot, Side::First);
        table.order(Order::Done).unwrap();

        refused!(table.order(charge(free, bystander)), NotYourTurn);
        table.order(charge(charger, pinned)).unwrap();
        table.order(Order::Done).unwrap();
        refused!(table.order(charge(pinned, bystander)), Engaged);
        table.order(charge(free, bystander)).unwrap();
    }
}

/// Archers at (45, 30) face down the table. Their corners are 2.25 to the side and 0.75 ahead or
/// behind.
fn charge_from(at: (f32, f32)) -> Charge {
    let mut table = Table::hattin();
    let knights = table.place("Knights", at);
    let archers = table.place("Archers", (45.0, 30.0));
    let charge = table.charge(knights, archers).unwrap();
    assert_eq!(
        table.piece(archers).pose(),
        Pose::new(vec2(45.0, 30.0), Vec2::NEG_Y),
        "the target doesn't turn"
    );
    charge
}

#[test]
fn k3_lines_at_45_degrees_from_the_corners_decide_the_face() {
    assert_eq!(charge_from((52.25, 24.25)).face, Face::Front);
    assert_eq!(charge_from((52.3, 24.25)).face, Face::Side);
    assert_eq!(charge_from((37.75, 35.75)).face, Face::Side);
    assert_eq!(charge_from((37.8, 35.75)).face, Face::Rear);
}

#[test]
fn k3_the_charger_ends_square_with_most_edge_touching_and_then_nearest() {
    let [front, side, rear] =
        [(48.0, 22.0), (55.0, 34.0), (43.0, 38.0)].map(|at| charge_from(at).run.end());

    assert_eq!(front, Pose::new(vec2(45.0, 27.75), Vec2::Y));
    assert_eq!(side, Pose::new(vec2(48.75, 31.5), Vec2::NEG_X));
    assert_eq!(rear, Pose::new(vec2(45.0, 32.25), Vec2::NEG_Y));
}

#[test]
fn k3_squaring_up_needs_three_quarters_of_an_inch_of_contact() {
    let squeeze_past = |friend_at: f32| {
        let mut table = Table::hattin();
        let archers = table.place("Archers", (45.0, 30.0));
        table.place("Crusader Infantry", (friend_at, 28.5));
        let knights = table.place_facing("Knights", (49.0, 22.0), 0.0);
        table.charge(knights, archers).unwrap().run.end().centre
    };

    assert_near(squeeze_past(42.0), (46.5, 27.75));
    assert_near(squeeze_past(44.25), (48.75, 27.75));
    assert_near(squeeze_past(44.3), (49.0, 27.75));
}

#[test]
fn k3_with_no_room_to_square_up_it_goes_straight_on_until_it_touches() {
    let mut table = Table::hattin();
    let archers = table.place_facing("Archers", (45.0, 30.0), 160.0);
    for x in [40.4, 49.6] {
        table.place("Knights", (x, 27.6));
    }
    let knights = table.place("Knights", (45.0, 25.0));

    let charge = table.charge(knights, archers).unwrap();
    assert_eq!(
        (charge.face, charge.run.facing, charge.run.end().centre.x),
        (Face::Front, Vec2::Y, 45.0)
    );
    let outline = table.piece(knights).outline;
    assert!(
        outline.gap(&table.piece(archers).outline) < 0.01
            && !outline.overlaps(&table.piece(archers).outline)
    );
}

#[test]
fn k3_failing_that_it_goes_round_to_another_face_and_still_strikes_the_one_that_it_started_opposite()
 {
    let mut table = Table::chalons();
    let (_, target) = table.clash("Heavy Cavalry", "Skirmish Archers");
    let second = table.place("Heavy Cavalry", (45.5, 22.0));

    let charge = table.charge(second, target).unwrap();
    assert_eq!((charge.face, charge.run.facing), (Face::Front, Vec2::NEG_X));
    assert!(charge.run.cost <= 12.01 && !table.piece(target).flanked);
    assert!(
        table
            .piece(second)
            .outline
            .gap(&table.piece(target).outline)
            < 0.01
    );
}

#[test]
fn k3_the_way_round_is_no_longer_than_the_charge_and_a_refusal_names_what_is_in_the_way() {
    let mut table = Table::chalons();
    let (friend, target) = table.clash("Heavy Cavalry", "Skirmish Archers");
    for x in [40.5, 49.5] {
        table.place("Heavy Cavalry", (x, 27.75));
    }
    let foot = table.place("Roman Infantry", (45.0, 23.0));

    refused!(table.charge(foot, target), ChargeBlocked(Hindrance::Piece(by)) if by == friend);
}

#[test]
fn k3_a_face_at_the_tables_edge_can_still_be_charged() {
    let mut table = Table::hattin();
    let archers = table.place_facing("Archers", (3.7, 30.0), 270.0);
    let knights = table.place_facing("Knights", (1.5, 33.4), 90.0);

    assert_eq!(table.charge(knights, archers).unwrap().face, Face::Front);
    assert!(
        table
            .piece(knights)
            .outline
            .is_inside(Vec2::ZERO, table.scenario().table)
    );
}

#[test]
fn k4_units_gang_up_on_an_engaged_enemy() {
    let mut table = Table::hattin();
    let (first, knights) = table.clash("Bedouin", "Knights");
    let second = table.place("Bedouin", (45.0, 22.0));

    table.charge(second, knights).unwrap();
    assert_eq!(table.foes(knights).collect::<Vec<_>>(), [first, second]);
}

#[test]
fn k4_merely_touching_engages_nobody() {
    let mut table = Table::hattin();
    let neighbour = table.place("Crusader Infantry", (49.5, 30.0));
    let (bedouin, _) = table.clash("Bedouin", "Crusader Infantry");

    assert_eq!(
        table
            .piece(bedouin)
            .outline
            .gap(&table.piece(neighbour).outline),
        0.0
    );
    assert!(!table.piece(neighbour).is_engaged());
    table.go(neighbour, (52.0, 27.0)).unwrap();
}
