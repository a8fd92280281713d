//! Draws the table as a plan: the painted ground, with boxes, blocks for units and the handles of what is chosen.

use super::Table;
use super::drag::{REACH, badge};
use crate::app::screens::editor::forms::Open;
use crate::app::ui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle};
use crate::app::ui::{Pictures, icon, theme, widgets};
use crate::art;
use crate::geometry::{Vec2, vec2};
use crate::scenario::edit::Draft;
use crate::scenario::sheet::{self, TerrainKind};
use crate::scenario::{Ground, PieceId, Scenario};

const BACKDROP_PIXELS: f32 = 1100.0;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

type Land = (Vec2, Ground, Vec<(TerrainKind, sheet::Shape)>);

/// The ground takes a moment to paint, so during a drag outlines stand in for what has changed.
#[derive(Default)]
pub struct Backdrop(Option<(Land, TextureHandle)>);

impl Backdrop {
    fn of(&mut self, ctx: &egui::Context, shown: &Scenario) -> &(Land, TextureHandle) {
        let shapes = shown.sheet.terrain.iter().map(|terrain| (terrain.kind, terrain.shape.clone()));
        let land = (shown.table, shown.sheet.ground, shapes.collect());
        self.0.take_if(|(painted, _)| *painted != land && !ctx.input(|input| input.pointer.any_down()));
        self.0.get_or_insert_with(|| {
            let pixels = art::table(shown, BACKDROP_PIXELS / shown.table.max_element());
            let size = [pixels.width as usize, pixels.height as usize];
            let image = egui::ColorImage::from_rgba_premultiplied(size, &pixels.rgba);
            (land, ctx.load_texture("editor's ground", image, egui::TextureOptions::LINEAR))
        })
    }
}

impl Table {
    pub(super) fn paint(&mut self, painter: &Painter, draft: &Draft, open: &Open, pictures: &mut Pictures) {
        let Some(shown) = &draft.review().preview else { return };
        let ((.., painted), texture) = self.backdrop.of(painter.ctx(), shown);
        painter.image(texture.id(), self.view.rect(Vec2::ZERO, shown.table), WHOLE, Color32::WHITE);
        let is_stale = |index: usize| painted.get(index).is_none_or(|(_, it)| *it != shown.sheet.terrain[index].shape);
        let outlined: Vec<_> = shown
            .terrain
            .indices()
            .filter(|it| is_stale(it.index()) || open.index_in("terrain") == Some(it.index()))
            .collect();
        self.scale(painter, shown.table);
        for (id, side) in shown.armies.iter_enumerated() {
            let (area, colour) = (self.view.rect(side.deployment.0, side.deployment.1), theme::side_colour(shown, id));
            painter.rect(area, 0.0, colour.gamma_multiply(0.1), Stroke::new(1.5, colour), StrokeKind::Inside);
            let corner = if side.forward.y > 0.0 { Align2::LEFT_BOTTOM } else { Align2::LEFT_TOP };
            let name = widgets::short(&side.name, area.width().max(90.0));
            painter.text(corner.pos_in_rect(&area.shrink(5.0)), corner, name, theme::bold(14.0), theme::NIGHT);
        }
        for (index, objective) in shown.objectives.iter().enumerate() {
            let [low, _, high, _] = objective.outline.corners();
            let (area, colour) = (self.view.rect(low, high), theme::side_colour(shown, objective.held_by));
            painter.rect(area, 0.0, theme::TEXT, Stroke::new(1.5, colour), StrokeKind::Inside);
            painter.text(
                area.center(),
                Align2::CENTER_CENTER,
                icon::TENT,
                theme::text(area.size().min_elem().clamp(6.0, 40.0).round() * 0.8),
                colour,
            );
            if open.index_in("objectives") == Some(index) {
                self.outline(painter, &objective.outline.corners(), Color32::WHITE);
            }
        }
        for commanders in [false, true] {
            for piece in shown.pieces.indices().filter(|&piece| shown.pieces[piece].is_commander == commanders) {
                self.piece(painter, shown, piece, draft.review().faulty.contains(&piece), pictures);
            }
        }
        for id in outlined {
            self.outline(painter, shown.terrain[id].area.points(), Color32::WHITE);
            for handle in shown.sheet.terrain[id.index()].shape.handles() {
                painter.circle(self.view.place(handle), 5.5, Color32::WHITE, Stroke::new(1.5, theme::NIGHT));
            }
        }
        if let Some((from, to)) = self.band() {
            let (fill, edge) = (Color32::from_white_alpha(30), Stroke::new(1.0, Color32::WHITE));
            painter.rect(self.view.rect(from, to), 0.0, fill, edge, StrokeKind::Middle);
        }
    }

    /// Faint lines across the table, numbered along the near and left edges.
    fn scale(&self, painter: &Painter, table: Vec2) {
        let step = 6.0 * (6.0 / self.view.scale()).ceil();
        for (along, anchor, nudge) in
            [(Vec2::X, Align2::CENTER_TOP, [0.0, 3.0]), (Vec2::Y, Align2::RIGHT_CENTER, [-3.0, 0.0])]
        {
            for inches in (0..=(table.dot(along) / step) as u32).map(|line| line as f32 * step) {
                let ends =
                    [along * inches, along * inches + table * vec2(along.y, along.x)].map(|end| self.view.place(end));
                painter.line_segment(ends, Stroke::new(1.0, Color32::from_black_alpha(22)));
                painter.text(ends[0] + nudge.into(), anchor, inches, theme::text(11.0), theme::FAINT);
            }
        }
    }

    fn outline(&self, painter: &Painter, corners: &[Vec2], colour: Color32) {
        let points: Vec<Pos2> = corners.iter().map(|&corner| self.view.place(corner)).collect();
        painter.add(Shape::closed_line(points.clone(), Stroke::new(4.0, theme::NIGHT)));
        painter.add(Shape::closed_line(points, Stroke::new(2.0, colour)));
    }

    /// One that arrives later is pale.
    fn piece(&self, painter: &Painter, shown: &Scenario, piece: PieceId, is_faulty: bool, pictures: &mut Pictures) {
        let (it, troop, outline) = (&shown.pieces[piece], shown.troop(piece), shown.start_of(piece));
        let colour = theme::side_colour(shown, it.side);
        let fill = if shown.is_deployed(piece) { colour } else { colour.gamma_multiply(0.45) };
        let (centre, is_chosen) = (self.view.place(badge(shown, piece)), self.chosen.contains(&piece));
        let mut size = (troop.size().min_element() * self.view.scale() * 0.85).min(36.0);
        if it.is_commander {
            let rim = if is_chosen { Stroke::new(2.5, Color32::WHITE) } else { Stroke::new(1.5, theme::GOLD) };
            painter.circle(centre, REACH - 2.0, colour.lerp_to_gamma(Color32::BLACK, 0.5), rim);
            size = REACH;
        } else {
            let corners = outline.corners().map(|corner| self.view.place(corner));
            painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::new(1.0, theme::NIGHT)));
            let front = [-0.5, 0.5].map(|end| self.view.place(it.start.world(troop.size() * vec2(end, 0.5))));
            painter.line_segment(front, Stroke::new(2.5, theme::NIGHT));
            if is_chosen || is_faulty {
                self.outline(painter, &outline.corners(), if is_faulty { theme::WARNING } else { Color32::WHITE });
            }
        }
        let symbol = pictures.symbol(painter.ctx(), troop.figure, size);
        let ink = if it.is_commander { Color32::WHITE } else { theme::on(colour) };
        painter.image(symbol, Rect::from_center_size(centre, egui::Vec2::splat(size)), WHOLE, ink);
        if is_faulty {
            let at = centre - egui::vec2(0.0, outline.extents().y * self.view.scale() + 9.0);
            painter.circle(at, 7.0, theme::WARNING, Stroke::new(1.0, theme::NIGHT));
            painter.text(at, Align2::CENTER_CENTER, "!", theme::bold(12.0), theme::NIGHT);
        }
    }
}
