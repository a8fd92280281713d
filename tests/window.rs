//! Plays Hattin hot-seat in the real window, knowing only what the autosave says.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod desktop;

use std::process::Command;

use desktop::{Desktop, Pixel, WAY_ON};
use serde_json::Value;
use tempfile::TempDir;

const SANDTABLE: &str = env!("CARGO_BIN_EXE_sandtable");
const SKIP_BRIEFING: Pixel = (90.0, 738.0);
const UNDO: Pixel = (50.0, 738.0);
const SUGGEST: Pixel = (1050.0, 738.0);

/// Where a place on the table is on the screen.
fn pixel((x, y): (f64, f64)) -> Pixel {
    (533.0 + 10.0 * (x - 45.0), 389.0 - 10.0 * (y - 30.0))
}

struct Pupils {
    desktop: Desktop,
    home: TempDir,
    gestures: usize,
}

impl Pupils {
    fn click(&mut self, at: Pixel) {
        self.desktop.click(at);
        self.desktop.wait_until_still();
        self.gestures += 1;
    }

    fn drag(&mut self, (x, y): Pixel, down: f64) {
        let to = |y: f64| format!("mousemove {x:.0} {y:.0}");
        for step in [to(y), "mousedown 1".into(), to(y + down), "mouseup 1".into()] {
            self.desktop.xdotool(&step);
            self.desktop.wait_until_still();
        }
        self.gestures += 1;
    }

    fn log(&self) -> Vec<Value> {
        let saves = std::fs::read_dir(self.home.path().join("saves")).unwrap();
        let newest = saves.map(|save| save.unwrap().path()).max().unwrap();
        let log = Command::new(SANDTABLE).arg("log").arg(newest).args(["--json", "--pieces"]).output().unwrap();
        serde_json::Deserializer::from_slice(&log.stdout).into_iter().map(Result::unwrap).collect()
    }

    /// The latest start of a phase.
    fn phase(&self) -> Value {
        self.log().into_iter().rfind(|line| line["event"] == "phase").unwrap()
    }

    /// Selects everyone, and drags the first unit towards the enemy.
    fn advance(&mut self, phase: &Value) {
        self.desktop.xdotool("key v");
        self.desktop.wait_until_still();
        self.gestures += 1;
        let pieces = phase["pieces"].as_array().unwrap();
        let unit = pieces.iter().find(|piece| piece["side"] == phase["side"] && piece["type"] != "Commander").unwrap();
        let middle = |axis: usize| {
            let corner = |corner: usize| unit["corners"][corner][axis].as_f64().unwrap();
            corner(0).midpoint(corner(2))
        };
        let inches_down = if phase["side"] == "Saracens" { 9.0 } else { -2.0 };
        self.drag(pixel((middle(0), middle(1))), 10.0 * inches_down);
    }

    /// Returns the clicks and drags that the turn took.
    fn play_turn(&mut self, turn: u64) -> usize {
        self.gestures = 0;
        loop {
            let phase = self.phase();
            match phase["phase"].as_str().unwrap() {
                _ if phase["turn"] != turn || self.gestures > 40 => return self.gestures,
                "move" => self.advance(&phase),
                "charge" | "retreat" => self.click(SUGGEST),
                _ => {}
            }
            self.click(WAY_ON);
        }
    }
}

#[test]
fn a_full_turn_of_hattin_takes_at_most_25_clicks_and_drags() {
    let mut game = Command::new(SANDTABLE);
    game.args(["play", "hattin", "--seed", "1"]);
    let home = tempfile::tempdir().unwrap();
    let mut pupils = Pupils { desktop: Desktop::open(game, home.path(), "(speed: 4.0)"), home, gestures: 0 };
    pupils.desktop.wait_until_still();
    // Past the briefing, the look-away page, the secret and the two deployments.
    [SKIP_BRIEFING, WAY_ON, WAY_ON, WAY_ON, WAY_ON].into_iter().for_each(|button| pupils.click(button));
    let start = pupils.phase();
    assert_eq!((&start["turn"], &start["side"]), (&1.into(), &"Saracens".into()));

    pupils.click(WAY_ON);
    assert_ne!(pupils.phase(), start);
    pupils.click(UNDO);
    assert_eq!(pupils.phase(), start);

    let gestures = [1, 2].map(|turn| pupils.play_turn(turn));
    println!("clicks and drags in turns 1 and 2: {gestures:?}");
    assert!(gestures.iter().all(|&gestures| gestures <= 25), "{gestures:?}");
    assert_eq!(pupils.phase()["turn"], 3);
    let log = pupils.log();
    let count = |turn: u64, phase: &str, event: &str| {
        log.iter().filter(|line| line["turn"] == turn && line["phase"] == phase && line["event"] == event).count()
    };
    assert!(count(1, "move", "move") >= 40, "whole armies should move");
    for (phase, event) in
        [("move", "move"), ("shoot", "roll"), ("charge", "charge"), ("melee", "roll"), ("retreat", "retreat")]
    {
        assert!(count(2, phase, event) > 0, "turn 2 had no {event} in its {phase} phase");
    }
}
