//! All that the parts of the battle screen may read and ask for in one frame.

use index_vec::IndexVec;

use super::question::Question;
use crate::app::current::CurrentGame;
use crate::app::intent::Intent;
use crate::app::phases::{Floor, Holder, Tray, starts_a_fight, uses_real_dice};
use crate::app::playback::{Playback, Stage};
use crate::app::replay::Cue;
use crate::app::settings::Settings;
use crate::app::table::View;
use crate::app::ui::{Notices, Pictures};
use crate::app::{Launch, Screen, platform};
use crate::geometry::{Outline, Pose};
use crate::game::{Options};
use crate::text::{Words};
use crate::rules::{Act, Battle, Order, Refusal, Waiting};
use crate::scenario::{Phase, PieceId, Scenario};

pub struct Scene<'a> {
    pub game: &'a CurrentGame,
    /// As it is shown.
    pub battle: &'a Battle,
    pub words: Words<'a>,
    /// Where each piece is in this frame, perhaps part of the way through a move.
    pub drawn: IndexVec<PieceId, Pose>,
    /// Everything in the record has been shown.
    pub is_current: bool,
    /// Whoever may give orders now.
    pub person: Option<&'a Holder>,
    pub floor: &'a Floor,
    pub tray: &'a Tray,
    pub playback: &'a mut Playback,
    pub stage: &'a mut Stage,
    pub view: &'a mut View,
    pub settings: &'a mut Settings,
    pub pictures: &'a mut Pictures,
    pub notices: &'a mut Notices,
    pub intents: Vec<Intent>,
    /// To be asked before anything more is done.
    pub question: Option<Question>,
    pub leave_for: Option<Exit>,
}

pub enum Exit {
    To(Screen),
    Launch(Box<Launch>),
}

impl<'a> Scene<'a> {
    pub fn scenario(&self) -> &'a Scenario {
        self.battle.scenario()
    }

    pub fn phase(&self) -> Phase {
        self.battle.step().phase
    }

    /// Whether orders are given by dragging, and not by choosing a target.
    pub fn is_moving(&self) -> bool {
        matches!(self.phase(), Phase::Deploy | Phase::Move | Phase::Retreat)
    }

    /// The person's pieces that can still act.
    pub fn ready(&self) -> &'a [PieceId] {
        self.person.map_or(&[], |person| &person.ready)
    }

    pub fn commands(&self, piece: PieceId) -> bool {
        self.person.is_some_and(|person| person.commands.contains(&self.scenario().pieces[piece].command))
    }

    pub fn drawn_outline(&self, piece: PieceId) -> Outline {
        self.battle.outline_at(piece, self.drawn[piece])
    }

    pub fn waits_for_real_dice(&self) -> bool {
        self.is_current && self.battle.waiting() == Waiting::Dice && uses_real_dice(self.game)
    }

    pub fn waits_for_fight(&self) -> bool {
        self.is_current
            && self.battle.waiting() == Waiting::Dice
            && self.tray.fights == 0
            && !self.game.is_demo()
            && !uses_real_dice(self.game)
            && starts_a_fight(self.game.record())
    }

    pub fn needs_people(&self) -> bool {
        self.person.is_some() || self.waits_for_fight() || self.waits_for_real_dice()
    }

    pub fn replay(&mut self) {
        self.intents.push(Intent::Replay(Cue::Seek(1)));
    }

    pub fn give(&mut self, orders: impl IntoIterator<Item = Order>) {
        self.playback.paused = false;
        self.intents.push(Intent::Orders(orders.into_iter().collect()));
    }

    /// Asks first if the act would end the battle or give something away.
    pub fn umpire(&mut self, act: Act) {
        self.question = Question::before(self, act);
        if self.question.is_none() {
            self.umpire_at_once(act);
        }
    }

    pub fn umpire_at_once(&mut self, act: Act) {
        // Or nothing would seem to happen in a paused demo.
        self.playback.seek(self.game.record(), usize::MAX, self.stage);
        self.playback.step = true;
        self.intents.push(Intent::Umpire(act));
    }

    pub fn set_options(&mut self, options: Options) {
        if options != self.game.record().options {
            self.intents.push(Intent::Options(options));
        }
    }

    pub fn refuse(&mut self, refusal: &Refusal, piece: PieceId) {
        self.notices.say(self.words.refusal(refusal, Some(piece)));
    }

    pub fn go(&mut self, screen: Screen) {
        self.leave_for = Some(Exit::To(screen));
    }

    pub fn restart(&mut self) {
        self.leave_for = Some(Exit::Launch(Box::new(Launch::Resume(self.game.again(platform::fresh_seed())))));
    }
}
