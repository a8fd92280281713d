//! The dice as they fall: every one, which of them hit, and why there were that many.

use crate::app::playback::Thrown;
use crate::app::screens::battle::Scene;
use crate::app::ui::egui::emath::Rot2;
use crate::app::ui::egui::{self, Align2, Color32, Context, Painter, Pos2, Rect, RichText, Sense, Shape, Ui, vec2};
use crate::app::ui::{theme, widgets};
use crate::rules::{Purpose, Roll, Throw};

const TUMBLE_SECONDS: f32 = 0.2;
const IVORY: Color32 = Color32::from_rgb(176, 168, 154);

/// An area at the top or the bottom of the table, whichever is further from the action.
pub(super) fn away_from_action(name: &str, area: Rect, scene: &Scene) -> egui::Area {
    let is_high =
        scene.stage.focus.is_some_and(|focus| scene.view.point(focus.center()).y < area.top() + 0.42 * area.height());
    let (pivot, offset) = if is_high { (Align2::CENTER_BOTTOM, -8.0) } else { (Align2::CENTER_TOP, 8.0) };
    egui::Area::new(egui::Id::new(name))
        .pivot(pivot)
        .fixed_pos(pivot.pos_in_rect(&area) + vec2(0.0, offset))
        .constrain_to(area)
}

pub fn show(ctx: &Context, area: Rect, scene: &Scene) {
    let stage = &*scene.stage;
    if stage.dice.is_empty()
        || !(stage.has_fresh_dice() || (scene.playback.paused && scene.person.is_none()) || scene.waits_for_fight())
    {
        return;
    }
    let large = if scene.game.is_demo() { 1.25 } else { 1.0 };
    let width = ((area.width() - 80.0) / stage.dice.len() as f32).min(330.0 * large);
    away_from_action("dice", area, scene).interactable(false).show(ctx, |ui| {
        ui.horizontal_top(|ui| {
            for thrown in &stage.dice {
                let edge = theme::side_colour(scene.scenario(), scene.battle.piece(thrown.roll.piece).side);
                theme::overlay().inner_margin(10).stroke((2.0, edge)).show(ui, |ui| {
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        show_roll(ui, scene, thrown, large);
                    });
                });
            }
        });
    });
}

fn show_roll(ui: &mut Ui, scene: &Scene, Thrown { roll, throw, since }: &Thrown, large: f32) {
    let settled =
        if scene.settings.reduced_motion { 1.0 } else { ((scene.stage.clock - since) / TUMBLE_SECONDS).min(1.0) };
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(RichText::new(scene.words.roll_title(roll)).font(theme::bold(14.0 * large)));
    ui.label(RichText::new(scene.words.sum(roll)).font(theme::text(14.0 * large)));
    dice_row(ui, roll, throw, 32.0 * large, settled);
    let result = RichText::new(scene.words.roll_result(roll, throw)).font(theme::bold(19.0 * large));
    ui.label(result.color(if settled < 1.0 { Color32::TRANSPARENT } else { theme::GOLD }));
    widgets::note(ui, scene.words.needs(roll));
}

/// Hits are gold, larger and raised, so that they don't differ by colour alone. `settled` runs from 0 to 1 as they tumble.
pub fn dice_row(ui: &mut Ui, roll: &Roll, throw: &Throw, largest: f32, settled: f32) {
    let pitch = (ui.available_width() / roll.count() as f32).clamp(20.0, largest * 1.18);
    let across = ((ui.available_width() / pitch + 0.01) as usize).max(1);
    let (rect, _) = ui
        .allocate_exact_size(vec2(ui.available_width(), pitch * roll.count().div_ceil(across) as f32), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    for (die, needs) in roll.needs_each().enumerate() {
        let centre = rect.min + (vec2((die % across) as f32, (die / across) as f32) + vec2(0.5, 0.5)) * pitch;
        let is_hit = match throw.face(die) {
            Some(face) if roll.purpose == Purpose::Challenge => Some(face) > throw.face(1 - die),
            Some(face) => face >= needs,
            None => die < usize::from(roll.hits(throw)),
        };
        if settled < 1.0 {
            let (face, spin) =
                ((die * 5 + (settled * 9.0) as usize) % 6 + 1, (1.0 - settled) * (2.0 + (die % 3) as f32));
            draw_die(
                ui.painter(),
                centre - vec2(0.0, 8.0 * (1.0 - settled)),
                pitch * 0.76,
                spin,
                Some(face as u8),
                theme::TEXT,
            );
        } else {
            let (size, fill) = if is_hit { (0.92, theme::GOLD) } else { (0.7, IVORY) };
            draw_die(ui.painter(), centre, pitch * size, 0.0, throw.face(die), fill);
        }
        if die == usize::from(roll.dice) {
            // The commander's own die.
            ui.painter().rect_stroke(
                Rect::from_center_size(centre, vec2(pitch, pitch)),
                5.0,
                (1.5, theme::TEXT),
                egui::StrokeKind::Inside,
            );
        }
    }
}

pub(super) fn draw_die(painter: &Painter, centre: Pos2, size: f32, spin: f32, face: Option<u8>, fill: Color32) {
    let body = egui::epaint::RectShape::filled(Rect::from_center_size(centre, vec2(size, size)), size * 0.2, fill);
    painter.add(Shape::Rect(body.with_angle(spin)));
    let face = face.unwrap_or(0);
    let pairs =
        [(2, vec2(1.0, -1.0)), (4, vec2(1.0, 1.0)), (6, vec2(1.0, 0.0))].into_iter().filter(|&(from, _)| face >= from);
    for pip in pairs.flat_map(|(_, pip)| [pip, -pip]).chain((face % 2 == 1).then_some(vec2(0.0, 0.0))) {
        painter.circle_filled(centre + Rot2::from_angle(spin) * pip * size * 0.26, size * 0.095, theme::NIGHT);
    }
}
