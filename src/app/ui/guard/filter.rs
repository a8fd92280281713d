//! Decides which presses were meant.

use std::collections::HashSet;

use bevy_egui::egui::{self, Context, Event, Id, Key, PointerButton, Pos2, RawInput, Ui};

use super::targets::{PressTarget, PressTargets};

/// A press that comes sooner than this after a release, in the same place, belongs with it.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// How far a finger strays between the halves of a double tap.
const DOUBLE_CLICK_POINTS: f32 = 20.0;
/// Nobody sees a new button and presses it sooner than this.
const REACTION_SECONDS: f64 = 0.25;
/// After this many presses in a row have done nothing, the user is told why.
const PRESSES_BEFORE_ADVICE: u32 = 4;

#[derive(Clone, Copy)]
enum PressSource {
    Pointer(Pos2),
    Key(Key),
}

impl PressSource {
    fn is_same(self, other: Self) -> bool {
        match (self, other) {
            (Self::Pointer(first), Self::Pointer(second)) => {
                first.distance(second) < DOUBLE_CLICK_POINTS
            }
            (Self::Key(first), Self::Key(second)) => first == second,
            _ => false,
        }
    }
}

/// Presses of one key, or in one place, with no pause between them.
struct PressRun {
    source: PressSource,
    began: f64,
    /// When the key or the pointer last went down or up.
    latest: f64,
    /// The same, for the last press that counted.
    latest_counted: f64,
    /// What that press landed on.
    target: Option<Id>,
    /// How many presses have not counted since.
    ignored: u32,
}

#[derive(Default)]
pub struct PressGuard {
    pub targets: PressTargets,
    run: Option<PressRun>,
    held_keys: HashSet<Key>,
    /// What the pointer went down on, until it comes up.
    pressed: Option<PressTarget>,
    drops_release: bool,
    pub is_second_click: bool,
    pub owes_advice: bool,
    /// Events carry no time, and a frame may be slow: they came somewhere between these two.
    last_frame: f64,
    this_frame: f64,
}

impl egui::Plugin for PressGuard {
    fn debug_name(&self) -> &'static str {
        "PressGuard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.last_frame = self.this_frame;
        self.this_frame = input
            .time
            .unwrap_or(self.last_frame + f64::from(input.predicted_dt));
        self.targets.mark_shown(self.this_frame);
        for event in std::mem::take(&mut input.events) {
            let passes = match event {
                Event::PointerButton {
                    button: PointerButton::Primary,
                    pressed: true,
                    pos,
                    ..
                } => self.pointer_down(ctx, pos, &input.events),
                Event::PointerButton {
                    button: PointerButton::Primary,
                    pressed: false,
                    pos,
                    ..
                } => self.pointer_up(pos, &mut input.events),
                // A Mac reports no release for a key that is pressed with Command.
                Event::Key {
                    key,
                    pressed: true,
                    modifiers,
                    ..
                } => modifiers.command || self.key_down(ctx, key),
                Event::Key {
                    key,
                    pressed: false,
                    ..
                } => {
                    self.held_keys.remove(&key);
                    self.note_release(PressSource::Key(key));
                    true
                }
                Event::WindowFocused(false) => {
                    self.held_keys.clear();
                    true
                }
                _ => true,
            };
            if passes {
                input.events.push(event);
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.targets.record_frame(ui.ctx());
        // Were the window to sleep now, a press made much later would seem to have come too soon.
        let run_ends = self
            .run
            .as_ref()
            .map_or(0.0, |run| run.latest + DOUBLE_CLICK_SECONDS);
        if self.this_frame < run_ends.max(self.targets.newest() + REACTION_SECONDS) {
            ui.ctx().request_repaint();
        }
    }
}

impl PressGuard {
    fn pointer_down(&mut self, ctx: &Context, at: Pos2, earlier: &[Event]) -> bool {
        let target = self.targets.at(ctx, at);
        let counts = self.counts(PressSource::Pointer(at), target);
        // A click on a unit may be followed at once by a drag, and a double click selects a word.
        let may_drag =
            target.is_some_and(|target| target.takes_drags && self.last_landed_on(target));
        let shares_frame = earlier
            .iter()
            .any(|event| matches!(event, Event::PointerButton { .. }));
        let passes = counts || (may_drag && !shares_frame);
        self.drops_release = !passes;
        if passes {
            self.is_second_click = !counts;
            self.pressed = target;
        }
        passes
    }

    fn pointer_up(&mut self, at: Pos2, earlier: &mut Vec<Event>) -> bool {
        self.note_release(PressSource::Pointer(at));
        if std::mem::take(&mut self.drops_release) {
            return false;
        }
        if self
            .pressed
            .take()
            .is_some_and(|target| !target.takes_drags && !self.targets.still_shows(target))
        {
            // egui takes a pointer that has strayed for no click.
            earlier.push(Event::PointerMoved(
                at + egui::Vec2::splat(DOUBLE_CLICK_POINTS),
            ));
        }
        true
    }

    fn key_down(&mut self, ctx: &Context, key: Key) -> bool {
        let is_repeat = !self.held_keys.insert(key);
        if ctx.text_edit_focused() {
            self.run = None;
            return true;
        }
        let target = self.targets.pressed_by(ctx, key);
        let presses_button = target.is_some() || matches!(key, Key::Space | Key::Enter);
        if is_repeat {
            return !presses_button && steers(key);
        }
        if !presses_button {
            self.run = None;
            return true;
        }
        self.counts(PressSource::Key(key), target)
    }

    /// Adds a press to its run, and says whether it was meant.
    fn counts(&mut self, source: PressSource, target: Option<PressTarget>) -> bool {
        let earliest = self.last_frame;
        let goes_on = |run: &PressRun| {
            run.source.is_same(source) && earliest < run.latest + DOUBLE_CLICK_SECONDS
        };
        if !self.run.as_ref().is_some_and(goes_on) {
            self.run = None;
        }
        let may_repeat =
            target.is_some_and(|target| target.is_repeatable && self.last_landed_on(target));
        let run = self.run.get_or_insert(PressRun {
            source,
            began: earliest,
            latest: earliest,
            latest_counted: f64::NEG_INFINITY,
            target: None,
            ignored: 0,
        });
        run.latest = self.this_frame;
        let is_second_half = earliest < run.latest_counted + DOUBLE_CLICK_SECONDS && !may_repeat;
        let is_too_new =
            target.is_some_and(|target| run.began < target.shown_since + REACTION_SECONDS);
        if is_second_half || is_too_new {
            run.ignored += 1;
            if run.ignored == PRESSES_BEFORE_ADVICE {
                self.owes_advice = true;
            }
            return false;
        }
        run.latest_counted = self.this_frame;
        run.target = target.map(|target| target.id);
        run.ignored = 0;
        true
    }

    fn last_landed_on(&self, target: PressTarget) -> bool {
        self.run
            .as_ref()
            .is_some_and(|run| run.target == Some(target.id))
    }

    fn note_release(&mut self, source: PressSource) {
        let Some(run) = self.run.as_mut().filter(|run| run.source.is_same(source)) else {
            return;
        };
        run.latest = self.this_frame;
        if run.ignored == 0 {
            run.latest_counted = self.this_frame;
        }
    }
}

/// Keys that move something a little, and so may be held down.
fn steers(key: Key) -> bool {
    use Key::{
        A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, D, E, Equals, Minus, Plus, Q, S, Tab, W,
    };
    matches!(
        key,
        ArrowUp
            | ArrowDown
            | ArrowLeft
            | ArrowRight
            | W
            | A
            | S
            | D
            | Q
            | E
            | Plus
            | Equals
            | Minus
            | Tab
    )
}
