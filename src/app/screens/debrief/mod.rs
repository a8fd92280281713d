//! The result of a battle, and the pages that a class goes through afterwards.

mod history;
mod judging;
mod numbers;
mod result;

use bevy::prelude::*;

use self::judging::Judging;
use crate::app::Screen;
use crate::app::current::{CurrentGame, Launch};
use crate::app::intent::Intent;
use crate::app::platform::{Files, file_name, fresh_seed};
use crate::app::replay::Cue;
use crate::app::ui::egui::{self, Key};
use crate::app::ui::{EguiPrimaryContextPass, Shell, icon, theme, widgets};
use crate::kit::{Debrief, dice_csv, report};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Debrief), look_back)
        .add_systems(OnExit(Screen::Debrief), put_away)
        .add_systems(EguiPrimaryContextPass, show_debrief.run_if(in_state(Screen::Debrief)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Page {
    Result,
    Losses,
    Movements,
    Commanders,
    History,
    Questions,
}

const PAGES: [(Page, &str); 6] = [
    (Page::Result, "Result"),
    (Page::Losses, "Losses"),
    (Page::Movements, "Movements"),
    (Page::Commanders, "Commanders"),
    (Page::History, "The real battle"),
    (Page::Questions, "Questions"),
];

#[derive(Resource)]
struct Lesson {
    debrief: Debrief,
    /// Indexes [`PAGES`].
    page: usize,
    judging: Option<Judging>,
}

fn look_back(mut commands: Commands, game: Res<CurrentGame>) {
    let record = game.record();
    let judging = record.is_stopped().then(|| Judging::start(record));
    commands.insert_resource(Lesson { debrief: Debrief::of(record), page: 0, judging });
}

/// Leaving the debrief ends the play-outs.
fn put_away(mut commands: Commands) {
    commands.remove_resource::<Lesson>();
}

fn show_debrief(
    mut shell: Shell,
    mut game: ResMut<CurrentGame>,
    mut lesson: ResMut<Lesson>,
    mut files: ResMut<Files>,
    mut intents: MessageWriter<Intent>,
) {
    let Some(mut root) = shell.root() else { return };
    let Lesson { debrief, page, judging } = &mut *lesson;
    if let Some(verdict) = judging.as_mut().and_then(Judging::poll) {
        debrief.add_verdict(game.record(), &verdict);
        *judging = None;
    }
    let progress = judging.as_ref().map(Judging::progress);
    if progress.is_some() {
        shell.awake.stay();
    }
    let exports = |ui: &mut egui::Ui| {
        let name = || file_name(&format!("{} {}", debrief.scenario.sheet.name, game.record().title));
        if widgets::button(ui, icon::DICE_FIVE, "Save the dice").on_hover_text("Every die, as CSV").clicked() {
            files.export(format!("{}-dice.csv", name()), dice_csv(game.record()));
        }
        let button =
            ui.add_enabled_ui(progress.is_none(), |ui| widgets::button(ui, icon::FILE_TEXT, "Save the report"));
        if button.inner.on_hover_text("These pages, as HTML").clicked() {
            files.export(format!("{}-report.html", name()), report(debrief));
        }
    };
    if widgets::header(&mut root, "Menu", &debrief.title, exports) {
        shell.go(Screen::Menu);
    }
    tabs(&mut root, page);
    widgets::footer(&mut root, |ui| {
        // This corner held the battle's own main button, so a click too many must do no harm here.
        let next = PAGES.get(*page + 1);
        if next.is_some_and(|(_, name)| widgets::primary(ui, &format!("{name}  {}", icon::ARROW_RIGHT)).clicked()) {
            *page += 1;
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            if widgets::button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Play again").clicked() {
                shell.launch(Launch::Resume(game.again(fresh_seed())));
            }
            if widgets::button(ui, icon::FILM_STRIP, "Replay").clicked() {
                intents.write(Intent::Replay(Cue::Seek(1)));
                shell.awake.stay();
            }
            if widgets::button(ui, icon::MAP_TRIFOLD, "Back to the table").clicked() {
                shell.go(Screen::Battle);
            }
            if game.record().is_stopped() && widgets::button(ui, icon::PLAY, "Carry on").clicked() {
                game.play(|record| record.resume()).expect("a stopped battle can be taken up");
                shell.go(Screen::Battle);
            }
        });
    });

    // What a page can fill without scrolling.
    let height = root.available_height() - 42.0;
    let shown = PAGES[*page].0;
    root.push_id(shown, |ui| {
        widgets::page(ui, 1240.0, |ui| match shown {
            Page::Result => result::show(ui, &mut shell.pictures, debrief, progress, height),
            Page::Losses => numbers::show(ui, debrief, height),
            Page::Movements => history::movements(ui, &mut shell.pictures, debrief, game.revision(), height),
            Page::Commanders => history::commanders(ui, &mut shell.pictures, debrief),
            Page::History => history::side_by_side(ui, debrief),
            Page::Questions => history::questions(ui, debrief),
        });
    });
}

/// A presentation clicker turns the pages too.
fn tabs(root: &mut egui::Ui, page: &mut usize) {
    let pressed = |keys: [Key; 2]| usize::from(keys.iter().any(|&key| widgets::shortcut(root.ctx(), key)));
    let (on, back) = (pressed([Key::PageDown, Key::ArrowRight]), pressed([Key::PageUp, Key::ArrowLeft]));
    *page = (*page + on).saturating_sub(back).min(PAGES.len() - 1);
    egui::Panel::top("debrief pages").resizable(false).frame(theme::panel()).show(root, |ui| {
        ui.horizontal(|ui| {
            for (index, (_, name)) in PAGES.iter().enumerate() {
                widgets::choice(ui, page, index, name);
            }
        });
    });
}
