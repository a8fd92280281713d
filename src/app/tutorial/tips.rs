//! The one thing that the pupil should do next, in any position.

use super::{PUPIL, Skill};
use crate::geometry::Vec2;
use crate::rules::{Battle, Charge, Order, Piece, Target, Waiting};
use crate::scenario::{ObjectiveId, Phase, PieceId};

const TENT_ID: ObjectiveId = ObjectiveId::from_raw_unchecked(0);
const TENT: Target = Target::Objective(TENT_ID);
/// How far short of the tent a unit is first told to stop: in reach of the guards, with room to see the charge.
const STAND_OFF: f32 = 10.5;

pub struct Tip {
    pub skill: Option<Skill>,
    pub text: String,
    /// What the text asks for. Empty if that is to roll, or to wait.
    pub orders: Vec<Order>,
    pub pointer: Option<Pointer>,
    pub is_last: bool,
}

/// An arrow from a unit, or from a commander's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub from: PieceId,
    pub by: Vec2,
}

impl Tip {
    fn say(skill: impl Into<Option<Skill>>, text: impl Into<String>) -> Self {
        Self { skill: skill.into(), text: text.into(), orders: Vec::new(), pointer: None, is_last: false }
    }

    fn then_done(mut self) -> Self {
        self.orders.push(Order::Done);
        self
    }

    fn pointing(self, orders: Vec<Order>, from: &Piece, to: Vec2) -> Self {
        Self { orders, pointer: Some(Pointer { from: from.id, by: to - from.centre() }), ..self }
    }

    pub fn now(battle: &Battle, learnt: &[Skill]) -> Self {
        let position = Position { battle, learnt };
        match (battle.waiting(), battle.step().phase) {
            _ if battle.is_stopped() => Self::say(None, "The battle is stopped. *Press the gold button to carry on.*"),
            (Waiting::Nothing, _) => Self { is_last: true, ..position.farewell() },
            (Waiting::Dice, Phase::Melee) => Self::say(
                Skill::Melee,
                "In a melee both sides roll at once, one die for each stand. Each hit removes an enemy stand, and a \
                 unit that is down to one loses that too. *Press the gold button to roll.*",
            ),
            (Waiting::Orders(PUPIL), Phase::Deploy) => Self::say(
                None,
                "Welcome! You lead the three red units at the bottom. Each is six stands of soldiers. Capture the \
                 raiders' tent to win. The gold button is always the way on, so *press it now.*",
            )
            .then_done(),
            (Waiting::Orders(PUPIL), Phase::Move) => position.moving(),
            (Waiting::Orders(PUPIL), Phase::Shoot) => position.shooting(),
            (Waiting::Orders(PUPIL), Phase::Charge) => position.charging(),
            (Waiting::Orders(PUPIL), Phase::Melee) => Self::say(
                Skill::Melee,
                "A unit that faces two enemies rolls against only one. To choose, click the unit, an enemy, and that \
                 enemy again. Or *press the gold button.*",
            )
            .then_done(),
            (Waiting::Orders(PUPIL), Phase::Retreat) => position.retreating(),
            (Waiting::Dice, _) => Self::say(None, "Now the dice are rolled. Each hit removes a stand."),
            (Waiting::Orders(_) | Waiting::Answer(_), _) => Self::say(None, "Now the raiders have their go."),
        }
    }
}

struct Position<'a> {
    battle: &'a Battle,
    learnt: &'a [Skill],
}

impl Position<'_> {
    /// Units and lone commanders that can still act in this phase.
    fn ready(&self) -> impl Iterator<Item = &Piece> {
        self.battle.army(PUPIL).iter().filter(|piece| piece.is_standing() && self.battle.can_act(piece))
    }

    /// As it reads after "drag" or "click".
    fn name(&self, piece: &Piece) -> String {
        let scenario = self.battle.scenario();
        match (piece.is_commander, piece.side) {
            (true, _) => scenario.pieces[piece.id].name.clone(),
            (false, PUPIL) => format!("your {}", scenario.troop(piece.id).name),
            (false, _) => format!("the {}", scenario.troop(piece.id).name),
        }
    }

    fn is_rider(&self, piece: &Piece) -> bool {
        self.battle.scenario().troop(piece.id).figure.is_mounted()
    }

    /// Horsemen who can't yet charge, and archers who can't yet shoot.
    fn is_idle(&self, piece: &Piece) -> bool {
        let battle = self.battle;
        match self.is_rider(piece) || battle.guards(TENT_ID).next().is_none() {
            true => self.best_charge(piece).is_none(),
            false => battle.shots(piece).next().is_none(),
        }
    }

    /// The move that takes a piece towards the tent's guards, or at first straight up the table.
    fn approach(&self, piece: &Piece) -> Option<(Order, Vec2)> {
        let (tent, start) = (self.battle.outline_of(TENT).centre(), piece.centre());
        let goal = match tent.y - STAND_OFF {
            line if start.y < line - 3.0 => start.with_y(line),
            _ => tent - Vec2::Y * STAND_OFF / 2.0,
        };
        let to = self.battle.move_towards(piece.id, piece.pose().at(goal))?.end();
        (to.centre.distance(start) > 0.5).then_some((Order::Move { piece: piece.id, to }, to.centre))
    }

    fn moving(&self) -> Tip {
        if self.ready().any(|piece| self.best_charge(piece).is_some_and(|charge| charge.target == TENT)) {
            let text = "Nobody guards the tent now, and you are near enough to charge it. Charges come after moving and \
                        shooting, so *press the gold button to end your move.*";
            return Tip::say(Skill::Win, text).then_done();
        }
        let idle = self.ready().filter(|piece| self.is_idle(piece));
        let moves: Vec<_> = idle.filter_map(|piece| Some((piece, self.approach(piece)?))).collect();
        let leader = moves.iter().find_map(|&(unit, (_, to))| Some((self.battle.piece(unit.commander?), to)));
        let knows = self.learnt.contains(&Skill::Move);
        match (&moves[..], leader) {
            ([_, _, ..], Some((commander, to))) if knows => {
                let goals: Vec<_> = moves.iter().map(|(piece, (_, to))| (piece.id, piece.pose().at(*to))).collect();
                let text = format!(
                    "Good! Foot soldiers move 6 inches, and cavalry 12. To move a whole command at once, *drag {}'s \
                     name along the arrow.*",
                    self.name(commander)
                );
                Tip::say(Skill::Move, text).pointing(self.battle.in_formation(&goals), commander, to)
            }
            (&[(piece, (order, to)), ..], _) => {
                let (name, speed) = (self.name(piece), self.battle.scenario().troop(piece.id).speed);
                let text = format!(
                    "Each turn begins with moving. *Drag {name} along the arrow.* The limit is {speed} inches, and a \
                     drag stops there by itself."
                );
                Tip::say(Skill::Move, text).pointing(vec![order], piece, to)
            }
            _ if self.learnt.contains(&Skill::Melee) => Tip::say(
                Skill::Win,
                "A new turn. Nobody has to move, and units in a melee can't. *Press the gold button to end your move.*",
            )
            .then_done(),
            _ => Tip::say(
                Skill::Move,
                "To turn a unit, click it and drag the round handle in front. Undo takes a move back. When you are \
                 happy, *press the gold button to end your move.*",
            )
            .then_done(),
        }
    }

    fn shooting(&self) -> Tip {
        let aim = |piece: &Piece| Some(Order::Shoot { piece: piece.id, target: self.battle.shots(piece).last()?.id });
        let text = "Troops with bows shoot 12 inches. They roll a die for each stand, and each 6 removes an enemy stand. \
                    The arrows show their targets. *Press the gold button to shoot.*";
        Tip { orders: self.ready().filter_map(aim).collect(), ..Tip::say(Skill::Shoot, text) }.then_done()
    }

    /// At the tent if it is open, else at the nearest enemy, sparing those who are already fighting.
    fn best_charge(&self, piece: &Piece) -> Option<Charge> {
        let is_open = self.battle.guards(TENT_ID).next().is_none();
        let rank = |charge: &Charge| match charge.target {
            Target::Piece(target) => (self.battle.piece(target).is_engaged(), charge.run.cost as u32),
            Target::Objective(_) => (false, 0),
        };
        self.battle.charges(piece.id).filter(|charge| (charge.target == TENT) == is_open).min_by_key(rank)
    }

    fn charging(&self) -> Tip {
        let charges = self.ready().filter_map(|piece| Some((piece, self.best_charge(piece)?)));
        let mut worthwhile = charges.filter(|(piece, charge)| self.is_rider(piece) || charge.target == TENT);
        let Some((piece, Charge { target, .. })) = worthwhile.next() else {
            return Tip::say(Skill::Charge, "Nobody has to charge. *Press the gold button to go on.*").then_done();
        };
        let name = self.name(piece);
        let tip = match target {
            Target::Objective(_) => Tip::say(
                Skill::Win,
                format!(
                    "No unit is touching the tent, so a charge will capture it. *Click {name}, the tent, and the tent again.*"
                ),
            ),
            Target::Piece(enemy) => {
                let enemy = self.name(self.battle.piece(enemy));
                let text = match self.learnt.contains(&Skill::Charge) {
                    true => format!(
                        "Any number of units may charge. *Click {name}, then {enemy}. Then click {enemy} again.*"
                    ),
                    false => format!(
                        "Only a charge starts a fight. *Click {name}, then {enemy}.* The panel on the right shows your \
                         chances. *Click {enemy} again* to charge."
                    ),
                };
                Tip::say(Skill::Charge, text)
            }
        };
        tip.pointing(vec![Order::Charge { piece: piece.id, target }], piece, self.battle.outline_of(target).centre())
    }

    fn retreating(&self) -> Tip {
        let way_back = |piece: &Piece| self.battle.retreat_towards(piece.id, piece.pose().world(Vec2::NEG_Y * 8.0));
        let Some((piece, to)) = self.ready().find_map(|piece| Some((piece, way_back(piece)?))) else {
            return Tip::say(Skill::Retreat, "There is no room to retreat. *Press the gold button to go on.*")
                .then_done();
        };
        let text = format!(
            "Most units must fight on until one side is gone, but light cavalry may break off and shoot again. *Drag {} \
             backwards.*",
            self.name(piece)
        );
        Tip::say(Skill::Retreat, text).pointing(vec![Order::Retreat { piece: piece.id, to }], piece, to)
    }

    fn farewell(&self) -> Tip {
        let text = match self.learnt.contains(&Skill::Win) {
            true => {
                "*You have won!* The real battles go just the same way, but the enemy moves and charges too. If you get \
                 stuck there, read the banner at the top or press Hint."
            }
            false => "The raiders have kept their tent this time. *Try again*, or go on to a real battle.",
        };
        Tip::say(None, text)
    }
}
