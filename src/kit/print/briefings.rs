//! What pupils read before the battle. Only a side's own briefing holds its secrets (H11).

use super::Ink;
use super::flow::Flow;
use super::page::{BODY, SMALL, Type};
use super::reference::{private_rules, rule};
use crate::art::{Look, standing};
use crate::geometry::{Vec2, vec2};
use crate::game::{Viewer};
use crate::rules::Battle;
use crate::scenario::{Command, Picture, PieceId, Scenario, Side};

pub fn background(flow: &mut Flow) {
    let pages = &flow.scenario.sheet.briefing;
    if pages.is_empty() {
        return;
    }
    flow.part("The story so far", "Every pupil, the night before", None);
    for page in pages {
        flow.heading(&page.title);
        flow.prose(&page.text, BODY);
        if let Picture::Timeline(events) = &page.picture {
            let events = events.iter().map(|(date, event)| vec![date.clone(), event.clone()]);
            let rows: Vec<_> = [vec!["When".into(), "What happened".into()]].into_iter().chain(events).collect();
            flow.table(&[1.0, 5.0], &rows, Type { size: 9.5, ..BODY }, 2.0);
        }
    }
}

pub fn side(flow: &mut Flow, battle: &Battle, side: Side) {
    let scenario = flow.scenario;
    let (name, written) = (&scenario.armies[side].name, scenario.sheet.side(side));
    flow.part(&format!("Briefing for the {name}"), &format!("The {name} alone"), Some(side));
    parade(flow, side);
    flow.prose(&written.briefing, BODY);
    if !written.aims.trim().is_empty() {
        flow.heading("Your aim");
        flow.prose(&written.aims, BODY.bold());
    }
    let private = private_rules(battle, Viewer::Side(side));
    if !written.secret_briefing.trim().is_empty() || !private.is_empty() {
        flow.heading("For your eyes only");
        flow.prose(&written.secret_briefing, BODY);
        private.iter().for_each(|line| rule(flow, line, Type { size: 9.5, ..BODY }));
    }
    flow.heading("Your army");
    let mut rows = vec![["Command", "Led by", "Units", "Played by"].map(String::from).to_vec()];
    rows.extend(scenario.commands.iter().filter(|it| it.side == side).map(|command| roster(scenario, command)));
    flow.table(&[1.0, 1.5, 2.6, 1.3], &rows, Type { size: 9.0, ..BODY }, 3.5);
    if flow.room() > 100.0 {
        flow.heading("Your plan");
        flow.blanks(((flow.room() / 21.0) as usize).min(8));
    }
}

/// One figure of each troop type, so that pupils can tell their paper soldiers apart.
fn parade(flow: &mut Flow, side: Side) {
    let scenario = flow.scenario;
    let mut kinds: Vec<PieceId> = scenario.armies[side].pieces.iter().collect();
    kinds.sort_by_key(|&piece| (scenario.pieces[piece].troop, !scenario.pieces[piece].in_chief));
    kinds.dedup_by_key(|piece| scenario.pieces[*piece].troop);
    for rank in kinds.chunks(kinds.len().div_ceil(kinds.len().div_ceil(7).max(1)).max(1)) {
        let step = flow.width() / rank.len() as f32;
        let tall = step.min(86.0);
        flow.need(tall + 24.0);
        for (file, &piece) in rank.iter().enumerate() {
            let (look, feet) = (Look::of(scenario, piece), flow.at + vec2((file as f32 + 0.5) * step, tall));
            let size = tall * if look.figure.is_mounted() { 1.0 } else { 0.88 };
            let svg = standing(look, flow.ink == Ink::Outline);
            flow.drawing(feet - vec2(size / 2.0, size), Vec2::splat(size), svg.into());
            let name = SMALL.font.shorten(&scenario.troop(piece).name, SMALL.size, step - 2.0);
            flow.text(feet + vec2(-SMALL.width(&name) / 2.0, 2.0), &name, SMALL);
        }
        flow.at.y += tall + 26.0;
    }
}

fn roster(scenario: &Scenario, command: &Command) -> Vec<String> {
    let (commanders, mut units): (Vec<_>, Vec<_>) =
        command.pieces.of(&scenario.pieces).iter().partition(|piece| piece.is_commander);
    units.sort_by_key(|unit| unit.troop);
    let leaders = commanders.iter().map(|it| format!("{}{}", it.name, if it.in_chief { " (in chief)" } else { "" }));
    let kinds = units.chunk_by(|a, b| a.troop == b.troop);
    let units = kinds.map(|kind| format!("{}\u{a0}×\u{a0}{}", kind.len(), scenario.troops[kind[0].troop].name));
    let [leaders, units] = [leaders.collect::<Vec<_>>(), units.collect()].map(|names| names.join(", "));
    vec![command.name.clone(), leaders, units, String::new()]
}
