//! The frame around the debrief's pages: exports above, and the ways onward below.

use bevy::prelude::*;

use super::judging::Judging;
use super::tabs::{self, DebriefTab};
use super::{history, numbers, result};
use crate::app::Screen;
use crate::app::current::{CurrentGame, Launch};
use crate::app::intent::{Cue, Intent};
use crate::app::platform::{Files, file_name, fresh_seed};
use crate::app::ui::egui::{self, Ui};
use crate::app::ui::{Shell, icon, widgets};
use crate::game::Game;
use crate::kit::{Debrief, dice_csv, report};

/// What a page's margins take from its height.
const PAGE_MARGINS: f32 = 42.0;

#[derive(Resource)]
pub struct DebriefScreen {
    debrief: Debrief,
    tab: DebriefTab,
    /// Present until a stopped battle has its verdict.
    judging: Option<Judging>,
}

pub fn open(mut commands: Commands, game: Res<CurrentGame>) {
    let judging = game.is_stopped().then(|| Judging::start(&game));
    commands.insert_resource(DebriefScreen {
        debrief: Debrief::of(&game),
        tab: DebriefTab::Result,
        judging,
    });
}

/// Leaving the debrief ends the play-outs.
pub fn close(mut commands: Commands) {
    commands.remove_resource::<DebriefScreen>();
}

pub fn show(
    mut shell: Shell,
    game: Res<CurrentGame>,
    mut screen: ResMut<DebriefScreen>,
    mut files: ResMut<Files>,
    mut intents: MessageWriter<Intent>,
) {
    let Some(mut root) = shell.root() else { return };
    if let Some(verdict) = screen.judging.as_mut().and_then(Judging::poll) {
        screen.debrief.add_verdict(&game, &verdict);
        screen.judging = None;
    }
    let progress = screen.judging.as_ref().map(Judging::progress);
    if progress.is_some() {
        shell.awake.stay();
    }

    let exports = |ui: &mut Ui| export_buttons(ui, &screen, &game, &mut files);
    if widgets::header(
        &mut root,
        &tr!("debrief-menu"),
        &screen.debrief.title,
        exports,
    ) {
        shell.go(Screen::Menu);
    }
    tabs::show(&mut root, &mut screen.tab);
    widgets::footer(&mut root, |ui| {
        // This corner held the battle's own main button, so a click too many must do no harm here.
        if let Some(next) = screen.tab.next()
            && widgets::primary(ui, &format!("{}  {}", next.label(), icon::ARROW_RIGHT)).clicked()
        {
            screen.tab = next;
        }
        let from_the_left = egui::Layout::left_to_right(egui::Align::Center);
        ui.with_layout(from_the_left, |ui| {
            leave_buttons(ui, &mut shell, &game, &mut intents)
        });
    });

    // What a page can fill without scrolling.
    let height = root.available_height() - PAGE_MARGINS;
    let debrief = &screen.debrief;
    root.push_id(screen.tab, |ui| {
        widgets::page(ui, 1240.0, |ui| match screen.tab {
            DebriefTab::Result => result::show(ui, &mut shell.pictures, debrief, progress, height),
            DebriefTab::Losses => numbers::show(ui, debrief, height),
            DebriefTab::Movements => {
                history::movements(ui, &mut shell.pictures, debrief, game.version(), height)
            }
            DebriefTab::Commanders => history::commanders(ui, &mut shell.pictures, debrief),
            DebriefTab::History => history::side_by_side(ui, debrief),
            DebriefTab::Questions => history::questions(ui, debrief),
        });
    });
}

fn export_buttons(ui: &mut Ui, screen: &DebriefScreen, game: &Game, files: &mut Files) {
    let name = file_name(&format!("{} {}", game.scenario().sheet.name, game.title));
    let save_dice = widgets::button(ui, icon::DICE_FIVE, &tr!("debrief-save-dice"));
    if save_dice
        .on_hover_text(tr!("debrief-save-dice-hint"))
        .clicked()
    {
        files.export(format!("{name}-dice.csv"), dice_csv(game));
    }
    let is_ready = screen.judging.is_none();
    let label = tr!("debrief-save-report");
    let save_report = ui
        .add_enabled_ui(is_ready, |ui| widgets::button(ui, icon::FILE_TEXT, &label))
        .inner;
    if save_report
        .on_hover_text(tr!("debrief-save-report-hint"))
        .clicked()
    {
        files.export(format!("{name}-report.html"), report(&screen.debrief));
    }
}

fn leave_buttons(
    ui: &mut Ui,
    shell: &mut Shell,
    game: &CurrentGame,
    intents: &mut MessageWriter<Intent>,
) {
    if widgets::button(
        ui,
        icon::ARROW_COUNTER_CLOCKWISE,
        &tr!("debrief-play-again"),
    )
    .clicked()
    {
        shell.launch(Launch::Resume(game.again(fresh_seed())));
    }
    if widgets::button(ui, icon::FILM_STRIP, &tr!("debrief-replay")).clicked() {
        intents.write(Intent::Replay(Cue::Seek(1)));
        shell.awake.stay();
    }
    if widgets::button(ui, icon::MAP_TRIFOLD, &tr!("debrief-back-to-table")).clicked() {
        shell.go(Screen::Battle);
    }
    if game.is_stopped() && widgets::button(ui, icon::PLAY, &tr!("debrief-carry-on")).clicked() {
        intents.write(Intent::Resume);
        shell.go(Screen::Battle);
    }
}
