//! Playing with the keyboard alone.

use super::Carry;
use crate::app::screens::battle::hand::{Tool, order_against, targets};
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{Key, Response};
use crate::app::ui::widgets::shortcut;
use crate::geometry::Vec2;
use crate::scenario::{CommandId, PieceId};

const ARROWS: [(Key, Vec2); 4] =
    [(Key::ArrowLeft, Vec2::NEG_X), (Key::ArrowRight, Vec2::X), (Key::ArrowUp, Vec2::Y), (Key::ArrowDown, Vec2::NEG_Y)];

pub fn take(table: &Response, scene: &mut Scene, hand: &mut Hand) {
    let (pressed, modifiers) = (|key| shortcut(&table.ctx, key), table.ctx.input(|input| input.modifiers));
    if pressed(Key::Escape) {
        if hand.carry.is_none() {
            hand.select([]);
        }
        hand.put_down();
        hand.tool = if hand.tool == Tool::Lift { Tool::Lift } else { Tool::Play };
    }
    if pressed(Key::C) && !modifiers.command {
        select_next_command(scene, hand);
    }
    if pressed(Key::V) {
        hand.select(scene.ready().iter().copied().filter(|&piece| scene.battle.piece(piece).is_standing()));
    }
    if pressed(Key::I) {
        let after = hand.one().map_or(0, |piece| piece.index() + 1);
        let all = scene.battle.pieces().iter().cycle().skip(after).take(scene.battle.pieces().len());
        hand.select(all.filter(|piece| piece.is_on_table()).map(|piece| piece.id).take(1));
    }
    let arrow: Vec2 = ARROWS.into_iter().filter(|&(key, _)| pressed(key)).map(|(_, way)| way).sum();
    let turn = f32::from(i8::from(pressed(Key::Q)) - i8::from(pressed(Key::E)));
    if hand.grip.is_some() {
        return;
    }
    if scene.is_moving() && (arrow != Vec2::ZERO || turn != 0.0) {
        hand.carry = hand.carry.take().or_else(|| Carry::pick_up(scene, &hand.selected));
        let (inches, degrees) = if modifiers.shift { (0.25, 5.0_f32) } else { (1.0, 15.0) };
        if let Some(carry) = &mut hand.carry {
            carry.hold_at(carry.shift + arrow * inches, carry.turn + turn * degrees.to_radians());
        }
    } else if let Some(piece) = hand.one().filter(|_| arrow != Vec2::ZERO) {
        aim_at_next(scene, hand, piece, arrow.x - arrow.y < 0.0);
    }
    if pressed(Key::Enter) {
        match (hand.carry.take(), hand.aimed.or(hand.one().and_then(|piece| hand.drafted(piece)))) {
            (Some(carry), _) => carry.put_down(scene),
            (None, Some(order)) => scene.give([order]),
            (None, None) => {}
        }
    }
    if let Some(piece) = hand.one().filter(|_| pressed(Key::Backspace) || pressed(Key::Delete)) {
        hand.withdraw(piece);
    }
}

pub fn select_next(scene: &mut Scene, hand: &mut Hand) {
    let mut ready = scene.ready().iter().copied().filter(|&piece| scene.battle.piece(piece).is_standing());
    if let Some(piece) = ready.clone().find(|&piece| Some(piece) > hand.one()).or_else(|| ready.next()) {
        hand.select([piece]);
        scene.view.reveal(scene.battle.piece(piece).centre());
    }
}

fn select_next_command(scene: &mut Scene, hand: &mut Hand) {
    let command_of = |&piece: &PieceId| scene.scenario().pieces[piece].command;
    let (current, mut commands) = (hand.selected.first().map(command_of), scene.ready().iter().map(command_of));
    // From one unit, the first press takes its own command.
    let is_next = |&command: &CommandId| Some(command) > current || (Some(command) == current && hand.one().is_some());
    if let Some(command) = commands.clone().find(is_next).or_else(|| commands.next()) {
        hand.select_command(scene, command);
    }
}

fn aim_at_next(scene: &Scene, hand: &mut Hand, piece: PieceId, backwards: bool) {
    let mut targets = targets(scene, piece);
    targets.sort_by(|a, b| scene.battle.outline_of(*a).centre().x.total_cmp(&scene.battle.outline_of(*b).centre().x));
    let mut orders: Vec<_> =
        targets.into_iter().filter_map(|target| order_against(scene.phase(), piece, target)).collect();
    if backwards {
        orders.reverse();
    }
    let current = hand.aimed.or(hand.drafted(piece));
    let next = orders.iter().position(|&order| Some(order) == current).map_or(0, |at| (at + 1) % orders.len());
    if let Some(&order) = orders.get(next) {
        hand.stop_looking();
        hand.aimed = Some(order);
    }
}
