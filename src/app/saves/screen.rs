//! The list of saved battles, under a place to name and save the one on the table.

use bevy::prelude::IntoScheduleConfigs;
use bevy::prelude::{App, Local, MessageReader, Res, ResMut, Resource, StateTransitionEvent, Update, in_state};

use super::list::Saved;
use super::{Saves, Summary, keep, name_for};
use crate::app::Screen;
use crate::app::current::CurrentGame;
use crate::app::platform::{Files, Shelf, Storage, Stored};
use crate::app::ui::egui::{self, Align, Layout, RichText, Ui, vec2};
use crate::app::ui::{EguiPrimaryContextPass, Shell, icon, theme, widgets};
use crate::scenario::limits;

const ROW_HEIGHT: f32 = 62.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<CameFrom>()
        .add_systems(Update, remember_way_back)
        .add_systems(EguiPrimaryContextPass, show_saves.run_if(in_state(Screen::Saves)));
}

#[derive(Resource, Default)]
struct CameFrom(Screen);

#[derive(Default)]
struct Form {
    /// The game whose name is being typed, and the name.
    name: (u64, String),
    /// The title and the files of a save, until deleting it is confirmed.
    doomed: Option<(String, Vec<Stored>)>,
}

enum Choice {
    Open,
    Export,
    Delete,
}

fn remember_way_back(mut changes: MessageReader<StateTransitionEvent<Screen>>, mut came_from: ResMut<CameFrom>) {
    for left in changes.read().filter_map(|change| change.exited).filter(|left| *left != Screen::Saves) {
        came_from.0 = left;
    }
}

fn show_saves(
    mut shell: Shell,
    mut saves: ResMut<Saves>,
    mut files: ResMut<Files>,
    mut game: Option<ResMut<CurrentGame>>,
    came_from: Res<CameFrom>,
    mut form: Local<Form>,
) {
    let Some(mut root) = shell.root() else { return };
    let (ctx, storage) = (root.ctx().clone(), saves.storage.clone());
    let escapes = widgets::shortcut(&ctx, egui::Key::Escape);
    let goes_back = widgets::header(&mut root, "Back", "Saved battles", |ui| {
        if widgets::button(ui, icon::UPLOAD_SIMPLE, "Open a file").clicked() {
            files.pick();
        }
        let everything = widgets::button(ui, icon::DOWNLOAD_SIMPLE, "Export everything");
        let about = "One file with all the saves and your own battles. Open a file brings them back.";
        if everything.on_hover_text(about).clicked() {
            files.export_everything();
        }
    });
    let mut chosen = None;
    widgets::page(&mut root, 860.0, |ui| {
        if let Some(game) = game.as_deref_mut().filter(|_| came_from.0 != Screen::Menu) {
            if form.name.0 != game.id() {
                form.name = (game.id(), game.record().title.clone());
            }
            this_battle(ui, game, &mut form.name.1, &storage, &mut files, &mut shell);
        }
        let place = storage.describe(Shelf::Saves);
        widgets::note(ui, format!("Every battle is saved by itself from the start and after each order, in {place}."));
        if let Some(risk) = storage.risk_of_clearing() {
            ui.colored_label(theme::WARNING, format!("{}  {risk}", icon::WARNING));
        }
        if saves.list.is_empty() {
            ui.label("There are no saved battles yet. To bring one from another computer, choose Open a file.");
        }
        for (index, saved) in saves.list.iter().enumerate() {
            chosen = row(ui, saved, &storage).map(|choice| (index, choice)).or(chosen.take());
        }
    });
    match chosen {
        Some((index, Choice::Open)) => saves.resume(index, &mut shell),
        Some((index, Choice::Export)) => match saves.list[index].open(&storage) {
            Ok(opened) => files.export(name_for(&opened.record), opened.record.save()),
            Err(problem) => shell.notices.warn(problem),
        },
        Some((index, Choice::Delete)) => {
            let saved = &saves.list[index];
            let named = |summary: &Summary| format!("{} ({}, {})", summary.title, summary.progress, summary.date);
            let title = saved.summary(&storage).as_ref().map_or(saved.newest().name.clone(), named);
            form.doomed = Some((title, saved.files.clone()));
        }
        None => {}
    }
    if form.doomed.as_ref().is_some_and(|(title, files)| confirm_delete(&ctx, title, files, &storage, &mut shell)) {
        form.doomed = None;
    }
    if goes_back || escapes {
        shell.go(came_from.0);
    }
}

fn this_battle(
    ui: &mut Ui,
    game: &mut CurrentGame,
    name: &mut String,
    storage: &Storage,
    files: &mut Files,
    shell: &mut Shell,
) {
    theme::card().show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::heading(ui, "This battle");
        ui.spacing_mut().interact_size.y = 38.0;
        ui.horizontal_wrapped(|ui| {
            let label = ui.label("Name");
            let field = egui::TextEdit::singleline(name).char_limit(limits::NAME).desired_width(260.0).margin(8);
            let field = ui.add(field).labelled_by(label.id);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            let saves = widgets::primary(ui, "Save").clicked() || entered;
            let exports = widgets::button(ui, icon::DOWNLOAD_SIMPLE, "Export").clicked();
            if saves || exports {
                game.play(|record| record.title = name.trim().into());
            }
            if exports {
                files.export(name_for(game.record()), game.record().save());
            }
            if saves {
                let done = "Saved. This copy stays as it is while you play on.";
                keep(storage, game.record(), Some(done), &mut shell.notices);
            }
        });
    });
    ui.add_space(8.0);
}

/// A save is opened for its summary only when its row comes into view.
fn row(ui: &mut Ui, saved: &Saved, storage: &Storage) -> Option<Choice> {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    // A row beyond each edge is laid out too, so that Tab can reach it.
    if !ui.is_rect_visible(egui::Rect::from_min_size(ui.cursor().min, size).expand(2.0 * ROW_HEIGHT)) {
        ui.allocate_space(size);
        return None;
    }
    let (summary, mut choice) = (saved.summary(storage), None);
    let mut offer = |response: egui::Response, offered| {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            choice = Some(offered);
        }
    };
    theme::card().inner_margin(egui::Margin::symmetric(12, 0)).show(ui, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), ROW_HEIGHT),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.set_min_height(ROW_HEIGHT);
                if let Ok(summary) = summary {
                    offer(widgets::primary(ui, if summary.is_over { "Replay" } else { "Continue" }), Choice::Open);
                    offer(widgets::button(ui, icon::DOWNLOAD_SIMPLE, "Export"), Choice::Export);
                }
                offer(widgets::button(ui, icon::TRASH, "Delete"), Choice::Delete);
                ui.with_layout(Layout::top_down(Align::Min), |ui| describe(ui, saved, summary));
            },
        );
    });
    choice
}

fn describe(ui: &mut Ui, saved: &Saved, summary: &Result<Summary, String>) {
    ui.add_space(10.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    match summary {
        Ok(Summary { title, progress, players, date, .. }) => {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            ui.label(RichText::new(format!("{title}  ·  {progress}")).font(theme::bold(17.0)));
            let how = if saved.is_autosave() { "Autosaved" } else { "Saved" };
            widgets::note(ui, format!("{how} {date}  ·  {players}"));
        }
        Err(problem) => {
            ui.colored_label(theme::WARNING, format!("{}  {problem}", icon::WARNING));
            widgets::note(ui, "The file has been left as it is.");
        }
    }
}

/// True once it has been answered.
fn confirm_delete(ctx: &egui::Context, title: &str, files: &[Stored], storage: &Storage, shell: &mut Shell) -> bool {
    let mut is_answered = false;
    let is_closed = widgets::dialog(ctx, "Delete this save?", 440.0, |ui| {
        ui.label(format!("{title} will be gone for good. It may be another class's."));
        ui.horizontal(|ui| {
            is_answered = widgets::primary(ui, "Keep it").clicked();
            if widgets::button(ui, icon::TRASH, "Delete").clicked() {
                is_answered = true;
                if let Err(error) = files.iter().try_for_each(|file| storage.remove(Shelf::Saves, &file.name)) {
                    shell.notices.warn(format!("Can't delete {title}: {error}."));
                }
            }
        });
    });
    is_closed || is_answered
}
