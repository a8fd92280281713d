//! Which pages a briefing has.

use crate::game::Viewer;
use crate::scenario::{Picture, Scenario, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BriefingPage {
    Story(usize),
    Map,
    Armies,
    Aims(Side),
    /// The other side's players are asked not to look at this side's secret.
    LookAway(Side),
    Secret(Side),
}

impl BriefingPage {
    pub fn is_private(self) -> bool {
        matches!(self, Self::LookAway(_) | Self::Secret(_))
    }
}

/// A side's secret is for its own players (H11). On a shared screen it is told once, before the
/// first order. The private pages come last.
pub fn pages(scenario: &Scenario, viewer: Viewer, may_look_away: bool) -> Vec<BriefingPage> {
    let sheet = &scenario.sheet;
    let mut pages: Vec<_> = (0..sheet.briefing.len()).map(BriefingPage::Story).collect();
    let story_shows_map = sheet
        .briefing
        .iter()
        .any(|page| page.picture == Picture::Map);
    if !story_shows_map {
        pages.push(BriefingPage::Map);
    }
    pages.push(BriefingPage::Armies);

    let sides = [scenario.first_side(), scenario.first_side().enemy()];
    for side in sides {
        if !sheet.side(side).aims.is_empty() || !sheet.side(side).briefing.is_empty() {
            pages.push(BriefingPage::Aims(side));
        }
    }
    for side in sides {
        if sheet.side(side).secret_briefing.is_empty() {
            continue;
        }
        if viewer == Viewer::Side(side) {
            pages.push(BriefingPage::Secret(side));
        } else if viewer == Viewer::Shared && may_look_away {
            pages.extend([BriefingPage::LookAway(side), BriefingPage::Secret(side)]);
        }
    }
    pages
}

#[cfg(test)]
mod tests {
    use super::BriefingPage::{LookAway, Secret};
    use super::*;

    fn private_pages(viewer: Viewer, may_look_away: bool) -> Vec<BriefingPage> {
        let mut pages = pages(
            &Scenario::built_in("hattin").unwrap(),
            viewer,
            may_look_away,
        );
        pages.retain(|page| page.is_private());
        pages
    }

    #[test]
    fn a_secret_is_for_its_own_players_and_the_others_are_asked_to_look_away() {
        assert_eq!(
            private_pages(Viewer::Shared, true),
            [LookAway(Side::First), Secret(Side::First)]
        );
        assert_eq!(
            private_pages(Viewer::Side(Side::First), false),
            [Secret(Side::First)]
        );
        assert_eq!(private_pages(Viewer::Side(Side::Second), true), []);
        assert_eq!(private_pages(Viewer::Shared, false), []);
    }
}
