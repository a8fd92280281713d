//! From a sheet's shapes to terrain and objectives.

use index_vec::IndexVec;

use super::names::{Names, Vocabulary, same, tidy};
use super::sheet::{self, Shape, Sheet, TerrainKind};
use super::{Objective, ObjectiveId, Problems, Side, Terrain, TerrainId};
use crate::geometry::{Polygon, Pose, Vec2, bearing};

const OVAL_CORNERS: u16 = 24;

impl Shape {
    pub fn polygon(&self) -> Polygon {
        Polygon::new(match *self {
            Shape::Oval { centre, size } => {
                let rim = (0..OVAL_CORNERS).map(|corner| bearing(f32::from(corner * 360 / OVAL_CORNERS)));
                rim.map(|point| Vec2::from(centre) + point * Vec2::from(size) / 2.0).collect()
            }
            Shape::Rectangle { centre, size } => {
                Pose::new(centre.into(), Vec2::Y).outline(size.into()).corners().into()
            }
            Shape::Polygon(ref corners) => corners.iter().map(|&corner| corner.into()).collect(),
            Shape::Line { from, to, width } => {
                let (from, to) = (Vec2::from(from), Vec2::from(to));
                let half = (to - from).normalize_or_zero().perp() * width / 2.0;
                vec![from - half, to - half, to + half, from + half]
            }
        })
    }
}

impl TerrainKind {
    pub const ALL: [Self; 5] = [Self::Hill, Self::Wood, Self::Mud, Self::Water, Self::Wall];

    pub fn label(self) -> &'static str {
        ["Hill", "Wood", "Mud", "Water", "Wall"][self as usize]
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Hill => "hill",
            Self::Wood => "wood",
            Self::Mud => "mud",
            Self::Water => "water",
            Self::Wall => "wall",
        }
    }
}

/// Each of these is what the sheet says, or else what follows from the kind.
impl sheet::Terrain {
    pub fn name(&self) -> String {
        if self.name.trim().is_empty() { self.kind.word().into() } else { tidy(&self.name) }
    }

    pub fn height(&self) -> u8 {
        self.height.unwrap_or((self.kind == TerrainKind::Hill).into())
    }

    pub fn blocks(&self) -> Vec<String> {
        self.blocks.clone().unwrap_or_else(|| all_if(matches!(self.kind, TerrainKind::Water | TerrainKind::Wall)))
    }

    pub fn slows(&self) -> Vec<String> {
        self.slows.clone().unwrap_or_else(|| all_if(matches!(self.kind, TerrainKind::Wood | TerrainKind::Mud)))
    }

    pub fn stops_shots(&self) -> bool {
        self.stops_shots.unwrap_or(matches!(self.kind, TerrainKind::Wood | TerrainKind::Wall))
    }
}

fn all_if(wanted: bool) -> Vec<String> {
    wanted.then(|| "all".into()).into_iter().collect()
}

pub fn terrain(sheet: &Sheet, vocabulary: &Vocabulary, problems: &mut Problems) -> IndexVec<TerrainId, Terrain> {
    let build = |(index, terrain): (usize, &sheet::Terrain)| {
        let (path, area) = (format!("terrain[{index}]"), terrain.shape.polygon());
        let shape = &format!("{path}.shape");
        if area.area() < 0.04 && !problems.has_error_under(shape) {
            problems.error(shape, "this shape covers no ground; try one like Oval(centre: (20, 15), size: (12, 8))");
        }
        Terrain {
            // Pieces that share a name count as one, however each spells it.
            name: sheet
                .terrain
                .iter()
                .map(sheet::Terrain::name)
                .find(|name| same(name, &terrain.name()))
                .unwrap_or_default(),
            kind: terrain.kind,
            ground: area.clone(),
            is_crossing: false,
            area,
            height: terrain.height(),
            blocks: vocabulary.any_of(&terrain.blocks(), &format!("{path}.blocks"), problems),
            slows: vocabulary.any_of(&terrain.slows(), &format!("{path}.slows"), problems),
            stops_shots: terrain.stops_shots(),
        }
    };
    let mut terrain: IndexVec<TerrainId, Terrain> = sheet.terrain.iter().enumerate().map(build).collect();
    super::crossings::cut(terrain.as_raw_slice_mut());
    terrain
}

pub fn objectives(sheet: &Sheet, sides: &Names<Side>, problems: &mut Problems) -> IndexVec<ObjectiveId, Objective> {
    let build = |(index, objective): (usize, &sheet::Objective)| Objective {
        name: tidy(&objective.name),
        outline: Pose::new(objective.at.into(), Vec2::Y).outline(objective.size.into()),
        held_by: sides
            .find(&objective.held_by, &format!("objectives[{index}].held_by"), problems)
            .unwrap_or(Side::First),
        secret: objective.secret.as_deref().map(tidy).filter(|secret| !secret.is_empty()),
    };
    sheet.objectives.iter().enumerate().map(build).collect()
}
