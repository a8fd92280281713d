use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;

use super::import::{EditFile, ImportAnswer, Imports};
use super::loading::{Library, LibraryEntry};
use crate::app::platform::{self, Arrived, Folder, Storage};
use crate::app::ui::Notices;
use crate::app::window::Awake;
use crate::scenario::sheet::Sheet;
use crate::scenario::{BUILT_IN, Scenario};

/// Loading and watching the folder happen on other threads, so the tests wait between frames.
const MOST_FRAMES: usize = 6000;
const FRAME_GAP: Duration = Duration::from_millis(10);

fn app_at(home: &Path) -> App {
    let mut app = App::new();
    app.insert_resource(Storage::at(home))
        .init_resource::<Awake>()
        .init_resource::<Notices>();
    app.add_plugins((
        MinimalPlugins,
        AssetPlugin::default(),
        platform::plugin,
        super::plugin,
    ));
    app
}

/// The user's own entries, as soon as they pass `test`.
fn wait_for_own_battles(
    app: &mut App,
    test: impl Fn(&[LibraryEntry]) -> bool,
) -> Vec<LibraryEntry> {
    for _ in 0..MOST_FRAMES {
        app.update();
        let entries = app.world().resource::<Library>().entries();
        if let Some(own) = entries.get(BUILT_IN.len()..).filter(|own| test(own)) {
            assert!(
                entries[..BUILT_IN.len()]
                    .iter()
                    .all(|entry| entry.file.is_none() && entry.scenario.is_ok())
            );
            return own.to_vec();
        }
        std::thread::sleep(FRAME_GAP);
    }
    panic!("the library never caught up");
}

#[test]
fn a_file_edited_outside_the_game_is_picked_up_and_its_problems_listed() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    wait_for_own_battles(&mut app, <[_]>::is_empty);

    let path = home.path().join("scenarios/Year #7.ron");
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, "(name: 3)").unwrap();
    let broken = wait_for_own_battles(&mut app, |own| own.len() == 1).remove(0);
    assert_eq!(broken.file.unwrap().name, "Year #7.ron");
    assert_eq!(
        broken.scenario.unwrap_err(),
        Scenario::parse(b"(name: 3)").unwrap_err().to_string()
    );

    std::fs::write(&path, BUILT_IN[0].1).unwrap();
    wait_for_own_battles(&mut app, |own| own[0].scenario.is_ok());
    std::fs::remove_file(&path).unwrap();
    wait_for_own_battles(&mut app, <[_]>::is_empty);
}

#[test]
fn a_file_dropped_twice_is_added_once_and_a_broken_one_not_at_all() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    for (name, bytes) in [
        ("broken.ron", b"(".as_slice()),
        ("a.RON", BUILT_IN[0].1),
        ("b.ron.txt", BUILT_IN[0].1),
    ] {
        let path_buf = home.path().join(name);
        std::fs::write(&path_buf, bytes).unwrap();
        app.world_mut().write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf,
        });
    }
    let own = wait_for_own_battles(&mut app, |own| !own.is_empty());
    assert!(matches!(
        &own[..],
        [LibraryEntry {
            file: Some(_),
            scenario: Ok(_),
            ..
        }]
    ));
}

fn arrive(app: &mut App, name: &str, text: &str) {
    app.world_mut().write_message(Arrived {
        name: name.into(),
        bytes: text.into(),
    });
    app.update();
}

fn answer(app: &mut App, answer: ImportAnswer) {
    let storage = app.world().resource::<Storage>().clone();
    let mut imports = app.world_mut().resource_mut::<Imports>();
    assert!(
        imports
            .question()
            .is_some_and(|question| question.contains("my-battle.ron"))
    );
    imports.answer(answer, &storage);
    app.update();
}

/// Each file in the scenarios folder, with its battle's last turn.
fn stored_battles(app: &App) -> Vec<String> {
    let storage = app.world().resource::<Storage>();
    let mut battles = Vec::new();
    for file in storage.list(Folder::Scenarios) {
        let sheet = Sheet::read(&storage.read(Folder::Scenarios, &file.name).unwrap()).unwrap();
        battles.push(format!("{} {}", file.name, sheet.nightfall));
    }
    battles
}

#[test]
fn another_version_of_a_battle_replaces_it_only_when_the_user_says_so() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    let version = |nightfall| {
        Sheet {
            nightfall,
            ..Sheet::blank()
        }
        .to_ron()
    };
    arrive(&mut app, "lesson.ron", &version(5));

    arrive(&mut app, "lesson (1).ron", &version(6));
    assert_eq!(stored_battles(&app), ["my-battle.ron 5"]);
    answer(&mut app, ImportAnswer::Cancel);
    assert_eq!(stored_battles(&app), ["my-battle.ron 5"]);

    arrive(&mut app, "lesson (2).ron", &version(7));
    answer(&mut app, ImportAnswer::Replace);
    assert_eq!(
        stored_battles(&app),
        ["my-battle.ron 7", "my-battle.ron.old 5"]
    );

    arrive(&mut app, "lesson (3).ron", &version(8));
    answer(&mut app, ImportAnswer::KeepBoth);
    assert_eq!(
        stored_battles(&app),
        [
            "my-battle-2.ron 8",
            "my-battle.ron 7",
            "my-battle.ron.old 5"
        ]
    );
}

#[test]
fn an_exported_battle_with_an_error_goes_to_the_editor() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    arrive(
        &mut app,
        "unfinished.ron",
        &Sheet {
            troops: Vec::new(),
            ..Sheet::blank()
        }
        .to_ron(),
    );

    let mut edits = app.world_mut().resource_mut::<Messages<EditFile>>();
    assert_eq!(
        Vec::from_iter(edits.drain().map(|EditFile(file)| file)),
        ["my-battle.ron"]
    );
    assert_eq!(stored_battles(&app), ["my-battle.ron 12"]);
}

#[test]
fn a_word_processors_file_is_refused_as_what_it_is_whatever_its_name() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    arrive(&mut app, "battle.ron.rtf", "{\\rtf1 Scenario()}");

    let warnings = Vec::from_iter(app.world().resource::<Notices>().warnings());
    assert!(
        matches!(warnings[..], [only] if only.contains("this is rich text")),
        "{warnings:?}"
    );
}
