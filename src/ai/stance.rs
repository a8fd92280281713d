//! The plans that a command can follow, and where each would have its units stand.

use super::draft::Draft;
use super::forecast::rough_gap;
use super::{best, weights};
use crate::geometry::{Pose, Vec2};
use crate::rules::Piece;
use crate::scenario::{CommandId, ObjectiveId, PieceId, TerrainId};

/// Further than any horseman can move and then charge.
const SAFE: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Hold,
    /// In line, at the pace of the slowest.
    Advance,
    /// Everyone as fast as he can.
    Attack,
    Skirmish,
    Flank,
    Reserve,
    /// Takes an objective or closes up round it.
    Objective(ObjectiveId),
    /// Takes a hill, or ground that decides the battle.
    Ground(TerrainId),
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub command: CommandId,
    pub stance: Stance,
}

/// Where a plan would have a unit stand.
#[derive(Clone, Copy, Debug)]
pub struct Post {
    pub piece: PieceId,
    pub stance: Stance,
    pub pose: Pose,
    /// From the unit, as it is now, to the nearest enemy.
    pub gap: f32,
    /// It is on its way to the fighting, and should keep its place in the line.
    pub marching: bool,
}

/// A command seen as one body.
struct Body {
    centre: Vec2,
    pace: f32,
    heading: Vec2,
}

/// The posts of every free piece, those nearest to the enemy first, so that they make room for the rest.
pub fn posts(draft: &Draft) -> Vec<Post> {
    let mut posts = Vec::new();
    let units = draft.battle.army(draft.side).iter().filter(|piece| piece.is_standing() && !piece.is_commander);
    // Until the fighting starts, the whole army keeps to one pace.
    let army_pace = if draft.battle.engagements().is_empty() { pace(draft, units) } else { f32::MAX };
    for &Intent { command, stance } in &draft.intents {
        let free = || draft.command(command).filter(|piece| draft.is_free(piece));
        let Some(centre) = centre_of(free().filter(|piece| !draft.aims.is_vital(piece))).or(centre_of(free())) else {
            continue;
        };
        let pace = pace(draft, free()).min(army_pace);
        let towards = draft.nearest_enemy(centre).map_or(draft.forward(), |enemy| enemy.centre() - centre);
        let body = Body { centre, pace, heading: tidy(draft, towards, 0.8) };
        posts.extend(free().map(|piece| post(draft, piece, &body, stance)));
    }
    posts.sort_by(|a, b| a.gap.total_cmp(&b.gap));
    posts
}

fn pace<'a>(draft: &Draft, pieces: impl Iterator<Item = &'a Piece>) -> f32 {
    pieces.map(|piece| draft.speed(piece)).filter(|&speed| speed > 0.0).fold(f32::MAX, f32::min)
}

pub fn centre_of<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Option<Vec2> {
    let (sum, count) = pieces.fold((Vec2::ZERO, 0.0), |(sum, count), piece| (sum + piece.centre(), count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// A direction, squared up to the army's front if it is nearly that anyway, so that lines stay straight.
pub fn tidy(draft: &Draft, direction: Vec2, nearly: f32) -> Vec2 {
    let direction = direction.normalize_or(draft.forward());
    if direction.dot(draft.forward()) > nearly { draft.forward() } else { direction }
}

fn post(draft: &Draft, piece: &Piece, body: &Body, stance: Stance) -> Post {
    let (here, speed) = (piece.centre(), draft.speed(piece));
    let stance = if draft.aims.is_vital(piece) || piece.is_commander { Stance::Reserve } else { stance };
    // A reserve must watch whoever is nearest.
    let mark = mark(draft, piece).filter(|_| stance != Stance::Reserve);
    let Some(enemy) = mark.or_else(|| draft.nearest_enemy(here)) else {
        let prize = draft.aims.held_by(&draft.battle, draft.side.enemy()).next();
        let pose = prize.map_or(piece.pose(), |prize| near_objective(draft, piece, prize));
        return Post { piece: piece.id, stance, pose, gap: f32::MAX, marching: true };
    };
    let gap = rough_gap(&piece.outline, &enemy.outline);
    let towards = (enemy.centre() - here).normalize_or(body.heading);
    let facing = tidy(draft, towards, 0.85);
    let range = draft.battle.range(piece);
    let stand_off = |inches: f32| Pose::new(here + towards * (gap - inches), facing);
    let fighting_distance = range.map_or(speed / 3.0, |range| range - 2.0);
    let close_in = || match enemy.is_engaged() && gap < 1.5 * speed {
        true => open_face(draft, piece, enemy).unwrap_or(piece.pose()),
        false => stand_off(fighting_distance.min(gap)),
    };
    let march = |heading: Vec2, inches: f32| Pose::new(here + heading * inches, tidy(draft, heading, 0.85));
    let stay =
        if gap < SAFE && towards.dot(piece.pose().facing) < 0.7 { Pose::new(here, facing) } else { piece.pose() };
    let in_reach = gap <= body.pace + range.unwrap_or(speed / 2.0);
    let pose = match stance {
        Stance::Hold | Stance::Escape => stay,
        Stance::Advance if !in_reach && towards.dot(body.heading) > 0.3 => march(body.heading, body.pace),
        Stance::Advance | Stance::Attack => close_in(),
        Stance::Skirmish => stand_off(range.map_or(speed + 8.0, |range| range - 1.0)),
        Stance::Reserve if gap < SAFE => {
            let away = (-towards - draft.forward() * 0.7).normalize_or(-towards);
            Pose::new(here + away * (SAFE - gap + 1.0), facing)
        }
        Stance::Reserve if gap > SAFE + 8.0 => march(body.heading, body.pace.min(gap - SAFE - 6.0)),
        Stance::Reserve => stay,
        Stance::Flank => {
            // Round the end that is further from the middle of the enemy's army.
            let across = draft.forward().perp();
            let middle = centre_of(draft.battle.enemies(draft.side)).unwrap_or(here);
            let outwards = across * (body.centre - middle).dot(across).signum();
            let beside = enemy.centre() + outwards * (enemy.outline.radius + speed * 0.7);
            let passed = (here - enemy.centre()).dot(draft.forward()) > -3.0;
            if passed { close_in() } else { Pose::new(beside + outwards * (here - body.centre).dot(outwards), facing) }
        }
        Stance::Objective(objective) if draft.battle.holder(objective) == draft.side => {
            let post = draft.battle.scenario().objectives[objective].outline;
            Pose::new(
                here.move_towards(post.centre(), (rough_gap(&piece.outline, &post) - weights::RING).max(0.0)),
                facing,
            )
        }
        Stance::Objective(_) if gap < speed / 2.0 => close_in(),
        Stance::Objective(_) if gap > SAFE - 6.0 && body.pace < speed => march(body.heading, body.pace),
        Stance::Objective(objective) => near_objective(draft, piece, objective),
        Stance::Ground(terrain) => {
            let area = &draft.battle.scenario().terrain[terrain].area;
            let shift = area.centre() - body.centre;
            let in_line = here + shift;
            let goal = if area.contains(in_line) { in_line } else { in_line.move_towards(area.centre(), 4.0) };
            if shift.length() < 3.0 && area.contains(here) { stay } else { Pose::new(goal, facing) }
        }
    };
    let attacks = matches!(stance, Stance::Advance | Stance::Attack | Stance::Flank)
        || matches!(stance, Stance::Objective(objective) if draft.battle.holder(objective) != draft.side);
    Post { piece: piece.id, stance, pose, gap, marching: attacks && !in_reach }
}

/// For a unit with bows, the nearest enemy unit that it could shoot at: those in a melee are safe from it (S2).
fn mark<'a>(draft: &'a Draft, piece: &Piece) -> Option<&'a Piece> {
    draft.battle.range(piece)?;
    let open = draft.battle.enemies(draft.side).filter(|enemy| !enemy.is_commander && !enemy.is_engaged());
    best(open, |enemy| -enemy.centre().distance_squared(piece.centre()))
}

/// Just clear of each of an enemy's faces, and turned to it.
pub fn faces(piece: &Piece, enemy: &Piece) -> [Pose; 4] {
    let (ahead, right) = (enemy.pose().facing, enemy.pose().right());
    [ahead, right, -right, -ahead]
        .map(|out| Pose::new(enemy.centre() + out * (enemy.outline.extent(out) + piece.outline.half.y + 1.5), -out))
}

/// The nearest place from which to join a fight.
fn open_face(draft: &Draft, piece: &Piece, enemy: &Piece) -> Option<Pose> {
    let mut faces = faces(piece, enemy);
    faces.sort_by(|a, b| a.centre.distance(piece.centre()).total_cmp(&b.centre.distance(piece.centre())));
    faces.into_iter().find(|&face| draft.battle.may_rest(piece.id, face))
}

fn near_objective(draft: &Draft, piece: &Piece, objective: ObjectiveId) -> Pose {
    let post = draft.battle.scenario().objectives[objective].outline;
    let towards = (post.centre() - piece.centre()).normalize_or(draft.forward());
    let inches = (rough_gap(&piece.outline, &post) - draft.speed(piece) / 2.0).max(0.0);
    Pose::new(piece.centre() + towards * inches, tidy(draft, towards, 0.85))
}

/// Night would bring no victory, and the day is wearing on. An enemy who can wait must be attacked early.
pub fn is_pressed(draft: &Draft) -> bool {
    let patience = if draft.aims.waits[draft.side.enemy()] { weights::SIEGE } else { 0.5 };
    f32::from(draft.battle.turn()) > patience * f32::from(draft.battle.scenario().sheet.nightfall)
        && draft.battle.result_at_nightfall().is_none_or(|outcome| outcome.winner != Some(draft.side))
}

/// The plain plan for each command: the nearest goes for whatever decides the battle, and the rest wait or advance.
pub fn by_the_book(draft: &Draft) -> Vec<Intent> {
    let (battle, aims, scenario) = (&draft.battle, draft.aims, draft.battle.scenario());
    let pressed = is_pressed(draft);
    let prizes: Vec<_> = aims.held_by(battle, draft.side.enemy()).collect();
    let centre = |command| centre_of(draft.command(command));
    let nearest_to = |point: Vec2| {
        let friends = scenario.commands.indices().filter(|&command| scenario.commands[command].side == draft.side);
        best(friends, |&command| centre(command).map_or(f32::MIN, |centre| -centre.distance(point)))
    };
    let place = |prize: ObjectiveId| scenario.objectives[prize].outline.centre();
    let errands: Vec<_> = (prizes.iter().map(|&prize| (nearest_to(place(prize)), Stance::Objective(prize))))
        .chain(aims.ground.iter().map(|&land| (nearest_to(scenario.terrain[land].area.centre()), Stance::Ground(land))))
        .collect();
    let intent = |&command: &CommandId| {
        let errand = errands.iter().find(|(nearest, _)| *nearest == Some(command)).map(|&(_, stance)| stance);
        let stance = match (errand, errands.first()) {
            (Some(stance), _) => stance,
            (None, Some(&(_, stance))) if pressed => stance,
            _ if pressed => Stance::Attack,
            _ if aims.waits[draft.side] => Stance::Hold,
            _ => Stance::Advance,
        };
        Intent { command, stance }
    };
    draft.commands.iter().map(intent).collect()
}
