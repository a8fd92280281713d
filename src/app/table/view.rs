//! The camera, and the sums between inches on the table and points on the screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::{RIM, casualty_tray};
use crate::app::current::CurrentGame;
use crate::app::playback::{Playback, Stage};
use crate::app::settings::Settings;
use crate::app::window::Awake;
use crate::app::{Frame, Screen};
use crate::scenario::Side;

const MOST_POINTS_AN_INCH: f32 = 80.0;
/// The least of the table that the camera keeps in view when it follows the action.
const ACTION: Vec2 = Vec2::new(46.0, 30.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(Update, (aim, place_camera).chain().in_set(Frame::Animate))
        .add_systems(OnEnter(Screen::Battle), show_table::<true>)
        .add_systems(OnExit(Screen::Battle), show_table::<false>);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Shot {
    centre: Vec2,
    /// Points an inch.
    scale: f32,
}

/// Screens change `wanted` and draw by `now`, so that overlays and sprites always agree.
#[derive(Resource, Clone, Copy)]
pub struct View {
    now: Shot,
    /// Nothing for the whole table, however the window changes.
    wanted: Option<Shot>,
    /// The part of the window that shows the table, and what it is to be in the next frame.
    area: egui::Rect,
    next_area: egui::Rect,
    /// Logical pixels a point.
    zoom: f32,
    whole: Rect,
    /// Nobody has moved the camera by hand.
    follows: bool,
    game: u64,
}

impl Default for View {
    fn default() -> Self {
        let (area, now) =
            (egui::Rect::from_min_size(Pos2::ZERO, [800.0, 500.0].into()), Shot { centre: Vec2::ZERO, scale: 1.0 });
        Self { now, wanted: None, area, next_area: area, zoom: 1.0, whole: Rect::default(), follows: true, game: 0 }
    }
}

impl View {
    pub fn scale(&self) -> f32 {
        self.now.scale
    }

    pub fn point(&self, inches: Vec2) -> Pos2 {
        let offset = (inches - self.now.centre) * self.now.scale;
        self.area.center() + egui::vec2(offset.x, -offset.y)
    }

    pub fn inches(&self, point: Pos2) -> Vec2 {
        let offset = (point - self.area.center()) / self.now.scale;
        self.now.centre + Vec2::new(offset.x, -offset.y)
    }

    pub fn set_area(&mut self, area: egui::Rect, zoom: f32) {
        (self.next_area, self.zoom) = (area, zoom);
    }

    pub fn is_settled(&self) -> bool {
        self.area == self.next_area && self.now == self.goal()
    }

    pub fn show_all(&mut self) {
        (self.wanted, self.follows) = (None, true);
    }

    pub fn pan(&mut self, points: egui::Vec2) {
        let Shot { centre, scale } = self.goal();
        self.steer(Shot { centre: centre + Vec2::new(-points.x, points.y) / scale, scale });
    }

    /// What is under `anchor` stays there.
    pub fn zoom(&mut self, factor: f32, anchor: Pos2) {
        let Shot { centre, scale } = self.goal();
        let (offset, closer) = (anchor - self.area.center(), (scale * factor).min(MOST_POINTS_AN_INCH));
        self.steer(Shot {
            centre: centre + Vec2::new(offset.x, -offset.y) * (1.0 / scale - 1.0 / closer),
            scale: closer,
        });
    }

    /// Pans, if it must, to bring a place into view.
    pub fn reveal(&mut self, inches: Vec2) {
        if self.wanted.is_some() && !self.area.shrink(60.0).contains(self.point(inches)) {
            self.steer(Shot { centre: inches, ..self.goal() });
        }
    }

    fn steer(&mut self, shot: Shot) {
        let is_closer = shot.scale > self.fitting(self.whole).scale * 1.01;
        (self.wanted, self.follows) = (is_closer.then(|| self.bounded(shot)), !is_closer);
    }

    fn bounded(&self, Shot { centre, scale }: Shot) -> Shot {
        let slack = (self.whole.half_size() - self.size() / scale / 2.0).max(Vec2::ZERO);
        Shot { centre: centre.clamp(self.whole.center() - slack, self.whole.center() + slack), scale }
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.area.width(), self.area.height()).max(Vec2::ONE)
    }

    fn fitting(&self, part: Rect) -> Shot {
        Shot { centre: part.center(), scale: (self.size() / part.size().max(Vec2::ONE)).min_element() }
    }

    fn goal(&self) -> Shot {
        self.wanted.unwrap_or_else(|| self.fitting(self.whole))
    }

    fn follow(&mut self, focus: Option<Rect>) {
        // The camera stays put for as long as the action is well inside the picture.
        let frames = |shot: Shot, focus: Rect| {
            let seen = Rect::from_center_size(shot.centre, self.size() / shot.scale * Vec2::new(0.85, 0.55));
            seen.contains(focus.min) && seen.contains(focus.max)
        };
        self.wanted = focus.and_then(|focus| {
            let close = self.fitting(Rect::from_center_size(focus.center(), (focus.size() * 2.0).max(ACTION)));
            let is_closer = close.scale > self.fitting(self.whole).scale;
            self.wanted.filter(|&shot| frames(shot, focus)).or(is_closer.then(|| self.bounded(close)))
        });
    }
}

fn aim(
    mut view: ResMut<View>,
    (game, playback, stage): (Res<CurrentGame>, Res<Playback>, Res<Stage>),
    settings: Res<Settings>,
    time: Res<Time>,
    awake: Res<Awake>,
) {
    let jumps = view.game != game.id() || view.area != view.next_area || settings.reduced_motion;
    if view.game != game.id() {
        let [left, right] = Side::BOTH.map(|side| casualty_tray(playback.scenario(), side));
        view.whole = Rect::new(left.min.x, -RIM, right.max.x, right.max.y + RIM).inflate(0.3);
        view.game = game.id();
        view.show_all();
    }
    view.area = view.next_area;
    if view.follows {
        view.follow(stage.focus.filter(|_| game.is_demo() && !settings.reduced_motion));
    }
    let (now, goal) = (view.now, view.goal());
    let share = 1.0 - (-time.delta_secs().min(0.1) * if view.follows { 5.0 } else { 22.0 }).exp();
    let is_there = now.centre.distance(goal.centre) * goal.scale < 1.0 && (now.scale / goal.scale - 1.0).abs() < 0.003;
    view.now = match jumps || is_there {
        true => goal,
        false => Shot {
            centre: now.centre.lerp(goal.centre, share),
            scale: 1.0 / now.scale.recip().lerp(goal.scale.recip(), share),
        },
    };
    if now != view.now {
        awake.stay();
    }
}

fn place_camera(
    view: Res<View>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let middle = window.size() / 2.0 / view.zoom;
    transform.translation = view.inches(Pos2::new(middle.x, middle.y)).extend(0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = 1.0 / (view.scale() * view.zoom);
    }
}

/// Other screens cover the table, so drawing it would be wasted.
fn show_table<const SHOWN: bool>(mut commands: Commands, camera: Single<Entity, With<Camera2d>>) {
    commands.entity(*camera).insert(bevy::camera::visibility::RenderLayers::layer(usize::from(!SHOWN)));
}
