//! Where each stance puts one unit, given the enemy that it watches. Distances are in inches.

use super::measure::{centre_of, rough_gap};
use super::planner::Planner;
use super::stance::Stance;
use crate::geometry::{Pose, Vec2};
use crate::rules::Piece;
use crate::scenario::{ObjectiveId, TerrainId};

/// Further than any horseman can move and then charge.
const SAFE_GAP: f32 = 26.0;
/// A reserve follows the line once it is this much more than safe, and stops at this much more.
const RESERVE_LAG: f32 = 8.0;
const RESERVE_MARGIN: f32 = 6.0;
/// How much a reserve that falls back leans towards its own edge.
const HOMEWARD: f32 = 0.7;
/// Until it is this near the enemy, a command that goes for an objective keeps together.
const BREAK_RANKS_GAP: f32 = SAFE_GAP - 6.0;
/// Defenders close up to this far from their objective.
const DEFENCE_RADIUS: f32 = 16.0;
/// How far inside their range archers stand, in the line and when skirmishing.
const INSIDE_RANGE: f32 = 2.0;
const JUST_INSIDE_RANGE: f32 = 1.0;
/// A skirmisher with no bow keeps this much more than its own move from the enemy.
const SKIRMISH_MARGIN: f32 = 8.0;
/// A unit looks for a way into a melee that is within so many moves, and stands this far from it.
const JOINING_MOVES: f32 = 1.5;
const JOINING_GAP: f32 = 1.5;
/// A flanker passes this share of a move wide of the enemy, and turns in when this nearly level.
const FLANK_WIDTH: f32 = 0.7;
const NEARLY_LEVEL: f32 = 3.0;
/// A command has reached its ground when this near the middle. A unit left outside closes in.
const ON_GROUND: f32 = 3.0;
const CLOSE_ON_GROUND: f32 = 4.0;

/// The cosine within which a unit squares up to the army's front.
const UNIT_SQUARES_UP: f32 = 0.85;
/// Cosines: a unit faces an enemy well enough, and an enemy lies ahead of the line of march.
const FACES_ENEMY: f32 = 0.7;
const LIES_AHEAD: f32 = 0.3;

/// A command seen as one body.
pub struct Formation {
    pub centre: Vec2,
    pub pace: f32,
    pub heading: Vec2,
}

/// One unit, and how it stands to the enemy that it watches.
pub struct Approach<'a> {
    planner: &'a Planner<'a>,
    piece: &'a Piece,
    enemy: &'a Piece,
    formation: &'a Formation,
    here: Vec2,
    speed: f32,
    range: Option<f32>,
    pub gap: f32,
    towards: Vec2,
    /// `towards`, squared up.
    facing: Vec2,
}

impl<'a> Approach<'a> {
    pub fn new(
        planner: &'a Planner<'a>,
        piece: &'a Piece,
        enemy: &'a Piece,
        formation: &'a Formation,
    ) -> Self {
        let here = piece.centre();
        let towards = (enemy.centre() - here).normalize_or(formation.heading);
        Self {
            planner,
            piece,
            enemy,
            formation,
            here,
            speed: planner.speed(piece),
            range: planner.battle.range(piece),
            gap: rough_gap(&piece.outline, &enemy.outline),
            towards,
            facing: planner.square_up(towards, UNIT_SQUARES_UP),
        }
    }

    pub fn is_in_reach(&self) -> bool {
        self.gap <= self.formation.pace + self.range.unwrap_or(self.speed / 2.0)
    }

    pub fn pose_for(&self, stance: Stance) -> Pose {
        match stance {
            Stance::Hold | Stance::Escape => self.stay(),
            Stance::Advance => self.advance(),
            Stance::Attack => self.close_in(),
            Stance::Skirmish => self.skirmish(),
            Stance::Reserve => self.keep_in_reserve(),
            Stance::Flank => self.outflank(),
            Stance::Objective(objective) => self.go_to_objective(objective),
            Stance::Ground(terrain) => self.take_ground(terrain),
        }
    }

    fn stay(&self) -> Pose {
        if self.gap < SAFE_GAP && self.towards.dot(self.piece.pose().facing) < FACES_ENEMY {
            return Pose::new(self.here, self.facing);
        }
        self.piece.pose()
    }

    fn march(&self, inches: f32) -> Pose {
        let heading = self.formation.heading;
        Pose::new(
            self.here + heading * inches,
            self.planner.square_up(heading, UNIT_SQUARES_UP),
        )
    }

    fn stand_off(&self, inches: f32) -> Pose {
        Pose::new(self.here + self.towards * (self.gap - inches), self.facing)
    }

    fn advance(&self) -> Pose {
        if !self.is_in_reach() && self.towards.dot(self.formation.heading) > LIES_AHEAD {
            return self.march(self.formation.pace);
        }
        self.close_in()
    }

    fn close_in(&self) -> Pose {
        if self.enemy.is_engaged() && self.gap < JOINING_MOVES * self.speed {
            return self.open_face().unwrap_or(self.piece.pose());
        }
        let fighting_distance = self
            .range
            .map_or(self.speed / 3.0, |range| range - INSIDE_RANGE);
        self.stand_off(fighting_distance.min(self.gap))
    }

    /// The nearest place from which to join the enemy's fight.
    fn open_face(&self) -> Option<Pose> {
        let ahead = self.enemy.pose().facing;
        let right = self.enemy.pose().right();
        let mut faces = [ahead, right, -right, -ahead].map(|outwards| {
            let distance =
                self.enemy.outline.extent(outwards) + self.piece.outline.half.y + JOINING_GAP;
            Pose::new(self.enemy.centre() + outwards * distance, -outwards)
        });
        faces.sort_by(|a, b| {
            a.centre
                .distance(self.here)
                .total_cmp(&b.centre.distance(self.here))
        });
        faces
            .into_iter()
            .find(|&face| self.planner.battle.may_rest(self.piece.id, face))
    }

    fn skirmish(&self) -> Pose {
        self.stand_off(self.range.map_or(self.speed + SKIRMISH_MARGIN, |range| {
            range - JUST_INSIDE_RANGE
        }))
    }

    fn keep_in_reserve(&self) -> Pose {
        if self.gap < SAFE_GAP {
            let away =
                (-self.towards - self.planner.forward() * HOMEWARD).normalize_or(-self.towards);
            return Pose::new(self.here + away * (SAFE_GAP - self.gap + 1.0), self.facing);
        }
        if self.gap > SAFE_GAP + RESERVE_LAG {
            return self.march(
                self.formation
                    .pace
                    .min(self.gap - SAFE_GAP - RESERVE_MARGIN),
            );
        }
        self.stay()
    }

    /// Round the end that is further from the middle of the enemy's army.
    fn outflank(&self) -> Pose {
        let forward = self.planner.forward();
        if (self.here - self.enemy.centre()).dot(forward) > -NEARLY_LEVEL {
            return self.close_in();
        }
        let across = forward.perp();
        let middle = centre_of(self.planner.battle.enemies(self.planner.side)).unwrap_or(self.here);
        let outwards = across * (self.formation.centre - middle).dot(across).signum();
        let beside =
            self.enemy.centre() + outwards * (self.enemy.outline.radius + self.speed * FLANK_WIDTH);
        Pose::new(
            beside + outwards * (self.here - self.formation.centre).dot(outwards),
            self.facing,
        )
    }

    fn go_to_objective(&self, objective: ObjectiveId) -> Pose {
        let battle = &self.planner.battle;
        if battle.holder(objective) == self.planner.side {
            let outline = battle.scenario().objectives[objective].outline;
            let inches = (rough_gap(&self.piece.outline, &outline) - DEFENCE_RADIUS).max(0.0);
            return Pose::new(
                self.here.move_towards(outline.centre(), inches),
                self.facing,
            );
        }
        if self.gap < self.speed / 2.0 {
            return self.close_in();
        }
        if self.gap > BREAK_RANKS_GAP && self.formation.pace < self.speed {
            return self.march(self.formation.pace);
        }
        near_objective(self.planner, self.piece, objective)
    }

    fn take_ground(&self, terrain: TerrainId) -> Pose {
        let area = &self.planner.battle.scenario().terrain[terrain].area;
        let shift = area.centre() - self.formation.centre;
        if shift.length() < ON_GROUND && area.contains(self.here) {
            return self.stay();
        }
        let in_line = self.here + shift;
        let goal = if area.contains(in_line) {
            in_line
        } else {
            in_line.move_towards(area.centre(), CLOSE_ON_GROUND)
        };
        Pose::new(goal, self.facing)
    }
}

/// Half a move short of the objective.
pub fn near_objective(planner: &Planner, piece: &Piece, objective: ObjectiveId) -> Pose {
    let outline = planner.battle.scenario().objectives[objective].outline;
    let towards = (outline.centre() - piece.centre()).normalize_or(planner.forward());
    let inches = (rough_gap(&piece.outline, &outline) - planner.speed(piece) / 2.0).max(0.0);
    Pose::new(
        piece.centre() + towards * inches,
        planner.square_up(towards, UNIT_SQUARES_UP),
    )
}
