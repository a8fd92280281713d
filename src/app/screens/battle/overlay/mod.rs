//! All that is drawn over the sprites.

mod caption;
mod dice;
mod guides;
mod hindrance;
mod labels;
mod pen;
mod real_dice;
mod rim;
mod sparks;
mod tags;
mod zone;

pub use dice::dice_row;

use super::{Hand, Scene};
use crate::app::ui::egui::{self, Rect, Ui};
use crate::app::ui::{guard, icon};
pub use pen::Pen;

#[derive(Default)]
pub struct Overlay {
    guides: guides::Guides,
    real_dice: real_dice::RealDice,
}

impl Overlay {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, scene: &mut Scene, hand: &mut Hand) {
        let pen = Pen { painter: ui.painter_at(area), view: *scene.view };
        rim::draw(&pen, scene);
        self.guides.draw_under(&pen, scene, hand);
        labels::draw(&pen, scene, hand);
        self.guides.draw_over(&pen, scene, hand);
        hindrance::draw(&pen, scene, hand);
        sparks::draw(&pen, scene);
        let clear = caption::show(&pen, area, scene);
        if scene.waits_for_real_dice() {
            self.real_dice.show(ui.ctx(), clear, scene);
        } else {
            dice::show(ui.ctx(), clear, scene);
        }
        zoom_buttons(ui, area, scene);
    }
}

fn zoom_buttons(ui: &mut Ui, area: Rect, scene: &mut Scene) {
    let buttons = [
        (icon::MAGNIFYING_GLASS_PLUS, Some(1.6)),
        (icon::MAGNIFYING_GLASS_MINUS, Some(1.0 / 1.6)),
        (icon::CORNERS_OUT, None),
    ];
    for (row, (sign, factor)) in buttons.into_iter().enumerate() {
        let corner = area.right_bottom() - egui::vec2(42.0, 38.0 * (3 - row) as f32);
        let button = ui.put(Rect::from_min_size(corner, egui::vec2(38.0, 34.0)), egui::Button::new(sign));
        if guard::repeatable(button).clicked() {
            match factor {
                Some(factor) => scene.view.zoom(factor, area.center()),
                None => scene.view.show_all(),
            }
        }
    }
}
