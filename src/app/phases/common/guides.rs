//! The guides that lie under the labels: how far a piece can move, shoot or charge, and rings.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cache::Cache;
use super::input::TableInput;
use super::selection::Selection;
use super::situation::{Situation, TableVersion};
use super::tools::Tools;
use crate::app::table::{CanAct, LegalTarget, Miniature, Pen, Targetable, Zone, pose_of};
use crate::app::ui::egui::Color32;
use crate::geometry::{Outline, Pose, within};
use crate::rules::{Battle, Piece};
use crate::scenario::{PieceId, Side};

/// For any guide that has no colour of its own.
pub const GUIDE: Color32 = Color32::WHITE;
pub const RANGE: Color32 = Color32::from_rgb(120, 215, 255);
pub const READY: Color32 = Color32::from_rgb(255, 226, 60);
const TARGET: Color32 = Color32::from_rgb(90, 255, 240);
const DANGER: Color32 = Color32::from_rgb(255, 84, 40);
/// The size of the target that stands for a point, in finding what a piece can see.
const SPECK_INCHES: f32 = 0.002;

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Move,
    Shot,
    Charge,
}

/// The zone round the selected piece.
#[derive(SystemParam)]
pub struct ReachGuide<'w, 's> {
    situation: Situation<'w>,
    selection: Res<'w, Selection>,
    pen: Res<'w, Pen>,
    zone: Local<'s, Cache<(TableVersion, PieceId, Reach), Zone>>,
}

impl ReachGuide<'_, '_> {
    /// Whether the selected piece is being moved, or is one that the person could move.
    pub fn can_move(&self) -> bool {
        let is_ready = self
            .selection
            .one()
            .is_some_and(|piece| self.situation.ready().contains(&piece));
        is_ready || self.selection.pending_move.is_some()
    }

    /// Where its centre can go.
    pub fn draw_move(&mut self) {
        self.draw(Reach::Move, GUIDE);
    }

    pub fn draw_charge(&mut self) {
        self.draw(Reach::Charge, DANGER);
    }

    /// Where it can shoot or, if it doesn't shoot, where it can charge.
    pub fn draw_attack(&mut self) {
        let battle = self.situation.battle();
        if self
            .selection
            .one()
            .is_some_and(|piece| battle.range(battle.piece(piece)).is_some())
        {
            self.draw(Reach::Shot, RANGE);
        } else {
            self.draw_charge();
        }
    }

    fn draw(&mut self, reach: Reach, colour: Color32) {
        let Some(piece) = self.selection.one() else {
            return;
        };
        let playback = self.situation.playback();
        // Tracing a zone for every event that is played back would slow it down.
        if !playback.is_current(self.situation.game()) && !playback.paused {
            return;
        }
        let battle = self
            .selection
            .pending_move
            .as_ref()
            .map_or(playback.shown(), |pending| &pending.before);
        let key = (self.situation.version(), piece, reach);
        self.zone
            .get(key, || trace(battle, battle.piece(piece), reach))
            .draw(&self.pen, colour);
    }
}

fn trace(battle: &Battle, piece: &Piece, reach: Reach) -> Zone {
    let outline = &piece.outline;
    let speed = battle.speed(piece.id);
    let can_attack = piece.is_standing() && !piece.is_engaged();
    match reach {
        Reach::Move => {
            let inches = battle
                .retreat_allowance(piece)
                .map_or(speed, |inches| inches.max(speed));
            around(outline, inches, battle.reach(piece.id, outline.pose.facing))
        }
        Reach::Shot if can_attack => {
            let range = battle.range(piece).unwrap_or_default();
            around(outline, range, |point| {
                is_on_table(battle, point) && can_shoot_at(battle, piece, point)
            })
        }
        Reach::Charge if can_attack => around(outline, speed, |point| {
            is_on_table(battle, point) && within_charge(battle, piece, point)
        }),
        Reach::Shot | Reach::Charge => Zone::default(),
    }
}

fn around(outline: &Outline, inches: f32, passes: impl Fn(Vec2) -> bool) -> Zone {
    Zone::trace(
        outline.centre() - outline.radius - inches,
        outline.centre() + outline.radius + inches,
        passes,
    )
}

fn can_shoot_at(battle: &Battle, piece: &Piece, point: Vec2) -> bool {
    battle
        .check_sight(
            piece,
            &Pose::new(point, Vec2::Y).outline(Vec2::splat(SPECK_INCHES)),
        )
        .is_ok()
}

/// K1: any enemy with a part in here is near enough.
fn within_charge(battle: &Battle, piece: &Piece, point: Vec2) -> bool {
    within(piece.outline.distance(point), battle.speed(piece.id))
}

fn is_on_table(battle: &Battle, point: Vec2) -> bool {
    point.clamp(Vec2::ZERO, battle.scenario().table) == point
}

/// Everywhere that the enemy could charge, if the player has asked to see it.
pub fn draw_threat(
    situation: Situation,
    tools: Res<Tools>,
    pen: Res<Pen>,
    mut zone: Local<Cache<(TableVersion, Side), Zone>>,
) {
    let battle = situation.battle();
    if tools.shows_threat
        && let Some(side) = battle.step().side
    {
        let trace = || {
            Zone::trace(Vec2::ZERO, battle.scenario().table, |point| {
                is_threatened(battle, side, point)
            })
        };
        zone.get((situation.version(), side), trace)
            .draw(&pen, DANGER);
    }
}

fn is_threatened(battle: &Battle, side: Side, point: Vec2) -> bool {
    let mut free_enemies = battle.enemies(side).filter(|enemy| !enemy.is_engaged());
    is_on_table(battle, point) && free_enemies.any(|enemy| within_charge(battle, enemy, point))
}

pub fn ring_ready_pieces(
    situation: Situation,
    pen: Res<Pen>,
    ready: Query<(&Miniature, &Transform), With<CanAct>>,
) {
    let battle = situation.battle();
    for (miniature, transform) in &ready {
        if battle.piece(miniature.piece).is_standing() {
            pen.ring(
                &battle.outline_at(miniature.piece, pose_of(transform)),
                3.0,
                2.0,
                READY,
            );
        }
    }
}

pub fn ring_targets(
    situation: Situation,
    input: Res<TableInput>,
    pen: Res<Pen>,
    targets: Query<&Targetable, With<LegalTarget>>,
) {
    for &Targetable(target) in &targets {
        let width = if input.hovered_target() == Some(target) {
            5.0
        } else {
            3.0
        };
        pen.ring(situation.battle().outline_of(target), 4.0, width, TARGET);
    }
}
