//! What the computer cares about, in points. A stand of plain infantry is worth about one.

use super::stance::Stance;

/// The worth of a stand before its weapons are counted, and what a sure hit each turn would add.
pub const BODY: f32 = 0.5;
pub const BLADE: f32 = 2.5;
pub const BOW: f32 = 2.2;
/// Destroying a unit is worth this many of its stands on top of the hits that it takes.
pub const WHOLE_UNIT: f32 = 1.0;
pub const COMMANDER: f32 = 1.2;
pub const IN_CHIEF: f32 = 7.0;
/// A piece or an objective that decides the battle.
pub const DECISIVE: f32 = 60.0;

/// How much each round of a fight counts beside the one before.
pub const NEXT_ROUND: f32 = 0.8;
/// The share of its volleys that a unit is taken to miss while it is engaged.
pub const IDLE_BOWS: f32 = 0.15;
/// The least that a charge must gain, for each unit in it.
pub const GOOD_CHARGE: f32 = -0.3;

/// The share of an enemy's best charge that is gained by pinning him first.
pub const SPOILING: f32 = 0.8;
/// For each of the target's friends, up to two, who could answer that charge with one of their own.
pub const COUNTERCHARGE: f32 = 2.0;
/// How much worse a charge may be when time is short.
pub const DESPERATION: f32 = 1.0;
/// The hits that a recruit wants to give for each that it takes.
pub const FAIR_ODDS: f32 = 0.95;
pub const ARCHERS_ODDS: f32 = 1.4;
pub const DESPERATE_ODDS: f32 = 0.7;
/// The share of the day after which a side that isn't winning attacks in earnest, and the same if
/// its enemy can wait.
pub const HURRY: f32 = 0.5;
pub const HURRY_EARLY: f32 = 0.25;
/// A fight that should gain this much is worth staying in.
pub const GOING_WELL: f32 = 0.5;

/// What a commander's worth is divided by: as a risk to him in each round of a fight, and as a
/// reason to fight his unit or to shoot at it.
pub const COMMANDER_LASTS_ROUNDS: f32 = 6.0;
pub const COMMANDER_IN_MELEE: f32 = 8.0;
pub const COMMANDER_UNDER_FIRE: f32 = 4.0;
/// A target has had enough once so many hits too many are planned for it. More count for this much.
pub const HITS_TO_SPARE: f32 = 0.5;
pub const SPARE_VOLLEY: f32 = 0.1;

/// A commander's safety, in inches from the enemy: the most that count, what each stand of his unit
/// adds, and how much makes it worth changing units.
pub const FAR_ENOUGH: f32 = 30.0;
pub const SAFETY_PER_STAND: f32 = 3.0;
pub const MUCH_SAFER: f32 = 6.0;
/// To a commander who seeks a unit, one that is fighting is worth so many more stands.
pub const LEADING_A_FIGHT: f32 = 2.0;

pub const SHOT: f32 = 2.5;
pub const CHARGE: f32 = 1.0;
/// So many times more, for an army that must advance: hanging back only keeps it under fire.
pub const NO_WAY_BACK: f32 = 3.0;
/// What is left of a charge's worth when its target moves first.
pub const MAY_SLIP_AWAY: f32 = 0.33;
/// For starting a fight that friends could join.
pub const PIN: f32 = 1.5;
pub const CAUTION: f32 = 0.2;
/// What is left of it when time is short.
pub const CAUTION_IN_A_HURRY: f32 = 0.3;
/// A volley that might be suffered, beside a charge.
pub const ENEMY_VOLLEY: f32 = 0.6;
/// What a charge threatens beyond a fair duel, since it pins a unit for others to join.
pub const OUTNUMBERED: f32 = 0.9;
/// The least chance that a charger picks this unit of all that he can reach.
pub const SINGLED_OUT: f32 = 0.5;
/// A threat that can't be carried out until next turn.
pub const NEXT_TURN: f32 = 0.7;
pub const OPEN_FLANK: f32 = 0.6;
pub const GOOD_GROUND: f32 = 3.0;
/// For each inch from the place that the plan gives a unit.
pub const OUT_OF_LINE: f32 = 0.075;
/// So many times more, for a unit that has yet to reach the fighting.
pub const ON_THE_MARCH: f32 = 2.4;
/// So many times more, against an army that must advance. At 3.5, Greeks who give no moves win most
/// Marathons.
pub const STAND_FAST: f32 = 3.0;
/// For each friend close by, up to two.
pub const SUPPORT: f32 = 0.3;
/// For moving at all, so that nobody shuffles.
pub const MOVING: f32 = 0.05;

/// The turns that a general looks ahead from a move, and from a charge.
pub const MOVE_HORIZON: u16 = 3;
pub const CHARGE_HORIZON: u16 = 2;
/// At the end of a playout: for having won, and how far the forecast of a fight still going on is
/// trusted.
pub const VICTORY: f32 = 15.0;
pub const UNFINISHED: f32 = 0.35;
/// How much better than the plan in hand another must look, since playouts are noisy.
pub const CONVICTION: f32 = 0.5;
/// A plan is dropped once its playouts add up to this much less.
pub const FALLEN_BEHIND: f32 = 1.0;
/// What a general tries adding to the least gain that a veteran asks of a charge.
pub const DARING: [f32; 4] = [-1.0, 1.0, -2.5, 2.5];
/// The work for one phase, in pieces times turns played out. Being work and not time, it gives the
/// same plan anywhere.
pub const MOVE_WORK: usize = 48_000;
pub const CHARGE_WORK: usize = 20_000;
/// The playouts that a plan gets if it keeps looking good.
pub const SAMPLES: u64 = 12;

/// How much more than usual a stance makes a unit fear the enemy, and keep to its destination.
pub struct Temperament {
    pub caution: f32,
    pub discipline: f32,
}

pub fn temperament(stance: Stance) -> Temperament {
    match stance {
        Stance::Attack => Temperament {
            caution: 0.6,
            discipline: 1.0,
        },
        Stance::Skirmish => Temperament {
            caution: 1.8,
            discipline: 1.5,
        },
        Stance::Reserve => Temperament {
            caution: 2.0,
            discipline: 2.0,
        },
        Stance::Hold | Stance::Flank | Stance::Objective(_) | Stance::Ground(_) => Temperament {
            caution: 1.0,
            discipline: 2.0,
        },
        Stance::Advance | Stance::Escape => Temperament {
            caution: 1.0,
            discipline: 1.0,
        },
    }
}
