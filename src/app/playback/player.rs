//! How far through the game's actions the table has got, and when it goes on to the next event.

use std::sync::Arc;

use bevy::prelude::*;

use super::narration::narrate;
use super::stage::Stage;
use super::staging::{ShownEvent, Stagings, needs_stillness};
use crate::app::current::{CurrentGame, GameVersion};
use crate::app::settings::Settings;
use crate::game::{Change, Game, Sequence, Update as GameUpdate};
use crate::rules::{Battle, Event};
use crate::scenario::Scenario;

/// Longer than any animation, so that one frame finishes them all.
const SKIPPED_SECONDS: f32 = 10.0;
/// The most by which a slow frame shortens the next wait.
const MOST_CATCHING_UP: f32 = 0.25;

/// Present whenever a [`CurrentGame`] is.
#[derive(Resource)]
pub struct Playback {
    shown: Battle,
    /// How many actions have been shown in full.
    actions_shown: usize,
    /// How many events of the next action have been.
    events_shown: usize,
    /// Nothing more is shown until the stage's clock reaches this.
    waits_until: Option<f32>,
    game_id: u64,
    /// The entries of the log before this one have been looked at.
    seen: Sequence,
    last_reset: GameVersion,
    /// In a replay, how many actions may be shown. The game stands still meanwhile.
    pub limit: Option<usize>,
    pub paused: bool,
    /// While paused, show one thing more.
    pub step: bool,
    /// No animation until somebody is needed or, in a demo, until the next phase.
    pub hurry: bool,
    pub events_per_frame: usize,
}

impl Playback {
    fn new(game: &CurrentGame) -> Self {
        Self {
            shown: game.battle().clone(),
            actions_shown: game.actions().len(),
            events_shown: 0,
            waits_until: None,
            game_id: game.id(),
            seen: game.sequence(),
            last_reset: game.version(),
            limit: None,
            paused: false,
            step: false,
            hurry: false,
            events_per_frame: usize::MAX,
        }
    }

    /// The battle as the table shows it, which may be behind the game's.
    pub fn shown(&self) -> &Battle {
        &self.shown
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.shown.scenario()
    }

    /// How many actions have been shown in full.
    pub fn position(&self) -> usize {
        self.actions_shown
    }

    /// The game's version at the latest launch, take-back or rewind.
    pub fn last_reset(&self) -> GameVersion {
        self.last_reset
    }

    /// Whether the table shows the battle as it is now, though it may still be animating.
    pub fn is_current(&self, game: &Game) -> bool {
        self.limit.is_none()
            && self.seen == game.sequence()
            && self.actions_shown == game.actions().len()
    }

    /// Whether the table shows the battle as it is now, with nothing left to wait for.
    pub fn is_live(&self, game: &CurrentGame) -> bool {
        self.is_current(game) && self.waits_until.is_none()
    }

    /// Whether whatever happened next would be shown at once.
    pub fn is_ready_for_more(&self, game: &CurrentGame) -> bool {
        self.is_live(game) && self.is_playing()
    }

    /// Whether there is more to show without anyone's help.
    pub fn is_running(&self, game: &CurrentGame) -> bool {
        self.waits_until.is_some()
            || self.seen != game.sequence()
            || (self.has_more(game) && self.is_playing())
    }

    /// Shows at once the battle as it was after this many actions.
    pub fn seek(&mut self, game: &Game, actions: usize, stage: &mut Stage) {
        self.actions_shown = actions.clamp(1, game.actions().len());
        self.events_shown = 0;
        self.shown = game.battle_after(self.actions_shown);
        self.waits_until = None;
        stage.clear();
    }

    fn is_playing(&self) -> bool {
        !self.paused || self.step
    }

    fn has_more(&self, game: &Game) -> bool {
        self.actions_shown < self.limit.unwrap_or(usize::MAX).min(game.actions().len())
    }

    /// Ends any wait that is over. Gives the time at which the next event is due, if that has come.
    fn end_wait(&mut self, clock: f32) -> Option<f32> {
        let due = match self.waits_until {
            Some(_) if self.hurry => clock,
            Some(until) if until > clock => return None,
            // A slow frame shortens the next wait, so that the pace is the same on any machine.
            Some(until) => until.max(clock - MOST_CATCHING_UP),
            None => clock,
        };
        self.waits_until = None;
        Some(due)
    }

    /// False if there is no event to show yet.
    fn show_next_event(&mut self, game: &Game, stagings: &Stagings, stage: &mut Stage) -> bool {
        let Some(due) = self.end_wait(stage.clock) else {
            return false;
        };
        if !self.has_more(game) || !self.is_playing() {
            return false;
        }
        let events = &game.actions()[self.actions_shown].events;
        if let Some(event) = events.get(self.events_shown) {
            let is_skipping = self.hurry || self.step;
            if needs_stillness(event) && stage.moving_until > stage.clock && !is_skipping {
                self.waits_until = Some(stage.moving_until);
                return false;
            }
            let seconds = self.show(event, game, stagings, stage);
            if seconds > 0.0 {
                self.waits_until = Some(due + seconds);
                self.step = false;
            }
        }
        self.events_shown += 1;
        if self.events_shown >= events.len() {
            self.actions_shown += 1;
            self.events_shown = 0;
        }
        true
    }

    /// Returns how long to wait before the next event.
    fn show(&mut self, event: &Event, game: &Game, stagings: &Stagings, stage: &mut Stage) -> f32 {
        let before = self.shown.clone();
        self.shown.apply(event);
        let is_narrated = game.is_demo() || self.limit.is_some();
        if is_narrated && matches!(event, Event::Phase { .. }) {
            self.hurry = false;
        }
        let shown = ShownEvent {
            event,
            before: &before,
            after: &self.shown,
            is_narrated,
        };
        stagings.stage(&shown, stage) + narrate(&shown, game.viewer(), stage)
    }
}

/// Starts afresh for each game that is launched.
pub fn begin(
    mut commands: Commands,
    game: Option<Res<CurrentGame>>,
    playback: Option<Res<Playback>>,
    mut stage: ResMut<Stage>,
) {
    let Some(game) = game else { return };
    if playback.is_none_or(|playback| playback.game_id != game.id()) {
        *stage = Stage::default();
        commands.insert_resource(Playback::new(&game));
    }
}

/// A take-back or a rewind isn't animated: the table jumps to where the battle now stands.
pub fn follow_updates(
    game: Res<CurrentGame>,
    mut playback: ResMut<Playback>,
    mut stage: ResMut<Stage>,
) {
    if playback.seen == game.sequence() {
        return;
    }
    let updates = game.updates_since(game.viewer(), playback.seen);
    playback.seen = game.sequence();
    if updates.iter().any(goes_back) {
        playback.last_reset = game.version();
        playback.limit = None;
        playback.seek(&game, usize::MAX, &mut stage);
    }
}

fn goes_back(update: &GameUpdate) -> bool {
    let GameUpdate::Entry(_, entry) = update else {
        return false;
    };
    matches!(
        entry.change,
        Change::TakenBack(_) | Change::Rewound(_) | Change::RewindTakenBack
    )
}

pub fn show_events(
    game: Res<CurrentGame>,
    mut playback: ResMut<Playback>,
    mut stage: ResMut<Stage>,
    stagings: Res<Stagings>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let is_skipping = playback.hurry || playback.step;
    stage.tick(if is_skipping {
        SKIPPED_SECONDS
    } else {
        time.delta_secs() * settings.speed
    });
    for _ in 0..playback.events_per_frame {
        if !playback.show_next_event(&game, &stagings, &mut stage) {
            return;
        }
    }
}
