//! The story so far, the map, the armies, and what each side must do.

use bevy::prelude::*;

use crate::app::Screen;
use crate::app::current::CurrentGame;
use crate::app::ui::egui::{self, Key, RichText, Ui};
use crate::app::ui::widgets::{self, shortcut};
use crate::app::ui::{EguiPrimaryContextPass, Pictures, Shell, guard, icon, theme};
use crate::art;
use crate::game::{Author, Viewer};
use crate::scenario::{BySide, Picture, Scenario, Side};

const NEXT_KEYS: [Key; 3] = [Key::Space, Key::ArrowRight, Key::PageDown];

pub fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Screen::Briefing), |mut bookmark: ResMut<Bookmark>| bookmark.0 = 0)
        .add_systems(EguiPrimaryContextPass, show_briefing.run_if(in_state(Screen::Briefing)));
}

#[derive(Resource, Default)]
struct Bookmark(usize);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Story(usize),
    Map,
    Armies,
    Aims(Side),
    /// The other side's players are asked not to look at this side's secret.
    LookAway(Side),
    Secret(Side),
}

/// A side's secret is for its own players (H11). On a shared screen it is told once, before the first order.
fn pages(scenario: &Scenario, viewer: Viewer, may_look_away: bool) -> Vec<Page> {
    let (sheet, first) = (&scenario.sheet, scenario.first_side());
    let mut pages: Vec<_> = (0..sheet.briefing.len()).map(Page::Story).collect();
    pages.extend(sheet.briefing.iter().all(|page| page.picture != Picture::Map).then_some(Page::Map));
    pages.push(Page::Armies);
    let sides = [first, first.enemy()].into_iter();
    let has_words = |side: Side| !(sheet.side(side).aims.is_empty() && sheet.side(side).briefing.is_empty());
    pages.extend(sides.clone().filter(|&side| has_words(side)).map(Page::Aims));
    for side in sides.filter(|&side| !sheet.side(side).secret_briefing.is_empty()) {
        if viewer == Viewer::Side(side) {
            pages.push(Page::Secret(side));
        } else if viewer == Viewer::Shared && may_look_away {
            pages.extend([Page::LookAway(side), Page::Secret(side)]);
        }
    }
    pages
}

fn show_briefing(mut shell: Shell, game: Res<CurrentGame>, mut bookmark: ResMut<Bookmark>) {
    let Some(mut root) = shell.root() else { return };
    let (scenario, ctx) = (game.record().scenario(), root.ctx().clone());
    let has_begun = game.record().actions().iter().any(|entry| entry.by == Author::Person);
    let pages = pages(scenario, game.viewer(), !game.is_demo() && !has_begun);
    let at = bookmark.0.min(pages.len() - 1);
    let private =
        pages.iter().position(|page| matches!(page, Page::LookAway(_) | Page::Secret(_))).unwrap_or(pages.len());
    let title = format!("{}   {}", scenario.sheet.name, scenario.sheet.date);
    if widgets::header(&mut root, "Menu", &title, |ui| widgets::note(ui, format!("{} of {}", at + 1, pages.len()))) {
        shell.go(Screen::Menu);
    }
    widgets::footer(&mut root, |ui| {
        let label = match pages[at] {
            Page::LookAway(_) => "They aren't looking",
            _ if at + 1 == pages.len() => "To the table",
            _ => "Next",
        };
        let pressed = |keys: &[Key]| keys.iter().any(|&key| shortcut(&ctx, key));
        let next = widgets::wide_primary(ui, label, 190.0);
        guard::set_keys(&next, &NEXT_KEYS);
        if next.clicked() || pressed(&NEXT_KEYS) {
            bookmark.0 = at + 1;
        }
        if at > 0 && (ui.button("Back").clicked() || pressed(&[Key::ArrowLeft, Key::PageUp])) {
            // Going back must not open a secret without its warning.
            bookmark.0 = (at - 1).min(private.max(1) - 1);
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            if at + 1 < private
                && (widgets::button(ui, icon::FAST_FORWARD, "Skip the briefing").clicked() || pressed(&[Key::K]))
            {
                bookmark.0 = private;
            }
        });
    });
    let (key, height) = (shell.pictures.key(scenario), root.available_height());
    widgets::page(&mut root, 1240.0, |ui| {
        Leaf { scenario, pictures: &mut shell.pictures, key, height }.show(ui, pages[at])
    });
    if bookmark.0 == pages.len() {
        shell.go(Screen::Battle);
    }
}

struct Leaf<'a> {
    scenario: &'a Scenario,
    pictures: &'a mut Pictures,
    key: usize,
    height: f32,
}

impl Leaf<'_> {
    fn show(mut self, ui: &mut Ui, page: Page) {
        let sheet = &self.scenario.sheet;
        let name = |side: Side| &self.scenario.armies[side].name;
        match page {
            Page::Story(number) => {
                let page = &sheet.briefing[number];
                self.illustrated(ui, &page.picture, &page.title, &page.text, "");
            }
            Page::Map => self.illustrated(ui, &Picture::Map, "The field", &sheet.summary, ""),
            Page::Armies => ui.columns(2, |columns| {
                for (side, ui) in Side::BOTH.into_iter().zip(columns) {
                    theme::card().show(ui, |ui| ui.vertical(|ui| self.army(ui, side)));
                }
            }),
            Page::Aims(side) => {
                let (picture, words) = (Picture::Army(name(side).clone()), sheet.side(side));
                self.illustrated(ui, &picture, &format!("The {}", name(side)), &words.briefing, &words.aims);
            }
            Page::LookAway(side) => {
                ui.add_space(self.height * 0.2);
                ui.vertical_centered(|ui| {
                    ui.label(RichText::new(icon::EYE_SLASH).size(96.0).color(theme::GOLD));
                    ui.label(RichText::new(format!("{}, look away!", name(side.enemy()))).font(theme::title(56.0)));
                    ui.label(RichText::new(format!("The next page is for the {} alone.", name(side))).size(22.0));
                });
            }
            Page::Secret(side) => {
                let title = format!("For the {} alone", name(side));
                self.illustrated(ui, &Picture::Army(name(side).clone()), &title, &sheet.side(side).secret_briefing, "");
            }
        }
    }

    fn illustrated(&mut self, ui: &mut Ui, picture: &Picture, title: &str, text: &str, aims: &str) {
        let (room, size) = (ui.available_width(), (ui.available_width() / 60.0).clamp(15.0, 21.0).round());
        let width = (room * 0.56).round();
        ui.add_space(((self.height - width * 0.5625) / 2.0 - 40.0).max(0.0));
        ui.horizontal_top(|ui| {
            self.pictures.show(ui, (self.key, format!("{picture:?}")), width, || art::picture(self.scenario, picture));
            ui.add_space(14.0);
            ui.vertical(|ui| {
                ui.label(RichText::new(title).font(theme::title(size * 1.8)).color(theme::GOLD));
                ui.label(RichText::new(text).size(size));
                if !aims.is_empty() {
                    theme::card().show(ui, |ui| {
                        ui.label(RichText::new(format!("{}  {aims}", icon::FLAG)).font(theme::bold(size)))
                    });
                }
            });
        });
    }

    fn army(&mut self, ui: &mut Ui, side: Side) {
        let scenario = self.scenario;
        let pieces = || scenario.armies[side].pieces.iter();
        ui.set_width(ui.available_width());
        widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 22.0);
        let leaders: Vec<_> = pieces().map(|id| &scenario.pieces[id]).filter(|piece| piece.is_commander).collect();
        let names =
            leaders.iter().map(|piece| format!("{}{}", piece.name, if piece.in_chief { " (in chief)" } else { "" }));
        if !leaders.is_empty() {
            ui.label(format!("Led by {}.", names.collect::<Vec<_>>().join(", ")));
        }
        for (number, troop) in scenario.troops.iter_enumerated() {
            let mut units =
                pieces().filter(|&id| scenario.pieces[id].troop == number && !scenario.pieces[id].is_commander);
            let Some(look) = units.next().map(|first| art::Look::of(scenario, first)) else { continue };
            ui.horizontal(|ui| {
                let size = (self.height / 8.0).clamp(48.0, 84.0).round();
                self.pictures.show(ui, ("figure", look), size, || art::standing(look, false));
                ui.vertical(|ui| {
                    ui.add_space(size / 2.0 - 24.0);
                    ui.label(RichText::new(format!("{} × {}", units.count() + 1, troop.name)).font(theme::bold(17.0)));
                    let face = |needs: u8| if needs == 6 { "6".into() } else { format!("{needs}+") };
                    let bows = troop.shoots.map_or(String::new(), |_| format!(" Shoots {} inches.", troop.range));
                    widgets::note(
                        ui,
                        format!("Moves {} inches. Hits on {} in melee.{bows}", troop.speed, face(troop.melee)),
                    );
                });
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_for_its_own_players_and_the_others_are_asked_to_look_away() {
        let hattin = Scenario::built_in("hattin").unwrap();
        let private = |viewer, may_look_away| {
            let mut pages = pages(&hattin, viewer, may_look_away);
            pages.retain(|page| matches!(page, Page::LookAway(_) | Page::Secret(_)));
            pages
        };
        assert_eq!(private(Viewer::Shared, true), [Page::LookAway(0), Page::Secret(0)]);
        assert_eq!(private(Viewer::Side(Side::First), false), [Page::Secret(0)]);
        assert_eq!(private(Viewer::Side(Side::Second), true), []);
        assert_eq!(private(Viewer::Shared, false), []);
    }
}
