//! The one thing that the pupil should do next, in any position.

use super::position::{self, SuggestedMove};
use super::practice::PUPIL;
use super::skills::Skill;
use crate::geometry::Vec2;
use crate::message::Message;
use crate::rules::{Battle, Order, Piece, Target, Waiting};
use crate::scenario::{Phase, PieceId};

pub struct Tip {
    pub skill: Option<Skill>,
    pub text: String,
    /// What the text asks for. Empty if that is to roll, or to wait.
    pub orders: Vec<Order>,
    pub arrow: Option<TipArrow>,
    pub is_last: bool,
}

/// An arrow from a unit, or from a commander's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TipArrow {
    pub from: PieceId,
    pub by: Vec2,
}

impl Tip {
    pub fn now(battle: &Battle, learnt: &[Skill]) -> Self {
        if battle.is_stopped() {
            return Self::new(None, tr!("tutorial-stopped"));
        }
        let phase = battle.step().phase;
        match battle.waiting() {
            Waiting::Nothing => last_tip(learnt),
            Waiting::Dice if phase == Phase::Melee => {
                Self::new(Skill::Melee, tr!("tutorial-melee-dice"))
            }
            Waiting::Dice => Self::new(None, tr!("tutorial-dice")),
            Waiting::Orders(PUPIL) => match phase {
                Phase::Deploy => Self::new(None, tr!("tutorial-welcome")).then_done(),
                Phase::Move => move_tip(battle, learnt),
                Phase::Shoot => shoot_tip(battle),
                Phase::Charge => charge_tip(battle, learnt),
                Phase::Melee => Self::new(Skill::Melee, tr!("tutorial-melee-choice")).then_done(),
                Phase::Retreat => retreat_tip(battle),
            },
            Waiting::Orders(_) | Waiting::Answer(_) => Self::new(None, tr!("tutorial-enemy-go")),
        }
    }

    fn new(skill: impl Into<Option<Skill>>, text: String) -> Self {
        Self {
            skill: skill.into(),
            text,
            orders: Vec::new(),
            arrow: None,
            is_last: false,
        }
    }

    fn with_orders(self, orders: Vec<Order>) -> Self {
        Self { orders, ..self }
    }

    fn with_arrow(self, from: &Piece, to: Vec2) -> Self {
        Self {
            arrow: Some(TipArrow {
                from: from.id,
                by: to - from.centre(),
            }),
            ..self
        }
    }

    fn then_done(mut self) -> Self {
        self.orders.push(Order::Done);
        self
    }
}

/// As it reads after "drag" or "click".
fn name(battle: &Battle, piece: &Piece) -> Message {
    let scenario = battle.scenario();
    if piece.is_commander {
        return message!("tutorial-commander", name = &scenario.pieces[piece.id].name);
    }
    message!(
        "tutorial-unit",
        troop = &scenario.troop(piece.id).name,
        is_own = piece.side == PUPIL
    )
}

fn move_tip(battle: &Battle, learnt: &[Skill]) -> Tip {
    if position::can_charge_tent(battle) {
        return Tip::new(Skill::Win, tr!("tutorial-move-tent-open")).then_done();
    }
    let moves = position::suggested_moves(battle);
    if moves.len() > 1
        && learnt.contains(&Skill::Move)
        && let Some(tip) = command_move_tip(battle, &moves)
    {
        return tip;
    }
    if let Some(&SuggestedMove { piece, to }) = moves.first() {
        let inches = battle.scenario().troop(piece.id).speed;
        return Tip::new(
            Skill::Move,
            tr!(
                "tutorial-move-unit",
                piece = name(battle, piece),
                inches = inches
            ),
        )
        .with_orders(vec![Order::Move {
            piece: piece.id,
            to,
        }])
        .with_arrow(piece, to.centre);
    }
    if learnt.contains(&Skill::Melee) {
        return Tip::new(Skill::Win, tr!("tutorial-move-none")).then_done();
    }
    Tip::new(Skill::Move, tr!("tutorial-move-turning")).then_done()
}

/// Nothing if no commander is with the units that should move.
fn command_move_tip(battle: &Battle, moves: &[SuggestedMove]) -> Option<Tip> {
    let led = moves.iter().find(|each| each.piece.commander.is_some())?;
    let commander = battle.piece(led.piece.commander?);
    let goals: Vec<_> = moves
        .iter()
        .map(|each| (each.piece.id, each.piece.pose().at(each.to.centre)))
        .collect();
    let tip = Tip::new(
        Skill::Move,
        tr!("tutorial-move-command", commander = name(battle, commander)),
    );
    Some(
        tip.with_orders(battle.in_formation(&goals))
            .with_arrow(commander, led.to.centre),
    )
}

fn shoot_tip(battle: &Battle) -> Tip {
    Tip::new(Skill::Shoot, tr!("tutorial-shoot"))
        .with_orders(position::suggested_volleys(battle))
        .then_done()
}

fn charge_tip(battle: &Battle, learnt: &[Skill]) -> Tip {
    let Some(charge) = position::suggested_charge(battle) else {
        return Tip::new(Skill::Charge, tr!("tutorial-charge-none")).then_done();
    };
    let piece = battle.piece(charge.run.piece);
    let own = name(battle, piece);
    let tip = match charge.target {
        Target::Objective(_) => Tip::new(Skill::Win, tr!("tutorial-charge-tent", piece = own)),
        Target::Piece(enemy) => {
            let enemy = name(battle, battle.piece(enemy));
            if learnt.contains(&Skill::Charge) {
                Tip::new(
                    Skill::Charge,
                    tr!("tutorial-charge-again", piece = own, enemy = enemy),
                )
            } else {
                Tip::new(
                    Skill::Charge,
                    tr!("tutorial-charge-first", piece = own, enemy = enemy),
                )
            }
        }
    };
    tip.with_orders(vec![Order::Charge {
        piece: piece.id,
        target: charge.target,
    }])
    .with_arrow(piece, battle.outline_of(charge.target).centre())
}

fn retreat_tip(battle: &Battle) -> Tip {
    let Some(SuggestedMove { piece, to }) = position::suggested_retreat(battle) else {
        return Tip::new(Skill::Retreat, tr!("tutorial-retreat-none")).then_done();
    };
    Tip::new(
        Skill::Retreat,
        tr!("tutorial-retreat", piece = name(battle, piece)),
    )
    .with_orders(vec![Order::Retreat {
        piece: piece.id,
        to: to.centre,
    }])
    .with_arrow(piece, to.centre)
}

fn last_tip(learnt: &[Skill]) -> Tip {
    let text = if learnt.contains(&Skill::Win) {
        tr!("tutorial-won")
    } else {
        tr!("tutorial-lost")
    };
    Tip {
        is_last: true,
        ..Tip::new(None, text)
    }
}
