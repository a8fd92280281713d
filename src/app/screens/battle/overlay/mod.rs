//! What is drawn over the sprites in every phase.

pub mod caption;
pub mod dice;
mod highlights;
mod hindrance;
mod labels;
pub mod real_dice;
pub mod rim;
pub mod sparks;
mod tags;
mod tool_marks;
mod zoom_buttons;

use bevy::prelude::*;

use crate::app::phases::{BattleUi, draw_threat};
use crate::app::ui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    let labels = (
        highlights::ring_selected,
        highlights::ring_rollers,
        labels::mark_fights,
        labels::mark_captures,
        labels::draw_badges,
        tags::draw_tags,
    );
    let over_guides = (
        tool_marks::draw_drag,
        tool_marks::draw_arrows_and_ruler,
        hindrance::draw,
        zoom_buttons::show,
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw_threat.in_set(BattleUi::Ground),
            labels.chain().in_set(BattleUi::Labels),
            over_guides.chain().in_set(BattleUi::ToolMarks),
        ),
    );
}
