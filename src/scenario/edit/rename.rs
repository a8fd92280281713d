//! Renaming a thing together with every mention of it.

use crate::scenario::mentions::{GivenName, Kind};
use crate::scenario::names::{same, tidy};
use crate::scenario::sheet::{Sheet, Terrain};

pub(super) struct Renaming {
    /// Its place in [`Sheet::given_names`].
    pub index: usize,
    pub name: String,
}

impl Sheet {
    /// Only if the two sheets name the same things, and just one of the names differs.
    pub(super) fn renaming_since(&self, before: &Sheet) -> Option<Renaming> {
        let now = self.given_names();
        let then = before.given_names();
        if !now
            .iter()
            .map(|given| given.kind)
            .eq(then.iter().map(|given| given.kind))
        {
            return None;
        }
        let changed: Vec<usize> = (0..now.len())
            .filter(|&index| now[index] != then[index])
            .collect();
        let [index] = changed[..] else { return None };
        Some(Renaming {
            index,
            name: now[index].name.clone(),
        })
    }

    pub(super) fn renamed(&self, index: usize, name: &str) -> Sheet {
        let mut sheet = self.clone();
        let Some(&GivenName { kind, name: old }) = self.given_names().get(index) else {
            return sheet;
        };
        *sheet.given_names_mut()[index] = name.into();
        if self.is_tag(index) && !tidy(old).is_empty() {
            sheet.rename_tag(old, name);
        }

        // A mention stays as it is while something else, such as a commander's command, still goes
        // by the old name.
        let mut stale_kinds = vec![kind, Kind::Word];
        stale_kinds.retain(|&wanted| wanted.covers(kind) && !sheet.knows(wanted, old));
        let old = self.terrain.get(index).map_or(old.clone(), Terrain::name);
        let new = sheet.terrain.get(index).map_or(tidy(name), Terrain::name);
        sheet.replace_mentions(&stale_kinds, &old, &new);

        // Other names, such as Left or Spears, are too likely to be ordinary words as well.
        if matches!(kind, Kind::Side | Kind::Objective)
            && stale_kinds.contains(&kind)
            && !new.is_empty()
        {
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
            if now.kind != was.kind && !self.knows(Kind::Terrain, &was.name()) {
                let new = now.name();
                self.replace_mentions(&[Kind::Terrain], &was.name(), &new);
            }
        }
    }

    /// The usual results name the sides and the stands. Where nobody has reworded them, they are
    /// worded afresh.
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

    fn knows(&self, kind: Kind, name: &str) -> bool {
        self.known(kind).iter().any(|known| same(known, name))
    }

    fn replace_mentions(&mut self, kinds: &[Kind], old: &str, new: &str) {
        for mention in self.mentions() {
            if kinds.contains(&mention.kind) && same(mention.name, old) {
                *mention.name = new.into();
            }
        }
    }

    fn is_tag(&self, index: usize) -> bool {
        let tags: usize = self.troops.iter().map(|troop| troop.tags.len()).sum();
        index >= self.given_names().len() - tags
    }

    /// A tag is one thing, however many troop types have it.
    fn rename_tag(&mut self, old: &str, new: &str) {
        for tag in self.troops.iter_mut().flat_map(|troop| &mut troop.tags) {
            if same(tag, old) {
                *tag = new.into();
            }
        }
    }

    /// Not the story or the history, which tell of the real people.
    fn texts_about_play(&mut self) -> Vec<&mut String> {
        let mut texts = Vec::new();
        texts.extend(self.sides.iter_mut().map(|side| &mut side.aims));
        texts.extend(self.rules.iter_mut().map(|rule| &mut rule.text));
        texts.extend(
            self.victory
                .iter_mut()
                .flat_map(|row| [&mut row.title, &mut row.text]),
        );
        texts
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
        if text[..start].ends_with(char::is_alphanumeric)
            || text[end..].starts_with(char::is_alphanumeric)
        {
            continue;
        }
        replaced += &text[copied..start];
        replaced += new;
        copied = end;
    }
    replaced + &text[copied..]
}
