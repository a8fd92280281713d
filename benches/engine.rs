//! How long battles, thinking and saves take: `cargo bench --no-default-features --bench engine`.

use std::hint::black_box;
use std::process::Command;
use std::sync::Arc;
use std::task::{Context, Waker};
use std::time::Instant;

use sandtable::bench::{BySide, Event, Player, Game, Scenario, Seat, finish, plan, play_out};

fn main() {
    let hattin = Arc::new(Scenario::built_in("hattin").expect("a built-in scenario"));
    let (battle, turn) = recruits(&hattin, 200);
    println!("a recruit battle of Hattin: {battle:.2} ms, {turn:.3} ms a turn");
    let (_, big_turn) = recruits(&Arc::new(ten_times(&hattin)), 10);
    println!("ten times Hattin: {big_turn:.2} ms a turn, {:.1} times Hattin's", big_turn / turn);

    let [one, two] = ["1", "2"].map(|jobs| median(3, || simulate(jobs)));
    println!(
        "1,000 recruit battles of Hattin: {one:.0} ms with one job, {two:.0} with two, {:.2} times as fast",
        one / two
    );

    let record = played(&hattin, Player::Veteran, 1);
    let (save, entries) = (record.save(), record.actions().len());
    let opening = median(21, || Game::open(&save).expect("a save that was just written"));
    println!("opening a finished Hattin battle of {entries} entries and {} kB: {opening:.1} ms", save.len() / 1000);
    println!("seeking to its last entry: {:.2} ms", median(21, || record.battle_after(entries)));

    for name in ["hattin", "chalons"] {
        let scenario = Arc::new(Scenario::built_in(name).expect("a built-in scenario"));
        let records = [1, 2].map(|seed| played(&scenario, Player::Veteran, seed));
        for player in [Player::Recruit, Player::Veteran, Player::General] {
            let (phase, slice) = slowest(&records, player);
            println!("{player} at {name}: slowest phase {phase:.1} ms, longest without a pause {slice:.1} ms");
        }
    }
}

fn millis(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        millis(start)
    };
    let mut times: Vec<f64> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn played(scenario: &Arc<Scenario>, player: Player, seed: u64) -> Game {
    let mut record = Game::new(scenario.clone(), Seat::by_side(scenario, BySide::both(player)), seed, false);
    assert_eq!(finish(play_out(&mut record)), 0, "refused orders");
    record
}

/// Milliseconds for a battle and for a turn.
fn recruits(scenario: &Arc<Scenario>, games: u32) -> (f64, f64) {
    let start = Instant::now();
    let turns: u32 =
        (0..games).map(|seed| u32::from(played(scenario, Player::Recruit, seed.into()).battle().turn())).sum();
    (millis(start) / f64::from(games), millis(start) / f64::from(turns))
}

/// Ten times the units on ten times the area. The armies start as far apart as Hattin's, so that they fight as soon.
fn ten_times(hattin: &Scenario) -> Scenario {
    let mut sheet = hattin.sheet.clone();
    sheet.table = (450.0, 120.0);
    sheet.objectives[0].at = (225.0, 8.0);
    sheet.rules.retain(|rule| rule.who != ["King Guy"]);
    for (side, edge) in sheet.sides.iter_mut().zip([0.0, 72.0]) {
        side.lay_out_afresh();
        if let Some(area) = &mut side.deployment {
            (area.from, area.to) = ((0.0, edge), (450.0, edge + 48.0));
        }
        for units in side.commands.iter_mut().flat_map(|command| &mut command.units) {
            units.count = Some(10 * units.len());
        }
    }
    Scenario::new(sheet).unwrap_or_else(|problems| panic!("{problems}"))
}

fn simulate(jobs: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    let output = command.args(["simulate", "hattin", "--games", "1000", "--jobs", jobs]).output();
    assert!(output.is_ok_and(|output| output.status.success()));
}

/// Over every phase of these battles: the longest that a player thinks, and the longest between its pauses.
fn slowest(records: &[Game], player: Player) -> (f64, f64) {
    let (mut phase, mut slice) = (0.0_f64, 0.0_f64);
    for record in records {
        record.replay(|event, battle| {
            let Event::Phase { .. } = event else { return };
            let mut thinking = std::pin::pin!(plan(battle.clone(), player, record.seats.indices().collect(), 0));
            let (start, mut done) = (Instant::now(), false);
            while !done {
                let resumed = Instant::now();
                done = thinking.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready();
                slice = slice.max(millis(resumed));
            }
            phase = phase.max(millis(start));
        });
    }
    (phase, slice)
}
