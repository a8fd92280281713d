use std::sync::Arc;

use super::{every_scenario, phase_starts, played, scenario};
use crate::ai::{Activity, Advice, Plan, finish, plan};
use crate::game::Player::{self, Recruit, Veteran};
use crate::rules::{Battle, Target};
use crate::scenario::{BySide, PieceId, Scenario};
use crate::text::{self, pseudo};

fn plan_for_all(battle: &Battle, player: Player) -> Plan {
    finish(plan(
        battle.clone(),
        player,
        battle.scenario().commands.indices().collect(),
        0,
    ))
}

/// What a recruit and a veteran advise in each phase of a battle between two of `players`.
fn all_advice(scenario: &Arc<Scenario>, players: Player, seed: u64) -> Vec<Advice> {
    let mut advice = Vec::new();
    for battle in phase_starts(&played(scenario, BySide::both(players), seed)) {
        advice.extend(plan_for_all(&battle, Recruit).advice);
        advice.extend(plan_for_all(&battle, Veteran).advice);
    }
    advice
}

#[test]
fn advice_promises_only_shots_and_charges_that_are_legal_after_its_moves() {
    let game = played(&scenario("hattin"), BySide::both(Recruit), 4);
    let mut promises = 0;
    for turn in 1..=game.battle().turn() {
        let mut battle = game.battle_after(game.actions_until_turn(turn));
        let plan = plan_for_all(&battle, Veteran);
        for order in plan.orders {
            battle.order(order, &mut Vec::new()).unwrap();
        }
        for advice in plan.advice {
            let words = text::advice(battle.scenario(), &advice);
            let target = check_promise(&battle, &advice);
            assert_eq!(
                target.is_some(),
                words.contains("shoot") || words.contains("charge"),
                "{words}"
            );
            if let Some(target) = target {
                assert!(
                    battle.piece(target).is_commander
                        || words.contains(&battle.scenario().troop(target).name)
                );
                promises += 1;
            }
        }
    }
    assert!(promises > 5);
}

/// Fails unless every piece can do as promised. Returns the target, if there is a promise.
fn check_promise(battle: &Battle, advice: &Advice) -> Option<PieceId> {
    match advice.activity {
        Activity::StandToShoot(target)
        | Activity::Skirmish(target)
        | Activity::MoveUpToShoot(target) => {
            for &piece in &advice.pieces {
                battle
                    .plan_shot(battle.piece(piece), battle.piece(target))
                    .unwrap();
            }
            Some(target)
        }
        Activity::CloseInToCharge(target) => {
            for &piece in &advice.pieces {
                battle.plan_charge(piece, Target::Piece(target)).unwrap();
            }
            Some(target)
        }
        _ => None,
    }
}

#[test]
fn advice_keeps_the_secret() {
    let hattin = scenario("hattin");
    let advice = all_advice(&hattin, Recruit, 5);

    assert!(
        advice
            .iter()
            .any(|advice| matches!(advice.activity, Activity::Guard(_)))
    );
    for words in advice.iter().map(|advice| text::advice(&hattin, advice)) {
        assert!(
            !words.contains("Cross ") && !words.contains("True"),
            "{words}"
        );
    }
}

#[test]
fn advice_speaks_of_flanks_only_where_they_count() {
    let is_flanking = |advice: &Advice| {
        matches!(
            advice.activity,
            Activity::ChargeFlank(_) | Activity::ChargeRear(_)
        )
    };

    assert!(
        all_advice(&scenario("chalons"), Veteran, 2)
            .iter()
            .any(is_flanking)
    );
    assert!(
        !all_advice(&scenario("hattin"), Veteran, 2)
            .iter()
            .any(is_flanking)
    );
}

#[test]
fn advice_names_troops_by_their_leader_or_their_people() {
    let chalons = scenario("chalons");
    let first_unit = |name: &str| {
        let command = chalons
            .commands
            .position(|command| command.name == name)
            .unwrap();
        chalons
            .pieces
            .position(|piece| piece.command == command && !piece.is_commander)
            .unwrap()
    };
    let huns = first_unit("Attila");
    let alans = first_unit("Alans");
    let told = |piece: PieceId, activity| {
        let advice = Advice {
            command: chalons.pieces[piece].command,
            pieces: vec![piece],
            activity,
        };
        text::advice(&chalons, &advice)
    };
    let alan_troop = &chalons.troop(alans).name;

    assert_eq!(
        told(alans, Activity::ChargeRear(huns)),
        format!("The Alans' {alan_troop} charge Attila's Hun Heavy Cavalry from behind.")
    );
    assert_eq!(
        told(huns, Activity::Attack(None)),
        "Attila's Hun Heavy Cavalry ride straight at the enemy."
    );
}

#[test]
fn every_word_of_advice_is_translated() {
    for scenario in every_scenario() {
        let mut names: Vec<&str> = Vec::new();
        names.extend(
            scenario
                .commands
                .iter()
                .map(|command| command.name.as_str()),
        );
        names.extend(scenario.troops.iter().map(|troop| troop.name.as_str()));
        names.extend(
            scenario
                .pieces
                .iter()
                .filter(|piece| piece.is_commander)
                .map(|piece| piece.name.as_str()),
        );
        names.extend(
            scenario
                .objectives
                .iter()
                .map(|objective| objective.name.as_str()),
        );
        names.extend(scenario.terrain.iter().map(|terrain| terrain.name.as_str()));

        for advice in all_advice(&scenario, Veteran, 1) {
            let words = pseudo::speaking(|| text::advice(&scenario, &advice));
            pseudo::assert_translated(&words, &names.join(" "));
        }
    }
}
