//! Notices when another program, or another window, changes the scenarios or the saves.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use bevy::prelude::*;
use notify::{Config, EventHandler, PollWatcher, RecursiveMode, Watcher};

use crate::app::platform::folder::Folder;
use crate::app::platform::inbox::InboxSender;
use crate::app::platform::storage::Storage;

const WATCHED: [Folder; 2] = [Folder::Scenarios, Folder::Saves];
const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, start_watching);
}

/// The watching lasts as long as this does.
#[derive(Resource)]
struct FolderWatcher {
    _watcher: Mutex<Box<dyn Watcher + Send>>,
}

/// Runs on the watcher's own thread.
#[derive(Clone)]
struct ChangeHandler {
    home: PathBuf,
    storage: Storage,
    inbox: InboxSender,
}

impl EventHandler for ChangeHandler {
    fn handle_event(&mut self, event: notify::Result<notify::Event>) {
        let Ok(event) = event else { return };
        // The game's own reading is reported too.
        if event.kind.is_access() {
            return;
        }
        for folder in WATCHED {
            let folder_path = self.home.join(folder.name());
            if event.need_rescan()
                || event
                    .paths
                    .iter()
                    .any(|path| path.starts_with(&folder_path))
            {
                self.storage.mark_changed(folder);
                self.inbox.wake_window();
            }
        }
    }
}

fn start_watching(mut commands: Commands, storage: Res<Storage>, inbox: Res<InboxSender>) {
    let home = storage.store.home();
    // macOS reports changes by their real paths. A home that can't be made is warned of on saving.
    let Ok(home) = fs::create_dir_all(home).and_then(|()| home.canonicalize()) else {
        return;
    };
    let handler = ChangeHandler {
        home,
        storage: storage.clone(),
        inbox: inbox.clone(),
    };
    match watch_natively(handler.clone()).or_else(|_| watch_by_polling(handler)) {
        Ok(watcher) => commands.insert_resource(FolderWatcher {
            _watcher: Mutex::new(watcher),
        }),
        Err(error) => error!("can't watch the folders: {error}"),
    }
}

/// Watches the whole home, since a folder in it may be made or replaced at any time.
fn watch_natively(handler: ChangeHandler) -> notify::Result<Box<dyn Watcher + Send>> {
    let home = handler.home.clone();
    let mut watcher = notify::recommended_watcher(handler)?;
    watcher.watch(&home, RecursiveMode::Recursive)?;
    Ok(Box::new(watcher))
}

/// For when the system has run out of watches, or has none for this kind of disk.
fn watch_by_polling(handler: ChangeHandler) -> notify::Result<Box<dyn Watcher + Send>> {
    let paths = WATCHED.map(|folder| handler.home.join(folder.name()));
    let mut watcher =
        PollWatcher::new(handler, Config::default().with_poll_interval(POLL_INTERVAL))?;
    for path in paths {
        fs::create_dir_all(&path)?;
        watcher.watch(&path, RecursiveMode::NonRecursive)?;
    }
    Ok(Box::new(watcher))
}

#[cfg(test)]
mod tests {
    use std::thread;

    use notify::EventKind;
    use notify::event::{AccessKind, ModifyKind};

    use super::*;
    use crate::app::platform::inbox;

    #[test]
    fn a_folder_that_another_program_makes_and_fills_is_noticed() {
        let parent = tempfile::tempdir().unwrap();
        let home = parent.path().join("new");
        let storage = Storage::at(&home);
        let mut app = App::new();
        app.insert_resource(storage.clone())
            .add_plugins((inbox::plugin, plugin));
        app.update();

        Storage::at(&home)
            .write(Folder::Scenarios, "a.ron", b"()")
            .unwrap();
        for _ in 0..6000 {
            if storage.revision(Folder::Scenarios) > 0 {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("the change was never noticed");
    }

    #[test]
    fn reading_a_file_is_no_change_and_writing_one_changes_only_its_folder() {
        let mut app = App::new();
        app.add_plugins(inbox::plugin);
        let inbox = app.world().resource::<InboxSender>().clone();
        let storage = Storage::at("home");
        let mut handler = ChangeHandler {
            home: "home".into(),
            storage: storage.clone(),
            inbox,
        };
        for kind in [
            EventKind::Access(AccessKind::Any),
            EventKind::Modify(ModifyKind::Any),
        ] {
            handler.handle_event(Ok(
                notify::Event::new(kind).add_path("home/saves/a.json".into())
            ));
        }
        assert_eq!(storage.revision(Folder::Saves), 1);
        assert_eq!(storage.revision(Folder::Scenarios), 0);
    }
}
