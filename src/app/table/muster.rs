//! An entity for every unit, stand and commander, kept true to the battle as it is shown.

use bevy::prelude::*;
use index_vec::IndexVec;

use super::casualties::{SLOT, slot_centre};
use super::slide::{Slide, placed};
use crate::app::Frame;
use crate::app::current::CurrentGame;
use crate::app::playback::{Playback, Stage};
use crate::geometry::Pose;
use crate::rules::{Battle, Piece, Place};
use crate::scenario::{BySide, PieceId, Scenario};

/// Heights in the drawing order.
const UNITS: f32 = 10.0;
const STANDS: f32 = 1.0;
const COMMANDERS: f32 = 20.0;
const CASUALTIES: f32 = 30.0;
/// For a piece that is put somewhere and doesn't march there.
const LIFT_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.init_resource::<Roster>()
        .add_systems(Update, (set_out, move_miniatures, count_stands).chain().in_set(Frame::Muster));
}

/// A unit or a commander.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Miniature {
    pub piece: PieceId,
    pub place: Place,
    /// Where the rules have it. Its `Transform` follows.
    pub pose: Pose,
}

#[derive(Component)]
pub struct Unit;

#[derive(Component)]
pub struct Commander;

/// A child of its unit until it is lost.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Stand {
    pub unit: PieceId,
    pub number: u8,
}

/// A lost stand or commander, and its slot in its side's tray.
#[derive(Component)]
pub struct Casualty(usize);

/// Each piece's entity.
#[derive(Resource, Default)]
pub struct Roster {
    pub entities: IndexVec<PieceId, Entity>,
    game: u64,
    /// The slots in use, for each side.
    slots: BySide<Vec<bool>>,
}

impl Roster {
    fn lay_out(&mut self, scenario: &Scenario, piece: PieceId, from: Transform, clock: f32) -> impl Bundle + use<> {
        let side = scenario.pieces[piece].side;
        let slots = &mut self.slots[side];
        let slot = slots.iter().position(|used| !used).unwrap_or(slots.len());
        slots.resize(slots.len().max(slot + 1), false);
        slots[slot] = true;
        let shrunk = Vec3::splat((0.9 * SLOT / scenario.troop(piece).base.max_element()).min(1.0));
        let to = placed(Pose::new(slot_centre(scenario, side, slot), Vec2::Y), CASUALTIES).with_scale(shrunk);
        (Casualty(slot), from, Slide::new(from, &[], to, clock, 0.7))
    }
}

/// A commander rides at a rear corner of his unit, so that he hides little of it.
fn transform_of(battle: &Battle, piece: &Piece) -> Transform {
    let corner = piece.unit().map_or(Vec2::ZERO, |unit| battle.piece(unit).outline.half * Vec2::new(0.8, -1.0));
    let pose = piece.pose().at(piece.pose().world(corner));
    placed(pose, if piece.is_commander { COMMANDERS } else { UNITS })
}

fn in_rank(scenario: &Scenario, stand: &Stand) -> Transform {
    Transform::from_translation(scenario.troop(stand.unit).place_of(stand.number).extend(STANDS))
}

fn visibility_of(piece: &Piece) -> Visibility {
    if piece.is_on_table() || (piece.is_commander && piece.is_lost()) {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}

fn set_out(
    mut commands: Commands,
    game: Res<CurrentGame>,
    playback: Res<Playback>,
    mut roster: ResMut<Roster>,
    casualties: Query<Entity, (With<Casualty>, With<Stand>)>,
) {
    if roster.game == game.id() {
        return;
    }
    for entity in roster.entities.iter().copied().chain(&casualties) {
        commands.entity(entity).despawn();
    }
    let battle = playback.shown();
    let spawn = |piece: &Piece| {
        // Starting in reserve makes the first muster lay out whatever has already been lost.
        let miniature = Miniature { piece: piece.id, place: Place::Reserve, pose: piece.pose() };
        let mut entity = commands.spawn((miniature, transform_of(battle, piece), Visibility::Hidden));
        if piece.is_commander {
            return entity.insert(Commander).id();
        }
        for number in 0..battle.scenario().troop(piece.id).stands {
            let stand = Stand { unit: piece.id, number };
            entity.with_child((in_rank(battle.scenario(), &stand), stand));
        }
        entity.insert(Unit).id()
    };
    *roster = Roster { entities: battle.pieces().iter().map(spawn).collect(), game: game.id(), slots: default() };
}

fn move_miniatures(
    mut commands: Commands,
    playback: Res<Playback>,
    mut stage: ResMut<Stage>,
    mut roster: ResMut<Roster>,
    mut miniatures: Query<(Entity, &mut Miniature, &Transform, &mut Visibility, Option<&Casualty>)>,
) {
    let (battle, marches) = (playback.shown(), std::mem::take(&mut stage.marches));
    for (entity, mut miniature, &from, mut visibility, casualty) in &mut miniatures {
        let piece = battle.piece(miniature.piece);
        if (miniature.place, miniature.pose) == (piece.place, piece.pose()) {
            continue;
        }
        (miniature.place, miniature.pose, *visibility) = (piece.place, piece.pose(), visibility_of(piece));
        let mut entity = commands.entity(entity);
        match (piece.is_commander && piece.is_lost(), casualty) {
            (true, Some(_)) => continue,
            (true, None) => {
                entity.insert(roster.lay_out(battle.scenario(), piece.id, from, stage.clock));
                continue;
            }
            (false, Some(&Casualty(slot))) => roster.slots[piece.side][slot] = false,
            (false, None) => {}
        }
        let march = marches.iter().rfind(|march| march.piece == piece.id || Some(march.piece) == piece.unit());
        let bends = march.and_then(|march| march.path.get(1..march.path.len() - 1)).unwrap_or_default();
        let seconds = march.map_or(LIFT_SECONDS, |march| march.seconds);
        entity.remove::<Casualty>().insert(Slide::new(from, bends, transform_of(battle, piece), stage.clock, seconds));
    }
}

fn count_stands(
    mut commands: Commands,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut roster: ResMut<Roster>,
    stands: Query<(Entity, &Stand, &Transform, Option<&Casualty>)>,
    units: Query<&Transform, With<Unit>>,
) {
    let (battle, scenario) = (playback.shown(), playback.scenario());
    for (entity, stand, &in_unit, casualty) in &stands {
        let (piece, unit) = (battle.piece(stand.unit), roster.entities[stand.unit]);
        match (stand.number < piece.stands, casualty) {
            (false, None) => {
                let from = units.get(unit).map_or(in_unit, |&unit| unit * in_unit);
                commands.entity(entity).remove::<ChildOf>().insert(roster.lay_out(
                    scenario,
                    piece.id,
                    from,
                    stage.clock,
                ));
            }
            (true, Some(&Casualty(slot))) => {
                roster.slots[piece.side][slot] = false;
                commands.entity(entity).remove::<(Casualty, Slide)>().insert((ChildOf(unit), in_rank(scenario, stand)));
            }
            _ => {}
        }
    }
}
