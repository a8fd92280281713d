//! The panel beside the table: orders and odds, the log, and the umpire.

mod journal;
mod odds;
mod orders;
mod umpire;

use super::hand::Tool;
use super::{Hand, Scene};
use crate::app::ui::egui::{self, Align, Layout, Ui};
use crate::app::ui::{theme, widgets};
use crate::scenario::Side;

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
}

impl Panel {
    pub fn show(&mut self, root: &mut Ui, scene: &mut Scene, hand: &mut Hand) {
        let opens_umpire = widgets::shortcut(root.ctx(), egui::Key::U);
        if std::mem::replace(&mut self.game, scene.game.id()) != scene.game.id() || hand.is_thinking() {
            self.tab = Tab::Orders;
        }
        if opens_umpire {
            (self.tab, hand.shows_panel) = (if hand.tool == Tool::Lift { Tab::Orders } else { Tab::Umpire }, true);
        }
        hand.tool = match (hand.tool, hand.shows_panel && self.tab == Tab::Umpire && scene.playback.limit.is_none()) {
            (Tool::Play, true) => Tool::Lift,
            (Tool::Lift, false) => Tool::Play,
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
                for (tab, label) in [(Tab::Orders, "Orders"), (Tab::Log, "Log"), (Tab::Umpire, "Umpire")] {
                    widgets::choice(ui, &mut self.tab, tab, label);
                }
            });
            let scroll = egui::ScrollArea::vertical().auto_shrink(false);
            match self.tab {
                Tab::Orders => {
                    _ = scroll.id_salt("orders").show(ui, |ui| orders::show(ui, scene, hand, &mut self.odds))
                }
                Tab::Log => self.journal.show(ui, scene),
                Tab::Umpire => _ = scroll.id_salt("umpire").show(ui, |ui| umpire::show(ui, scene, hand)),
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
            ui.label(scene.words.stands(scene.battle.strength(side)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.shrink_clip_rect(ui.max_rect().expand(2.0));
                widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 14.0);
            });
        });
    }
}
