//! What a screen can tell the guard about its buttons, and ask of it.

use std::hash::Hash;

use bevy_egui::egui::{Context, Id, Key, Response};

use super::filter::PressGuard;

/// Lets every quick click on this button count, as on a plus sign or a keypad.
pub fn repeatable(response: Response) -> Response {
    response
        .ctx
        .with_plugin(|guard: &mut PressGuard| guard.targets.note(response.id).is_repeatable = true);
    response
}

/// Says what a button does now. When that changes it is a new button, though it may look the same.
pub fn set_meaning(response: &Response, meaning: impl Hash + std::fmt::Debug) {
    response.ctx.with_plugin(|guard: &mut PressGuard| {
        guard.targets.note(response.id).meaning = Some(Id::new(meaning))
    });
}

/// Says that these keys press this button, so that they are guarded as clicks on it are.
pub fn set_keys(response: &Response, keys: &[Key]) {
    response
        .ctx
        .with_plugin(|guard: &mut PressGuard| guard.targets.bind(keys, response.id));
}

/// Whether the latest press was the second half of a double click. Whatever can be dragged is still
/// given those.
pub fn is_second_click(ctx: &Context) -> bool {
    ctx.with_plugin(|guard: &mut PressGuard| guard.is_second_click)
        .unwrap_or(false)
}
