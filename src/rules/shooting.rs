//! The shoot phase: S1, S2, H8, H9, C2 and C6.

use super::special::Change;
use super::{Battle, Cause, Event, Piece, Purpose, Refusal, Roll};
use crate::geometry::{Outline, Segment, TOLERANCE, within};
use crate::scenario::{Effect, Peril, PieceId, TerrainId};

impl Battle {
    /// How far a piece shoots, if it shoots.
    pub fn range(&self, piece: &Piece) -> Option<f32> {
        let troop = self.scenario.troop(piece.id);
        troop.shoots.map(|_| troop.range)
    }

    /// Whether an enemy may be singled out for a shot or a charge.
    pub(super) fn check_target(&self, piece: &Piece, target: &Piece) -> Result<(), Refusal> {
        if target.side == piece.side {
            Err(Refusal::NotAnEnemy)
        } else if target.is_commander && (!target.is_standing() || self.has_effect(target, &Effect::CannotBeTargeted)) {
            Err(Refusal::CannotBeTargeted)
        } else {
            Ok(())
        }
    }

    pub fn plan_shot(&self, piece: &Piece, target: &Piece) -> Result<(), Refusal> {
        self.range(piece).ok_or(Refusal::CannotShoot)?;
        if piece.is_engaged() {
            return Err(Refusal::Engaged);
        }
        self.check_target(piece, target)?;
        if target.is_engaged() {
            return Err(Refusal::TargetInMelee);
        }
        self.check_sight(piece, &target.outline)
    }

    /// Range, arc and cover, for anything with this outline.
    pub fn check_sight(&self, piece: &Piece, target: &Outline) -> Result<(), Refusal> {
        let (bow, allowed) = (&piece.outline, self.range(piece).ok_or(Refusal::CannotShoot)?);
        // Centres in range settle it without measuring from edge to edge.
        if bow.centre().distance(target.centre()) > allowed && !within(bow.gap(target), allowed) {
            return Err(Refusal::OutOfRange { needed: bow.gap(target), allowed });
        }
        if self.has_effect(piece, &Effect::ShootsAheadOnly) {
            let front = bow.centre() + bow.pose.facing * (bow.half.y - TOLERANCE);
            let mut ahead = target.edges().into_iter().filter_map(|edge| edge.clipped(front, bow.pose.facing));
            if !ahead.any(|edge| within(bow.gap_to_line(edge), allowed)) {
                return Err(Refusal::NotAhead);
            }
        }
        match self.cover_on(Segment(bow.centre(), target.centre())) {
            Some(terrain) => Err(Refusal::ShotStopped { terrain }),
            None => Ok(()),
        }
    }

    /// Shots leave the part of a wood that the shooter is in and enter the part that the target is in, and no other.
    fn cover_on(&self, line: Segment) -> Option<TerrainId> {
        let all = &self.scenario.terrain;
        let slack = TOLERANCE / line.length().max(TOLERANCE);
        all.position(|terrain| {
            if !terrain.stops_shots || !terrain.ground.may_be_within(line, 0.0) {
                return false;
            }
            // Pieces that share a name count as one.
            let pieces = all.iter().filter(|other| other.stops_shots && other.name == terrain.name);
            let mut stretches: Vec<_> = pieces.flat_map(|other| other.ground.stretches(line)).collect();
            stretches.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut parts: Vec<(f32, f32)> = Vec::new();
            for (from, to) in stretches {
                match parts.last_mut() {
                    Some((_, end)) if from <= *end + slack => *end = end.max(to),
                    _ => parts.push((from, to)),
                }
            }
            parts.iter().any(|&(from, to)| from > slack && to < 1.0 - slack && to - from > slack)
        })
    }

    /// Every enemy that a piece could shoot from where it is.
    pub fn shots<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = &'a Piece> {
        self.range(piece).filter(|_| !piece.is_engaged()).into_iter().flat_map(move |range| {
            let near = self.near(piece.centre(), piece.outline.radius + range);
            let near = near
                .filter(move |enemy| enemy.side != piece.side && enemy.outline.may_be_within(&piece.outline, range));
            near.filter(|enemy| self.plan_shot(piece, enemy).is_ok())
        })
    }

    /// The dice of a shot.
    pub fn volley(&self, piece: &Piece, target: &Piece) -> Roll {
        let needs = self.scenario.troop(piece.id).shoots.unwrap_or(6);
        let changes = self.effects(piece, Some(target), |effect| match *effect {
            Effect::ShootingDice(more) => Some(Change::Dice(more)),
            Effect::ShootingHitsOn(needs) => Some(Change::HitsOn(needs)),
            _ => None,
        });
        Roll::plain(Purpose::Shoot, piece.id, Some(target.id), piece.stands, needs).changed(changes)
    }

    pub(super) fn take_volley(&mut self, target: PieceId, hits: u8, events: &mut Vec<Event>) {
        let before = self.pieces[target];
        self.hit(target, hits, Cause::Shooting, events);
        if self.pieces[target].is_lost()
            && let Some(due) = self.peril(&before, &[Peril::ShotDown])
        {
            self.emit(Event::Called(vec![due]), events);
        }
    }
}
