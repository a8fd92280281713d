//! The gestures that send a piece against a target, and the marks on the targets that it may have.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cache::Cache;
use super::draft::DraftOrders;
use super::input::TableInput;
use super::selection::{Selection, TableDrag};
use super::situation::{Situation, TableVersion};
use super::tools::{Tool, Tools};
use crate::app::intent::Intent;
use crate::app::table::{CanAct, LegalTarget, Marks, Miniature, Selected, Targetable};
use crate::app::ui::Notices;
use crate::rules::{Battle, Order, Target};
use crate::scenario::PieceId;

/// The order that sends a piece against a target in one phase, whether or not the rules allow it.
pub type OrderAgainst = fn(PieceId, Target) -> Option<Order>;

pub fn target_of(order: Order) -> Option<Target> {
    match order {
        Order::Shoot { target, .. } | Order::Fight { target, .. } => Some(Target::Piece(target)),
        Order::Charge { target, .. } => Some(target),
        _ => None,
    }
}

/// Unlike a move, an attack can't be changed once it is made, so its piece is let go.
pub fn drop_impossible_attacks(
    situation: Situation,
    tools: Res<Tools>,
    mut draft: ResMut<DraftOrders>,
    mut selection: ResMut<Selection>,
) {
    draft
        .orders
        .retain(|&order| situation.battle().check(order).is_ok());
    if tools.active != Tool::UmpireMove {
        selection
            .pieces
            .retain(|piece| situation.ready().contains(piece));
    }
}

type LegalOrders = Cache<(TableVersion, PieceId), Vec<Order>>;

#[derive(SystemParam)]
pub struct TargetMarks<'w, 's> {
    situation: Situation<'w>,
    selected: Query<'w, 's, (&'static Miniature, Has<CanAct>), With<Selected>>,
    marks: Marks<'w, 's, LegalTarget>,
    legal_orders: Local<'s, LegalOrders>,
}

impl TargetMarks<'_, '_> {
    /// If one piece is selected and can act, marks the target of each of its legal orders.
    pub fn mark(&mut self, find_orders: impl FnOnce(&Battle, PieceId) -> Vec<Order>) {
        let Ok((&Miniature { piece, .. }, true)) = self.selected.single() else {
            self.marks.set(|_| None);
            return;
        };
        let key = (self.situation.version(), piece);
        let orders = self
            .legal_orders
            .get(key, || find_orders(self.situation.battle(), piece));
        self.marks.set(|target| {
            orders
                .iter()
                .copied()
                .find(|&order| target_of(order) == Some(target))
                .map(LegalTarget)
        });
    }
}

#[derive(SystemParam)]
pub struct AimGestures<'w, 's> {
    situation: Situation<'w>,
    draft: Res<'w, DraftOrders>,
    targets: Query<'w, 's, (&'static Targetable, &'static LegalTarget)>,
    input: ResMut<'w, TableInput>,
    selection: ResMut<'w, Selection>,
    notices: ResMut<'w, Notices>,
    intents: MessageWriter<'w, Intent>,
}

impl AimGestures<'_, '_> {
    /// The first click on a target shows the odds, and the second gives the order.
    pub fn aim_by_click(&mut self, order_against: OrderAgainst) {
        let Some(spot) = self.input.click.filter(|spot| spot.tag.is_none()) else {
            return;
        };
        if let Some(order) = self.order_against(spot.target, order_against) {
            self.input.click = None;
            self.aim(order);
        }
    }

    /// A drag from a piece to a target is the same as a click on each.
    pub fn aim_by_drag(&mut self, order_against: OrderAgainst) {
        if let Some(piece) = self.input.drag_start.and_then(|spot| spot.piece())
            && self.situation.commands(piece)
        {
            self.input.drag_start = None;
            if !self.selection.is_dragged_by(self.situation.battle(), piece) {
                self.selection.select([piece]);
            }
            self.selection.drag = Some(TableDrag::Aim);
        }
        if self.selection.drag == Some(TableDrag::Aim)
            && let Some(end) = self.input.drag_end
            && let Some(order) = self.order_against(end.target, order_against)
        {
            self.aim(order);
        }
    }

    /// The arrow keys go through the legal targets, from left to right.
    pub fn aim_by_keys(&mut self) {
        let arrows = self.input.arrows;
        if arrows == Vec2::ZERO {
            return;
        }
        let Some(piece) = self.selection.one() else {
            return;
        };
        let mut orders = self.legal_orders_from_left(piece);
        let goes_backwards = arrows.x < arrows.y;
        if goes_backwards {
            orders.reverse();
        }
        let current = self.selection.aimed.or(self.draft.order_of(piece));
        let position = orders.iter().position(|&order| Some(order) == current);
        if let Some(&next) =
            orders.get(position.map_or(0, |position| (position + 1) % orders.len()))
        {
            self.selection.stop_aiming();
            self.selection.aimed = Some(next);
        }
    }

    fn legal_orders_from_left(&self, piece: PieceId) -> Vec<Order> {
        let mut placed = Vec::new();
        for (&Targetable(target), &LegalTarget(order)) in &self.targets {
            // The marks are the last frame's, when another piece may have been selected.
            if order.piece() == Some(piece) {
                placed.push((self.situation.battle().outline_of(target).centre(), order));
            }
        }
        placed.sort_by(|(a, _), (b, _)| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        placed.into_iter().map(|(_, order)| order).collect()
    }

    /// None unless one of the person's pieces is selected, and the target is no friend of it.
    fn order_against(&self, target: Option<Target>, order_against: OrderAgainst) -> Option<Order> {
        let battle = self.situation.battle();
        let target = target?;
        let piece = self
            .selection
            .one()
            .filter(|&piece| self.situation.commands(piece))?;
        if matches!(target, Target::Piece(other) if battle.piece(other).side == battle.piece(piece).side)
        {
            return None;
        }
        order_against(piece, target)
    }

    fn aim(&mut self, order: Order) {
        let was_aimed = self.selection.aimed == Some(order);
        self.selection.stop_aiming();
        if let Err(refusal) = self.situation.battle().check(order) {
            self.notices
                .say(self.situation.words().refusal(&refusal, order.piece()));
            self.selection.refusal = Some(refusal);
        } else if was_aimed {
            self.intents.write(Intent::Orders(vec![order]));
        } else {
            self.notices.clear();
            self.selection.aimed = Some(order);
        }
    }
}
