use std::fs;
use std::time::SystemTime;

use super::*;
use crate::app::library::earlier_versions;
use crate::app::platform::Shelf;
use crate::scenario::BUILT_IN;

const DRAFT_1: &[u8] = include_bytes!("../../../../../tests/fixtures/draft-1.ron");

impl User {
    fn rename(&mut self, name: &str) {
        self.desk.work.draft.settle(Sheet { name: name.into(), ..self.sheet().clone() }, None);
        self.send([]);
    }

    /// Each file, with the name of the battle in it.
    fn files(&self, shelf: Shelf) -> Vec<String> {
        let name = |file: &str| Sheet::read(&self.storage.read(shelf, file).unwrap()).unwrap().name;
        self.storage.list(shelf).iter().map(|file| format!("{}: {}", file.name, name(&file.name))).collect()
    }

    fn open_file(&mut self, file: &str) {
        self.open(Work::open(&self.storage, file).unwrap());
    }

    fn carry_on(&mut self) {
        self.open(Work::recover(&self.storage, &self.storage.list(Shelf::Drafts)[0]).unwrap());
    }

    /// Puts a file where each shelf's folder should be.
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
    assert!(matches!(user.wish, Some(Wish::Close)));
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
    assert_eq!(user.files(Shelf::Scenarios), ["my-battle.ron: New"]);
    user
}

#[test]
fn unsaved_work_comes_back_and_still_saves_to_its_own_file() {
    let mut user = with_a_draft();
    user.carry_on();
    user.click("Save");
    user.find("Saved");
    assert_eq!(user.files(Shelf::Scenarios), ["my-battle.ron: Old"]);
    assert!(user.files(Shelf::Drafts).is_empty());
}

#[test]
fn an_outdated_draft_asks_first_and_can_be_saved_beside_the_newer_battle() {
    let mut user = with_an_outdated_draft();
    user.click("Keep both");
    assert_eq!(user.files(Shelf::Scenarios), ["my-battle.ron: New", "old-idea.ron: Old idea"]);
}

#[test]
fn a_newer_battle_that_is_replaced_stays_among_the_earlier_versions() {
    let mut user = with_an_outdated_draft();
    user.click("Replace it");
    assert_eq!(user.files(Shelf::Scenarios), ["my-battle.ron: Old idea", "my-battle.ron.old: New"]);
    assert_eq!(earlier_versions(&user.storage)[0].name, "my-battle.ron.old");
}

#[test]
fn a_draft_of_the_first_release_opens_whole_and_is_judged_by_its_date() {
    let mut user = User::new(Sheet::blank());
    user.click("Save");
    user.storage.write(Shelf::Drafts, "my-battle.ron", DRAFT_1).unwrap();
    user.carry_on();
    assert_eq!(user.sheet(), &Sheet { date: "1066".into(), nightfall: 7, ..Sheet::blank() });
    assert!(user.desk.work.has_changes());
    assert_eq!(user.desk.work.newer_version(&user.storage), None);

    let draft = fs::File::options().write(true).open(user.home.path().join("drafts/my-battle.ron")).unwrap();
    draft.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    user.carry_on();
    assert_eq!(user.desk.work.newer_version(&user.storage).unwrap().name, "my-battle.ron");
}

#[test]
fn two_windows_that_carry_on_one_draft_each_keep_their_own_work() {
    let mut user = with_a_draft();
    let other_window = Work::recover(&user.storage, &user.storage.list(Shelf::Drafts)[0]).unwrap();
    user.carry_on();
    user.rename("One");
    user.open(other_window);
    user.rename("Two");
    assert_eq!(user.files(Shelf::Drafts), ["old.ron: One", "two.ron: Two"]);
}

#[test]
fn saving_never_loses_what_the_editor_did_not_write() {
    let mut user = User::new(Sheet::blank());
    user.storage.write(Shelf::Scenarios, "mine.ron", BUILT_IN[0].1).unwrap();
    user.open_file("mine.ron");
    for name in ["One", "Two"] {
        user.rename(name);
        user.click("Save");
    }
    assert_eq!(user.files(Shelf::Scenarios), ["mine.ron: Two", "mine.ron.old: Hattin"]);
    assert_eq!(user.storage.read(Shelf::Scenarios, "mine.ron.old").unwrap(), BUILT_IN[0].1);

    user.open(Work::new(Sheet { name: "mine".into(), ..Sheet::blank() }));
    user.click("Save");
    assert_eq!(user.files(Shelf::Scenarios).len(), 3);
}

#[test]
fn failing_storage_is_told_of_once_and_export_and_save_still_work() {
    let mut user = User::new(Sheet::blank());
    user.block_storage();
    user.rename("One");
    user.rename("Two");
    user.click("Save");
    assert_eq!(user.notices.warnings().count(), 1);
    assert!(!user.desk.work.is_saved());
    user.click("Export");
    assert!(matches!(user.wish, Some(Wish::Export)));

    fs::remove_file(user.home.path().join("scenarios")).unwrap();
    user.click("Save");
    user.find("Saved");
    assert_eq!(user.files(Shelf::Scenarios), ["two.ron: Two"]);
}

/// A browser takes a write at once, and may refuse it later.
#[test]
fn a_battle_is_saved_only_once_the_storage_says_so() {
    let mut user = User::new(Sheet::blank());
    user.rename("One");
    user.desk.work.save(&user.storage, &mut user.notices);
    assert!(user.desk.work.is_saving() && !user.desk.work.is_saved());
    user.storage.remove(Shelf::Scenarios, "one.ron").unwrap();
    user.send([]);

    assert!(!user.desk.work.is_saving() && !user.desk.work.is_saved());
    assert_eq!(user.notices.warnings().count(), 1);
    assert_eq!(user.files(Shelf::Drafts), ["one.ron: One"]);
}

#[test]
fn closing_asks_first_if_the_changes_could_not_be_stored() {
    let mut user = User::new(Sheet::blank());
    user.block_storage();
    user.rename("One");
    user.click("Close");
    assert!(user.wish.is_none());
    user.click("Close without them");
    assert!(matches!(user.wish, Some(Wish::Close)));
}

#[test]
fn a_battle_is_deleted_only_when_the_user_says_so() {
    let mut user = with_a_draft();
    user.carry_on();
    for (answer, files_left) in [("Cancel", 1), ("Delete it", 0)] {
        let file = "my-battle.ron".into();
        user.deletion = Some(Deletion { shelf: Shelf::Scenarios, file, description: "My battle".into() });
        user.send([]);
        user.click(answer);
        assert!(user.deletion.is_none());
        assert_eq!(user.files(Shelf::Scenarios).len(), files_left);
    }
}
