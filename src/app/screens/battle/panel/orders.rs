//! The selected piece's card and what it can do, or else the commands to choose from.

use super::odds::Odds;
use crate::app::screens::battle::hand::order_against;
use crate::app::screens::battle::{Hand, Scene};
use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{icon, theme, widgets};
use crate::art::{self, Look};
use crate::rules::{Event, Order};
use crate::scenario::{Phase, PieceId, RuleId, Side};

pub fn show(ui: &mut Ui, scene: &mut Scene, hand: &mut Hand, odds: &mut Odds) {
    challenges(ui, scene);
    if let Some(piece) = hand.one() {
        aim(ui, scene, hand, piece, odds);
        return card(ui, scene, hand, piece);
    }
    if !hand.advice.is_empty() {
        aside(ui, &format!("{}  Hint", icon::LIGHTBULB), &hand.advice.join("\n\n"));
    }
    if let Some(person) = scene.person.filter(|_| scene.is_moving()) {
        let standing = || scene.ready().iter().copied().filter(|&piece| scene.battle.piece(piece).is_standing());
        widgets::note(ui, "Select a command:");
        for &id in &person.commands {
            let command = &scene.scenario().commands[id];
            let count = standing().filter(|piece| command.pieces.contains(*piece)).count();
            let button = egui::Button::new(&command.name).right_text(count.to_string()).truncate();
            let button = button.selected(hand.selected.iter().any(|piece| command.pieces.contains(*piece)));
            if ui.add_enabled(count > 0, button.min_size([ui.available_width(), 30.0].into())).clicked() {
                hand.select_command(scene, id);
            }
        }
        if ui.add(egui::Button::new("Everyone").min_size([ui.available_width(), 30.0].into())).clicked() {
            hand.select(standing());
        }
    } else {
        widgets::note(ui, "Click any piece to read its card.");
    }
    if !hand.advice.is_empty() {
        return;
    }
    let side = scene.battle.step().side.filter(|_| scene.person.is_some());
    // The news comes first, since a short window scrolls the last of these out of sight.
    if let Some(text) = side.and_then(|side| way_out(scene, side)) {
        aside(ui, &format!("{}  The way out", icon::SIGN_OUT), &text);
    }
    let phase = Event::Phase { turn: scene.battle.turn(), step: scene.battle.step_index() };
    let of_phase = || scene.words.lessons(&phase).pop().map(|lesson| lesson.text);
    if let Some(lesson) = scene.stage.lesson.clone().or_else(of_phase) {
        aside(ui, &format!("{}  The rule", icon::BOOK_OPEN), &lesson);
    }
    if let Some(aims) = side.map(|side| &scene.scenario().sheet.side(side).aims).filter(|aims| !aims.is_empty()) {
        aside(ui, &format!("{}  How to win", icon::FLAG), aims);
    }
}

fn way_out(scene: &Scene, side: Side) -> Option<String> {
    let (scenario, battle) = (scene.scenario(), scene.battle);
    let is_ours = |&rule: &RuleId| battle.army(side).iter().any(|piece| scenario.rules[rule].who.has(piece.id));
    let rules: Vec<_> = scenario.rules.indices().filter(|&rule| battle.is_open(rule)).filter(is_ours).collect();
    if rules.is_empty() {
        return None;
    }
    scene.words.tell(&Event::EscapeOpened { rules }).map(|told| told.text)
}

fn aside(ui: &mut Ui, title: &str, text: &str) {
    theme::card().inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(title).font(theme::bold(14.0)).color(theme::GOLD));
        ui.label(RichText::new(text).font(theme::text(14.0)));
    });
}

fn challenges(ui: &mut Ui, scene: &mut Scene) {
    let battle = scene.battle;
    for &piece in scene.ready().iter().filter(|_| battle.step().phase == Phase::Charge && battle.challenger().is_none())
    {
        for target in battle.rivals(piece) {
            let label =
                format!("{} {} challenges {}", icon::SWORD, scene.words.piece(piece), scene.words.piece(target));
            if ui.add(egui::Button::new(label).wrap()).clicked() {
                scene.give([Order::Challenge { piece, target }]);
            }
        }
    }
}

/// The odds of the order under the pointer, or else of the one that is being looked at or is in the draft.
fn aim(ui: &mut Ui, scene: &mut Scene, hand: &mut Hand, piece: PieceId, odds: &mut Odds) {
    let battle = scene.battle;
    let drafted = if scene.is_moving() { None } else { hand.aimed.or(hand.drafted(piece)) };
    let hovered = hand.hovered.and_then(|target| order_against(scene.phase(), piece, target));
    let fight =
        battle.opponent(piece).filter(|_| scene.ready().contains(&piece)).map(|target| Order::Fight { piece, target });
    let Some(order) =
        hovered.filter(|&order| scene.commands(piece) && battle.check(order).is_ok()).or(drafted).or(fight)
    else {
        return;
    };
    theme::card().inner_margin(10).stroke((1.5, theme::GOLD)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        odds.show(ui, scene, order);
        let (go, stay) = match drafted.filter(|&drafted| drafted == order) {
            Some(Order::Shoot { .. }) => ("Shoot", "Hold fire"),
            Some(Order::Charge { .. }) => ("Charge", "Don't"),
            Some(Order::Fight { .. }) => ("Fight", "Don't"),
            _ => return,
        };
        ui.horizontal(|ui| {
            if ui.button(go).clicked() {
                scene.give([order]);
            }
            if ui.button(stay).clicked() {
                hand.withdraw(piece);
            }
        });
    });
}

fn card(ui: &mut Ui, scene: &mut Scene, hand: &mut Hand, id: PieceId) {
    let (piece, look) = (scene.battle.piece(id), Look::of(scene.scenario(), id));
    theme::card().inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.horizontal(|ui| {
            scene.pictures.show(ui, ("figure", look), 58.0, || art::standing(look, false));
            ui.add(egui::Label::new(RichText::new(scene.words.piece(id)).font(theme::bold(16.0))).wrap());
        });
        for line in scene.words.card(id) {
            ui.label(RichText::new(line).font(theme::text(13.5)));
        }
    });
    let moves_alone = |commander: &PieceId| scene.is_moving() && scene.ready().contains(commander);
    if let Some(commander) = piece.commander.filter(moves_alone)
        && widgets::wide_button(ui, icon::CROWN_SIMPLE, "Move him alone").clicked()
    {
        hand.select([commander]);
        scene.notices.say("Drag his name to open ground, or on to another unit to join it.");
    }
    if scene.is_moving() && scene.commands(id) && widgets::wide_button(ui, icon::USERS_THREE, "Whole command").clicked()
    {
        hand.select_command(scene, scene.scenario().pieces[id].command);
    }
}
