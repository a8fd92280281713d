//! Learning to play on a small table. The coach keeps no place in a script: it reads each tip from the battle.

mod skills;
#[cfg(test)]
mod tests;
mod tips;

use std::sync::{Arc, LazyLock};

use super::current::CurrentGame;
use super::playback::Playback;
use super::ui::egui::{self, Align, Layout, RichText, Ui};
use super::ui::{icon, theme, widgets};
use crate::game::{Player, Game, Seat};
use crate::rules::Order;
use crate::scenario::{BySide, Scenario, Side};
use skills::Skill;
pub use tips::Pointer;
use tips::Tip;

const PUPIL: Side = Side::First;
/// With these dice, a pupil who follows the tips meets every phase and then wins.
const SEED: u64 = 1;

static TABLE: LazyLock<Arc<Scenario>> = LazyLock::new(|| {
    Arc::new(Scenario::parse(include_bytes!("../../../assets/tutorial.ron")).expect("the tutorial's table is tested"))
});

pub fn battle() -> Game {
    let mut record = Game::new(TABLE.clone(), Seat::by_side(&TABLE, BySide::new(Player::Human, Player::Recruit)), SEED, false);
    record.options.practice = true;
    record
}

/// What the pupil asked the coach for.
pub enum Request {
    Orders(Vec<Order>),
    Again,
    Leave,
}

#[derive(Default)]
pub struct Coach {
    /// The game that was last looked at, and whether it is the tutorial, be it new, restarted or reopened.
    game: (u64, bool),
    /// The game's revision when the tip was given.
    revision: u64,
    tip: Option<Tip>,
    learnt: Vec<Skill>,
    /// The battle is waiting for the pupil to do what the tip says.
    is_waiting: bool,
}

impl Coach {
    /// Between the pupil's goes the last tip stays up, since it explains what is being shown.
    pub fn keep_up(&mut self, game: &CurrentGame, playback: &Playback, needs_pupil: bool) {
        if self.game.0 != game.id() {
            *self = Self { game: (game.id(), game.record().scenario().sheet == TABLE.sheet), ..Self::default() };
        }
        self.is_waiting = needs_pupil || (playback.is_live(game) && game.battle().outcome().is_some());
        if !self.game.1 || playback.limit.is_some() {
            (self.tip, self.revision) = (None, 0);
        } else if (self.is_waiting || self.tip.is_none()) && self.revision != game.revision() {
            (self.learnt, self.revision) = (Skill::learnt(game.record()), game.revision());
            self.tip = Some(Tip::now(game.battle(), &self.learnt));
        }
    }

    pub fn is_coaching(&self) -> bool {
        self.tip.is_some()
    }

    pub fn pointer(&self) -> Option<Pointer> {
        self.tip.as_ref().filter(|_| self.is_waiting)?.pointer
    }

    pub fn show(&self, root: &mut Ui) -> Option<Request> {
        let (tip, is_wide) = (self.tip.as_ref()?, root.available_width() > 1000.0);
        let frame =
            theme::panel().fill(theme::CARD).stroke((2.0, theme::GOLD)).inner_margin(egui::Margin::symmetric(16, 9));
        let panel = egui::Panel::bottom("coach").exact_size(108.0).resizable(false);
        let shown = panel.frame(frame).show(root, |ui| {
            let request = ui.horizontal(|ui| {
                Skill::ALL.into_iter().for_each(|skill| self.show_skill(ui, skill, tip.skill == Some(skill)));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.show_buttons(ui, tip)).inner
            });
            ui.label(marked_up(&tip.text, if is_wide { 18.0 } else { 16.0 }));
            request.inner
        });
        shown.inner
    }

    fn show_skill(&self, ui: &mut Ui, skill: Skill, is_current: bool) {
        let (sign, colour) = match self.learnt.contains(&skill) {
            _ if is_current => (icon::ARROW_CIRCLE_RIGHT, theme::GOLD),
            true => (icon::CHECK_CIRCLE, theme::TEXT),
            false => (icon::CIRCLE, theme::FAINT),
        };
        ui.label(RichText::new(format!("{sign} {skill:?} ")).font(theme::bold(15.0)).color(colour));
    }

    fn show_buttons(&self, ui: &mut Ui, tip: &Tip) -> Option<Request> {
        if tip.is_last {
            let leave = widgets::button(ui, icon::FLAG, "Choose a battle").clicked().then_some(Request::Leave);
            let again = widgets::button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Again").clicked().then_some(Request::Again);
            return leave.or(again);
        }
        let leave = widgets::button(ui, icon::X, "Leave").clicked().then_some(Request::Leave);
        let helps = self.pointer().is_some() && widgets::button(ui, icon::HAND_POINTING, "Do it for me").clicked();
        leave.or_else(|| helps.then(|| Request::Orders(tip.orders.clone())))
    }
}

/// The thing to do stands between asterisks.
fn marked_up(text: &str, size: f32) -> egui::text::LayoutJob {
    let formats = [(theme::text(size), theme::TEXT), (theme::bold(size), theme::GOLD)];
    let mut job = egui::text::LayoutJob::default();
    for (part, (font, colour)) in text.split('*').zip(formats.into_iter().cycle()) {
        job.append(part, 0.0, egui::TextFormat::simple(font, colour));
    }
    job
}
