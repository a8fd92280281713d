//! A child who doubles every click, leans on the keys and can't wait for the dice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::user::WAY_ON;
use super::*;
use crate::app::phases::Floor;
use crate::app::ui::egui::{Key, pos2};
use crate::app::{Launch, Screen};

struct Child {
    user: User,
    random: Xoshiro256PlusPlus,
}

impl Child {
    fn gap(&mut self) -> f64 {
        self.random.random_range(0.03..0.3)
    }

    /// Means to press the gold button once.
    fn go_on(&mut self) {
        let gap = self.gap();
        match self.random.random_range(0..4) {
            0 => self.user.clicks(WAY_ON, 2, gap),
            1 => self.user.taps(Key::Space, 2, gap),
            2 => self.user.hold(Key::Space, self.random.random_range(0.6..3.0)),
            // He clicks on, through the animation and into the next player's go.
            _ if self.user.screen() == Screen::Battle => self.user.clicks(WAY_ON, 12, gap),
            _ => self.user.clicks(WAY_ON, 2, gap),
        }
        self.user.rest();
    }

    /// Means to end nobody's go.
    fn fidget(&mut self) {
        let gap = self.gap();
        match self.random.random_range(0..5) {
            0 => {
                let at = pos2(self.random.random_range(100.0..950.0), self.random.random_range(100.0..680.0));
                self.user.clicks(at, 2, gap);
            }
            1 => self.user.clicks(self.user.find("Skip"), 6, gap),
            2 => self.user.hold(Key::N, 1.0),
            3 => self.user.hold(Key::Enter, 1.0),
            _ => {
                self.user.clicks(self.user.find("Menu"), 2, gap);
                self.user.rest();
                assert!(self.user.sees("Stop here"), "the second click closed the menu");
                self.user.clicks(self.user.find("Close"), 2, gap);
            }
        }
        self.user.rest();
    }

    fn play_a_go(&mut self) {
        let before = self.user.goes_ended();
        self.fidget();
        assert_eq!(self.user.goes_ended(), before, "fidgeting ended a go");
        if self.user.battle().step().phase != Phase::Retreat {
            self.user.hold(Key::H, 1.0);
            self.user.rest();
        }
        let meant = usize::from(self.user.get::<Floor>().person().is_some());
        self.go_on();
        assert_eq!(self.user.goes_ended(), before + meant, "at {:?}", self.user.get::<Floor>().moment());
    }
}

fn play(name: &str, seed: u64, frame_seconds: f64) {
    let mut record = hot_seat(name);
    // Two teams share a side, so that one go follows another with nothing to see between them.
    record.seats[0].name = "Red team".into();
    let mut child = Child { user: User::new(), random: Xoshiro256PlusPlus::seed_from_u64(seed) };
    child.user.frame_seconds = frame_seconds;
    child.user.launch(Launch::New(record));
    let mut page = 1;
    while child.user.screen() == Screen::Briefing {
        assert!(child.user.page().contains(&format!("\n{page} of ")), "page {page} was skipped");
        child.go_on();
        page += 1;
    }
    assert_eq!(child.user.goes_ended(), 0, "leaving the briefing ended a go");
    for _ in 0..24 {
        child.play_a_go();
    }
    assert!(child.user.record().actions().iter().any(|entry| entry.by == Author::Dice), "it never came to dice");
}

#[test]
fn no_go_is_ended_unmeant() {
    play("chalons", 1, 0.04);
}

#[test]
fn no_go_is_ended_unmeant_when_frames_are_slow() {
    play("hattin", 2, 0.15);
    play("chalons", 3, 0.6);
}
