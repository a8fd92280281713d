use super::*;

#[test]
fn m1_foot_move_6_and_cavalry_12_in_any_direction() {
    let mut table = Table::hattin();
    let foot = table.place("Infantry", (30.0, 30.0));
    let horse = table.place("Knights", (60.0, 30.0));

    refused!(table.go(foot, (30.0, 23.98)), TooFar { allowed: 6.0, .. });
    table.go(foot, (30.0, 23.995)).unwrap();
    refused!(table.go(horse, (72.02, 30.0)), TooFar { allowed: 12.0, .. });
    table.go(horse, (72.0, 30.0)).unwrap();
}

#[test]
fn m1_a_piece_moves_once_a_phase_and_ends_facing_any_way() {
    let mut table = Table::hattin();
    let foot = table.place("Infantry", (30.0, 30.0));
    let to = Pose::new(vec2(30.0, 36.0), Vec2::NEG_X);

    table
        .order_in(Phase::Move, Order::Move { piece: foot, to })
        .unwrap();
    assert_eq!(table.piece(foot).pose(), to);
    refused!(table.go(foot, (30.0, 37.0)), AlreadyActed);
    table.end_turn();
    table.go(foot, (30.0, 37.0)).unwrap();
}

#[test]
fn m1_a_path_bends_the_shortest_way_and_is_measured_along_its_bends() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 26.0));
    table.place("Infantry", (45.0, 30.0));

    // Twice a tangent of 3.881 and an arc of 0.596, and the 1.5 of the unit's side.
    let round = table.path(knights, (45.0, 34.0)).unwrap();
    assert!((round.cost - 10.453).abs() < 0.02, "{round:?}");
    table.path(knights, (45.0, 35.8)).unwrap();
    refused!(
        table.go(knights, (45.0, 36.0)),
        Blocked {
            detour: Some(12.0..12.3),
            ..
        }
    );
}

#[test]
fn m2_nothing_ends_overlapping_or_off_the_table() {
    let mut table = Table::hattin();
    let foot = table.place("Infantry", (5.0, 10.0));
    let friend = table.place("Infantry", (5.0, 14.0));

    refused!(table.path(foot, (5.0, 12.55)), Overlaps(Hindrance::Piece(other)) if other == friend);
    table.path(foot, (5.0, 12.5)).unwrap();
    refused!(table.path(foot, (2.2, 10.0)), OffTable { by: 0.04..0.06 });
    table.path(foot, (2.25, 10.0)).unwrap();
    refused!(table.path(foot, (f32::NAN, 10.0)), NotAPlace);
}

#[test]
fn m2_the_centre_keeps_half_a_stand_clear_of_units_and_the_tent() {
    let bends = |obstacle: Option<&str>, x: f32| {
        let mut table = Table::hattin();
        obstacle.map(|name| table.place(name, (20.0, 8.0)));
        let knights = table.place("Knights", (x, 3.0));
        table.path(knights, (x, 13.0)).unwrap().path.len() > 2
    };

    assert_eq!(
        [23.0, 22.95].map(|x| bends(Some("Infantry"), x)),
        [false, true]
    );
    assert_eq!([46.75, 46.7].map(|x| bends(None, x)), [false, true]);
}

#[test]
fn m2_a_piece_that_starts_closer_may_move_away() {
    let mut table = Table::hattin();
    let raymond = table.place("Raymond of Tripoli", (46.375, 8.0));

    assert_eq!(table.path(raymond, (58.375, 8.0)).unwrap().cost, 12.0);
}

/// Two units side by side with this much between them, and a third that would pass through.
pub fn through_gap(
    table: &mut Table,
    posts: [&str; 2],
    gap: f32,
    mover: &str,
) -> Result<Move, Refusal> {
    table.place(posts[0], (45.0 - 2.25 - gap / 2.0, 30.0));
    table.place(posts[1], (45.0 + 2.25 + gap / 2.0, 30.0));
    let mover = table.place(mover, (45.0, 26.0));
    table.path(mover, (45.0, 34.0))
}

#[test]
fn m3_a_unit_needs_a_gap_as_wide_as_its_front() {
    let pass = |gap| through_gap(&mut Table::chalons(), ["Infantry"; 2], gap, "Heavy Cavalry");

    assert_eq!(pass(4.5).unwrap().cost, 8.0);
    refused!(
        pass(4.45),
        Blocked {
            by: Hindrance::Gap {
                width: 4.44..4.46,
                needed: 4.5
            },
            ..
        }
    );
}

#[test]
fn m3_the_tent_and_the_tables_edge_make_gaps_too() {
    let is_straight = |post: f32, lane: f32| {
        let mut table = Table::hattin();
        table.place("Infantry", (post, 8.0));
        let foot = table.place("Infantry", (lane, 5.0));
        table.path(foot, (lane, 11.0)).is_ok()
    };

    assert_eq!(
        [52.75, 52.7].map(|post| is_straight(post, 48.25)),
        [true, false]
    );
    assert_eq!(
        [6.75, 6.7].map(|post| is_straight(post, 2.25)),
        [true, false]
    );
}

#[test]
fn m4_a_move_ends_a_quarter_inch_from_the_enemy() {
    let mut table = Table::hattin();
    let foot = table.place("Crusader Infantry", (45.0, 26.0));
    table.place("Archers", (45.0, 30.0));

    refused!(table.go(foot, (45.0, 28.3)), TooClose { needed: 0.25, .. });
    table.go(foot, (45.0, 28.25)).unwrap();
    assert!(!table.piece(foot).is_engaged());
}

#[test]
fn m4_survivors_stay_engaged_and_can_neither_move_shoot_nor_charge() {
    let mut table = Table::hattin();
    let (horse, foot) = table.clash("Heavy Cavalry", "Crusader Infantry");
    let other = table.place("Knights", (55.0, 30.0));
    table.end_turn();

    refused!(table.go(horse, (45.0, 40.0)), Engaged);
    refused!(table.shoot(horse, other), Engaged);
    refused!(table.go(foot, (45.0, 26.0)), Engaged);
    refused!(table.charge(horse, other), Engaged);
    table.fight(&[1, 2]);
    assert_eq!([table.stands(horse), table.stands(foot)], [4, 5]);
}

#[test]
fn orders_wait_for_their_side_and_phase() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (45.0, 36.0));
    let knights = table.place("Knights", (45.0, 30.0));

    refused!(
        table.order(Order::Move {
            piece: knights,
            to: table.piece(knights).pose()
        }),
        NotYourTurn
    );
    refused!(
        table.order(Order::Shoot {
            piece: archers,
            target: knights
        }),
        WrongPhase
    );
    refused!(
        table.order(Order::Shoot {
            piece: PieceId::new(999),
            target: knights
        }),
        NotOnTable
    );
    refused!(table.shoot(archers, PieceId::new(999)), NotOnTable);
    table.shoot(archers, knights).unwrap();
    refused!(table.order(Order::Done), DiceFirst);
}

#[test]
fn a_wish_that_is_out_of_reach_becomes_the_furthest_legal_move() {
    let mut table = Table::hattin();
    let free = table.place("Bedouin", (70.0, 40.0));
    let hemmed = table.place("Bedouin", (45.0, 40.0));
    table.place("Knights", (45.0, 30.0));
    let end = |piece, x, y| {
        table
            .move_towards(piece, Pose::new(vec2(x, y), Vec2::NEG_Y))
            .unwrap()
            .end()
            .centre
    };

    assert_near(end(free, 70.0, 0.0), (70.0, 28.0));
    assert!(end(hemmed, 45.0, 32.0).distance(vec2(45.0, 33.25)) < 0.05);
}

#[test]
fn a_column_moves_in_formation_whichever_unit_is_named_first() {
    let mut table = Table::hattin();
    let column = [44.0, 42.0, 40.0].map(|y| table.place("Saracen Infantry", (45.0, y)));
    let goals = column.map(|unit| {
        (
            unit,
            table
                .piece(unit)
                .pose()
                .at(table.centre(unit) - vec2(0.0, 6.0)),
        )
    });

    for order in table.in_formation(&goals) {
        table.order(order).unwrap();
    }
    for (unit, y) in column.into_iter().zip([38.0, 36.0, 34.0]) {
        assert_near(table.centre(unit), (45.0, y));
    }
}
