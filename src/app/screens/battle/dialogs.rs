//! The battle's menu, and the pages that it opens over the table.

use index_vec::IndexVec;

use super::Scene;
use super::question::Question;
use crate::app::Screen;
use crate::app::intent::Intent;
use crate::app::screens::{forms, reference};
use crate::app::ui::egui::{Context, Key, Ui};
use crate::app::ui::{FullScreen, icon, widgets};
use crate::game::{Seat, UmpireAccess};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Menu,
    Rules,
    Controls,
    Players,
    Settings,
    Ask(Question),
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    /// The seats being changed, and whether the battle was paused before.
    seats: Option<Seats>,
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
        if let Some(question) = scene.question.take() {
            self.open(Dialog::Ask(question));
        }
        let Some(dialog) = self.open.clone() else { return };
        self.was_paused.get_or_insert(std::mem::replace(&mut scene.playback.paused, true));
        let closed = match dialog {
            Dialog::Menu => widgets::dialog(ctx, "Menu", 320.0, |ui| self.menu(ui, scene)),
            Dialog::Rules => widgets::dialog(ctx, "Rules", 760.0, |ui| reference::rules(ui, &scene.words)),
            Dialog::Controls => widgets::dialog(ctx, "Controls", 700.0, reference::controls),
            Dialog::Settings => {
                widgets::dialog(ctx, "Settings", 460.0, |ui| forms::settings(ui, scene.settings, full_screen))
            }
            Dialog::Players => widgets::dialog(ctx, "Players", 760.0, |ui| self.players(ui, scene)),
            Dialog::Ask(question) => question.show(ctx, scene),
        };
        if closed || scene.leave_for.is_some() {
            self.open = None;
            scene.playback.paused = self.was_paused.take() == Some(true);
            let changed = self.seats.take().filter(|seats| *seats != scene.game.record().seats);
            scene.intents.extend(changed.map(Intent::Seats));
        }
    }

    fn players(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let record = scene.game.record();
        let seats = self.seats.get_or_insert_with(|| record.seats.clone());
        forms::seats(ui, scene.scenario(), seats);

        let access = scene.game.umpire_access();
        if matches!(access, UmpireAccess::Locked(_)) {
            return widgets::note(ui, "Real dice and the timer are changed in the side panel's Umpire tab.");
        }
        let mut options = record.options.clone();
        // Whoever can switch real dice on can type in any throw (H11).
        let may_choose_dice = access == UmpireAccess::Open || options.real_dice;
        ui.add_enabled_ui(may_choose_dice, |ui| forms::real_dice(ui, &mut options.real_dice));
        if !may_choose_dice {
            widgets::note(ui, "Without an umpire, real dice can be switched on only when a battle is set up.");
        }
        forms::timer(ui, &mut options.timer);
        scene.set_options(options);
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
        let is_under_way = scene.game.battle().outcome().is_none() && !scene.game.record().is_stopped();
        if widgets::wide_button_if(ui, is_under_way, icon::FLAG_CHECKERED, "Stop here").clicked() {
            self.open(Dialog::Ask(Question::Stop));
        }
        if widgets::wide_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Restart for the next class").clicked() {
            self.open(Dialog::Ask(Question::Restart));
        }
        if widgets::wide_button(ui, icon::HOUSE, "Main menu").clicked() {
            scene.go(Screen::Menu);
        }
        if !scene.game.record().options.practice {
            widgets::note(ui, "This battle is saved after every order.");
        }
    }
}
