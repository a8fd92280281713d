//! Between inches on the table and points on the screen.

use crate::app::ui::egui::{self, PointerButton, Pos2, Rect, Response, Ui};
use crate::app::ui::icon;
use crate::geometry::{Vec2, vec2};

/// Points left round the table for the grid's numbers.
const MARGIN: f32 = 20.0;
const MOST_ZOOM: f32 = 12.0;
const ZOOM_STEP: f32 = 1.5;

pub struct TableViewport {
    zoom: f32,
    /// From the middle of the table to the middle of the view.
    offset: Vec2,
    table: Vec2,
    area: Rect,
}

impl Default for TableViewport {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            offset: Vec2::ZERO,
            table: Vec2::ONE,
            area: Rect::ZERO,
        }
    }
}

impl TableViewport {
    /// Points to an inch.
    pub fn scale(&self) -> f32 {
        let room = (vec2(self.area.width(), self.area.height()) - 2.0 * MARGIN).max(Vec2::ONE);
        (room / self.table).min_element() * self.zoom
    }

    pub fn place(&self, inches: Vec2) -> Pos2 {
        let step = (inches - self.table / 2.0 - self.offset) * self.scale();
        self.area.center() + egui::vec2(step.x, -step.y)
    }

    pub fn inches(&self, place: Pos2) -> Vec2 {
        let step = (place - self.area.center()) / self.scale();
        self.table / 2.0 + self.offset + vec2(step.x, -step.y)
    }

    pub fn rect(&self, corner: Vec2, opposite: Vec2) -> Rect {
        Rect::from_two_pos(self.place(corner), self.place(opposite))
    }

    /// Pans with the wheel, two fingers or the other buttons, and zooms with a pinch or with Ctrl
    /// and the wheel.
    pub fn pan_and_zoom(&mut self, ui: &Ui, response: &Response, table: Vec2) {
        self.area = response.rect;
        self.table = table;
        if let Some(pointer) = response.hover_pos() {
            let is_dragged = response.dragged() && !response.dragged_by(PointerButton::Primary);
            let pan = if is_dragged {
                response.drag_delta()
            } else {
                ui.input(|input| input.translation_delta())
            };
            let under_pointer = self.inches(pointer);
            self.zoom_by(ui.input(|input| input.zoom_delta()));
            self.offset += under_pointer - self.inches(pointer + pan);
        }
        let most_offset = table / 2.0 * (1.0 - 1.0 / self.zoom);
        self.offset = self.offset.clamp(-most_offset, most_offset);
    }

    pub fn zoom_buttons(&mut self, ui: &mut Ui) {
        if ui
            .button(icon::MAGNIFYING_GLASS_MINUS)
            .on_hover_text(tr!("editor-zoom-out"))
            .clicked()
        {
            self.zoom_by(1.0 / ZOOM_STEP);
        }
        if ui
            .button(icon::MAGNIFYING_GLASS_PLUS)
            .on_hover_text(tr!("editor-zoom-in"))
            .clicked()
        {
            self.zoom_by(ZOOM_STEP);
        }
    }

    fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
    }
}
