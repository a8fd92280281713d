//! Holds a sheet to the limits. Whatever is beyond one is reported and replaced, so that the other checks can go on.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::limits::*;
use super::sheet::{Command, FORMAT, Inches, Rule, Shape, Sheet, Side, Terrain, Troop};
use super::{Arrival, Condition, Effect, Picture, Problems, When};

/// A copy within every limit, or nothing if the sheet is too far gone for that.
pub fn within_limits(sheet: &Sheet, problems: &mut Problems) -> Option<Sheet> {
    if sheet.format > FORMAT {
        problems.error("format", newer_format(sheet.format));
        return None;
    }
    let mut sheet = sheet.clone();
    let mut bounds = Bounds { problems, table: sheet.table, clauses: 0, hopeless: false };
    bounds.sheet(&mut sheet);
    (!bounds.hopeless).then_some(sheet)
}

pub fn newer_format(format: u32) -> String {
    format!(
        "this scenario is in format {format}, and this Sandtable reads up to format {FORMAT}; get a newer Sandtable"
    )
}

struct Bounds<'a> {
    problems: &'a mut Problems,
    table: Inches,
    clauses: usize,
    hopeless: bool,
}

impl Bounds<'_> {
    fn sheet(&mut self, sheet: &mut Sheet) {
        self.number("format", "the format", &mut sheet.format, 1..=FORMAT);
        let table = sheet.table;
        self.pair("table", "the table's width or depth", &mut sheet.table, TABLE);
        // Positions can't be judged against a table of no sensible size.
        self.table = if table == sheet.table { table } else { (*TABLE.end(), *TABLE.end()) };
        sheet.table = self.table;
        if sheet.nightfall == 0 {
            self.problems
                .error("nightfall", "with nightfall at 0 the battle can't end; give its last turn, such as 12");
            sheet.nightfall = *TURNS.end();
        }
        self.number("nightfall", "nightfall", &mut sheet.nightfall, TURNS);
        self.name("name", &mut sheet.name);
        self.name("date", &mut sheet.date);
        self.name("stand_word", &mut sheet.stand_word);
        self.name("stand_plural", &mut sheet.stand_plural);
        self.text("summary", &mut sheet.summary);
        self.text("credit", &mut sheet.credit);
        self.each("sequence", "steps", &mut sheet.sequence, LIST, |_, _, _| {});
        self.each("troops", "troop types", &mut sheet.troops, TROOPS, Self::troop);
        self.each("terrain", "pieces of terrain", &mut sheet.terrain, TERRAIN, Self::terrain);
        self.each("objectives", "objectives", &mut sheet.objectives, OBJECTIVES, |this, path, objective| {
            this.name(&format!("{path}.name"), &mut objective.name);
            this.point(&format!("{path}.at"), &mut objective.at);
            this.pair(&format!("{path}.size"), "an objective's size", &mut objective.size, OBJECTIVE_SIZE);
            objective.secret.iter_mut().for_each(|secret| this.name(&format!("{path}.secret"), secret));
        });
        self.sides(&mut sheet.sides);
        self.each("rules", "rules", &mut sheet.rules, RULES, Self::rule);
        self.each("victory", "victory conditions", &mut sheet.victory, LIST, |this, path, row| {
            this.condition(&format!("{path}.when"), &mut row.when, 1);
            this.name(&format!("{path}.title"), &mut row.title);
            this.text(&format!("{path}.text"), &mut row.text);
        });
        self.each("briefing", "pages", &mut sheet.briefing, LIST, |this, path, page| {
            this.name(&format!("{path}.title"), &mut page.title);
            this.text(&format!("{path}.text"), &mut page.text);
            if let Picture::Timeline(dates) = &mut page.picture {
                this.each(&format!("{path}.picture[0]"), "dates", dates, LIST, |this, path, (date, words)| {
                    this.name(path, date);
                    this.text(path, words);
                });
            }
        });
        self.text("history.text", &mut sheet.history.text);
        self.each("history.questions", "questions", &mut sheet.history.questions, LIST, Self::text);
        self.each("history.sources", "sources", &mut sheet.history.sources, LIST, Self::text);
    }

    fn troop(&mut self, path: &str, troop: &mut Troop) {
        self.name(&format!("{path}.name"), &mut troop.name);
        self.words(&format!("{path}.tags"), &mut troop.tags);
        if let Some(base) = &mut troop.base {
            self.pair(&format!("{path}.base"), "a stand's width or depth", base, BASE);
        }
        self.option(path, "stands", &mut troop.stands, STANDS);
        self.option(path, "speed", &mut troop.speed, DISTANCE);
        self.option(path, "melee", &mut troop.melee, FACE);
        self.option(path, "shoots", &mut troop.shoots, FACE);
        self.option(path, "range", &mut troop.range, DISTANCE);
    }

    fn terrain(&mut self, path: &str, terrain: &mut Terrain) {
        self.name(&format!("{path}.name"), &mut terrain.name);
        self.option(path, "height", &mut terrain.height, HEIGHT);
        terrain.blocks.iter_mut().for_each(|words| self.words(&format!("{path}.blocks"), words));
        terrain.slows.iter_mut().for_each(|words| self.words(&format!("{path}.slows"), words));
        self.each(&format!("{path}.dice"), "entries", &mut terrain.dice, LIST, |this, path, (word, dice)| {
            this.clause(path);
            this.name(path, word);
            this.number(path, "the number of dice", dice, DICE);
        });
        let path = &format!("{path}.shape");
        match &mut terrain.shape {
            Shape::Oval { centre, size } | Shape::Rectangle { centre, size } => {
                self.point(&format!("{path}.centre"), centre);
                self.pair(&format!("{path}.size"), "a shape's width or depth", size, SIZE);
            }
            Shape::Polygon(corners) => self.each(&format!("{path}[0]"), "corners", corners, CORNERS, Self::point),
            Shape::Line { from, to, width } => {
                self.point(&format!("{path}.from"), from);
                self.point(&format!("{path}.to"), to);
                self.number(&format!("{path}.width"), "a line's width", width, SIZE);
            }
        }
    }

    fn sides(&mut self, sides: &mut [Side]) {
        if sides.len() != 2 {
            return self.give_up("sides", format!("a battle needs exactly two sides, and this has {}", sides.len()));
        }
        let commands = sides.iter().flat_map(|side| &side.commands);
        let sizes = commands.flat_map(|command| {
            command.units.iter().map(|units| units.len().max(units.at.len()).max(1)).chain([command.commanders.len()])
        });
        let pieces = sizes.fold(0, usize::saturating_add);
        if pieces > PIECES {
            return self.give_up("sides", format!("there are {pieces} units and commanders; the limit is {PIECES}"));
        }
        for (index, side) in sides.iter_mut().enumerate() {
            let path = format!("sides[{index}]");
            self.name(&format!("{path}.name"), &mut side.name);
            self.name(&format!("{path}.beyond"), &mut side.beyond);
            self.text(&format!("{path}.aims"), &mut side.aims);
            self.text(&format!("{path}.briefing"), &mut side.briefing);
            self.text(&format!("{path}.secret_briefing"), &mut side.secret_briefing);
            if let Some(corners) = &mut side.deployment {
                self.point(&format!("{path}.box.from"), &mut corners.from);
                self.point(&format!("{path}.box.to"), &mut corners.to);
            }
            self.each(&format!("{path}.commands"), "commands", &mut side.commands, COMMANDS, Self::command);
        }
    }

    fn command(&mut self, path: &str, command: &mut Command) {
        self.name(&format!("{path}.name"), &mut command.name);
        let arrives = &format!("{path}.arrives");
        match &mut command.arrives {
            Arrival::Deployed => {}
            Arrival::Turn(turn) => self.number(arrives, "the turn", turn, TURNS),
            Arrival::Roll { from_turn, needs } => {
                self.number(arrives, "from_turn", from_turn, TURNS);
                self.number(arrives, "needs", needs, FACE);
            }
        }
        self.each(&format!("{path}.commanders"), "commanders", &mut command.commanders, LIST, |this, path, leader| {
            this.name(&format!("{path}.name"), &mut leader.name);
            this.text(&format!("{path}.fate"), &mut leader.fate);
            leader.at.iter_mut().for_each(|at| this.point(&format!("{path}.at"), at));
        });
        self.each(&format!("{path}.units"), "units", &mut command.units, PIECES, |this, path, units| {
            this.name(&format!("{path}.troop"), &mut units.troop);
            this.option(path, "count", &mut units.count, 1..=PIECES);
            this.option(path, "facing", &mut units.facing, -360.0..=360.0);
            this.each(&format!("{path}.at"), "positions", &mut units.at, PIECES, Self::point);
        });
    }

    fn rule(&mut self, path: &str, rule: &mut Rule) {
        self.name(&format!("{path}.name"), &mut rule.name);
        self.text(&format!("{path}.text"), &mut rule.text);
        self.words(&format!("{path}.who"), &mut rule.who);
        self.each(&format!("{path}.when"), "conditions", &mut rule.when, LIST, |this, path, when| {
            this.clause(path);
            match when {
                When::Against(words) => this.words(path, words),
                When::Near(_, inches) => this.number(path, "the distance", inches, DISTANCE),
                When::DownTo(stands) => this.number(path, "the number of stands", stands, 1..=*STANDS.end()),
                When::If(condition) => this.condition(&format!("{path}[0]"), condition, 1),
                When::Uphill | When::Charging | When::Flanked | When::In(_) | When::TargetIn(_) => {}
            }
        });
        let path = &format!("{path}.effect");
        match &mut rule.effect {
            Effect::MeleeDice(dice) | Effect::ShootingDice(dice) => self.number(path, "the number of dice", dice, DICE),
            Effect::MeleeHitsOn(face)
            | Effect::ShootingHitsOn(face)
            | Effect::Morale(face)
            | Effect::Falls(_, face) => self.number(path, "the number on the die", face, FACE),
            Effect::FightsWith(stands) => self.number(path, "the number of stands", stands, 1..=*STANDS.end()),
            Effect::KeepsAway(inches) | Effect::Retreats(inches) | Effect::MustAdvance(inches) => {
                self.number(path, "the distance", inches, DISTANCE)
            }
            Effect::SlipsBetween(words, inches) => {
                self.words(path, words);
                self.number(path, "the gap", inches, DISTANCE);
            }
            Effect::StaysNear { within, starts_within, .. } => {
                self.number(path, "within", within, 1.0..=*DISTANCE.end());
                self.number(path, "starts_within", starts_within, 0.0..=*within);
            }
            Effect::WordsOnly | Effect::ShootsAheadOnly | Effect::Escapes | Effect::CannotBeTargeted => {}
        }
    }

    fn condition(&mut self, path: &str, condition: &mut Condition, depth: usize) {
        if depth > NESTING {
            return self.give_up(path, format!("conditions are nested too deeply; the limit is {NESTING} levels"));
        }
        self.clause(path);
        let inner = &format!("{path}[0]");
        match condition {
            Condition::All(parts) | Condition::Any(parts) => {
                self.each(inner, "conditions", parts, LIST, |this, path, part| this.condition(path, part, depth + 1))
            }
            Condition::Not(part) => self.condition(inner, part, depth + 1),
            Condition::Turn(turn) => self.number(path, "the turn", turn, TURNS),
            Condition::LostMoreThan(words, share) => {
                self.words(inner, words);
                self.number(path, "the percentage", share, 0..=99);
            }
            Condition::LostAtLeast(words, share) => {
                self.words(inner, words);
                self.number(path, "the percentage", share, 1..=100);
            }
            Condition::Escaped(words, count) => {
                self.words(inner, words);
                self.number(path, "the number that escape", count, 1..=PIECES as u16);
            }
            Condition::Eliminated(words) | Condition::NoneLeft(words) | Condition::Holds(words, _) => {
                self.words(inner, words)
            }
            Condition::EndOfTurn | Condition::Nightfall | Condition::Captured(_) | Condition::MoreStands(_) => {}
        }
    }

    fn clause(&mut self, path: &str) {
        self.clauses += 1;
        if self.clauses == CLAUSES + 1 {
            self.give_up(path, format!("there are too many conditions; the limit is {CLAUSES} in all"));
        }
    }

    fn give_up(&mut self, path: &str, message: String) {
        self.problems.error(path, message);
        self.hopeless = true;
    }

    fn each<T>(
        &mut self,
        path: &str,
        what: &str,
        list: &mut [T],
        most: usize,
        check: impl Fn(&mut Self, &str, &mut T),
    ) {
        if list.len() > most {
            return self.give_up(path, format!("there are {} {what}; the limit is {most}", list.len()));
        }
        for (index, item) in list.iter_mut().enumerate() {
            check(self, &format!("{path}[{index}]"), item);
        }
    }

    fn words(&mut self, path: &str, words: &mut [String]) {
        self.each(path, "words", words, LIST, Self::name);
    }

    fn name(&mut self, path: &str, name: &mut String) {
        *name = super::names::tidy(name);
        self.length(path, "name", name, NAME);
    }

    fn text(&mut self, path: &str, text: &mut String) {
        self.length(path, "text", text, TEXT);
    }

    fn length(&mut self, path: &str, what: &str, text: &mut String, most: usize) {
        if let Some((end, _)) = text.char_indices().nth(most) {
            self.problems
                .error(path, format!("this {what} has {} characters; the limit is {most}", text.chars().count()));
            text.truncate(end);
        }
    }

    fn point(&mut self, path: &str, point: &mut Inches) {
        let ((x, y), (width, depth)) = (*point, self.table);
        if !(0.0..=width).contains(&x) || !(0.0..=depth).contains(&y) {
            let message = format!("({x}, {y}) is not on the table; use 0 to {width} across and 0 to {depth} deep");
            self.problems.error(path, message);
            *point = (nearest(x, &(0.0..=width)), nearest(y, &(0.0..=depth)));
        }
    }

    fn pair(&mut self, path: &str, what: &str, pair: &mut Inches, range: RangeInclusive<f32>) {
        self.number(path, what, &mut pair.0, range.clone());
        self.number(path, what, &mut pair.1, range);
    }

    fn option<T: Number>(&mut self, path: &str, field: &str, value: &mut Option<T>, range: RangeInclusive<T>) {
        if let Some(value) = value {
            self.number(&format!("{path}.{field}"), field, value, range);
        }
    }

    fn number<T: Number>(&mut self, path: &str, what: &str, value: &mut T, range: RangeInclusive<T>) {
        if !range.contains(value) {
            let (least, most) = (range.start(), range.end());
            self.problems.error(path, format!("{what} can't be {value}; use a number from {least} to {most}"));
            *value = nearest(*value, &range);
        }
    }
}

trait Number: Copy + PartialOrd + Display {}
impl<T: Copy + PartialOrd + Display> Number for T {}

/// Unlike `clamp`, this also gets rid of NaN.
fn nearest<T: Number>(value: T, range: &RangeInclusive<T>) -> T {
    match value {
        value if range.contains(&value) => value,
        value if value > *range.end() => *range.end(),
        _ => *range.start(),
    }
}
