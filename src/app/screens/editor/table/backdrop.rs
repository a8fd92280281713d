//! The painted ground. It takes a moment to paint, so it is left as it was during a drag.

use crate::app::ui::egui::{self, TextureHandle, TextureId};
use crate::art;
use crate::geometry::Vec2;
use crate::scenario::sheet::{Shape, TerrainKind};
use crate::scenario::{Ground, Scenario};

/// Along the table's longer edge.
const PIXELS: f32 = 1100.0;

#[derive(Default)]
pub struct Backdrop {
    painted: Option<PaintedGround>,
}

struct PaintedGround {
    landscape: Landscape,
    texture: TextureHandle,
}

/// All that the painting depends on.
#[derive(PartialEq)]
struct Landscape {
    table: Vec2,
    ground: Ground,
    kinds: Vec<TerrainKind>,
    shapes: Vec<Shape>,
}

impl Landscape {
    fn of(scenario: &Scenario) -> Self {
        let sheet = &scenario.sheet;
        Self {
            table: scenario.table,
            ground: sheet.ground,
            kinds: sheet.terrain.iter().map(|terrain| terrain.kind).collect(),
            shapes: sheet
                .terrain
                .iter()
                .map(|terrain| terrain.shape.clone())
                .collect(),
        }
    }
}

impl Backdrop {
    pub fn texture(&mut self, ctx: &egui::Context, scenario: &Scenario) -> TextureId {
        let landscape = Landscape::of(scenario);
        let is_dragging = ctx.input(|input| input.pointer.any_down());
        if !is_dragging {
            self.painted
                .take_if(|painted| painted.landscape != landscape);
        }
        let painted = self.painted.get_or_insert_with(|| PaintedGround {
            landscape,
            texture: paint(ctx, scenario),
        });
        painted.texture.id()
    }

    /// Whether the terrain at this index was painted with this shape.
    pub fn shows(&self, index: usize, shape: &Shape) -> bool {
        self.painted
            .as_ref()
            .is_some_and(|painted| painted.landscape.shapes.get(index) == Some(shape))
    }
}

fn paint(ctx: &egui::Context, scenario: &Scenario) -> TextureHandle {
    let pixels = art::table(scenario, PIXELS / scenario.table.max_element());
    let size = [pixels.width as usize, pixels.height as usize];
    let image = egui::ColorImage::from_rgba_premultiplied(size, &pixels.rgba);
    ctx.load_texture("editor-ground", image, egui::TextureOptions::LINEAR)
}
