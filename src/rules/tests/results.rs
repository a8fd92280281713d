//! How the two battles end, and the escape from Hattin.

use super::*;

const CRUSADERS: Side = Side::First;
const ROMANS: Side = Side::First;
const HUNS: Side = Side::Second;

fn units_of(side: Side) -> impl Fn(&Piece) -> bool {
    move |piece| piece.side == side && !piece.is_commander
}

fn capture_the_tent(table: &mut Table) {
    let bedouin = table.place("Bedouin", (45.0, 16.0));
    table.charge_tent(bedouin).unwrap();
}

/// Destroys the knights and Crusader commanders that haven't been placed.
fn destroy_the_nobility(table: &mut Table) {
    let nobles = ["Knights", "Templar Knights", "Crusader Commander"]
        .map(|name| table.all(name))
        .concat();
    table.destroy(usize::MAX, |piece| nobles.contains(&piece.id));
}

fn nightfall(table: &mut Table) {
    table.skip_to_turn(table.scenario().sheet.nightfall - 1);
    table.end_turn();
    assert_eq!(table.result().as_deref(), None, "there is one more turn");
    table.end_turn();
}

#[test]
fn h10_the_crusaders_win_at_once_by_eliminating_saladin_and_by_no_other_commander() {
    for (commander, result) in [("Saladin", Some("Crusader victory")), ("Kukburi", None)] {
        let mut table = Table::hattin();
        let crossbows = table.place("Crossbowmen", (45.0, 30.0));
        let commander = table.place(commander, (45.0, 36.0));

        table.shoot(crossbows, commander).unwrap();
        table.roll(&[6, 1, 1, 1, 1, 1]);
        assert_eq!(table.result().as_deref(), result);
    }
}

#[test]
fn h10_the_saracens_need_the_tent_and_every_knight_and_every_commander() {
    for last in ["Knights", "Templar Knights", "King Guy"] {
        let mut table = Table::hattin();
        let last = table.place(last, (70.0, 30.0));
        let archers = table.place("Archers", (70.0, 36.0));
        destroy_the_nobility(&mut table);
        let mut tent_last = table.clone();

        capture_the_tent(&mut table);
        assert_eq!(table.result().as_deref(), None);
        for table in [&mut table, &mut tent_last] {
            table.shoot(archers, last).unwrap();
            table.roll(&[6; 6]);
        }
        assert_eq!(
            [table.result().as_deref(), tent_last.result().as_deref()],
            [Some("Complete Saracen victory"), None]
        );
        capture_the_tent(&mut tent_last);
        assert_eq!(tent_last.outcome().unwrap().winner, Some(Side::Second));
        refused!(tent_last.order(Order::Done), BattleOver);
    }
}

#[test]
fn results_it_is_a_draw_if_saladin_falls_in_the_melee_phase_that_completes_his_victory() {
    for (hits_on_knights, result) in [(5, "A draw"), (4, "Crusader victory")] {
        let mut table = Table::hattin();
        let (_, archers) = table.clash("Knights", "Archers");
        table.attach("Saladin", archers);
        let horse = table.place("Heavy Cavalry", (70.0, 36.0));
        let knights = table.place("Knights", (70.0, 30.0));
        table.charge(horse, knights).unwrap();
        destroy_the_nobility(&mut table);
        capture_the_tent(&mut table);

        table.fight(&[1, 5]);
        table.roll(&[6]);
        assert_eq!(
            table.result().as_deref(),
            None,
            "the whole phase is fought first"
        );
        table.throw(Throw::Hits(hits_on_knights)).unwrap();
        table.throw(Throw::Hits(0)).unwrap();
        assert_eq!(table.result().as_deref(), Some(result));
    }
}

#[test]
fn results_at_nightfall_the_crusaders_need_the_tent_and_a_unit() {
    let mut held = Table::hattin();
    let last = held.place("Crossbowmen", (70.0, 30.0));
    held.destroy(usize::MAX, units_of(CRUSADERS));
    let mut captured = held.clone();
    let mut no_unit = held.clone();
    capture_the_tent(&mut captured);
    no_unit.cut_to(last, 0);

    for table in [&mut held, &mut captured, &mut no_unit] {
        nightfall(table);
    }
    assert_eq!(held.result().as_deref(), Some("Crusader victory"));
    assert_eq!(
        [captured.result().as_deref(), no_unit.result().as_deref()],
        [Some("Complete Saracen victory"); 2]
    );
}

#[test]
fn results_an_escape_makes_the_saracens_victory_partial() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (70.0, 55.0));
    let mut at_night = table.clone();
    destroy_the_nobility(&mut table);

    for table in [&mut table, &mut at_night] {
        capture_the_tent(table);
        table.go(knights, (70.0, 58.5)).unwrap();
    }
    nightfall(&mut at_night);
    assert_eq!(
        [table.result().as_deref(), at_night.result().as_deref()],
        [Some("Partial Saracen victory"); 2]
    );
}

#[test]
fn h12_the_escape_opens_when_the_tent_falls_or_half_of_the_units_are_gone() {
    let opens = |prepare: &dyn Fn(&mut Table)| {
        let mut table = Table::hattin();
        let knights = table.place("Knights", (70.0, 55.0));
        prepare(&mut table);
        table.end_turn();
        table.go(knights, (70.0, 58.5)).unwrap();
        table.piece(knights).place == Place::Escaped
    };

    assert!(opens(&capture_the_tent));
    assert!(!opens(&|table| table.destroy(10, units_of(CRUSADERS))));
    assert!(opens(&|table| table.destroy(11, units_of(CRUSADERS))));
    assert!(opens(&|table| table.umpire(Act::OpenEscape).unwrap()));
}

#[test]
fn h12_only_knights_and_commanders_leave_and_only_on_touching_the_saracen_edge() {
    let mut table = Table::hattin();
    table.umpire(Act::OpenEscape).unwrap();
    let [short, homeward, away] =
        [(10.0, 55.0), (10.0, 5.0), (20.0, 55.0)].map(|at| table.place("Knights", at));
    let foot = table.place("Crossbowmen", (30.0, 55.0));
    let alone = table.place("Grand Master Gerard", (40.0, 55.0));
    let riders = [
        table.attach("Raymond of Tripoli", away),
        table.attach("Balian of Ibelin", foot),
    ];

    for (piece, to) in [
        (short, 58.45),
        (homeward, 1.5),
        (away, 58.5),
        (foot, 59.25),
        (alone, 59.25),
    ] {
        table.go(piece, (table.centre(piece).x, to)).unwrap();
    }
    assert_eq!(
        [short, homeward, foot].map(|piece| table.piece(piece).place),
        [Place::Standing; 3]
    );
    assert_eq!(
        [away, alone, riders[0], riders[1]].map(|piece| table.piece(piece).place),
        [Place::Escaped; 4]
    );
}

#[test]
fn h12_guy_is_still_bound_and_holding_the_tent_still_wins() {
    let mut table = Table::hattin();
    let guy = table.place("King Guy", (45.0, 12.0));
    let knights = table.place("Knights", (70.0, 55.0));
    table.place("Crossbowmen", (70.0, 30.0));
    table.umpire(Act::OpenEscape).unwrap();

    refused!(table.go(guy, (45.0, 20.0)), Tethered { .. });
    table.go(knights, (70.0, 58.5)).unwrap();
    nightfall(&mut table);
    assert_eq!(table.result().as_deref(), Some("Crusader victory"));
}

#[test]
fn c7_an_army_that_has_lost_more_than_half_of_its_units_breaks_at_the_end_of_the_turn() {
    for (side, lost, result) in [
        (ROMANS, 8, None),
        (ROMANS, 9, Some("Hun victory")),
        (HUNS, 8, None),
        (HUNS, 9, Some("Roman victory")),
    ] {
        let mut table = Table::chalons();
        let archers = table.place("Skirmish Archers", (45.0, 36.0));
        let foot = table.place("Infantry", (45.0, 30.0));
        table.destroy(lost, units_of(side));

        table.shoot(archers, foot).unwrap();
        table.roll(&[1; 6]);
        assert_eq!(table.result().as_deref(), None);
        table.end_turn();
        assert_eq!(table.result().as_deref(), result);
    }
}

#[test]
fn c7_if_both_are_broken_or_night_falls_the_army_with_more_bases_wins() {
    for (bases, result) in [
        ([6, 5], "Roman victory"),
        ([5, 6], "Hun victory"),
        ([5, 5], "A draw"),
    ] {
        let mut dark = Table::chalons();
        let units = [
            dark.place("Infantry", (45.0, 10.0)),
            dark.place("Hun Infantry", (45.0, 50.0)),
        ];
        for (unit, left) in units.into_iter().zip(bases) {
            dark.cut_to(unit, left);
        }
        dark.destroy(4, |piece| piece.is_commander);
        let mut broken = dark.clone();
        for side in [ROMANS, HUNS] {
            broken.destroy(9, units_of(side));
        }

        nightfall(&mut dark);
        broken.end_turn();
        assert_eq!(
            [dark.result().as_deref(), broken.result().as_deref()],
            [Some(result); 2]
        );
    }
}
