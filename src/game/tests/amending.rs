use super::*;
use crate::geometry::{Pose, Vec2, vec2};
use crate::rules::{Act, Refusal};
use crate::scenario::{PieceId, Side};

/// Two units of horse, 10 inches apart in the open, as the first move begins.
fn two_units() -> (Game, [PieceId; 2]) {
    let mut record = begin("chalons", 1);
    play_until(&mut record, |battle| battle.turn() == 1);
    let battle = record.battle();
    let is_horse = |piece: &&Piece| !piece.is_commander && battle.speed(piece.id) == 12.0;
    let horse: Vec<PieceId> = battle.army(Side::Second).iter().filter(is_horse).map(|piece| piece.id).collect();
    record.umpire(Act::Move { piece: horse[0], to: at(45.0, 34.0) }).unwrap();
    record.umpire(Act::Move { piece: horse[1], to: at(55.0, 34.0) }).unwrap();
    (record, [horse[0], horse[1]])
}

fn at(x: f32, y: f32) -> Pose {
    Pose::new(vec2(x, y), Vec2::NEG_Y)
}

#[test]
fn an_earlier_move_can_be_changed_while_a_later_one_stands() {
    let (mut record, [first, second]) = two_units();
    record.order(Order::Move { piece: first, to: at(45.0, 30.0) }, Author::Person).unwrap();
    record.order(Order::Move { piece: second, to: at(55.0, 28.0) }, Author::Person).unwrap();

    let table = record.before_moves_of(&[first]).unwrap();
    assert_eq!([table.piece(first).pose(), table.piece(second).pose()], [at(45.0, 34.0), at(55.0, 28.0)]);
    record.amend(&[Order::Move { piece: first, to: at(55.0, 34.0) }]).unwrap();
    let table = record.battle();
    assert_eq!([table.piece(first).pose(), table.piece(second).pose()], [at(55.0, 34.0), at(55.0, 28.0)]);
}

#[test]
fn a_changed_move_is_measured_from_where_the_piece_started_and_a_refusal_changes_nothing() {
    let (mut record, [first, second]) = two_units();
    record.order(Order::Move { piece: first, to: at(35.0, 34.0) }, Author::Person).unwrap();
    record.order(Order::Move { piece: second, to: at(45.0, 34.0) }, Author::Person).unwrap();
    let before = record.save();

    assert!(record.amend(&[Order::Move { piece: first, to: at(30.0, 34.0) }]).is_err());
    assert!(matches!(record.amend(&[Order::Move { piece: first, to: at(44.0, 34.0) }]), Err(Refusal::Overlaps(_))));
    assert!(record.save() == before);
    record.amend(&[Order::Move { piece: first, to: at(37.0, 34.0) }]).unwrap();
    assert_eq!(record.battle().piece(second).pose(), at(45.0, 34.0));
}
