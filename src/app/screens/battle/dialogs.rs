//! The battle's menu, and the pages that it opens over the table.

use index_vec::IndexVec;

use super::Scene;
use crate::app::Screen;
use crate::app::intent::Intent;
use crate::app::screens::{forms, reference};
use crate::app::ui::egui::{Context, Key, Ui};
use crate::app::ui::{FullScreen, icon, widgets};
use crate::record::Seat;
use crate::scenario::CommandId;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Menu,
    Rules,
    Controls,
    Players,
    Settings,
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    /// The seats being changed, and whether the battle was paused before.
    seats: Option<IndexVec<CommandId, Seat>>,
    was_paused: Option<bool>,
}

impl Dialogs {
    pub fn open(&mut self, dialog: Dialog) {
        self.open = Some(dialog);
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn show(&mut self, ctx: &Context, scene: &mut Scene, full_screen: &mut FullScreen) {
        for (key, dialog) in [(Key::M, Dialog::Menu), (Key::F1, Dialog::Rules), (Key::O, Dialog::Players)] {
            if widgets::shortcut(ctx, key) {
                self.open(dialog);
            }
        }
        let Some(dialog) = self.open else { return };
        self.was_paused.get_or_insert(std::mem::replace(&mut scene.playback.paused, true));
        let closed = match dialog {
            Dialog::Menu => widgets::dialog(ctx, "Menu", 320.0, |ui| self.menu(ui, scene)),
            Dialog::Rules => widgets::dialog(ctx, "Rules", 760.0, |ui| reference::rules(ui, &scene.words)),
            Dialog::Controls => widgets::dialog(ctx, "Controls", 700.0, reference::controls),
            Dialog::Settings => {
                widgets::dialog(ctx, "Settings", 460.0, |ui| forms::settings(ui, scene.settings, full_screen))
            }
            Dialog::Players => widgets::dialog(ctx, "Players", 760.0, |ui| {
                let seats = self.seats.get_or_insert_with(|| scene.game.record().seats.clone());
                forms::seats(ui, scene.scenario(), seats);
                forms::class_play(ui, scene.settings);
            }),
        };
        if closed || scene.leave_for.is_some() {
            (self.open, scene.playback.paused) = (None, self.was_paused.take() == Some(true));
            scene
                .intents
                .extend(self.seats.take().filter(|seats| *seats != scene.game.record().seats).map(Intent::Seats));
        }
    }

    fn menu(&mut self, ui: &mut Ui, scene: &mut Scene) {
        for (sign, label, dialog) in [
            (icon::BOOK_OPEN, "Rules", Dialog::Rules),
            (icon::KEYBOARD, "Controls", Dialog::Controls),
            (icon::USERS, "Players: take over or hand back", Dialog::Players),
            (icon::GEAR, "Settings", Dialog::Settings),
        ] {
            if widgets::wide_button(ui, sign, label).clicked() {
                self.open(dialog);
            }
        }
        for (sign, label, screen) in
            [(icon::SCROLL, "Briefing", Screen::Briefing), (icon::FLOPPY_DISK, "Save or open", Screen::Saves)]
        {
            if widgets::wide_button(ui, sign, label).clicked() {
                scene.go(screen);
            }
        }
        if widgets::wide_button(ui, icon::FILM_STRIP, "Replay").clicked() {
            scene.replay();
            ui.close();
        }
        ui.separator();
        if widgets::wide_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Restart for the next class").clicked() {
            scene.restart();
        }
        if widgets::wide_button(ui, icon::HOUSE, "Main menu").clicked() {
            scene.go(Screen::Menu);
        }
        widgets::note(ui, "This battle is saved after every order.");
    }
}
