//! A browser, through the page's own `web/src/host.js`.

use std::io;
use std::process::ExitCode;
use std::sync::OnceLock;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::files::{News, Post};
use super::{Arrived, Files, Shelf, Storage, Stored, WriteStatus, labels, link, typing};
use crate::app::window::Awake;
use crate::app::{self, Launch};
use crate::record::MAX_FOREIGN_BYTES;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn read(shelf: &str, name: &str) -> Option<Vec<u8>>;
    fn write(shelf: &str, name: &str, bytes: &[u8], modified: f64);
    #[wasm_bindgen(js_name = isPending)]
    fn is_pending(shelf: &str, name: &str) -> bool;
    #[wasm_bindgen(js_name = whyUnstored)]
    fn why_unstored(shelf: &str, name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = whyUnopened)]
    fn why_unopened() -> Option<String>;
    fn remove(shelf: &str, name: &str);
    fn list(shelf: &str) -> String;
    fn download(name: &str, bytes: &[u8]);
    fn upload();
    #[wasm_bindgen(js_name = watchFiles)]
    fn watch_files(limit: usize, on_file: JsValue, on_unreadable: JsValue);
    #[wasm_bindgen(js_name = watchStorage)]
    fn watch_storage(on_change: JsValue);
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> String;
    fn uncover();
    fn explain(section: &str, cause: &str);
    #[wasm_bindgen(js_name = isFramed)]
    fn is_framed() -> bool;
    #[wasm_bindgen(js_name = isPersistent)]
    fn is_persistent() -> bool;
    #[wasm_bindgen(js_name = watchPersistence)]
    fn watch_persistence(on_refusal: JsValue);
    #[wasm_bindgen(js_name = watchTyping)]
    fn watch_typing(on_typed: JsValue);
    #[wasm_bindgen(js_name = followTextBox)]
    pub(super) fn follow_text_box(edges: Option<Vec<f32>>, is_under_pointer: bool);
}

/// Kept until there is a window to show it in.
static LINK_MISTAKE: OnceLock<String> = OnceLock::new();

/// Opens the battle that the page's address names, or else the menu.
pub fn run() -> ExitCode {
    let fields: Vec<_> = serde_json::from_str(&take_link()).unwrap_or_default();
    let battle = link::battle(&fields).map_err(|mistake| LINK_MISTAKE.set(mistake));
    app::run(battle.ok().flatten().map_or(Launch::Menu, Launch::New));
    ExitCode::SUCCESS
}

pub fn plugin(app: &mut App) {
    app.add_plugins((labels::plugin, typing::plugin))
        .add_systems(Startup, watch_page)
        .add_systems(Last, (|| uncover()).run_if(run_once));
}

fn watch_page(files: Res<Files>, storage: Res<Storage>, awake: Res<Awake>) {
    if let Some(mistake) = LINK_MISTAKE.get() {
        files.post.send(News::Trouble(format!("This link can't start a battle: {mistake}.")));
    }
    let post = files.post.clone();
    let on_file = move |name, bytes| post.send(News::File(Arrived { name, bytes }));
    let post = files.post.clone();
    let on_unreadable = move |name, cause| post.send(News::Trouble(format!("Can't read {name}: {cause}")));
    watch_files(
        MAX_FOREIGN_BYTES,
        Closure::<dyn Fn(String, Vec<u8>)>::new(on_file).into_js_value(),
        Closure::<dyn Fn(String, String)>::new(on_unreadable).into_js_value(),
    );

    if let Some(cause) = why_unopened() {
        files.post.send(News::Trouble(storage.cannot_save(&cause)));
    }
    let post = files.post.clone();
    if let Some(risk) = storage.risk_of_clearing() {
        watch_persistence(Closure::<dyn Fn()>::new(move || post.send(News::Done(risk.into()))).into_js_value());
    }

    let post = files.post.clone();
    let storage = storage.clone();
    let awake = awake.clone();
    let on_change = move || {
        storage.touch(Shelf::Saves);
        storage.touch(Shelf::Scenarios);
        storage.touch(Shelf::Drafts);
        // What is said about a write at the end of one frame is shown in the next.
        awake.stay();
        (post.wake)();
    };
    watch_storage(Closure::<dyn Fn()>::new(on_change).into_js_value());
}

/// Says why the game can't go on. The text follows its name.
pub fn explain_stop(text: &str) {
    explain("stopped", &format!("Sandtable {text}"));
}

pub(super) fn on_typing(listener: impl Fn(String) + 'static) {
    watch_typing(Closure::<dyn Fn(String)>::new(listener).into_js_value());
}

pub(super) fn pick(_: Post) {
    upload();
}

#[derive(Clone, Default)]
pub struct Store;

impl Store {
    pub fn read(&self, shelf: Shelf, name: &str) -> io::Result<Vec<u8>> {
        read(shelf.name(), name).ok_or(io::ErrorKind::NotFound.into())
    }

    pub fn write(&self, shelf: Shelf, name: &str, bytes: &[u8], modified: Option<i64>) -> io::Result<()> {
        write(shelf.name(), name, bytes, modified.unwrap_or_else(super::now) as f64);
        Ok(())
    }

    pub fn status(&self, shelf: Shelf, name: &str) -> WriteStatus {
        if is_pending(shelf.name(), name) {
            return WriteStatus::Pending;
        }
        why_unstored(shelf.name(), name).map_or(WriteStatus::Stored, WriteStatus::Failed)
    }

    pub fn remove(&self, shelf: Shelf, name: &str) -> io::Result<()> {
        remove(shelf.name(), name);
        Ok(())
    }

    pub fn list(&self, shelf: Shelf) -> Vec<Stored> {
        let files: Vec<_> = serde_json::from_str(&list(shelf.name())).unwrap_or_default();
        files.into_iter().map(|(name, modified, size)| Stored { name, modified, size }).collect()
    }

    pub fn describe(&self, _: Shelf) -> String {
        "this browser's storage".into()
    }

    pub fn is_permanent(&self) -> bool {
        is_persistent()
    }

    /// Says what was done.
    pub fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        download(name, bytes);
        // The page around a frame can forbid downloads, and the frame is never told.
        if is_framed() {
            return Ok(format!("Sent {name} to your downloads. If it isn't there, this site doesn't allow downloads."));
        }
        Ok(format!("Saved {name} in your downloads"))
    }
}
