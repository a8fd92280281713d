//! The what-if lab: change something, play hundreds of battles, and compare.

mod bench;
mod plots;
mod report;

use std::sync::Arc;

use bevy::prelude::*;

use self::bench::Bench;
use crate::app::current::CurrentGame;
use crate::app::library::Library;
use crate::app::platform::{Files, file_name};
use crate::app::ui::egui::{self, Ui};
use crate::app::ui::{EguiPrimaryContextPass, Shell, icon, theme, widgets};
use crate::app::{Launch, Screen};
use crate::kit;
use crate::game::{Game};
use crate::scenario::Scenario;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lab>()
        .add_message::<OpenLab>()
        .add_systems(Update, open)
        .add_systems(OnExit(Screen::Lab), |mut lab: ResMut<Lab>| lab.bench.iter_mut().for_each(Bench::cancel))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Lab)));
}

/// Opens the lab on a battle, with a way back to the screen that asked.
#[derive(Message, Clone)]
pub struct OpenLab {
    pub scenario: Arc<Scenario>,
    /// A battle of that scenario to play on from.
    pub position: Option<Game>,
}

/// The results stay while one of their battles is watched.
#[derive(Resource, Default)]
struct Lab {
    bench: Option<Bench>,
    came_from: Option<Screen>,
}

fn open(
    mut requests: MessageReader<OpenLab>,
    mut lab: ResMut<Lab>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if let Some(request) = requests.read().last() {
        let came_from = Some(*screen.get()).filter(|&screen| screen != Screen::Lab);
        *lab = Lab { bench: Some(Bench::new(request.clone())), came_from };
        next.set(Screen::Lab);
    }
}

fn show(
    mut shell: Shell,
    mut lab: ResMut<Lab>,
    library: Res<Library>,
    game: Option<Res<CurrentGame>>,
    mut files: ResMut<Files>,
) {
    let Some(mut root) = shell.root() else { return };
    let Lab { bench, came_from } = &mut *lab;
    let title = bench.as_ref().map_or("What-if lab".into(), |bench| format!("{}: what if…?", bench.name()));
    let mut starts_again = false;
    let another =
        |ui: &mut Ui| starts_again = bench.is_some() && widgets::button(ui, icon::SWAP, "Another battle").clicked();
    if widgets::header(&mut root, if came_from.is_some() { "Back" } else { "Menu" }, &title, another) {
        shell.go(came_from.take().unwrap_or(Screen::Menu));
    }
    let Some(open) = bench.as_mut().filter(|_| !starts_again) else {
        *bench = choose(&mut root, &library, game.as_deref()).map(Bench::new);
        return;
    };
    if open.poll() {
        shell.awake.stay();
    }
    widgets::footer(&mut root, |ui| {
        open.controls(ui);
        if let Some(experiment) = open.finished()
            && widgets::button(ui, icon::DOWNLOAD_SIMPLE, "Export CSV").clicked()
        {
            files.export(format!("{}-what-if.csv", file_name(open.name())), kit::lab_csv(experiment));
        }
    });
    egui::Panel::left("changes").exact_size(320.0).resizable(false).frame(theme::panel()).show(&mut root, |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| open.form(ui));
    });
    widgets::page(&mut root, 960.0, |ui| {
        if let Some(mut record) = report::show(ui, open.experiment()) {
            record.options.practice = true;
            *came_from = None;
            shell.notices.say("Your results will wait in the what-if lab.");
            shell.launch(Launch::Resume(record));
        }
    });
}

fn choose(root: &mut Ui, library: &Library, game: Option<&CurrentGame>) -> Option<OpenLab> {
    let mut chosen = None;
    widgets::page(root, 620.0, |ui| {
        widgets::heading(ui, "Which battle?");
        ui.label("Change one thing, let the computer fight the battle hundreds of times, and see whether it mattered.");
        let mut offer = |sign: &str, name: &str, about: &str| {
            let card = theme::card().show(ui, |ui| {
                let clicked = widgets::wide_button(ui, sign, name).clicked();
                widgets::note(ui, about);
                clicked
            });
            card.inner
        };
        if let Some(record) = game.map(CurrentGame::record).filter(|record| record.battle().outcome().is_none()) {
            let about = format!("Who would win {} from here?", record.scenario().sheet.name);
            if offer(icon::MAP_TRIFOLD, "The position now on the table", &about) {
                chosen = Some(OpenLab { scenario: record.scenario().clone(), position: Some(record.clone()) });
            }
        }
        for scenario in library.entries().iter().filter_map(|listed| listed.scenario.as_ref().ok()) {
            if offer(icon::FLASK, &scenario.sheet.name, &scenario.sheet.summary) {
                chosen = Some(OpenLab { scenario: scenario.clone(), position: None });
            }
        }
    });
    chosen
}
