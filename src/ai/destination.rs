//! Where a command's stance would have each of its units stand.

use super::approach::{Approach, Formation, near_objective};
use super::best::best;
use super::measure::centre_of;
use super::planner::Planner;
use super::stance::{CommandStance, Stance};
use crate::geometry::Pose;
use crate::rules::Piece;
use crate::scenario::PieceId;

/// The cosine within which a command squares up to the army's front.
const COMMAND_SQUARES_UP: f32 = 0.8;

/// Where a stance would have a unit stand.
#[derive(Clone, Copy, Debug)]
pub struct Destination {
    pub piece: PieceId,
    pub stance: Stance,
    pub pose: Pose,
    /// From the unit, as it is now, to the enemy that it watches.
    pub gap: f32,
    /// It is on its way to the fighting, and should keep its place in the line.
    pub marching: bool,
}

/// For every free piece, those nearest to the enemy first, so that they make room for the rest.
pub fn destinations(planner: &Planner) -> Vec<Destination> {
    let mut destinations = Vec::new();
    let units = planner
        .battle
        .army(planner.side)
        .iter()
        .filter(|piece| piece.is_standing() && !piece.is_commander);
    // Until the fighting starts, the whole army keeps to one pace.
    let army_pace = if planner.battle.engagements().is_empty() {
        slowest_pace(planner, units)
    } else {
        f32::MAX
    };
    for &CommandStance { command, stance } in &planner.stances {
        let free = || {
            planner
                .pieces_of(command)
                .filter(|piece| planner.is_free(piece))
        };
        let fighters = free().filter(|piece| !planner.aims.is_vital(piece));
        let Some(centre) = centre_of(fighters).or_else(|| centre_of(free())) else {
            continue;
        };
        let pace = slowest_pace(planner, free()).min(army_pace);
        let towards = planner
            .nearest_enemy(centre)
            .map_or(planner.forward(), |enemy| enemy.centre() - centre);
        let formation = Formation {
            centre,
            pace,
            heading: planner.square_up(towards, COMMAND_SQUARES_UP),
        };
        destinations.extend(free().map(|piece| destination(planner, piece, &formation, stance)));
    }
    destinations.sort_by(|a, b| a.gap.total_cmp(&b.gap));
    destinations
}

fn slowest_pace<'a>(planner: &Planner, pieces: impl Iterator<Item = &'a Piece>) -> f32 {
    pieces
        .map(|piece| planner.speed(piece))
        .filter(|&speed| speed > 0.0)
        .fold(f32::MAX, f32::min)
}

fn destination(
    planner: &Planner,
    piece: &Piece,
    formation: &Formation,
    stance: Stance,
) -> Destination {
    let stance = if planner.aims.is_vital(piece) || piece.is_commander {
        Stance::Reserve
    } else {
        stance
    };
    let Some(enemy) = enemy_to_watch(planner, piece, stance) else {
        let objective = planner
            .aims
            .held_by(&planner.battle, planner.side.enemy())
            .next();
        let pose = objective.map_or(piece.pose(), |objective| {
            near_objective(planner, piece, objective)
        });
        return Destination {
            piece: piece.id,
            stance,
            pose,
            gap: f32::MAX,
            marching: true,
        };
    };
    let approach = Approach::new(planner, piece, enemy, formation);
    let attacks = match stance {
        Stance::Advance | Stance::Attack | Stance::Flank => true,
        Stance::Objective(objective) => planner.battle.holder(objective) != planner.side,
        _ => false,
    };
    let marching = attacks && !approach.is_in_reach();
    Destination {
        piece: piece.id,
        stance,
        pose: approach.pose_for(stance),
        gap: approach.gap,
        marching,
    }
}

/// The nearest, but archers who aren't in reserve pass over those in a melee, who are safe from
/// them (S2).
fn enemy_to_watch<'a>(planner: &'a Planner, piece: &Piece, stance: Stance) -> Option<&'a Piece> {
    if stance == Stance::Reserve || planner.battle.range(piece).is_none() {
        return planner.nearest_enemy(piece.centre());
    }
    let targets = planner
        .battle
        .enemies(planner.side)
        .filter(|enemy| !enemy.is_commander && !enemy.is_engaged());
    let nearest = best(targets, |enemy| {
        -enemy.centre().distance_squared(piece.centre())
    });
    nearest.or_else(|| planner.nearest_enemy(piece.centre()))
}
