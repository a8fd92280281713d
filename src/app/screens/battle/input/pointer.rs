//! Clicks, taps and drags on the table.

use super::Carry;
use crate::app::screens::battle::hand::{Tool, order_against};
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{CursorIcon, PointerButton, Pos2, Response};
use crate::app::ui::guard;
use crate::geometry::{Pose, Segment, Vec2};
use crate::rules::{Act, Order, Piece, Target};
use crate::scenario::{Phase, PieceId};

/// A finger may miss by this many points.
const LEEWAY: f32 = 9.0;
const HANDLE_POINTS: f32 = 26.0;

/// What a drag is doing. Places are where it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Slide(Vec2),
    Turn(Vec2),
    /// From a piece to its target.
    Aim,
    Box(Vec2),
    Pan,
    Ruler(Vec2),
    Arrow,
    Lift(PieceId, Vec2),
}

/// The middle of the selection's front, and the knob ahead of it that turns it.
pub fn turn_handle(scene: &Scene, hand: &Hand) -> Option<Segment> {
    let movable = Carry::movable(scene, &hand.selected);
    let outlines: Vec<_> = movable.iter().map(|&piece| scene.drawn_outline(piece)).collect();
    let facing = outlines.iter().map(|outline| outline.pose.facing).sum::<Vec2>().normalize_or(Vec2::Y);
    let middle = outlines.iter().map(|outline| outline.centre()).sum::<Vec2>() / outlines.len() as f32;
    let ahead = outlines.iter().map(|outline| (outline.centre() - middle).dot(facing) + outline.extent(facing));
    let front = middle + facing * ahead.reduce(f32::max)?;
    (scene.phase() != Phase::Retreat && hand.tool == Tool::Play)
        .then(|| Segment(front, front + facing * HANDLE_POINTS / scene.view.scale()))
}

fn is_on_handle(scene: &Scene, hand: &Hand, at: Pos2) -> bool {
    turn_handle(scene, hand).is_some_and(|handle| scene.view.point(handle.1).distance(at) < 15.0)
}

fn target_at(scene: &Scene, at: Pos2) -> Option<Target> {
    let (point, leeway) = (scene.view.inches(at), LEEWAY / scene.view.scale());
    let objectives = scene.scenario().objectives.indices().map(Target::Objective);
    let all = scene.battle.standing().map(|piece| Target::Piece(piece.id)).chain(objectives);
    let near =
        all.map(|target| (target, scene.battle.outline_of(target).distance(point))).filter(|&(_, gap)| gap <= leeway);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
}

fn piece_at<'a>(scene: &Scene<'a>, at: Pos2) -> Option<&'a Piece> {
    let Target::Piece(piece) = target_at(scene, at)? else { return None };
    Some(scene.battle.piece(piece))
}

/// In a crush a tag may have to lie over a piece, and then it gives way.
fn tag_at(scene: &Scene, hand: &Hand, at: Pos2) -> Option<PieceId> {
    let (_, commander) = hand.tags.iter().rfind(|(rect, _)| rect.expand(2.0).contains(at))?;
    let covers = scene.battle.standing().any(|piece| piece.outline.distance(scene.view.inches(at)) == 0.0);
    (!covers).then_some(*commander)
}

pub fn take(table: &Response, scene: &mut Scene, hand: &mut Hand) {
    hand.hovered = table.hover_pos().and_then(|at| target_at(scene, at));
    let (origin, adds) = table.ctx.input(|input| (input.pointer.press_origin(), input.modifiers.shift));
    if let Some(at) = table.hover_pos()
        && (hand.hovered.is_some() || tag_at(scene, hand, at).is_some() || is_on_handle(scene, hand, at))
    {
        table.ctx.set_cursor_icon(CursorIcon::PointingHand);
    }
    let Some(at) = table.interact_pointer_pos() else { return };
    if table.clicked() && !guard::is_second_click(&table.ctx) {
        click(scene, hand, at, adds);
    }
    if table.drag_started_by(PointerButton::Primary) {
        hand.grip = grip(scene, hand, origin.unwrap_or(at));
    }
    let Some(grip) = hand.grip else { return };
    let point = scene.view.inches(at);
    match (grip, &mut hand.carry) {
        (Grip::Slide(from), Some(carry)) => carry.hold_at(point - from, 0.0),
        (Grip::Turn(from), Some(carry)) if point != carry.pivot => {
            // Steps of five degrees make it easy to come back to square.
            let step = 5_f32.to_radians();
            carry.hold_at(Vec2::ZERO, ((from - carry.pivot).angle_to(point - carry.pivot) / step).round() * step);
        }
        (Grip::Pan, _) => scene.view.pan(table.drag_delta()),
        (Grip::Ruler(from), _) => hand.ruler = Some(Segment(from, point)),
        (Grip::Arrow, _) => {
            let arrow =
                hand.arrows.last_mut().filter(|arrow| arrow.last().is_none_or(|last| last.distance(point) > 0.8));
            arrow.into_iter().for_each(|arrow| arrow.push(point));
        }
        _ => {}
    }
    if table.drag_stopped() {
        release(scene, hand, grip, at);
    }
}

fn click(scene: &mut Scene, hand: &mut Hand, at: Pos2, adds: bool) {
    if let Some(commander) = tag_at(scene, hand, at) {
        return take_by_tag(scene, hand, commander);
    }
    let target = target_at(scene, at);
    if hand.tool == Tool::Play && target.is_some_and(|target| aim(scene, hand, target)) {
        return;
    }
    match target {
        Some(Target::Piece(piece)) if adds && scene.commands(piece) => {
            let was_selected = hand.selected.contains(&piece);
            hand.selected.retain(|&other| other != piece && scene.commands(other));
            hand.selected.extend((!was_selected).then_some(piece));
            hand.stop_looking();
        }
        Some(Target::Piece(piece)) => hand.select([piece]),
        _ if hand.tool == Tool::Play && send_to(scene, hand, scene.view.inches(at)) => {}
        _ if is_on_handle(scene, hand, at) => scene.notices.say("Drag this handle to turn."),
        _ => hand.select([]),
    }
}

fn take_by_tag(scene: &Scene, hand: &mut Hand, commander: PieceId) {
    match scene.is_moving() && scene.commands(commander) && hand.tool == Tool::Play {
        true => hand.select_command(scene, scene.scenario().pieces[commander].command),
        false => hand.select([commander]),
    }
}

/// A click on open ground moves the selection there, if it could get that far. Further off, it lets go.
fn send_to(scene: &mut Scene, hand: &Hand, point: Vec2) -> bool {
    let unmoved: Vec<_> = hand.selected.iter().copied().filter(|piece| scene.ready().contains(piece)).collect();
    let Some(mut carry) = Carry::pick_up(scene, &unmoved).filter(|_| scene.phase() != Phase::Deploy) else {
        return false;
    };
    let is_near = unmoved.iter().any(|&piece| carry.pivot.distance(point) < scene.battle.speed(piece) + 1.5);
    if is_near {
        carry.hold_at(point - carry.pivot, 0.0);
        carry.put_down(scene);
    }
    is_near
}

/// The first click on a target shows the odds, and the second gives the order. False if this is no target.
fn aim(scene: &mut Scene, hand: &mut Hand, target: Target) -> bool {
    let Some(piece) = hand.one().filter(|&piece| scene.commands(piece)) else { return false };
    let is_friend =
        matches!(target, Target::Piece(other) if scene.battle.piece(other).side == scene.battle.piece(piece).side);
    let Some(order) = order_against(scene.phase(), piece, target).filter(|_| !is_friend) else { return false };
    let was_aimed = hand.aimed == Some(order);
    hand.stop_looking();
    match scene.battle.check(order) {
        Err(refusal) => {
            scene.refuse(&refusal, piece);
            hand.refusal = Some(refusal);
        }
        Ok(()) if was_aimed => scene.give([order]),
        Ok(()) => {
            scene.notices.hush();
            hand.aimed = Some(order);
        }
    }
    true
}

fn grip(scene: &mut Scene, hand: &mut Hand, at: Pos2) -> Option<Grip> {
    let (point, tag) = (scene.view.inches(at), tag_at(scene, hand, at));
    let piece = tag.map(|commander| scene.battle.piece(commander)).or_else(|| piece_at(scene, at));
    match (hand.tool, piece) {
        (Tool::Ruler, _) => Some(Grip::Ruler(point)),
        (Tool::Arrow, _) => {
            hand.arrows.push(vec![point]);
            Some(Grip::Arrow)
        }
        (Tool::Lift, Some(piece)) => {
            hand.select([piece.id]);
            Some(Grip::Lift(piece.id, point))
        }
        (Tool::Pan | Tool::Lift, _) => Some(Grip::Pan),
        (Tool::Play, _) if is_on_handle(scene, hand, at) => {
            hand.carry = Carry::pick_up(scene, &hand.selected);
            Some(Grip::Turn(point))
        }
        (Tool::Play, Some(piece)) if scene.person.is_some() => grip_piece(scene, hand, piece, tag.is_some(), point),
        (Tool::Play, None) if scene.person.is_some() && scene.is_moving() => Some(Grip::Box(point)),
        (Tool::Play, _) => Some(Grip::Pan),
    }
}

fn grip_piece(scene: &mut Scene, hand: &mut Hand, piece: &Piece, by_tag: bool, point: Vec2) -> Option<Grip> {
    if !scene.commands(piece.id) {
        let is_enemy = scene.battle.step().side != Some(piece.side);
        scene.notices.say(if is_enemy { "That piece is the enemy's." } else { "Another player commands that piece." });
        return None;
    }
    // A commander who has been selected by himself can be dragged out of his unit.
    let held = [Some(piece.id), piece.commander, piece.unit().filter(|_| hand.selected.len() > 1)];
    if !held.into_iter().flatten().any(|id| hand.selected.contains(&id)) {
        if by_tag { take_by_tag(scene, hand, piece.id) } else { hand.select([piece.id]) }
    }
    if !scene.is_moving() {
        return Some(Grip::Aim);
    }
    hand.carry = Carry::pick_up(scene, &hand.selected);
    if hand.carry.is_none() {
        let piece = scene.battle.piece(piece.unit().unwrap_or(piece.id));
        let stay = match scene.phase() {
            Phase::Retreat => Order::Retreat { piece: piece.id, to: piece.centre() },
            _ => Order::Move { piece: piece.id, to: piece.pose() },
        };
        scene.refuse(&scene.battle.check(stay).err()?, piece.id);
        return None;
    }
    Some(Grip::Slide(point))
}

fn release(scene: &mut Scene, hand: &mut Hand, grip: Grip, at: Pos2) {
    let point = scene.view.inches(at);
    hand.grip = None;
    match (grip, hand.carry.take()) {
        (Grip::Slide(_) | Grip::Turn(_), Some(carry)) => carry.put_down(scene),
        (Grip::Aim, _) => _ = target_at(scene, at).map(|target| aim(scene, hand, target)),
        (Grip::Box(from), _) => {
            let inside = |centre: Vec2| centre.clamp(from.min(point), from.max(point)) == centre;
            let boxed = scene.battle.standing().filter(|piece| scene.commands(piece.id) && inside(piece.centre()));
            hand.select(boxed.map(|piece| piece.id));
        }
        (Grip::Lift(piece, from), _) => {
            let pose: Pose = scene.battle.piece(piece).pose();
            scene.umpire(Act::Move { piece, to: pose.at(pose.centre + point - from) });
        }
        _ => {}
    }
}
