//! The first thing seen when a battle ends.

use super::numbers::bar;
use crate::app::ui::egui::{self, Rect, RichText, Sense, Ui, vec2};
use crate::app::ui::{Pictures, theme, widgets};
use crate::art;
use crate::kit::Debrief;
use crate::scenario::{Picture, Side};

/// The height kept for the two armies' cards.
const CARDS: f32 = 128.0;

/// `judged` is how far a stopped battle's play-outs have got, while they last.
pub fn show(ui: &mut Ui, pictures: &mut Pictures, debrief: &Debrief, judged: Option<f32>, height: f32) {
    let scenario = &debrief.scenario;
    let top = ui.cursor().top();
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let headline = theme::title((height * 0.1).clamp(34.0, 60.0));
        ui.label(RichText::new(&debrief.headline).font(headline).color(theme::GOLD));
        ui.label(RichText::new(&debrief.explanation).font(theme::text(18.0)));
        if let Some(share) = judged {
            ui.add(egui::ProgressBar::new(share).desired_width(320.0).desired_height(6.0).fill(theme::GOLD));
        }
        ui.add_space(4.0);
    });

    let (width, room) = (ui.available_width(), height - CARDS - (ui.cursor().top() - top));
    let size = vec2(width, room.max(150.0).min(width * 9.0 / 16.0));
    let (frame, _) = ui.allocate_exact_size(size, Sense::hover());
    let subject = debrief.winner.map_or(Picture::Armies, |side| Picture::Army(scenario.armies[side].name.clone()));
    let key = ("victors", pictures.key(scenario), debrief.winner);
    let texture = pictures.texture(ui.ctx(), key, size.x, || art::picture(scenario, &subject));
    // In a low frame the sky gives way first, and then the soldiers' feet.
    let share = (texture.aspect_ratio() * size.y / size.x).min(1.0);
    let from = (1.0 - share).min(0.44);
    let shown = Rect::from_x_y_ranges(0.0..=1.0, from..=from + share);
    egui::Image::new((texture.id(), size)).uv(shown).corner_radius(12).paint_at(ui, frame);

    ui.add_space(4.0);
    ui.columns(2, |columns| columns.iter_mut().zip(Side::BOTH).for_each(|(ui, side)| army(ui, debrief, side)));
}

fn army(ui: &mut Ui, debrief: &Debrief, side: Side) {
    let (scenario, total) = (&debrief.scenario, debrief.total(side));
    theme::card().show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::side_label_within(ui, scenario, side, &total.name, 17.0, ui.available_width() * 0.45);
            let escaped = if total.escaped > 0 { format!(", {} escaped", total.escaped) } else { String::new() };
            let left = format!("{} of {} {} left{escaped}", total.left, total.started, debrief.stands());
            ui.add(egui::Label::new(RichText::new(left).font(theme::bold(17.0))).truncate());
        });
        bar(ui, scenario, &total, ui.available_width());
        ui.vertical(|ui| ui.label(debrief.luck[side].sentence(&total.name)).on_hover_text(Debrief::HOW_LUCK));
    });
}
