//! The two sheets that lie on the table: the rules and the deployment map.

use super::flow::Flow;
use super::page::{BODY, NOTE, SMALL, Type};
use crate::art;
use crate::geometry::{Vec2, degrees, vec2};
use crate::game::{Viewer};
use crate::text::{Line, Words};
use crate::rules::Battle;
use crate::scenario::sheet::Shape;
use crate::scenario::{Arrival, PieceId, Scenario};

pub const HOUSE_RULES: &str = "★ marks a house rule: our ruling on something that the printed rules leave open.";

pub fn rules(flow: &mut Flow, battle: &Battle) {
    flow.part("Quick reference", "Every table", None);
    let sections = Words::new(battle, Viewer::Shared).rulebook();
    for section in sections.iter().filter(|section| !section.table.is_empty()) {
        let shares: Vec<f32> = (0..section.table[0].len()).map(|column| if column == 0 { 1.8 } else { 1.0 }).collect();
        flow.table(&shares, &section.table, SMALL, 1.2);
    }
    flow.prose(HOUSE_RULES, NOTE);
    flow.two_columns();
    let style = Type { size: 9.0, ..SMALL };
    for section in &sections {
        let width = flow.width() - 2.0 * style.size;
        let height = |line: &Line| style.wrap(&line.text, width).len() as f32 * style.leading() + 2.0;
        // A short section is kept in one column.
        flow.need((section.lines.iter().map(height).sum::<f32>() + 26.0).min(240.0));
        let style = if flow.width() > flow.paper.x / 2.0 { Type { size: 10.0, ..BODY } } else { style };
        flow.heading(&section.title);
        section.lines.iter().for_each(|line| rule(flow, line, style));
    }
    flow.at.y += 6.0;
    flow.prose(&flow.scenario.sheet.credit, NOTE);
}

pub fn rule(flow: &mut Flow, line: &Line, style: Type) {
    let numbered = line.text.split_once(". ").filter(|(nth, _)| nth.parse::<u8>().is_ok());
    match numbered {
        _ if line.house => flow.item("★", &line.text, style),
        Some((nth, step)) => flow.item(&format!("{nth}."), step, style.bold()),
        None => flow.item("•", &line.text, style),
    }
}

/// The rules that a viewer knows and the shared sheet leaves out or puts differently.
pub fn private_rules(battle: &Battle, viewer: Viewer) -> Vec<Line> {
    let lines = |viewer| Words::new(battle, viewer).rulebook().into_iter().flat_map(|section| section.lines);
    let shared: Vec<Line> = lines(Viewer::Shared).collect();
    lines(viewer).filter(|line| !shared.contains(line)).collect()
}

pub fn deployment(flow: &mut Flow) {
    let scenario = flow.scenario;
    flow.part("Deployment map", "Every table", None);
    let mut rows = vec![vec!["Set out".to_owned(), "Where".into()]];
    let mut ground: Vec<String> = (scenario.terrain.iter().zip(&scenario.sheet.terrain))
        .map(|(terrain, written)| format!("{} {}", terrain.name, shape(&written.shape)))
        .collect();
    ground.extend(scenario.objectives.iter().map(|it| format!("{} {}", it.name, point(it.outline.centre()))));
    if !ground.is_empty() {
        rows.push(vec!["The ground".into(), ground.join("; ")]);
    }
    for command in &scenario.commands {
        let places: Vec<String> = command.pieces.iter().filter_map(|piece| place(scenario, piece)).collect();
        let later = if command.arrives == Arrival::Deployed { "" } else { ", arriving later" };
        rows.push(vec![format!("{}: {}{later}", scenario.armies[command.side].name, command.name), places.join("; ")]);
    }

    // The map gives way a little, so that the positions can share its page.
    let (map, style) = (art::map(scenario), Type { size: 7.5, ..SMALL });
    let lines = |row: &Vec<String>| {
        let cells = row.iter().zip([0.2, 0.8]).map(|(cell, share)| style.wrap(cell, share * flow.width() - 6.0).len());
        cells.max().unwrap_or(1) as f32
    };
    let table: f32 = rows.iter().map(|row| lines(row) * style.leading() + 2.4).sum();
    let (size, height) = (art::view_size(&map), (flow.room() - table - 30.0).max(0.55 * flow.room()));
    flow.centred(&map, size * (vec2(flow.width(), height) / size).min_element());
    flow.prose("A position is the centre: inches across, then inches up, from the map's bottom left corner.", NOTE);
    flow.table(&[0.2, 0.8], &rows, style, 1.2);
}

/// An attached commander is listed with his unit.
fn place(scenario: &Scenario, id: PieceId) -> Option<String> {
    let piece = Some(&scenario.pieces[id]).filter(|piece| piece.with.is_none())?;
    let name = if piece.is_commander { &piece.name } else { &scenario.troop(id).name };
    let mut place = format!("{name} {}", point(piece.start.centre));
    if piece.start.facing.dot(scenario.armies[piece.side].forward) < 0.999 {
        place += &format!(" facing {:.0}° clockwise from up", degrees(piece.start.facing).rem_euclid(360.0));
    }
    if let Some(commander) = scenario.pieces.iter().find(|other| other.with == Some(id)) {
        place += &format!(" with {}", commander.name);
    }
    Some(place)
}

fn shape(shape: &Shape) -> String {
    let at = |&inches: &(f32, f32)| point(inches.into());
    match shape {
        Shape::Oval { centre, size } => format!("{}, an oval {} × {}", at(centre), size.0, size.1),
        Shape::Rectangle { centre, size } => format!("{}, a rectangle {} × {}", at(centre), size.0, size.1),
        Shape::Polygon(corners) => format!("with corners at {}", corners.iter().map(at).collect::<Vec<_>>().join(" ")),
        Shape::Line { from, to, width } => format!("from {} to {}, {width} wide", at(from), at(to)),
    }
}

/// To the nearest quarter of an inch, which is all that a tape measure can do.
fn point(at: Vec2) -> String {
    let at = (at * 4.0).round() / 4.0;
    format!("({},\u{a0}{})", at.x, at.y)
}
