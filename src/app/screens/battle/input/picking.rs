//! Finds what the pointer is on, and what it is doing there.

use bevy::prelude::*;

use crate::app::phases::{NameTags, Spot, TableInput};
use crate::app::playback::Playback;
use crate::app::table::{LegalTarget, Targetable, View};
use crate::app::ui::egui::{CursorIcon, PointerButton, Pos2, Response};
use crate::app::ui::guard;
use crate::rules::{Battle, Target};
use crate::scenario::PieceId;

/// A finger may miss by this many points.
const LEEWAY: f32 = 9.0;

/// The one egui widget that covers the table, as it is in this frame.
#[derive(Resource)]
pub struct TableWidget(pub Response);

type Targets<'w, 's> = Query<'w, 's, (&'static Targetable, Has<LegalTarget>)>;

pub fn read_pointer(
    table: Res<TableWidget>,
    playback: Res<Playback>,
    view: Res<View>,
    tags: Res<NameTags>,
    targets: Targets,
    mut input: ResMut<TableInput>,
) {
    let TableWidget(table) = &*table;
    let battle = playback.shown();
    let spot = |at: Pos2| Spot {
        point: view.inches(at),
        target: target_at(battle, &view, &targets, at),
        tag: tag_at(battle, &view, &tags, at),
    };
    let shift = table.ctx.input(|input| input.modifiers.shift);
    *input = TableInput {
        hover: table.hover_pos().map(spot),
        shift,
        ..default()
    };
    if input
        .hover
        .is_some_and(|hover| hover.target.is_some() || hover.tag.is_some())
    {
        table.ctx.set_cursor_icon(CursorIcon::PointingHand);
    }
    let Some(at) = table.interact_pointer_pos() else {
        return;
    };
    input.drag_at = Some(spot(at));
    if table.clicked() && !guard::is_second_click(&table.ctx) {
        input.click = input.drag_at;
    }
    if table.drag_started_by(PointerButton::Primary) {
        let origin = table.ctx.input(|input| input.pointer.press_origin());
        input.drag_start = Some(spot(origin.unwrap_or(at)));
    }
    if table.drag_stopped() {
        input.drag_end = input.drag_at;
    }
}

/// The nearest. Of two that are as near, a legal target is the one that was meant.
fn target_at(battle: &Battle, view: &View, targets: &Targets, at: Pos2) -> Option<Target> {
    let point = view.inches(at);
    let mut nearest = None;
    let mut least_gap = LEEWAY / view.scale();
    for (&Targetable(target), is_legal) in targets {
        if matches!(target, Target::Piece(piece) if !battle.piece(piece).is_standing()) {
            continue;
        }
        let gap = battle.outline_of(target).distance(point);
        if gap < least_gap || (gap == least_gap && is_legal) {
            nearest = Some(target);
            least_gap = gap;
        }
    }
    nearest
}

/// In a crush a tag may have to lie over a piece, and then it gives way.
fn tag_at(battle: &Battle, view: &View, tags: &NameTags, at: Pos2) -> Option<PieceId> {
    let tag = tags
        .0
        .iter()
        .rfind(|tag| tag.rect.expand(2.0).contains(at))?;
    let covers_piece = battle
        .standing()
        .any(|piece| piece.outline.distance(view.inches(at)) == 0.0);
    (!covers_piece).then_some(tag.commander)
}
