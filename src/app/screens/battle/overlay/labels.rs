//! A badge for each unit's side, type and strength, a name tag for each commander, and a mark on each fight.

use super::{Pen, tags};
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{self, Align2, Color32, Pos2, Rect, pos2, vec2};
use crate::app::ui::{icon, theme, widgets};
use crate::geometry::{Outline, Vec2};
use crate::scenario::Objective;

/// From this many points an inch there is room for whole names.
const CLOSE: f32 = 20.0;

pub fn draw(pen: &Pen, scene: &mut Scene, hand: &mut Hand) {
    let (battle, size) = (scene.battle, (pen.view.scale() * 0.45 + 7.5).clamp(10.0, 17.0).round());
    for fight in battle.engagements() {
        let front = scene.drawn_outline(fight.charger).edges()[0];
        let at = pen.point(battle.piece(fight.target).outline.nearest(front.0.midpoint(front.1)));
        pen.painter.circle(at, size * 0.62, theme::NIGHT, (1.0, theme::GOLD));
        pen.painter.text(at, Align2::CENTER_CENTER, icon::SWORD, theme::text(size), theme::GOLD);
    }
    for (id, objective) in scene.scenario().objectives.iter_enumerated().filter(|&(id, _)| battle.is_captured(id)) {
        let rect = Rect::from_center_size(pen.point(objective.outline.centre()), vec2(1.5, 1.5) * size);
        let ink = widgets::plate(&pen.painter, rect, scene.scenario(), battle.holder(id));
        pen.painter.text(rect.center(), Align2::CENTER_CENTER, icon::FLAG, theme::text(size), ink);
    }
    for unit in battle.standing().filter(|piece| !piece.is_commander && !piece.is_engaged() && pen.view.scale() < CLOSE)
    {
        draw_front(pen, &scene.drawn_outline(unit.id));
    }
    let mut symbols = Vec::new();
    for unit in battle.standing().filter(|piece| !piece.is_commander) {
        let outline = scene.drawn_outline(unit.id);
        let rect = badge(pen, scene, &outline, size);
        let ink = widgets::plate(&pen.painter, rect, scene.scenario(), unit.side);
        let (left, right) = rect.shrink2(vec2(size * 0.15, 0.0)).split_left_right_at_fraction(0.56);
        pen.painter.text(right.center(), Align2::CENTER_CENTER, unit.stands, theme::bold(size), ink);
        symbols.push((
            scene.scenario().troop(unit.id).figure,
            Rect::from_center_size(left.center(), vec2(1.1, 1.1) * size),
            ink,
        ));
    }
    // Like symbols together are drawn in one go.
    symbols.sort_by_key(|&(figure, ..)| figure);
    for (figure, rect, ink) in symbols {
        let texture = scene.pictures.symbol(pen.painter.ctx(), figure, rect.width());
        pen.painter.image(texture, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), ink);
    }
    let units = battle.standing().filter(|piece| !piece.is_commander);
    let badges = units.map(|unit| badge(pen, scene, &unit.outline, size)).collect();
    tags::draw(pen, scene, hand, badges, size, pen.view.scale() >= CLOSE);
}

/// The middle of the rear edge, and the way backwards on the screen.
fn behind(pen: &Pen, outline: &Outline) -> (Pos2, egui::Vec2) {
    let facing = outline.pose.facing;
    let back = vec2(-facing.x, facing.y);
    (pen.point(outline.pose.world(Vec2::NEG_Y * outline.half.y)) + back * 3.0, back)
}

/// A badge must not hide an objective, so a unit with its back to one wears it in the middle.
fn badge(pen: &Pen, scene: &Scene, outline: &Outline, size: f32) -> Rect {
    let (rear, back) = behind(pen, outline);
    let is_near = |objective: &Objective| objective.outline.distance(pen.view.inches(rear)) < 10.0 / pen.view.scale();
    let centre = if scene.scenario().objectives.iter().any(is_near) { rear - back * 11.0 } else { rear };
    Rect::from_center_size(centre, vec2(2.3, 1.2) * size)
}

/// From afar, the point on the movement tray is too small to read.
fn draw_front(pen: &Pen, outline: &Outline) {
    let (front, back) = (pen.point(outline.pose.world(Vec2::Y * outline.half.y)), behind(pen, outline).1);
    let point = vec![front - back * 6.0, front - back.rot90() * 6.0, front + back.rot90() * 6.0];
    pen.painter.add(egui::Shape::convex_polygon(point, Color32::WHITE, (1.0, theme::NIGHT)));
}
