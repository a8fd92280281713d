//! Files that leave the game or come into it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use chrono::Local;

use super::{Storage, backup, host};
use crate::app::ui::Notices;

pub fn plugin(app: &mut App) {
    let (sender, news) = channel();
    let window = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| Mutex::new((**proxy).clone()));
    let wake = Arc::new(move || {
        if let Some(Ok(window)) = window.as_ref().map(Mutex::lock) {
            window.send_event(WinitUserEvent::WakeUp).ok();
        }
    });
    let storage = app.world().resource::<Storage>().clone();
    app.insert_resource(Files { storage, post: Post { sender, wake }, news: Mutex::new(news) })
        .add_message::<Arrived>()
        .add_systems(PreUpdate, deliver);
}

/// A file that was picked, or dropped on the window.
#[derive(Message)]
pub struct Arrived {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Arrived {
    /// Anything else is taken for a save. Notepad likes to add `.txt`.
    pub fn is_scenario(name: &str) -> bool {
        name.to_lowercase().trim_end_matches(".txt").ends_with(".ron")
    }
}

pub(super) enum News {
    File(Arrived),
    Done(String),
    Trouble(String),
}

/// Reaches the game from outside its frames, even while it sleeps.
#[derive(Clone)]
pub(super) struct Post {
    sender: Sender<News>,
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl Post {
    pub fn send(&self, news: News) {
        self.sender.send(news).ok();
        (self.wake)();
    }
}

#[derive(Resource)]
pub struct Files {
    storage: Storage,
    pub(super) post: Post,
    news: Mutex<Receiver<News>>,
}

impl Files {
    /// Puts a file among the user's downloads, replacing nothing, and says so.
    pub fn export(&mut self, name: impl AsRef<str>, bytes: impl AsRef<[u8]>) {
        let name = name.as_ref();
        self.post.send(match self.storage.store.export(name, bytes.as_ref()) {
            Ok(done) => News::Done(done),
            Err(error) => News::Trouble(format!("Can't save {name}: {error}")),
        });
    }

    /// Every save, scenario, draft and setting, as one file that [`Self::pick`] takes back.
    pub fn export_everything(&mut self) {
        match backup::export(&self.storage) {
            Ok(bytes) => self.export(format!("sandtable-everything-{}.json", Local::now().format("%Y-%m-%d")), bytes),
            Err(cause) => self.post.send(News::Trouble(format!("Can't export everything: {cause}."))),
        }
    }

    /// Asks for a scenario or a save, which comes later as [`Arrived`].
    pub fn pick(&mut self) {
        host::pick(self.post.clone());
    }
}

fn deliver(files: Res<Files>, mut arrivals: MessageWriter<Arrived>, mut notices: ResMut<Notices>) {
    let Ok(news) = files.news.lock() else { return };
    for news in news.try_iter() {
        match news {
            News::File(file) if backup::is_backup(&file.bytes) => bring_back(&file, &files.storage, &mut notices),
            News::File(file) => _ = arrivals.write(file),
            News::Done(text) => notices.say(text),
            News::Trouble(text) => notices.warn(text),
        }
    }
}

fn bring_back(file: &Arrived, storage: &Storage, notices: &mut Notices) {
    let source = file.name.clone();
    let added = match backup::import(storage, &file.bytes) {
        Ok(added) => added,
        Err(cause) => return notices.warn(format!("Can't bring back {source}: {cause}.")),
    };
    let Some((shelf, last)) = added.last() else {
        return notices.say(format!("Everything in {source} is here already."));
    };
    // A browser stores one frame's files together, so the last speaks for them all.
    let place = storage.describe(*shelf);
    storage.when_settled(*shelf, last, move |result, notices| match result {
        Ok(()) => notices.say(format!("Brought back everything in {source}. Nothing was replaced.")),
        Err(cause) => notices.warn(format!("Can't bring back {source} into {place}: {cause}.")),
    });
}
