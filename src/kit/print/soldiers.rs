//! Both armies in paper, stand for stand, with their tents and a ruler.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Ink;
use super::flow::{CUT_MARGIN, Flow, MARGIN};
use super::page::{BODY, NOTE};
use crate::art::Look;
use crate::art::palette::INK;
use crate::art::paper::{POINTS_PER_INCH, paper_stand, paper_tent, tent_floor};
use crate::geometry::{Vec2, vec2};
use crate::scenario::{Side, TroopId};

pub fn instructions(flow: &mut Flow) {
    let scenario = flow.scenario;
    let stand = scenario.sheet.stand_word.trim();
    let stands = scenario.sheet.stand_plural();
    flow.part("Making the armies", "Whoever has the scissors", None);
    let steps = [
        format!("Cut along the solid lines. Each strip makes one {stand}, or one commander."),
        "Fold it in half on the middle dotted line, with the soldiers outside, and glue them back to back.".into(),
        "Fold the two ends outwards to make the base. Its thick edge is the front. A coin underneath steadies it."
            .into(),
        format!("Put {stands} of one kind together as a unit: in two ranks, if it has more than three."),
    ];
    for (step, nth) in steps.iter().zip(1..) {
        flow.item(&format!("{nth}."), step, BODY);
    }
    flow.at.y += 6.0;
    ruler(flow);
    for objective in &scenario.objectives {
        let size = objective.outline.size();
        let floor = tent_floor(size, flow.width() - 2.0);
        let colour = scenario.armies[objective.held_by].colour;
        let tent = paper_tent(floor, colour, &objective.name, flow.ink == Ink::Outline);
        let mut advice =
            format!("To make {}, fold the walls back to a point and glue the tabs inside.", objective.name);
        if floor != size {
            advice += &format!(" It is too big for the page, so stand it on card of {} × {} inches.", size.x, size.y);
        }
        flow.need(tent.size.y + 22.0);
        flow.prose(&advice, BODY);
        flow.centred(&tent.svg, tent.size);
    }
}

fn ruler(flow: &mut Flow) {
    flow.need(60.0);
    flow.block(flow.at, vec2(6.0 * POINTS_PER_INCH, 0.6), INK);
    for quarter in 0..=24u8 {
        let at = flow.at + vec2(f32::from(quarter) * POINTS_PER_INCH / 4.0, 0.0);
        flow.block(at - vec2(0.25, 0.0), vec2(0.5, [12.0, 4.0, 8.0, 4.0][usize::from(quarter % 4)]), INK);
        if quarter % 4 == 0 {
            flow.text(at + vec2(3.0, 5.0), &(quarter / 4).to_string(), NOTE.coloured(INK));
        }
    }
    flow.at.y += 19.0;
    flow.prose("This ruler is 6 inches (152 mm) long. If it isn't, print again at actual size.", NOTE);
    flow.at.y += 4.0;
}

pub fn army(flow: &mut Flow, side: Side) {
    let scenario = flow.scenario;
    let army = &scenario.armies[side].name;
    let mut kinds: BTreeMap<(TroopId, Look, &str), usize> = BTreeMap::new();
    for id in scenario.armies[side].pieces.iter() {
        let (piece, troop) = (&scenario.pieces[id], scenario.troop(id));
        let name = if piece.is_commander { &piece.name } else { &troop.name };
        *kinds.entry((piece.troop, Look::of(scenario, id), name)).or_default() += usize::from(troop.stands);
    }
    let mut strips: Vec<(Arc<str>, Vec2)> = Vec::new();
    for ((troop, look, name), count) in kinds {
        let strip = paper_stand(look, scenario.troops[troop].base, [name, army], flow.ink == Ink::Outline);
        strips.extend(std::iter::repeat_n((strip.svg.into(), strip.size), count));
    }
    // Tallest first, so that rows are even and one cut serves a whole row.
    strips.sort_by(|a, b| b.1.y.total_cmp(&a.1.y));

    flow.blank_part(&format!("Paper soldiers: {army}"), "Cut out once, on thin card", Some(side));
    let (mut at, mut row) = (Vec2::splat(CUT_MARGIN), 0.0f32);
    for (svg, size) in strips {
        if at.x + size.x > flow.paper.x - CUT_MARGIN {
            (at, row) = (vec2(CUT_MARGIN, at.y + row), 0.0);
        }
        if at.y + size.y > flow.paper.y - MARGIN {
            flow.new_page();
            at = Vec2::splat(CUT_MARGIN);
        }
        flow.drawing(at, size, svg);
        (at.x, row) = (at.x + size.x, row.max(size.y));
    }
}
