//! The pointer and the keys on the table. The tools have first use of them, then the phase, and
//! whatever is left selects or pans.

mod camera;
mod keys;
mod picking;
mod selecting;
mod tools;

use bevy::prelude::*;

pub use picking::TableWidget;

use crate::app::phases::BattleUi;
use crate::app::ui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    let before_phase = (
        picking::read_pointer,
        camera::steer,
        tools::use_tools,
        keys::select_by_keys,
        keys::read_keys,
    );
    let after_phase = (
        selecting::select_by_click,
        selecting::pan_by_drag,
        keys::give_on_enter,
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            before_phase.chain().in_set(BattleUi::Picking),
            after_phase.chain().in_set(BattleUi::OtherInput),
        ),
    );
}
