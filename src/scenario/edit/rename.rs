//! Renaming a thing together with every mention of it.

use std::collections::{BTreeMap, BTreeSet};

use crate::scenario::english::british;
use crate::scenario::names::{COMMON_WORDS, key, same, tidy};
use crate::scenario::sheet::Sheet;
use crate::scenario::{Condition, Effect, Picture, Play, When};

/// What a name may be the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Side,
    Troop,
    Terrain,
    Objective,
    /// Anything that picks out pieces, sides and troop types among them.
    Word,
}

impl Kind {
    fn covers(self, other: Kind) -> bool {
        self == other || self == Kind::Word && matches!(other, Kind::Side | Kind::Troop)
    }
}

type Mentions<'a> = Vec<(Kind, &'a mut String)>;

impl Sheet {
    /// All that may stand where a name of this kind is wanted, each once.
    pub fn known(&self, kind: Kind) -> Vec<String> {
        let mut known: Vec<String> = match kind {
            Kind::Terrain => self.terrain.iter().map(|terrain| terrain.name()).collect(),
            _ => self.names().filter(|(named, _)| kind.covers(*named)).map(|(_, name)| tidy(name)).collect(),
        };
        if kind == Kind::Word {
            known.splice(0..0, COMMON_WORDS.map(String::from));
        }
        let mut seen = BTreeSet::new();
        known.retain(|name| !name.is_empty() && seen.insert(key(name)));
        known
    }

    /// Its place among the names, and what it has become.
    pub(super) fn one_name_changed_from(&self, before: &Sheet) -> Option<(usize, String)> {
        let same_things = self.names().map(|(kind, _)| kind).eq(before.names().map(|(kind, _)| kind));
        let mut changed = self.names().zip(before.names()).enumerate().filter(|(_, (now, then))| now != then);
        let (index, ((_, name), _)) = changed.next()?;
        (same_things && changed.next().is_none()).then(|| (index, name.clone()))
    }

    pub(super) fn renamed(&self, index: usize, name: String) -> Sheet {
        let mut sheet = self.clone();
        let Some((kind, old)) = self.names().nth(index) else { return sheet };
        if let Some(own) = sheet.name_mut(index) {
            own.clone_from(&name);
        }
        // A tag is one thing, however many troop types have it.
        if self.is_tag(index) && !tidy(old).is_empty() {
            for tag in sheet.troops.iter_mut().flat_map(|troop| &mut troop.tags).filter(|tag| same(tag, old)) {
                tag.clone_from(&name);
            }
        }
        // A mention stays as it is while something else, such as a commander's command, still goes by the old name.
        let still_known = |wanted| sheet.known(wanted).iter().any(|other| same(other, old));
        let stale: Vec<Kind> =
            [kind, Kind::Word].into_iter().filter(|&wanted| wanted.covers(kind) && !still_known(wanted)).collect();
        let old = self.terrain.get(index).map_or(old.clone(), |terrain| terrain.name());
        let new = sheet.terrain.get(index).map_or(tidy(&name), |terrain| terrain.name());
        for (wanted, mention) in sheet.mentions() {
            if stale.contains(&wanted) && same(mention, &old) {
                mention.clone_from(&new);
            }
        }
        // Other names, such as Left or Spears, are too likely to be ordinary words as well.
        if matches!(kind, Kind::Side | Kind::Objective) && stale.contains(&kind) && !new.is_empty() {
            for text in sheet.texts_about_play() {
                *text = with_name_replaced(text, &tidy(&old), &new);
            }
        }
        sheet
    }

    /// Terrain with no name goes by its kind, so a change of kind renames it.
    pub(super) fn follow_terrain_kinds(&mut self, before: &Sheet) {
        if self.terrain.len() != before.terrain.len() {
            return;
        }
        for (index, was) in before.terrain.iter().enumerate() {
            let now = &self.terrain[index];
            if now.kind == was.kind || self.known(Kind::Terrain).iter().any(|name| same(name, &was.name())) {
                continue;
            }
            let new = now.name();
            for (kind, mention) in self.mentions() {
                if kind == Kind::Terrain && same(mention, &was.name()) {
                    mention.clone_from(&new);
                }
            }
        }
    }

    /// The usual results name the sides and the stands. Where nobody has reworded them, they are worded afresh.
    pub(super) fn follow_usual_results(&mut self, before: &Sheet) {
        let old_results = before.default_victory();
        let new_results = self.default_victory();
        for (row, was) in self.victory.iter_mut().zip(&before.victory) {
            let mut usual = old_results.iter().zip(&new_results);
            if let Some((old, new)) = usual.find(|(old, _)| old.text == was.text)
                && old.text != new.text
            {
                row.text.clone_from(&new.text);
            }
        }
    }

    /// Lets "armored" stand for a tag that is spelt "armoured", unless there is such a tag as well.
    pub(in crate::scenario) fn unify_spelling(&mut self) {
        for kind in [Kind::Side, Kind::Troop, Kind::Terrain, Kind::Objective, Kind::Word] {
            let known = self.known(kind);
            let keys: BTreeSet<String> = known.iter().map(|name| key(name)).collect();
            let by_spelling: BTreeMap<String, &String> = known.iter().map(|name| (british(&key(name)), name)).collect();
            for (wanted, mention) in self.mentions() {
                if wanted == kind
                    && !keys.contains(&key(mention))
                    && let Some(name) = by_spelling.get(&british(&key(mention)))
                {
                    mention.clone_from(name);
                }
            }
        }
    }

    /// Not the story or the history, which tell of the real people.
    fn texts_about_play(&mut self) -> Vec<&mut String> {
        let mut texts = Vec::new();
        texts.extend(self.sides.iter_mut().map(|side| &mut side.aims));
        texts.extend(self.rules.iter_mut().map(|rule| &mut rule.text));
        texts.extend(self.victory.iter_mut().flat_map(|row| [&mut row.title, &mut row.text]));
        texts
    }

    fn is_tag(&self, index: usize) -> bool {
        let tags: usize = self.troops.iter().map(|troop| troop.tags.len()).sum();
        index >= self.names().count() - tags
    }

    /// Terrain comes first, so that its place here is its place in the sheet. Tags come last.
    fn names(&self) -> impl Iterator<Item = (Kind, &String)> {
        let commands = self.sides.iter().flat_map(|side| &side.commands);
        let groups = commands
            .flat_map(|command| [&command.name].into_iter().chain(command.commanders.iter().map(|it| &it.name)));
        (self.terrain.iter().map(|it| (Kind::Terrain, &it.name)))
            .chain(self.objectives.iter().map(|it| (Kind::Objective, &it.name)))
            .chain(self.troops.iter().map(|it| (Kind::Troop, &it.name)))
            .chain(self.sides.iter().map(|it| (Kind::Side, &it.name)))
            .chain(groups.map(|name| (Kind::Word, name)))
            .chain(self.troops.iter().flat_map(|troop| &troop.tags).map(|tag| (Kind::Word, tag)))
    }

    fn name_mut(&mut self, index: usize) -> Option<&mut String> {
        let (sides, commands): (Vec<_>, Vec<_>) =
            self.sides.iter_mut().map(|it| (&mut it.name, &mut it.commands)).unzip();
        let groups = commands.into_iter().flatten().flat_map(|command| {
            [&mut command.name].into_iter().chain(command.commanders.iter_mut().map(|it| &mut it.name))
        });
        let (troops, tags): (Vec<_>, Vec<_>) = self.troops.iter_mut().map(|it| (&mut it.name, &mut it.tags)).unzip();
        (self.terrain.iter_mut().map(|it| &mut it.name))
            .chain(self.objectives.iter_mut().map(|it| &mut it.name))
            .chain(troops)
            .chain(sides)
            .chain(groups)
            .chain(tags.into_iter().flatten())
            .nth(index)
    }

    fn mentions(&mut self) -> Mentions<'_> {
        let mut all = Mentions::new();
        for play in &mut self.sequence {
            if let Play::Move(side) | Play::Shoot(side) = play {
                all.push((Kind::Side, side));
            }
        }
        for terrain in &mut self.terrain {
            terrain.blocks.iter_mut().chain(&mut terrain.slows).for_each(|list| in_words(list, &mut all));
            all.extend(terrain.dice.iter_mut().map(|(word, _)| (Kind::Word, word)));
        }
        all.extend(self.objectives.iter_mut().map(|objective| (Kind::Side, &mut objective.held_by)));
        let units = self.sides.iter_mut().flat_map(|side| &mut side.commands).flat_map(|command| &mut command.units);
        all.extend(units.map(|units| (Kind::Troop, &mut units.troop)));
        for rule in &mut self.rules {
            in_words(&mut rule.who, &mut all);
            rule.when.iter_mut().for_each(|when| in_when(when, &mut all));
            match &mut rule.effect {
                Effect::SlipsBetween(words, _) => in_words(words, &mut all),
                Effect::StaysNear { objective, .. } => all.push((Kind::Objective, objective)),
                _ => {}
            }
        }
        for row in &mut self.victory {
            all.extend(row.winner.as_mut().map(|side| (Kind::Side, side)));
            in_condition(&mut row.when, &mut all);
        }
        for page in &mut self.briefing {
            if let Picture::Army(side) = &mut page.picture {
                all.push((Kind::Side, side));
            }
        }
        all.extend(self.history.winner.as_mut().map(|side| (Kind::Side, side)));
        all
    }
}

/// Whole words only, so that renaming the Reds leaves the Redshirts alone.
fn with_name_replaced(text: &str, old: &str, new: &str) -> String {
    if old.is_empty() {
        return text.into();
    }
    let mut replaced = String::new();
    let mut copied = 0;
    for (start, _) in text.match_indices(old) {
        let end = start + old.len();
        if text[..start].ends_with(char::is_alphanumeric) || text[end..].starts_with(char::is_alphanumeric) {
            continue;
        }
        replaced += &text[copied..start];
        replaced += new;
        copied = end;
    }
    replaced + &text[copied..]
}

fn in_words<'a>(words: &'a mut [String], all: &mut Mentions<'a>) {
    all.extend(words.iter_mut().map(|word| (Kind::Word, word)));
}

fn in_when<'a>(when: &'a mut When, all: &mut Mentions<'a>) {
    match when {
        When::Against(words) => in_words(words, all),
        When::Near(name, _) => all.push((Kind::Objective, name)),
        When::In(name) | When::TargetIn(name) => all.push((Kind::Terrain, name)),
        When::If(condition) => in_condition(condition, all),
        When::Uphill | When::Charging | When::Flanked | When::DownTo(_) => {}
    }
}

fn in_condition<'a>(condition: &'a mut Condition, all: &mut Mentions<'a>) {
    use Condition::*;
    match condition {
        All(parts) | Any(parts) => parts.iter_mut().for_each(|part| in_condition(part, all)),
        Not(part) => in_condition(part, all),
        Captured(name) => all.push((Kind::Objective, name)),
        MoreStands(name) => all.push((Kind::Side, name)),
        Eliminated(words) | NoneLeft(words) | LostMoreThan(words, _) | LostAtLeast(words, _) | Escaped(words, _) => {
            in_words(words, all)
        }
        Holds(words, name) => {
            in_words(words, all);
            all.push((Kind::Terrain, name));
        }
        EndOfTurn | Nightfall | Turn(_) => {}
    }
}
