use super::draft::Draft;
use super::shapes::Drawing;
use crate::geometry::{Vec2, bearing, vec2};
use crate::scenario::sheet::{Shape, Sheet, TerrainKind};
use crate::scenario::tests::fixtures::FORMAT_1;
use crate::scenario::{Condition, PieceId, Problems, Review, Scenario, Side, When};

fn fixture() -> Sheet {
    Sheet::read(FORMAT_1.as_bytes()).unwrap()
}

fn unchanged() -> Scenario {
    Scenario::new(fixture()).unwrap()
}

/// The fixture after a change.
fn changed(change: impl FnOnce(&mut Sheet, &Scenario)) -> Scenario {
    let mut sheet = fixture();
    change(&mut sheet, &unchanged());
    Scenario::new(sheet).unwrap()
}

fn type_in(
    draft: &mut Draft,
    gesture: u64,
    field: impl Fn(&mut Sheet) -> &mut String,
    texts: &[&str],
) {
    for text in texts {
        let mut sheet = draft.sheet().clone();
        *field(&mut sheet) = text.to_string();
        draft.settle(sheet, Some(gesture));
    }
}

#[test]
fn a_blank_battle_has_no_problems() {
    assert_eq!(Review::of(Sheet::blank()).problems, Problems::default());
}

#[test]
fn renaming_anything_changes_no_meaning() {
    let meaning = |sheet: Sheet| {
        let review = Review::of(sheet);
        assert_eq!(review.problems, Problems::default());
        let scenario = review.preview.unwrap();
        scenario
            .pieces
            .iter()
            .map(|piece| (piece.troop, piece.rules.clone()))
            .collect::<Vec<_>>()
    };
    for sheet in [fixture(), Scenario::built_in("hattin").unwrap().sheet] {
        let names = sheet.given_names().len();
        assert!(names > 15);
        for index in 0..names {
            assert_eq!(
                meaning(sheet.renamed(index, "Zed")),
                meaning(sheet.clone()),
                "name {index}"
            );
        }
    }
}

#[test]
fn a_name_may_pass_through_another_while_it_is_typed() {
    let mut draft = Draft::new(fixture());
    type_in(
        &mut draft,
        1,
        |sheet| &mut sheet.troops[3].name,
        &["", "Bow", "Bows", "Bows on horses"],
    );
    let troops = |draft: &Draft| {
        [0, 1].map(|nth| draft.sheet().sides[1].commands[nth].units[0].troop.clone())
    };
    assert_eq!(troops(&draft), ["Bows on horses", "Bows"]);
    draft.undo();
    assert_eq!(draft.sheet(), &fixture());
    assert!(!draft.can_undo());
    draft.redo();
    assert_eq!(troops(&draft), ["Bows on horses", "Bows"]);
}

#[test]
fn each_gesture_is_one_step_and_a_new_change_ends_redo() {
    let mut draft = Draft::new(Sheet::blank());
    type_in(&mut draft, 1, |sheet| &mut sheet.date, &["1", "10"]);
    type_in(&mut draft, 2, |sheet| &mut sheet.name, &[""]);
    assert!(draft.review().problems.has_errors());
    draft.undo();
    assert!(!draft.review().problems.has_errors() && draft.can_redo());
    type_in(&mut draft, 1, |sheet| &mut sheet.date, &["106"]);
    assert!(!draft.can_redo());
    draft.undo();
    assert_eq!(draft.sheet().date, "10");
}

#[test]
fn a_nan_is_not_a_change() {
    let mut draft = Draft::new(Sheet {
        table: (f32::NAN, 40.0),
        ..fixture()
    });
    draft.settle(draft.sheet().clone(), None);
    assert!(!draft.can_undo());
}

#[test]
fn moving_a_unit_takes_its_commander_and_nobody_else() {
    let before = unchanged();
    let after =
        changed(|sheet, shown| sheet.shift_pieces(shown, &[PieceId::new(6)], vec2(4.0, 3.0)));
    for (id, (was, is)) in before.pieces.iter().zip(&after.pieces).enumerate() {
        let step = if [6, 10].contains(&id) {
            vec2(4.0, 3.0)
        } else {
            Vec2::ZERO
        };
        assert_eq!(is.start.centre, was.start.centre + step, "{}", is.name);
        assert_eq!(is.with, was.with, "{}", is.name);
    }
    assert_eq!(after.sheet.sides[1].commands[0].units.len(), 2);
}

#[test]
fn a_commander_joins_the_unit_that_he_is_dropped_on_or_stands_alone() {
    let joined =
        changed(|sheet, shown| sheet.shift_pieces(shown, &[PieceId::new(10)], vec2(-5.0, 0.0)));
    let alone =
        changed(|sheet, shown| sheet.shift_pieces(shown, &[PieceId::new(10)], vec2(0.0, 4.0)));
    assert_eq!(joined.pieces[10].with, Some(PieceId::new(7)));
    assert_eq!(alone.pieces[10].with, None);
    assert_eq!(alone.pieces[10].start.centre, vec2(37.25, 33.0));
}

#[test]
fn one_unit_of_several_turns_alone_and_can_turn_back() {
    let mut sheet = fixture();
    for (by, entries, facings) in [(90.0, 4, [180.0, 270.0, 180.0]), (-90.0, 2, [180.0; 3])] {
        let shown = Review::of(sheet.clone()).preview.unwrap();
        sheet.turn_pieces(&shown, &[PieceId::new(7)], by);
        let shown = Review::of(sheet.clone()).preview.unwrap();
        assert_eq!(
            [6, 7, 8].map(|piece| shown.pieces[piece].start.facing),
            facings.map(bearing)
        );
        assert_eq!(sheet.sides[1].commands[0].units.len(), entries);
    }
}

#[test]
fn commanders_keep_their_units_when_others_come_and_go() {
    let hugh = |scenario: &Scenario| {
        scenario
            .pieces
            .iter()
            .find(|it| it.in_chief)
            .map(|it| (it.with, it.start.centre))
    };
    let more = changed(|sheet, _| sheet.sides[0].commands[0].set_count(0, 3));
    assert_eq!(hugh(&more), Some((Some(PieceId::new(3)), vec2(30.0, 4.5))));
    let before = unchanged();
    let fewer = changed(|sheet, shown| sheet.remove_pieces(shown, &[0, 7, 8].map(PieceId::new)));
    assert_eq!(hugh(&fewer), Some((Some(PieceId::new(0)), vec2(30.0, 4.5))));
    assert_eq!(fewer.pieces.len(), before.pieces.len() - 3);
}

#[test]
fn a_loop_drawn_by_hand_makes_sound_terrain_even_if_it_overshoots() {
    let spiral = (0..420)
        .map(|step| vec2(30.0, 20.0) + bearing(step as f32) * (8.0 - (step as f32 / 57.0).sin()));
    let shape = Drawing::Freehand
        .shape(&spiral.collect::<Vec<_>>(), 1.0)
        .unwrap();
    assert!(
        (170.0..215.0).contains(&shape.polygon().area()),
        "{shape:?}"
    );
    let mut sheet = fixture();
    sheet.terrain[0].shape = shape;
    assert_eq!(Review::of(sheet).problems, Problems::default());
    assert_eq!(
        Drawing::Oval.shape(&[vec2(1.0, 1.0), vec2(9.0, 1.0)], 1.0),
        None
    );
}

#[test]
fn a_corner_is_dragged_from_its_opposite_and_a_shape_stays_on_the_table() {
    let mut shape = Shape::Oval {
        centre: (10.0, 10.0),
        size: (4.0, 2.0),
    };
    shape.move_handle(2, vec2(14.0, 13.0));
    assert_eq!(
        shape,
        Shape::Oval {
            centre: (11.0, 11.0),
            size: (6.0, 4.0)
        }
    );
    shape.shift(vec2(-50.0, 2.0), vec2(60.0, 40.0));
    assert_eq!(
        shape,
        Shape::Oval {
            centre: (0.0, 13.0),
            size: (6.0, 4.0)
        }
    );
}

#[test]
fn the_rules_follow_a_renamed_tag() {
    let mut draft = Draft::new(fixture());
    type_in(
        &mut draft,
        1,
        |sheet| &mut sheet.troops[0].tags[0],
        &["", "foot", "footsore"],
    );
    assert_eq!(draft.sheet().rules[1].who, ["footsore"]);
    assert_eq!(draft.sheet().terrain[2].slows(), ["footsore"]);
    assert_eq!(draft.sheet().rules[12].who, ["foot", "unit"]);
    assert_eq!(draft.review().problems, Problems::default());
}

#[test]
fn the_rules_follow_nameless_terrain_that_changes_its_kind() {
    let mut sheet = fixture();
    sheet.rules[3].when = vec![When::In("Mud".into())];
    let mut draft = Draft::new(sheet.clone());
    sheet.terrain[2].kind = TerrainKind::Wood;
    draft.settle(sheet, None);
    assert_eq!(draft.sheet().rules[3].when, [When::In("wood".into())]);
}

#[test]
fn the_usual_results_follow_the_names_of_sides_and_stands() {
    let mut sheet = Sheet::blank();
    sheet.victory = sheet.default_victory();
    let mut draft = Draft::new(sheet);
    type_in(
        &mut draft,
        1,
        |sheet| &mut sheet.sides[0].name,
        &["", "Blues", "Blues of the North"],
    );
    type_in(
        &mut draft,
        2,
        |sheet| &mut sheet.stand_word,
        &["", "m", "man"],
    );
    assert_eq!(draft.sheet().victory, draft.sheet().default_victory());
    assert_eq!(
        draft.sheet().victory[0].text,
        "Both armies are broken, and the Blues of the North have more men left."
    );
}

#[test]
fn an_authors_own_results_follow_a_renamed_side_but_history_does_not() {
    let mut sheet = fixture();
    sheet.victory[1].text = "The Reds' Redshirts hold. Well done, Reds!".into();
    sheet.history.text = "The Reds won.".into();
    let mut draft = Draft::new(sheet);
    type_in(
        &mut draft,
        1,
        |sheet| &mut sheet.sides[0].name,
        &["S", "Saxons"],
    );
    assert_eq!(
        draft.sheet().victory[1].text,
        "The Saxons' Redshirts hold. Well done, Saxons!"
    );
    assert_eq!(draft.sheet().history.text, "The Reds won.");
}

#[test]
fn armies_that_change_ends_take_their_boxes_and_tents_and_still_face_each_other() {
    for name in ["hattin", "chalons"] {
        let before = Scenario::built_in(name).unwrap();
        let mut sheet = before.sheet.clone();
        sheet.change_ends();
        let review = Review::of(sheet);
        assert_eq!(review.problems, Problems::default());
        let after = review.preview.unwrap();
        assert_eq!(after.sheet.terrain, before.sheet.terrain);
        assert_eq!(
            after.armies[Side::First].forward,
            -before.armies[Side::First].forward
        );
        for (was, is) in before.pieces.iter().zip(&after.pieces) {
            assert!(
                is.start
                    .centre
                    .abs_diff_eq(before.table - was.start.centre, 0.001),
                "{}",
                is.name
            );
            assert!(
                is.start.facing.abs_diff_eq(-was.start.facing, 0.001),
                "{}",
                is.name
            );
        }
    }
}

#[test]
fn what_needs_removed_terrain_goes_with_it_and_the_rest_stays() {
    let holds = || Condition::Holds(vec!["Reds".into()], "knoll".into());
    let mut sheet = fixture();
    sheet.victory[0].when = Condition::Any(vec![holds(), Condition::Turn(5)]);
    sheet.victory[1].when = Condition::All(vec![
        Condition::Nightfall,
        Condition::Not(Box::new(holds())),
    ]);
    sheet.rules[0].when = vec![When::If(holds())];
    sheet.remove_terrain("Knoll");

    assert!(
        sheet
            .rules
            .iter()
            .all(|rule| rule.name != "gold" && rule.name != "view")
    );
    assert_eq!(sheet.rules.len(), 16);
    assert_eq!(sheet.victory.len(), 4);
    assert_eq!(
        sheet.victory[0].when,
        Condition::Any(vec![Condition::Turn(5)])
    );
    assert_eq!(
        sheet.victory[1].when,
        Condition::All(vec![Condition::Nightfall])
    );
    assert!(Scenario::new(sheet).is_ok());
}

#[test]
fn an_escape_that_night_now_comes_before_is_no_longer_a_way_to_win() {
    let mut sheet = fixture();
    sheet.set_nightfall(2);
    assert!(sheet.rules.iter().all(|rule| rule.name != "way out"));
    assert_eq!(Review::of(sheet).problems, Problems::default());
}
