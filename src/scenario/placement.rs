//! Checks that everything starts where it may.

use index_vec::IndexSlice;

use super::armies::Origin;
use super::{Effect, PieceId, Problems, Scenario, Side};
use crate::geometry::{Vec2, at_least, within};

/// As at the end of a move (M4).
const ENEMY_GAP: f32 = 0.25;

pub fn check(scenario: &Scenario, origins: &IndexSlice<PieceId, [Origin]>, problems: &mut Problems) {
    // A piece of unknown size or place would only bring errors that follow from that one.
    let sound = |&piece: &PieceId| {
        !problems.has_error_under(&origins[piece].entry)
            && !problems.has_error_under(&format!("troops[{}].base", scenario.pieces[piece].troop.index()))
            && !problems.has_error_under(&format!("troops[{}].stands", scenario.pieces[piece].troop.index()))
    };
    let pieces: Vec<PieceId> = scenario.pieces.indices().filter(sound).collect();
    for (nth, &piece) in pieces.iter().enumerate() {
        let path = origins[piece].path();
        // The layout has already found room for the others, or said that there is none.
        let placed = origins[piece].at.is_some();
        let fault = placed.then(|| ground(scenario, piece).or_else(|| crowd(scenario, piece, &pieces[..nth])));
        if let Some(fault) = fault.flatten().or_else(|| tether(scenario, piece)) {
            problems.error(path, format!("{} {fault}", scenario.pieces[piece].name));
        }
    }
    objectives(scenario, problems);
    let [(low, high), (other_low, other_high)] = Side::BOTH.map(|side| scenario.armies[side].deployment);
    if (low - ENEMY_GAP).cmplt(other_high).all() && (other_low - ENEMY_GAP).cmplt(high).all() {
        problems.error("sides[1].box", "the two sides' boxes touch or overlap; leave some ground between them");
    }
}

fn ground(scenario: &Scenario, piece: PieceId) -> Option<String> {
    let (outline, (low, high)) = (scenario.start_of(piece), scenario.armies[scenario.pieces[piece].side].deployment);
    let (place, low, high) = if scenario.is_deployed(piece) {
        ("its side's box", low, high)
    } else {
        ("the table", Vec2::ZERO, scenario.table)
    };
    if !outline.is_inside(low, high) {
        let (least, most) = (low + outline.extents(), high - outline.extents());
        let fits = outline.centre().max(least).min(most);
        return Some(match least.cmple(most).all() {
            true => format!("is not wholly inside {place}; it would fit at ({:.2}, {:.2})", fits.x, fits.y),
            false => format!("is too big for {place}; enlarge that or shrink the unit"),
        });
    }
    let terrain =
        scenario.terrain.iter().find(|terrain| terrain.blocks.has(piece) && terrain.ground.overlaps(&outline));
    let objective = scenario.objectives.iter().find(|objective| objective.outline.overlaps(&outline));
    let name = terrain.map(|terrain| &terrain.name).or(objective.map(|objective| &objective.name))?;
    Some(format!("stands on '{name}', which it can't enter; move one of them"))
}

fn crowd(scenario: &Scenario, piece: PieceId, earlier: &[PieceId]) -> Option<String> {
    let (own, outline) = (&scenario.pieces[piece], scenario.start_of(piece));
    earlier.iter().find_map(|&id| {
        let (other, theirs) = (&scenario.pieces[id], scenario.start_of(id));
        let together = other.command == own.command || scenario.is_deployed(piece) && scenario.is_deployed(id);
        if other.with.is_some() || !together || !outline.may_be_within(&theirs, ENEMY_GAP) {
            None
        } else if outline.overlaps(&theirs) {
            let size = outline.size();
            Some(format!("overlaps {}; it is {} wide and {} deep, so move them apart", other.name, size.x, size.y))
        } else {
            let close = other.side != own.side && !at_least(outline.gap(&theirs), ENEMY_GAP);
            close.then(|| format!("touches its enemy, {}; move them apart", other.name))
        }
    })
}

fn tether(scenario: &Scenario, piece: PieceId) -> Option<String> {
    let outline = scenario.start_of(scenario.pieces[piece].with.unwrap_or(piece));
    scenario.pieces[piece].rules.iter().find_map(|&rule| {
        let Effect::StaysNear { objective, starts_within, .. } = scenario.rules[rule].effect else { return None };
        let objective = scenario.objectives.get(objective)?;
        let (gap, name) = (outline.gap(&objective.outline), &objective.name);
        let fault = format!("starts {gap:.1} from {name} and must start within {starts_within}; place it nearer");
        (!within(gap, starts_within)).then_some(fault)
    })
}

fn objectives(scenario: &Scenario, problems: &mut Problems) {
    for (index, objective) in scenario.objectives.iter().enumerate() {
        let (path, name) = (&format!("objectives[{index}].at"), &objective.name);
        if !objective.outline.is_inside(Vec2::ZERO, scenario.table) && !problems.has_error_under(path) {
            problems.error(path, format!("{name} is partly off the table; move it in"));
        }
        if let Some(other) =
            scenario.objectives.iter().take(index).find(|other| other.outline.overlaps(&objective.outline))
        {
            problems.error(path, format!("{name} overlaps {}; move them apart", other.name));
        }
    }
}
