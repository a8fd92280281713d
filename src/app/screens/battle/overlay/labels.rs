//! A badge for each unit's side, type and strength, a name tag for each commander, and a mark on each fight.

use super::Pen;
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{self, Align2, Color32, Pos2, Rect, pos2, vec2};
use crate::app::ui::{icon, theme, widgets};
use crate::geometry::{Outline, Vec2};
use crate::rules::Piece;
use crate::scenario::{Objective, PieceId, Side};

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
        let rect = Rect::from_center_size(badge_centre(pen, scene, &outline), vec2(2.3, 1.2) * size);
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
    hand.tags.clear();
    for commander in battle.pieces().iter().filter(|piece| piece.is_commander && piece.is_on_table()) {
        let rect = draw_tag(pen, scene, commander, size, &hand.tags);
        hand.tags.push((rect, commander.id));
    }
}

/// The middle of the rear edge, and the way backwards on the screen.
fn behind(pen: &Pen, outline: &Outline) -> (Pos2, egui::Vec2) {
    let facing = outline.pose.facing;
    let back = vec2(-facing.x, facing.y);
    (pen.point(outline.pose.world(Vec2::NEG_Y * outline.half.y)) + back * 3.0, back)
}

/// A badge must not hide an objective, so a unit with its back to one wears it in the middle.
fn badge_centre(pen: &Pen, scene: &Scene, outline: &Outline) -> Pos2 {
    let (rear, back) = behind(pen, outline);
    let is_near = |objective: &Objective| objective.outline.distance(pen.view.inches(rear)) < 10.0 / pen.view.scale();
    if scene.scenario().objectives.iter().any(is_near) { rear - back * 11.0 } else { rear }
}

/// From afar, the point on the movement tray is too small to read.
fn draw_front(pen: &Pen, outline: &Outline) {
    let (front, back) = (pen.point(outline.pose.world(Vec2::Y * outline.half.y)), behind(pen, outline).1);
    let point = vec![front - back * 6.0, front - back.rot90() * 6.0, front + back.rot90() * 6.0];
    pen.painter.add(egui::Shape::convex_polygon(point, Color32::WHITE, (1.0, theme::NIGHT)));
}

fn draw_tag(pen: &Pen, scene: &Scene, commander: &Piece, size: f32, others: &[(Rect, PieceId)]) -> Rect {
    let scenario = scene.scenario();
    let listed = &scenario.pieces[commander.id];
    let command = &scenario.commands[listed.command].name;
    let name = match listed.name.split(' ').next_back() {
        _ if pen.view.scale() >= CLOSE => &listed.name,
        _ if listed.name.contains(command) => command,
        last => last.unwrap_or_default(),
    };
    let sign = if listed.in_chief { icon::CROWN } else { icon::FLAG_PENNANT };
    let galley = pen.painter.layout_no_wrap(format!("{sign} {name}"), theme::bold(size), theme::TEXT);
    let whole = galley.size() + vec2(size * 0.8, size * 0.3);
    let (rear, back) = behind(pen, &scene.drawn_outline(commander.unit().unwrap_or(commander.id)));
    let badge = if commander.is_standing() { vec2(0.0, 0.0) } else { vec2(2.3, 1.2) * size };
    let clear = ((whole + badge) / 2.0 + vec2(2.0, 2.0)) / back.abs().max(vec2(0.01, 0.01));
    let mut rect = Rect::from_center_size(rear + back * clear.min_elem(), whole);
    let own = commander.unit().unwrap_or(commander.id);
    let beneath = pen.view.inches(rect.center());
    let mut away = back;
    // Better to hide his own unit's figures than another unit.
    if scene.battle.standing().any(|other| other.id != own && scene.drawn_outline(other.id).distance(beneath) < 0.5) {
        rect.set_center(rect.center().lerp(rear, 2.0) - back * 3.0);
        away = -back;
    }
    // Tags that meet stack away from the badge, so as not to hide it.
    for _ in 0..others.len() {
        if others.iter().any(|(other, _)| other.intersects(rect)) {
            rect = rect.translate(vec2(0.0, (whole.y + 2.0).copysign(away.y)));
        }
    }
    let edge = theme::side_colour(scenario, commander.side).lerp_to_gamma(Color32::WHITE, 0.25);
    let corners = if commander.side == Side::First { whole.y / 2.0 } else { 1.0 };
    pen.painter.rect(rect, corners, theme::NIGHT, (1.5, edge), egui::StrokeKind::Middle);
    pen.painter.galley(rect.center() - galley.size() / 2.0, galley, theme::TEXT);
    rect
}
