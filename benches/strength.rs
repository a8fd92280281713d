//! How the computer's levels fare against each other and against cheap tricks, and how even the battles are.
//!
//! `cargo bench --no-default-features --bench strength [-- WORD…]` runs the rows whose names hold all the words.

use std::sync::Arc;

use rayon::prelude::*;
use sandtable::bench::Player::{General, Random, Recruit, Veteran};
use sandtable::bench::{BySide, Player, Game, Scenario, Seat, Side, Tally, Trial, Trick, finish};

/// The weights and the deployments were chosen on other seeds.
const FIRST_SEED: u64 = 500_000;

/// `players[0]` takes `side`, with the trick if there is one.
fn play(scenario: &Arc<Scenario>, players: [Player; 2], trick: Option<Trick>, side: Side, games: u64) -> Vec<Trial> {
    let players = BySide::from_fn(|other| if other == side { players[0] } else { players[1] });
    let play = |game| {
        let mut record = Game::new(scenario.clone(), Seat::by_side(scenario, players), FIRST_SEED + game, false);
        trick.inspect(|trick| trick.play_out(&mut record, side));
        finish(Trial::run(&mut record))
    };
    (0..games).into_par_iter().map(play).collect()
}

fn wins(trials: &[Trial], side: Side) -> String {
    let tally = Tally::of(trials);
    assert_eq!(tally.refused_orders, 0);
    let ((low, high), share) = (tally.interval(side), tally.share(side));
    format!("{:.1}% of {} ({:.0} to {:.0})", 100.0 * share, tally.games, 100.0 * low, 100.0 * high)
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |row: &str| words.iter().all(|word| row.contains(word));
    for name in ["chalons", "hattin", "marathon", "agincourt"] {
        let scenario = Arc::new(Scenario::built_in(name).expect("a built-in scenario"));
        let by_side = |trials: BySide<&[Trial]>| {
            Side::BOTH.map(|side| format!("{} {}", scenario.armies[side].name, wins(trials[side], side))).join(", ")
        };
        let slow = if name == "hattin" { 50 } else { 100 };
        for (players, games) in [([Recruit, Random], 200), ([Veteran, Recruit], 200), ([General, Veteran], 50)] {
            let row = format!("{name} ladder {} against {}", players[0], players[1]);
            if wanted(&row) {
                let [first, second] = Side::BOTH.map(|side| play(&scenario, players, None, side, games));
                let swapped = second.iter().map(|&trial| Trial { winner: trial.winner.map(Side::enemy), ..trial });
                let both: Vec<_> = first.iter().copied().chain(swapped).collect();
                println!("{row}: {}; {}", wins(&both, Side::First), by_side(BySide::new(&first, &second)));
            }
        }
        for (player, games) in [(Recruit, 1000), (Veteran, 1000), (General, slow)] {
            let row = format!("{name} balance {player}");
            if wanted(&row) {
                let trials = play(&scenario, [player; 2], None, Side::First, games);
                println!("{row}: {}; {:.1} turns", by_side(BySide::both(&trials)), Tally::of(&trials).mean_turns());
            }
        }
        for trick in Trick::ALL {
            let row = format!("{name} trick {trick:?} against veteran");
            if wanted(&row) {
                let [first, second] = Side::BOTH.map(|side| play(&scenario, [Veteran; 2], Some(trick), side, 1000));
                println!("{row}: {}", by_side(BySide::new(&first, &second)));
            }
        }
    }
}
