//! The first screen: the battles, and the way to everything else.

use std::sync::Arc;

use bevy::prelude::*;

use super::forms;
use super::print::OpenPrint;
use super::setup::Setup;
use crate::app::game::Game;
use crate::app::library::{Library, Listed};
use crate::app::saves::Saves;
use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{EguiPrimaryContextPass, Shell, icon, theme, widgets};
use crate::app::{Launch, Screen, platform, tutorial};
use crate::art;
use crate::record::{Player, Record, Seat};
use crate::scenario::{BySide, Picture, Scenario};

const CREDIT: &str = "Hattin and Chalons are Matt Fritz's classroom games, from juniorgeneral.org.";

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_menu.run_if(in_state(Screen::Menu)));
}

fn show_menu(
    mut shell: Shell,
    mut commands: Commands,
    library: Res<Library>,
    game: Option<Res<Game>>,
    mut saves: ResMut<Saves>,
    mut shows_settings: Local<bool>,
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
        *shows_settings |= widgets::wide_button(ui, icon::GEAR, "Settings").clicked();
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
                    theme::card().show(ui, |ui| ui.vertical(|ui| show_listed(ui, &mut shell, &mut commands, listed)));
                }
            });
        }
    });
    if *shows_settings {
        let form = |ui: &mut Ui| forms::settings(ui, &mut shell.settings, &mut shell.full_screen);
        *shows_settings = !widgets::dialog(root.ctx(), "Settings", 460.0, form);
    }
}

fn show_listed(ui: &mut Ui, shell: &mut Shell, commands: &mut Commands, listed: &Listed) {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
    match &listed.scenario {
        Ok(scenario) => show_battle(ui, shell, commands, scenario),
        Err(problems) => {
            widgets::heading(ui, &listed.file);
            ui.colored_label(theme::WARNING, format!("{}  This file can't be played yet.", icon::WARNING));
            egui::ScrollArea::vertical()
                .id_salt(&listed.file)
                .max_height(200.0)
                .show(ui, |ui| widgets::note(ui, problems));
        }
    }
}

fn show_battle(ui: &mut Ui, shell: &mut Shell, commands: &mut Commands, scenario: &Arc<Scenario>) {
    let (sheet, width) = (&scenario.sheet, ui.available_width());
    let key = ("cover", shell.pictures.key(scenario));
    let picture = shell.pictures.strip(ui, key, width * 0.42, || art::picture(scenario, &Picture::Armies));
    ui.horizontal(|ui| {
        ui.add(egui::Label::new(RichText::new(&sheet.name).font(theme::title(27.0))).truncate());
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
            let seats = Seat::by_side(scenario, BySide::both(Player::Veteran));
            shell.launch(Launch::Resume(Record::new(scenario.clone(), seats, platform::fresh_seed(), false)));
            shell.full_screen.0 = true;
        }
        if widgets::button(ui, icon::PRINTER, "Print").clicked() {
            commands.write_message(OpenPrint(scenario.clone()));
        }
    });
}
