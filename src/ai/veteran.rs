//! The veteran weighs each unit's choices by what they should win and lose.

use std::ops::Range;

use futures_lite::future::yield_now;

use super::destination::destinations;
use super::duties::WhoEscapes;
use super::forecast::FightForecast;
use super::measure::centre_of;
use super::placement::{Survey, place};
use super::planner::Planner;
use super::stance::{CommandStance, Stance};
use super::{charging, drill, duties, melee, shooting, weights};
use crate::geometry::Vec2;
use crate::rules::Piece;
use crate::scenario::{CommandId, Phase, TerrainId};

/// For each objective.
const GUARDS: usize = 2;
/// A hill is worth taking at these distances, unless the enemy is so many inches nearer to it.
const HILL_DISTANCE: Range<f32> = 3.0..18.0;
const ENEMY_HEAD_START: f32 = 4.0;
/// A side can't hold out against so many times its strength for more than so many turns.
const HOPELESS_ODDS: u32 = 5;
const LAST_STAND_TURNS: u32 = 4;

pub async fn think(planner: &mut Planner<'_>) {
    match planner.battle.step().phase {
        Phase::Deploy => {}
        Phase::Move => march(planner, stances(planner)).await,
        Phase::Shoot => shooting::concentrated(planner),
        Phase::Charge => {
            charging::capture(planner);
            charging::in_groups(planner, charging::least_gain(planner));
            melee::challenge(planner);
        }
        Phase::Melee => melee::choose(planner),
        Phase::Retreat => {
            for piece in planner.pick(|piece| piece.is_engaged() && !piece.acted) {
                if planner.battle.retreat_allowance(&piece).is_ok() && !should_stay(planner, &piece)
                {
                    duties::break_off(planner, &piece);
                }
            }
        }
    }
}

/// The drill book's, but a hill within reach is taken.
pub fn stances(planner: &Planner) -> Vec<CommandStance> {
    let mut stances = drill::stances(planner);
    for chosen in stances
        .iter_mut()
        .filter(|chosen| chosen.stance == Stance::Advance)
    {
        if let Some(hill) = hill_for(planner, chosen.command) {
            chosen.stance = Stance::Ground(hill);
        }
    }
    stances
}

/// A hill that a command is about to pass, while the enemy is still some way off.
fn hill_for(planner: &Planner, command: CommandId) -> Option<TerrainId> {
    let centre = centre_of(planner.pieces_of(command))?;
    let enemy = planner.nearest_enemy(centre)?.centre();
    let terrain = &planner.battle.scenario().terrain;
    terrain.position(|land| land.height > 0 && is_on_the_way(land.area.centre(), centre, enemy))
}

fn is_on_the_way(hilltop: Vec2, from: Vec2, enemy: Vec2) -> bool {
    let distance = hilltop.distance(from);
    let is_ahead = (hilltop - from).dot(enemy - from) > 0.0;
    is_ahead
        && distance < hilltop.distance(enemy) + ENEMY_HEAD_START
        && HILL_DISTANCE.contains(&distance)
}

pub async fn march(planner: &mut Planner<'_>, stances: Vec<CommandStance>) {
    planner.stances = stances;
    duties::shelter(planner);
    duties::guard(planner, GUARDS);
    duties::escape(
        planner,
        if is_lost(planner) {
            WhoEscapes::Anyone
        } else {
            WhoEscapes::Runners
        },
    );
    duties::rejoin(planner);
    let destinations = destinations(planner);
    let mut survey = Survey::new(planner, &destinations);
    for destination in &destinations {
        place(planner, &mut survey, destination);
        yield_now().await;
    }
}

/// Night would bring no victory, or far too few are left to last until then.
fn is_lost(planner: &Planner) -> bool {
    let battle = &planner.battle;
    let turns_left = u32::from(battle.scenario().sheet.nightfall - battle.turn());
    let is_outnumbered =
        battle.strength(planner.side) * HOPELESS_ODDS < battle.strength(planner.side.enemy());
    (is_outnumbered && turns_left > LAST_STAND_TURNS) || !planner.wins_at_nightfall()
}

/// Bows do more from a distance. Others stay in a fight that is going well.
fn should_stay(planner: &Planner, piece: &Piece) -> bool {
    let battle = &planner.battle;
    let forecast = |foe| FightForecast::against(battle, planner.aims, battle.piece(foe));
    let is_going_well = |foe| forecast(foe).is_some_and(|fight| fight.gain > weights::GOING_WELL);
    battle.range(piece).is_none() && piece.foes == 1 && battle.foes(piece.id).all(is_going_well)
}
