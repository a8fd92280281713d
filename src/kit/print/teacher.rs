//! The teacher's pages: the cover, and what pupils are not yet to know.

use super::Ink;
use super::flow::{Flow, Part};
use super::page::{BODY, NOTE, TITLE, Type};
use super::reference::{HOUSE_RULES, private_rules, rule};
use super::worksheet::tells_secret;
use crate::art::picture;
use crate::geometry::vec2;
use crate::kit::{joined, questions};
use crate::game::{Viewer};
use crate::rules::Battle;
use crate::scenario::Picture;

const PLAIN: Type = Type { size: 9.5, ..BODY };

pub fn cover(flow: &mut Flow, parts: &[Part], own_pages: usize) {
    let (scenario, sheet) = (flow.scenario, &flow.scenario.sheet);
    flow.blank_part("Classroom kit", "The teacher", None);
    flow.prose(&joined(["A historical simulation for the classroom", &sheet.date], " · "), Type { size: 10.0, ..NOTE });
    flow.at.y -= 6.0;
    flow.prose(&sheet.name, Type { size: 42.0, ..TITLE.coloured(flow.accent) });
    flow.at.y -= 18.0;
    flow.prose(&sheet.summary, BODY);
    if flow.ink == Ink::Colour {
        flow.centred(&picture(scenario, &Picture::Armies), flow.width() * vec2(1.0, 9.0 / 16.0));
    }

    let mut rows = vec![["In this kit", "Who gets it", "Pages"].map(String::from).to_vec()];
    let mut last = own_pages;
    for part in parts {
        let first = last + 1;
        last += part.pages.len();
        let pages = if first == last { first.to_string() } else { format!("{first} to {last}") };
        rows.push(vec![part.title.clone(), part.readers.clone(), pages]);
    }
    flow.table(&[3.0, 2.6, 1.0], &rows, PLAIN, 1.8);

    let (inches, centimetres) = (scenario.table, (scenario.table * 2.54).round());
    let needs = format!(
        "You need a table or floor of {} × {} inches ({} × {} cm), a dozen dice, scissors, glue, and rulers in inches.",
        inches.x, inches.y, centimetres.x, centimetres.y
    );
    for advice in [
        &needs,
        "Print at actual size (100%, not “fit to page”), so that the soldiers' bases are true.",
        "Print on one side of the paper, so that nobody finds the enemy's briefing on the back of their own.",
    ] {
        flow.item("•", advice, PLAIN);
    }
    flow.at.y += 4.0;
    flow.prose(&sheet.credit, NOTE);
}

pub fn notes(flow: &mut Flow, battle: &Battle) {
    let (scenario, history) = (flow.scenario, &flow.scenario.sheet.history);
    let private = private_rules(battle, Viewer::Teacher);
    let held_back: Vec<_> = questions(scenario).into_iter().filter(|it| tells_secret(scenario, it)).collect();
    let fates: Vec<_> = scenario.pieces.iter().filter(|piece| !piece.fate.trim().is_empty()).collect();
    let sources = joined(history.sources.iter().map(String::as_str), "; ");
    if private.is_empty() && fates.is_empty() && history.text.trim().is_empty() && sources.is_empty() {
        return;
    }
    flow.part("Umpire's notes", "The teacher alone", None);
    if !private.is_empty() {
        flow.heading("Secrets and surprises");
        flow.prose("The quick reference leaves these out, or words them so as to give nothing away.", PLAIN);
        private.iter().for_each(|line| rule(flow, line, PLAIN));
        flow.prose(HOUSE_RULES, NOTE);
    }
    if !held_back.is_empty() {
        flow.heading("To ask afterwards");
        held_back.iter().for_each(|question| flow.item("•", question, PLAIN));
    }
    if !history.text.trim().is_empty() {
        flow.heading("What really happened");
        flow.prose(&history.text, PLAIN);
    }
    if !fates.is_empty() {
        flow.heading("The commanders");
        fates.iter().for_each(|piece| flow.item("•", &format!("{}: {}", piece.name, piece.fate), PLAIN));
    }
    if !sources.is_empty() {
        flow.at.y += 4.0;
        flow.prose(&format!("Sources: {sources}"), NOTE);
    }
}
