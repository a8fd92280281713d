//! What the teacher may do outside the rules.

use crate::app::intent::Intent;
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{self, Ui};
use crate::app::ui::{icon, widgets};
use crate::geometry::{Pose, Vec2};
use crate::record::{Author, Entry};
use crate::rules::{Act, Event};
use crate::scenario::PieceId;

pub fn show(ui: &mut Ui, scene: &mut Scene, hand: &mut Hand) {
    widgets::note(ui, "While this is open, drag any piece anywhere. Every act is marked in the log.");
    let mut acts = Vec::new();
    if scene.playback.limit.is_none() {
        if let Some(piece) = hand.one() {
            adjust(ui, scene, piece, &mut acts);
        }
        bring_back(ui, scene, &mut acts);
        let (battle, objectives) = (scene.battle, scene.scenario().objectives.iter_enumerated());
        let has_secret =
            objectives.clone().any(|(id, objective)| objective.secret.is_some() && !battle.is_revealed(id));
        for (offered, sign, label, act) in [
            (has_secret, icon::EYE, "Reveal the secret", Act::RevealSecrets),
            (battle.closed_escapes().next().is_some(), icon::SIGN_OUT, "Open the escape", Act::OpenEscape),
            (battle.outcome().is_none(), icon::FLAG_CHECKERED, "End now and score", Act::End),
        ] {
            acts.extend((offered && widgets::wide_button(ui, sign, label).clicked()).then_some(act));
        }
        rewind(ui, scene);
    }
    if !acts.is_empty() {
        // Or nothing would seem to happen in a paused demo.
        scene.playback.seek(scene.game.record(), usize::MAX, scene.stage);
        scene.playback.step = true;
    }
    scene.intents.extend(acts.into_iter().map(Intent::Umpire));
    ui.separator();
    if widgets::wide_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "Restart the battle").clicked() {
        scene.restart();
    }
}

fn adjust(ui: &mut Ui, scene: &Scene, id: PieceId, acts: &mut Vec<Act>) {
    let piece = scene.battle.piece(id);
    widgets::strong(ui, scene.words.piece(id));
    ui.horizontal(|ui| {
        for (sign, stands) in
            [(icon::MINUS, piece.stands.saturating_sub(1)), (icon::PLUS, piece.stands.saturating_add(1))]
        {
            acts.extend(ui.button(sign).clicked().then_some(Act::SetStands { piece: id, stands }));
        }
        ui.label(if piece.is_commander { "Commander".into() } else { scene.words.stands(piece.stands.into()) });
    });
    ui.horizontal(|ui| {
        for (sign, degrees) in [(icon::ARROW_COUNTER_CLOCKWISE, 15.0_f32), (icon::ARROW_CLOCKWISE, -15.0)] {
            let facing = Vec2::from_angle(degrees.to_radians()).rotate(piece.pose().facing).normalize();
            acts.extend(
                ui.button(sign).clicked().then_some(Act::Move { piece: id, to: Pose::new(piece.centre(), facing) }),
            );
        }
        ui.label("Turn");
    });
    ui.separator();
}

fn bring_back(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let mut lost = scene.battle.pieces().iter().filter(|piece| piece.is_lost()).peekable();
    if lost.peek().is_some() {
        egui::ComboBox::from_id_salt("lost").selected_text("Bring back…").width(ui.available_width()).show_ui(
            ui,
            |ui| {
                let chosen = lost.filter(|piece| ui.selectable_label(false, scene.words.piece(piece.id)).clicked());
                acts.extend(chosen.map(|piece| Act::SetStands { piece: piece.id, stands: 1 }));
            },
        );
    }
}

fn rewind(ui: &mut Ui, scene: &mut Scene) {
    let entries = scene.game.record().entries();
    // The mark that a rewind leaves is no reason to stop at the same place again.
    let marks =
        entries.iter().rev().take_while(|entry| matches!(entry.events[..], [Event::Umpired(Act::Rewind { .. })]));
    let played = &entries[..entries.len() - marks.count()];
    let begins_turn = |entry: &Entry| {
        entry
            .events
            .iter()
            .any(|event| matches!(event, Event::Phase { step, .. } if *step == crate::scenario::Scenario::FIRST_STEP))
    };
    let turn = played[..played.len() - 1].iter().rposition(begins_turn).map(|entry| entry + 1);
    let roll = played.iter().rposition(|entry| entry.by == Author::Dice);
    let order = roll.and_then(|roll| played[..roll].iter().rposition(|entry| entry.by == Author::Person));
    let act =
        played.iter().rposition(|entry| entry.by == Author::Umpire).filter(|&act| act > 0 && act + 1 == played.len());
    ui.separator();
    widgets::note(ui, "Rewind, with fresh dice, to before:");
    for (label, place) in
        [("That act", act), ("The last roll", roll), ("The last order rolled for", order), ("This turn", turn)]
    {
        if let Some(place) = place
            && widgets::wide_button(ui, icon::REWIND, label).clicked()
        {
            scene.intents.push(Intent::Rewind(place));
        }
    }
}
