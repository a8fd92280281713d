//! Choosing a change, and running it.

use std::collections::BTreeSet;
use std::sync::Arc;

use index_vec::IndexVec;

use super::OpenLab;
use crate::lab::{Changes, Experiment, Menu};
use crate::app::platform::{Job, fresh_seed};
use crate::app::ui::egui::{self, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::game::{Player, Game};
use crate::scenario::{BySide, Side, limits};

const LEVELS: [(Player, &str); 3] =
    [(Player::Recruit, "Recruit"), (Player::Veteran, "Veteran"), (Player::General, "General")];
const GAMES: [u32; 4] = [20, 100, 300, 1000];
/// The most units of one type that can be added.
const MOST_ADDED: usize = 12;

pub struct Bench {
    menu: Menu,
    changes: Changes,
    position: Option<Game>,
    from_position: bool,
    players: BySide<Player>,
    games: u32,
    /// Why the last changes couldn't be played.
    problem: Option<String>,
    experiment: Option<Arc<Experiment>>,
    workers: Vec<Job<()>>,
}

impl Bench {
    pub fn new(OpenLab { scenario, position }: OpenLab) -> Self {
        let position = position.filter(|record| record.battle().outcome().is_none());
        Self {
            menu: Menu::of(scenario),
            changes: Changes::default(),
            from_position: position.is_some(),
            position,
            players: BySide::both(Player::Veteran),
            games: 300,
            problem: None,
            experiment: None,
            workers: Vec::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.menu.scenario.sheet.name
    }

    pub fn experiment(&self) -> Option<&Experiment> {
        self.experiment.as_deref()
    }

    pub fn finished(&self) -> Option<&Experiment> {
        self.experiment().filter(|experiment| self.workers.is_empty() && !experiment.results().pairs.is_empty())
    }

    /// True while battles are being played.
    pub fn poll(&mut self) -> bool {
        let was_running = !self.workers.is_empty();
        self.workers.retain_mut(|worker| worker.poll().is_none());
        was_running
    }

    /// The battles that were finished are kept.
    pub fn cancel(&mut self) {
        self.workers.clear();
    }

    fn run(&mut self) -> Result<(), String> {
        let (changed, change) = match self.position.as_ref().filter(|_| self.from_position) {
            Some(record) => {
                (record.clone(), format!("From the position on the table in turn {}", record.battle().turn()))
            }
            None => {
                let scenario = Arc::new(self.menu.apply(&self.changes)?);
                (Game::new(scenario, IndexVec::new(), 0, false), self.menu.describe(&self.changes))
            }
        };
        let unchanged = self.menu.scenario.clone();
        let experiment = Arc::new(Experiment::new(unchanged, changed, change, self.players, self.games, fresh_seed()));
        // One core is left for the window. A browser reports none, and works in slices.
        let workers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        self.workers = (0..workers).map(|_| Job::spawn(experiment.clone().work())).collect();
        self.experiment = Some(experiment);
        Ok(())
    }

    /// Laid out from the right.
    pub fn controls(&mut self, ui: &mut Ui) {
        if let Some(experiment) = self.experiment().filter(|_| !self.workers.is_empty()) {
            let (done, games) = (experiment.results().pairs.len(), experiment.games);
            if widgets::button(ui, icon::X, "Cancel").clicked() {
                self.cancel();
            }
            ui.label(format!("{done} of {games} each way"));
            ui.add(egui::ProgressBar::new(done as f32 / games as f32).fill(theme::GOLD));
        } else if widgets::primary(ui, &format!("{}  Run {} battles each way", icon::PLAY, self.games)).clicked() {
            self.problem = self.run().err();
            ui.ctx().request_repaint();
        }
    }

    pub fn form(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
        if let Some(problem) = &self.problem {
            ui.colored_label(theme::WARNING, format!("{}  That battle can't be played: {problem}.", icon::WARNING));
        }
        widgets::heading(ui, "What if…");
        if self.position.is_some() {
            ui.checkbox(&mut self.from_position, "We play on from the table");
        }
        ui.add_enabled_ui(!self.from_position, |ui| self.rules_and_ground(ui));
        widgets::heading(ui, "Who plays");
        for side in Side::BOTH {
            let player = &mut self.players[side];
            widgets::note(ui, &self.menu.scenario.armies[side].name);
            ui.horizontal(|ui| LEVELS.map(|(level, name)| widgets::choice(ui, player, level, name)));
        }
        if self.players.contains(&Player::General) {
            widgets::note(ui, "A general thinks for several seconds a battle, so start with 20.");
        }
        widgets::note(ui, "Battles each way");
        ui.horizontal(|ui| GAMES.map(|games| widgets::choice(ui, &mut self.games, games, &games.to_string())));
        ui.add_enabled_ui(!self.from_position, |ui| self.armies(ui));
    }

    fn rules_and_ground(&mut self, ui: &mut Ui) {
        let (menu, changes) = (&self.menu, &mut self.changes);
        for (id, label, rule) in &menu.rules {
            if tick(ui, &mut changes.without_rules, id, label) {
                widgets::note(ui, rule);
            }
        }
        for name in &menu.terrain {
            tick(ui, &mut changes.without_terrain, name, &format!("Without {name}"));
        }
        ui.checkbox(&mut changes.other_side_first, menu.other_side_first());
        let usual = menu.scenario.sheet.nightfall;
        let turns = usize::from(*limits::TURNS.start())..=usize::from(*limits::TURNS.end());
        let turn =
            stepper(ui, "Night falls after turn", changes.nightfall.unwrap_or(usual).into(), usual.into(), turns);
        changes.nightfall = Some(turn as u16).filter(|&turn| turn != usual);
    }

    fn armies(&mut self, ui: &mut Ui) {
        let scenario = &self.menu.scenario;
        widgets::heading(ui, "More or fewer units");
        for side in Side::BOTH {
            widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 15.0);
            for (&key, &usual) in self.menu.units.iter().filter(|((owner, _), _)| *owner == side) {
                let now = self.changes.units.remove(&key).unwrap_or(usual);
                let count = stepper(ui, &scenario.troops[key.1].name, now, usual, 1..=usual + MOST_ADDED);
                self.changes.units.extend((count != usual).then_some((key, count)));
            }
        }
    }
}

/// A box that is ticked while `item` is in the set.
fn tick<T: Ord + Clone>(ui: &mut Ui, set: &mut BTreeSet<T>, item: &T, label: &str) -> bool {
    let mut ticked = set.remove(item);
    ui.checkbox(&mut ticked, label);
    set.extend(ticked.then(|| item.clone()));
    ticked
}

fn stepper(ui: &mut Ui, label: &str, mut value: usize, usual: usize, range: std::ops::RangeInclusive<usize>) -> usize {
    ui.horizontal(|ui| {
        value -= usize::from(ui.add_enabled(value > *range.start(), egui::Button::new(icon::MINUS)).clicked());
        let colour = if value == usual { theme::TEXT } else { theme::GOLD };
        ui.add_sized(
            [26.0, 30.0],
            egui::Label::new(egui::RichText::new(value.to_string()).font(theme::bold(15.0)).color(colour)),
        );
        value += usize::from(ui.add_enabled(value < *range.end(), egui::Button::new(icon::PLUS)).clicked());
        ui.add(egui::Label::new(label).truncate());
    });
    value
}
