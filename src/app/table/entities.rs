//! An entity for every unit, stand, commander and objective, kept true to the battle as shown.

use bevy::prelude::*;
use index_vec::IndexVec;

use super::casualties::{SLOT, slot_centre};
use super::slide::{Slide, placed};
use crate::app::current::CurrentGame;
use crate::app::playback::{Playback, Stage};
use crate::app::schedule::Frame;
use crate::geometry::Pose;
use crate::rules::{Battle, Piece, Place, Target};
use crate::scenario::{BySide, PieceId, Scenario};

/// Heights in the drawing order.
const UNITS: f32 = 10.0;
const STANDS: f32 = 1.0;
const COMMANDERS: f32 = 20.0;
const CASUALTIES: f32 = 30.0;
/// For a piece that is put somewhere and doesn't march there.
const LIFT_SECONDS: f32 = 0.25;
const CASUALTY_SECONDS: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<PieceEntities>()
        .init_resource::<CasualtySlots>()
        .add_systems(
            Update,
            (spawn_entities, move_miniatures, remove_lost_stands)
                .chain()
                .in_set(Frame::Entities),
        );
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

/// A piece or an objective: anything that can be clicked or have an order given against it.
#[derive(Component)]
pub struct Targetable(pub Target);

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

#[derive(Resource, Default)]
pub struct PieceEntities(pub IndexVec<PieceId, Entity>);

/// Which slots of each side's casualty tray are in use.
#[derive(Resource, Default)]
struct CasualtySlots(BySide<Vec<bool>>);

impl CasualtySlots {
    /// Takes the first free slot, and gives the components that carry a casualty to it.
    fn fill(
        &mut self,
        scenario: &Scenario,
        piece: PieceId,
        from: Transform,
        clock: f32,
    ) -> impl Bundle + use<> {
        let side = scenario.pieces[piece].side;
        let slots = &mut self.0[side];
        let slot = slots.iter().position(|used| !used).unwrap_or(slots.len());
        slots.resize(slots.len().max(slot + 1), false);
        slots[slot] = true;
        let shrunk = Vec3::splat((0.9 * SLOT / scenario.troop(piece).base.max_element()).min(1.0));
        let to = placed(
            Pose::new(slot_centre(scenario, side, slot), Vec2::Y),
            CASUALTIES,
        )
        .with_scale(shrunk);
        (
            Casualty(slot),
            from,
            Slide::new(from, &[], to, clock, CASUALTY_SECONDS),
        )
    }

    fn free(&mut self, piece: &Piece, &Casualty(slot): &Casualty) {
        self.0[piece.side][slot] = false;
    }
}

/// A commander rides at a rear corner of his unit, so that he hides little of it.
fn transform_of(battle: &Battle, piece: &Piece) -> Transform {
    let corner = piece.unit().map_or(Vec2::ZERO, |unit| {
        battle.piece(unit).outline.half * Vec2::new(0.8, -1.0)
    });
    let pose = piece.pose().at(piece.pose().world(corner));
    placed(
        pose,
        if piece.is_commander {
            COMMANDERS
        } else {
            UNITS
        },
    )
}

fn in_rank(scenario: &Scenario, stand: &Stand) -> Transform {
    Transform::from_translation(
        scenario
            .troop(stand.unit)
            .place_of(stand.number)
            .extend(STANDS),
    )
}

fn visibility_of(piece: &Piece) -> Visibility {
    if piece.is_on_table() || (piece.is_commander && piece.is_lost()) {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}

/// Clears the table and sets it out again, once for each game that is launched.
fn spawn_entities(
    mut commands: Commands,
    game: Res<CurrentGame>,
    playback: Res<Playback>,
    targets: Query<Entity, With<Targetable>>,
    lost_stands: Query<Entity, (With<Casualty>, With<Stand>)>,
    mut spawned_game: Local<u64>,
) {
    if *spawned_game == game.id() {
        return;
    }
    *spawned_game = game.id();
    for entity in targets.iter().chain(&lost_stands) {
        commands.entity(entity).despawn();
    }
    let battle = playback.shown();
    let mut pieces = IndexVec::new();
    for piece in battle.pieces() {
        pieces.push(spawn_piece(&mut commands, battle, piece));
    }
    for objective in battle.scenario().objectives.indices() {
        commands.spawn(Targetable(Target::Objective(objective)));
    }
    commands.insert_resource(PieceEntities(pieces));
    commands.insert_resource(CasualtySlots::default());
}

fn spawn_piece(commands: &mut Commands, battle: &Battle, piece: &Piece) -> Entity {
    // Starting in reserve makes `move_miniatures` deal with whatever has already been lost.
    let miniature = Miniature {
        piece: piece.id,
        place: Place::Reserve,
        pose: piece.pose(),
    };
    let target = Targetable(Target::Piece(piece.id));
    let mut entity = commands.spawn((
        miniature,
        target,
        transform_of(battle, piece),
        Visibility::Hidden,
    ));
    if piece.is_commander {
        return entity.insert(Commander).id();
    }
    for number in 0..battle.scenario().troop(piece.id).stands {
        let stand = Stand {
            unit: piece.id,
            number,
        };
        entity.with_child((in_rank(battle.scenario(), &stand), stand));
    }
    entity.insert(Unit).id()
}

fn move_miniatures(
    mut commands: Commands,
    playback: Res<Playback>,
    mut stage: ResMut<Stage>,
    mut slots: ResMut<CasualtySlots>,
    mut miniatures: Query<(
        Entity,
        &mut Miniature,
        &Transform,
        &mut Visibility,
        Option<&Casualty>,
    )>,
) {
    let battle = playback.shown();
    let marches = std::mem::take(&mut stage.marches);
    for (entity, mut miniature, &from, mut visibility, casualty) in &mut miniatures {
        let piece = battle.piece(miniature.piece);
        if miniature.place == piece.place && miniature.pose == piece.pose() {
            continue;
        }
        miniature.place = piece.place;
        miniature.pose = piece.pose();
        *visibility = visibility_of(piece);
        let mut entity = commands.entity(entity);
        if piece.is_commander && piece.is_lost() {
            if casualty.is_none() {
                entity.insert(slots.fill(battle.scenario(), piece.id, from, stage.clock));
            }
            continue;
        }
        if let Some(casualty) = casualty {
            slots.free(piece, casualty);
        }
        let march = marches
            .iter()
            .rfind(|march| march.piece == piece.id || Some(march.piece) == piece.unit());
        let bends = march
            .and_then(|march| march.path.get(1..march.path.len() - 1))
            .unwrap_or_default();
        let seconds = march.map_or(LIFT_SECONDS, |march| march.seconds);
        entity.remove::<Casualty>().insert(Slide::new(
            from,
            bends,
            transform_of(battle, piece),
            stage.clock,
            seconds,
        ));
    }
}

/// Also brings back those that the umpire or a rewind has restored.
fn remove_lost_stands(
    mut commands: Commands,
    playback: Res<Playback>,
    stage: Res<Stage>,
    pieces: Res<PieceEntities>,
    mut slots: ResMut<CasualtySlots>,
    stands: Query<(Entity, &Stand, &Transform, Option<&Casualty>)>,
    units: Query<&Transform, With<Unit>>,
) {
    let scenario = playback.scenario();
    for (entity, stand, &in_unit, casualty) in &stands {
        let piece = playback.shown().piece(stand.unit);
        let unit = pieces.0[stand.unit];
        let is_lost = stand.number >= piece.stands;
        match casualty {
            None if is_lost => {
                let from = units.get(unit).map_or(in_unit, |&unit| unit * in_unit);
                commands
                    .entity(entity)
                    .remove::<ChildOf>()
                    .insert(slots.fill(scenario, piece.id, from, stage.clock));
            }
            Some(casualty) if !is_lost => {
                slots.free(piece, casualty);
                commands
                    .entity(entity)
                    .remove::<(Casualty, Slide)>()
                    .insert((ChildOf(unit), in_rank(scenario, stand)));
            }
            _ => {}
        }
    }
}
