use super::*;

#[test]
fn the_umpire_puts_any_piece_on_any_free_spot_and_it_leaves_its_fight() {
    let mut table = Table::hattin();
    let (bedouin, knights) = table.clash("Bedouin", "Knights");
    let to = |x, y| Act::Move {
        piece: knights,
        to: Pose::new(vec2(x, y), Vec2::X),
    };

    refused!(table.umpire(to(45.0, 33.0)), Overlaps(_));
    refused!(table.umpire(to(89.0, 5.0)), OffTable { .. });
    table.umpire(to(80.0, 5.0)).unwrap();
    assert_eq!(
        (table.centre(knights), table.piece(bedouin).is_engaged()),
        (vec2(80.0, 5.0), false)
    );
    assert!(table.events.contains(&Event::Umpired(to(80.0, 5.0))));
}

#[test]
fn the_umpire_adds_and_removes_stands() {
    let mut table = Table::hattin();
    let piece = table.place("Knights", (45.0, 30.0));
    let mut set = |stands| {
        table
            .umpire(Act::SetStands { piece, stands })
            .map(|()| table.stands(piece))
    };

    refused!(set(7), TooManyStands { most: 6 });
    refused!(set(6), NothingToChange);
    assert_eq!([set(3), set(5)], [Ok(3), Ok(5)]);
    assert_eq!(set(1), Ok(0), "T4 still applies");
    assert_eq!(set(1), Ok(2), "so the least that can come back is two");
    assert_eq!(
        (table.piece(piece).place, table.centre(piece)),
        (Place::Standing, vec2(45.0, 30.0))
    );
}

#[test]
fn removing_saladin_ends_the_battle_and_then_the_umpire_can_do_no_more() {
    let mut table = Table::hattin();
    let piece = table.place("Saladin", (45.0, 30.0));

    table.umpire(Act::SetStands { piece, stands: 0 }).unwrap();
    assert_eq!(table.result().as_deref(), Some("Crusader victory"));
    refused!(
        table.umpire(Act::SetStands { piece, stands: 1 }),
        BattleOver
    );
}

#[test]
fn the_umpire_reveals_the_secret_and_opens_the_escape_once_each() {
    let mut table = Table::hattin();

    for act in [Act::RevealSecrets, Act::OpenEscape] {
        table.umpire(act).unwrap();
        refused!(table.umpire(act), NothingToChange);
    }
    assert!(
        table.is_revealed(TENT)
            && !table.is_captured(TENT)
            && table.may_escape(table.all("Knights")[0])
    );
    refused!(Table::chalons().umpire(Act::OpenEscape), NothingToChange);
}

#[test]
fn pieces_wait_for_the_dice_but_the_battle_can_be_stopped_at_any_moment_and_taken_up_again() {
    let mut table = Table::chalons();
    let (piece, _) = table.clash("Hun Heavy Cavalry", "Infantry");
    table.start_melee();
    let before = Battle::clone(&table);

    refused!(table.umpire(Act::SetStands { piece, stands: 0 }), DiceFirst);
    table.umpire(Act::End).unwrap();
    assert_eq!(
        (table.result().as_deref(), table.waiting(), table.roll_due()),
        (None, Waiting::Nothing, None)
    );
    refused!(table.order(Order::Done), Stopped);
    refused!(table.throw(Throw::Hits(0)), NoDiceDue);
    table.umpire(Act::Resume).unwrap();
    assert_eq!(*table, before);
}
