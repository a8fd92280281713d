//! The log, a turn at a time, with every die that was rolled.

use crate::app::screens::battle::Scene;
use crate::app::screens::battle::overlay::dice_row;
use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{guard, icon, theme, widgets};
use crate::game::{Viewer};
use crate::text::{Told, Words};
use crate::rules::{Battle, Event, Roll, Throw};

#[derive(Default)]
pub struct Journal {
    lines: Vec<(Told, Option<(Roll, Throw)>)>,
    /// The battle after the entries that have been written up, and how many those are.
    written: Option<(Battle, usize)>,
    /// The game's cuts, and who was reading.
    of: Option<(u64, Viewer)>,
    /// An earlier turn that the reader has gone back to.
    turn: Option<u16>,
}

impl Journal {
    fn write_up(&mut self, scene: &Scene) {
        let (viewer, position) = (scene.game.viewer(), scene.playback.position());
        let of = Some((scene.game.cuts(), viewer));
        if self.of != of || self.written.as_ref().is_some_and(|(_, entries)| *entries > position) {
            *self = Self { of, ..Self::default() };
        }
        let (battle, entries) = self.written.get_or_insert_with(|| (Battle::new(scene.battle.scenario().clone()), 0));
        for event in scene.game.record().actions()[*entries..position].iter().flat_map(|entry| &entry.events) {
            battle.apply(event);
            let words = Words::new(battle, viewer);
            let Some(mut told) = words.tell(event) else { continue };
            let dice =
                if let Event::Rolled { roll, throw } = event { Some((roll.clone(), throw.clone())) } else { None };
            if let Some((roll, throw)) = &dice {
                told.text = words.roll_summary(roll, throw);
            }
            self.lines.pop_if(|(last, _)| told.heading && last.heading && last.turn == told.turn);
            self.lines.push((told, dice));
        }
        *entries = position;
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        self.write_up(scene);
        let latest = scene.battle.turn();
        let mut turn = self.turn.unwrap_or(latest).min(latest);
        ui.horizontal(|ui| {
            turn -=
                u16::from(guard::repeatable(ui.add_enabled(turn > 0, egui::Button::new(icon::CARET_LEFT))).clicked());
            turn += u16::from(
                guard::repeatable(ui.add_enabled(turn < latest, egui::Button::new(icon::CARET_RIGHT))).clicked(),
            );
            widgets::strong(ui, if turn == 0 { "Set-up".into() } else { format!("Turn {turn}") });
        });
        self.turn = (turn < latest).then_some(turn);
        egui::ScrollArea::vertical().id_salt(("log", turn)).auto_shrink(false).stick_to_bottom(turn == latest).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                for (told, dice) in self.lines.iter().filter(|(told, _)| told.turn == turn) {
                    let (font, colour) =
                        if told.heading { (theme::bold(14.0), theme::GOLD) } else { (theme::text(13.0), theme::TEXT) };
                    ui.label(RichText::new(&told.text).font(font).color(colour));
                    if let Some((roll, throw)) = dice {
                        dice_row(ui, roll, throw, 19.0, 1.0);
                    }
                }
            },
        );
    }
}
