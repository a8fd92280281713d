//! Gives the table and everything on it a sprite.

use std::collections::HashMap;

use bevy::prelude::*;

use super::casualties::{RIM, casualty_tray};
use super::entities::{Miniature, Stand, Unit};
use super::textures::{image, mipmapped};
use crate::app::playback::Playback;
use crate::app::schedule::Frame;
use crate::app::ui::theme;
use crate::art::{self, Look, STAND_MARGIN};
use crate::scenario::{Colour, PieceId, Scenario, Side};

const WOOD: Color = Color::srgb_u8(92, 60, 36);
const FELT: Color = Color::srgb_u8(44, 36, 30);
const STAND_PIXELS_AN_INCH: f32 = 128.0;
const TRAY_PIXELS_AN_INCH: f32 = 64.0;
const TABLE_PIXELS_AN_INCH: f32 = 32.0;
/// Heights in the drawing order. An objective is above units and below commanders.
const FURNITURE: f32 = 0.0;
const CLOTH: f32 = 1.0;
const OBJECTIVES: f32 = 15.0;

pub fn plugin(app: &mut App) {
    let [red, green, blue, _] = theme::NIGHT.to_array();
    app.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
        .add_systems(Update, paint.in_set(Frame::Animate));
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
    fn sprite(
        &mut self,
        key: String,
        size: Vec2,
        pixels_an_inch: f32,
        svg: impl FnOnce() -> String,
    ) -> Sprite {
        let size = size + 2.0 * STAND_MARGIN;
        let draw = || {
            self.images.add(mipmapped(art::rasterise(
                &svg(),
                (size.x * pixels_an_inch).min(512.0) as u32,
            )))
        };
        Sprite {
            image: self.drawn.entry(key).or_insert_with(draw).clone(),
            custom_size: Some(size),
            ..default()
        }
    }

    fn figures(&mut self, scenario: &Scenario, piece: PieceId) -> Sprite {
        let look = Look::of(scenario, piece);
        let base = scenario.troop(piece).base;
        self.sprite(
            format!("{look:?} {base}"),
            base,
            STAND_PIXELS_AN_INCH,
            || art::stand(look, base),
        )
    }

    fn tray(&mut self, scenario: &Scenario, piece: PieceId) -> Sprite {
        let size = scenario.troop(piece).size();
        let colour = scenario.armies[scenario.pieces[piece].side].colour;
        self.sprite(
            format!("tray:{size}:{colour:?}"),
            size,
            TRAY_PIXELS_AN_INCH,
            || movement_tray(size, colour),
        )
    }

    fn tent(&mut self, size: Vec2, colour: Colour) -> Sprite {
        self.sprite(
            format!("tent:{size}:{colour:?}"),
            size,
            STAND_PIXELS_AN_INCH,
            || art::tent(size, colour),
        )
    }
}

/// A movement tray in the side's colour, with a pale lip and a point to show which way it faces.
fn movement_tray(size: Vec2, (red, green, blue): Colour) -> String {
    let Vec2 { x: width, y: depth } = size;
    let margin = STAND_MARGIN;
    let across = width + 2.0 * margin;
    let down = depth + 2.0 * margin;
    let middle = width / 2.0;
    let point = margin - 0.02;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {across} {down}">
<g stroke-linejoin="round">
<rect width="{width}" height="{depth}" fill="none"
 stroke="#000" stroke-opacity=".3" stroke-width=".42"/>
<rect width="{width}" height="{depth}" fill="rgb({red},{green},{blue})" fill-opacity=".5"
 stroke="rgb({red},{green},{blue})" stroke-width=".26"/>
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
    for entity in &scenery {
        commands.entity(entity).despawn();
    }
    let mut painter = Painter {
        images: &mut images,
        drawn: HashMap::new(),
    };
    spawn_scenery(&mut commands, &mut painter, scenario);
    for (entity, &Miniature { piece, .. }, is_unit) in &miniatures {
        let sprite = if is_unit {
            painter.tray(scenario, piece)
        } else {
            painter.figures(scenario, piece)
        };
        commands.entity(entity).insert(sprite);
    }
    for (entity, stand) in &stands {
        commands
            .entity(entity)
            .insert(painter.figures(scenario, stand.unit));
    }
}

fn spawn_scenery(commands: &mut Commands, painter: &mut Painter, scenario: &Scenario) {
    let table = scenario.table;
    let middle = table / 2.0;
    let cloth = painter
        .images
        .add(image(art::table(scenario, TABLE_PIXELS_AN_INCH)));
    commands.spawn(scenery(
        Sprite {
            image: cloth,
            custom_size: Some(table),
            ..default()
        },
        middle,
        CLOTH,
    ));
    // Four strips, since one board under the whole table would be drawn and covered in every frame.
    for outwards in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        let size = outwards.abs() * RIM + outwards.perp().abs() * (table + 2.0 * RIM);
        let centre = middle + outwards * (middle + RIM / 2.0);
        commands.spawn(scenery(Sprite::from_color(WOOD, size), centre, FURNITURE));
    }
    for side in Side::BOTH {
        let tray = casualty_tray(scenario, side);
        commands.spawn(scenery(
            Sprite::from_color(FELT, tray.size()),
            tray.center(),
            FURNITURE,
        ));
    }
    for objective in &scenario.objectives {
        let tent = painter.tent(
            objective.outline.size(),
            scenario.armies[objective.held_by].colour,
        );
        commands.spawn(scenery(tent, objective.outline.centre(), OBJECTIVES));
    }
}

fn scenery(sprite: Sprite, centre: Vec2, height: f32) -> impl Bundle {
    (
        Scenery,
        sprite,
        Transform::from_translation(centre.extend(height)),
    )
}
