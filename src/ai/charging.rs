//! Choosing charges.

use super::best;
use super::draft::Draft;
use super::forecast::{self, Fighter, Mob};
use super::stance::is_pressed;
use super::weights;
use crate::rules::{Order, Piece, Target};
use crate::scenario::{ObjectiveId, PieceId};

/// The most units that set on one enemy at once.
const GANG: usize = 3;

/// Takes any objective that lies open.
pub fn capture(draft: &mut Draft) {
    let objectives = &draft.battle.scenario().objectives;
    let open = |&id: &ObjectiveId| draft.battle.holder(id) != draft.side && draft.battle.guards(id).next().is_none();
    for objective in objectives.indices().filter(open).collect::<Vec<_>>() {
        let target = Target::Objective(objective);
        let post = draft.battle.outline_of(target);
        let near = draft.pick(|piece| draft.is_free(piece) && piece.outline.may_be_within(post, draft.speed(piece)));
        near.iter().find(|piece| draft.give(Order::Charge { piece: piece.id, target }));
    }
}

/// The units that may be spared for a charge: not an objective's guards, nor anyone on whom the battle hangs.
pub fn chargers(draft: &Draft) -> Vec<Piece> {
    let battle = &draft.battle;
    let guards = draft.aims.held_by(battle, draft.side).flat_map(|objective| battle.guards(objective));
    let guards: Vec<_> = guards.map(|guard| guard.id).collect();
    let tethered = |piece: &Piece| piece.commander.is_some_and(|rider| battle.tether(battle.piece(rider)).is_some());
    let spare = |piece: &Piece| !guards.contains(&piece.id) && !draft.aims.is_vital(piece) && !tethered(piece);
    draft.pick(|piece| draft.is_free(piece) && !piece.is_commander && spare(piece))
}

/// The enemies near enough to charge, whatever may be in the way.
pub fn in_reach<'a>(draft: &'a Draft, piece: &'a Piece) -> impl Iterator<Item = &'a Piece> {
    let reach = draft.speed(piece);
    let near = draft.battle.near(piece.centre(), reach + piece.outline.radius);
    near.filter(move |enemy| enemy.side == piece.side.enemy() && enemy.outline.is_within(&piece.outline, reach))
}

/// Each unit by itself, if it would score about as many hits as it takes. Archers need better odds to stop shooting.
pub fn on_good_odds(draft: &mut Draft) {
    let pressed = is_pressed(draft);
    for piece in chargers(draft) {
        let bold = match draft.battle.range(&piece) {
            _ if pressed => weights::DESPERATE_ODDS,
            Some(_) => weights::ARCHERS_ODDS,
            None => weights::FAIR_ODDS,
        };
        let odds = |enemy: &Piece| {
            let (ours, theirs) = forecast::charge(&draft.battle, draft.aims, &piece, piece.centre(), enemy);
            (enemy.id, ours.blows[0] * f32::from(1 + enemy.foes) / theirs.blows[0])
        };
        let mut targets: Vec<_> = in_reach(draft, &piece).map(odds).filter(|&(_, odds)| odds >= bold).collect();
        targets.sort_by(|a, b| b.1.total_cmp(&a.1));
        targets.iter().take(2).find(|&&(enemy, _)| draft.give(order(piece.id, enemy)));
    }
}

pub fn order(piece: PieceId, target: PieceId) -> Order {
    Order::Charge { piece, target: Target::Piece(target) }
}

/// An enemy, and those who could charge him.
struct Quarry {
    id: PieceId,
    mob: Option<Mob>,
    /// What pinning him gains or risks, if his side has yet to charge.
    pin: f32,
    chargers: Vec<(PieceId, (Fighter, Fighter))>,
    /// The gang that gains most for each unit in it, and that gain.
    gang: Option<(Vec<PieceId>, f32)>,
}

impl Quarry {
    fn weigh(&mut self) {
        let (mut mob, mut gang, mut total) = (self.mob, Vec::new(), if self.mob.is_none() { self.pin } else { 0.0 });
        self.gang = None;
        while gang.len() < GANG {
            let rest = self.chargers.iter().filter(|(piece, _)| !gang.contains(piece));
            let Some(&(piece, pair)) = best(rest, |(_, pair)| forecast::gain(mob, *pair)) else { break };
            total += forecast::gain(mob, pair);
            mob = Some(Mob::joined(mob, pair.0, pair.1));
            gang.push(piece);
            let each = total / gang.len() as f32;
            if self.gang.as_ref().is_none_or(|&(_, most)| each > most) {
                self.gang = Some((gang.clone(), each));
            }
        }
    }
}

/// The side that charges first can spoil an enemy's charge by pinning him (K2), but lays itself open to his friends'.
fn pin(draft: &Draft, enemy: &Piece) -> f32 {
    let (battle, aims) = (&draft.battle, draft.aims);
    if enemy.is_engaged() || battle.scenario().first_side() != draft.side {
        return 0.0;
    }
    let gain = |friend: &Piece| {
        forecast::gain(Mob::on(battle, aims, friend), forecast::charge(battle, aims, enemy, enemy.centre(), friend))
    };
    let covers = |other: &&Piece| {
        let is_near = other.centre().distance(enemy.centre()) < draft.speed(other) + 3.0;
        other.id != enemy.id && !other.is_engaged() && is_near
    };
    let cover = battle.enemies(draft.side).filter(covers).take(2).count();
    weights::SPOILING * in_reach(draft, enemy).map(gain).fold(0.0, f32::max) - weights::COUNTERCHARGE * cover as f32
}

/// The best gang first, then the next best, for as long as each unit gains more than `least`.
pub fn in_gangs(draft: &mut Draft, least: f32) {
    let mut quarries: Vec<Quarry> = Vec::new();
    for piece in chargers(draft) {
        for enemy in in_reach(draft, &piece) {
            let index = quarries.iter().position(|quarry| quarry.id == enemy.id).unwrap_or_else(|| {
                let mob = Mob::on(&draft.battle, draft.aims, enemy);
                quarries.push(Quarry { id: enemy.id, mob, pin: pin(draft, enemy), chargers: Vec::new(), gang: None });
                quarries.len() - 1
            });
            let pair = forecast::charge(&draft.battle, draft.aims, &piece, piece.centre(), enemy);
            quarries[index].chargers.push((piece.id, pair));
        }
    }
    quarries.iter_mut().for_each(Quarry::weigh);
    let gain = |quarry: &&mut Quarry| quarry.gang.as_ref().map_or(f32::MIN, |&(_, gain)| gain);
    while let Some(quarry) = best(&mut quarries, gain).filter(|quarry| gain(quarry) > least) {
        let gang = quarry.gang.take().map(|(gang, _)| gang).unwrap_or_default();
        // Nobody goes in counting on a friend who can't follow.
        let mut trial = Draft::new(draft.battle.clone(), draft.aims, &[]);
        if let Some(barred) = gang.iter().find(|&&piece| !trial.give(order(piece, quarry.id))) {
            quarry.chargers.retain(|(piece, _)| piece != barred);
            quarry.weigh();
            continue;
        }
        draft.battle = trial.battle;
        draft.orders.extend(trial.orders);
        quarry.mob = Mob::on(&draft.battle, draft.aims, draft.battle.piece(quarry.id));
        for quarry in &mut quarries {
            if quarry.chargers.extract_if(.., |(piece, _)| gang.contains(piece)).count() > 0 {
                quarry.weigh();
            }
        }
    }
}

/// The least gain that a veteran asks of a charge now.
pub fn worthwhile(draft: &Draft) -> f32 {
    weights::GOOD_CHARGE - if is_pressed(draft) { weights::DESPERATION } else { 0.0 }
}
