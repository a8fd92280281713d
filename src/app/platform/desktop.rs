//! The desktop: folders, a file chooser and dropped files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use chrono::{DateTime, Utc};
use directories::{ProjectDirs, UserDirs};

use super::files::{News, Post};
use super::{Arrived, Files, Shelf, Storage, Stored, WriteStatus, names};
use crate::disk;

pub fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Startup, watch_folders).add_systems(First, take_drops);
}

#[derive(Clone)]
pub struct Store {
    home: PathBuf,
    downloads: PathBuf,
    /// Why a file's latest write failed.
    failures: Arc<Mutex<BTreeMap<PathBuf, String>>>,
}

impl Default for Store {
    fn default() -> Self {
        if let Some(home) = env::var_os("SANDTABLE_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home.into());
        }
        let usual = ProjectDirs::from("", "", "Sandtable");
        let store = Self::at(usual.map_or("sandtable".into(), |usual| usual.data_dir().into()));
        let downloads = UserDirs::new().and_then(|user| user.download_dir().map(Path::to_path_buf));
        Self { downloads: downloads.unwrap_or(store.downloads), ..store }
    }
}

impl Store {
    pub fn at(home: PathBuf) -> Self {
        Self { downloads: home.join("exports"), home, failures: default() }
    }

    fn folder(&self, shelf: Shelf) -> PathBuf {
        self.home.join(shelf.name())
    }

    pub fn read(&self, shelf: Shelf, name: &str) -> io::Result<Vec<u8>> {
        disk::read_any(&self.folder(shelf).join(name))
    }

    pub fn write(&self, shelf: Shelf, name: &str, bytes: &[u8], modified: Option<i64>) -> io::Result<()> {
        let path = self.folder(shelf).join(name);
        let result = fs::create_dir_all(self.folder(shelf)).and_then(|()| disk::write(&path, bytes));
        if result.is_ok()
            && let Some(time) = modified.and_then(DateTime::from_timestamp_millis)
        {
            // The file is whole even where its date can't be set.
            fs::File::options().write(true).open(&path).and_then(|file| file.set_modified(time.into())).ok();
        }
        match &result {
            Ok(()) => self.failures().remove(&path),
            Err(error) => self.failures().insert(path, error.to_string()),
        };
        result
    }

    pub fn status(&self, shelf: Shelf, name: &str) -> WriteStatus {
        let path = self.folder(shelf).join(name);
        if let Some(cause) = self.failures().get(&path) {
            return WriteStatus::Failed(cause.clone());
        }
        if path.is_file() { WriteStatus::Stored } else { WriteStatus::Failed("it is not there".into()) }
    }

    fn failures(&self) -> MutexGuard<'_, BTreeMap<PathBuf, String>> {
        self.failures.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn remove(&self, shelf: Shelf, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder(shelf).join(name))
    }

    /// Leaves out hidden files, among them the remains of an interrupted write.
    pub fn list(&self, shelf: Shelf) -> Vec<Stored> {
        let stored = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
            let file = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
            let modified = DateTime::<Utc>::from(file.modified().ok()?).timestamp_millis();
            Some(Stored { name, modified, size: file.len() })
        };
        fs::read_dir(self.folder(shelf)).into_iter().flatten().flatten().filter_map(stored).collect()
    }

    pub fn describe(&self, shelf: Shelf) -> String {
        self.folder(shelf).display().to_string()
    }

    pub fn is_permanent(&self) -> bool {
        true
    }

    /// Says what was done.
    pub fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        fs::create_dir_all(&self.downloads)?;
        let path = self.downloads.join(names::unused(name, |name| self.downloads.join(name).exists()));
        disk::write(&path, bytes).map(|()| format!("Saved {}", path.display()))
    }
}

pub(super) fn pick(post: Post) {
    let answer = async move {
        let asked = Instant::now();
        // On macOS even making the chooser waits for the main thread, which is itself waiting for this frame to end.
        let chooser = rfd::AsyncFileDialog::new().set_title("Open a saved battle or a scenario").pick_file();
        match chooser.await {
            Some(file) => post.send(fetch(file.path())),
            // A desktop with no file chooser answers as if the user had cancelled, only sooner than anyone could.
            None if asked.elapsed() < Duration::from_millis(400) => {
                post.send(News::Trouble("No file chooser opened. Drop the file on this window instead.".into()));
            }
            None => {}
        }
    };
    IoTaskPool::get().spawn(answer).detach();
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, files: Res<Files>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            files.post.send(fetch(path_buf));
        }
    }
}

fn fetch(path: &Path) -> News {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match disk::read_any(path) {
        Ok(bytes) => News::File(Arrived { name, bytes }),
        Err(error) => News::Trouble(format!("Can't read {name}: {error}")),
    }
}

/// Looks from a thread of its own, since drawing a frame each second would keep a still table busy.
fn watch_folders(storage: Res<Storage>, files: Res<Files>) {
    let (storage, wake) = (storage.clone(), Arc::downgrade(&files.post.wake));
    let mut seen = [Shelf::Scenarios, Shelf::Saves].map(|shelf| (shelf, storage.list(shelf)));
    thread::spawn(move || {
        while let Some(wake) = wake.upgrade() {
            for (shelf, before) in &mut seen {
                let now = storage.list(*shelf);
                if now != *before {
                    *before = now;
                    storage.touch(*shelf);
                    wake();
                }
            }
            drop(wake);
            thread::sleep(Duration::from_secs(1));
        }
    });
}
