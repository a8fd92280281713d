//! Says what to roll, and takes the faces or the number of hits.

use super::dice::{away_from_action, draw_die};
use crate::app::intent::Intent;
use crate::app::screens::battle::Scene;
use crate::app::ui::egui::{self, Context, Key, Rect, RichText, Ui};
use crate::app::ui::{guard, theme, widgets};
use crate::rules::{Purpose, Roll, Throw};

#[derive(Default)]
pub struct RealDice {
    typed: String,
    hits_only: bool,
}

/// Faces may be run together or set apart by spaces or commas.
fn read(typed: &str, hits_only: bool) -> Result<Throw, &'static str> {
    if hits_only {
        return typed.trim().parse().map(Throw::Hits).map_err(|_| "Type the number of hits, such as 0 or 2.");
    }
    let digits = typed.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let faces = digits.map(|digit| Some(digit.to_digit(10)? as u8)).collect::<Option<_>>();
    faces.map(Throw::Faces).ok_or("Type only the numbers on the dice, such as 3 6 1.")
}

impl RealDice {
    pub fn show(&mut self, ctx: &Context, area: Rect, scene: &mut Scene) {
        let Some(roll) = scene.battle.roll_due() else { return };
        away_from_action("real dice", area, scene).show(ctx, |ui| {
            theme::overlay().stroke((2.0, theme::GOLD)).show(ui, |ui| {
                ui.set_width(400.0);
                if let Some(last) = scene.stage.dice.last() {
                    widgets::note(ui, format!("Last roll: {}.", scene.words.roll_result(&last.roll, &last.throw)));
                }
                widgets::strong(ui, scene.words.roll_title(&roll));
                ui.label(
                    RichText::new(format!("Roll {}", scene.words.needs(&roll)))
                        .font(theme::bold(19.0))
                        .color(theme::GOLD),
                );
                widgets::note(
                    ui,
                    scene.words.sum(&roll) + if roll.commander.is_some() { ". His die comes last." } else { "" },
                );
                self.entry(ui, scene, &roll);
            });
        });
    }

    fn entry(&mut self, ui: &mut Ui, scene: &mut Scene, roll: &Roll) {
        let counts_hits = matches!(roll.purpose, Purpose::Shoot | Purpose::Melee);
        let mut offer = None;
        ui.horizontal(|ui| {
            if counts_hits {
                widgets::choice(ui, &mut self.hits_only, false, "The faces");
                widgets::choice(ui, &mut self.hits_only, true, "Only the hits");
            }
            offer = ui.button("Roll for us").clicked().then_some(Ok(None));
        });
        let hits_only = self.hits_only && counts_hits;
        ui.horizontal_wrapped(|ui| {
            if hits_only {
                let chosen = (0..=roll.count() as u8).filter(|hits| ui.button(hits.to_string()).clicked()).last();
                offer = offer.take().or(chosen.map(|hits| Ok(Some(Throw::Hits(hits)))));
                return;
            }
            for face in 1..=6 {
                let button = guard::repeatable(ui.add(egui::Button::new("").min_size([40.0, 40.0].into())));
                draw_die(ui.painter(), button.rect.center(), 30.0, 0.0, Some(face), theme::TEXT);
                if button.clicked() {
                    self.typed += &format!("{face} ");
                }
            }
        });
        ui.allocate_ui_with_layout(
            [ui.available_width(), 38.0].into(),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                let hint = if hits_only { "How many hits?" } else { "Such as 3 6 1" };
                let field = ui.add(
                    egui::TextEdit::singleline(&mut self.typed)
                        .hint_text(hint)
                        .char_limit(200)
                        .desired_width(210.0)
                        .margin(6),
                );
                let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
                    field.request_focus();
                }
                if ui.button("Clear").clicked() {
                    self.typed.clear();
                }
                // Enter, held down, must not complain about the next roll's empty box.
                if widgets::primary(ui, "Enter").clicked() || (entered && !self.typed.is_empty()) {
                    offer = Some(read(&self.typed, hits_only).map(Some));
                }
            },
        );
        match offer {
            Some(Err(mistake)) => scene.notices.say(mistake),
            Some(Ok(Some(throw))) if let Err(refusal) = roll.check(&throw) => scene.refuse(&refusal, roll.piece),
            Some(Ok(throw)) => {
                self.typed.clear();
                scene.playback.paused = false;
                scene.intents.push(Intent::Throw(throw));
            }
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_read_however_they_are_set_apart() {
        for typed in ["361", " 3 6 1 ", "3,6, 1"] {
            assert_eq!(read(typed, false), Ok(Throw::Faces(vec![3, 6, 1])));
        }
        assert_eq!(read(" 12", true), Ok(Throw::Hits(12)));
        assert!(read("three", false).is_err() && read("-1", true).is_err() && read("", true).is_err());
    }
}
