use super::*;

/// Raymond, and Saladin this far from him.
fn rivals(mut table: Table, gap: f32) -> (Table, PieceId, PieceId) {
    let raymond = table.place("Raymond of Tripoli", (45.0, 30.0));
    let saladin = table.place("Saladin", (45.0, 31.5 + gap));
    (table, raymond, saladin)
}

fn challenge(table: &mut Table, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
    table.order_in(Phase::Charge, Order::Challenge { piece, target })
}

#[test]
fn challenges_are_off_unless_chosen() {
    let (mut table, raymond, saladin) = rivals(Table::hattin(), 3.0);

    refused!(challenge(&mut table, raymond, saladin), ChallengesOff);
}

#[test]
fn a_challenge_carries_6_between_enemy_commanders_in_the_charge_phase() {
    let (mut table, raymond, saladin) = rivals(Table::hattin().with_challenges(), 6.05);
    refused!(
        challenge(&mut table, raymond, saladin),
        TooFarToChallenge { allowed: 6.0, .. }
    );

    let (mut table, raymond, saladin) = rivals(Table::hattin().with_challenges(), 6.0);
    let archers = table.place("Archers", (50.0, 33.0));
    let balian = table.place("Balian of Ibelin", (43.0, 30.0));
    refused!(
        table.order_in(
            Phase::Move,
            Order::Challenge {
                piece: raymond,
                target: saladin
            }
        ),
        WrongPhase
    );
    refused!(challenge(&mut table, raymond, archers), NotACommander);
    refused!(challenge(&mut table, raymond, balian), NotAnEnemy);
    challenge(&mut table, raymond, saladin).unwrap();
    refused!(table.order(Order::Done), AnswerFirst);
}

#[test]
fn refusing_costs_nothing_and_each_commander_challenges_once_a_battle() {
    let (mut table, raymond, saladin) = rivals(Table::hattin().with_challenges(), 3.0);

    challenge(&mut table, raymond, saladin).unwrap();
    table.order(Order::Answer { accept: false }).unwrap();
    assert_eq!(
        (table.waiting(), table.standing().count()),
        (Waiting::Orders(Side::First), 2)
    );
    table.end_turn();
    refused!(challenge(&mut table, raymond, saladin), AlreadyChallenged);
    challenge(&mut table, saladin, raymond).unwrap();
}

#[test]
fn each_rolls_a_die_again_on_a_tie_and_the_lower_falls() {
    for (faces, result) in [([3, 4], None), ([4, 3], Some("Crusader victory"))] {
        let (mut table, raymond, saladin) = rivals(Table::hattin().with_challenges(), 3.0);
        challenge(&mut table, raymond, saladin).unwrap();
        table.order(Order::Answer { accept: true }).unwrap();

        refused!(table.throw(Throw::Hits(1)), FacesNeeded);
        table.roll(&[5, 5]);
        table.roll(&faces);
        assert_eq!(
            [raymond, saladin].map(|him| table.piece(him).is_lost()),
            [result.is_none(), result.is_some()]
        );
        assert_eq!(table.result().as_deref(), result);
    }
}

#[test]
fn commanders_with_units_may_meet_and_the_losers_unit_is_unharmed() {
    let mut table = Table::chalons().with_challenges();
    let (horse, foot) = table.clash("Hun Heavy Cavalry", "Infantry");
    let attila = table.attach("Attila", horse);
    let aetius = table.attach("Flavius Aetius", foot);

    challenge(&mut table, attila, aetius).unwrap();
    table.order(Order::Answer { accept: true }).unwrap();
    table.roll(&[6, 1]);
    assert_eq!(
        (
            table.piece(foot).commander,
            table.stands(foot),
            table.piece(foot).is_engaged()
        ),
        (None, 6, true)
    );
}
