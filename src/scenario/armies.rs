//! From a sheet's troops, sides and commands to pieces.

use std::collections::BTreeSet;

use index_vec::{IndexSlice, IndexVec};

use super::english::possessive;
use super::names::{Names, Vocabulary, key, same, tidy};
use super::sheet::{self, Edge, Sheet};
use super::{Army, BySide, Colour, Command, CommandId, Figure, Piece, PieceId, PieceRange, Problems, Side, Troop, TroopId};
use crate::geometry::{Pose, Vec2, bearing, vec2};

pub const DEFAULT_COLOURS: BySide<Colour> = BySide::new((190, 36, 44), (30, 84, 176));

/// Where in the sheet a piece comes from.
#[derive(Clone, Debug)]
pub struct Origin {
    /// Its entry in `units` or `commanders`.
    pub entry: String,
    /// Its position, if it was given one.
    pub at: Option<String>,
}

impl Origin {
    pub fn path(&self) -> &str {
        self.at.as_ref().unwrap_or(&self.entry)
    }
}

pub struct Armies {
    pub troops: IndexVec<TroopId, Troop>,
    pub sides: BySide<Army>,
    pub commands: IndexVec<CommandId, Command>,
    pub pieces: IndexVec<PieceId, Piece>,
    pub origins: IndexVec<PieceId, Origin>,
}

impl Troop {
    /// With the defaults of its figure.
    pub fn new(troop: &sheet::Troop) -> Self {
        let (tag, base, speed) =
            if troop.figure.is_mounted() { ("mounted", (1.5, 1.5), 12.0) } else { ("foot", (1.5, 0.75), 6.0) };
        let own_tags = troop.tags.iter().filter(|own| !same(own, tag)).map(|own| tidy(own));
        Self {
            name: tidy(&troop.name),
            figure: troop.figure,
            tags: own_tags.chain([tag.into()]).collect(),
            base: troop.base.unwrap_or(base).into(),
            stands: troop.stands.unwrap_or(6),
            speed: troop.speed.unwrap_or(speed),
            melee: troop.melee.unwrap_or(6),
            shoots: troop.shoots,
            range: troop.range.unwrap_or(12.0),
        }
    }

    fn commander(figure: Figure, depth: f32) -> Self {
        let (name, base) = ("Commander".into(), Some((0.75, depth)));
        Self::new(&sheet::Troop { name, figure, base, stands: Some(1), melee: Some(4), ..Default::default() })
    }
}

impl Armies {
    pub fn muster(sheet: &Sheet, problems: &mut Problems) -> Self {
        let commanders = [Troop::commander(Figure::Commander, 1.5), Troop::commander(Figure::FootCommander, 0.75)];
        let mut armies = Self {
            troops: sheet.troops.iter().map(Troop::new).chain(commanders).collect(),
            sides: BySide::from_fn(|side| army(sheet, side)),
            commands: IndexVec::new(),
            pieces: IndexVec::new(),
            origins: IndexVec::new(),
        };
        let types = Names::new("troop type", armies.troops.indices().zip(sheet.troops.iter().map(|troop| &troop.name)));
        for side in Side::BOTH {
            let first = armies.pieces.next_idx();
            for index in 0..sheet.side(side).commands.len() {
                armies.add_command(sheet, side, index, &types, problems);
            }
            armies.sides[side].pieces = PieceRange { start: first, end: armies.pieces.next_idx() };
            if armies.pieces[first..].iter().all(|piece| piece.is_commander) {
                let message = "this side has no units; give it a command with at least one";
                problems.error(&format!("sides[{}].commands", side.index()), message);
            }
        }
        armies.tell_apart();
        armies
    }

    fn add_command(&mut self, sheet: &Sheet, side: Side, index: usize, types: &Names<TroopId>, problems: &mut Problems) {
        let (command, path) = (&sheet.side(side).commands[index], format!("sides[{}].commands[{index}]", side.index()));
        let name = command_name(&sheet.side(side), command);
        let owner = owner(sheet, side, &name);
        let (first, id, forward) = (self.pieces.next_idx(), self.commands.next_idx(), self.sides[side].forward);
        let dress = command.dress.unwrap_or(sheet.side(side).dress);
        let piece = |name: String, troop: TroopId, at: Option<sheet::Inches>, facing: Vec2| Piece {
            name,
            side,
            command: id,
            troop,
            dress,
            is_commander: false,
            in_chief: false,
            fate: String::new(),
            start: Pose::new(at.unwrap_or_default().into(), facing),
            with: None,
            rules: Vec::new(),
        };
        for (index, units) in command.units.iter().enumerate() {
            let entry = format!("{path}.units[{index}]");
            let troop = types.find(&units.troop, &format!("{entry}.troop"), problems).unwrap_or(TroopId::new(0));
            let dress = sheet.troops.get(troop.index()).and_then(|troop| troop.dress).unwrap_or(dress);
            let name = format!("{owner} {}", self.troops[troop].name);
            for nth in 0..units.len() {
                let (at, facing) = (units.at.get(nth).copied(), units.facing.map_or(forward, bearing));
                self.pieces.push(Piece { dress, ..piece(name.clone(), troop, at, facing) });
                self.origins.push(Origin { entry: entry.clone(), at: at.map(|_| format!("{entry}.at[{nth}]")) });
            }
        }
        let escorts = escorts(command, self.pieces[first..].len(), &path, problems);
        for (index, (commander, escort)) in command.commanders.iter().zip(escorts).enumerate() {
            let entry = format!("{path}.commanders[{index}]");
            let troop = TroopId::new(sheet.troops.len() + usize::from(commander.on_foot));
            self.pieces.push(Piece {
                is_commander: true,
                in_chief: commander.in_chief,
                fate: commander.fate.clone(),
                with: escort.map(|nth| first + nth),
                ..piece(tidy(&commander.name), troop, commander.at, forward)
            });
            self.origins.push(Origin { at: commander.at.map(|_| format!("{entry}.at")), entry });
        }
        self.commands.push(Command { name, owner, side, arrives: command.arrives, pieces: PieceRange { start: first, end: self.pieces.next_idx() } });
    }

    /// Numbers the pieces that share a name.
    fn tell_apart(&mut self) {
        let keys: IndexVec<PieceId, String> = self.pieces.iter().map(|piece| key(&piece.name)).collect();
        let mut taken: BTreeSet<String> = keys.iter().cloned().collect();
        for (id, piece) in self.pieces.iter_mut_enumerated() {
            let alike =
                |others: &IndexSlice<PieceId, [String]>| others.iter().filter(|other| **other == keys[id]).count();
            if alike(&keys) > 1 {
                let mut numbered = (alike(&keys[..=id])..).map(|number| format!("{} {number}", piece.name));
                piece.name = numbered.find(|name| taken.insert(key(name))).unwrap_or_default();
            }
        }
    }

    pub fn vocabulary(&self) -> Vocabulary {
        let mut vocabulary = Vocabulary::new();
        let troop_words = self.troops.iter().flat_map(|troop| troop.tags.iter().chain([&troop.name]));
        let groups = self.sides.iter().map(|side| &side.name).chain(self.commands.iter().map(|command| &command.name));
        for word in groups.chain(troop_words) {
            vocabulary.learn(word);
        }
        for piece in &self.pieces {
            let troop = &self.troops[piece.troop];
            let own = if piece.is_commander { piece.name.as_str() } else { "unit" };
            let groups = [&self.sides[piece.side].name, &self.commands[piece.command].name, &troop.name];
            vocabulary.describe(groups.into_iter().chain(&troop.tags).map(String::as_str).chain(["all", own]));
        }
        vocabulary
    }
}

impl Sheet {
    pub(super) fn first_is_near(&self) -> bool {
        self.sides[0].edge.map_or(self.sides[1].edge != Some(Edge::Near), |edge| edge == Edge::Near)
    }
}

fn army(sheet: &Sheet, id: Side) -> Army {
    let (side, (width, depth)) = (sheet.side(id), sheet.table);
    let (forward, edge) =
        if sheet.first_is_near() == (id == Side::First) { (Vec2::Y, 0.0) } else { (Vec2::NEG_Y, depth) };
    let whole_edge = (vec2(0.0, edge), vec2(width, edge + forward.y * depth * 3.0 / 10.0));
    let (from, to) = side.deployment.map_or(whole_edge, |corners| (corners.from.into(), corners.to.into()));
    Army {
        name: tidy(&side.name),
        colour: side.colour.unwrap_or(DEFAULT_COLOURS[id]),
        dress: side.dress,
        forward,
        deployment: (from.min(to), from.max(to)),
        pieces: PieceRange::EMPTY,
    }
}

/// A command with no name goes by its side's.
fn command_name(side: &sheet::Side, command: &sheet::Command) -> String {
    let name = tidy(&command.name);
    if name.is_empty() { tidy(&side.name) } else { name }
}

fn owner(sheet: &Sheet, id: SideId, command: &str) -> String {
    let side = &sheet.sides[id];
    let enemy = &sheet.sides[enemy_of(id)];
    let is_shared = enemy.commands.iter().any(|other| same(&command_name(enemy, other), command));
    if !is_shared {
        return possessive(command);
    }
    let whose = possessive(&tidy(&side.name));
    if side.commands.len() == 1 { whose } else { format!("{whose} {command}") }
}

/// The unit that each commander starts with, counted within the command. Those who name one choose first.
fn escorts(command: &sheet::Command, units: usize, path: &str, problems: &mut Problems) -> Vec<Option<usize>> {
    let mut escorts = vec![None; command.commanders.len()];
    for (index, commander) in command.commanders.iter().enumerate() {
        let Some(with) = commander.with else { continue };
        let path = &format!("{path}.commanders[{index}].with");
        if commander.at.is_some() {
            problems.error(path, "a commander starts either with a unit or alone; leave out 'with' or 'at'");
        } else if !(1..=units).contains(&with) {
            problems.error(path, format!("this command has no unit {with}; it has {units}, counted from 1"));
        } else if escorts.contains(&Some(with - 1)) {
            problems.error(path, format!("unit {with} already has a commander; choose another"));
        } else {
            escorts[index] = Some(with - 1);
        }
    }
    for (index, commander) in command.commanders.iter().enumerate() {
        if commander.at.is_none() && escorts[index].is_none() {
            escorts[index] = (0..units).find(|&unit| !escorts.contains(&Some(unit)));
        }
    }
    escorts
}
