//! The components with which the phases mark the table's entities, for picking and overlays.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::entities::Targetable;
use crate::rules::{Order, Target};
use crate::scenario::PieceId;

/// The person whose go it is can still give this piece an order.
#[derive(Component, PartialEq)]
pub struct CanAct;

#[derive(Component, PartialEq)]
pub struct Selected;

/// The selected piece may be sent against this one, with this order.
#[derive(Component, PartialEq)]
pub struct LegalTarget(pub Order);

/// This piece's order is drawn on the table, but hasn't been given.
#[derive(Component, PartialEq)]
pub struct DraftOrder(pub Order);

/// Puts one kind of mark on the entities that should have it, and takes it off the others.
#[derive(SystemParam)]
pub struct Marks<'w, 's, Mark: Component + PartialEq> {
    commands: Commands<'w, 's>,
    targets: Query<'w, 's, (Entity, &'static Targetable, Option<&'static Mark>)>,
}

impl<Mark: Component + PartialEq> Marks<'_, '_, Mark> {
    /// A mark that is already right is left alone, so that change detection means something.
    pub fn set(&mut self, mark_of: impl Fn(Target) -> Option<Mark>) {
        for (entity, &Targetable(target), current) in &self.targets {
            let wanted = mark_of(target);
            if wanted.as_ref() == current {
                continue;
            }
            match wanted {
                Some(mark) => self.commands.entity(entity).insert(mark),
                None => self.commands.entity(entity).remove::<Mark>(),
            };
        }
    }

    pub fn set_on_pieces(&mut self, mark_of: impl Fn(PieceId) -> Option<Mark>) {
        self.set(|target| match target {
            Target::Piece(piece) => mark_of(piece),
            Target::Objective(_) => None,
        });
    }
}
