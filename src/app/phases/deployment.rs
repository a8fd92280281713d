//! Deployment: each side may rearrange its army inside its box, as often as it likes.

use bevy::prelude::*;

use super::common::guides::{GUIDE, ReachGuide};
use super::common::moving::MoveGestures;
use super::common::placing::order_for;
use super::common::previews::{draw_pending_move, draw_turn_handle};
use super::common::prompt::{Prompt, PromptButton};
use super::common::schedule::{BattleUi, during};
use super::common::selection::Selection;
use super::common::situation::Situation;
use crate::app::table::Pen;
use crate::app::ui::{EguiPrimaryContextPass, egui};
use crate::scenario::Phase;

pub fn plugin(app: &mut App) {
    let systems = (
        write_prompt.in_set(BattleUi::Prompt),
        take_input.in_set(BattleUi::PhaseInput),
        (draw_box, draw_reach).chain().in_set(BattleUi::GuidesUnder),
        (draw_placement, draw_turn_handle)
            .chain()
            .in_set(BattleUi::GuidesOver),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        systems.run_if(during(Phase::Deploy)),
    );
}

fn write_prompt(situation: Situation, mut prompt: ResMut<Prompt>) {
    prompt.moves_pieces = true;
    if situation.is_persons_step() {
        prompt.instruction = Some(tr!("deploy-instruction"));
    }
    if situation.person().is_some() {
        prompt.offer(
            PromptButton::end_go(tr!("deploy-end")),
            PromptButton::hint(tr!("battle-hint"), false),
        );
    }
}

/// The handle comes first, since it may lie over a piece or open ground.
fn take_input(mut gestures: MoveGestures) {
    gestures.turn_by_handle(order_for);
    gestures.select_groups();
    gestures.move_by_drag(order_for);
    gestures.move_by_keys(order_for);
}

fn draw_box(situation: Situation, pen: Res<Pen>) {
    let battle = situation.battle();
    if situation.person().is_some()
        && let Some(side) = battle.step().side
    {
        let (low, high) = battle.scenario().armies[side].deployment;
        let rect = egui::Rect::from_two_pos(pen.point(low), pen.point(high));
        pen.painter
            .rect_stroke(rect, 0.0, (3.0, GUIDE), egui::StrokeKind::Inside);
    }
}

/// A piece that is being deployed can go anywhere in the box, so it has no zone.
fn draw_reach(mut reach: ReachGuide) {
    if !reach.can_move() {
        reach.draw_attack();
    }
}

fn draw_placement(situation: Situation, selection: Res<Selection>, pen: Res<Pen>) {
    if let Some(pending) = &selection.pending_move {
        draw_pending_move(&pen, &situation, pending, None);
    }
}
