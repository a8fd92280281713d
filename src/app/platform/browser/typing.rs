//! Typing in a browser. A canvas gets no accents and no on-screen keyboard, so while a text box is
//! in use the page takes the keys in a field of its own: see `web/src/typing.js`.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, egui};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::host;
use crate::app::platform::inbox::InboxSender;
use crate::app::window::Awake;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen)
        .add_systems(
            PreUpdate,
            pass_to_egui
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            PostUpdate,
            tell_page.after(EguiPostUpdateSet::ProcessOutput),
        );
}

/// Filled by the page between frames, with one [`Typed`] at a time as JSON.
#[derive(Resource)]
struct TypingQueue(Mutex<Receiver<String>>);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Typed {
    Text(String),
    /// An accent or a word that is still being put together.
    Composing(String),
    Composed(String),
    Key {
        name: String,
        pressed: bool,
        alt: bool,
        ctrl: bool,
        shift: bool,
        meta: bool,
    },
}

impl Typed {
    fn into_event(self) -> Option<egui::Event> {
        let event = match self {
            Self::Text(text) => egui::Event::Text(text),
            Self::Composing(text) => egui::Event::Ime(egui::ImeEvent::Preedit {
                text,
                active_range_chars: None,
            }),
            Self::Composed(text) => egui::Event::Ime(egui::ImeEvent::Commit(text)),
            Self::Key {
                name,
                pressed,
                alt,
                ctrl,
                shift,
                meta,
            } => egui::Event::Key {
                key: egui::Key::from_name(&name)?,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: egui::Modifiers {
                    alt,
                    ctrl,
                    shift,
                    mac_cmd: meta,
                    command: ctrl || meta,
                },
            },
        };
        Some(event)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct TextBoxState {
    /// The box that is being typed in, in the page's pixels.
    place: Option<egui::Rect>,
    is_under_pointer: bool,
}

fn listen(mut commands: Commands, inbox: Res<InboxSender>) {
    let (sender, receiver) = channel();
    commands.insert_resource(TypingQueue(Mutex::new(receiver)));
    let inbox = InboxSender::clone(&inbox);
    let on_typed = move |json: String| {
        sender.send(json).ok();
        inbox.wake_window();
    };
    host::watch_typing(Closure::<dyn Fn(String)>::new(on_typed).into_js_value());
}

fn pass_to_egui(mut input: Single<&mut EguiInput>, queue: Res<TypingQueue>, awake: Res<Awake>) {
    let Ok(typed) = queue.0.lock() else { return };
    for json in typed.try_iter() {
        input
            .events
            .extend(serde_json::from_str(&json).ok().and_then(Typed::into_event));
        awake.stay();
    }
}

fn tell_page(mut contexts: Query<(&mut EguiContext, &EguiOutput)>, mut told: Local<TextBoxState>) {
    for (mut context, output) in &mut contexts {
        let zoom = context.get_mut().zoom_factor();
        let text_box = TextBoxState {
            place: output.platform_output.ime.map(|ime| ime.rect * zoom),
            is_under_pointer: output.platform_output.mutable_text_under_cursor,
        };
        if text_box != *told {
            *told = text_box;
            let edges = text_box
                .place
                .map(|place| vec![place.left(), place.top(), place.right(), place.bottom()]);
            host::follow_text_box(edges, text_box.is_under_pointer);
        }
    }
}
