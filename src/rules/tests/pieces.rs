//! The table, the pieces, the armies and the sequence of play.

use super::*;
use crate::scenario::BySide;

#[test]
fn t1_the_armies_face_each_other_across_the_60_of_a_table_90_wide() {
    for table in ["hattin", "chalons"].map(Table::ready) {
        assert_eq!(table.scenario().table, vec2(90.0, 60.0));
        assert_eq!(
            table.scenario().armies.each_ref().map(|side| side.forward),
            BySide::new(Vec2::Y, Vec2::NEG_Y)
        );
    }
}

#[test]
fn t1_height_is_the_ground_under_the_centre() {
    let mut table = Table::hattin();
    let on = table.place("Knights", (19.9, 27.0));
    let off = table.place("Knights", (20.1, 32.0));

    assert_eq!(
        [on, off].map(|piece| table.height(table.piece(piece))),
        [1, 0]
    );
}

#[test]
fn t1_hills_slow_nobody() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (15.0, 24.0));

    assert_eq!(table.path(knights, (15.0, 36.0)).unwrap().cost, 12.0);
}

#[test]
fn t2_losses_come_off_the_rear_rank_and_leave_the_outline_whole() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let outline = table.piece(knights).outline;
    let places =
        [0, 1, 2, 3, 4, 5].map(|stand| table.scenario().troop(knights).place_of(stand).to_array());

    assert_eq!(table.stands(knights), 6);
    assert_eq!(
        places,
        [
            [-1.5, 0.75],
            [0.0, 0.75],
            [1.5, 0.75],
            [-1.5, -0.75],
            [0.0, -0.75],
            [1.5, -0.75]
        ]
    );
    table.cut_to(knights, 2);
    assert_eq!(table.piece(knights).outline, outline);
}

#[test]
fn t3_pieces_are_the_size_of_their_stands_in_both_battles() {
    for mut table in [Table::hattin(), Table::chalons()] {
        let pieces =
            ["Heavy Cavalry", "Infantry", "Commander"].map(|name| table.place(name, (45.0, 30.0)));

        assert_eq!(
            pieces.map(|piece| table.piece(piece).outline.size().to_array()),
            [[4.5, 3.0], [4.5, 1.5], [0.75, 1.5]]
        );
    }
}

#[test]
fn t4_a_unit_down_to_one_stand_loses_it_whoever_is_with_it() {
    for (faces, left) in [([6, 6, 6, 6, 1, 1], 2), ([6, 6, 6, 6, 6, 1], 0)] {
        let mut table = Table::hattin();
        let knights = table.place("Knights", (45.0, 30.0));
        table.attach("Raymond of Tripoli", knights);
        let archers = table.place("Archers", (45.0, 36.0));

        table.shoot(archers, knights).unwrap();
        table.roll(&faces);
        assert_eq!(
            (table.stands(knights), table.piece(knights).is_on_table()),
            (left, left > 0)
        );
    }
}

#[test]
fn t5_each_side_may_rearrange_inside_its_box_first_side_first() {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (45.0, 50.0));
    let knights = table.place("Knights", (70.0, 10.0));
    let to = |piece, x, y| Order::Move {
        piece,
        to: Pose::new(vec2(x, y), Vec2::Y),
    };
    table.begin(Phase::Deploy, Side::Second);

    refused!(table.order(to(knights, 70.0, 12.0)), NotYourTurn);
    refused!(table.order(to(archers, 5.0, 42.7)), OutsideBox { .. });
    table.order(to(archers, 5.0, 42.75)).unwrap();
    table.order(to(archers, 85.0, 55.0)).unwrap();
    table.order(Order::Done).unwrap();
    refused!(table.order(to(knights, 70.0, 16.55)), OutsideBox { .. });
    table.order(to(knights, 70.0, 16.5)).unwrap();
    table.order(Order::Done).unwrap();
    assert_eq!((table.turn(), table.step().phase), (1, Phase::Move));
}

#[test]
fn t5_the_ready_deployments_are_legal() {
    for table in ["hattin", "chalons"].map(Table::ready) {
        assert_eq!(
            (table.turn(), table.waiting()),
            (0, Waiting::Orders(Side::Second))
        );
        for unit in table.standing() {
            table.plan_deployment(unit.id, unit.pose()).unwrap();
        }
    }
}

#[test]
fn a_turn_runs_in_the_printed_order() {
    use Phase::{Charge, Melee, Move, Retreat, Shoot};
    let shared = [
        (Move, Some(Side::Second)),
        (Shoot, Some(Side::Second)),
        (Move, Some(Side::First)),
        (Shoot, Some(Side::First)),
        (Charge, Some(Side::Second)),
    ];
    let shared = [&shared[..], &[(Charge, Some(Side::First)), (Melee, None)]].concat();
    let phases = |mut table: Table, light: &str, foot: &str| {
        table.clash(light, foot);
        table.end_turn();
        table.events.clear();
        table.end_turn();
        let begun = table.events.iter().filter_map(|event| match *event {
            Event::Phase { step, .. } => Some(table.scenario().steps[step]),
            _ => None,
        });
        let mut phases: Vec<_> = begun.map(|step| (step.phase, step.side)).collect();
        phases.rotate_right(1);
        phases
    };

    assert_eq!(
        phases(Table::chalons(), "Hun Light Cavalry", "Infantry"),
        shared
    );
    assert_eq!(
        phases(Table::hattin(), "Light Cavalry", "Infantry"),
        [&shared[..], &[(Retreat, Some(Side::Second))]].concat()
    );
}

/// How many units of each of these troop types follow a commander.
fn muster<const N: usize>(table: &Table, commander: &str, types: [&str; N]) -> [usize; N] {
    let command = |piece: PieceId| table.scenario().pieces[piece].command;
    let own = command(table.all(commander)[0]);
    types.map(|name| {
        table
            .all(name)
            .into_iter()
            .filter(|&unit| command(unit) == own)
            .count()
    })
}

/// What each troop type needs in melee, whether it shoots, and how far it moves.
fn profile<const N: usize>(table: &Table, types: [&str; N]) -> [(u8, bool, f32); N] {
    types
        .map(|name| table.scenario().troop(table.all(name)[0]))
        .map(|it| (it.melee, it.shoots == Some(6), it.speed))
}

#[test]
fn the_armies_at_hattin_are_as_printed() {
    let table = Table::ready("hattin");
    let saracens = [
        "Heavy Cavalry",
        "Light Cavalry",
        "Bedouin",
        "Infantry",
        "Archers",
    ];
    let crusaders = [
        "Knights",
        "Templar Knights",
        "Infantry",
        "Templar Infantry",
        "Crossbowmen",
    ];

    assert_eq!(
        ["Saladin", "Taqi al-Din", "Kukburi", "al-Afdal", "The Emir"]
            .map(|name| muster(&table, name, saracens)),
        [
            [1, 2, 0, 2, 0],
            [1, 2, 0, 1, 1],
            [1, 2, 0, 1, 1],
            [1, 2, 0, 2, 0],
            [1, 0, 3, 0, 0]
        ]
    );
    assert_eq!(
        [
            "King Guy",
            "Raymond of Tripoli",
            "Balian of Ibelin",
            "Reynald de Châtillon",
            "Grand Master Gerard"
        ]
        .map(|name| muster(&table, name, crusaders)),
        [
            [2, 0, 2, 0, 1],
            [2, 0, 1, 0, 1],
            [1, 0, 2, 0, 0],
            [1, 0, 1, 0, 1],
            [0, 2, 0, 3, 2]
        ]
    );
    assert_eq!(
        profile(&table, saracens),
        [
            (5, true, 12.0),
            (6, true, 12.0),
            (6, false, 12.0),
            (6, false, 6.0),
            (6, true, 6.0)
        ]
    );
    assert_eq!(
        profile(&table, crusaders),
        [
            (5, false, 12.0),
            (4, false, 12.0),
            (6, false, 6.0),
            (5, false, 6.0),
            (6, true, 6.0)
        ]
    );
}

#[test]
fn the_armies_at_chalons_are_as_printed() {
    let table = Table::ready("chalons");
    let types = [
        "Heavy Cavalry",
        "Hun Heavy Cavalry",
        "Light Cavalry",
        "Infantry",
        "Skirmish Archers",
    ];

    assert_eq!(
        [
            "Flavius Aetius",
            "King Sangiban",
            "King Theodoric",
            "Walamir",
            "Attila",
            "Ardaric"
        ]
        .map(|name| muster(&table, name, types)),
        [
            [1, 0, 0, 5, 0],
            [1, 0, 4, 0, 0],
            [3, 0, 0, 3, 0],
            [2, 0, 0, 0, 3],
            [0, 2, 5, 0, 0],
            [0, 0, 0, 4, 1]
        ]
    );
    assert_eq!(
        profile(&table, types),
        [
            (5, false, 12.0),
            (5, true, 12.0),
            (6, true, 12.0),
            (6, false, 6.0),
            (6, true, 6.0)
        ]
    );
}
