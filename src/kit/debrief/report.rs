//! The debrief as one web page that needs no other file. Every word from a person passes through `text`.

use html_escape::encode_text as text;

use super::{Debrief, Fate, Losses, chart};
use crate::art::palette::{hex, strong};
use crate::art::{Look, map_of, standing};
use crate::kit::joined;
use crate::scenario::{PieceId, Side};

pub fn report(debrief: &Debrief) -> String {
    let sheet = &debrief.scenario.sheet;
    let (title, stands) = (text(&debrief.title), text(&debrief.stands()).into_owned());
    let sources = joined(sheet.history.sources.iter().map(String::as_str), "; ");
    let sources = if sources.is_empty() { sources } else { format!("Sources: {sources}.") };
    let questions = match each(&debrief.questions, |question| format!("<li>{}</li>", text(question))) {
        none if none.is_empty() => none,
        items => format!("<h2>To talk about</h2><ol>{items}</ol>"),
    };
    format!(
        r#"<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{css}</style>
</head>
<body>
<header>{first}<div><p>{title}</p><h1>{headline}</h1><p>{explanation}</p></div>{second}</header>
<main>
<div class="pair">
<section><h2>Strength by turn</h2>{chart}<p class="note">Each army's {stands} on the table or still to arrive.</p></section>
<section><h2>Losses by command</h2><table>{losses}</table><p class="note">A bar shows the {stands} that are left.</p></section>
</div>
<h2>Luck</h2>
<div class="pair">{luck}</div>
<p class="note">{how_luck}</p>
<h2>Where the armies went</h2>
<p class="note">{how_map}</p>
{map}
<h2>Your battle and the real one</h2>
{comparison}
{fates}
{questions}
</main>
<footer>{credit}</footer>
</body>
</html>
"#,
        css = include_str!("report.css"),
        first = champion(debrief, Side::First),
        second = champion(debrief, Side::Second),
        headline = text(&debrief.headline),
        explanation = text(&debrief.explanation),
        chart = chart::strength(debrief),
        losses = each(Side::BOTH, |side| losses(debrief, side)),
        luck = each(Side::BOTH, |side| luck(debrief, side)),
        how_luck = Debrief::HOW_LUCK,
        how_map = Debrief::HOW_MAP,
        map = map_of(&debrief.scenario, &debrief.markers, Debrief::HOLLOW),
        comparison = comparison(debrief),
        fates = fates(debrief),
        credit = text(&joined([sources.as_str(), &sheet.credit, "A historical simulation, played in Sandtable."], " ")),
    )
}

fn each<T>(items: impl IntoIterator<Item = T>, markup: impl FnMut(T) -> String) -> String {
    items.into_iter().map(markup).collect()
}

fn tint(debrief: &Debrief, side: Side) -> String {
    format!(r#"style="--side:{}""#, hex(strong(debrief.scenario.armies[side].colour)))
}

/// A side's commander in chief, or whoever it has.
fn champion(debrief: &Debrief, side: Side) -> String {
    let scenario = &debrief.scenario;
    let rank = |&piece: &PieceId| (!scenario.pieces[piece].in_chief, !scenario.pieces[piece].is_commander);
    let chief = scenario.armies[side].pieces.iter().min_by_key(rank);
    each(chief, |piece| standing(Look::of(scenario, piece), false))
}

fn losses(debrief: &Debrief, side: Side) -> String {
    let row = |losses: &Losses, cell: &str| {
        let share = |stands: u32| 100 * stands / losses.started.max(1);
        format!(
            r#"<tr {}><{cell}>{}</{cell}><td><div class="bar"><div class="left" style="width:{}%"></div><div class="escaped" style="width:{}%"></div></div></td><{cell}>{}</{cell}></tr>"#,
            tint(debrief, side),
            text(&losses.name),
            share(losses.left),
            share(losses.escaped),
            losses.summary(),
        )
    };
    row(&debrief.total(side), "th") + &each(debrief.commands.iter().filter(|it| it.side == side), |it| row(it, "td"))
}

fn luck(debrief: &Debrief, side: Side) -> String {
    let sentence = debrief.luck[side].sentence(&debrief.scenario.armies[side].name);
    format!(r#"<p class="card" {}>{}</p>"#, tint(debrief, side), text(&sentence))
}

fn comparison(debrief: &Debrief) -> String {
    let story = each(&debrief.story, |(turn, point)| format!("<tr><th>Turn {turn}</th><td>{}</td></tr>", text(point)));
    let mut real = each(&debrief.history, |paragraph| format!("<p>{}</p>", text(paragraph)));
    if !(real.is_empty() && debrief.comparison.is_empty()) {
        real = format!("<section><h3>The real battle</h3><p><b>{}</b></p>{real}</section>", text(&debrief.comparison));
    }
    format!(
        r#"<div class="pair"><section><h3>Your battle</h3><table class="story">{story}</table></section>{real}</div>"#
    )
}

fn fates(debrief: &Debrief) -> String {
    if debrief.commanders.is_empty() {
        return String::new();
    }
    let row = |fate: &Fate| {
        let (piece, yours, real) = (&debrief.scenario.pieces[fate.piece], &fate.yours, text(&fate.real));
        let (name, army) = (text(&piece.name), text(&debrief.scenario.armies[piece.side].name));
        let tint = tint(debrief, piece.side);
        format!(r#"<tr {tint}><th>{name}</th><td class="note">{army}</td><td>{yours}</td><td>{real}</td></tr>"#)
    };
    let real = if debrief.commanders.iter().all(|fate| fate.real.is_empty()) { "" } else { "In the real one" };
    let header = format!("<tr><th>Commander</th><th>Side</th><th>In your battle</th><th>{real}</th></tr>");
    format!(r#"<h2>The commanders</h2><table class="fates">{header}{}</table>"#, each(&debrief.commanders, row))
}
