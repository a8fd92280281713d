//! The first screen: the battles, and the way to everything else.

use std::sync::Arc;

use bevy::prelude::*;

use super::forms;
use super::print::OpenPrint;
use super::setup::Setup;
use crate::app::game::Game;
use crate::app::library::{Deletion, EditFile, Library, Listed, date};
use crate::app::platform::{Shelf, Storage, Stored};
use crate::app::saves::Saves;
use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{EguiPrimaryContextPass, Shell, icon, theme, widgets};
use crate::app::{Launch, Screen, platform, tutorial};
use crate::art;
use crate::record::{Player, Record, Seat, UmpireAccess};
use crate::scenario::{Picture, Scenario};

const CREDIT: &str = "Hattin and Chalons are Matt Fritz's classroom games, from juniorgeneral.org.";

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_menu.run_if(in_state(Screen::Menu)));
}

#[derive(Default)]
struct Dialogs {
    shows_settings: bool,
    deletion: Option<Deletion>,
}

/// A demo or a trial from the editor, which Continue doesn't offer and in which anyone may umpire.
pub fn practice_battle(scenario: Arc<Scenario>, players: [Player; 2]) -> Record {
    let seats = Seat::by_side(&scenario, players);
    let mut record = Record::new(scenario, seats, platform::fresh_seed(), false);
    record.options.practice = true;
    // A demo is open to the umpire anyway, until people take it over.
    if players.contains(&Player::Human) {
        record.options.umpire = UmpireAccess::Open;
    }
    record
}

fn show_menu(
    mut shell: Shell,
    mut commands: Commands,
    library: Res<Library>,
    game: Option<Res<Game>>,
    mut saves: ResMut<Saves>,
    storage: Res<Storage>,
    mut dialogs: Local<Dialogs>,
) {
    let Some(mut root) = shell.root() else { return };
    let column = theme::panel().inner_margin(20);
    egui::Panel::left("menu").exact_size(264.0).resizable(false).frame(column).show(&mut root, |ui| {
        ui.label(RichText::new("Sandtable").font(theme::title(54.0)).color(theme::GOLD));
        ui.label(RichText::new("Classroom miniature battles").font(theme::title(19.0)));
        ui.add_space(10.0);
        if let Some(latest) = saves.latest() {
            let chosen = widgets::wide_button(ui, icon::PLAY, "Continue").clicked();
            ui.add(
                egui::Label::new(RichText::new(format!("{}: {}", latest.title, latest.progress)).small().weak())
                    .truncate(),
            );
            if chosen {
                saves.resume_latest(&mut shell);
            }
        } else if game.is_some() && widgets::wide_button(ui, icon::PLAY, "Back to the table").clicked() {
            shell.go(Screen::Battle);
        }
        if widgets::wide_button(ui, icon::GRADUATION_CAP, "Learn to play").clicked() {
            shell.launch(Launch::Resume(tutorial::battle()));
        }
        for (sign, label, screen) in [
            (icon::FOLDER_OPEN, "Saved battles", Screen::Saves),
            (icon::FLASK, "What-if lab", Screen::Lab),
            (icon::PENCIL_RULER, "Make a battle", Screen::Editor),
        ] {
            if widgets::wide_button(ui, sign, label).clicked() {
                shell.go(screen);
            }
        }
        dialogs.shows_settings |= widgets::wide_button(ui, icon::GEAR, "Settings").clicked();
        if !cfg!(target_arch = "wasm32") && widgets::wide_button(ui, icon::POWER, "Quit").clicked() {
            commands.write_message(AppExit::Success);
        }
        ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), |ui| widgets::note(ui, CREDIT));
    });
    widgets::page(&mut root, 1000.0, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(14.0, 14.0);
        for row in library.entries().chunks(2) {
            ui.columns(2, |columns| {
                for (listed, ui) in row.iter().zip(columns) {
                    theme::card().show(ui, |ui| {
                        ui.vertical(|ui| show_listed(ui, &mut shell, &mut commands, listed, &mut dialogs.deletion))
                    });
                }
            });
        }
    });
    dialogs.deletion.take_if(|deletion| deletion.ask(root.ctx(), &storage, &mut shell.notices));
    if dialogs.shows_settings {
        let form = |ui: &mut Ui| forms::settings(ui, &mut shell.settings, &mut shell.full_screen);
        dialogs.shows_settings = !widgets::dialog(root.ctx(), "Settings", 460.0, form);
    }
}

fn show_listed(
    ui: &mut Ui,
    shell: &mut Shell,
    commands: &mut Commands,
    listed: &Listed,
    deletion: &mut Option<Deletion>,
) {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
    let file_name = listed.file.as_ref().map_or("", |file| &file.name);
    match &listed.scenario {
        Ok(scenario) => show_battle(ui, shell, commands, scenario),
        Err(problems) => {
            widgets::heading(ui, file_name);
            ui.colored_label(theme::WARNING, format!("{}  This file can't be played yet.", icon::WARNING));
            egui::ScrollArea::vertical()
                .id_salt(file_name)
                .max_height(200.0)
                .show(ui, |ui| widgets::note(ui, problems));
        }
    }
    if let Some(file) = &listed.file {
        show_own_file(ui, commands, file, deletion);
    }
}

/// The file and its date tell two versions of a battle apart.
fn show_own_file(ui: &mut Ui, commands: &mut Commands, file: &Stored, deletion: &mut Option<Deletion>) {
    let description = format!("{}, saved on {}", file.name, date(file.modified));
    ui.separator();
    widgets::note(ui, &description);
    ui.horizontal(|ui| {
        if widgets::button(ui, icon::PENCIL_SIMPLE, "Edit").clicked() {
            commands.write_message(EditFile(file.name.clone()));
        }
        if widgets::button(ui, icon::TRASH, "Delete").clicked() {
            let description = format!("{description},");
            *deletion = Some(Deletion { shelf: Shelf::Scenarios, file: file.name.clone(), description });
        }
    });
}

fn show_battle(ui: &mut Ui, shell: &mut Shell, commands: &mut Commands, scenario: &Arc<Scenario>) {
    let (sheet, width) = (&scenario.sheet, ui.available_width());
    let key = ("cover", shell.pictures.key(scenario));
    let picture = shell.pictures.strip(ui, key, width * 0.42, || art::picture(scenario, &Picture::Armies));
    ui.horizontal(|ui| {
        ui.scope(|ui| {
            // The date needs some room too.
            ui.set_max_width(width * 0.8);
            ui.add(egui::Label::new(RichText::new(&sheet.name).font(theme::title(27.0))).truncate());
        });
        ui.add(egui::Label::new(RichText::new(&sheet.date).font(theme::text(13.0)).color(theme::FAINT)).truncate());
    });
    ui.allocate_ui([width, 36.0].into(), |ui| {
        ui.set_min_height(if width > 300.0 { 34.0 } else { 50.0 });
        widgets::note(ui, &sheet.summary);
    });
    ui.horizontal_wrapped(|ui| {
        if widgets::primary(ui, "  Play  ").clicked() || picture.clicked() {
            commands.insert_resource(Setup::of(scenario.clone()));
            shell.go(Screen::Setup);
        }
        if widgets::button(ui, icon::PROJECTOR_SCREEN, "Demo").clicked() {
            shell.launch(Launch::Resume(practice_battle(scenario.clone(), [Player::Veteran; 2])));
            shell.full_screen.0 = true;
        }
        if widgets::button(ui, icon::PRINTER, "Print").clicked() {
            commands.write_message(OpenPrint(scenario.clone()));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trial_is_practice_with_an_open_umpire() {
        let record = practice_battle(Arc::new(Scenario::built_in("hattin").unwrap()), [Player::Human; 2]);
        assert!(record.options.practice);
        assert_eq!(record.options.umpire, UmpireAccess::Open);
    }
}
