//! The table in the editor, on which terrain is drawn and pieces are dragged.

mod drag;
mod paint;
mod view;

use self::drag::{Drag, Tool};
use self::paint::Backdrop;
use self::view::View;
use super::forms::{Open, Tab, fields};
use crate::app::ui::egui::{self, Key, Sense, Ui};
use crate::app::ui::{Pictures, icon, widgets};
use crate::geometry::{Vec2, vec2};
use crate::scenario::edit::{Draft, Drawing, snap};
use crate::scenario::sheet::{Sheet, TerrainKind};
use crate::scenario::{PieceId, Scenario};

const TURN: f32 = 15.0;

#[derive(Default)]
pub struct Table {
    view: View,
    backdrop: Backdrop,
    tool: Tool,
    drawing: Drawing,
    chosen: Vec<PieceId>,
    /// How many pieces there were, since adding or removing one renumbers the others.
    pieces: usize,
    drag: Option<Drag>,
}

impl Table {
    pub fn show(&mut self, ui: &mut Ui, draft: &Draft, sheet: &mut Sheet, open: &mut Open, pictures: &mut Pictures) {
        let Some(shown) = &draft.review().preview else {
            return widgets::note(ui, "The table will be shown here once the errors below are put right.");
        };
        if std::mem::replace(&mut self.pieces, shown.pieces.len()) != self.pieces || open.tab() != Tab::Armies {
            self.chosen.clear();
        }
        if self.tool.tab().is_some_and(|tab| tab != open.tab()) || widgets::shortcut(ui.ctx(), Key::Escape) {
            self.tool = Tool::Choose;
        }
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.horizontal_wrapped(|ui| match open.tab() {
            Tab::Armies => self.army_tools(ui, shown, sheet, open),
            Tab::Terrain => self.terrain_tools(ui),
            _ => drop(ui.label("Click anything on the table to work on it.")),
        });
        let room = ui.available_size() - egui::vec2(0.0, 37.0);
        let area = ui.allocate_space(room.max(egui::Vec2::splat(40.0))).1;
        let response = ui.interact(area, egui::Id::new("editor's table"), Sense::click_and_drag());
        self.view.follow(ui, &response, shown.table);
        self.point(&response, shown, sheet, open);
        self.keys(ui.ctx(), shown, sheet, open);
        self.paint(&ui.painter_at(area), draft, open, pictures);
        ui.horizontal(|ui| {
            self.view.buttons(ui);
            let pointed = response.hover_pos().map(|pointer| self.view.inches(pointer));
            let words = pointed.filter(|&at| at == at.clamp(Vec2::ZERO, shown.table)).map(|at| describe(shown, at));
            ui.add(egui::Label::new(words.as_deref().unwrap_or(self.tool.advice(open.tab()))).truncate());
        });
    }

    fn terrain_tools(&mut self, ui: &mut Ui) {
        widgets::choice(ui, &mut self.tool, Tool::Choose, &format!("{} Move", icon::CURSOR));
        for kind in TerrainKind::ALL {
            if widgets::choice(ui, &mut self.tool, Tool::Terrain(kind), kind.label()).changed() {
                self.drawing = match (kind, self.drawing) {
                    (TerrainKind::Wall, _) => Drawing::Line,
                    (_, Drawing::Line) => Drawing::Oval,
                    (_, drawing) => drawing,
                };
            }
        }
        widgets::choice(ui, &mut self.tool, Tool::Objective, "Objective");
        use Drawing::*;
        let shapes = vec![("Oval", Oval), ("Rectangle", Rectangle), ("Line", Line), ("Freehand", Freehand)];
        fields::variant(ui, &mut self.drawing, shapes);
    }

    fn army_tools(&mut self, ui: &mut Ui, shown: &Scenario, sheet: &mut Sheet, open: &Open) {
        widgets::choice(ui, &mut self.tool, Tool::Choose, &format!("{} Move", icon::CURSOR));
        let side = open.side();
        widgets::choice(ui, &mut self.tool, Tool::Box(side), &format!("{} Draw its box", icon::SELECTION));
        let pressed = |ui: &mut Ui, icon: &str, label: &str, key: Key| {
            let button = ui.add_enabled(!self.chosen.is_empty(), egui::Button::new(format!("{icon} {label}")));
            button.on_hover_text(key.name()).clicked() || widgets::shortcut(ui.ctx(), key)
        };
        let left = pressed(ui, icon::ARROW_COUNTER_CLOCKWISE, "Left", Key::Q);
        let right = pressed(ui, icon::ARROW_CLOCKWISE, "Right", Key::E);
        let remove = pressed(ui, icon::TRASH, "Remove", Key::Delete);
        if left || right {
            sheet.turn_pieces(shown, &self.chosen, if left { -TURN } else { TURN });
        } else if remove {
            sheet.remove_pieces(shown, &self.chosen);
        }
    }

    fn keys(&mut self, ctx: &egui::Context, shown: &Scenario, sheet: &mut Sheet, open: &mut Open) {
        let arrows = [
            (Key::ArrowLeft, -1.0, 0.0),
            (Key::ArrowRight, 1.0, 0.0),
            (Key::ArrowUp, 0.0, 1.0),
            (Key::ArrowDown, 0.0, -1.0),
        ];
        let pressed = arrows.into_iter().filter(|(key, ..)| widgets::shortcut(ctx, *key));
        let step = pressed.map(|(_, x, y)| vec2(x, y) / 2.0).sum::<Vec2>();
        if step != Vec2::ZERO {
            sheet.shift_pieces(shown, &self.chosen, step);
            if let Some(terrain) = open.index_in("terrain").and_then(|index| sheet.terrain.get_mut(index)) {
                terrain.shape.shift(step, shown.table);
            }
        }
        if widgets::shortcut(ctx, Key::N) && !shown.pieces.is_empty() {
            let next = self.chosen.last().map_or(PieceId::new(0), |&last| (last + 1) % shown.pieces.len());
            ctx.memory_mut(|memory| memory.stop_text_input());
            self.choose(shown, vec![next], open);
        }
    }

    fn choose(&mut self, shown: &Scenario, pieces: Vec<PieceId>, open: &mut Open) {
        if let Some(&first) = pieces.first() {
            let (side, command, _) = shown.entry_of(first);
            open.show(format!("sides[{}].commands[{command}]", side.index()));
        }
        self.chosen = pieces;
    }
}

fn describe(shown: &Scenario, at: Vec2) -> String {
    let piece = shown.pieces.indices().find(|&piece| shown.start_of(piece).distance(at) <= 0.0);
    let terrain = shown.terrain.iter().rfind(|terrain| terrain.area.contains(at)).map(|terrain| &terrain.name);
    let name = piece.map(|piece| &shown.pieces[piece].name).or(terrain);
    format!("{} across, {} up{}", snap(at).x, snap(at).y, name.map_or(String::new(), |name| format!(": {name}")))
}
