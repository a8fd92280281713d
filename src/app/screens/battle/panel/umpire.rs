//! What the teacher may do outside the rules. The players can see this, so it names no secret or surprise (H11).
//! A button that has nothing to do is greyed out, so that the others keep their places.

use crate::app::screens::battle::question::Question;
use crate::app::screens::battle::{Hand, Scene};
use crate::app::screens::forms;
use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{guard, icon, theme, widgets};
use crate::geometry::{Pose, Vec2};
use crate::game::{Author, Entry};
use crate::rules::{Act, Event, Piece};
use crate::scenario::Scenario;

pub fn show(ui: &mut Ui, scene: &mut Scene, hand: &Hand) {
    if scene.playback.limit.is_some() {
        return widgets::note(ui, "The umpire may play on from any point of a replay. Close it for the other tools.");
    }
    widgets::note(ui, "While this is open, drag any piece anywhere. Every act is marked in the log.");
    adjust(ui, scene, hand.one().map(|piece| scene.battle.piece(piece)));
    bring_back(ui, scene);
    reveal(ui, scene);
    ui.separator();
    rewind(ui, scene);
    ui.separator();
    let mut options = scene.game.record().options.clone();
    forms::real_dice(ui, &mut options.real_dice);
    forms::timer(ui, &mut options.timer);
    scene.set_options(options);
}

fn adjust(ui: &mut Ui, scene: &mut Scene, piece: Option<&Piece>) {
    let name = piece.map_or("Click a piece to change it".into(), |piece| scene.words.piece(piece.id));
    ui.add(egui::Label::new(RichText::new(name).font(theme::bold(15.0))).truncate());
    let stepper =
        |ui: &mut Ui, sign: &str| guard::repeatable(ui.add_enabled(piece.is_some(), egui::Button::new(sign))).clicked();
    ui.horizontal(|ui| {
        for (sign, change) in [(icon::MINUS, -1), (icon::PLUS, 1)] {
            if stepper(ui, sign)
                && let Some(piece) = piece
            {
                scene.umpire(Act::SetStands { piece: piece.id, stands: piece.stands.saturating_add_signed(change) });
            }
        }
        ui.label(match piece {
            Some(piece) if piece.is_commander => "Commander".into(),
            Some(piece) => widgets::short(&scene.words.stands(piece.stands.into()), 120.0),
            None => "Strength".into(),
        });
    });
    ui.horizontal(|ui| {
        for (sign, degrees) in [(icon::ARROW_COUNTER_CLOCKWISE, 15.0_f32), (icon::ARROW_CLOCKWISE, -15.0)] {
            if stepper(ui, sign)
                && let Some(piece) = piece
            {
                let facing = Vec2::from_angle(degrees.to_radians()).rotate(piece.pose().facing).normalize();
                scene.umpire(Act::Move { piece: piece.id, to: Pose::new(piece.centre(), facing) });
            }
        }
        ui.label("Turn");
    });
}

fn bring_back(ui: &mut Ui, scene: &mut Scene) {
    let lost: Vec<_> = scene.battle.pieces().iter().filter(|piece| piece.is_lost()).collect();
    ui.add_enabled_ui(!lost.is_empty(), |ui| {
        let list = egui::ComboBox::from_id_salt("lost").selected_text("Bring back…").width(ui.available_width());
        list.show_ui(ui, |ui| {
            for piece in lost {
                if ui.selectable_label(false, widgets::short(&scene.words.piece(piece.id), 600.0)).clicked() {
                    scene.umpire(Act::SetStands { piece: piece.id, stands: 1 });
                }
            }
        });
    });
}

/// Both buttons look the same in every battle, or they would tell the players that something is hidden in this one.
fn reveal(ui: &mut Ui, scene: &mut Scene) {
    let battle = scene.battle;
    let mut objectives = scene.scenario().objectives.iter().enumerate();
    let has_secret = objectives.any(|(id, objective)| objective.secret.is_some() && !battle.is_revealed(id));
    if widgets::wide_button(ui, icon::EYE, "Reveal anything hidden").clicked() {
        if has_secret {
            scene.umpire(Act::RevealSecrets);
        } else {
            scene.notices.say("Nothing is hidden.");
        }
    }
    if widgets::wide_button(ui, icon::MEGAPHONE, "Announce any later aim").clicked() {
        if battle.closed_escapes().next().is_some() {
            scene.umpire(Act::OpenEscape);
        } else {
            scene.notices.say("There is no aim left to announce.");
        }
    }
}

fn rewind(ui: &mut Ui, scene: &mut Scene) {
    let record = scene.game.record();
    let played = without_last_rewinds(record.actions());
    let roll = played.iter().rposition(|entry| entry.by == Author::Dice);
    let order = roll.and_then(|roll| played[..roll].iter().rposition(|entry| entry.by == Author::Person));
    let last = played.len() - 1;
    let act = (last > 0 && played[last].by == Author::Umpire).then_some(last);
    let turn_start = played[..last].iter().rposition(|entry| turn_begun_by(entry).is_some()).map(|entry| entry + 1);
    let turn_of = |entries: usize| played[..entries].iter().rev().find_map(turn_begun_by).unwrap_or(0);

    widgets::note(ui, "Rewind, with fresh dice, to:");
    for (label, entries) in [("Before that act", act), ("Before the last roll", roll), ("Before its order", order)] {
        if widgets::wide_button_if(ui, entries.is_some(), icon::REWIND, label).clicked()
            && let Some(entries) = entries
        {
            let place = format!("{}, in turn {}", label.to_lowercase(), turn_of(entries));
            scene.question = Some(Question::Rewind { entries, place });
        }
    }
    let label = format!("The start of turn {}", turn_start.map_or(1, turn_of));
    if widgets::wide_button_if(ui, turn_start.is_some(), icon::REWIND, &label).clicked()
        && let Some(entries) = turn_start
    {
        scene.question = Some(Question::Rewind { entries, place: label.to_lowercase() });
    }
    if widgets::wide_button_if(ui, record.can_take_back_rewind(), icon::FAST_FORWARD, "Take back the rewind").clicked()
    {
        scene.question = Some(Question::TakeBackRewind);
    }
}

/// The mark that a rewind leaves is no reason to stop at the same place again.
fn without_last_rewinds(entries: &[Entry]) -> &[Entry] {
    let is_mark = |entry: &&Entry| matches!(entry.events[..], [Event::Umpired(Act::Rewind { .. })]);
    let marks = entries.iter().rev().take_while(is_mark).count();
    &entries[..entries.len() - marks]
}

fn turn_begun_by(entry: &Entry) -> Option<u16> {
    entry.events.iter().rev().find_map(|event| match *event {
        Event::Phase { turn, step: Scenario::FIRST_STEP } => Some(turn),
        _ => None,
    })
}
