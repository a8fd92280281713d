//! What a class looks back on. The debrief screen and the exported report both show this one summary.

mod chart;
mod dice;
mod luck;
mod movements;
mod report;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use dice::{as_text, dice_csv};
pub use luck::Luck;
pub use report::report;

use index_vec::{IndexVec, index_vec};

use super::{joined, name_and_date, paragraphs, questions};
use crate::art::Marker;
use crate::game::{Author, Entry, Game, Verdict};
use crate::text::{Words, turning_points};
use crate::rules::{Act, Battle, Cause, Event, Piece, Place};
use crate::scenario::{BySide, CommandId, PieceId, Scenario, Side, names};

pub struct Debrief {
    pub scenario: Arc<Scenario>,
    /// The battle, its date and what the class called it.
    pub title: String,
    pub winner: Option<Side>,
    pub headline: String,
    pub explanation: String,
    /// Each side's stands, on the table or still to arrive: at the start, and then after each turn.
    pub strength: Vec<BySide<u32>>,
    pub commands: IndexVec<CommandId, Losses>,
    pub commanders: Vec<Fate>,
    pub luck: BySide<Luck>,
    /// For a map of the movements.
    pub markers: Vec<Marker>,
    /// The turning points, each with its turn.
    pub story: Vec<(u16, String)>,
    /// What really happened, in paragraphs. It is empty while the battle goes on.
    pub history: Vec<String>,
    /// Whether the real battle went the same way. Empty if that isn't known.
    pub comparison: String,
    pub questions: Vec<String>,
}

/// What became of one command's stands.
#[derive(Debug, PartialEq)]
pub struct Losses {
    pub side: Side,
    /// With its player's, if one was typed.
    pub name: String,
    pub started: u32,
    pub lost: u32,
    pub escaped: u32,
    pub left: u32,
    /// Reinforcements that had not arrived.
    pub absent: u32,
}

pub struct Fate {
    pub piece: PieceId,
    pub yours: String,
    /// Often empty.
    pub real: String,
}

impl Debrief {
    pub const HOW_LUCK: &str = "This counts every die thrown in shooting and melee. It can't tell whether the good \
                                dice came when they mattered.";
    /// What a hollow marker means on the map.
    pub const HOLLOW: &str = "lost or escaped";
    pub const HOW_MAP: &str = "Each line runs from a dot, where a unit started, to where it ended the battle.";

    pub fn of(record: &Game) -> Self {
        let (battle, scenario) = (record.battle(), record.scenario());
        let words = Words::new(battle, record.reader());
        let (outcome, history) = (battle.outcome(), &scenario.sheet.history);
        let (headline, explanation) = match words.outcome() {
            Some(result) => result,
            None if record.is_stopped() => (words.stopped(), "Working out who was winning…".into()),
            None => ("The battle is not over".into(), format!("This is how it stands in turn {}.", battle.turn())),
        };
        let looks_back = outcome.is_some() || record.is_stopped();
        // A stopped battle may be taken up again, so it keeps its secrets.
        let may_tell = |text: &str| looks_back && !words.hints_at_secret(text);
        let fate = |(piece, yours): (PieceId, _)| {
            let real = scenario.pieces[piece].fate.trim();
            Fate { piece, yours, real: if may_tell(real) { real.into() } else { String::new() } }
        };
        let mut real_story: Vec<String> = paragraphs(history.text.trim()).map(String::from).collect();
        let paragraphs_written = real_story.len();
        real_story.retain(|paragraph| may_tell(paragraph));
        if looks_back && real_story.len() < paragraphs_written {
            real_story.push("More of the story is told when the battle is over.".into());
        }
        Self {
            scenario: scenario.clone(),
            title: joined([name_and_date(scenario).as_str(), &record.title], " · "),
            winner: outcome.and_then(|outcome| outcome.winner),
            headline,
            explanation,
            strength: strength(record),
            commands: scenario.commands.indices().map(|command| losses(record, command)).collect(),
            commanders: fates(record).into_iter().map(fate).collect(),
            luck: BySide::from_fn(|side| Luck::of(record, side)),
            markers: movements::markers(record),
            story: story(record),
            history: real_story,
            comparison: comparison(battle).unwrap_or_default(),
            questions: questions(scenario).into_iter().filter(|question| may_tell(question)).collect(),
        }
    }

    /// Says who was winning a stopped battle.
    pub fn add_verdict(&mut self, record: &Game, verdict: &Verdict) {
        self.explanation = Words::new(record.battle(), record.reader()).verdict(verdict);
    }

    pub fn turns(&self) -> usize {
        self.strength.len() - 1
    }

    /// For a plot of strength: the last mark and the step between marks, for turns and then for stands.
    pub fn axes(&self) -> [(usize, usize); 2] {
        let most = self.strength.iter().flatten().copied().max().unwrap_or(0).max(1) as usize;
        let (turns, step) = (self.turns().max(1), most.div_ceil(80) * 10);
        [(turns, turns.div_ceil(16)), (most.next_multiple_of(step), step)]
    }

    /// "stands", or the scenario's own word.
    pub fn stands(&self) -> String {
        self.scenario.sheet.stand_plural()
    }

    /// A whole side's stands.
    pub fn total(&self, side: Side) -> Losses {
        let sum = |count: fn(&Losses) -> u32| self.commands.iter().filter(|it| it.side == side).map(count).sum();
        let (started, lost) = (sum(|it| it.started), sum(|it| it.lost));
        let name = self.scenario.armies[side].name.clone();
        Losses {
            side,
            name,
            started,
            lost,
            escaped: sum(|it| it.escaped),
            left: sum(|it| it.left),
            absent: sum(|it| it.absent),
        }
    }
}

impl Losses {
    /// "6 left, 18 lost, 6 escaped".
    pub fn summary(&self) -> String {
        let escaped = if self.escaped > 0 { format!(", {} escaped", self.escaped) } else { String::new() };
        let absent = if self.absent > 0 { format!(", {} not arrived", self.absent) } else { String::new() };
        format!("{} left, {} lost{escaped}{absent}", self.left, self.lost)
    }
}

fn strength(record: &Game) -> Vec<BySide<u32>> {
    let mut turns = Vec::new();
    record.replay(|_, battle| {
        let (turn, now) = (usize::from(battle.turn()), BySide::from_fn(|side| battle.strength(side)));
        turns.resize(turn + 1, now);
        turns[turn] = now;
    });
    turns
}

fn losses(record: &Game, id: CommandId) -> Losses {
    let (scenario, command) = (record.scenario(), &record.scenario().commands[id]);
    let units = || command.pieces.of(record.battle().pieces()).iter().filter(|piece| !piece.is_commander);
    let stands = |places: &[Place]| -> u32 {
        units().filter(|unit| places.contains(&unit.place)).map(|unit| u32::from(unit.stands)).sum()
    };
    let started: u32 = units().map(|unit| u32::from(scenario.troop(unit.id).stands)).sum();
    let escaped = stands(&[Place::Escaped]);
    let left = stands(&[Place::Standing]);
    let absent = stands(&[Place::Reserve]);
    let name = match record.seats[id].name.trim() {
        "" => command.name.clone(),
        player => format!("{} ({player})", command.name),
    };
    Losses { side: command.side, name, started, lost: started - escaped - left - absent, escaped, left, absent }
}

fn fates(record: &Game) -> Vec<(PieceId, String)> {
    let mut exits: IndexVec<PieceId, String> = index_vec![String::new(); record.battle().pieces().len()];
    record.replay(|event, battle| {
        let (piece, how) = match *event {
            Event::Lost { piece, cause: Cause::Shooting, .. } => (piece, "Fell to arrows"),
            Event::Lost { piece, cause: Cause::Melee, .. } => (piece, "Fell fighting alone"),
            Event::Lost { piece, cause: Cause::Peril, .. } => (piece, "Fell among his men"),
            Event::Lost { piece, cause: Cause::Challenge, .. } => (piece, "Fell in single combat"),
            Event::Lost { piece, cause: Cause::Morale, .. } => (piece, "Fled"),
            Event::Lost { piece, cause: Cause::Umpire, .. } => (piece, "Was taken off by the umpire"),
            Event::Escaped { piece } => (piece, "Escaped"),
            _ => return,
        };
        exits[piece] = format!("{how} in turn {}.", battle.turn());
    });
    let fate = |piece: &Piece| match piece.place {
        Place::Reserve if record.battle().outcome().is_none() => "Is still to arrive.".into(),
        Place::Reserve => "Never reached the field.".into(),
        Place::Standing | Place::With(_) => survival(record.battle(), piece).into(),
        Place::Destroyed | Place::Fled | Place::Escaped => exits[piece.id].clone(),
    };
    record.battle().pieces().iter().filter(|piece| piece.is_commander).map(|piece| (piece.id, fate(piece))).collect()
}

fn survival(battle: &Battle, commander: &Piece) -> &'static str {
    match battle.outcome().map(|outcome| outcome.winner) {
        None => "Is still on the field.",
        Some(None) => "Survived.",
        Some(Some(winner)) if winner == commander.side => "Survived, and won.",
        Some(Some(_)) => "Survived, but lost the battle.",
    }
}

fn story(record: &Game) -> Vec<(u16, String)> {
    let mut turn = 0;
    let starts = record.actions().iter().map(|entry| {
        let during = turn;
        for event in &entry.events {
            if let Event::Phase { turn: next, .. } = *event {
                turn = next;
            }
        }
        // Reinforcements arrive as a turn begins; all else that matters happens before it ends.
        if entry.events.iter().any(|event| matches!(event, Event::Arrived { .. })) { turn } else { during }
    });
    let turns: Vec<u16> = starts.collect();
    let points = turning_points(record, record.reader()).into_iter();
    let mut story: Vec<_> = points.map(|(entries, text)| (turns[entries - 1], text)).collect();
    // The first entry sets the table out.
    let steps_in = |entry: &Entry| {
        entry.by == Author::Umpire && !matches!(entry.events.first(), Some(Event::Umpired(Act::End | Act::Resume)))
    };
    if let Some(first) = record.actions().iter().skip(1).position(steps_in) {
        let turn = turns[first + 1];
        story.insert(story.partition_point(|point| point.0 < turn), (turn, "The umpire first steps in.".into()));
    }
    story
}

fn comparison(battle: &Battle) -> Option<String> {
    let scenario = battle.scenario();
    let written = scenario.sheet.history.winner.as_deref()?;
    let real = scenario.armies.position(|side| names::same(&side.name, written))?;
    let name = &scenario.armies[real].name;
    if battle.is_stopped() {
        return Some(format!("The {name} won the real battle."));
    }
    Some(match battle.outcome()?.winner {
        Some(winner) if winner == real => format!("The {name} won the real battle too."),
        Some(_) => format!("History went the other way: the {name} won the real battle."),
        None => format!("The real battle was no draw: the {name} won it."),
    })
}
