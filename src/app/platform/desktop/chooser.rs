//! Bringing a file in: with the system's file chooser, or by dropping it on the window.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;

use crate::app::platform::inbox::{Arrived, Delivery, InboxSender};
use crate::disk;

/// A desktop with no file chooser answers as if the user had cancelled, but sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>()
        .add_systems(First, take_drops);
}

pub fn choose_file(inbox: InboxSender) {
    // On macOS even making the chooser waits for the main thread, which is itself waiting for this
    // frame to end.
    IoTaskPool::get().spawn(show_chooser(inbox)).detach();
}

async fn show_chooser(inbox: InboxSender) {
    let asked_at = Instant::now();
    let chooser = rfd::AsyncFileDialog::new()
        .set_title(tr!("files-chooser-title"))
        .pick_file();
    if let Some(file) = chooser.await {
        inbox.send(read(file.path()));
    } else if asked_at.elapsed() < QUICKEST_CANCEL {
        inbox.send(Delivery::Warning(tr!("files-no-chooser")));
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<InboxSender>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            inbox.send(read(path_buf));
        }
    }
}

fn read(path: &Path) -> Delivery {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    match disk::read_any(path) {
        Ok(bytes) => Delivery::File(Arrived { name, bytes }),
        Err(error) => Delivery::Warning(tr!(
            "files-cannot-read",
            file = name,
            cause = error.to_string()
        )),
    }
}
