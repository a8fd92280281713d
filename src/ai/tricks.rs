//! Cheap tricks that people try on a computer, as opponents to test it against. Each otherwise
//! plays as a veteran.

use futures_lite::future::block_on;

use super::aims::Aims;
use super::best::best;
use super::destination::destinations;
use super::driver::{give_plan, play_next};
use super::measure::rough_gap;
use super::planner::Planner;
use super::stance::{CommandStance, Stance};
use super::{charging, duties};
use crate::game::Game;
use crate::geometry::Pose;
use crate::rules::{Battle, Order, Piece, Waiting};
use crate::scenario::{Phase, Side};

/// The inches from the enemy's chief at which a rush stops, and at which the bait hovers.
const RUSH_GAP: f32 = 1.5;
const BAIT_GAP: f32 = 13.0;
/// In choosing the bait, an inch of speed counts for so many of distance.
const BAIT_SPEED: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trick {
    StandStill,
    /// Crowds round its objective, or its commander in chief, and feeds in guards one at a time.
    Huddle,
    /// Everyone goes for the enemy's commander in chief.
    RushTheChief,
    ShootAndRun,
    /// One unit hovers in front of the enemy's commander in chief while the rest wait.
    Bait,
}

impl Trick {
    pub const ALL: [Trick; 5] = [
        Self::StandStill,
        Self::Huddle,
        Self::RushTheChief,
        Self::ShootAndRun,
        Self::Bait,
    ];

    /// Plays a battle to its end, with this trick taking over the moves of one side.
    pub fn play_out(self, game: &mut Game, side: Side) {
        let aims = Aims::of(game.battle());
        loop {
            if let Some(orders) = self.orders(game.battle(), &aims, side) {
                let refused = give_plan(game, game.awaited()[0], orders);
                debug_assert_eq!(refused, 0);
            } else if block_on(play_next(game, &aims)).is_none() {
                return;
            }
        }
    }

    /// None whenever the trick leaves the next step to the veteran.
    fn orders(self, battle: &Battle, aims: &Aims, side: Side) -> Option<Vec<Order>> {
        if battle.waiting() != Waiting::Orders(side) {
            return None;
        }
        let commands: Vec<_> = battle.scenario().commands.indices().collect();
        let mut planner = Planner::new(battle.clone(), aims, &commands);
        match (self, battle.step().phase) {
            (_, Phase::Move) => self.march(&mut planner),
            (Self::RushTheChief, Phase::Charge) => rush(&mut planner),
            (Self::ShootAndRun, Phase::Charge) => charging::capture(&mut planner),
            _ => return None,
        }
        Some(planner.orders)
    }

    fn march(self, planner: &mut Planner) {
        if self == Self::StandStill {
            return;
        }
        duties::guard(planner, 1);
        duties::rejoin(planner);
        let objective = planner.aims.held_by(&planner.battle, planner.side).next();
        let objective = objective.map(|objective| {
            planner.battle.scenario().objectives[objective]
                .outline
                .centre()
        });
        let rally = objective.or(chief(planner, planner.side).map(|chief| chief.centre()));
        let free = planner.pick(|piece| planner.is_free(piece) && !planner.aims.is_vital(piece));
        match (self, chief(planner, planner.side.enemy()), rally) {
            (Self::Huddle, _, Some(rally)) => {
                for piece in &free {
                    planner.step_towards(piece.id, piece.pose().at(rally));
                }
            }
            (Self::RushTheChief, Some(chief), _) => {
                for piece in &free {
                    approach(planner, piece, &chief, RUSH_GAP);
                }
            }
            (Self::Bait, Some(chief), _) => {
                let nearness = |piece: &&Piece| {
                    planner.speed(piece) * BAIT_SPEED - piece.centre().distance(chief.centre())
                };
                if let Some(bait) = best(&free, nearness) {
                    approach(planner, bait, &chief, BAIT_GAP);
                }
            }
            (Self::RushTheChief, None, _) => follow(planner, Stance::Attack),
            (Self::ShootAndRun, ..) => follow(planner, Stance::Skirmish),
            _ => {}
        }
    }
}

fn chief(planner: &Planner, side: Side) -> Option<Piece> {
    let in_chief =
        |piece: &&Piece| piece.is_on_table() && planner.battle.scenario().pieces[piece.id].in_chief;
    planner.battle.army(side).iter().find(in_chief).copied()
}

fn approach(planner: &mut Planner, piece: &Piece, enemy: &Piece, gap: f32) {
    let towards = (enemy.centre() - piece.centre()).normalize_or(planner.forward());
    let inches = rough_gap(&piece.outline, &enemy.outline) - gap;
    planner.step_towards(
        piece.id,
        Pose::new(piece.centre() + towards * inches, towards),
    );
}

fn follow(planner: &mut Planner, stance: Stance) {
    planner.stances = planner
        .commands
        .iter()
        .map(|&command| CommandStance { command, stance })
        .collect();
    for destination in destinations(planner) {
        planner.step_towards(destination.piece, destination.pose);
    }
}

fn rush(planner: &mut Planner) {
    if let Some(chief) = chief(planner, planner.side.enemy()) {
        for piece in charging::chargers(planner) {
            planner.give(charging::order(piece.id, chief.unit().unwrap_or(chief.id)));
        }
    }
    charging::capture(planner);
    charging::in_groups(planner, 0.0);
}
