//! The battle screen. It reads the game and sends intents; only the phases change the battle.

mod banner;
mod bar;
mod coaching;
mod dialogs;
mod hand;
mod input;
mod overlay;
mod panel;
mod preview;
mod question;
mod scene;
#[cfg(test)]
mod tests;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use hand::Hand;
use scene::Scene;

use crate::app::current::CurrentGame;
use crate::app::intent::Intent;
use crate::app::phases::{Countdown, Floor, Tray};
use crate::app::playback::{Playback, Stage};
use crate::app::table::{Miniature, Roster, Slide, View, pose_of};
use crate::app::ui::{EguiPrimaryContextPass, Shell, egui};
use crate::app::{Screen, replay, tutorial};
use crate::text::{Words};
use crate::rules::Waiting;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>().add_systems(EguiPrimaryContextPass, show_battle.run_if(in_state(Screen::Battle)));
}

#[derive(SystemParam)]
struct Play<'w> {
    game: Res<'w, CurrentGame>,
    floor: Res<'w, Floor>,
    tray: Res<'w, Tray>,
    playback: ResMut<'w, Playback>,
    stage: ResMut<'w, Stage>,
    countdown: ResMut<'w, Countdown>,
    view: ResMut<'w, View>,
}

/// What the screen's parts remember.
#[derive(Default)]
struct Parts {
    panel: panel::Panel,
    overlay: overlay::Overlay,
    dialogs: dialogs::Dialogs,
    replay: replay::Controls,
    coach: tutorial::Coach,
}

/// Playing on from an earlier point gives fresh dice, just as a rewind does (H11).
fn may_play_on(game: &CurrentGame, panel: &panel::Panel) -> bool {
    game.battle().outcome().is_some() || game.record().options.practice || panel.admits_umpire(game)
}

fn show_battle(
    mut shell: Shell,
    mut play: Play,
    mut hand: ResMut<Hand>,
    mut parts: Local<Parts>,
    mut intents: MessageWriter<Intent>,
    (roster, miniatures): (Res<Roster>, Query<&Transform, With<Miniature>>),
    slides: Query<(), With<Slide>>,
) {
    let Some(mut root) = shell.root() else { return };
    let (ctx, battle, game) = (root.ctx().clone(), play.playback.shown().clone(), &*play.game);
    let is_current = play.playback.limit.is_none() && play.playback.position() == game.record().actions().len();
    let mut scene = Scene {
        game,
        battle: &battle,
        words: Words::new(&battle, game.viewer()),
        drawn: miniatures.iter_many(&roster.entities).map(pose_of).collect(),
        is_current,
        person: play.floor.person().filter(|_| is_current),
        floor: &play.floor,
        tray: &play.tray,
        playback: &mut play.playback,
        stage: &mut play.stage,
        view: &mut play.view,
        settings: &mut shell.settings,
        pictures: &mut shell.pictures,
        notices: &mut shell.notices,
        intents: Vec::new(),
        question: None,
        leave_for: None,
    };
    let Parts { panel, overlay, dialogs, replay, coach } = &mut *parts;
    hand.keep_up(&scene);
    banner::show(&mut root, &scene, play.countdown.left, dialogs);
    if scene.playback.limit.is_some() {
        let cue = replay.show(&mut root, game, scene.playback, scene.settings, &mut hand.shows_panel);
        if cue == Some(replay::Cue::PlayOn) && !may_play_on(game, panel) {
            scene
                .notices
                .say("That would roll the dice afresh, so only the umpire may do it before the battle is over.");
        } else {
            scene.intents.extend(cue.map(Intent::Replay));
        }
    } else {
        bar::show(&mut root, &mut scene, &mut hand);
    }
    coaching::show(&mut root, &mut scene, coach);
    panel.show(&mut root, &mut scene, &mut hand);
    egui::CentralPanel::no_frame().show(&mut root, |ui| {
        // The panels don't stop clicks by themselves, so all input to the table comes through this one widget.
        let table = ui.allocate_rect(ui.max_rect(), egui::Sense::CLICK | egui::Sense::DRAG);
        scene.view.set_area(table.rect, ctx.zoom_factor());
        input::take(&table, &mut scene, &mut hand);
        overlay.show(ui, table.rect, &mut scene, &mut hand);
        coaching::point(ui, table.rect, &scene, &hand, coach);
    });
    dialogs.show(&ctx, &mut scene, &mut shell.full_screen);
    play.countdown.held = dialogs.is_open() || panel.shows_umpire();
    play.countdown.drawn.clone_from(&hand.draft);

    let needs_people = scene.needs_people();
    scene.playback.hurry &= !needs_people;
    if scene.playback.is_live(game) && std::mem::take(&mut scene.stage.ended) {
        scene.leave_for = Some(scene::Exit::To(Screen::Debrief));
    }
    let plays_on = scene.playback.is_live(game) && !needs_people && battle.waiting() != Waiting::Nothing;
    let is_busy = plays_on || scene.playback.is_running(game) || hand.is_thinking() || !scene.intents.is_empty();
    let is_still = scene.stage.is_still() && scene.view.is_settled() && slides.is_empty();
    if scene.leave_for.is_some() || scene.intents.iter().any(|intent| matches!(intent, Intent::Stop)) {
        panel.leave_umpire();
    }
    intents.write_batch(scene.intents);
    match scene.leave_for {
        Some(scene::Exit::To(screen)) => shell.go(screen),
        Some(scene::Exit::Launch(launch)) => shell.launch(*launch),
        None if is_busy || !is_still => shell.awake.stay(),
        None if play.countdown.left.is_some() => shell.awake.doze(),
        None => {}
    }
}
