//! What an experiment has found so far.

use super::plots;
use crate::ai::Trial;
use crate::lab::{ARMS, Experiment, Results};
use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::game::{Game};

const METHOD: &str = "The computer fights the battle many times as it is, and as many times with your change. Dice make \
    every battle different, so one battle proves nothing. Hundreds can show what really matters.";
const CAVEAT: &str = "The thin lines show the margin of error: 19 times in 20, the true figure lies along them. These \
    are the computer's battles in a game, so they test the rules, not history.";

/// Returns a battle that was chosen to be watched.
pub fn show(ui: &mut Ui, experiment: Option<&Experiment>) -> Option<Game> {
    let results = experiment.map(Experiment::results).filter(|results| !results.pairs.is_empty());
    let (Some(experiment), Some(results)) = (experiment, results) else {
        card(ui, "Make a guess, then test it", |ui| {
            ui.label("Choose a change on the left. Who will it help, and how much? Then press Run.");
            widgets::note(ui, METHOD);
        });
        return None;
    };
    let scenario = experiment.scenario();
    let (headline, explanation) = results.verdict(scenario);
    card(ui, &headline, |ui| {
        widgets::strong(ui, format!("{}.", experiment.change));
        ui.label(RichText::new(explanation).font(theme::text(16.0)));
    });
    card(ui, "Battles won", |ui| {
        plots::wins(ui, scenario, &results);
        widgets::note(ui, CAVEAT);
    });
    let losses = |ui: &mut Ui| card(ui, "Average losses", |ui| plots::losses(ui, scenario, &results));
    let length = |ui: &mut Ui| card(ui, "Length of the battles", |ui| plots::lengths(ui, &results));
    if ui.available_width() > 800.0 {
        ui.columns(2, |columns| (losses(&mut columns[0]), length(&mut columns[1])));
    } else {
        losses(ui);
        length(ui);
    }
    card(ui, "Watch any of them", |ui| battles(ui, experiment, &results))
}

fn card<T>(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let inside = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        widgets::heading(ui, title);
        contents(ui)
    };
    theme::card().show(ui, |ui| ui.vertical(inside).inner).inner
}

fn battles(ui: &mut Ui, experiment: &Experiment, results: &Results) -> Option<Game> {
    let mut chosen = None;
    let name_width = ui.available_width() / 5.0;
    let told = |trial: &Trial| {
        let winner = trial
            .winner
            .map(|side| format!("{} win", widgets::short(&experiment.scenario().armies[side].name, name_width)));
        format!("{}  {}, turn {}", icon::PLAY, winner.as_deref().unwrap_or("Draw"), trial.turns)
    };
    let (number, cell) = ([40.0, 30.0], [(ui.available_width() - 80.0) / 2.0, 30.0]);
    ui.horizontal(|ui| {
        ui.add_space(number[0] + ui.spacing().item_spacing.x);
        ARMS.map(|arm| ui.add_sized(cell, egui::Label::new(arm)))
    });
    let list = egui::ScrollArea::vertical().id_salt("battles").max_height(260.0).min_scrolled_height(260.0);
    list.show_rows(ui, cell[1], results.pairs.len(), |ui, rows| {
        for pair in &results.pairs[rows] {
            ui.horizontal(|ui| {
                ui.add_sized(number, egui::Label::new(experiment.number(pair[0].seed).to_string()));
                for (arm, trial) in pair.iter().enumerate() {
                    if ui.add_sized(cell, egui::Button::new(told(trial)).truncate()).clicked() {
                        chosen = Some(experiment.battle(arm, trial.seed));
                    }
                }
            });
        }
    });
    chosen
}
