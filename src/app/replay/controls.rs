//! The bar that takes the place of the battle's buttons during a replay.

use super::Cue;
use super::timeline::Timeline;
use crate::app::current::CurrentGame;
use crate::app::playback::Playback;
use crate::app::settings::Settings;
use crate::app::ui::egui::{self, Align, Key, Layout, Ui};
use crate::app::ui::{icon, theme, widgets};

#[derive(Default)]
pub struct Controls {
    /// With the game's revision when it was drawn up.
    timeline: Option<(u64, Timeline)>,
}

impl Controls {
    pub fn show(
        &mut self,
        root: &mut Ui,
        game: &CurrentGame,
        playback: &mut Playback,
        settings: &mut Settings,
        shows_panel: &mut bool,
    ) -> Option<Cue> {
        self.timeline.take_if(|(revision, _)| *revision != game.revision());
        let (_, timeline) =
            self.timeline.get_or_insert_with(|| (game.revision(), Timeline::of(game.record(), game.viewer())));
        let (place, mut cue) = (playback.position(), None);
        egui::Panel::bottom("replay").exact_size(114.0).resizable(false).frame(theme::panel()).show(root, |ui| {
            let dragged = timeline.show(ui, place).filter(|&to| to != place || !playback.paused).map(Cue::Seek);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let left = leave(ui, playback);
                let panel = ui.add(egui::Button::new(icon::SIDEBAR_SIMPLE).selected(*shows_panel));
                *shows_panel ^= panel.on_hover_text("The side panel, with the log. Key: L").clicked()
                    || widgets::shortcut(ui.ctx(), Key::L);
                let steered =
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| steer(ui, timeline, playback, settings));
                cue = left.or(steered.inner).or(dragged);
            });
        });
        cue
    }
}

fn leave(ui: &mut Ui, playback: &Playback) -> Option<Cue> {
    let closes = widgets::button(ui, icon::X, "Close replay").clicked() || widgets::shortcut(ui.ctx(), Key::Escape);
    let branch = |ui: &mut Ui| widgets::button(ui, icon::GIT_BRANCH, "Play on from here");
    let branch = ui.add_enabled_ui(playback.shown().outcome().is_none(), branch).inner;
    let plays_on = branch.on_hover_text("Starts a new battle with fresh dice. This one stays as it is.").clicked();
    closes.then_some(Cue::Leave).or(plays_on.then_some(Cue::PlayOn))
}

fn steer(ui: &mut Ui, timeline: &Timeline, playback: &mut Playback, settings: &mut Settings) -> Option<Cue> {
    let (place, is_wide) = (playback.position(), ui.available_width() > 590.0);
    let pressed = |ui: &Ui, keys: &[Key]| keys.iter().any(|&key| widgets::shortcut(ui.ctx(), key));
    let mut goal =
        [(Key::Home, 1), (Key::End, timeline.end)].into_iter().find(|&(key, _)| pressed(ui, &[key])).map(|(_, to)| to);
    let mut jump = |ui: &mut Ui, label: String, hint: &str, keys: &[Key], to: usize| {
        if ui.button(label).on_hover_text(hint).clicked() || pressed(ui, keys) {
            goal = Some(to);
        }
    };
    let point = if is_wide { " Turning point " } else { "" };
    let (back, on) = (format!("{}{point}", icon::SKIP_BACK), format!("{point}{}", icon::SKIP_FORWARD));
    jump(ui, back, "The turning point before. Key: Page Up", &[Key::PageUp, Key::ArrowUp], timeline.before(place));
    jump(ui, icon::CARET_LEFT.into(), "One step back. Key: Left", &[Key::ArrowLeft], place - 1);
    let is_playing = !playback.paused && place < timeline.end;
    let (sign, label) = if is_playing { (icon::PAUSE, "Pause") } else { (icon::PLAY, "Watch") };
    let toggles = widgets::primary(ui, &format!("{sign}  {label}")).clicked() || pressed(ui, &[Key::Space]);
    jump(ui, icon::CARET_RIGHT.into(), "One step on. Key: Right", &[Key::ArrowRight], place + 1);
    jump(ui, on, "The next turning point. Key: Page Down", &[Key::PageDown, Key::ArrowDown], timeline.after(place));
    if widgets::button(ui, icon::GAUGE, &format!("× {}", settings.speed)).on_hover_text("Speed").clicked() {
        settings.change_speed();
    }
    if toggles {
        playback.paused = is_playing;
    }
    goal.or((toggles && place == timeline.end).then_some(1)).map(Cue::Seek)
}
