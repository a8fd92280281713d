//! Real dice, typed in.

use super::*;

fn volley_due() -> (Table, PieceId) {
    let mut table = Table::hattin();
    let archers = table.place("Archers", (45.0, 36.0));
    let knights = table.place("Knights", (45.0, 30.0));
    refused!(table.throw(Throw::Hits(0)), NoDiceDue);
    table.shoot(archers, knights).unwrap();
    (table, knights)
}

#[test]
fn an_impossible_entry_is_refused_and_the_roll_is_still_due() {
    let (mut table, knights) = volley_due();

    refused!(
        table.throw(Throw::Faces(vec![6; 5])),
        WrongNumberOfDice {
            given: 5,
            needed: 6
        }
    );
    refused!(
        table.throw(Throw::Faces(vec![6; 7])),
        WrongNumberOfDice {
            given: 7,
            needed: 6
        }
    );
    refused!(
        table.throw(Throw::Faces(vec![6, 6, 0, 6, 6, 6])),
        NotAFace(0)
    );
    refused!(
        table.throw(Throw::Faces(vec![6, 6, 7, 6, 6, 6])),
        NotAFace(7)
    );
    refused!(
        table.throw(Throw::Hits(7)),
        TooManyHits { given: 7, dice: 6 }
    );
    table.throw(Throw::Hits(6)).unwrap();
    assert!(table.piece(knights).is_lost());
}

#[test]
fn the_number_of_hits_does_what_the_faces_would() {
    let (mut counted, _) = volley_due();
    let (mut listed, _) = volley_due();

    counted.throw(Throw::Hits(2)).unwrap();
    listed.roll(&[6, 2, 3, 4, 5, 6]);
    assert_eq!(*counted, *listed);
}
