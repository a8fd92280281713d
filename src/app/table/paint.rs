//! Gives the table and everything on it a sprite.

use std::collections::HashMap;

use bevy::prelude::*;

use super::casualty_tray;
use super::muster::{Miniature, Stand, Unit};
use super::textures::{image, mipmapped};
use crate::app::Frame;
use crate::app::playback::Playback;
use crate::app::ui::theme;
use crate::art::{self, Look, STAND_MARGIN};
use crate::scenario::{BySide, Colour, PieceId, Scenario};

/// The width of the wooden edge, which carries the inch scale.
pub const RIM: f32 = 1.6;
const WOOD: Color = Color::srgb_u8(92, 60, 36);
const FELT: Color = Color::srgb_u8(44, 36, 30);
const STAND_PIXELS_AN_INCH: f32 = 128.0;

pub fn plugin(app: &mut App) {
    let [red, green, blue, _] = theme::NIGHT.to_array();
    app.insert_resource(ClearColor(Color::srgb_u8(red, green, blue))).add_systems(Update, paint.in_set(Frame::Animate));
}

#[derive(Component)]
struct Scenery;

/// One texture for each different drawing.
struct Painter<'a> {
    images: &'a mut Assets<Image>,
    drawn: HashMap<String, Handle<Image>>,
}

impl Painter<'_> {
    /// For a drawing with [`STAND_MARGIN`] all round something of this size.
    fn sprite(&mut self, key: String, size: Vec2, pixels_an_inch: f32, svg: impl FnOnce() -> String) -> Sprite {
        let size = size + 2.0 * STAND_MARGIN;
        let draw = || self.images.add(mipmapped(art::rasterise(&svg(), (size.x * pixels_an_inch).min(512.0) as u32)));
        Sprite { image: self.drawn.entry(key).or_insert_with(draw).clone(), custom_size: Some(size), ..default() }
    }

    fn figures(&mut self, scenario: &Scenario, piece: PieceId) -> Sprite {
        let (look, base) = (Look::of(scenario, piece), scenario.troop(piece).base);
        self.sprite(format!("{look:?} {base}"), base, STAND_PIXELS_AN_INCH, || art::stand(look, base))
    }
}

/// A movement tray in the side's colour, with a pale lip and a point to show which way it faces.
fn movement_tray(size: Vec2, (red, green, blue): Colour) -> String {
    let (Vec2 { x: width, y: depth }, margin) = (size, STAND_MARGIN);
    let (across, down, middle, point) = (width + 2.0 * margin, depth + 2.0 * margin, width / 2.0, margin - 0.02);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {across} {down}">
<g stroke-linejoin="round"><rect width="{width}" height="{depth}" fill="none" stroke="#000" stroke-opacity=".3" stroke-width=".42"/>
<rect width="{width}" height="{depth}" fill="rgb({red},{green},{blue})" fill-opacity=".5" stroke="rgb({red},{green},{blue})" stroke-width=".26"/>
<path d="M0 0v-.13H{width}V0zM{middle} -{point}l.8 {point}h-1.6z" fill="#fff6df"/></g></svg>"##
    )
}

fn paint(
    mut commands: Commands,
    playback: Res<Playback>,
    mut images: ResMut<Assets<Image>>,
    miniatures: Query<(Entity, &Miniature, Has<Unit>), Added<Miniature>>,
    stands: Query<(Entity, &Stand), Added<Stand>>,
    scenery: Query<Entity, With<Scenery>>,
) {
    if miniatures.is_empty() {
        return;
    }
    let scenario = playback.scenario();
    scenery.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut lay = |sprite: Sprite, centre: Vec2, height: f32| {
        commands.spawn((Scenery, sprite, Transform::from_translation(centre.extend(height))));
    };
    let (table, middle) = (scenario.table, scenario.table / 2.0);
    lay(
        Sprite { image: images.add(image(art::table(scenario, 32.0))), custom_size: Some(table), ..default() },
        middle,
        1.0,
    );
    // Four strips, since one board under the whole table would be drawn and then covered in every frame.
    for outwards in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        let size = outwards.abs() * RIM + outwards.perp().abs() * (table + 2.0 * RIM);
        lay(Sprite::from_color(WOOD, size), middle + outwards * (middle + RIM / 2.0), 0.0);
    }
    for tray in BySide::from_fn(|side| casualty_tray(scenario, side)) {
        lay(Sprite::from_color(FELT, tray.size()), tray.center(), 0.0);
    }
    let mut painter = Painter { images: &mut images, drawn: HashMap::new() };
    for objective in &scenario.objectives {
        let (size, colour) = (objective.outline.size(), scenario.armies[objective.held_by].colour);
        let sprite =
            painter.sprite(format!("tent {size} {colour:?}"), size, STAND_PIXELS_AN_INCH, || art::tent(size, colour));
        lay(sprite, objective.outline.centre(), 15.0);
    }
    for (entity, &Miniature { piece, .. }, is_unit) in &miniatures {
        let (size, colour) = (scenario.troop(piece).size(), scenario.armies[scenario.pieces[piece].side].colour);
        commands.entity(entity).insert(match is_unit {
            false => painter.figures(scenario, piece),
            true => painter.sprite(format!("tray {size} {colour:?}"), size, 64.0, || movement_tray(size, colour)),
        });
    }
    for (entity, stand) in &stands {
        commands.entity(entity).insert(painter.figures(scenario, stand.unit));
    }
}
