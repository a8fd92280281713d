//! The editor, in which a teacher makes a battle of their own.

mod desk;
mod forms;
mod preview;
mod questions;
mod recovery;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use self::desk::{Desk, Wish};
use self::start::Start;
use self::work::Work;
use super::menu::practice_battle;
use crate::app::library::{EditFile, Library};
use crate::app::platform::{Files, Storage};
use crate::app::ui::{EguiPrimaryContextPass, Shell};
use crate::app::{Launch, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Editor>()
        .add_systems(Update, take_requests)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Editor)));
}

/// The desk stays as it is while its battle is played or tested.
#[derive(Resource, Default)]
struct Editor {
    start: Start,
    desk: Option<Desk>,
    /// A file to open once the desk has closed.
    requested: Option<String>,
}

fn take_requests(
    mut requests: MessageReader<EditFile>,
    mut editor: ResMut<Editor>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(EditFile(file)) = requests.read().last() else { return };
    editor.requested = Some(file.clone());
    if let Some(desk) = &mut editor.desk {
        desk.close();
    }
    next.set(Screen::Editor);
}

fn show(
    mut shell: Shell,
    mut editor: ResMut<Editor>,
    storage: Res<Storage>,
    library: Res<Library>,
    mut files: ResMut<Files>,
    mut lab: MessageWriter<super::lab::OpenLab>,
) {
    let Some(mut root) = shell.root() else { return };
    let editor = &mut *editor;
    if editor.desk.is_none()
        && let Some(file) = editor.requested.take()
    {
        match Work::open(&storage, &file) {
            Ok(work) => editor.desk = Some(Desk::new(work)),
            Err(problem) => shell.notices.warn(problem),
        }
    }
    let Some(desk) = &mut editor.desk else {
        editor.desk = editor.start.show(&mut root, &mut shell, &storage, &library, &mut files).map(Desk::new);
        return;
    };
    let wish = desk.show(&mut root, &mut shell.pictures, &storage, &mut shell.notices);
    if !desk.is_closing() {
        editor.requested = None;
    }
    match wish {
        Some(Wish::Close) => {
            editor.desk = None;
            shell.awake.stay();
        }
        Some(Wish::Export) => files.export(desk.work.file_name(), desk.work.draft.sheet().to_ron()),
        Some(Wish::Play(scenario, players)) => shell.launch(Launch::New(practice_battle(scenario, players))),
        Some(Wish::Test(scenario)) => _ = lab.write(super::lab::OpenLab { scenario, position: None }),
        None => {}
    }
}
