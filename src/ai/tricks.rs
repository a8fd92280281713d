//! Cheap tricks that people try on a computer, as opponents to test it against. Each otherwise plays as a veteran.

use super::aims::Aims;
use super::draft::Draft;
use super::driver::{play_step, settle};
use super::forecast::rough_gap;
use super::stance::{self, Intent, Stance};
use super::{best, charging, duties, finish};
use crate::geometry::Pose;
use crate::game::{Author, Game};
use crate::rules::{Order, Piece, Waiting};
use crate::scenario::{Phase, Side};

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
    pub const ALL: [Trick; 5] = [Self::StandStill, Self::Huddle, Self::RushTheChief, Self::ShootAndRun, Self::Bait];

    /// Plays a battle to its end, with this trick taking over the moves of one side.
    pub fn play_out(self, record: &mut Game, side: Side) {
        let aims = Aims::of(record.battle());
        let commands: Vec<_> = record.seats.indices().collect();
        while record.battle().outcome().is_none() {
            // Dice can end a phase, and the move that follows them may be the trick's.
            finish(settle(record, &aims));
            let (phase, ours) = (record.battle().step().phase, record.battle().waiting() == Waiting::Orders(side));
            let mut draft = Draft::new(record.battle().clone(), &aims, &commands);
            match (self, phase) {
                (_, Phase::Move) if ours => self.march(&mut draft),
                (Self::RushTheChief, Phase::Charge) if ours => rush(&mut draft),
                (Self::ShootAndRun, Phase::Charge) if ours => charging::capture(&mut draft),
                _ => {
                    finish(play_step(record, &aims));
                    continue;
                }
            }
            for order in draft.orders.into_iter().chain([Order::Done]) {
                let given = record.order(order, Author::Computer);
                debug_assert!(given.is_ok() || record.battle().outcome().is_some());
            }
        }
    }

    fn march(self, draft: &mut Draft) {
        if self == Self::StandStill {
            return;
        }
        duties::guard(draft, 1);
        duties::rejoin(draft);
        let prize = draft.aims.held_by(&draft.battle, draft.side).next();
        let prize = prize.map(|prize| draft.battle.scenario().objectives[prize].outline.centre());
        let rally = prize.or(chief(draft, draft.side).map(|chief| chief.centre()));
        let free = draft.pick(|piece| draft.is_free(piece) && !draft.aims.is_vital(piece));
        match (self, chief(draft, draft.side.enemy()), rally) {
            (Self::Huddle, _, Some(rally)) => {
                free.iter().for_each(|piece| draft.step_towards(piece.id, piece.pose().at(rally)));
            }
            (Self::RushTheChief, Some(chief), _) => free.iter().for_each(|piece| approach(draft, piece, &chief, 1.5)),
            (Self::Bait, Some(chief), _) => {
                let nearness = |piece: &&Piece| draft.speed(piece) * 10.0 - piece.centre().distance(chief.centre());
                if let Some(bait) = best(&free, nearness) {
                    approach(draft, bait, &chief, 13.0);
                }
            }
            (Self::RushTheChief, None, _) => follow(draft, Stance::Attack),
            (Self::ShootAndRun, ..) => follow(draft, Stance::Skirmish),
            _ => {}
        }
    }
}

fn chief(draft: &Draft, side: Side) -> Option<Piece> {
    let in_chief = |piece: &&Piece| piece.is_on_table() && draft.battle.scenario().pieces[piece.id].in_chief;
    draft.battle.army(side).iter().find(in_chief).copied()
}

fn approach(draft: &mut Draft, piece: &Piece, enemy: &Piece, gap: f32) {
    let towards = (enemy.centre() - piece.centre()).normalize_or(draft.forward());
    let inches = rough_gap(&piece.outline, &enemy.outline) - gap;
    draft.step_towards(piece.id, Pose::new(piece.centre() + towards * inches, towards));
}

fn follow(draft: &mut Draft, stance: Stance) {
    draft.intents = draft.commands.iter().map(|&command| Intent { command, stance }).collect();
    for post in stance::posts(draft) {
        draft.step_towards(post.piece, post.pose);
    }
}

fn rush(draft: &mut Draft) {
    if let Some(chief) = chief(draft, draft.side.enemy()) {
        for piece in charging::chargers(draft) {
            draft.give(charging::order(piece.id, chief.unit().unwrap_or(chief.id)));
        }
    }
    charging::capture(draft);
    charging::in_gangs(draft, 0.0);
}
