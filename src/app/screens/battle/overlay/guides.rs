//! What helps a player to decide: reach, range and threat, lit targets, and orders that haven't been given yet.

use super::Pen;
use super::zone::Zone;
use crate::app::screens::battle::hand::targets;
use crate::app::screens::battle::input::{Carry, Grip, turn_handle};
use crate::app::screens::battle::preview::{Kept, journeys};
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{Align2, Color32, Rect, StrokeKind, vec2};
use crate::app::ui::{icon, theme};
use crate::geometry::{Outline, Pose, Vec2, within};
use crate::rules::{Battle, Move, Order, Piece, Target};
use crate::scenario::{Phase, PieceId, Side};

const REACH: Color32 = Color32::WHITE;
const RANGE: Color32 = Color32::from_rgb(120, 215, 255);
const READY: Color32 = Color32::from_rgb(255, 226, 60);
const TARGET: Color32 = Color32::from_rgb(90, 255, 240);
const DANGER: Color32 = Color32::from_rgb(255, 84, 40);

/// The game's revision and the playback's position, which between them fix what is on the table.
type Shown = (u64, usize);

#[derive(Default)]
pub struct Guides {
    zone: Kept<(Shown, PieceId, bool), (Zone, Color32)>,
    threat: Kept<(Shown, Side), Zone>,
    targets: Kept<(Shown, PieceId, bool), Vec<Target>>,
    draft: Kept<(Shown, Vec<Order>), Vec<Move>>,
}

fn around(outline: &Outline, inches: f32, passes: impl Fn(Vec2) -> bool) -> Zone {
    Zone::trace(outline.centre() - outline.radius - inches, outline.centre() + outline.radius + inches, passes)
}

/// K1: any enemy with a part in here is near enough.
fn within_charge(battle: &Battle, piece: &Piece, point: Vec2) -> bool {
    within(piece.outline.distance(point), battle.speed(piece.id))
}

fn is_on_table(battle: &Battle, point: Vec2) -> bool {
    point.clamp(Vec2::ZERO, battle.scenario().table) == point
}

/// Where a piece's centre can go if it `moves`; otherwise where it can charge or shoot.
fn zone_of(battle: &Battle, piece: &Piece, moves: bool) -> (Zone, Color32) {
    let (outline, speed) = (&piece.outline, battle.speed(piece.id));
    match (battle.step().phase, battle.range(piece)) {
        (Phase::Deploy, _) if moves => (Zone::default(), REACH),
        _ if moves => {
            let inches = battle.retreat_allowance(piece).map_or(speed, |inches| inches.max(speed));
            (around(outline, inches, battle.reach(piece.id, outline.pose.facing)), REACH)
        }
        _ if piece.is_engaged() || !piece.is_standing() => (Zone::default(), REACH),
        (Phase::Charge, _) | (_, None) => {
            (around(outline, speed, |point| is_on_table(battle, point) && within_charge(battle, piece, point)), DANGER)
        }
        (_, Some(range)) => {
            let is_seen =
                |point| battle.check_sight(piece, &Pose::new(point, Vec2::Y).outline(Vec2::splat(0.002))).is_ok();
            (around(outline, range, |point| is_on_table(battle, point) && is_seen(point)), RANGE)
        }
    }
}

impl Guides {
    pub fn draw_under(&mut self, pen: &Pen, scene: &Scene, hand: &Hand) {
        let (battle, shown) = (scene.battle, (scene.game.revision(), scene.playback.position()));
        let side = battle.step().side;
        if let Some(side) = side.filter(|_| scene.phase() == Phase::Deploy && scene.person.is_some()) {
            let (low, high) = scene.scenario().armies[side].deployment;
            let rect = Rect::from_two_pos(pen.point(low), pen.point(high));
            pen.painter.rect_stroke(rect, 0.0, (3.0, REACH), StrokeKind::Inside);
        }
        if let Some(side) = side.filter(|_| hand.shows_threat) {
            let free = || battle.enemies(side).filter(|enemy| !enemy.is_engaged());
            let is_threatened =
                |point| is_on_table(battle, point) && free().any(|enemy| within_charge(battle, enemy, point));
            self.threat
                .get((shown, side), || Zone::trace(Vec2::ZERO, scene.scenario().table, is_threatened))
                .draw(pen, DANGER);
        }
        if let Some(id) = hand.one().filter(|_| scene.is_current || scene.playback.paused) {
            let moves = hand.carry.is_some() || (scene.is_moving() && scene.ready().contains(&id));
            let battle = hand.carry.as_ref().map_or(battle, |carry| &carry.before);
            let (zone, colour) = self.zone.get((shown, id, moves), || zone_of(battle, battle.piece(id), moves));
            zone.draw(pen, *colour);
            for &target in self.targets.get((shown, id, scene.person.is_some()), || targets(scene, id)) {
                pen.ring(battle.outline_of(target), 4.0, if hand.hovered == Some(target) { 5.0 } else { 3.0 }, TARGET);
            }
        }
        for &piece in
            scene.ready().iter().filter(|&&piece| scene.phase() != Phase::Deploy && battle.piece(piece).is_standing())
        {
            pen.ring(&scene.drawn_outline(piece), 3.0, 2.0, READY);
        }
        for &piece in &hand.selected {
            pen.ring(&scene.drawn_outline(piece), 3.0, 3.0, Color32::WHITE);
        }
        if let Some(roll) = battle.roll_due().filter(|_| scene.waits_for_fight() || scene.waits_for_real_dice()) {
            ring_both(pen, scene, roll.piece, roll.target);
        } else if let Some(thrown) = scene.stage.dice.last().filter(|_| scene.person.is_none()) {
            ring_both(pen, scene, thrown.roll.piece, thrown.roll.target);
        }
    }

    pub fn draw_over(&mut self, pen: &Pen, scene: &Scene, hand: &Hand) {
        if scene.person.is_some() {
            self.draw_draft(pen, scene, hand);
        }
        let pointer = pen.painter.ctx().pointer_latest_pos().unwrap_or_default();
        match (hand.grip, &hand.carry, turn_handle(scene, hand)) {
            (_, Some(carry), _) => draw_carry(pen, scene, carry),
            (Some(Grip::Box(from)), ..) => {
                let rect = Rect::from_two_pos(pen.point(from), pointer);
                pen.painter.rect(rect, 2.0, theme::veil(REACH, 0.2), (1.5, REACH), StrokeKind::Inside);
            }
            (Some(Grip::Aim), ..) => {
                let from = hand.one().map(|piece| scene.battle.piece(piece).centre());
                pen.arrow(&from.into_iter().chain([pen.view.inches(pointer)]).collect::<Vec<_>>(), 2.5, REACH);
            }
            (Some(Grip::Lift(piece, from)), ..) => {
                let pose = scene.battle.piece(piece).pose();
                let to = pose.at(pose.centre + pen.view.inches(pointer) - from);
                let colour = if scene.battle.plan_lift(piece, to).is_ok() { theme::GOLD } else { Color32::BLACK };
                pen.ghost(&scene.battle.outline_at(piece, to), colour);
            }
            (None, None, Some(handle)) => {
                pen.line(&[handle.0, handle.1], 1.5, REACH);
                pen.painter.circle(pen.point(handle.1), 11.0, REACH, (1.5, theme::NIGHT));
                pen.painter.text(
                    pen.point(handle.1),
                    Align2::CENTER_CENTER,
                    icon::ARROWS_CLOCKWISE,
                    theme::text(16.0),
                    theme::NIGHT,
                );
            }
            _ => {}
        }
        for arrow in &hand.arrows {
            pen.arrow(arrow, 7.0, Color32::YELLOW);
        }
        if let Some(ruler) = hand.ruler {
            pen.line(&[ruler.0, ruler.1], 3.0, REACH);
            for inch in 0..=(ruler.length() as u16).min(400) {
                pen.painter.circle(
                    pen.point(ruler.0.move_towards(ruler.1, inch.into())),
                    2.0,
                    theme::NIGHT,
                    (1.0, REACH),
                );
            }
            pen.tip(pen.point(ruler.1) - vec2(0.0, 14.0), format!("{:.1} inches", ruler.length()), theme::TEXT);
        }
    }

    fn draw_draft(&mut self, pen: &Pen, scene: &Scene, hand: &Hand) {
        let (battle, shown) = (scene.battle, (scene.game.revision(), scene.playback.position()));
        let draft = hand.draft_with_aimed();
        for travel in self.draft.get((shown, draft.clone()), || journeys(battle, &draft)) {
            draw_journey(pen, battle, travel);
        }
        let shots = draft.iter().filter_map(|order| match *order {
            Order::Shoot { piece, target } | Order::Fight { piece, target } => Some((piece, target)),
            _ => None,
        });
        let is_drafted = |piece: PieceId| draft.iter().any(|order| order.piece() == Some(piece));
        let undecided = scene.ready().iter().filter(|&&piece| !is_drafted(piece) && scene.phase() == Phase::Melee);
        for (piece, target) in shots.chain(undecided.filter_map(|&piece| Some((piece, battle.opponent(piece)?)))) {
            let (from, to) = (battle.piece(piece).centre(), &battle.piece(target).outline);
            let (width, colour) = if hand.one() == Some(piece) { (3.5, REACH) } else { (2.0, READY) };
            pen.arrow(&[from, to.nearest(from).midpoint(to.centre())], width, colour);
        }
        let aimed = match hand.aimed {
            Some(Order::Shoot { target, .. }) => Some(("shoot", Target::Piece(target))),
            Some(Order::Fight { target, .. }) => Some(("fight", Target::Piece(target))),
            Some(Order::Charge { target, .. }) => Some(("charge", target)),
            _ => None,
        };
        if let Some((verb, target)) = aimed {
            let outline = battle.outline_of(target);
            // On the far side from the order's own arrow.
            let comes_from_above = hand.one().is_some_and(|piece| battle.piece(piece).centre().y > outline.centre().y);
            let (way, points) = if comes_from_above { (-1.0, 44.0) } else { (1.0, -14.0) };
            pen.tip(
                pen.point(outline.centre() + Vec2::Y * way * outline.extents().y) + vec2(0.0, points),
                format!("Click again to {verb}"),
                theme::GOLD,
            );
        }
    }
}

fn ring_both(pen: &Pen, scene: &Scene, piece: PieceId, target: Option<PieceId>) {
    for piece in [Some(piece), target].into_iter().flatten().filter(|&piece| scene.battle.piece(piece).is_on_table()) {
        pen.ring(&scene.drawn_outline(piece), 3.0, 2.5, Color32::WHITE);
    }
}

fn draw_journey(pen: &Pen, battle: &Battle, travel: &Move) {
    pen.line(&travel.path, 1.6, REACH);
    match travel.joins {
        Some(unit) => pen.ring(&battle.piece(unit).outline, 4.0, 4.0, RANGE),
        None => {
            let colour = theme::side_colour(battle.scenario(), battle.piece(travel.piece).side);
            pen.ghost(&battle.outline_at(travel.piece, travel.end()), colour);
        }
    }
}

fn draw_carry(pen: &Pen, scene: &Scene, carry: &Carry) {
    let battle = &carry.before;
    carry.journeys.iter().for_each(|travel| draw_journey(pen, battle, travel));
    let longest =
        carry.journeys.iter().max_by(|a, b| a.cost.total_cmp(&b.cost)).filter(|_| scene.phase() != Phase::Deploy);
    let mut lines: Vec<_> = longest.map(|travel| format!("{:.1} inches", travel.cost)).into_iter().collect();
    lines.extend(carry.refusal.map(|refusal| scene.words.refusal(&refusal, Some(carry.pieces[0].0))));
    let ends = carry.journeys.iter().map(|travel| travel.end().centre).chain([carry.pivot + carry.shift]);
    let top = ends.map(|end| end.y).fold(f32::MIN, f32::max) + 2.5;
    if !lines.is_empty() {
        pen.tip(pen.point((carry.pivot + carry.shift).with_y(top)), lines.join("\n"), theme::TEXT);
    }
}
