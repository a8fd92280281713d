//! What the pointer does while a tool is in use. The phase then sees none of its clicks or drags.

use bevy::prelude::*;

use super::selecting::select_spot;
use crate::app::phases::{Selection, Situation, Spot, TableDrag, TableInput, Tool, Tools};
use crate::app::screens::battle::requests::Requests;
use crate::geometry::Segment;
use crate::rules::Act;

/// A freehand arrow takes a new point when the pointer has gone this far.
const ARROW_STEP_INCHES: f32 = 0.8;

pub fn use_tools(
    situation: Situation,
    mut input: ResMut<TableInput>,
    mut tools: ResMut<Tools>,
    mut selection: ResMut<Selection>,
    mut requests: ResMut<Requests>,
) {
    if tools.active == Tool::Play {
        return;
    }
    if let Some(spot) = input.click.take() {
        select_spot(&situation, &mut selection, spot, input.shift);
    }
    if let Some(spot) = input.drag_start.take() {
        selection.drag = Some(begin_drag(spot, &mut tools, &mut selection));
    }
    let Some(Spot { point, .. }) = input.drag_at else {
        return;
    };
    match selection.drag {
        Some(TableDrag::Ruler { from }) => tools.ruler = Some(Segment(from, point)),
        Some(TableDrag::Arrow) => extend_arrow(&mut tools, point),
        Some(TableDrag::UmpireMove { piece, from }) if input.drag_end.is_some() => {
            let pose = situation.battle().piece(piece).pose();
            let to = pose.at(pose.centre + point - from);
            requests.umpire(situation.game().battle(), Act::Move { piece, to });
        }
        _ => {}
    }
}

fn begin_drag(spot: Spot, tools: &mut Tools, selection: &mut Selection) -> TableDrag {
    match (tools.active, spot.piece()) {
        (Tool::Ruler, _) => TableDrag::Ruler { from: spot.point },
        (Tool::Arrow, _) => {
            tools.arrows.push(vec![spot.point]);
            TableDrag::Arrow
        }
        (Tool::UmpireMove, Some(piece)) => {
            selection.select([piece]);
            TableDrag::UmpireMove {
                piece,
                from: spot.point,
            }
        }
        (Tool::Play | Tool::Pan | Tool::UmpireMove, _) => TableDrag::Pan,
    }
}

fn extend_arrow(tools: &mut Tools, point: Vec2) {
    if let Some(arrow) = tools.arrows.last_mut()
        && arrow
            .last()
            .is_none_or(|last| last.distance(point) > ARROW_STEP_INCHES)
    {
        arrow.push(point);
    }
}
