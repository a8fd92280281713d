//! From the names in rules, victory conditions and the sequence of play to pieces and ids, with the defaults.

use std::collections::BTreeSet;

use index_vec::{IndexSlice, IndexVec};

use super::names::{Names, Vocabulary, key, tidy};
use super::sheet::{self, Sheet};
use super::{
    BySide, Condition, Effect, ObjectiveId, Peril, Phase, Picture, Play, Problems, Resolved, Rule, RuleId, Side, Step,
    Terrain, TerrainId, Victory, When, Who,
};

pub struct Resolver<'a> {
    pub vocabulary: &'a Vocabulary,
    pub sides: Names<Side>,
    pub terrain: Names<TerrainId>,
    pub objectives: Names<ObjectiveId>,
    pub problems: &'a mut Problems,
}

impl Resolver<'_> {
    pub fn rules(&mut self, sheet: &Sheet, terrain: &IndexSlice<TerrainId, [Terrain]>) -> IndexVec<RuleId, Rule> {
        let own = sheet.rules.iter().enumerate();
        let mut rules: IndexVec<RuleId, Rule> =
            own.map(|(index, rule)| self.rule(rule, &format!("rules[{index}]"))).collect();
        let implied = |name: &str, who: Who, when, effect, text: &str| Rule {
            name: name.into(),
            who,
            when,
            effect,
            text: text.into(),
            house: false,
            surprise: false,
        };
        // Terrain that shares a name counts as one, so its dice are added once.
        let mut seen = BTreeSet::new();
        for (index, ground) in terrain.iter().enumerate() {
            for (nth, (word, dice)) in sheet.terrain[index].dice.iter().enumerate() {
                if seen.insert((key(&ground.name), key(word))) {
                    let who = self.who(std::slice::from_ref(word), &format!("terrain[{index}].dice[{nth}]"));
                    let when = vec![When::In(self.ground(&ground.name, ""))];
                    rules.push(implied(&ground.name, who, when, Effect::MeleeDice(*dice), ""));
                }
            }
        }
        if terrain.iter().any(|ground| ground.height > 0) && !rules.iter().any(|r| r.when.contains(&When::Uphill)) {
            let (who, text) = (self.who(&["unit".into()], ""), "It is easier to fight downhill.");
            rules.push(implied("hill", who, vec![When::Uphill], Effect::MeleeDice(1), text));
        }
        if !rules.iter().any(|rule| matches!(rule.effect, Effect::Falls(..))) {
            let (who, text) = (self.who(&["commander".into()], ""), "A commander shares his unit's danger.");
            rules.push(implied("leading from the front", who, Vec::new(), Effect::Falls(Peril::MeleeLosses, 6), text));
        }
        rules
    }

    fn rule(&mut self, rule: &sheet::Rule, path: &str) -> Rule {
        let when = rule.when.iter().enumerate();
        Rule {
            when: when.map(|(index, when)| self.when(when, &format!("{path}.when[{index}]"))).collect(),
            name: tidy(&rule.name),
            who: self.who(&rule.who, &format!("{path}.who")),
            effect: self.effect(&rule.effect, &format!("{path}.effect")),
            text: rule.text.clone(),
            house: rule.house,
            surprise: rule.surprise,
        }
    }

    fn when(&mut self, when: &When, path: &str) -> When<Resolved> {
        let path = &format!("{path}[0]");
        match when {
            When::Against(words) => When::Against(self.who(words, path)),
            When::Uphill => When::Uphill,
            When::Charging => When::Charging,
            When::Flanked => When::Flanked,
            When::Near(name, inches) => When::Near(self.objective(name, path), *inches),
            When::In(name) => When::In(self.ground(name, path)),
            When::TargetIn(name) => When::TargetIn(self.ground(name, path)),
            When::DownTo(stands) => When::DownTo(*stands),
            When::If(condition) => When::If(self.condition(condition, path)),
        }
    }

    fn effect(&mut self, effect: &Effect, path: &str) -> Effect<Resolved> {
        match *effect {
            Effect::WordsOnly => Effect::WordsOnly,
            Effect::MeleeDice(dice) => Effect::MeleeDice(dice),
            Effect::ShootingDice(dice) => Effect::ShootingDice(dice),
            Effect::MeleeHitsOn(face) => Effect::MeleeHitsOn(face),
            Effect::ShootingHitsOn(face) => Effect::ShootingHitsOn(face),
            Effect::FightsWith(stands) => Effect::FightsWith(stands),
            Effect::ShootsAheadOnly => Effect::ShootsAheadOnly,
            Effect::KeepsAway(inches) => Effect::KeepsAway(inches),
            Effect::SlipsBetween(ref words, gap) => Effect::SlipsBetween(self.who(words, &format!("{path}[0]")), gap),
            Effect::Retreats(inches) => Effect::Retreats(inches),
            Effect::StaysNear { ref objective, within, starts_within } => {
                let objective = self.objective(objective, &format!("{path}.objective"));
                Effect::StaysNear { objective, within, starts_within }
            }
            Effect::Escapes => Effect::Escapes,
            Effect::MustAdvance(inches) => Effect::MustAdvance(inches),
            Effect::Morale(face) => Effect::Morale(face),
            Effect::Falls(peril, face) => Effect::Falls(peril, face),
            Effect::CannotBeTargeted => Effect::CannotBeTargeted,
        }
    }

    fn condition(&mut self, condition: &Condition, path: &str) -> Condition<Resolved> {
        let (first, second) = (&format!("{path}[0]"), &format!("{path}[1]"));
        let mut each = |parts: &[Condition]| {
            parts.iter().enumerate().map(|(index, part)| self.condition(part, &format!("{first}[{index}]"))).collect()
        };
        match condition {
            Condition::All(parts) => Condition::All(each(parts)),
            Condition::Any(parts) => Condition::Any(each(parts)),
            Condition::Not(part) => Condition::Not(Box::new(self.condition(part, first))),
            Condition::EndOfTurn => Condition::EndOfTurn,
            Condition::Nightfall => Condition::Nightfall,
            Condition::Turn(turn) => Condition::Turn(*turn),
            Condition::Captured(name) => Condition::Captured(self.objective(name, first)),
            Condition::Eliminated(words) => Condition::Eliminated(self.who(words, first)),
            Condition::NoneLeft(words) => Condition::NoneLeft(self.who(words, first)),
            Condition::LostMoreThan(words, share) => Condition::LostMoreThan(self.who(words, first), *share),
            Condition::LostAtLeast(words, share) => Condition::LostAtLeast(self.who(words, first), *share),
            Condition::Escaped(words, count) => Condition::Escaped(self.who(words, first), *count),
            Condition::Holds(words, name) => Condition::Holds(self.who(words, first), self.ground(name, second)),
            Condition::MoreStands(name) => Condition::MoreStands(self.side(name, first)),
        }
    }

    pub fn victory(&mut self, sheet: &Sheet) -> Vec<Victory> {
        let names = BySide::from_fn(|side| tidy(&sheet.side(side).name));
        let defaults = if sheet.victory.is_empty() { sheet.default_victory() } else { Vec::new() };
        let rows = sheet.victory.iter().cloned().chain(defaults).chain(by_stands(sheet, &[Condition::Nightfall], DARK));
        let build = |(index, row): (usize, sheet::Victory)| {
            let winner = row.winner.map(|name| self.side(&name, &format!("victory[{index}].winner")));
            let title = match (tidy(&row.title), winner) {
                (title, _) if !title.is_empty() => title,
                (_, Some(side)) => format!("The {} win", names[side]),
                (_, None) => "A draw".into(),
            };
            let when = self.condition(&row.when, &format!("victory[{index}].when"));
            Victory { winner, when, title, text: row.text, house: row.house }
        };
        rows.enumerate().map(build).collect()
    }

    pub fn steps(&mut self, sheet: &Sheet) -> Vec<Step> {
        let sequence = if sheet.sequence.is_empty() { sheet.default_sequence() } else { sheet.sequence.clone() };
        let side = |(index, play): (usize, &Play)| match play {
            Play::Move(name) | Play::Shoot(name) => Some(self.side(name, &format!("sequence[{index}][0]"))),
            _ => None,
        };
        let sides: Vec<_> = sequence.iter().enumerate().map(side).collect();
        let first_move = sequence.iter().position(|play| matches!(play, Play::Move(_)));
        let first = first_move.and_then(|index| sides[index]).unwrap_or(Side::First);
        let both = |phase| vec![Step { phase, side: Some(first) }, Step { phase, side: Some(first.enemy()) }];
        let turn = sequence.iter().zip(sides).flat_map(|(play, side)| match play {
            Play::Move(_) => vec![Step { phase: Phase::Move, side }],
            Play::Shoot(_) => vec![Step { phase: Phase::Shoot, side }],
            Play::Charge => both(Phase::Charge),
            Play::Melee => [both(Phase::Melee), vec![Step { phase: Phase::Melee, side: None }]].concat(),
            Play::Retreat => both(Phase::Retreat),
        });
        both(Phase::Deploy).into_iter().chain(turn).collect()
    }

    /// These names stay in the sheet, so they only have to be known.
    pub fn briefing(&mut self, sheet: &Sheet) {
        for (index, page) in sheet.briefing.iter().enumerate() {
            if let Picture::Army(name) = &page.picture {
                self.side(name, &format!("briefing[{index}].picture[0]"));
            }
        }
        if let Some(name) = &sheet.history.winner {
            self.side(name, "history.winner");
        }
    }

    fn who(&mut self, words: &[String], path: &str) -> Who {
        self.vocabulary.all_of(words, path, self.problems)
    }

    fn side(&mut self, name: &str, path: &str) -> Side {
        self.sides.find(name, path, self.problems).unwrap_or(Side::First)
    }

    fn ground(&mut self, name: &str, path: &str) -> TerrainId {
        self.terrain.find(name, path, self.problems).unwrap_or(TerrainId::new(0))
    }

    fn objective(&mut self, name: &str, path: &str) -> ObjectiveId {
        self.objectives.find(name, path, self.problems).unwrap_or(ObjectiveId::new(0))
    }
}

const DARK: &str = "Night has fallen";

impl Sheet {
    /// What an empty `sequence` stands for.
    pub fn default_sequence(&self) -> Vec<Play> {
        let sides = self.sides.iter().flat_map(|side| [Play::Move(side.name.clone()), Play::Shoot(side.name.clone())]);
        let retreats = self.rules.iter().any(|rule| matches!(rule.effect, Effect::Retreats(_)));
        sides.chain([Play::Charge, Play::Melee]).chain(retreats.then_some(Play::Retreat)).collect()
    }

    /// What an empty `victory` stands for.
    pub fn default_victory(&self) -> Vec<sheet::Victory> {
        let broken = |side: &sheet::Side| Condition::LostMoreThan(vec![side.name.clone(), "unit".into()], 50);
        let both: Vec<_> = [Condition::EndOfTurn].into_iter().chain(self.sides.iter().map(broken)).collect();
        let one = self.sides.iter().zip(self.sides.iter().rev()).map(|(winner, loser)| {
            let text = format!("The {} have lost more than half of their units, and are broken.", tidy(&loser.name));
            row(Some(winner), vec![Condition::EndOfTurn, broken(loser)], text)
        });
        by_stands(self, &both, "Both armies are broken").into_iter().chain(one).collect()
    }
}

/// Rows that give the battle, once these conditions hold, to the side with more stands left.
fn by_stands(sheet: &Sheet, conditions: &[Condition], why: &str) -> Vec<sheet::Victory> {
    let stands = sheet.stand_plural();
    let wins = sheet.sides.iter().map(|side| {
        let text = format!("{why}, and the {} have more {stands} left.", tidy(&side.name));
        row(Some(side), [conditions, &[Condition::MoreStands(side.name.clone())]].concat(), text)
    });
    wins.chain([row(None, conditions.to_vec(), format!("{why}, and neither side has more {stands} left."))]).collect()
}

fn row(winner: Option<&sheet::Side>, all: Vec<Condition>, text: String) -> sheet::Victory {
    let winner = winner.map(|side| side.name.clone());
    sheet::Victory { winner, when: Condition::All(all), title: String::new(), text, house: false }
}
