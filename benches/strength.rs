//! How the computer's levels fare against each other and against cheap tricks, and how even the
//! battles are.
//!
//! `cargo bench --no-default-features --bench strength [-- WORD…]` runs the rows whose names hold
//! all the words.

use std::sync::Arc;

use rayon::prelude::*;
use sandtable::bench::Player::{General, Random, Recruit, Veteran};
use sandtable::bench::{
    BySide, Game, Interval, Player, Scenario, Seat, Side, Tally, Trial, Trick, finish,
};

/// The weights and the deployments were chosen on other seeds.
const FIRST_SEED: u64 = 500_000;

fn main() {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for name in ["chalons", "hattin", "marathon", "agincourt"] {
        let scenario = Arc::new(Scenario::built_in(name).expect("a built-in scenario"));
        let rows = Rows {
            name,
            scenario,
            words: &words,
        };
        rows.ladder(Recruit, Random, 200);
        rows.ladder(Veteran, Recruit, 200);
        rows.ladder(General, Veteran, 50);
        rows.balance(Recruit, 1000);
        rows.balance(Veteran, 1000);
        rows.balance(General, if name == "hattin" { 50 } else { 100 });
        for trick in Trick::ALL {
            rows.trick(trick, 1000);
        }
    }
}

/// Prints one scenario's rows.
struct Rows<'a> {
    name: &'a str,
    scenario: Arc<Scenario>,
    /// A row is played only if its name holds them all.
    words: &'a [String],
}

impl Rows<'_> {
    fn ladder(&self, player: Player, opponent: Player, games: u64) {
        let row = format!("{} ladder {player} against {opponent}", self.name);
        if !self.is_wanted(&row) {
            return;
        }
        let first = self.play(BySide::new(player, opponent), games, |_| {});
        let second = self.play(BySide::new(opponent, player), games, |_| {});
        let swapped = second.iter().map(|&trial| Trial {
            winner: trial.winner.map(Side::enemy),
            ..trial
        });
        let both: Vec<_> = first.iter().copied().chain(swapped).collect();
        println!(
            "{row}: {}; {}",
            wins(&both, Side::First),
            self.wins_by_side(BySide::new(&first, &second))
        );
    }

    fn balance(&self, player: Player, games: u64) {
        let row = format!("{} balance {player}", self.name);
        if !self.is_wanted(&row) {
            return;
        }
        let trials = self.play(BySide::both(player), games, |_| {});
        println!(
            "{row}: {}; {:.1} turns",
            self.wins_by_side(BySide::both(&trials)),
            Tally::of(&trials).mean_turns()
        );
    }

    fn trick(&self, trick: Trick, games: u64) {
        let row = format!("{} trick {trick:?} against veteran", self.name);
        if !self.is_wanted(&row) {
            return;
        }
        let [first, second] = Side::BOTH.map(|side| {
            self.play(BySide::both(Veteran), games, |game| {
                trick.play_out(game, side)
            })
        });
        println!("{row}: {}", self.wins_by_side(BySide::new(&first, &second)));
    }

    fn is_wanted(&self, row: &str) -> bool {
        self.words.iter().all(|word| row.contains(word))
    }

    /// `take_over` may play some or all of each battle before the players do.
    fn play(
        &self,
        players: BySide<Player>,
        games: u64,
        take_over: impl Fn(&mut Game) + Sync,
    ) -> Vec<Trial> {
        let trials = (0..games).into_par_iter().map(|number| {
            let seats = Seat::by_side(&self.scenario, players);
            let mut game = Game::new(self.scenario.clone(), seats, FIRST_SEED + number, false);
            take_over(&mut game);
            finish(Trial::run(&mut game))
        });
        trials.collect()
    }

    fn wins_by_side(&self, trials: BySide<&[Trial]>) -> String {
        Side::BOTH
            .map(|side| {
                format!(
                    "{} {}",
                    self.scenario.armies[side].name,
                    wins(trials[side], side)
                )
            })
            .join(", ")
    }
}

fn wins(trials: &[Trial], side: Side) -> String {
    let tally = Tally::of(trials);
    assert_eq!(tally.refused_orders, 0);
    let Interval { low, high } = tally.interval(side);
    format!(
        "{:.1}% of {} ({:.0} to {:.0})",
        100.0 * tally.share(side),
        tally.games,
        100.0 * low,
        100.0 * high
    )
}
