//! The bar that shows the pupil the next tip, and what has been learnt.

use super::practice::is_tutorial;
use super::skills::Skill;
use super::tips::{Tip, TipArrow};
use crate::app::current::{CurrentGame, GameVersion};
use crate::app::playback::Playback;
use crate::app::ui::egui::{self, Align, Layout, RichText, TextFormat, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::rules::Order;

/// What the pupil asked the coach for.
pub enum CoachRequest {
    Orders(Vec<Order>),
    Again,
    Leave,
}

#[derive(Default)]
pub struct Coach {
    /// The game that was last looked at.
    game_id: u64,
    is_tutorial: bool,
    tip: Option<Tip>,
    tip_given_at: GameVersion,
    learnt: Vec<Skill>,
    /// The battle is waiting for the pupil to do what the tip says.
    is_waiting: bool,
}

impl Coach {
    /// Between the pupil's goes the last tip stays up, since it explains what is being shown.
    pub fn update(&mut self, game: &CurrentGame, playback: &Playback, needs_pupil: bool) {
        if self.game_id != game.id() {
            *self = Self {
                game_id: game.id(),
                is_tutorial: is_tutorial(game),
                ..Self::default()
            };
        }
        let is_over = playback.is_live(game) && game.battle().outcome().is_some();
        self.is_waiting = needs_pupil || is_over;
        if !self.is_tutorial || playback.limit.is_some() {
            self.tip = None;
            return;
        }
        if self.tip.is_none() || (self.is_waiting && self.tip_given_at != game.version()) {
            self.learnt = Skill::learnt(game);
            self.tip = Some(Tip::now(game.battle(), &self.learnt));
            self.tip_given_at = game.version();
        }
    }

    pub fn is_coaching(&self) -> bool {
        self.tip.is_some()
    }

    pub fn arrow(&self) -> Option<TipArrow> {
        if !self.is_waiting {
            return None;
        }
        self.tip.as_ref()?.arrow
    }

    pub fn show(&self, root: &mut Ui) -> Option<CoachRequest> {
        let tip = self.tip.as_ref()?;
        let text_size = if root.available_width() > 1000.0 {
            18.0
        } else {
            16.0
        };
        let frame = theme::panel()
            .fill(theme::CARD)
            .stroke((2.0, theme::GOLD))
            .inner_margin(egui::Margin::symmetric(16, 9));
        let mut request = None;
        egui::Panel::bottom("coach")
            .exact_size(108.0)
            .resizable(false)
            .frame(frame)
            .show(root, |ui| {
                ui.horizontal(|ui| {
                    for skill in Skill::ALL {
                        self.show_skill(ui, skill, tip);
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        request = self.show_buttons(ui, tip)
                    });
                });
                ui.label(marked_up(&tip.text, text_size));
            });
        request
    }

    fn show_skill(&self, ui: &mut Ui, skill: Skill, tip: &Tip) {
        let label = |sign: &str| {
            RichText::new(format!("{sign} {} ", skill.label())).font(theme::bold(15.0))
        };
        if tip.skill == Some(skill) {
            ui.label(label(icon::ARROW_CIRCLE_RIGHT).color(theme::GOLD));
        } else if self.learnt.contains(&skill) {
            ui.label(label(icon::CHECK_CIRCLE).color(theme::TEXT));
        } else {
            ui.label(label(icon::CIRCLE).color(theme::FAINT));
        }
    }

    fn show_buttons(&self, ui: &mut Ui, tip: &Tip) -> Option<CoachRequest> {
        let mut request = None;
        if tip.is_last {
            if widgets::button(ui, icon::FLAG, &tr!("tutorial-choose-battle")).clicked() {
                request = Some(CoachRequest::Leave);
            }
            if widgets::button(ui, icon::ARROW_COUNTER_CLOCKWISE, &tr!("tutorial-again")).clicked()
            {
                request = Some(CoachRequest::Again);
            }
            return request;
        }
        if widgets::button(ui, icon::X, &tr!("tutorial-leave")).clicked() {
            request = Some(CoachRequest::Leave);
        }
        if self.arrow().is_some()
            && widgets::button(ui, icon::HAND_POINTING, &tr!("tutorial-do-it")).clicked()
        {
            request = Some(CoachRequest::Orders(tip.orders.clone()));
        }
        request
    }
}

/// The thing to do stands between asterisks.
fn marked_up(text: &str, size: f32) -> egui::text::LayoutJob {
    let plain = TextFormat::simple(theme::text(size), theme::TEXT);
    let stressed = TextFormat::simple(theme::bold(size), theme::GOLD);
    let mut job = egui::text::LayoutJob::default();
    for (part, format) in text.split('*').zip([plain, stressed].into_iter().cycle()) {
        job.append(part, 0.0, format);
    }
    job
}
