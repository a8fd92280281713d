use super::user::User;
use crate::app::screens::editor::workspace::WorkspaceRequest;
use crate::app::ui::egui::Pos2;
use crate::app::ui::icon;
use crate::scenario::sheet::{Sheet, TerrainKind};
use crate::scenario::{Problems, Scenario};

const FORMAT_1: &[u8] = include_bytes!("../../../../../tests/fixtures/format-1.ron");

fn closed_cards(user: &User) -> Vec<Pos2> {
    let headings = user
        .labels
        .iter()
        .filter(|label| label.text.starts_with(icon::CARET_RIGHT));
    headings.map(|label| label.centre).collect()
}

#[test]
fn looking_at_every_form_changes_nothing() {
    let mut user = User::new(Sheet::read(FORMAT_1).unwrap());
    let mut opened = 0;
    for tab in [
        "Terrain",
        "Troop types",
        "Armies",
        "Rules",
        "Victory",
        "Story",
    ] {
        user.click(tab);
        for card in closed_cards(&user) {
            user.click_at(card);
            user.find("Remove");
            user.click(tab);
            opened += 1;
        }
    }
    assert_eq!(opened, 39);
    assert!(!user.draft().can_undo());
}

#[test]
fn a_battle_is_drawn_put_right_and_played() {
    let mut user = User::new(Sheet::blank());
    user.click("Terrain");
    user.click("Water");
    user.drag(Pos2::new(800.0, 650.0), Pos2::new(1000.0, 750.0));
    assert_eq!(
        Vec::from_iter(user.sheet().terrain.iter().map(|terrain| terrain.kind)),
        [TerrainKind::Water]
    );

    user.click("Troop types");
    user.click("  Infantry");
    user.click("Remove");
    user.click("Play it");
    assert!(user.request.is_none());
    user.click("no troop type 'Infantry'");
    user.find("Add a commander");
    user.click("Undo");
    user.click("Play it");
    assert!(
        matches!(&user.request, Some(WorkspaceRequest::Play(scenario, _)) if scenario.terrain.len() == 1)
    );
    user.click("Undo");
    assert_eq!(user.sheet(), &Sheet::blank());
}

#[test]
fn a_number_counts_as_soon_as_it_is_typed_whatever_is_clicked_next() {
    let mut user = User::new(Sheet::blank());
    user.type_over("12", "7");
    user.click("Terrain");
    assert_eq!(user.sheet().nightfall, 7);

    user.click("Battle");
    user.type_over("60", "48,5\"");
    assert_eq!(user.sheet().table, (48.5, 40.0));
    user.click("Undo");
    assert_eq!(user.sheet().table, (60.0, 40.0));
    assert_eq!(user.sheet().nightfall, 7);

    user.click("Troop types");
    user.click("  Cavalry");
    user.type_over("12", "9");
    user.click("  Infantry");
    assert_eq!(user.sheet().troops[2].speed, Some(9.0));
}

#[test]
fn typing_a_bigger_count_keeps_the_places_of_the_units_that_were_there() {
    let mut sheet = Sheet::blank();
    let places = vec![(10.0, 5.0), (20.0, 5.0), (30.0, 5.0)];
    sheet.sides[0].commands[0].units[0].at = places.clone();
    sheet.sides[0].commands[0].commanders[0].with = Some(3);
    let mut user = User::new(sheet);
    user.click("Armies");
    user.click("Centre: 3 units");
    user.type_over("3", "12");
    user.click("Rules");

    let command = &user.sheet().sides[0].commands[0];
    assert_eq!(command.units[0].len(), 12);
    assert_eq!(command.units[0].at, places);
    assert_eq!(command.commanders[0].with, Some(3));
}

#[test]
fn choosing_the_other_edge_makes_the_armies_change_ends() {
    let mut user = User::new(Scenario::built_in("hattin").unwrap().sheet);
    let (across, up) = user.sheet().objectives[0].at;
    user.click("Armies");
    user.click("Near ");
    user.click("Far");

    assert_eq!(user.sheet().objectives[0].at, (90.0 - across, 60.0 - up));
    assert_eq!(user.draft().review().problems, Problems::default());
}
