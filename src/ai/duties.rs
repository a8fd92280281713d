//! The moves that come before any plan: guarding an objective, getting away, and finding a
//! commander a unit.

use super::best::best;
use super::measure::rough_gap;
use super::planner::Planner;
use super::stance::Stance;
use super::weights;
use crate::geometry::{Pose, Vec2, vec2};
use crate::rules::{Order, Piece};
use crate::scenario::ObjectiveId;

/// The most units that are tried as an objective's guards, and as a commander's escort.
const GUARDS_TRIED: usize = 4;
const ESCORTS_TRIED: usize = 3;
/// Stands in for the speed of a unit that can't move.
const LEAST_SPEED: f32 = 0.1;
/// About the inches from a commander's centre to the edge of his base.
const COMMANDER_RADIUS: f32 = 0.75;
/// A unit with no more stands than this is a poor escort.
const WORN_STANDS: u8 = 3;
/// Straight back, and back to either side.
const WAYS_BACK: [Vec2; 3] = [vec2(0.0, -1.0), vec2(0.6, -0.8), vec2(-0.6, -0.8)];

/// Keeps so many units touching each objective, and keeps a tethered commander's unit with him.
pub fn guard(planner: &mut Planner, guards_wanted: usize) {
    let tethered = planner.pick(|piece| planner.battle.tether(piece).is_some());
    let objectives: Vec<_> = planner
        .aims
        .held_by(&planner.battle, planner.side)
        .collect();
    for objective in objectives {
        guard_objective(planner, objective, guards_wanted);
    }
    planner
        .on_duty
        .extend(tethered.iter().filter_map(Piece::unit));
}

fn guard_objective(planner: &mut Planner, objective: ObjectiveId, guards_wanted: usize) {
    let guards: Vec<_> = planner
        .battle
        .guards(objective)
        .map(|guard| guard.id)
        .collect();
    planner.on_duty.extend(&guards);
    let outline = planner.battle.scenario().objectives[objective].outline;
    let mut candidates = planner.pick(|piece| {
        planner.is_free(piece) && !piece.is_commander && !planner.aims.is_vital(piece)
    });
    let turns_away =
        |piece: &Piece| rough_gap(&piece.outline, &outline) / planner.speed(piece).max(LEAST_SPEED);
    candidates.sort_by(|a, b| turns_away(a).total_cmp(&turns_away(b)));
    let mut guards_missing = guards_wanted.saturating_sub(guards.len());
    for candidate in candidates.iter().take(GUARDS_TRIED) {
        if guards_missing == 0 {
            break;
        }
        if try_to_guard(planner, candidate, objective) {
            guards_missing -= 1;
        }
    }
    let is_guarded = planner.battle.guards(objective).next().is_some();
    if !is_guarded && let Some(nearest) = candidates.first() {
        planner.step_towards(nearest.id, nearest.pose().at(outline.centre()));
        planner.on_duty.push(nearest.id);
    }
}

/// Puts a unit's back, or failing that any part of it, against the objective.
fn try_to_guard(planner: &mut Planner, piece: &Piece, objective: ObjectiveId) -> bool {
    let outline = planner.battle.scenario().objectives[objective].outline;
    if rough_gap(&piece.outline, &outline) > planner.speed(piece) {
        return false;
    }
    let ahead = planner.forward();
    let backs = [ahead, ahead.perp(), -ahead.perp(), -ahead]
        .map(|out| Pose::new(outline.centre() + out, out));
    let turned = [
        piece.pose(),
        Pose::new(piece.centre(), piece.pose().right()),
    ];
    let mut poses = backs
        .into_iter()
        .chain(turned)
        .map(|near| planner.battle.touching(piece.id, objective, near));
    let Some(travel) = poses.find_map(|pose| planner.battle.find_move(piece.id, pose)) else {
        return false;
    };
    planner.give(Order::Move {
        piece: piece.id,
        to: travel.end(),
    })
}

#[derive(Clone, Copy, PartialEq)]
pub enum WhoEscapes {
    Anyone,
    /// Those whose escape helps to win.
    Runners,
}

/// Sends pieces that may escape towards the far edge.
pub fn escape(planner: &mut Planner, who: WhoEscapes) {
    let forward = planner.forward();
    let mut runners = planner.pick(|piece| should_escape(planner, piece, who));
    runners.sort_by(|a, b| b.centre().dot(forward).total_cmp(&a.centre().dot(forward)));
    let far = planner.battle.scenario().table.length();
    for runner in runners {
        planner.step_towards(
            runner.id,
            Pose::new(runner.centre() + forward * far, forward),
        );
        planner.on_duty.push(runner.id);
        let command = planner.battle.scenario().pieces[runner.id].command;
        for chosen in planner
            .stances
            .iter_mut()
            .filter(|chosen| chosen.command == command)
        {
            chosen.stance = Stance::Escape;
        }
    }
}

fn should_escape(planner: &Planner, piece: &Piece, who: WhoEscapes) -> bool {
    let battle = &planner.battle;
    if !battle.may_escape(piece.id) {
        return false;
    }
    if who == WhoEscapes::Runners && !planner.aims.runners.contains(&piece.id) {
        return false;
    }
    let can_move = planner.is_free(piece.unit().map_or(piece, |unit| battle.piece(unit)));
    let leaves_with_unit = piece.unit().is_some_and(|unit| battle.may_escape(unit));
    can_move && !leaves_with_unit && battle.tether(piece).is_none()
}

/// A lone commander joins a unit: a safe one if the battle hangs on him, and otherwise a strong one
/// or one that is fighting.
pub fn rejoin(planner: &mut Planner) {
    for commander in planner.pick(|piece| piece.is_commander && planner.is_free(piece)) {
        let is_vital = planner.aims.is_vital(&commander);
        let mut escorts = escorts_in_reach(planner, &commander);
        if is_vital {
            escorts.retain(|unit| !unit.is_engaged());
            escorts.sort_by(|a, b| safety(planner, b).total_cmp(&safety(planner, a)));
        } else {
            escorts.sort_by(|a, b| worth_leading(b).total_cmp(&worth_leading(a)));
        }
        if !try_to_join(planner, &commander, &escorts) && !is_vital {
            ride_to_nearest_unit(planner, &commander);
        }
    }
}

fn try_to_join(planner: &mut Planner, commander: &Piece, escorts: &[Piece]) -> bool {
    for unit in escorts.iter().take(ESCORTS_TRIED) {
        if planner.give(Order::Join {
            commander: commander.id,
            unit: unit.id,
        }) {
            return true;
        }
    }
    false
}

fn ride_to_nearest_unit(planner: &mut Planner, commander: &Piece) {
    let units = planner
        .battle
        .army(planner.side)
        .iter()
        .filter(|unit| can_escort(unit));
    if let Some(centre) =
        best(units, |unit| -unit.centre().distance(commander.centre())).map(Piece::centre)
    {
        planner.step_towards(commander.id, commander.pose().at(centre));
        planner.on_duty.push(commander.id);
    }
}

/// A commander on whom the battle hangs leaves a worn unit for a safer one.
pub fn shelter(planner: &mut Planner) {
    for commander in planner.pick(|piece| piece.is_commander && planner.aims.is_vital(piece)) {
        let Some(unit) = commander.unit().map(|unit| *planner.battle.piece(unit)) else {
            continue;
        };
        if unit.stands > WORN_STANDS {
            continue;
        }
        let least_safety = safety(planner, &unit) + weights::MUCH_SAFER;
        let mut escorts = escorts_in_reach(planner, &commander);
        escorts.retain(|escort| !escort.is_engaged() && safety(planner, escort) > least_safety);
        if let Some(escort) = best(escorts, |escort| safety(planner, escort)) {
            planner.give(Order::Join {
                commander: commander.id,
                unit: escort.id,
            });
        }
    }
}

fn can_escort(unit: &Piece) -> bool {
    unit.is_standing() && !unit.is_commander && unit.commander.is_none()
}

fn escorts_in_reach(planner: &Planner, commander: &Piece) -> Vec<Piece> {
    let speed = planner.speed(commander);
    let near = planner.battle.near(commander.centre(), speed);
    let is_in_reach =
        |unit: &&Piece| unit.outline.distance(commander.centre()) <= speed + COMMANDER_RADIUS;
    near.filter(|unit| unit.side == planner.side && can_escort(unit))
        .filter(is_in_reach)
        .copied()
        .collect()
}

/// In inches from the enemy.
fn safety(planner: &Planner, unit: &Piece) -> f32 {
    let room = planner
        .nearest_enemy(unit.centre())
        .map_or(0.0, |enemy| enemy.centre().distance(unit.centre()));
    room.min(weights::FAR_ENOUGH)
        + planner.speed(unit)
        + weights::SAFETY_PER_STAND * f32::from(unit.stands)
}

/// In stands.
fn worth_leading(unit: &Piece) -> f32 {
    f32::from(unit.stands)
        + if unit.is_engaged() {
            weights::LEADING_A_FIGHT
        } else {
            0.0
        }
}

/// Rides clear by the first way back that goes half of the distance, or else by the longest.
pub fn break_off(planner: &mut Planner, piece: &Piece) {
    let Ok(inches) = planner.battle.retreat_allowance(piece) else {
        return;
    };
    let mut longest: Option<Vec2> = None;
    for way in WAYS_BACK {
        let end = planner
            .battle
            .retreat_towards(piece.id, piece.pose().world(way * inches));
        longest = best(longest.into_iter().chain(end), |end| {
            end.distance(piece.centre())
        });
        if longest.is_some_and(|end| end.distance(piece.centre()) > inches / 2.0) {
            break;
        }
    }
    if let Some(to) = longest {
        planner.give(Order::Retreat {
            piece: piece.id,
            to,
        });
    }
}
