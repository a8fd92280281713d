//! How long battles, thinking and saves take:
//! `cargo bench --no-default-features --bench engine`.

use std::hint::black_box;
use std::process::Command;
use std::sync::Arc;
use std::task::{Context, Waker};
use std::time::Instant;

use sandtable::bench::{BySide, Event, Game, Player, Scenario, Seat, finish, plan, play_out};

fn main() {
    let hattin = built_in("hattin");
    time_battles(&hattin);
    time_batches();
    time_saves(&hattin);
    time_thinking("hattin");
    time_thinking("chalons");
}

fn built_in(name: &str) -> Arc<Scenario> {
    Arc::new(Scenario::built_in(name).expect("a built-in scenario"))
}

fn time_battles(hattin: &Arc<Scenario>) {
    let BattleTimes { battle, turn } = recruit_battles(hattin, 200);
    println!("a recruit battle of Hattin: {battle:.2} ms, {turn:.3} ms a turn");
    let big_turn = recruit_battles(&Arc::new(ten_times(hattin)), 10).turn;
    println!(
        "ten times Hattin: {big_turn:.2} ms a turn, {:.1} times Hattin's",
        big_turn / turn
    );
}

fn time_batches() {
    let one = median(3, || simulate("1"));
    let two = median(3, || simulate("2"));
    println!(
        "1,000 recruit battles of Hattin: {one:.0} ms with one job, {two:.0} with two, \
         {:.2} times as fast",
        one / two
    );
}

fn time_saves(hattin: &Arc<Scenario>) {
    let game = played(hattin, Player::Veteran, 1);
    let save = game.save();
    let actions = game.actions().len();
    let opening = median(21, || {
        Game::open(&save).expect("a save that was just written")
    });
    println!(
        "opening a finished Hattin battle of {actions} actions and {} kB: {opening:.1} ms",
        save.len() / 1000
    );
    println!(
        "seeking to its last action: {:.2} ms",
        median(21, || game.battle_after(actions))
    );
}

fn time_thinking(name: &str) {
    let scenario = built_in(name);
    let games = [1, 2].map(|seed| played(&scenario, Player::Veteran, seed));
    for player in [Player::Recruit, Player::Veteran, Player::General] {
        let ThinkingTimes { phase, slice } = slowest(&games, player);
        println!(
            "{player} at {name}: slowest phase {phase:.1} ms, longest without a pause {slice:.1} ms"
        );
    }
}

fn millis(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        black_box(work());
        times.push(millis(start));
    }
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn played(scenario: &Arc<Scenario>, player: Player, seed: u64) -> Game {
    let mut game = Game::new(
        scenario.clone(),
        Seat::by_side(scenario, BySide::both(player)),
        seed,
        false,
    );
    assert_eq!(finish(play_out(&mut game)), 0, "refused orders");
    game
}

/// In milliseconds.
struct BattleTimes {
    battle: f64,
    turn: f64,
}

fn recruit_battles(scenario: &Arc<Scenario>, games: u32) -> BattleTimes {
    let start = Instant::now();
    let turns: u32 = (0..games)
        .map(|seed| {
            u32::from(
                played(scenario, Player::Recruit, seed.into())
                    .battle()
                    .turn(),
            )
        })
        .sum();
    let total = millis(start);
    BattleTimes {
        battle: total / f64::from(games),
        turn: total / f64::from(turns),
    }
}

/// Ten times the units on ten times the area. The armies start as far apart as Hattin's, so that
/// they fight as soon.
fn ten_times(hattin: &Scenario) -> Scenario {
    let mut sheet = hattin.sheet.clone();
    sheet.table = (450.0, 120.0);
    sheet.objectives[0].at = (225.0, 8.0);
    sheet.rules.retain(|rule| rule.who != ["King Guy"]);
    for (side, edge) in sheet.sides.iter_mut().zip([0.0, 72.0]) {
        side.lay_out_afresh();
        if let Some(area) = &mut side.deployment {
            area.from = (0.0, edge);
            area.to = (450.0, edge + 48.0);
        }
        for units in side
            .commands
            .iter_mut()
            .flat_map(|command| &mut command.units)
        {
            units.count = Some(10 * units.len());
        }
    }
    Scenario::new(sheet).unwrap_or_else(|problems| panic!("{problems}"))
}

fn simulate(jobs: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    let output = command
        .args(["simulate", "hattin", "--games", "1000", "--jobs", jobs])
        .output();
    assert!(output.is_ok_and(|output| output.status.success()));
}

/// In milliseconds: the longest that a player thinks, and the longest between its pauses.
#[derive(Default)]
struct ThinkingTimes {
    phase: f64,
    slice: f64,
}

impl ThinkingTimes {
    fn measure(&mut self, thinking: impl Future) {
        let mut thinking = std::pin::pin!(thinking);
        let start = Instant::now();
        let mut is_done = false;
        while !is_done {
            let resumed = Instant::now();
            is_done = thinking
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
                .is_ready();
            self.slice = self.slice.max(millis(resumed));
        }
        self.phase = self.phase.max(millis(start));
    }
}

/// Over every phase of these battles.
fn slowest(games: &[Game], player: Player) -> ThinkingTimes {
    let mut times = ThinkingTimes::default();
    for game in games {
        game.replay(|event, battle| {
            if let Event::Phase { .. } = event {
                times.measure(plan(
                    battle.clone(),
                    player,
                    game.seats().indices().collect(),
                    0,
                ));
            }
        });
    }
    times
}
