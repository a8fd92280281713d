use super::*;

#[test]
fn f1_both_sides_roll_a_die_a_stand_before_either_loses_any() {
    let mut table = Table::chalons();
    let (horse, foot) = table.clash("Hun Heavy Cavalry", "Infantry");
    table.cut_to(foot, 4);

    table.start_melee();
    table.roll(&[5, 6, 5, 6, 5, 4]);
    assert_eq!(table.stands(foot), 4);
    table.roll(&[6, 6, 5, 1]);
    assert_eq!([table.stands(horse), table.stands(foot)], [4, 0]);
}

/// Knights charged in the rear, and then in the front.
fn surrounded() -> (Table, [PieceId; 3]) {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let [behind, ahead] = [22.0, 38.0].map(|y| table.place("Bedouin", (45.0, y)));
    table.charge(behind, knights).unwrap();
    table.charge(ahead, knights).unwrap();
    (table, [knights, behind, ahead])
}

#[test]
fn f1_a_piece_rolls_once_against_the_enemy_to_its_front_and_spare_hits_are_lost() {
    let (mut table, [knights, behind, ahead]) = surrounded();
    table.cut_to(ahead, 2);

    table.fight(&[1, 5, 1]);
    assert_eq!(
        [knights, behind, ahead].map(|piece| table.stands(piece)),
        [4, 6, 0]
    );
    assert_eq!(table.roll_due(), None);
}

#[test]
fn f1_the_owner_may_choose_another_enemy_that_it_is_engaged_with() {
    let (mut table, [knights, behind, ahead]) = surrounded();
    let bystander = table.place("Archers", (55.0, 30.0));

    refused!(
        table.order_in(
            Phase::Melee,
            Order::Fight {
                piece: knights,
                target: bystander
            }
        ),
        NotEngagedWithIt
    );
    table
        .order(Order::Fight {
            piece: knights,
            target: behind,
        })
        .unwrap();
    table.fight(&[0, 2, 0]);
    assert_eq!([table.stands(behind), table.stands(ahead)], [4, 6]);
}

#[test]
fn f1_with_nobody_to_its_front_it_rolls_against_the_earliest() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let [left, right] = [37.0, 53.0].map(|x| table.place("Bedouin", (x, 30.0)));

    table.charge(right, knights).unwrap();
    table.charge(left, knights).unwrap();
    assert_eq!(table.opponent(knights), Some(right));
}

#[test]
fn f1_separate_fights_are_settled_one_after_the_other() {
    let mut table = Table::hattin();
    let (_, first) = table.clash("Bedouin", "Knights");
    let bedouin = table.place("Bedouin", (70.0, 36.0));
    let second = table.place("Knights", (70.0, 30.0));
    table.charge(bedouin, second).unwrap();

    table.fight(&[2, 0]);
    assert_eq!(table.stands(first), 4);
    assert_eq!(
        table.rolls_due().map(|roll| roll.piece).collect::<Vec<_>>(),
        [bedouin, second]
    );
}

#[test]
fn f2_the_uphill_unit_rolls_one_more_die() {
    for (mut table, enemy, thirst) in [
        (Table::chalons(), "Hun Light Cavalry", 0),
        (Table::hattin(), "Bedouin", 1),
    ] {
        let high = table.place("Infantry", (15.0, 34.5));
        let [low, level] = [(15.0, 36.0), (15.0, 33.0)].map(|at| table.place(enemy, at));

        assert_eq!(table.melee(high, low).count(), 7 - thirst);
        assert_eq!(table.melee(high, level).count(), 6 - thirst);
        assert_eq!(
            [
                table.melee(low, high).count(),
                table.melee(level, high).count()
            ],
            [6, 6]
        );
    }
}

#[test]
fn f3_a_commander_adds_his_own_die_at_4_and_other_dice_are_the_units() {
    let mut table = Table::hattin();
    let foot = table.place("Crusader Infantry", (15.0, 34.5));
    table.attach("Balian of Ibelin", foot);
    let bedouin = table.place("Bedouin", (15.0, 42.0));
    table.charge(bedouin, foot).unwrap();

    assert_eq!(
        table.melee(foot, bedouin).needs_each().collect::<Vec<_>>(),
        [6, 6, 6, 6, 6, 6, 4]
    );
    for (his_die, left) in [(3, 6), (4, 5)] {
        let mut table = table.clone();
        table.fight(&[0]);
        table.roll(&[5, 5, 5, 5, 5, 5, his_die]);
        assert_eq!(table.stands(bedouin), left);
    }
}

#[test]
fn f3_hits_never_fall_on_an_attached_commander() {
    let mut table = Table::hattin();
    let (_, foot) = table.clash("Heavy Cavalry", "Crusader Infantry");
    let balian = table.attach("Balian of Ibelin", foot);
    table.cut_to(foot, 2);

    table.fight(&[6, 0]);
    table.roll(&[5]);
    assert_eq!(
        [table.piece(foot).place, table.piece(balian).place],
        [Place::Destroyed, Place::Standing]
    );
}

#[test]
fn f4_a_piece_always_rolls_at_least_one_die() {
    let mut table = special::with_rules(r#"(name: "fear", who: ["Reds"], effect: MeleeDice(-4))"#);
    let (foot, horse) = table.clash("Red Spears", "Blue Horse");

    assert_eq!(table.melee(foot, horse).count(), 2);
    table.cut_to(foot, 3);
    assert_eq!(table.melee(foot, horse).count(), 1);
}

#[test]
fn f4_an_engagement_lasts_until_one_of_the_two_is_gone() {
    let (mut table, [knights, behind, ahead]) = surrounded();

    table.fight(&[0, 5, 0]);
    assert!(table.piece(ahead).is_lost());
    assert_eq!(table.foes(knights).collect::<Vec<_>>(), [behind]);
    table.end_turn();
    table.fight(&[0, 5]);
    assert!(!table.piece(knights).is_engaged());
}
