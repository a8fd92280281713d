//! What each figure wears and carries. The names are those of parts, without their family.

use super::canvas::Canvas;
use super::palette::{brightness, darker, mix, paint};
use crate::scenario::{Colour, Dress, Figure, PieceId, Scenario};

/// All that decides how a miniature is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Look {
    pub figure: Figure,
    pub dress: Dress,
    pub colour: Colour,
}

/// Coat and mane: bay, grey, chestnut, black and dun.
const HORSES: [(Colour, Colour); 5] = [
    ((134, 80, 44), (40, 30, 26)),
    ((214, 210, 202), (126, 122, 120)),
    ((168, 98, 48), (92, 52, 28)),
    ((72, 60, 56), (28, 24, 24)),
    ((196, 160, 108), (58, 44, 34)),
];

impl Look {
    pub fn of(scenario: &Scenario, piece: PieceId) -> Self {
        let of = &scenario.pieces[piece];
        Self { figure: scenario.troop(piece).figure, dress: of.dress, colour: scenario.armies[of.side].colour }
    }

    pub(super) fn leads(self) -> bool {
        matches!(self.figure, Figure::Commander | Figure::FootCommander)
    }

    pub(super) fn is_armoured(self) -> bool {
        self.leads() || matches!(self.figure, Figure::Swordsman | Figure::HeavyHorse | Figure::Knight)
    }

    fn is_knightly(self) -> bool {
        matches!(self.dress, Dress::Crusader | Dress::Templar | Dress::English | Dress::French)
    }

    pub(super) fn has_cuirass(self) -> bool {
        !self.is_knightly() && (self.is_armoured() || (self.dress, self.figure) == (Dress::Greek, Figure::Spearman))
    }

    pub(super) fn has_cloak(self) -> bool {
        self.leads() || self.dress == Dress::Gothic || (self.dress, self.figure) == (Dress::Templar, Figure::Knight)
    }

    pub(super) fn has_robe(self) -> bool {
        matches!(self.dress, Dress::Ayyubid | Dress::Bedouin | Dress::Persian | Dress::Steppe | Dress::Templar)
    }

    pub(super) fn helmet(self) -> &'static str {
        match self.dress {
            Dress::Plain => "cap",
            Dress::Crusader | Dress::Templar if self.figure == Figure::Knight => "pot",
            Dress::Crusader | Dress::Templar if self.figure == Figure::Crossbowman => "kettle",
            Dress::Crusader | Dress::Templar => "nasal",
            Dress::Ayyubid => "turban",
            Dress::Bedouin => "scarf",
            Dress::Roman => "ridge",
            Dress::Gothic => "spangen",
            Dress::Steppe => "fur",
            Dress::Greek => "crest",
            Dress::Persian => "tiara",
            Dress::English | Dress::French if self.is_armoured() => "bascinet",
            Dress::English => "kettle",
            Dress::French => "cap",
        }
    }

    /// Its shape, and its size beside a foot soldier's.
    pub(super) fn shield(self) -> Option<(&'static str, f32)> {
        let shape = match self.dress {
            _ if self.figure == Figure::LightHorse => return Some(("round", 0.7)),
            Dress::Crusader | Dress::Templar if self.figure != Figure::Knight => "kite",
            _ if self.is_knightly() => "heater",
            Dress::Roman => "oval",
            Dress::Greek => "hoplon",
            Dress::Persian if !self.figure.is_mounted() => "wicker",
            _ => "round",
        };
        let carried = matches!(self.weapon(), "spear" | "sword" | "lance");
        carried.then_some((shape, if self.figure.is_mounted() { 0.85 } else { 1.0 }))
    }

    pub(super) fn emblem(self) -> &'static str {
        match self.dress {
            Dress::Plain | Dress::Steppe | Dress::Bedouin => "boss",
            Dress::Crusader | Dress::English => "cross",
            Dress::Templar => "pattee",
            Dress::Ayyubid | Dress::Persian => "rosette",
            Dress::Roman => "rays",
            Dress::Gothic => "ring",
            Dress::Greek => "chevron",
            Dress::French => "lily",
        }
    }

    pub(super) fn weapon(self) -> &'static str {
        match self.figure {
            Figure::Spearman => "spear",
            Figure::Swordsman => "sword",
            Figure::Archer if self.dress == Dress::English => "longbow",
            Figure::Archer | Figure::HorseArcher => "bow",
            Figure::Crossbowman => "crossbow",
            Figure::LightHorse => "javelin",
            Figure::HeavyHorse | Figure::Knight => "lance",
            Figure::Commander | Figure::FootCommander => "banner",
        }
    }

    pub(super) fn horse_cloth(self) -> &'static str {
        match self.figure {
            Figure::Knight => "caparison",
            Figure::Commander if self.is_knightly() => "caparison",
            Figure::HeavyHorse => "barding",
            _ => "blanket",
        }
    }

    /// `variant` tells neighbours apart by their horses, hair and hose.
    pub(super) fn paints(self, variant: usize) -> Vec<(&'static str, Colour)> {
        let [linen, mail, gold] = ["linen", "mail", "gold"].map(paint);
        let templar = self.dress == Dress::Templar;
        let coat = if templar { linen } else { self.colour };
        let (skin, hair, trim) = match self.dress {
            Dress::Ayyubid | Dress::Bedouin | Dress::Persian => ((204, 152, 108), (48, 36, 30), gold),
            Dress::Steppe => ((218, 170, 122), (40, 32, 30), (190, 156, 110)),
            Dress::Roman | Dress::Greek => ((226, 176, 134), (74, 50, 34), linen),
            Dress::Gothic => ((236, 190, 154), (206, 156, 76), linen),
            Dress::Templar => ((232, 184, 148), (110, 74, 44), self.colour),
            _ => ((232, 184, 148), (122, 80, 44), linen),
        };
        let armour = match self.dress {
            Dress::Greek | Dress::Persian => paint("bronze"),
            Dress::English | Dress::French if self.is_armoured() => paint("steel"),
            Dress::Crusader | Dress::Templar | Dress::Roman => mail,
            _ if self.is_armoured() => mail,
            _ => paint("leather"),
        };
        let hose = [(124, 104, 78), (92, 84, 76), (164, 144, 108)][variant % 3];
        let (sleeve, legs) = match self.dress {
            Dress::Greek => (skin, skin),
            Dress::Bedouin => (linen, linen),
            _ if self.is_knightly() && self.is_armoured() => (armour, armour),
            Dress::Crusader | Dress::Templar => (mail, hose),
            _ => (mix(coat, linen, 0.12), hose),
        };
        let (horse, mane) = HORSES[if self.leads() { 1 } else { (variant * 2 + self.figure as usize) % HORSES.len() }];
        let charge = if brightness(self.colour) > 0.62 { darker(self.colour, 0.7) } else { mix(trim, linen, 0.4) };
        vec![
            ("coat", coat),
            ("field", coat),
            ("cloak", if templar { linen } else { darker(self.colour, 0.12) }),
            ("plume", self.colour),
            ("charge", charge),
            ("trim", if self.leads() { gold } else { trim }),
            ("skin", skin),
            ("hair", darker(hair, 0.2 * (variant % 3) as f32)),
            ("armour", armour),
            ("sleeve", sleeve),
            ("legs", legs),
            ("horse", horse),
            ("shade", darker(horse, 0.3)),
            ("mane", mane),
        ]
    }

    pub(super) fn draw_emblem(self, canvas: &mut Canvas, transform: &str) {
        canvas.group(transform, |canvas| canvas.part("emblem", self.emblem()));
    }

    pub(super) fn draw_shield(self, canvas: &mut Canvas, transform: &str) {
        let Some((shape, size)) = self.shield() else { return };
        canvas.group(&format!("{transform} scale({size})"), |canvas| {
            canvas.part("shield", shape);
            canvas.part("emblem", if shape == "wicker" { "none" } else { self.emblem() });
        });
    }
}
