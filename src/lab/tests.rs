use std::sync::Arc;

use index_vec::IndexVec;

use super::{Changes, Experiment, Menu, Results};
use crate::ai::tests::{every_scenario, played, scenario};
use crate::ai::{Tally, Trial, finish};
use crate::game::Player::{Recruit, Veteran};
use crate::game::{Game};
use crate::scenario::{BySide, Scenario, Side, TroopId};

fn experiment(menu: &Menu, changes: &Changes, games: u32) -> Arc<Experiment> {
    let changed = Game::new(Arc::new(menu.apply(changes).unwrap()), IndexVec::new(), 0, false);
    Arc::new(Experiment::new(menu.scenario.clone(), changed, menu.describe(changes), BySide::both(Recruit), games, 40))
}

fn count(scenario: &Scenario, side: Side, troop: TroopId) -> usize {
    scenario.pieces.iter().filter(|piece| (piece.side, piece.troop) == (side, troop)).count()
}

#[test]
fn every_change_on_offer_makes_a_battle_with_just_that_change() {
    for menu in every_scenario().map(Menu::of) {
        let (old, none) = (&menu.scenario, Changes::default);
        let apply = |changes| menu.apply(&changes).unwrap_or_else(|why| panic!("{changes:?}: {why}"));
        for (id, ..) in &menu.rules {
            let new = apply(Changes { without_rules: [*id].into(), ..none() });
            assert_eq!(new.rules.len(), old.rules.len() - 1);
            assert!(new.rules.iter().all(|rule| rule.name != old.rules[*id].name));
        }
        for name in &menu.terrain {
            let new = apply(Changes { without_terrain: [name.clone()].into(), ..none() });
            assert!(new.terrain.len() < old.terrain.len() && new.terrain.iter().all(|terrain| terrain.name != *name));
        }
        for (&(side, troop), &units) in &menu.units {
            for wanted in [units + 3, (units - 1).max(1)] {
                let new = apply(Changes { units: [((side, troop), wanted)].into(), ..none() });
                assert_eq!((count(&new, side, troop), new.pieces.len() + units), (wanted, old.pieces.len() + wanted));
            }
        }
        assert_ne!(apply(Changes { other_side_first: true, ..none() }).first_side(), old.first_side());
        assert_eq!(apply(Changes { nightfall: Some(7), ..none() }).sheet.nightfall, 7);
    }
}

#[test]
fn the_manuals_ford_runs_without_its_ford_and_the_rule_that_needs_it() {
    let manual = include_str!("../../../docs/scenarios.md");
    let ford = manual.split("```ron").nth(1).unwrap().split("```").next().unwrap();
    let menu = Menu::of(Arc::new(Scenario::parse(ford.as_bytes()).unwrap()));
    let changes = Changes { without_terrain: ["Ford".into()].into(), ..Changes::default() };

    let rules = menu.apply(&changes).unwrap().sheet.rules;
    assert_eq!(Vec::from_iter(rules.iter().map(|rule| &rule.name)), ["charge"]);
    let experiment = experiment(&menu, &changes, 1);
    finish(experiment.clone().work());
    assert_eq!(experiment.results().pairs.len(), 1);
}

#[test]
fn the_menu_keeps_the_cross_and_the_escape_secret() {
    let menu = Menu::of(scenario("hattin"));
    let all = Changes { without_rules: menu.rules.iter().map(|(id, ..)| *id).collect(), ..Changes::default() };
    let words = format!("{:?} {}", menu.rules, menu.describe(&all));
    assert!(words.contains("thirst") && words.contains("King's tent"));
    assert!(!words.contains("Cross") && !words.contains("escape"), "{words}");
}

#[test]
fn an_army_too_big_for_its_box_is_refused_in_words() {
    let changes = Changes { units: [((Side::First, TroopId::new(0)), 400)].into(), ..Changes::default() };
    assert!(Menu::of(scenario("hattin")).apply(&changes).is_err_and(|why| why.contains("room")));
}

#[test]
fn two_workers_get_the_results_of_one_and_any_battle_plays_again_the_same() {
    let (menu, changes) = (Menu::of(scenario("chalons")), Changes { other_side_first: true, ..Changes::default() });
    let (alone, shared) = (experiment(&menu, &changes, 6), experiment(&menu, &changes, 6));
    finish(alone.clone().work());
    std::thread::scope(|scope| [0; 2].map(|_| scope.spawn(|| finish(shared.clone().work()))).map(drop));
    let results = alone.results();
    assert_eq!((results.pairs.len(), &results), (6, &shared.results()));
    assert_eq!(results.lengths(1).iter().sum::<u32>(), 6);
    assert_eq!(finish(Trial::run(&mut alone.battle(1, 43))), results.pairs[3][1]);
}

#[test]
fn a_position_is_played_on_from_where_it_stands() {
    let whole = played(&scenario("hattin"), BySide::new(Recruit, Veteran), 2);
    let position = whole.branch(whole.actions().len() * 3 / 4, 0);
    let lost = Trial::of(&position).lost;
    let experiment =
        Arc::new(Experiment::new(scenario("hattin"), position.clone(), String::new(), BySide::both(Recruit), 3, 1));
    finish(experiment.clone().work());
    assert!(experiment.battle(1, 2).actions() == position.actions() && experiment.battle(0, 2).actions().len() == 1);
    assert!(
        experiment
            .results()
            .pairs
            .iter()
            .all(|[_, on]| on.lost[Side::First] >= lost[Side::First] && on.turns >= position.battle().turn())
    );
}

/// The first side wins so many in each arm.
fn results(wins: [u64; 2], games: u64) -> Results {
    let trial = |seed, wins| Trial {
        seed,
        winner: Some(if seed < wins { Side::First } else { Side::Second }),
        turns: 5,
        lost: BySide::both(0),
        refused_orders: 0,
    };
    let pairs: Vec<_> = (0..games).map(|seed| wins.map(|wins| trial(seed, wins))).collect();
    Results { tallies: [0, 1].map(|arm| Tally::of(pairs.iter().map(|pair| &pair[arm]))), pairs }
}

#[test]
fn the_verdict_tells_luck_from_a_real_difference() {
    let verdict = |wins, games| results(wins, games).verdict(&scenario("chalons")).0;
    assert_eq!(verdict([50, 56], 100), "No clear difference");
    assert_eq!(verdict([500, 560], 1000), "The change helps the Romans");
    assert_eq!(verdict([50, 20], 100), "The change helps the Huns");
    // Wilson's interval for 0 of 10 ends at z² / (10 + z²).
    let (low, high) = results([0, 0], 10).effect(Side::First);
    assert!((high - 0.2775).abs() < 1e-4 && (low + 0.2775).abs() < 1e-4);
}
