//! The veteran's move: a few dozen places for each unit, scored by what it could do there and what could be done to it.

use super::draft::Draft;
use super::forecast::{self, Fighter, Mob, hits, rough_gap};
use super::stance::{self, Post, Stance};
use super::weights;
use crate::geometry::{Pose, Vec2, vec2};
use crate::rules::{Face, Move, Piece, Target};
use crate::scenario::{Effect, Phase, Step};

const COMPASS: [Vec2; 8] = {
    const D: f32 = std::f32::consts::FRAC_1_SQRT_2;
    [Vec2::X, vec2(D, D), vec2(D, -D), Vec2::Y, Vec2::NEG_Y, vec2(-D, D), vec2(-D, -D), Vec2::NEG_X]
};
/// For one unit: the most places put to the rules, and of those the most that may need a path round something.
const TRIES: usize = 8;
const DETOURS: usize = 2;

/// An enemy, and what has been planned for him so far.
struct Foe {
    piece: Piece,
    speed: f32,
    range: Option<f32>,
    /// He attacks only one of the units in his reach, so each bears this much of the threat.
    share: f32,
    /// The units that could charge him this turn.
    hunters: usize,
    arrows: f32,
    mob: Option<Mob>,
}

pub struct Field {
    foes: Vec<Foe>,
    /// The enemy moves between this move and the charges.
    replies: bool,
    caution: f32,
    /// How much more than usual a charge, and keeping to a post, count for.
    zeal: f32,
    discipline: f32,
}

/// An enemy as one unit sees him.
struct Contact {
    foe: usize,
    /// What a volley at him is worth, and its hits.
    shot: (f32, f32),
    /// What his volley and his charge would cost.
    volley: f32,
    menace: f32,
    /// What a charge gains on his front, right, left and rear, once it has been worked out.
    charges: [Option<f32>; 4],
}

/// A place, with what the unit would do from there.
#[derive(Clone, Copy)]
struct Choice {
    pose: Pose,
    score: f32,
    shot: Option<usize>,
    /// The contact, and the part of the score that the charge makes up.
    charge: Option<(usize, f32)>,
}

/// One unit's view of the field.
struct Outlook<'a> {
    draft: &'a Draft<'a>,
    field: &'a Field,
    piece: Piece,
    post: &'a Post,
    /// The furthest that it can get towards its post.
    goal: Vec2,
    contacts: Vec<Contact>,
    /// The hits that it loses if it is charged in the flank.
    flank_cost: f32,
    ahead_only: bool,
}

impl Field {
    pub fn survey(draft: &Draft, posts: &[Post]) -> Self {
        let battle = &draft.battle;
        let to_come =
            battle.scenario().steps[battle.step_index()..].iter().take_while(|step| step.phase != Phase::Charge);
        let replies = { to_come }.any(|step| *step == Step { phase: Phase::Move, side: Some(draft.side.enemy()) });
        let foe = |piece: &Piece| {
            let speed = draft.speed(piece);
            let (mut exposed, mut hunters) = (0.0_f32, 0);
            for post in posts {
                let friend = battle.piece(post.piece);
                let end = friend.centre().move_towards(post.pose.centre, draft.speed(friend));
                exposed += f32::from(end.distance(piece.centre()) < speed + 12.0);
                hunters += usize::from(friend.centre().distance(piece.centre()) < 2.0 * draft.speed(friend));
            }
            let (range, mob) = (battle.range(piece), Mob::on(battle, draft.aims, piece));
            Foe { piece: *piece, speed, range, share: 1.0 / exposed.max(1.0), hunters, arrows: 0.0, mob }
        };
        let caution = weights::CAUTION * if stance::is_pressed(draft) { weights::PRESSED } else { 1.0 };
        let zeal = if draft.aims.driven[draft.side] { weights::NO_WAY_BACK } else { 1.0 };
        let discipline = if draft.aims.driven[draft.side.enemy()] { weights::STAND_FAST } else { 1.0 };
        Self { foes: battle.enemies(draft.side).map(foe).collect(), replies, caution, zeal, discipline }
    }

    /// Moves one unit to the best place for it, and books the volley and the charge that it means to make.
    pub fn place(&mut self, draft: &mut Draft, post: &Post) {
        let piece = *draft.battle.piece(post.piece);
        if post.marching && post.gap > 2.0 * draft.speed(&piece).max(7.5) {
            return draft.step_towards(piece.id, post.pose);
        }
        let mut outlook = Outlook::new(draft, self, piece, post);
        if outlook.contacts.is_empty() {
            return draft.step_towards(piece.id, post.pose);
        }
        let (choice, travel) = outlook.choose();
        let contacts = outlook.contacts;
        if let Some(contact) = choice.shot.map(|index| &contacts[index]) {
            self.foes[contact.foe].arrows += contact.shot.1;
        }
        if let Some(foe) = choice.charge.map(|(index, _)| &mut self.foes[contacts[index].foe]) {
            let (ours, theirs) = forecast::charge(&draft.battle, draft.aims, &piece, choice.pose.centre, &foe.piece);
            foe.mob = Some(Mob::joined(foe.mob, ours, theirs));
        }
        if let Some(travel) = travel {
            draft.travel(travel);
        }
    }
}

impl<'a> Outlook<'a> {
    fn new(draft: &'a Draft, field: &'a Field, piece: Piece, post: &'a Post) -> Self {
        let (battle, aims, speed) = (&draft.battle, draft.aims, draft.speed(&piece));
        let strikes = battle.range(&piece).unwrap_or(0.0).max(speed);
        let itself = Fighter::idle(battle, aims, &piece);
        let contact = |(index, foe): (usize, &Foe)| {
            let enemy = &foe.piece;
            let threatens = if enemy.is_engaged() { 0.0 } else { foe.speed + foe.range.unwrap_or(0.0).max(foe.speed) };
            if rough_gap(&piece.outline, &enemy.outline) > speed + strikes.max(threatens) {
                return None;
            }
            if enemy.is_commander && battle.has_effect(enemy, &Effect::CannotBeTargeted) {
                return None;
            }
            let mut contact = Contact { foe: index, shot: (0.0, 0.0), volley: 0.0, menace: 0.0, charges: [None; 4] };
            if !enemy.is_engaged() {
                if battle.range(&piece).is_some() {
                    let (target, hits) = (Fighter::idle(battle, aims, enemy), hits(&battle.volley(&piece, enemy)));
                    contact.shot = (target.loss(foe.arrows + hits) - target.loss(foe.arrows), hits);
                }
                contact.volley = foe.range.map_or(0.0, |_| itself.loss(hits(&battle.volley(enemy, &piece))));
                let (him, us) = forecast::clash(enemy, &piece, Face::Front, piece.pose().facing);
                let fight = (Fighter::new(battle, aims, &him, &us), Fighter::new(battle, aims, &us, &him));
                contact.menace = (forecast::gain(None, fight) + weights::OUTNUMBERED).max(0.0);
            }
            Some(contact)
        };
        let contacts: Vec<_> = field.foes.iter().enumerate().filter_map(contact).collect();
        let mut flanked = piece;
        flanked.flanked = true;
        let flank_cost = contacts.first().map_or(0.0, |contact| {
            let enemy = &field.foes[contact.foe].piece;
            hits(&battle.melee(&piece, enemy)) - hits(&battle.melee(&flanked, enemy))
        });
        Self {
            goal: piece.centre().move_towards(post.pose.centre, speed),
            ahead_only: battle.has_effect(&piece, &Effect::ShootsAheadOnly),
            draft,
            field,
            piece,
            post,
            contacts,
            flank_cost,
        }
    }

    /// Scores every place hopefully, then asks the rules about the best until none of the rest could beat it.
    fn choose(&mut self) -> (Choice, Option<Move>) {
        let (battle, id) = (&self.draft.battle, self.piece.id);
        let stay = self.score(self.piece.pose());
        let mut best = (self.confirmed(stay), None);
        let mut choices: Vec<_> = self.places().into_iter().map(|place| self.score(self.facing_at(place))).collect();
        if let Some(travel) = self.draft.way_to(&self.piece, self.facing_at(self.goal).at(self.post.pose.centre)) {
            let choice = self.score(travel.end());
            let choice = self.confirmed(choice);
            if choice.score > best.0.score {
                best = (choice, Some(travel));
            }
        }
        choices.retain(|choice| choice.score > best.0.score);
        choices.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut detours = 0..DETOURS;
        for choice in choices.into_iter().filter(|choice| battle.may_rest(id, choice.pose)).take(TRIES) {
            if choice.score <= best.0.score {
                break;
            }
            let choice = self.confirmed(choice);
            if choice.score > best.0.score
                && let Some(travel) = battle
                    .straight_move(id, choice.pose)
                    .or_else(|| detours.next().and_then(|_| battle.find_move(id, choice.pose)))
            {
                best = (choice, Some(travel));
            }
        }
        best
    }

    /// Takes away the worth of a charge that the rules wouldn't allow.
    fn confirmed(&self, choice: Choice) -> Choice {
        let Some((contact, gain)) = choice.charge else { return choice };
        let target = Target::Piece(self.enemy(contact).id);
        match self.draft.battle.plan_charge_from(&self.piece.moved(choice.pose), target) {
            Ok(_) => choice,
            Err(_) => Choice { score: choice.score - gain, charge: None, ..choice },
        }
    }

    fn enemy(&self, contact: usize) -> &'a Piece {
        &self.field.foes[self.contacts[contact].foe].piece
    }

    /// Two rings round the unit, the nearest enemies' faces and bowshot from them, and the tops of hills.
    fn places(&self) -> Vec<Vec2> {
        let (here, speed) = (self.piece.centre(), self.draft.speed(&self.piece) - 0.05);
        let heading = (self.goal - here).normalize_or(self.piece.pose().facing);
        let mut places = vec![here];
        places.extend(COMPASS.iter().flat_map(|way| [0.5, 1.0].map(|part| here + heading.rotate(*way) * speed * part)));
        let mut enemies: Vec<_> = (0..self.contacts.len()).map(|contact| self.enemy(contact)).collect();
        enemies.sort_by(|a, b| a.centre().distance_squared(here).total_cmp(&b.centre().distance_squared(here)));
        for enemy in enemies.into_iter().take(4) {
            let (pose, half) = (enemy.pose(), enemy.outline.half + self.piece.outline.radius + 1.2);
            let faces = [vec2(0.0, half.y), vec2(half.x, 0.0), vec2(-half.x, 0.0), vec2(0.0, -half.y)];
            let bowshot = self.draft.battle.range(&self.piece).map(|range| pose.centre.move_towards(here, range + 1.0));
            let wishes = faces.into_iter().map(|face| pose.world(face)).chain(bowshot);
            places.extend(
                wishes.filter(|wish| wish.distance(here) < 2.0 * speed).map(|wish| here.move_towards(wish, speed)),
            );
        }
        let tops = self.draft.battle.scenario().terrain.iter().filter(|terrain| terrain.height > 0);
        places.extend(tops.map(|hill| here.move_towards(hill.area.centre(), speed)));
        places
    }

    /// Turned to the enemies that are nearest and free to act, or with none near, as the plan has it.
    fn facing_at(&self, place: Vec2) -> Pose {
        if (0..self.contacts.len()).all(|contact| self.enemy(contact).centre().distance(place) > 16.0) {
            return self.post.pose.at(place);
        }
        let pull = |contact: usize| {
            let (enemy, offset) = (self.enemy(contact), self.enemy(contact).centre() - place);
            offset * if enemy.is_engaged() { 0.2 } else { 1.0 } / (offset.length_squared() + 9.0).powi(2)
        };
        Pose::new(place, stance::tidy(self.draft, (0..self.contacts.len()).map(pull).sum(), 0.92))
    }

    fn score(&mut self, pose: Pose) -> Choice {
        let (draft, field, piece) = (self.draft, self.field, self.piece.moved(pose));
        let (speed, range) = (draft.speed(&piece), draft.battle.range(&piece).unwrap_or(f32::MIN));
        let vital = draft.aims.is_vital(&piece);
        let (mut shot, mut charge) = ((0.0, None), (0.0, None));
        let (mut exposure, mut flanked, mut worst) = (0.0, 0.0_f32, 0.0_f32);
        let mut nearest = (f32::MAX, 0);
        for index in 0..self.contacts.len() {
            let contact = &self.contacts[index];
            let foe = &field.foes[contact.foe];
            let (enemy, gap) = (&foe.piece, rough_gap(&piece.outline, &foe.piece.outline));
            let local = pose.local(enemy.centre());
            nearest = if gap < nearest.0 { (gap, index) } else { nearest };
            if contact.shot.0 > shot.0
                && gap <= range
                && ((gap < range - 1.5 && (!self.ahead_only || local.y > 2.0))
                    || draft.battle.check_sight(&piece, &enemy.outline).is_ok())
            {
                shot = (contact.shot.0, Some(index));
            }
            if !enemy.is_engaged() {
                let within = |reach: f32| ((reach - gap) / 2.0 + 0.75).clamp(0.0, 1.0);
                let soon = if field.replies { 1.0 } else { weights::NEXT_TURN };
                let charges = within(foe.speed).max(soon * within(2.0 * foe.speed));
                let shoots = foe.range.map_or(0.0, |range| soon * within(foe.speed + range));
                exposure += if vital { 1.0 } else { foe.share } * weights::ARROWS * shoots * contact.volley;
                worst =
                    worst.max(charges * contact.menace * if vital { 1.0 } else { foe.share.max(weights::SINGLED_OUT) });
                if Face::struck(&piece.outline, enemy.centre()).0 != Face::Front {
                    flanked = flanked.max(within(foe.speed));
                }
            }
            if gap < speed && !vital && !piece.is_commander {
                let gain = self.charge_gain(index, pose.centre);
                charge = if gain > charge.0 { (gain, Some(index)) } else { charge };
            }
        }
        let ground = self.ground(&piece, self.enemy(nearest.1));
        let (caution, discipline) = temper(self.post.stance);
        // No hurry makes it worth risking the battle.
        let caution = caution * if vital { 1.0 } else { field.caution };
        let discipline = discipline * field.discipline * if self.post.marching { weights::ON_THE_MARCH } else { 1.0 };
        let moved = pose != self.piece.pose();
        let score = weights::SHOT * shot.0 + charge.0 + weights::GOOD_GROUND * ground
            - caution * (exposure + worst)
            - weights::OPEN_FLANK * flanked * self.flank_cost
            + weights::SUPPORT * self.support(pose)
            - weights::OUT_OF_LINE * discipline * pose.centre.distance(self.goal)
            - weights::FUSS * f32::from(moved);
        Choice { pose, score, shot: shot.1, charge: charge.1.map(|index| (index, charge.0)) }
    }

    /// How well friends close by could help it.
    fn support(&self, pose: Pose) -> f32 {
        let near = self.draft.battle.near(pose.centre, 5.0);
        let friends = near.filter(|friend| friend.side == self.piece.side && friend.id != self.piece.id);
        friends.map(|friend| (2.0 - friend.centre().distance(pose.centre) / 4.0).clamp(0.0, 1.0)).sum::<f32>().min(2.0)
    }

    /// The hits that it would give, less those that it would take, if this enemy charged it here.
    fn ground(&self, piece: &Piece, enemy: &Piece) -> f32 {
        let (enemy, piece) = forecast::clash(enemy, piece, Face::Front, piece.pose().facing);
        let reference = self.enemy(0).moved(enemy.pose());
        hits(&self.draft.battle.melee(&piece, &reference)) - hits(&self.draft.battle.melee(&reference, &piece))
    }

    fn charge_gain(&mut self, contact: usize, from: Vec2) -> f32 {
        let (draft, foe) = (self.draft, &self.field.foes[self.contacts[contact].foe]);
        let slot = match Face::struck(&foe.piece.outline, from) {
            (Face::Front, _) => 0,
            (Face::Side, outwards) => 1 + usize::from(outwards.dot(foe.piece.pose().right()) < 0.0),
            (Face::Rear, _) => 3,
        };
        let leads = self.piece.commander.is_some_and(|rider| draft.battle.scenario().pieces[rider].in_chief);
        let slips = self.field.replies && !foe.piece.is_engaged();
        *self.contacts[contact].charges[slot].get_or_insert_with(|| {
            let gain =
                forecast::gain(foe.mob, forecast::charge(&draft.battle, draft.aims, &self.piece, from, &foe.piece));
            let pin = if foe.mob.is_none() && foe.hunters > 1 && !leads { weights::PIN } else { 0.0 };
            (gain + pin) * weights::CHARGE * self.field.zeal * if slips { weights::MAY_SLIP_AWAY } else { 1.0 }
        })
    }
}

/// How much more than usual a plan makes a unit fear the enemy, and keep to its post.
fn temper(stance: Stance) -> (f32, f32) {
    match stance {
        Stance::Attack => (0.6, 1.0),
        Stance::Skirmish => (1.8, 1.5),
        Stance::Reserve => (2.0, 2.0),
        Stance::Hold | Stance::Flank | Stance::Objective(_) | Stance::Ground(_) => (1.0, 2.0),
        Stance::Advance | Stance::Escape => (1.0, 1.0),
    }
}
