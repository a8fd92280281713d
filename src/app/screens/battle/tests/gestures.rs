//! What the user does with the pointer and the keys.

use super::user::User;
use crate::app::ui::egui::{Event, Key, Modifiers, PointerButton, Pos2};
use crate::geometry::Vec2;
use crate::scenario::PieceId;

/// How long a button or a key stays down.
const PRESS_SECONDS: f64 = 0.06;
const AT_ONCE: f64 = 0.01;
/// A keyboard repeats a held key after this long, and then so often.
const REPEAT_DELAY_SECONDS: f64 = 0.5;
const REPEATS_PER_SECOND: f64 = 25.0;

/// These don't wait for what follows.
impl User {
    pub fn button(&mut self, seconds: f64, pos: Pos2, pressed: bool) {
        let event = Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.after(seconds, Event::PointerMoved(pos));
        self.after(0.0, event);
    }

    fn key(&mut self, seconds: f64, key: Key, pressed: bool) {
        let event = Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.after(seconds, event);
    }

    /// With this gap between each release and the next press.
    pub fn clicks(&mut self, at: Pos2, count: usize, gap: f64) {
        for click in 0..count {
            self.button(if click == 0 { AT_ONCE } else { gap }, at, true);
            self.button(PRESS_SECONDS, at, false);
        }
    }

    pub fn taps(&mut self, key: Key, count: usize, gap: f64) {
        for tap in 0..count {
            self.key(if tap == 0 { AT_ONCE } else { gap }, key, true);
            self.key(PRESS_SECONDS, key, false);
        }
    }

    pub fn hold(&mut self, key: Key, seconds: f64) {
        self.key(AT_ONCE, key, true);
        let repeats = ((seconds - REPEAT_DELAY_SECONDS) * REPEATS_PER_SECOND) as usize;
        for repeat in 0..repeats {
            self.key(
                if repeat == 0 {
                    REPEAT_DELAY_SECONDS
                } else {
                    1.0 / REPEATS_PER_SECOND
                },
                key,
                true,
            );
        }
        self.key(AT_ONCE, key, false);
    }
}

/// These wait until the game is at rest again.
impl User {
    pub fn click_at(&mut self, at: Pos2) {
        self.clicks(at, 1, 0.0);
        self.rest();
    }

    pub fn double_click_at(&mut self, at: Pos2) {
        self.clicks(at, 2, 0.12);
        self.rest();
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) {
        self.click_at(self.find(words));
    }

    pub fn press(&mut self, key: Key) {
        self.taps(key, 1, 0.0);
        self.rest();
    }

    pub fn write(&mut self, text: &str) {
        self.after(AT_ONCE, Event::Text(text.into()));
        self.rest();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(AT_ONCE, from, true);
        self.after(0.15, Event::PointerMoved(from.lerp(to, 0.5)));
        self.after(0.15, Event::PointerMoved(to));
        self.button(0.15, to, false);
        self.rest();
    }

    pub fn drag_piece(&mut self, piece: PieceId, by: Vec2) {
        self.drag(
            self.point_of(piece),
            self.point(self.battle().piece(piece).centre() + by),
        );
    }
}
