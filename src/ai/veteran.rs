//! The veteran weighs each unit's choices by what they should win and lose.

use super::draft::Draft;
use super::forecast::Mob;
use super::placement::Field;
use super::stance::{self, Intent, Stance};
use super::{charging, duties, melee, pause, shooting};
use crate::rules::Piece;
use crate::scenario::{Phase, TerrainId};

pub async fn think(draft: &mut Draft<'_>) {
    match draft.battle.step().phase {
        Phase::Deploy => {}
        Phase::Move => march(draft, intents(draft)).await,
        Phase::Shoot => shooting::concentrated(draft),
        Phase::Charge => {
            charging::capture(draft);
            charging::in_gangs(draft, charging::worthwhile(draft));
            melee::challenge(draft);
        }
        Phase::Melee => melee::choose(draft),
        Phase::Retreat => {
            for piece in draft.pick(|piece| piece.is_engaged() && !piece.acted) {
                if draft.battle.retreat_allowance(&piece).is_ok() && !should_stay(draft, &piece) {
                    duties::break_off(draft, &piece);
                }
            }
        }
    }
}

/// The book's plans, but a hill within reach is taken.
pub fn intents(draft: &Draft) -> Vec<Intent> {
    let mut intents = stance::by_the_book(draft);
    for intent in intents.iter_mut().filter(|intent| intent.stance == Stance::Advance) {
        intent.stance = hill_for(draft, *intent).map_or(Stance::Advance, Stance::Ground);
    }
    intents
}

/// A hill that a command is about to pass, while the enemy is still some way off.
fn hill_for(draft: &Draft, intent: Intent) -> Option<TerrainId> {
    let centre = stance::centre_of(draft.command(intent.command))?;
    let enemy = draft.nearest_enemy(centre)?.centre();
    draft.battle.scenario().terrain.position(|terrain| {
        let top = terrain.area.centre();
        let on_the_way = (top - centre).dot(enemy - centre) > 0.0 && top.distance(centre) < top.distance(enemy) + 4.0;
        terrain.height > 0 && on_the_way && (3.0..18.0).contains(&top.distance(centre))
    })
}

pub async fn march(draft: &mut Draft<'_>, intents: Vec<Intent>) {
    draft.intents = intents;
    duties::shelter(draft);
    duties::guard(draft, 2);
    duties::escape(draft, is_lost(draft));
    duties::rejoin(draft);
    let posts = stance::posts(draft);
    let mut field = Field::survey(draft, &posts);
    for post in &posts {
        field.place(draft, post);
        pause().await;
    }
}

/// Nothing is left to hold, or far too few to hold it.
fn is_lost(draft: &Draft) -> bool {
    let battle = &draft.battle;
    let turns_left = u32::from(battle.scenario().sheet.nightfall - battle.turn());
    let hopeless = battle.strength(draft.side) * 5 < battle.strength(draft.side.enemy()) && turns_left > 4;
    hopeless || battle.result_at_nightfall().is_none_or(|outcome| outcome.winner != Some(draft.side))
}

/// Bows do more from a distance. Others stay in a fight that is going well.
fn should_stay(draft: &Draft, piece: &Piece) -> bool {
    let battle = &draft.battle;
    let going_well = |foe| Mob::on(battle, draft.aims, battle.piece(foe)).is_some_and(|mob| mob.gain > 0.5);
    battle.range(piece).is_none() && piece.foes == 1 && battle.foes(piece.id).all(going_well)
}
