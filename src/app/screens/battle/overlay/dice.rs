//! The dice as they fall: every one, which of them hit, and why there were that many.

use crate::app::playback::Thrown;
use crate::app::screens::battle::scene::Scene;
use crate::app::ui::egui::emath::Rot2;
use crate::app::ui::egui::{
    self, Align2, Color32, Context, Painter, Pos2, Rect, RichText, Sense, Shape, Ui, vec2,
};
use crate::app::ui::{theme, widgets};
use crate::rules::{Purpose, Roll, Throw};

const TUMBLE_SECONDS: f32 = 0.2;
const IVORY: Color32 = Color32::from_rgb(176, 168, 154);
/// Action above this share of the table's height sends the dice to the bottom.
const HIGH_SHARE: f32 = 0.42;
/// A demo is watched from the back of the room.
const DEMO_SCALE: f32 = 1.25;

/// An area at the top or the bottom of the table, whichever is further from the action.
pub(super) fn away_from_action(name: &str, area: Rect, scene: &Scene) -> egui::Area {
    let high_line = area.top() + HIGH_SHARE * area.height();
    let is_high = scene
        .stage
        .focus
        .is_some_and(|focus| scene.view.point(focus.center()).y < high_line);
    let pivot = if is_high {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_TOP
    };
    egui::Area::new(egui::Id::new(name))
        .pivot(pivot)
        .fixed_pos(pivot.pos_in_rect(&area.shrink(8.0)))
        .constrain_to(area)
}

pub fn show(ctx: &Context, area: Rect, scene: &Scene) {
    let dice = &scene.stage.dice;
    let is_paused = scene.playback.paused && scene.person.is_none();
    let is_wanted = scene.stage.has_fresh_dice() || is_paused || scene.waits_for_fight();
    if dice.is_empty() || !is_wanted {
        return;
    }
    let scale = if scene.game.is_demo() {
        DEMO_SCALE
    } else {
        1.0
    };
    let width = ((area.width() - 80.0) / dice.len() as f32).min(330.0 * scale);
    away_from_action("dice", area, scene)
        .interactable(false)
        .show(ctx, |ui| {
            ui.horizontal_top(|ui| {
                for thrown in dice {
                    let edge = theme::side_colour(
                        scene.scenario(),
                        scene.battle.piece(thrown.roll.piece).side,
                    );
                    theme::overlay()
                        .inner_margin(10)
                        .stroke((2.0, edge))
                        .show(ui, |ui| {
                            ui.vertical(|ui| {
                                ui.set_width(width);
                                show_roll(ui, scene, thrown, scale);
                            });
                        });
                }
            });
        });
}

fn show_roll(ui: &mut Ui, scene: &Scene, thrown: &Thrown, scale: f32) {
    let Thrown { roll, throw, since } = thrown;
    let tumbled = ((scene.stage.clock - since) / TUMBLE_SECONDS).min(1.0);
    let settled = if scene.settings.reduced_motion {
        1.0
    } else {
        tumbled
    };
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(RichText::new(scene.words.roll_title(roll)).font(theme::bold(14.0 * scale)));
    ui.label(RichText::new(scene.words.sum(roll)).font(theme::text(14.0 * scale)));
    dice_row(ui, roll, throw, 32.0 * scale, settled);
    let result =
        RichText::new(scene.words.roll_result(roll, throw)).font(theme::bold(19.0 * scale));
    ui.label(result.color(if settled < 1.0 {
        Color32::TRANSPARENT
    } else {
        theme::GOLD
    }));
    widgets::note(ui, scene.words.needs(roll));
}

/// Hits are gold and larger, so that they don't differ by colour alone. `settled` runs from 0 to 1
/// as the dice tumble.
pub fn dice_row(ui: &mut Ui, roll: &Roll, throw: &Throw, largest: f32, settled: f32) {
    let width = ui.available_width();
    let pitch = (width / roll.count() as f32).clamp(20.0, largest * 1.18);
    let columns = ((width / pitch + 0.01) as usize).max(1);
    let rows = roll.count().div_ceil(columns);
    let (rect, _) = ui.allocate_exact_size(vec2(width, pitch * rows as f32), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    let painter = ui.painter();
    for (die, needs) in roll.needs_each().enumerate() {
        let corner = rect.min + vec2((die % columns) as f32, (die / columns) as f32) * pitch;
        let cell = Rect::from_min_size(corner, vec2(pitch, pitch));
        if settled < 1.0 {
            draw_tumbling_die(painter, cell, die, settled);
        } else if is_hit(roll, throw, die, needs) {
            draw_die(
                painter,
                cell.center(),
                pitch * 0.92,
                0.0,
                throw.face(die),
                theme::GOLD,
            );
        } else {
            draw_die(
                painter,
                cell.center(),
                pitch * 0.7,
                0.0,
                throw.face(die),
                IVORY,
            );
        }
        let is_commanders = die == usize::from(roll.dice);
        if is_commanders {
            painter.rect_stroke(cell, 5.0, (1.5, theme::TEXT), egui::StrokeKind::Inside);
        }
    }
}

fn is_hit(roll: &Roll, throw: &Throw, die: usize, needs: u8) -> bool {
    // With real dice, only the number of hits may have been typed.
    let Some(face) = throw.face(die) else {
        return die < usize::from(roll.hits(throw));
    };
    if roll.purpose == Purpose::Challenge {
        let other_die = 1 - die;
        return Some(face) > throw.face(other_die);
    }
    face >= needs
}

/// Each die of a row shows other faces, and spins at a speed of its own.
fn draw_tumbling_die(painter: &Painter, cell: Rect, die: usize, settled: f32) {
    let face = (die * 5 + (settled * 9.0) as usize) % 6 + 1;
    let spin = (1.0 - settled) * (2.0 + (die % 3) as f32);
    let centre = cell.center() - vec2(0.0, 8.0 * (1.0 - settled));
    draw_die(
        painter,
        centre,
        cell.width() * 0.76,
        spin,
        Some(face as u8),
        theme::TEXT,
    );
}

pub(super) fn draw_die(
    painter: &Painter,
    centre: Pos2,
    size: f32,
    spin: f32,
    face: Option<u8>,
    fill: Color32,
) {
    let body = egui::epaint::RectShape::filled(
        Rect::from_center_size(centre, vec2(size, size)),
        size * 0.2,
        fill,
    );
    painter.add(Shape::Rect(body.with_angle(spin)));
    let Some(face) = face else { return };
    for pip in pips(face) {
        painter.circle_filled(
            centre + Rot2::from_angle(spin) * pip * size * 0.26,
            size * 0.095,
            theme::NIGHT,
        );
    }
}

/// From the middle of the face. They come in opposite pairs, and an odd one is in the middle.
fn pips(face: u8) -> Vec<egui::Vec2> {
    let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)];
    let mut pips = Vec::new();
    for pip in pairs.into_iter().take(usize::from(face / 2)) {
        pips.extend([pip, -pip]);
    }
    if face % 2 == 1 {
        pips.push(egui::Vec2::ZERO);
    }
    pips
}
