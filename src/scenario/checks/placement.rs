//! Checks that everything starts where it may.

use index_vec::IndexSlice;

use crate::geometry::{Vec2, at_least, within};
use crate::message::Message;
use crate::scenario::build::origin::Origin;
use crate::scenario::ids::{PieceId, Side};
use crate::scenario::model::Scenario;
use crate::scenario::problem::Problems;

/// As at the end of a move (M4).
const ENEMY_GAP: f32 = 0.25;

pub fn check(
    scenario: &Scenario,
    origins: &IndexSlice<PieceId, [Origin]>,
    problems: &mut Problems,
) {
    let mut pieces: Vec<PieceId> = scenario.pieces.indices().collect();
    pieces.retain(|&piece| has_known_outline(scenario, piece, &origins[piece], problems));
    for (nth, &piece) in pieces.iter().enumerate() {
        if let Some(fault) = fault(scenario, piece, &origins[piece], &pieces[..nth]) {
            problems.error(origins[piece].path(), fault);
        }
    }
    check_objectives(scenario, problems);
    check_boxes(scenario, problems);
}

/// A piece of unknown size or place would only bring errors that follow from that one.
fn has_known_outline(
    scenario: &Scenario,
    piece: PieceId,
    origin: &Origin,
    problems: &Problems,
) -> bool {
    let troop = scenario.pieces[piece].troop.index();
    !problems.has_error_under(&origin.entry)
        && !problems.has_error_under(&format!("troops[{troop}].base"))
        && !problems.has_error_under(&format!("troops[{troop}].stands"))
}

fn fault(
    scenario: &Scenario,
    piece: PieceId,
    origin: &Origin,
    earlier: &[PieceId],
) -> Option<Message> {
    // The layout has already found room for a piece with no position, or said that there is none.
    if origin.at.is_none() {
        return too_far_from_objective(scenario, piece);
    }
    out_of_bounds(scenario, piece)
        .or_else(|| on_barred_ground(scenario, piece))
        .or_else(|| {
            earlier
                .iter()
                .find_map(|&other| too_close(scenario, piece, other))
        })
        .or_else(|| too_far_from_objective(scenario, piece))
}

/// A deployed piece starts in its side's box, and a reinforcement anywhere on the table.
fn out_of_bounds(scenario: &Scenario, piece: PieceId) -> Option<Message> {
    let outline = scenario.start_of(piece);
    let in_box = scenario.is_deployed(piece);
    let side_box = scenario.armies[scenario.pieces[piece].side].deployment;
    let whole_table = (Vec2::ZERO, scenario.table);
    let (low, high) = if in_box { side_box } else { whole_table };
    if outline.is_inside(low, high) {
        return None;
    }
    let name = &scenario.pieces[piece].name;
    let least = low + outline.extents();
    let most = high - outline.extents();
    if !least.cmple(most).all() {
        return Some(message!("problem-too-big", piece = name, in_box = in_box));
    }
    let fit = outline.centre().max(least).min(most);
    let x = format!("{:.2}", fit.x);
    let y = format!("{:.2}", fit.y);
    Some(message!(
        "problem-outside",
        piece = name,
        in_box = in_box,
        x = x,
        y = y
    ))
}

fn on_barred_ground(scenario: &Scenario, piece: PieceId) -> Option<Message> {
    let outline = scenario.start_of(piece);
    let terrain = scenario
        .terrain
        .iter()
        .find(|terrain| terrain.blocks.has(piece) && terrain.ground.overlaps(&outline));
    let objective = scenario
        .objectives
        .iter()
        .find(|objective| objective.outline.overlaps(&outline));
    let ground = terrain
        .map(|terrain| &terrain.name)
        .or(objective.map(|objective| &objective.name))?;
    Some(message!(
        "problem-stands-on",
        piece = &scenario.pieces[piece].name,
        ground = ground
    ))
}

fn too_close(scenario: &Scenario, piece: PieceId, other_piece: PieceId) -> Option<Message> {
    let own = &scenario.pieces[piece];
    let other = &scenario.pieces[other_piece];
    let are_both_deployed = scenario.is_deployed(piece) && scenario.is_deployed(other_piece);
    let come_on_together = are_both_deployed || other.command == own.command;
    if other.with.is_some() || !come_on_together {
        return None;
    }
    let outline = scenario.start_of(piece);
    let other_outline = scenario.start_of(other_piece);
    if !outline.may_be_within(&other_outline, ENEMY_GAP) {
        return None;
    }
    if outline.overlaps(&other_outline) {
        let size = outline.size();
        return Some(message!(
            "problem-overlaps",
            piece = &own.name,
            other = &other.name,
            width = size.x,
            depth = size.y
        ));
    }
    if other.side != own.side && !at_least(outline.gap(&other_outline), ENEMY_GAP) {
        return Some(message!(
            "problem-touches-enemy",
            piece = &own.name,
            other = &other.name
        ));
    }
    None
}

fn too_far_from_objective(scenario: &Scenario, piece: PieceId) -> Option<Message> {
    let listed = &scenario.pieces[piece];
    let outline = scenario.start_of(listed.with.unwrap_or(piece));
    for &rule in &listed.rules {
        let Some(tie) = scenario.rules[rule].effect.objective_tie() else {
            continue;
        };
        let Some(objective) = scenario.objectives.get(tie.objective) else {
            continue;
        };
        let gap = outline.gap(&objective.outline);
        if !within(gap, tie.starts_within) {
            return Some(message!(
                "problem-starts-too-far",
                piece = &listed.name,
                gap = format!("{gap:.1}"),
                objective = &objective.name,
                limit = tie.starts_within,
            ));
        }
    }
    None
}

fn check_objectives(scenario: &Scenario, problems: &mut Problems) {
    for (index, objective) in scenario.objectives.iter().enumerate() {
        let path = &format!("objectives[{index}].at");
        let name = &objective.name;
        if !objective.outline.is_inside(Vec2::ZERO, scenario.table)
            && !problems.has_error_under(path)
        {
            problems.error(
                path,
                message!("problem-objective-off-table", objective = name),
            );
        }
        let mut earlier = scenario.objectives.iter().take(index);
        if let Some(other) = earlier.find(|other| other.outline.overlaps(&objective.outline)) {
            problems.error(
                path,
                message!(
                    "problem-objectives-overlap",
                    objective = name,
                    other = &other.name
                ),
            );
        }
    }
}

fn check_boxes(scenario: &Scenario, problems: &mut Problems) {
    let (first_low, first_high) = scenario.armies[Side::First].deployment;
    let (second_low, second_high) = scenario.armies[Side::Second].deployment;
    if (first_low - ENEMY_GAP).cmplt(second_high).all()
        && (second_low - ENEMY_GAP).cmplt(first_high).all()
    {
        problems.error("sides[1].box", message!("problem-boxes-touch"));
    }
}
