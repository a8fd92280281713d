//! Walnut, parchment and brass.

use std::sync::Arc;

use bevy::asset::AssetEventSystems;
use bevy::prelude::{Added, App, IntoScheduleConfigs, PostUpdate, Query, Res, Update};
use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2};
use bevy_egui::{EguiContext, EguiPostUpdateSet};

use crate::app::settings::Settings;
use crate::art::fonts;
use crate::scenario::{Scenario, Side};

/// Behind everything.
pub const NIGHT: Color32 = Color32::from_rgb(24, 19, 16);
pub const PANEL: Color32 = Color32::from_rgb(37, 30, 25);
pub const CARD: Color32 = Color32::from_rgb(51, 42, 34);
pub const BUTTON: Color32 = Color32::from_rgb(74, 61, 49);
pub const LINE: Color32 = Color32::from_rgb(98, 82, 63);
pub const TEXT: Color32 = Color32::from_rgb(247, 239, 222);
pub const FAINT: Color32 = Color32::from_rgb(198, 184, 160);
pub const GOLD: Color32 = Color32::from_rgb(242, 193, 84);
pub const WARNING: Color32 = Color32::from_rgb(255, 150, 120);

/// No layout has to fit in less than this, so the interface scale gives way in a small window.
const LEAST_ROOM: egui::Vec2 = vec2(800.0, 540.0);

pub fn plugin(app: &mut App) {
    // Left to chance, a new glyph or picture reaches the renderer a frame after it is first drawn.
    app.configure_sets(PostUpdate, AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput));
    app.add_systems(Update, (dress, scale));
}

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn title(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}

pub fn side_colour(scenario: &Scenario, side: Side) -> Color32 {
    let (red, green, blue) = scenario.armies[side].colour;
    Color32::from_rgb(red, green, blue)
}

/// Whichever of light and dark reads better on a colour that a teacher may have chosen.
pub fn on(fill: Color32) -> Color32 {
    if fill.intensity() > 0.58 { NIGHT } else { Color32::WHITE }
}

/// A see-through colour. Bevy blends in linear light, where egui's own come out dark.
pub fn veil(colour: Color32, opacity: f32) -> Color32 {
    let [red, green, blue, _] =
        (egui::Rgba::from(colour) * opacity).to_array().map(egui::ecolor::gamma_u8_from_linear_f32);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0) as u8)
}

pub fn panel() -> egui::Frame {
    egui::Frame::new().fill(PANEL).inner_margin(egui::Margin::symmetric(12, 8))
}

pub fn card() -> egui::Frame {
    egui::Frame::new().fill(CARD).corner_radius(10).inner_margin(12)
}

/// For what floats over the table.
pub fn overlay() -> egui::Frame {
    card().fill(NIGHT).stroke(Stroke::new(1.0, LINE))
}

fn dress(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let ctx = context.get_mut();
        ctx.set_fonts(typefaces());
        ctx.set_theme(egui::Theme::Dark);
        ctx.all_styles_mut(style);
        ctx.options_mut(|options| {
            // A second pass would give every order twice.
            options.max_passes = std::num::NonZeroUsize::MIN;
            options.zoom_with_keyboard = false;
            // A slow frame must not turn a click into a hold.
            options.input_options.max_click_duration = 3.0;
        });
    }
}

fn scale(mut contexts: Query<&mut EguiContext>, windows: Query<&bevy::window::Window>, settings: Res<Settings>) {
    let (Ok(mut context), Ok(window)) = (contexts.single_mut(), windows.single()) else { return };
    let room = vec2(window.width(), window.height());
    // A projector's extra pixels make the words larger, not the panels emptier.
    let natural = (room / vec2(1366.0, 768.0)).min_elem().max(1.0);
    let zoom = (settings.scale * natural).min((room / LEAST_ROOM).min_elem()).max(0.3);
    context.get_mut().set_zoom_factor(zoom);
}

fn typefaces() -> FontDefinitions {
    let mut all = FontDefinitions::empty();
    for (name, data) in [("text", fonts::TEXT), ("bold", fonts::BOLD), ("title", fonts::TITLE)] {
        all.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
    }
    all.font_data.insert("icons".into(), Arc::new(egui_phosphor::Variant::Regular.font_data()));
    for (family, first) in [
        (FontFamily::Proportional, "text"),
        (FontFamily::Monospace, "text"),
        (bold(1.0).family, "bold"),
        (title(1.0).family, "title"),
    ] {
        all.families.insert(family, [first, "icons", "text"].map(String::from).into());
    }
    all
}

fn style(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, text(13.0)),
        (TextStyle::Body, text(15.0)),
        (TextStyle::Monospace, text(15.0)),
        (TextStyle::Button, bold(15.0)),
        (TextStyle::Heading, title(28.0)),
    ]
    .into();
    style.animation_time = 0.0;
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 7.0);
    style.spacing.button_padding = vec2(11.0, 6.0);
    style.spacing.interact_size = vec2(36.0, 30.0);
    style.spacing.icon_width = 20.0;
    style.spacing.icon_width_inner = 12.0;
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.spacing.window_margin = 18.into();

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (NIGHT, CARD);
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) = (GOLD, WARNING, GOLD);
    visuals.weak_text_color = Some(FAINT);
    visuals.window_stroke = Stroke::new(1.0, LINE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (12.into(), 10.into());
    visuals.selection.bg_fill = Color32::from_rgb(122, 90, 32);
    visuals.selection.stroke = Stroke::new(1.5, Color32::WHITE);
    visuals.text_cursor.blink = false;
    // Every new glyph uploads the whole atlas again, and this would make four of each.
    visuals.text_options.subpixel_binning = false;
    let widgets = &mut visuals.widgets;
    let lit = Color32::from_rgb(100, 83, 64);
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, LINE)),
        (&mut widgets.inactive, BUTTON, Stroke::new(1.0, LINE)),
        (&mut widgets.hovered, lit, Stroke::new(1.0, GOLD)),
        (&mut widgets.active, lit, Stroke::new(2.0, Color32::WHITE)),
        (&mut widgets.open, lit, Stroke::new(1.0, GOLD)),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, edge);
        (state.fg_stroke, state.corner_radius, state.expansion) = (Stroke::new(1.5, TEXT), 5.into(), 0.0);
    }
}
