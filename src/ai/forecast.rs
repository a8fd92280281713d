//! What shots and fights are likely to gain, in points. The dice all come from the rules.

use super::aims::{Aims, life};
use super::weights;
use crate::geometry::{Outline, Pose, Vec2};
use crate::rules::{Battle, Face, Piece, Roll, odds};

const ROUNDS: usize = 4;

/// The average number of hits.
pub fn hits(roll: &Roll) -> f32 {
    let chance = |needs| odds::chance(needs) as f32;
    f32::from(roll.dice) * chance(roll.needs)
        + roll.commander.map_or(0.0, |(_, needs)| roll.commanders_dice() as f32 * chance(needs))
}

/// The exact average worth of what a roll removes.
pub fn harm(aims: &Aims, roll: &Roll, target: &Piece) -> f32 {
    let harm = odds::harm(roll, target);
    aims.per_hit(target.id) * (harm.stands - harm.destroys) as f32 + aims.bounty(target.id) * harm.destroys as f32
}

/// The gap between two outlines along the line that joins them: never more than the true gap, and quicker.
pub fn rough_gap(one: &Outline, other: &Outline) -> f32 {
    let (towards, distance) = (other.centre() - one.centre()).normalize_and_length();
    distance - one.extent(towards) - other.extent(towards)
}

/// The two pieces about as a charge on the face that looks `outwards` would leave them.
pub fn clash(charger: &Piece, target: &Piece, face: Face, outwards: Vec2) -> (Piece, Piece) {
    let centre = target.centre() + outwards * (target.outline.extent(outwards) + charger.outline.half.y);
    let (mut charger, mut target) = (charger.moved(Pose::new(centre, -outwards)), *target);
    charger.charging = true;
    target.flanked |= face != Face::Front && !charger.is_commander;
    (charger, target)
}

/// One piece in a fight with a certain enemy.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    life: f32,
    per_hit: f32,
    bounty: f32,
    /// Its hits in the first round and, at the same strength, in later ones.
    pub blows: [f32; 2],
    /// What each round costs in danger to its commander and in volleys not shot.
    upkeep: f32,
}

impl Fighter {
    /// A piece that strikes no blows.
    pub fn idle(battle: &Battle, aims: &Aims, piece: &Piece) -> Self {
        let (per_hit, bounty) = (aims.per_hit(piece.id), aims.bounty(piece.id));
        let peril = piece.commander.map_or(0.0, |commander| aims.bounty(commander) / 6.0);
        let bows = battle.scenario().troop(piece.id).shoots.map_or(0.0, |needs| odds::chance(needs) as f32);
        let upkeep = peril + weights::IDLE_BOWS * bows * f32::from(piece.stands);
        Self { life: life(piece), per_hit, bounty, blows: [0.0; 2], upkeep }
    }

    pub fn new(battle: &Battle, aims: &Aims, piece: &Piece, foe: &Piece) -> Self {
        let first = hits(&battle.melee(piece, foe));
        let mut settled = *piece;
        (settled.charging, settled.flanked) = (false, false);
        let differs = piece.flanked || (piece.charging && aims.impetus);
        let later = if differs { hits(&battle.melee(&settled, foe)) } else { first };
        Self { blows: [first, later], ..Self::idle(battle, aims, piece) }
    }

    /// A straight line fitted to the chance that dice with this average destroy it.
    fn falls(&self, hits: f32) -> f32 {
        (0.58 + (hits - self.life) * 0.5 / self.life.sqrt()).min(0.8 * hits).clamp(0.0, 1.0)
    }

    /// After so many hits on average: the worth lost, the share of its dice left, and the chance that it stands.
    fn after(&self, hits: f32) -> (f32, f32, f32) {
        let falls = self.falls(hits);
        let lost = (hits * (1.0 - 0.3 * falls)).min(self.life);
        (self.per_hit * lost + self.bounty * falls, (self.life - lost + 1.0 - falls) / (self.life + 1.0), 1.0 - falls)
    }

    pub fn loss(&self, hits: f32) -> f32 {
        self.after(hits).0
    }
}

/// Everyone who is on to one enemy. He strikes back at the first.
#[derive(Clone, Copy, Debug)]
pub struct Mob {
    first: Fighter,
    /// The blows and the upkeep of the rest.
    help: ([f32; 2], f32),
    foe: Fighter,
    /// What the next few rounds should gain for the mob.
    pub gain: f32,
}

impl Mob {
    /// Those who are engaged with `foe` already.
    pub fn on(battle: &Battle, aims: &Aims, foe: &Piece) -> Option<Mob> {
        let first = battle.opponent(foe.id)?;
        let fighter = |id| match battle.opponent(id) == Some(foe.id) {
            true => Fighter::new(battle, aims, battle.piece(id), foe),
            false => Fighter::idle(battle, aims, battle.piece(id)),
        };
        let foe_fights = Fighter::new(battle, aims, foe, battle.piece(first));
        let mob = Mob::joined(None, fighter(first), foe_fights);
        let rest = battle.foes(foe.id).filter(|&id| id != first);
        Some(rest.fold(mob, |mob, id| Mob::joined(Some(mob), fighter(id), foe_fights)))
    }

    /// With one more fighter. `foe` is the enemy as this newcomer leaves him.
    pub fn joined(mob: Option<Mob>, fighter: Fighter, foe: Fighter) -> Mob {
        let mut joined = mob.unwrap_or(Mob { first: fighter, help: ([0.0; 2], 0.0), foe, gain: 0.0 });
        if let Some(Mob { help: ([first, later], upkeep), .. }) = mob {
            joined.help = ([first + fighter.blows[0], later + fighter.blows[1]], upkeep + fighter.upkeep);
            if foe.blows[0] < foe.blows[1] {
                joined.foe.blows[0] = joined.foe.blows[0].min(foe.blows[0]);
            }
        }
        Mob { gain: joined.fight(), ..joined }
    }

    fn fight(&self) -> f32 {
        let (mut given, mut taken, mut upkeep) = (0.0, 0.0, 0.0);
        let (mut ours, mut theirs, mut goes_on) = (1.0, 1.0, 1.0);
        let (mut gain, mut before, mut weight) = (0.0, 0.0, 1.0);
        for round in (0..ROUNDS).map(|round| round.min(1)) {
            given += self.first.blows[round] * ours + self.help.0[round];
            taken += self.foe.blows[round] * theirs;
            upkeep += goes_on * (self.first.upkeep + self.help.1 - self.foe.upkeep);
            let (won, lost) = (self.foe.after(given), self.first.after(taken));
            (theirs, ours, goes_on) = (won.1, lost.1, won.2 * lost.2);
            let so_far = won.0 - lost.0 - upkeep;
            gain += weight * (so_far - before);
            (before, weight) = (so_far, weight * weights::PATIENCE);
        }
        gain
    }
}

/// Both sides of a charge from `from`, ready for [`Mob::joined`].
pub fn charge(battle: &Battle, aims: &Aims, charger: &Piece, from: Vec2, target: &Piece) -> (Fighter, Fighter) {
    let (face, outwards) = Face::struck(&target.outline, from);
    let (charger, target) = clash(charger, target, face, outwards);
    (Fighter::new(battle, aims, &charger, &target), Fighter::new(battle, aims, &target, &charger))
}

/// What one more fighter adds.
pub fn gain(mob: Option<Mob>, (fighter, foe): (Fighter, Fighter)) -> f32 {
    Mob::joined(mob, fighter, foe).gain - mob.map_or(0.0, |mob| mob.gain)
}
