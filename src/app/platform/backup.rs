//! Everything that is stored, as one file that can be taken elsewhere and brought back in.

use serde::{Deserialize, Serialize};

use super::{Shelf, Storage, names};

const VERSION: u32 = 1;
/// Every backup begins with this key.
const MARK: &[u8] = b"\"sandtable_backup\"";

/// A stored format: fields may be added, but never renamed.
#[derive(Serialize, Deserialize)]
struct Backup {
    sandtable_backup: u32,
    files: Vec<File>,
}

#[derive(Deserialize)]
struct Version {
    sandtable_backup: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    folder: String,
    name: String,
    /// Milliseconds since 1970.
    modified: i64,
    contents: Contents,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Contents {
    Text(String),
    /// A scenario may be in an older encoding.
    Bytes(Vec<u8>),
}

pub fn is_backup(bytes: &[u8]) -> bool {
    bytes.windows(MARK.len()).take(64).any(|start| start == MARK)
}

/// Fails rather than leave a file out.
pub fn export(storage: &Storage) -> Result<Vec<u8>, String> {
    let mut files = Vec::new();
    for shelf in Shelf::ALL {
        for stored in storage.list(shelf) {
            let bytes =
                storage.read(shelf, &stored.name).map_err(|error| format!("can't read {}: {error}", stored.name))?;
            let contents = match String::from_utf8(bytes) {
                Ok(text) => Contents::Text(text),
                Err(error) => Contents::Bytes(error.into_bytes()),
            };
            files.push(File { folder: shelf.name().into(), name: stored.name, modified: stored.modified, contents });
        }
    }
    serde_json::to_vec(&Backup { sandtable_backup: VERSION, files }).map_err(|error| error.to_string())
}

/// Adds the files that aren't here already, replacing nothing, and returns them.
pub fn import(storage: &Storage, bytes: &[u8]) -> Result<Vec<(Shelf, String)>, String> {
    let mut files = Vec::new();
    for file in parse(bytes)?.files {
        let shelf = Shelf::ALL.into_iter().find(|shelf| shelf.name() == file.folder);
        let shelf = shelf.ok_or_else(|| format!("it is damaged: there is no folder '{}'", file.folder))?;
        files.push((shelf, file));
    }

    let mut added = Vec::new();
    let mut held_before = Vec::new();
    for shelf in Shelf::ALL {
        held_before.extend(storage.list(shelf).into_iter().map(|stored| (shelf, stored)));
    }
    for (shelf, file) in files {
        let bytes = match file.contents {
            Contents::Text(text) => text.into_bytes(),
            Contents::Bytes(bytes) => bytes,
        };
        let mut held = held_before.iter().filter(|(other, _)| *other == shelf).map(|(_, stored)| stored);
        let is_here = match shelf {
            // There is only one set of settings, and this machine's own come first.
            Shelf::Settings => held.any(|stored| stored.name == file.name),
            _ => held.any(|stored| storage.holds(shelf, stored, &bytes)),
        };
        if is_here {
            continue;
        }
        let name = storage.unused_name(shelf, &names::made_safe(&file.name));
        storage
            .write_dated(shelf, &name, &bytes, file.modified)
            .map_err(|error| format!("{name} can't be saved in {}: {error}", storage.describe(shelf)))?;
        added.push((shelf, name));
    }
    Ok(added)
}

fn parse(bytes: &[u8]) -> Result<Backup, String> {
    let unreadable = |error: serde_json::Error| {
        if error.is_eof() { "it is truncated: its end is missing".into() } else { format!("it is damaged: {error}") }
    };
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if serde_json::from_str::<Version>(&text).map_err(unreadable)?.sandtable_backup > VERSION {
        return Err("it was made by a newer version of Sandtable".into());
    }
    serde_json::from_str(&text).map_err(unreadable)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG_AGO: i64 = 1_700_000_000_000;

    fn contents(storage: &Storage, shelf: Shelf) -> Vec<(String, Vec<u8>)> {
        let names = storage.list(shelf).into_iter().map(|file| file.name);
        names.map(|name| (name.clone(), storage.read(shelf, &name).unwrap())).collect()
    }

    fn backup_of_one(folder: &str, name: &str) -> Vec<u8> {
        let file =
            File { folder: folder.into(), name: name.into(), modified: 0, contents: Contents::Text(name.into()) };
        serde_json::to_vec(&Backup { sandtable_backup: VERSION, files: vec![file] }).unwrap()
    }

    #[test]
    fn everything_comes_back_with_its_name_date_and_bytes() {
        let home = tempfile::tempdir().unwrap();
        let old = Storage::at(home.path().join("old"));
        let new = Storage::at(home.path().join("new"));
        for shelf in Shelf::ALL {
            old.write_dated(shelf, "Year #7.auto-5.json", "Châlons \"1\"".as_bytes(), LONG_AGO).unwrap();
            old.write_dated(shelf, "latin.ron", b"Ch\xe2lons", LONG_AGO + 2000).unwrap();
        }
        let backup = export(&old).unwrap();
        assert!(is_backup(&backup) && crate::record::is_own_file(&backup));
        assert_eq!(import(&new, &backup).unwrap().len(), 8);
        for shelf in Shelf::ALL {
            assert_eq!(new.list(shelf), old.list(shelf));
            assert_eq!(new.list(shelf)[0].modified, LONG_AGO);
            assert_eq!(contents(&new, shelf), contents(&old, shelf));
        }
    }

    #[test]
    fn the_first_format_opens_whole() {
        let home = tempfile::tempdir().unwrap();
        let storage = Storage::at(home.path());
        import(&storage, include_bytes!("../../../tests/fixtures/backup-1.json")).unwrap();
        assert_eq!(contents(&storage, Shelf::Settings), [("settings.ron".into(), b"(mute: true)".to_vec())]);
        assert_eq!(contents(&storage, Shelf::Scenarios), [("old.ron".into(), b"// \xe2".to_vec())]);
        assert_eq!(storage.list(Shelf::Scenarios)[0].modified, LONG_AGO);
    }

    #[test]
    fn nothing_is_replaced_or_added_twice() {
        let home = tempfile::tempdir().unwrap();
        let storage = Storage::at(home.path());
        for shelf in [Shelf::Scenarios, Shelf::Settings] {
            storage.write(shelf, "a.ron", b"mine").unwrap();
            import(&storage, &backup_of_one(shelf.name(), "a.ron")).unwrap();
            assert_eq!(import(&storage, &backup_of_one(shelf.name(), "a.ron")).unwrap(), []);
        }
        let mine = ("a.ron".to_string(), b"mine".to_vec());
        let theirs = ("a-2.ron".to_string(), b"a.ron".to_vec());
        assert_eq!(contents(&storage, Shelf::Scenarios), [theirs, mine.clone()]);
        assert_eq!(contents(&storage, Shelf::Settings), [mine]);
    }

    #[test]
    fn a_name_never_leads_out_of_its_folder_and_a_bad_backup_adds_nothing() {
        let home = tempfile::tempdir().unwrap();
        let storage = Storage::at(home.path());
        let added = import(&storage, &backup_of_one("drafts", "../up.ron")).unwrap();
        assert_eq!(added, [(Shelf::Drafts, "up.ron".to_string())]);

        let sound = String::from_utf8(backup_of_one("saves", "a.json")).unwrap();
        for (bad, cause) in [
            (sound.replace("saves", ".."), "no folder '..'"),
            (sound.replace(":1,", ":2,"), "newer version"),
            (sound[..50].to_string(), "truncated"),
        ] {
            assert!(import(&storage, bad.as_bytes()).unwrap_err().contains(cause), "{cause}");
        }
        assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
    }
}
