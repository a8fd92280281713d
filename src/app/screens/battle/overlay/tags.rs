//! Commanders' name tags. Each is put where it covers no piece, so that both can be dragged.

use bevy::prelude::{Query, Res, ResMut, With};

use super::labels::{backwards, badge_rect, is_close, letter_size};
use crate::app::phases::{DrawnPieces, NameTag, NameTags};
use crate::app::playback::Playback;
use crate::app::table::{Commander, Miniature, Pen};
use crate::app::ui::egui::{self, Color32, Rect, Vec2, vec2};
use crate::app::ui::{icon, theme, widgets};
use crate::geometry::Outline;
use crate::rules::{Battle, Piece};
use crate::scenario::{Scenario, Side};

/// A tag is tried at this many distances from its unit, a few points apart.
const DISTANCES: u8 = 24;
const STEP_POINTS: f32 = 4.0;

pub fn draw_tags(
    playback: Res<Playback>,
    drawn: DrawnPieces,
    pen: Res<Pen>,
    commanders: Query<&Miniature, With<Commander>>,
    mut tags: ResMut<NameTags>,
) {
    let battle = playback.shown();
    let size = letter_size(&pen);
    let mut taken = taken_places(&pen, battle);
    let mut commanders: Vec<&Piece> = commanders
        .iter()
        .map(|miniature| battle.piece(miniature.piece))
        .collect();
    commanders.retain(|commander| commander.is_on_table());
    // A query's order changes with the marks, and the first tag gets the best place.
    commanders.sort_by_key(|commander| commander.id);

    tags.0.clear();
    for commander in commanders {
        let label = label(battle.scenario(), commander, is_close(&pen));
        let galley = pen
            .painter
            .layout_no_wrap(label, theme::bold(size), theme::TEXT);
        let unit = battle.piece(commander.unit().unwrap_or(commander.id));
        let at_rest = free_place(
            &pen,
            &unit.outline,
            galley.size() + vec2(size * 0.8, size * 0.3),
            &taken,
        );
        taken.push(at_rest);

        let outline = drawn.outline(battle, unit.id);
        let rect = at_rest.translate(pen.point(outline.centre()) - pen.point(unit.centre()));
        draw_plate(&pen, battle.scenario(), commander.side, rect, &outline);
        pen.painter
            .galley(rect.center() - galley.size() / 2.0, galley, theme::TEXT);
        tags.0.push(NameTag {
            rect,
            commander: commander.id,
        });
    }
}

/// By the pieces at rest, or the tags would hop about while they march.
fn taken_places(pen: &Pen, battle: &Battle) -> Vec<Rect> {
    let mut taken = Vec::new();
    for piece in battle.standing() {
        taken.push(bounds(pen, &piece.outline));
        if !piece.is_commander {
            taken.push(badge_rect(pen, battle.scenario(), &piece.outline));
        }
    }
    taken.extend(
        battle
            .scenario()
            .objectives
            .iter()
            .map(|objective| bounds(pen, &objective.outline)),
    );
    taken
}

/// With a line to the unit, if the tag has had to go some way from it.
fn draw_plate(pen: &Pen, scenario: &Scenario, side: Side, rect: Rect, unit: &Outline) {
    let edge = theme::side_colour(scenario, side).lerp_to_gamma(Color32::WHITE, 0.25);
    let anchor = pen.point(unit.nearest(pen.view.inches(rect.center())));
    if rect.distance_to_pos(anchor) > letter_size(pen) * 1.2 {
        pen.painter
            .line_segment([rect.center(), anchor], (3.5, theme::NIGHT));
        pen.painter
            .line_segment([rect.center(), anchor], (1.5, edge));
    }
    let corners = if side == Side::First {
        rect.height() / 2.0
    } else {
        1.0
    };
    pen.painter.rect(
        rect,
        corners,
        theme::NIGHT,
        (1.5, edge),
        egui::StrokeKind::Middle,
    );
}

fn label(scenario: &Scenario, commander: &Piece, has_room: bool) -> String {
    let listed = &scenario.pieces[commander.id];
    let command = &scenario.commands[listed.command].name;
    let name = if has_room {
        &listed.name
    } else if listed.name.contains(command) {
        command
    } else {
        listed.name.split(' ').next_back().unwrap_or_default()
    };
    let sign = if listed.in_chief {
        icon::CROWN
    } else {
        icon::FLAG_PENNANT
    };
    format!("{sign} {}", widgets::short(name, 220.0))
}

fn bounds(pen: &Pen, outline: &Outline) -> Rect {
    Rect::from_two_pos(
        pen.point(outline.centre() - outline.extents()),
        pen.point(outline.centre() + outline.extents()),
    )
}

/// The nearest place that is clear, and for choice one behind the unit. In a crush it lies just
/// behind, over whatever is there.
fn free_place(pen: &Pen, unit: &Outline, size: Vec2, taken: &[Rect]) -> Rect {
    let own = bounds(pen, unit);
    let back = backwards(unit);
    let place = |way: Vec2, steps: u8| {
        let touching = ((own.size() + size) / 2.0 / way.abs().max(Vec2::splat(0.01))).min_elem();
        Rect::from_center_size(
            own.center() + way * (touching + 2.0 + f32::from(steps) * STEP_POINTS),
            size,
        )
    };
    let picture = pen.painter.clip_rect();
    let is_clear = |rect: &Rect| {
        let is_in_sight = picture.contains_rect(*rect) || !picture.contains_rect(own);
        is_in_sight && !taken.iter().any(|other| other.intersects(*rect))
    };
    let side = back.rot90();
    let ways = [
        back,
        back + side,
        back - side,
        side,
        -side,
        -back,
        side - back,
        -side - back,
    ]
    .map(Vec2::normalized);
    // These go just past the unit's own badge.
    let behind = (0..4).map(|steps| place(back, steps));
    let around = (0..DISTANCES).flat_map(|steps| ways.map(|way| place(way, steps)));
    behind
        .chain(around)
        .find(is_clear)
        .unwrap_or(place(back, 3))
}
