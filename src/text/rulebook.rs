//! The complete rules of one battle as a quick reference, with our own rulings marked.

use super::Words;
use super::grammar::{capital, inches, number, or_more, sentence};
use crate::scenario::{Arrival, Condition, Effect, Phase, Resolved, RuleId, Scenario, TroopId, Victory, Who};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub lines: Vec<Line>,
    /// The header row first. Often empty.
    pub table: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// Our ruling, not part of the printed rules.
    pub house: bool,
}

fn printed(text: impl Into<String>) -> Line {
    Line { text: text.into(), house: false }
}

fn house(text: impl Into<String>) -> Line {
    Line { text: text.into(), house: true }
}

impl Words<'_> {
    pub fn rulebook(&self) -> Vec<Section> {
        let section = |title: &str, lines| Section { title: title.into(), lines, table: Vec::new() };
        let sections = [
            section("Each turn", self.sequence()),
            Section { table: self.troop_table(), ..section("Troops", self.units()) },
            section("Moving", self.moving()),
            section("Shooting", self.shooting()),
            section("Charging", charging()),
            section("Melee", self.melee()),
            section("Commanders", self.commanders()),
            section("The battlefield", self.battlefield()),
            section("Special rules", self.special_rules()),
            section("Challenges", if self.battle.has_challenges() { challenges() } else { Vec::new() }),
            section("Winning", self.winning()),
        ];
        sections.into_iter().filter(|section| !section.lines.is_empty()).collect()
    }

    fn sequence(&self) -> Vec<Line> {
        let scenario = self.scenario();
        let first = scenario.first_side();
        let phases = scenario.steps[Scenario::FIRST_STEP..].iter().filter_map(|step| match (step.phase, step.side) {
            (Phase::Move, Some(side)) => Some(format!("{} move", self.side(side))),
            (Phase::Shoot, Some(side)) => Some(format!("{} shoot", self.side(side))),
            (Phase::Charge, Some(side)) if side == first => Some("Both sides charge".into()),
            (Phase::Melee, None) => Some("Melee".into()),
            (Phase::Retreat, Some(side)) if side == first => Some("Retreats".into()),
            _ => None,
        });
        let mut lines: Vec<_> = phases.zip(1..).map(|(phase, nth)| printed(format!("{nth}. {phase}"))).collect();
        lines.push(house(format!("The {} make all their charges first.", self.side(first))));
        lines.push(house("Before turn 1, each side may rearrange its army inside its box."));
        for (id, command) in scenario.commands.iter_enumerated() {
            let when = match command.arrives {
                Arrival::Deployed => continue,
                Arrival::Turn(turn) => format!("on turn {turn}"),
                Arrival::Roll { from_turn, needs } => {
                    format!("on a roll of {}, tried each turn from turn {from_turn}", or_more(needs))
                }
            };
            lines.push(printed(format!("{} arrive {when}.", self.reinforcements(id))));
        }
        lines
    }

    fn units(&self) -> Vec<Line> {
        let stand = self.stand();
        vec![
            printed(format!("A unit that is down to one {stand} loses that {stand} too, at once.")),
            house(format!(
                "Take lost {} from the back. Always measure a unit as if it were whole.",
                self.stand_plural()
            )),
            house("Distances are in inches, between the nearest edges."),
        ]
    }

    fn troop_table(&self) -> Vec<Vec<String>> {
        let scenario = self.scenario();
        let stands = capital(&self.stand_plural());
        let header = ["Troops", &stands, "Move", "Melee hits on", "Range", "Shots hit on"].map(String::from);
        let in_use = |id: TroopId| scenario.pieces.iter().any(|piece| piece.troop == id);
        let rows = scenario.troops.iter_enumerated().filter(|&(id, _)| in_use(id)).map(|(id, troop)| {
            let on_foot = id >= scenario.sheet.troops.len() && !troop.figure.is_mounted();
            vec![
                format!("{}{}", troop.name, if on_foot { " on foot" } else { "" }),
                troop.stands.to_string(),
                number(troop.speed),
                or_more(troop.melee),
                troop.shoots.map_or("–".into(), |_| number(troop.range)),
                troop.shoots.map_or("–".into(), or_more),
            ]
        });
        [header.to_vec()].into_iter().chain(rows).collect()
    }

    fn moving(&self) -> Vec<Line> {
        let keeps_away = |rule: &crate::scenario::Rule| {
            matches!(rule.effect, Effect::KeepsAway(_)) && rule.who.pieces.len() == self.battle.pieces().len()
        };
        let mut lines = vec![
            printed("Each unit may move once a turn, up to its Move."),
            house("Go in any direction, round corners if you like, and end facing any way. Measure from the centre."),
            house("Units can't pass through each other, end on top of each other or hang over the table's edge."),
            house("A unit needs a gap as wide as its front."),
        ];
        if !self.scenario().rules.iter().any(keeps_away) {
            lines.push(house("End a move at least 0.25 inches from the enemy."));
        }
        lines
    }

    fn shooting(&self) -> Vec<Line> {
        let (stand, scenario) = (self.stand(), self.scenario());
        if scenario.troops.iter().all(|troop| troop.shoots.is_none()) {
            return Vec::new();
        }
        let mut lines = vec![
            printed(format!("Roll one die for each {stand}. Each hit removes an enemy {stand}.")),
            printed("If any part of a unit is in range, all of it shoots."),
            printed("Units in a melee can't shoot or be shot at."),
            house("Each unit shoots once a turn, at one target. It may also move and charge."),
            house("Other units never block a shot."),
        ];
        if !scenario.rules.iter().any(|rule| rule.effect == Effect::ShootsAheadOnly) {
            lines.push(house("Units shoot in any direction."));
        }
        lines
    }

    fn melee(&self) -> Vec<Line> {
        let stand = self.stand();
        vec![
            printed(format!("Both sides roll at once, one die for each {stand}. Each hit removes an enemy {stand}.")),
            printed("If both survive, they fight on next turn."),
            house("A unit in a melee can't move, shoot or charge."),
            house("A unit that faces several enemies chooses one to roll against. Spare hits are lost."),
            house("A unit always rolls at least one die."),
        ]
    }

    fn commanders(&self) -> Vec<Line> {
        let scenario = self.scenario();
        let Some(commander) = scenario.pieces.position(|piece| piece.is_commander) else { return Vec::new() };
        let face = or_more(scenario.troop(commander).melee);
        let mut lines = vec![
            printed(format!("A commander with a unit adds one die in melee, hitting on {face}. He doesn't shoot.")),
            printed("He can't be shot at or charged while he is with a unit."),
            house("He goes with his unit, or makes his own move before it moves. He can't leave it in a melee."),
            house("He joins a unit by reaching it in his move. Each unit may have only one commander."),
            house("If the unit that he joins has yet to move, it may go only as far as he has left."),
            house("Alone, he may pass through friends, and may charge. He rolls one die, and one hit removes him."),
        ];
        if !scenario.rules.iter().any(|rule| rule.effect == Effect::CannotBeTargeted) {
            lines.push(house("Alone, he can be shot at as well as charged."));
        }
        lines
    }

    fn battlefield(&self) -> Vec<Line> {
        let scenario = self.scenario();
        let mut lines =
            vec![printed(format!("The table is {} by {}.", number(scenario.table.x), inches(scenario.table.y)))];
        if scenario.terrain.iter().any(|terrain| terrain.height > 0) {
            lines.push(house("A unit is on a hill if its centre is."));
        }
        for (id, terrain) in scenario.terrain.iter_enumerated() {
            let ground = self.ground(id);
            let clause = |who: &Who, all: String, some: &dyn Fn(String) -> String| match who.pieces.len() {
                0 => None,
                count if count == scenario.pieces.len() => Some(all),
                _ => Some(some(self.who(who).name)),
            };
            let slow = format!("every inch in {ground} counts as two");
            let effects = [
                clause(&terrain.blocks, format!("nobody can enter {ground}"), &|who| {
                    format!("{who} can't enter {ground}")
                }),
                clause(&terrain.slows, slow.clone(), &|who| format!("{slow} for {who}")),
                terrain.is_crossing.then(|| format!("{ground} is a way across the water")),
                terrain.stops_shots.then(|| format!("nobody can shoot through {ground}")),
            ];
            for line in effects.iter().flatten().map(|effect| printed(sentence(effect))) {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        for (id, objective) in scenario.objectives.iter_enumerated() {
            let (name, holder) = (&objective.name, self.side(objective.held_by));
            let inside = self.secret(id).map_or(String::new(), |secret| format!(", with {secret} inside"));
            lines.push(printed(format!(
                "The {holder} hold {name}{inside}. The enemy captures it by charging it while no unit of the {holder} \
                 is touching it."
            )));
            lines.push(house(format!("Nobody can move through {name}. Once captured, it can't be taken back.")));
        }
        lines
    }

    fn special_rules(&self) -> Vec<Line> {
        let scenario = self.scenario();
        let applies = |id: &RuleId| {
            let fitting = &scenario.rules[*id].who.pieces;
            fitting.is_empty() || fitting.iter().any(|&piece| scenario.pieces[piece].rules.contains(id))
        };
        let shown: Vec<RuleId> = scenario.rules.indices().filter(applies).filter(|&id| self.is_announced(id)).collect();
        let rules = shown.iter().map(|&id| (id, &scenario.rules[id]));
        let lines = rules.flat_map(|(id, rule)| {
            let ruling = match rule.effect {
                Effect::Retreats(_) => Some("A retreat goes in a straight line, within 45° of straight back.".into()),
                Effect::ShootsAheadOnly => Some("In front means ahead of the line of the unit's front edge.".into()),
                Effect::StaysNear { objective, .. } if self.who(&rule.who).is_one => {
                    Some(format!("If his unit goes too far from {}, he stays behind.", self.landmark(objective)))
                }
                _ => None::<String>,
            };
            [Line { text: self.rule(id), house: rule.house }].into_iter().chain(ruling.map(house))
        });
        let mut lines: Vec<Line> = lines.collect();
        let is_sometimes_replaced = |(index, &earlier): (usize, &RuleId)| {
            let earlier = &scenario.rules[earlier];
            shown[index + 1..].iter().map(|&later| &scenario.rules[later]).any(|later| {
                later.effect.replaces(&earlier.effect) && earlier.who.pieces.iter().any(|&piece| later.who.has(piece))
            })
        };
        if shown.iter().enumerate().any(is_sometimes_replaced) {
            lines.push(house("Where two of these rules set the same thing for one piece, the later counts."));
        }
        lines
    }

    fn winning(&self) -> Vec<Line> {
        let scenario = self.scenario();
        // Rows that wait for nightfall can't be reached after one that every nightfall fits.
        let last = scenario.victory.iter().position(|row| is_sure_at_night(&row.when)).unwrap_or(usize::MAX);
        let reachable = scenario.victory.iter().enumerate().filter(|&(id, row)| id <= last || !needs_night(&row.when));
        let (hidden, shown): (Vec<_>, Vec<_>) = reachable.map(|(_, row)| row).partition(|row| self.spoils(&row.when));
        let row = |row: &Victory| {
            // Its title could hint at the hidden row that it is set against.
            let title = match row.winner {
                Some(side) if hidden.iter().any(|other| other.winner == row.winner) => {
                    format!("The {} win", self.side(side))
                }
                _ => row.title.clone(),
            };
            Line { text: sentence(&format!("{title} if {}", self.condition(&row.when))), house: row.house }
        };
        let aims =
            scenario.sheet.sides.iter().zip(&scenario.armies).filter(|(written, _)| !written.aims.trim().is_empty());
        let is_ours = shown.iter().all(|row| row.house);
        let mut lines: Vec<_> = aims
            .map(|(written, side)| Line { text: format!("{}: {}", side.name, written.aims.trim()), house: is_ours })
            .collect();
        let night = format!(
            "Night falls after turn {}. The first of these that fits ends the battle.",
            scenario.sheet.nightfall
        );
        lines.push(house(night));
        lines.extend(shown.into_iter().map(row));
        lines
    }
}

fn charging() -> Vec<Line> {
    vec![
        printed("A charge is the only way into a melee. A unit may charge an enemy that is within its Move."),
        house(
            "Charge in a straight line, and end square against the enemy's front, side or rear, whichever you started \
             opposite.",
        ),
        house(
            "With no room to square up, go straight on until you touch. Failing that, go round to the nearest free \
             place that your Move reaches. It still counts as the face that you started opposite.",
        ),
        house("A unit that has been charged can't charge. Several units may gang up on one enemy."),
    ]
}

fn challenges() -> Vec<Line> {
    vec![
        house("Once a battle, in his charge phase, each commander may challenge an enemy commander within 6 inches."),
        house("Refusing costs nothing. If it is accepted, each rolls a die, again on a tie, and the lower falls."),
    ]
}

fn is_sure_at_night(condition: &Condition<Resolved>) -> bool {
    match condition {
        Condition::All(parts) => parts.iter().all(is_sure_at_night),
        Condition::Any(parts) => parts.iter().any(is_sure_at_night),
        other => matches!(other, Condition::Nightfall | Condition::EndOfTurn),
    }
}

fn needs_night(condition: &Condition<Resolved>) -> bool {
    match condition {
        Condition::All(parts) => parts.iter().any(needs_night),
        Condition::Any(parts) => parts.iter().all(needs_night),
        other => matches!(other, Condition::Nightfall),
    }
}
