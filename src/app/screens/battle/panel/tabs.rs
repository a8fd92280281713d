//! The panel's frame: each side's strength, and the choice of tab.

use super::log::LogTab;
use super::odds::OddsView;
use super::pin::PinPrompt;
use super::{orders, umpire};
use crate::app::phases::{PlayerInput, Tool};
use crate::app::screens::battle::scene::Scene;
use crate::app::ui::egui::{self, Align, Layout, Ui};
use crate::app::ui::{theme, widgets};
use crate::game::{Game, UmpireAccess};
use crate::scenario::Side;

#[derive(Clone, Copy, Default, PartialEq)]
enum PanelTab {
    #[default]
    Orders,
    Log,
    Umpire,
}

#[derive(Default)]
pub struct Panel {
    tab: PanelTab,
    game_id: u64,
    odds: OddsView,
    log: LogTab,
    pin: PinPrompt,
}

impl Panel {
    /// While this is false, the battle screen keeps the umpire's tools locked.
    pub fn shows_umpire(&self) -> bool {
        self.tab == PanelTab::Umpire
    }

    pub fn leave_umpire(&mut self) {
        if self.shows_umpire() {
            self.tab = PanelTab::Orders;
        }
        self.pin = PinPrompt::default();
    }

    pub fn show(&mut self, root: &mut Ui, scene: &mut Scene, input: &mut PlayerInput) {
        self.choose_tab(root.ctx(), scene, input);
        let is_umpiring =
            self.shows_umpire() && scene.game.umpire_may_act() && scene.playback.limit.is_none();
        choose_tool(input, is_umpiring);
        if !input.tools.shows_panel {
            return;
        }
        let width = (root.available_width() * 0.22).clamp(252.0, 300.0).round();
        egui::Panel::right("side")
            .exact_size(width)
            .resizable(false)
            .frame(theme::panel())
            .show(root, |ui| {
                show_strengths(ui, scene);
                ui.horizontal(|ui| self.show_tab_buttons(ui, scene.game));
                self.show_tab(ui, scene, input);
            });
    }

    /// Follows a new battle, a hint and the umpire's key.
    fn choose_tab(&mut self, ctx: &egui::Context, scene: &mut Scene, input: &mut PlayerInput) {
        if self.game_id != scene.game.id() || input.draft.is_thinking() {
            self.game_id = scene.game.id();
            self.tab = PanelTab::Orders;
        }
        if widgets::shortcut(ctx, egui::Key::U) {
            if has_umpire(scene.game) {
                self.tab = if self.shows_umpire() {
                    PanelTab::Orders
                } else {
                    PanelTab::Umpire
                };
                input.tools.shows_panel = true;
            } else {
                scene.notices.say(tr!("umpire-none"));
            }
        }
        if !self.shows_umpire() || !input.tools.shows_panel || !has_umpire(scene.game) {
            self.leave_umpire();
        }
    }

    fn show_tab_buttons(&mut self, ui: &mut Ui, game: &Game) {
        ui.spacing_mut().item_spacing.x = 4.0;
        widgets::choice(
            ui,
            &mut self.tab,
            PanelTab::Orders,
            &tr!("panel-tab-orders"),
        );
        widgets::choice(ui, &mut self.tab, PanelTab::Log, &tr!("panel-tab-log"));
        if has_umpire(game) {
            widgets::choice(
                ui,
                &mut self.tab,
                PanelTab::Umpire,
                &tr!("panel-tab-umpire"),
            );
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, scene: &mut Scene, input: &mut PlayerInput) {
        let scroll = egui::ScrollArea::vertical().auto_shrink(false);
        match self.tab {
            PanelTab::Orders => {
                scroll
                    .id_salt("orders")
                    .show(ui, |ui| orders::show(ui, scene, input, &mut self.odds));
            }
            PanelTab::Log => self.log.show(ui, scene),
            PanelTab::Umpire if scene.game.umpire_may_act() => {
                self.pin = PinPrompt::default();
                scroll
                    .id_salt("umpire")
                    .show(ui, |ui| umpire::show(ui, scene, input.selection.one()));
            }
            PanelTab::Umpire => self.pin.show(ui, scene),
        }
    }
}

fn has_umpire(game: &Game) -> bool {
    *game.umpire_access() != UmpireAccess::Off
}

/// While the umpire's tools are open, a drag puts any piece anywhere.
fn choose_tool(input: &mut PlayerInput, is_umpiring: bool) {
    if is_umpiring && input.tools.active == Tool::Play {
        input.tools.active = Tool::UmpireMove;
    } else if !is_umpiring && input.tools.active == Tool::UmpireMove {
        input.selection.cancel_drag();
        input.tools.active = Tool::Play;
    }
}

/// In the order that the sides sit at the table.
fn show_strengths(ui: &mut Ui, scene: &Scene) {
    let scenario = scene.scenario();
    let far = if scenario.armies[Side::Second].forward.y < 0.0 {
        Side::Second
    } else {
        Side::First
    };
    for side in [far, far.enemy()] {
        ui.allocate_ui_with_layout(
            [ui.available_width(), 22.0].into(),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.label(widgets::short(
                    &scene.words.stands(scene.battle.strength(side)),
                    120.0,
                ));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 14.0);
                });
            },
        );
    }
}
