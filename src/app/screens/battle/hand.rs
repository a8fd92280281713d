//! What the player is in the middle of: a selection, a drag, and orders that haven't been given yet.

use bevy::prelude::Resource;

use super::Scene;
use super::input::{Carry, Grip};
use crate::ai::{self, Plan};
use crate::app::phases::Moment;
use crate::app::platform::Job;
use crate::app::ui::egui::Rect;
use crate::geometry::{Segment, Vec2};
use crate::record::Player;
use crate::rules::{Order, Target};
use crate::scenario::{CommandId, Phase, PieceId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Play,
    Pan,
    Ruler,
    Arrow,
    /// The umpire's: moves any piece anywhere.
    Lift,
}

#[derive(Resource, Default)]
pub struct Hand {
    /// The person's own pieces, or any one piece to read about.
    pub selected: Vec<PieceId>,
    /// Shown on the table, to be adjusted and then given all at once.
    pub(super) draft: Vec<Order>,
    pub(super) advice: Vec<String>,
    pub(super) grip: Option<Grip>,
    pub(super) carry: Option<Carry>,
    /// What the pointer is over, and the order that the last click aimed.
    pub(super) hovered: Option<Target>,
    pub(super) aimed: Option<Order>,
    pub(super) tool: Tool,
    pub(super) shows_threat: bool,
    pub(super) shows_panel: bool,
    pub(super) ruler: Option<Segment>,
    pub(super) arrows: Vec<Vec<Vec2>>,
    /// Where the commanders' name tags were last drawn.
    pub(super) tags: Vec<(Rect, PieceId)>,
    hint: Option<Job<Plan>>,
    game: u64,
    floor: (Moment, Option<CommandId>),
    /// The game's cuts when the draft was begun, and its revision when it was last checked.
    cuts: Option<u64>,
    revision: u64,
}

impl Hand {
    pub(super) fn keep_up(&mut self, scene: &Scene) {
        let (game, battle) = (scene.game, scene.battle);
        if self.game != game.id() {
            *self = Self { game: game.id(), shows_panel: !game.is_demo(), ..Self::default() };
        }
        let moment = (battle.turn(), battle.step_index());
        let floor = (moment, scene.person.map(|person| person.commands[0]).or(self.floor.1));
        if self.floor != floor {
            (self.floor, self.cuts, self.ruler) = (floor, None, None);
            self.selected.retain(|_| self.tool == Tool::Lift);
            self.put_down();
            self.clear_draft();
        }
        self.selected.retain(|&piece| battle.piece(piece).is_on_table());
        if battle.outcome().is_some() || scene.playback.limit.is_some() {
            self.cuts = None;
            self.clear_draft();
        }
        let Some(person) = scene.person else { return self.carry = None };
        if self.cuts.replace(game.cuts()) != Some(game.cuts()) {
            self.clear_draft();
            if scene.phase() == Phase::Shoot {
                self.draft = ai::finish(ai::plan(battle.clone(), Player::Recruit, person.commands.clone(), 0)).orders;
            }
        }
        if std::mem::replace(&mut self.revision, game.revision()) != game.revision() {
            (self.hint, self.carry, self.aimed) = (None, None, None);
            self.draft.retain(|&order| order.piece().is_some_and(|piece| person.ready.contains(&piece)));
            self.draft.retain(|&order| scene.is_moving() || battle.check(order).is_ok());
            self.selected.retain(|piece| scene.is_moving() || person.ready.contains(piece) || self.tool == Tool::Lift);
        }
        if let Some(plan) = self.hint.as_mut().and_then(Job::poll) {
            self.hint = None;
            self.advice = plan.advice.iter().map(|advice| crate::text::advice(battle.scenario(), advice)).collect();
            self.draft = plan.orders.into_iter().filter(|order| !matches!(order, Order::Challenge { .. })).collect();
            if self.draft.is_empty() {
                self.advice.push("The advice is to give no more orders in this phase.".into());
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self, scene: &Scene) {
        let Some(person) = scene.person else { return };
        let seed = ai::choice_seed(scene.game.record().seed());
        self.hint = Some(Job::spawn(ai::plan(scene.battle.clone(), Player::Veteran, person.commands.clone(), seed)));
        (self.shows_panel, self.selected) = (true, Vec::new());
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.hint.is_some()
    }

    pub(super) fn clear_draft(&mut self) {
        (self.draft, self.advice, self.hint, self.aimed) = (Vec::new(), Vec::new(), None, None);
    }

    pub(super) fn put_down(&mut self) {
        (self.grip, self.carry) = (None, None);
    }

    pub(super) fn select(&mut self, pieces: impl IntoIterator<Item = PieceId>) {
        (self.selected, self.aimed, self.carry) = (pieces.into_iter().collect(), None, None);
    }

    /// Every unit and lone commander of a command.
    pub(super) fn select_command(&mut self, scene: &Scene, command: CommandId) {
        let pieces = scene.scenario().commands[command].pieces.iter();
        self.select(pieces.filter(|&piece| scene.battle.piece(piece).is_standing()));
    }

    /// The selected piece, if there is just one.
    pub(super) fn one(&self) -> Option<PieceId> {
        self.selected.first().copied().filter(|_| self.selected.len() == 1)
    }

    pub(super) fn drafted(&self, piece: PieceId) -> Option<Order> {
        self.draft.iter().copied().find(|order| order.piece() == Some(piece))
    }

    /// Changes one piece's part in the draft.
    pub(super) fn redraft(&mut self, piece: PieceId, order: Option<Order>) {
        self.draft.retain(|other| other.piece() != Some(piece));
        self.draft.extend(order);
        self.aimed = order;
    }
}

/// The order that sends a piece against a target in this phase.
pub fn order_against(phase: Phase, piece: PieceId, target: Target) -> Option<Order> {
    match (phase, target) {
        (Phase::Shoot, Target::Piece(target)) => Some(Order::Shoot { piece, target }),
        (Phase::Melee, Target::Piece(target)) => Some(Order::Fight { piece, target }),
        (Phase::Charge, target) => Some(Order::Charge { piece, target }),
        _ => None,
    }
}

/// Everything that a piece may be sent against now.
pub fn targets(scene: &Scene, piece: PieceId) -> Vec<Target> {
    let battle = scene.battle;
    match scene.phase() {
        _ if !scene.ready().contains(&piece) => Vec::new(),
        Phase::Shoot => battle.shots(battle.piece(piece)).map(|enemy| Target::Piece(enemy.id)).collect(),
        Phase::Charge => battle.charges(piece).map(|charge| charge.target).collect(),
        Phase::Melee => battle.foes(piece).map(Target::Piece).collect(),
        Phase::Deploy | Phase::Move | Phase::Retreat => Vec::new(),
    }
}
