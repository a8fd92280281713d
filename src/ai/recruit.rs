//! The recruit follows the drill book and never looks ahead.

use futures_lite::future::yield_now;

use super::destination::destinations;
use super::duties::WhoEscapes;
use super::planner::Planner;
use super::{charging, drill, duties, melee, shooting};
use crate::scenario::Phase;

/// For each objective.
const GUARDS: usize = 1;

pub async fn think(planner: &mut Planner<'_>) {
    match planner.battle.step().phase {
        Phase::Deploy | Phase::Melee => {}
        Phase::Move => march(planner).await,
        Phase::Shoot => shooting::at_nearest(planner),
        Phase::Charge => {
            charging::capture(planner);
            charging::on_good_odds(planner);
            melee::challenge(planner);
        }
        Phase::Retreat => {
            for piece in planner.pick(|piece| piece.is_engaged() && !piece.acted) {
                duties::break_off(planner, &piece);
            }
        }
    }
}

async fn march(planner: &mut Planner<'_>) {
    planner.stances = drill::stances(planner);
    duties::guard(planner, GUARDS);
    duties::escape(planner, WhoEscapes::Anyone);
    duties::rejoin(planner);
    for destination in destinations(planner) {
        planner.step_towards(destination.piece, destination.pose);
        yield_now().await;
    }
}
