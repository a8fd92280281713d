//! The panel beside the table: orders and odds, the log, and the umpire.

mod journal;
mod lock;
mod odds;
mod orders;
mod umpire;

use super::hand::Tool;
use super::{Hand, Scene};
use crate::app::current::CurrentGame;
use crate::app::ui::egui::{self, Align, Layout, Ui};
use crate::app::ui::{theme, widgets};
use crate::game::{UmpireAccess};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Orders,
    Log,
    Umpire,
}

#[derive(Default)]
pub struct Panel {
    tab: Tab,
    game: u64,
    odds: odds::Odds,
    journal: journal::Journal,
    lock: lock::Lock,
}

impl Panel {
    pub fn shows_umpire(&self) -> bool {
        self.tab == Tab::Umpire
    }

    /// Whether whoever is at the screen may use the umpire's tools now.
    pub fn admits_umpire(&self, game: &CurrentGame) -> bool {
        self.lock.admits(&game.umpire_access())
    }

    /// Closes the umpire's tab, which locks it again.
    pub fn leave_umpire(&mut self) {
        if self.tab == Tab::Umpire {
            self.tab = Tab::Orders;
        }
        self.lock = lock::Lock::default();
    }

    pub fn show(&mut self, root: &mut Ui, scene: &mut Scene, hand: &mut Hand) {
        let access = scene.game.umpire_access();
        let has_umpire = access != UmpireAccess::Off;
        if std::mem::replace(&mut self.game, scene.game.id()) != scene.game.id() || hand.is_thinking() {
            self.tab = Tab::Orders;
        }
        if widgets::shortcut(root.ctx(), egui::Key::U) {
            if has_umpire {
                self.tab = if self.shows_umpire() { Tab::Orders } else { Tab::Umpire };
                hand.shows_panel = true;
            } else {
                scene.notices.say("This battle has no umpire. One can be allowed when a battle is set up.");
            }
        }
        if !self.shows_umpire() || !hand.shows_panel || !has_umpire {
            self.leave_umpire();
        }
        let is_umpiring = self.shows_umpire() && self.lock.admits(&access);
        hand.tool = match (hand.tool, is_umpiring && scene.playback.limit.is_none()) {
            (Tool::Play, true) => Tool::Lift,
            (Tool::Lift, false) => {
                hand.put_down();
                Tool::Play
            }
            (tool, _) => tool,
        };
        if !hand.shows_panel {
            return;
        }
        let width = (root.available_width() * 0.22).clamp(252.0, 300.0).round();
        egui::Panel::right("side").exact_size(width).resizable(false).frame(theme::panel()).show(root, |ui| {
            strengths(ui, scene);
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                widgets::choice(ui, &mut self.tab, Tab::Orders, "Orders");
                widgets::choice(ui, &mut self.tab, Tab::Log, "Log");
                if has_umpire {
                    widgets::choice(ui, &mut self.tab, Tab::Umpire, "Umpire");
                }
            });
            let scroll = egui::ScrollArea::vertical().auto_shrink(false);
            match self.tab {
                Tab::Orders => {
                    scroll.id_salt("orders").show(ui, |ui| orders::show(ui, scene, hand, &mut self.odds));
                }
                Tab::Log => self.journal.show(ui, scene),
                Tab::Umpire if self.lock.admits(&access) => {
                    scroll.id_salt("umpire").show(ui, |ui| umpire::show(ui, scene, hand));
                }
                Tab::Umpire => self.lock.ask(ui, &access),
            }
        });
    }
}

fn strengths(ui: &mut Ui, scene: &Scene) {
    let scenario = scene.scenario();
    // In the order that they sit at the table.
    let far = if scenario.armies[Side::Second].forward.y < 0.0 { Side::Second } else { Side::First };
    for side in [far, far.enemy()] {
        ui.allocate_ui_with_layout([ui.available_width(), 22.0].into(), Layout::right_to_left(Align::Center), |ui| {
            ui.label(widgets::short(&scene.words.stands(scene.battle.strength(side)), 120.0));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 14.0);
            });
        });
    }
}
