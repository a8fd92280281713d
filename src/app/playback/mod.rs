//! Shows the record's events one after another, at a pace that people can follow.

mod beats;
mod stage;

use std::sync::Arc;

use bevy::prelude::*;

pub use stage::{Caption, Spark, Stage, Thrown};

use super::current::CurrentGame;
use super::settings::Settings;
use super::{Frame, Screen};
use crate::game::{Game};
use crate::rules::{Battle, Event};
use crate::scenario::Scenario;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_systems(Update, begin.after(Frame::Launch).before(Frame::Interrupt)).add_systems(
        Update,
        (follow_cuts, show_events.run_if(in_state(Screen::Battle))).chain().in_set(Frame::Playback),
    );
}

/// Present whenever a [`CurrentGame`] is.
#[derive(Resource)]
pub struct Playback {
    shown: Battle,
    /// The entry that is being shown, and how many of its events have been.
    next: (usize, usize),
    /// Nothing more is shown until the stage's clock reaches this.
    until: f32,
    game: u64,
    cuts: u64,
    /// In a replay, how many entries may be shown. The phases stand still meanwhile.
    pub limit: Option<usize>,
    pub paused: bool,
    /// While paused, show one thing more.
    pub step: bool,
    /// No animation until somebody is needed or, in a demo, until the next phase.
    pub hurry: bool,
    pub events_per_frame: usize,
}

impl Playback {
    /// The battle as the table shows it, which may be behind the record's.
    pub fn shown(&self) -> &Battle {
        &self.shown
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.shown.scenario()
    }

    /// How many entries have been shown in full.
    pub fn position(&self) -> usize {
        self.next.0
    }

    /// Whether the table shows the battle as it is now, with nothing left to wait for.
    pub fn is_live(&self, game: &CurrentGame) -> bool {
        self.limit.is_none()
            && self.cuts == game.cuts()
            && self.next.0 == game.record().actions().len()
            && self.until == 0.0
    }

    /// Whether there is more to show without anyone's help.
    pub fn is_running(&self, game: &CurrentGame) -> bool {
        let last = self.limit.unwrap_or(usize::MAX).min(game.record().actions().len());
        self.until > 0.0 || self.cuts != game.cuts() || (self.next.0 < last && (!self.paused || self.step))
    }

    /// Shows at once the battle as it was after this many entries.
    pub fn seek(&mut self, record: &Game, entries: usize, stage: &mut Stage) {
        let entries = entries.clamp(1, record.actions().len());
        (self.shown, self.next, self.until) = (record.battle_after(entries), (entries, 0), 0.0);
        stage.clear();
    }
}

fn begin(mut commands: Commands, game: Option<Res<CurrentGame>>, playback: Option<Res<Playback>>, mut stage: ResMut<Stage>) {
    let Some(game) = game.filter(|game| playback.is_none_or(|playback| playback.game != game.id())) else { return };
    *stage = Stage::default();
    commands.insert_resource(Playback {
        shown: game.battle().clone(),
        next: (game.record().actions().len(), 0),
        until: 0.0,
        game: game.id(),
        cuts: game.cuts(),
        limit: None,
        paused: false,
        step: false,
        hurry: false,
        events_per_frame: usize::MAX,
    });
}

fn follow_cuts(game: Res<CurrentGame>, mut playback: ResMut<Playback>, mut stage: ResMut<Stage>) {
    if playback.cuts != game.cuts() {
        (playback.cuts, playback.limit) = (game.cuts(), None);
        playback.seek(game.record(), usize::MAX, &mut stage);
    }
}

fn show_events(
    game: Res<CurrentGame>,
    mut playback: ResMut<Playback>,
    mut stage: ResMut<Stage>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let playback = &mut *playback;
    let entries = game.record().actions();
    stage.tick(if playback.hurry || playback.step { 10.0 } else { time.delta_secs() * settings.speed });
    for _ in 0..playback.events_per_frame {
        if playback.until > stage.clock && !playback.hurry {
            return;
        }
        // A slow frame shortens the next wait, so that the pace is the same on any machine.
        let start =
            if playback.until > 0.0 && !playback.hurry { playback.until.max(stage.clock - 0.25) } else { stage.clock };
        playback.until = 0.0;
        let (entry, index) = playback.next;
        if entry >= playback.limit.unwrap_or(usize::MAX).min(entries.len()) || (playback.paused && !playback.step) {
            return;
        }
        let events = &entries[entry].events;
        if let Some(event) = events.get(index) {
            if beats::needs_stillness(event) && stage.moving_until > stage.clock && !playback.hurry && !playback.step {
                return playback.until = stage.moving_until;
            }
            let before = playback.shown.clone();
            playback.shown.apply(event);
            let narrated = game.is_demo() || playback.limit.is_some();
            let hold = beats::Beat { before: &before, after: &playback.shown, viewer: game.viewer(), narrated }
                .play(event, &mut stage);
            if hold > 0.0 {
                (playback.until, playback.step) = (start + hold, false);
            }
            playback.hurry &= !(narrated && matches!(event, Event::Phase { .. }));
        }
        playback.next = if index + 1 < events.len() { (entry, index + 1) } else { (entry + 1, 0) };
    }
}
