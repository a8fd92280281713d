//! A name for any set of pieces: "the Crusaders' units", "Light Cavalry and Bedouin", "King Guy".

use super::Words;
use super::grammar::{Subject, list};
use crate::scenario::{PieceId, Who};

impl Words<'_> {
    pub(super) fn who(&self, who: &Who) -> Subject {
        let scenario = self.scenario();
        let names = match who.pieces[..] {
            [] => vec!["no troops".into()],
            [piece] if scenario.pieces[piece].is_commander => return self.subject(piece),
            _ => {
                let by_side = self.by_side(who);
                self.kinds(who, PieceRange::all(&scenario.pieces), "")
                    .filter(|kinds| kinds.len() <= by_side.len())
                    .unwrap_or(by_side)
            }
        };
        Subject { name: list(&names, "and"), is_one: false }
    }

    fn by_side(&self, who: &Who) -> Vec<String> {
        let names = self.scenario().armies.iter_enumerated().flat_map(|(id, side)| {
            // "The Huns' units", but "the French units".
            let owner = format!("the {}{} ", side.name, if side.name.ends_with('s') { "'" } else { "" });
            self.kinds(who, side.pieces, &owner).unwrap_or_else(|| self.by_command(who, id))
        });
        names.collect()
    }

    fn by_command(&self, who: &Who, side: Side) -> Vec<String> {
        let commands = self.scenario().commands.iter().filter(|command| command.side == side);
        let names = commands.flat_map(|command| {
            let members = command.pieces.iter().filter(|&piece| who.has(piece));
            let has_units = members.clone().any(|piece| !self.scenario().pieces[piece].is_commander);
            let kinds = self.kinds(who, command.pieces, &format!("{} ", command.owner));
            kinds.filter(|_| has_units).unwrap_or_else(|| members.map(|piece| self.piece(piece)).collect())
        });
        names.collect()
    }

    /// The widest kinds that make up just those of `among` who fit, if whole kinds do.
    fn kinds(&self, who: &Who, among: PieceRange, owner: &str) -> Option<Vec<String>> {
        let scenario = self.scenario();
        let is_unit = |piece: PieceId| !scenario.pieces[piece].is_commander;
        let rides = |piece: PieceId| scenario.troop(piece).figure.is_mounted();
        let mut left: Vec<PieceId> = among.iter().filter(|&piece| who.has(piece)).collect();
        let mut names = Vec::new();
        let mut take = |name: &str, is_kind: &dyn Fn(PieceId) -> bool| {
            let is_whole = among.iter().filter(|&piece| is_kind(piece)).all(|piece| who.has(piece));
            if is_whole && left.iter().any(|&piece| is_kind(piece)) {
                left.retain(|&piece| !is_kind(piece));
                names.push(format!("{}{name}", if names.is_empty() { owner } else { "" }));
            }
        };
        take("units", &is_unit);
        take("mounted units", &|piece| is_unit(piece) && rides(piece));
        take("foot units", &|piece| is_unit(piece) && !rides(piece));
        for (id, troop) in scenario.troops.iter_enumerated() {
            take(&troop.name, &|piece| is_unit(piece) && scenario.pieces[piece].troop == id);
        }
        take("commanders", &|piece| !is_unit(piece));
        take("mounted commanders", &|piece| !is_unit(piece) && rides(piece));
        take("commanders on foot", &|piece| !is_unit(piece) && !rides(piece));
        left.is_empty().then_some(names)
    }
}
