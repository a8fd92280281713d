use super::*;
use crate::geometry::{Pose, Vec2, vec2};
use crate::scenario::{PieceId, Side};

/// Two units of horse, 10 inches apart in the open, as the first move begins.
fn two_units() -> (Game, [PieceId; 2]) {
    let mut game = begin("chalons", 1);
    play_until(&mut game, |battle| battle.turn() == 1);
    let battle = game.battle();
    let is_horse = |piece: &&Piece| !piece.is_commander && battle.speed(piece.id) == 12.0;
    let horse: Vec<PieceId> = battle
        .army(Side::Second)
        .iter()
        .filter(is_horse)
        .map(|piece| piece.id)
        .collect();
    umpire(
        &mut game,
        Act::Move {
            piece: horse[0],
            to: at(45.0, 34.0),
        },
    )
    .unwrap();
    umpire(
        &mut game,
        Act::Move {
            piece: horse[1],
            to: at(55.0, 34.0),
        },
    )
    .unwrap();
    (game, [horse[0], horse[1]])
}

fn amend(game: &mut Game, order: Order) -> Result<(), Refusal> {
    game.submit(Actor::Seat(game.awaited()[0]), Request::Amend(vec![order]))
}

fn at(x: f32, y: f32) -> Pose {
    Pose::new(vec2(x, y), Vec2::NEG_Y)
}

#[test]
fn an_earlier_move_can_be_changed_while_a_later_one_stands() {
    let (mut game, [first, second]) = two_units();
    give(
        &mut game,
        Order::Move {
            piece: first,
            to: at(45.0, 30.0),
        },
    )
    .unwrap();
    give(
        &mut game,
        Order::Move {
            piece: second,
            to: at(55.0, 28.0),
        },
    )
    .unwrap();

    let table = game.before_moves_of(&[first]).unwrap();
    assert_eq!(
        [table.piece(first).pose(), table.piece(second).pose()],
        [at(45.0, 34.0), at(55.0, 28.0)]
    );
    amend(
        &mut game,
        Order::Move {
            piece: first,
            to: at(55.0, 34.0),
        },
    )
    .unwrap();
    let table = game.battle();
    assert_eq!(
        [table.piece(first).pose(), table.piece(second).pose()],
        [at(55.0, 34.0), at(55.0, 28.0)]
    );
}

#[test]
fn a_changed_move_is_measured_from_where_the_piece_started_and_a_refusal_changes_nothing() {
    let (mut game, [first, second]) = two_units();
    give(
        &mut game,
        Order::Move {
            piece: first,
            to: at(35.0, 34.0),
        },
    )
    .unwrap();
    give(
        &mut game,
        Order::Move {
            piece: second,
            to: at(45.0, 34.0),
        },
    )
    .unwrap();
    let before = game.save();

    assert!(
        amend(
            &mut game,
            Order::Move {
                piece: first,
                to: at(30.0, 34.0)
            }
        )
        .is_err()
    );
    assert!(matches!(
        amend(
            &mut game,
            Order::Move {
                piece: first,
                to: at(44.0, 34.0)
            }
        ),
        Err(Refusal::Overlaps(_))
    ));
    assert!(game.save() == before);
    amend(
        &mut game,
        Order::Move {
            piece: first,
            to: at(37.0, 34.0),
        },
    )
    .unwrap();
    assert_eq!(game.battle().piece(second).pose(), at(45.0, 34.0));
}
