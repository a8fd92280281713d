use std::fs;
use std::time::SystemTime;

use super::user::User;
use crate::app::library::{Deletion, earlier_versions};
use crate::app::platform::Folder;
use crate::app::screens::editor::document::Document;
use crate::app::screens::editor::workspace::WorkspaceRequest;
use crate::scenario::BUILT_IN;
use crate::scenario::sheet::Sheet;

const DRAFT_1: &[u8] = include_bytes!("../../../../../tests/fixtures/draft-1.ron");

impl User {
    fn rename(&mut self, name: &str) {
        let renamed = Sheet {
            name: name.into(),
            ..self.sheet().clone()
        };
        self.workspace.document.draft.settle(renamed, None);
        self.settle();
    }

    /// Each file, with the name of the battle in it.
    fn files(&self, folder: Folder) -> Vec<String> {
        let name = |file: &str| {
            Sheet::read(&self.storage.read(folder, file).unwrap())
                .unwrap()
                .name
        };
        self.storage
            .list(folder)
            .iter()
            .map(|file| format!("{}: {}", file.name, name(&file.name)))
            .collect()
    }

    fn open_file(&mut self, file: &str) {
        self.open(Document::open(&self.storage, file).unwrap());
    }

    fn carry_on(&mut self) {
        self.open(Document::recover(&self.storage, &self.storage.list(Folder::Drafts)[0]).unwrap());
    }

    /// Puts a file where each of the storage's folders should be.
    fn block_storage(&self) {
        for folder in ["scenarios", "drafts"] {
            fs::write(self.home.path().join(folder), "").unwrap();
        }
    }
}

/// A saved battle, and a draft that renames it Old.
fn with_a_draft() -> User {
    let mut user = User::new(Sheet::blank());
    user.click("Save");
    user.rename("Old");
    user.click("Close");
    assert!(matches!(user.request, Some(WorkspaceRequest::Close)));
    user
}

fn with_an_outdated_draft() -> User {
    let mut user = with_a_draft();
    user.open_file("my-battle.ron");
    user.rename("New");
    user.click("Save");
    // Working on the old draft makes it the later file, but no less out of date.
    user.carry_on();
    user.rename("Old idea");
    user.carry_on();
    user.click("Save");
    user.find("There is a newer version");
    assert_eq!(user.files(Folder::Scenarios), ["my-battle.ron: New"]);
    user
}

#[test]
fn unsaved_work_comes_back_and_still_saves_to_its_own_file() {
    let mut user = with_a_draft();
    user.carry_on();
    user.click("Save");
    user.find("Saved");
    assert_eq!(user.files(Folder::Scenarios), ["my-battle.ron: Old"]);
    assert!(user.files(Folder::Drafts).is_empty());
}

#[test]
fn an_outdated_draft_asks_first_and_can_be_saved_beside_the_newer_battle() {
    let mut user = with_an_outdated_draft();
    user.click("Keep both");
    assert_eq!(
        user.files(Folder::Scenarios),
        ["my-battle.ron: New", "old-idea.ron: Old idea"]
    );
}

#[test]
fn a_newer_battle_that_is_replaced_stays_among_the_earlier_versions() {
    let mut user = with_an_outdated_draft();
    user.click("Replace it");
    assert_eq!(
        user.files(Folder::Scenarios),
        ["my-battle.ron: Old idea", "my-battle.ron.old: New"]
    );
    assert_eq!(earlier_versions(&user.storage)[0].name, "my-battle.ron.old");
}

#[test]
fn a_draft_of_the_first_release_opens_whole_and_is_judged_by_its_date() {
    let mut user = User::new(Sheet::blank());
    user.click("Save");
    user.storage
        .write(Folder::Drafts, "my-battle.ron", DRAFT_1)
        .unwrap();
    user.carry_on();
    assert_eq!(
        user.sheet(),
        &Sheet {
            date: "1066".into(),
            nightfall: 7,
            ..Sheet::blank()
        }
    );
    assert!(user.document().has_changes());
    assert_eq!(user.document().newer_version(&user.storage), None);

    let draft = fs::File::options()
        .write(true)
        .open(user.home.path().join("drafts/my-battle.ron"))
        .unwrap();
    draft.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    user.carry_on();
    assert_eq!(
        user.document().newer_version(&user.storage).unwrap().name,
        "my-battle.ron"
    );
}

#[test]
fn two_windows_that_carry_on_one_draft_each_keep_their_own_work() {
    let mut user = with_a_draft();
    let other_window =
        Document::recover(&user.storage, &user.storage.list(Folder::Drafts)[0]).unwrap();
    user.carry_on();
    user.rename("One");
    user.open(other_window);
    user.rename("Two");
    assert_eq!(user.files(Folder::Drafts), ["old.ron: One", "two.ron: Two"]);
}

#[test]
fn saving_never_loses_what_the_editor_did_not_write() {
    let mut user = User::new(Sheet::blank());
    user.storage
        .write(Folder::Scenarios, "mine.ron", BUILT_IN[0].1)
        .unwrap();
    user.open_file("mine.ron");
    for name in ["One", "Two"] {
        user.rename(name);
        user.click("Save");
    }
    assert_eq!(
        user.files(Folder::Scenarios),
        ["mine.ron: Two", "mine.ron.old: Hattin"]
    );
    assert_eq!(
        user.storage
            .read(Folder::Scenarios, "mine.ron.old")
            .unwrap(),
        BUILT_IN[0].1
    );

    user.open(Document::new(Sheet {
        name: "mine".into(),
        ..Sheet::blank()
    }));
    user.click("Save");
    assert_eq!(user.files(Folder::Scenarios).len(), 3);
}

#[test]
fn failing_storage_is_told_of_once_and_export_and_save_still_work() {
    let mut user = User::new(Sheet::blank());
    user.block_storage();
    user.rename("One");
    user.rename("Two");
    user.click("Save");
    assert_eq!(user.notices.warnings().count(), 1);
    assert!(!user.document().is_saved());
    user.click("Export");
    assert!(matches!(user.request, Some(WorkspaceRequest::Export)));

    fs::remove_file(user.home.path().join("scenarios")).unwrap();
    user.click("Save");
    user.find("Saved");
    assert_eq!(user.files(Folder::Scenarios), ["two.ron: Two"]);
}

/// A browser takes a write at once, and may refuse it later.
#[test]
fn a_battle_is_saved_only_once_the_storage_says_so() {
    let mut user = User::new(Sheet::blank());
    user.rename("One");
    user.workspace
        .document
        .save(&user.storage, &mut user.notices);
    assert!(user.document().is_saving());
    assert!(!user.document().is_saved());
    user.storage.remove(Folder::Scenarios, "one.ron").unwrap();
    user.settle();

    assert!(!user.document().is_saving());
    assert!(!user.document().is_saved());
    assert_eq!(user.notices.warnings().count(), 1);
    assert_eq!(user.files(Folder::Drafts), ["one.ron: One"]);
}

#[test]
fn closing_asks_first_if_the_changes_could_not_be_stored() {
    let mut user = User::new(Sheet::blank());
    user.block_storage();
    user.rename("One");
    user.click("Close");
    assert!(user.request.is_none());
    user.click("Close without them");
    assert!(matches!(user.request, Some(WorkspaceRequest::Close)));
}

#[test]
fn a_battle_is_deleted_only_when_the_user_says_so() {
    let mut user = with_a_draft();
    user.carry_on();
    for (answer, files_left) in [("Cancel", 1), ("Delete it", 0)] {
        let file = "my-battle.ron".into();
        user.deletion = Some(Deletion {
            folder: Folder::Scenarios,
            file,
            description: "My battle".into(),
        });
        user.settle();
        user.click(answer);
        assert!(user.deletion.is_none());
        assert_eq!(user.files(Folder::Scenarios).len(), files_left);
    }
}
