//! The general tries plans for each command in playouts, and keeps the best (portfolio greedy search).

use super::draft::Draft;
use super::stance::{self, Intent, Stance};
use super::{charging, melee, playout, veteran, weights};
use crate::rules::Order;
use crate::scenario::{Phase, TerrainId};

/// The best draft so far, and the means to judge another.
struct Search<'a> {
    best: Draft<'a>,
    /// Its score under each run of luck.
    scores: Vec<f32>,
    luck: u64,
    turns: u16,
    playouts_left: usize,
}

impl<'a> Search<'a> {
    /// Hands the draft back if the battle is too big for the budget.
    async fn new(first: Draft<'a>, turns: u16, work: usize, luck: u64) -> Result<Self, Draft<'a>> {
        let playouts_left = work / (usize::from(turns) * first.battle.standing().count().max(20));
        if playouts_left < 3 * weights::SAMPLES as usize {
            return Err(first);
        }
        let mut search = Self { best: first.clone(), scores: Vec::new(), luck, turns, playouts_left };
        for sample in 0..weights::SAMPLES {
            let score = search.playout(&first, sample).await;
            search.scores.push(score);
        }
        Ok(search)
    }

    async fn playout(&mut self, draft: &Draft<'_>, sample: u64) -> f32 {
        self.playouts_left = self.playouts_left.saturating_sub(1);
        let last = draft.battle.turn() + self.turns - 1;
        playout::play(draft.battle.clone(), draft.aims, draft.side, last, self.luck.wrapping_add(sample << 52)).await
    }

    /// Drops a rival as soon as it falls behind, so that most of the work goes on the close ones.
    async fn consider(&mut self, rival: Draft<'a>) {
        if rival.orders == self.best.orders {
            return;
        }
        let (mut scores, mut lead) = (Vec::new(), 0.0);
        for sample in 0..weights::SAMPLES {
            scores.push(self.playout(&rival, sample).await);
            lead += scores[sample as usize] - self.scores[sample as usize];
            if lead < -1.0 {
                return;
            }
        }
        if lead / weights::SAMPLES as f32 > weights::CONVICTION {
            (self.best, self.scores) = (rival, scores);
        }
    }
}

pub async fn think(draft: &mut Draft<'_>, luck: u64) {
    match draft.battle.step().phase {
        Phase::Move => *draft = march(draft, luck).await,
        Phase::Charge => {
            charging::capture(draft);
            *draft = charge(draft, luck).await;
            melee::challenge(draft);
        }
        _ => veteran::think(draft).await,
    }
}

async fn marched<'a>(start: &Draft<'a>, intents: Vec<Intent>) -> Draft<'a> {
    let mut draft = start.clone();
    veteran::march(&mut draft, intents).await;
    draft
}

/// First one plan for the whole army, then a change for each command in turn.
async fn march<'a>(start: &Draft<'a>, luck: u64) -> Draft<'a> {
    let book = veteran::intents(start);
    let mut search =
        match Search::new(marched(start, book.clone()).await, weights::HORIZON, weights::MOVE_WORK, luck).await {
            Ok(search) => search,
            Err(draft) => return draft,
        };
    let stances = portfolio(start);
    for &stance in stances.iter().filter(|&&stance| !matches!(stance, Stance::Ground(_) | Stance::Reserve)) {
        let intents = book
            .iter()
            .map(|&intent| if suits(start, intent, stance) { Intent { stance, ..intent } } else { intent })
            .collect();
        search.consider(marched(start, intents).await).await;
    }
    for &stance in &stances {
        for index in 0..book.len() {
            let mut intents = search.best.intents.clone();
            if search.playouts_left > 0 && intents[index].stance != stance && suits(start, intents[index], stance) {
                intents[index].stance = stance;
                search.consider(marched(start, intents).await).await;
            }
        }
    }
    search.best
}

/// The plans worth trying. With night coming on and the battle not won, only the bold ones are.
fn portfolio(draft: &Draft) -> Vec<Stance> {
    let (battle, terrain) = (&draft.battle, &draft.battle.scenario().terrain);
    let mut stances = vec![Stance::Attack, Stance::Advance];
    stances
        .extend(draft.aims.prizes.iter().filter(|&&prize| !battle.is_captured(prize)).map(|&id| Stance::Objective(id)));
    if !stance::is_pressed(draft) {
        stances.extend([Stance::Skirmish, Stance::Hold, Stance::Flank, Stance::Reserve]);
    }
    let wanted = |&land: &TerrainId| terrain[land].height > 0 || draft.aims.ground.contains(&land);
    stances.extend(terrain.indices().filter(wanted).map(Stance::Ground));
    stances
}

fn suits(draft: &Draft, intent: Intent, stance: Stance) -> bool {
    let free = || draft.command(intent.command).filter(|piece| draft.is_free(piece));
    match stance {
        Stance::Skirmish => free().any(|piece| draft.battle.range(piece).is_some()),
        Stance::Flank => free().any(|piece| draft.speed(piece) > 8.0),
        Stance::Ground(land) => {
            let top = draft.battle.scenario().terrain[land].area.centre();
            stance::centre_of(free()).is_some_and(|centre| centre.distance(top) < 20.0)
        }
        _ => free().next().is_some(),
    }
}

/// Tries the veteran's charges with more daring and with less, then with each unit kept back or sent elsewhere.
async fn charge<'a>(start: &Draft<'a>, luck: u64) -> Draft<'a> {
    let least = charging::worthwhile(start);
    let gangs = |least: f32| {
        let mut draft = start.clone();
        charging::in_gangs(&mut draft, least);
        draft
    };
    let chargers = charging::chargers(start);
    let options: Vec<Vec<Order>> = (chargers.iter())
        .map(|piece| {
            start.battle.charges(piece.id).map(|to| Order::Charge { piece: piece.id, target: to.target }).collect()
        })
        .collect();
    if options.iter().all(Vec::is_empty) {
        return start.clone();
    }
    let mut search = match Search::new(gangs(least), 2, weights::CHARGE_WORK, luck).await {
        Ok(search) => search,
        Err(draft) => return draft,
    };
    for daring in [-1.0, 1.0, -2.5, 2.5] {
        search.consider(gangs(least + daring)).await;
    }
    for (piece, options) in chargers.iter().zip(options) {
        for option in std::iter::once(None).chain(options.into_iter().map(Some)) {
            let mut rival = start.clone();
            let others =
                search.best.orders[start.orders.len()..].iter().filter(|order| order.piece() != Some(piece.id));
            if search.playouts_left > 0 && others.copied().chain(option).all(|order| rival.give(order)) {
                search.consider(rival).await;
            }
        }
    }
    search.best
}
