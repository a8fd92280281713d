//! Commanders' name tags. Each is put where it covers no piece, so that both can be dragged.

use super::Pen;
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{self, Color32, Rect, Vec2, vec2};
use crate::app::ui::{icon, theme, widgets};
use crate::geometry::Outline;
use crate::rules::Piece;

/// A tag is tried at this many distances from its unit, a few points apart.
const DISTANCES: u8 = 24;
const STEP_POINTS: f32 = 4.0;

/// `badges` are those of the units at rest. `size` is that of the letters.
pub fn draw(pen: &Pen, scene: &Scene, hand: &mut Hand, badges: Vec<Rect>, size: f32, has_room: bool) {
    let battle = scene.battle;
    // Places are chosen for the pieces at rest, or the tags would hop about while they march.
    let mut taken = badges;
    taken.extend(battle.standing().map(|piece| bounds(pen, &piece.outline)));
    taken.extend(scene.scenario().objectives.iter().map(|objective| bounds(pen, &objective.outline)));
    hand.tags.clear();
    for commander in battle.pieces().iter().filter(|piece| piece.is_commander && piece.is_on_table()) {
        let galley = pen.painter.layout_no_wrap(words(scene, commander, has_room), theme::bold(size), theme::TEXT);
        let unit = battle.piece(commander.unit().unwrap_or(commander.id));
        let at_rest = free_place(pen, &unit.outline, galley.size() + vec2(size * 0.8, size * 0.3), &taken);
        taken.push(at_rest);

        let drawn = scene.drawn_outline(unit.id);
        let rect = at_rest.translate(pen.point(drawn.centre()) - pen.point(unit.centre()));
        let edge = theme::side_colour(scene.scenario(), commander.side).lerp_to_gamma(Color32::WHITE, 0.25);
        let anchor = pen.point(drawn.nearest(pen.view.inches(rect.center())));
        if rect.distance_to_pos(anchor) > size * 1.2 {
            pen.painter.line_segment([rect.center(), anchor], (3.5, theme::NIGHT));
            pen.painter.line_segment([rect.center(), anchor], (1.5, edge));
        }
        let corners = if commander.side == 0 { rect.height() / 2.0 } else { 1.0 };
        pen.painter.rect(rect, corners, theme::NIGHT, (1.5, edge), egui::StrokeKind::Middle);
        pen.painter.galley(rect.center() - galley.size() / 2.0, galley, theme::TEXT);
        hand.tags.push((rect, commander.id));
    }
}

fn words(scene: &Scene, commander: &Piece, has_room: bool) -> String {
    let listed = &scene.scenario().pieces[commander.id];
    let command = &scene.scenario().commands[listed.command].name;
    let name = if has_room {
        &listed.name
    } else if listed.name.contains(command) {
        command
    } else {
        listed.name.split(' ').next_back().unwrap_or_default()
    };
    let sign = if listed.in_chief { icon::CROWN } else { icon::FLAG_PENNANT };
    format!("{sign} {}", widgets::short(name, 220.0))
}

fn bounds(pen: &Pen, outline: &Outline) -> Rect {
    Rect::from_two_pos(pen.point(outline.centre() - outline.extents()), pen.point(outline.centre() + outline.extents()))
}

/// The nearest place that is clear, and for choice one behind the unit. In a crush it lies just behind, over whatever
/// is there.
fn free_place(pen: &Pen, unit: &Outline, size: Vec2, taken: &[Rect]) -> Rect {
    let own = bounds(pen, unit);
    let back = vec2(-unit.pose.facing.x, unit.pose.facing.y);
    let place = |way: Vec2, steps: u8| {
        let touching = ((own.size() + size) / 2.0 / way.abs().max(Vec2::splat(0.01))).min_elem();
        Rect::from_center_size(own.center() + way * (touching + 2.0 + f32::from(steps) * STEP_POINTS), size)
    };
    let picture = pen.painter.clip_rect();
    let is_clear = |rect: &Rect| {
        let is_in_sight = picture.contains_rect(*rect) || !picture.contains_rect(own);
        is_in_sight && !taken.iter().any(|other| other.intersects(*rect))
    };
    let side = back.rot90();
    let ways = [back, back + side, back - side, side, -side, -back, side - back, -side - back].map(Vec2::normalized);
    // These go just past the unit's own badge.
    let behind = (0..4).map(|steps| place(back, steps));
    let around = (0..DISTANCES).flat_map(|steps| ways.map(|way| place(way, steps)));
    behind.chain(around).find(is_clear).unwrap_or(place(back, 3))
}
