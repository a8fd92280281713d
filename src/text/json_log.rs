//! A battle as JSON Lines, one for each event. docs/cli.md lists the fields, which are a public interface.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Game, Verdict, Viewer, Words};
use crate::geometry::{Outline, Vec2};
use crate::rules::{Act, Battle, Event, Move, Purpose, Roll, Target, Throw};
use crate::scenario::{ObjectiveId, Phase, PieceId, Side};

#[derive(Serialize)]
struct Entry<'a> {
    turn: u16,
    phase: Phase,
    event: &'static str,
    #[serde(flatten)]
    fields: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<Vec<Listed<'a>>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: usize,
    side: &'a str,
    #[serde(rename = "type")]
    kind: &'a str,
    name: &'a str,
    command: Option<&'a str>,
    stands: u8,
    height: u8,
    corners: [[f64; 2]; 4],
    attached_to: Option<PieceId>,
    engaged_with: Vec<PieceId>,
}

impl Game {
    /// Who may read this battle's log: everyone, until there is no secret left to keep.
    pub fn reader(&self) -> Viewer {
        if self.battle().outcome().is_some() { Viewer::Teacher } else { Viewer::Shared }
    }

    /// Calls `write` with each line, without its line end. A stopped battle's verdict makes its last line.
    pub fn json_lines<E>(
        &self,
        with_pieces: bool,
        verdict: Option<&Verdict>,
        mut write: impl FnMut(String) -> Result<(), E>,
    ) -> Result<(), E> {
        let line = |battle: &Battle, event: &'static str, fields: Value, text: Option<String>| {
            let pieces = with_pieces.then(|| on_table(battle));
            let entry = Entry { turn: battle.turn(), phase: battle.step().phase, event, fields, text, pieces };
            serde_json::to_string(&entry).expect("a line holds only text, numbers and lists")
        };
        let mut battle = Battle::new(self.scenario().clone());
        for event in self.events() {
            battle.apply(event);
            let Some((name, fields)) = describe(self, &battle, event) else { continue };
            write(line(&battle, name, fields, Words::new(&battle, self.reader()).event(event)))?;
        }
        let Some(verdict) = verdict else { return Ok(()) };
        let words = Words::new(&battle, self.reader());
        let fields = json!({
            "winner": null,
            "result": words.stopped(),
            "stopped": true,
            "games": verdict.now.games,
            "chances": verdict.now.to_json(self.scenario()),
            "draws": verdict.now.of_draw(),
            "start_chances": verdict.start.to_json(self.scenario()),
        });
        write(line(&battle, "end", fields, Some(format!("{}. {}", words.stopped(), words.verdict(verdict)))))
    }
}

fn describe(record: &Game, battle: &Battle, event: &Event) -> Option<(&'static str, Value)> {
    let scenario = battle.scenario();
    let side = |side: Option<Side>| side.map(|side| &scenario.armies[side].name);
    Some(match event {
        Event::Called(_) => return None,
        Event::Started { challenges, .. } => {
            let (name, sides) = (&scenario.sheet.name, scenario.armies.each_ref().map(|army| &army.name));
            let (table, seed) = (point(scenario.table), record.seed());
            ("start", json!({"scenario": name, "table": table, "sides": sides, "seed": seed, "challenges": challenges}))
        }
        Event::Phase { .. } => ("phase", json!({"side": side(battle.step().side)})),
        Event::Placed(put) => ("place", journey(put)),
        Event::Moved(travel) => ("move", journey(travel)),
        Event::Retreated(travel) => ("retreat", journey(travel)),
        Event::Charged(charge) => {
            let target = match charge.target {
                Target::Piece(piece) => piece.index(),
                Target::Objective(objective) => objective_id(battle, objective),
            };
            let Move { piece, path: points, .. } = &charge.run;
            ("charge", json!({"piece": piece, "target": target, "face": charge.face, "path": path(points)}))
        }
        Event::Chose { piece, target } => ("choose", json!({"piece": piece, "target": target})),
        Event::Rolled { roll, throw } => rolled(roll, throw),
        Event::Lost { piece, stands, cause, .. } => {
            ("loss", json!({"piece": piece, "stands": stands, "left": battle.piece(*piece).stands, "cause": cause}))
        }
        Event::Restored { piece, stands } => ("restore", json!({"piece": piece, "left": stands})),
        Event::Captured { objective, by } => {
            ("capture", json!({"piece": by, "target": objective_id(battle, *objective)}))
        }
        Event::EscapeOpened { .. } => ("escape_opens", json!({})),
        Event::Escaped { piece } => ("escape", json!({"piece": piece})),
        Event::Arrived { command } => ("arrive", json!({"command": scenario.commands[*command].name})),
        Event::Challenged { piece, target } => ("challenge", json!({"piece": piece, "target": target})),
        Event::Answered { piece, accepted } => ("answer", json!({"piece": piece, "accepted": accepted})),
        Event::Umpired(act) => {
            let fields = match act {
                Act::Move { piece, .. } => json!({"act": "move", "piece": piece}),
                Act::SetStands { piece, stands } => json!({"act": "set_stands", "piece": piece, "stands": stands}),
                Act::RevealSecrets => json!({"act": "reveal"}),
                Act::OpenEscape => json!({"act": "open_escape"}),
                Act::Rewind { from_turn } => json!({"act": "rewind", "from_turn": from_turn}),
                Act::End => json!({"act": "end"}),
                Act::Resume => json!({"act": "resume"}),
            };
            ("umpire", fields)
        }
        Event::Ended(outcome) => {
            ("end", json!({"winner": side(outcome.winner), "result": scenario.victory[outcome.row].title}))
        }
    })
}

fn rolled(roll: &Roll, throw: &Throw) -> (&'static str, Value) {
    let dice: Vec<_> =
        roll.needs_each().enumerate().map(|(die, needs)| json!({"face": throw.face(die), "needs": needs})).collect();
    let mut fields = json!({"for": roll.purpose, "piece": roll.piece, "dice": dice, "hits": roll.hits(throw)});
    if let Some(target) = roll.target {
        fields["target"] = json!(target);
    }
    match roll.purpose {
        Purpose::Shoot | Purpose::Melee | Purpose::Commander => ("roll", fields),
        Purpose::Morale | Purpose::Arrival => ("test", fields),
        Purpose::Challenge => {
            ("duel", json!({"piece": roll.piece, "target": roll.target, "faces": [throw.face(0), throw.face(1)]}))
        }
    }
}

fn journey(travel: &Move) -> Value {
    let mut fields = json!({"piece": travel.piece, "path": path(&travel.path)});
    if let Some(unit) = travel.joins {
        fields["joins"] = json!(unit);
    }
    fields
}

fn on_table(battle: &Battle) -> Vec<Listed<'_>> {
    let scenario = battle.scenario();
    let corners = |outline: &Outline| outline.corners().map(point);
    let pieces = battle.pieces().iter().filter(|piece| piece.is_on_table()).map(|piece| Listed {
        id: piece.id.index(),
        side: &scenario.armies[piece.side].name,
        kind: &scenario.troop(piece.id).name,
        name: &scenario.pieces[piece.id].name,
        command: Some(&scenario.commands[scenario.pieces[piece.id].command].name),
        stands: piece.stands,
        height: battle.height(piece),
        corners: corners(&piece.outline),
        attached_to: piece.unit(),
        engaged_with: battle.foes(piece.id).collect(),
    });
    let objectives = scenario.objectives.iter_enumerated().map(|(id, objective)| Listed {
        id: objective_id(battle, id),
        side: &scenario.armies[battle.holder(id)].name,
        kind: "Tent",
        name: &objective.name,
        command: None,
        stands: 0,
        height: scenario.height(objective.outline.centre()),
        corners: corners(&objective.outline),
        attached_to: None,
        engaged_with: Vec::new(),
    });
    pieces.chain(objectives).collect()
}

/// Objectives are numbered after the pieces.
fn objective_id(battle: &Battle, objective: ObjectiveId) -> usize {
    battle.pieces().len() + objective.index()
}

fn path(points: &[Vec2]) -> Vec<[f64; 2]> {
    points.iter().copied().map(point).collect()
}

/// To four places, which is far finer than the rules measure.
fn point(point: Vec2) -> [f64; 2] {
    point.to_array().map(|inches| (f64::from(inches) * 1e4).round() / 1e4 + 0.0)
}
