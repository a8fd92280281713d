//! Events change the battle here and nowhere else. They are not judged again, so no rules fix can strand a save.

use index_vec::IndexSlice;

use super::{Act, Battle, Cause, Charge, Due, Engagement, Event, Face, Move, Place, Purpose, Reason, Start, Target};
use crate::geometry::Pose;
use crate::scenario::{Phase, PieceId, RuleId, Scenario, Step};

impl Battle {
    pub(super) fn emit(&mut self, event: Event, events: &mut Vec<Event>) {
        self.apply(&event);
        events.push(event);
    }

    /// An event from a file must pass [`Battle::admits`] first.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Started { challenges, pieces } => self.set_out(*challenges, pieces),
            &Event::Phase { turn, step } => self.begin(turn, step),
            Event::Placed(put) => self.shift(put),
            Event::Moved(travel) | Event::Retreated(travel) => self.travel(travel),
            Event::Charged(charge) => self.engage(charge),
            &Event::Chose { piece, target } => self.pieces[piece].chosen = Some(target),
            Event::Called(rolls) => self.call(rolls),
            Event::Rolled { roll, throw } => {
                self.due.pop();
                if let (Purpose::Melee, Some(target)) = (roll.purpose, roll.target) {
                    self.pieces[target].hits = self.pieces[target].hits.saturating_add(roll.hits(throw));
                }
            }
            &Event::Lost { piece, stands, cause, survivor, .. } => {
                self.pieces[piece].stands -= stands;
                // The umpire's correction is not a loss in battle, so it tests nobody's morale.
                self.pieces[piece].shaken |= cause != Cause::Umpire;
                if self.pieces[piece].stands == 0 {
                    self.remove(piece, if cause == Cause::Morale { Place::Fled } else { Place::Destroyed }, survivor);
                }
            }
            &Event::Restored { piece, stands } => self.pieces[piece].stands = stands,
            &Event::Captured { objective, .. } => self.captured.push(objective),
            Event::EscapeOpened { rules } => self.open_escapes.extend(rules),
            &Event::Escaped { piece } => self.remove(piece, Place::Escaped, None),
            &Event::Challenged { piece, target } => {
                self.pieces[piece].has_challenged = true;
                self.challenge = Some((piece, target));
            }
            Event::Answered { .. } => self.challenge = None,
            Event::Umpired(Act::RevealSecrets) => self.secrets_revealed = true,
            Event::Umpired(Act::End) => self.stopped = true,
            Event::Umpired(Act::Resume | Act::Rewind { .. }) => self.stopped = false,
            Event::Umpired(_) | Event::Arrived { .. } => {}
            &Event::Ended(outcome) => {
                self.outcome = Some(outcome);
                // The first release scored a stopped battle, and its saves keep their results.
                self.stopped = false;
            }
        }
    }

    fn set_out(&mut self, challenges: bool, starts: &IndexSlice<PieceId, [Start]>) {
        self.challenges = challenges;
        for piece in starts.indices() {
            self.detach(piece);
        }
        let deployed: Vec<_> = starts.iter_enumerated().filter(|&(piece, _)| self.is_deployed(piece)).collect();
        for &(piece, start) in &deployed {
            self.stand(piece, start.pose);
        }
        for (commander, unit) in deployed.iter().filter_map(|&(piece, start)| Some((piece, start.with?))) {
            self.attach(commander, unit);
        }
    }

    fn begin(&mut self, turn: u16, step: usize) {
        let melee_ends = self.step() == Step { phase: Phase::Melee, side: None };
        for piece in &mut self.pieces {
            piece.acted = false;
            piece.riders_move_left = None;
            piece.fought &= turn == self.turn;
            if melee_ends {
                (piece.charging, piece.flanked, piece.shaken, piece.chosen) = (false, false, false, None);
            }
        }
        (self.turn, self.step) = (turn, step);
    }

    fn call(&mut self, rolls: &[Due]) {
        for piece in self.fight.drain(..) {
            self.pieces[piece].hits = 0;
        }
        for &due in rolls {
            match due {
                Due::Volley { piece, .. } => self.pieces[piece].acted = true,
                Due::Melee { piece, .. } => {
                    (self.pieces[piece].acted, self.pieces[piece].fought) = (true, true);
                    self.fight.push(piece);
                }
                Due::Morale { piece, .. } => self.pieces[piece].shaken = false,
                Due::Peril { .. } | Due::Arrival { .. } | Due::Challenge { .. } => {}
            }
        }
        self.due.clear();
        self.due.extend(rolls.iter().rev());
    }

    fn engage(&mut self, charge: &Charge) {
        let charger = charge.run.piece;
        self.travel(&charge.run);
        if let Target::Piece(target) = charge.target {
            self.engagements.push(Engagement { charger, target, face: charge.face });
            self.pieces[charger].charging = true;
            self.pieces[target].flanked |= charge.face != Face::Front && !self.pieces[charger].is_commander;
            for piece in [charger, target] {
                self.pieces[piece].foes = self.pieces[piece].foes.saturating_add(1);
            }
        }
    }

    fn travel(&mut self, travel: &Move) {
        for piece in [Some(travel.piece), self.pieces[travel.piece].commander].into_iter().flatten() {
            self.pieces[piece].acted = true;
        }
        if let Some(unit) = travel.joins {
            self.pieces[unit].riders_move_left = Some((self.speed(travel.piece) - travel.cost).max(0.0));
        }
        self.shift(travel);
    }

    fn shift(&mut self, travel: &Move) {
        self.disengage(travel.piece);
        self.stand(travel.piece, travel.end());
        for &(commander, pose) in &travel.aside {
            self.stand(commander, pose);
        }
        if let Some(unit) = travel.joins {
            self.attach(travel.piece, unit);
        }
    }

    fn stand(&mut self, piece: PieceId, pose: Pose) {
        self.detach(piece);
        let outline = self.pieces[piece].outline.moved(pose);
        (self.pieces[piece].place, self.pieces[piece].outline) = (Place::Standing, outline);
        self.index.file(piece, pose.centre);
        if let Some(commander) = self.pieces[piece].commander {
            self.pieces[commander].outline = outline;
        }
    }

    fn attach(&mut self, commander: PieceId, unit: PieceId) {
        if let Some(other) = self.pieces[unit].commander {
            self.detach(other);
        }
        self.pieces[unit].commander = Some(commander);
        (self.pieces[commander].place, self.pieces[commander].outline) = (Place::With(unit), self.pieces[unit].outline);
    }

    fn detach(&mut self, commander: PieceId) {
        if let Some(unit) = self.pieces[commander].unit() {
            self.pieces[commander].outline = self.outline_at(commander, self.pieces[unit].pose());
            self.pieces[commander].place = Place::Standing;
            self.pieces[unit].commander = None;
            self.index.file(commander, self.pieces[unit].centre());
        }
    }

    fn disengage(&mut self, piece: PieceId) {
        if self.pieces[piece].is_engaged() {
            for foe in self.foes(piece).collect::<Vec<_>>() {
                self.pieces[foe].foes = self.pieces[foe].foes.saturating_sub(1);
            }
            self.engagements.retain(|engagement| engagement.charger != piece && engagement.target != piece);
            self.pieces[piece].foes = 0;
        }
    }

    fn remove(&mut self, piece: PieceId, place: Place, survivor: Option<Pose>) {
        if let Some(commander) = self.pieces[piece].commander {
            self.stand(commander, survivor.unwrap_or(self.pieces[piece].pose()));
        }
        self.detach(piece);
        self.disengage(piece);
        self.pieces[piece].place = place;
    }

    /// Whether an event makes sense as data: what it names exists, and its numbers are numbers. No rule is asked.
    pub fn admits(&self, event: &Event) -> bool {
        let scenario = &*self.scenario;
        let exists = |piece: PieceId| piece < self.pieces.len();
        let present = |piece: PieceId| exists(piece) && self.pieces[piece].is_on_table();
        let standing = |piece: PieceId| exists(piece) && self.pieces[piece].is_standing();
        let commander = |piece: PieceId| exists(piece) && self.pieces[piece].is_commander;
        let unit = |piece: PieceId| standing(piece) && !commander(piece);
        let rule = |rule: RuleId| rule < scenario.rules.len();
        let face = |needs: u8| (1..=6).contains(&needs);
        let sound = |travel: &Move| {
            exists(travel.piece)
                && self.pieces[travel.piece].stands > 0
                && travel.cost.is_finite()
                && !travel.path.is_empty()
                && travel.path.iter().all(|&point| Pose::new(point, travel.facing).is_sound())
                && travel.joins.is_none_or(|joined| commander(travel.piece) && unit(joined))
                && travel.aside.iter().all(|&(piece, pose)| commander(piece) && present(piece) && pose.is_sound())
        };
        let due = |due: &Due| match *due {
            Due::Volley { piece, target } | Due::Melee { piece, target } | Due::Challenge { piece, target } => {
                present(piece) && present(target)
            }
            Due::Peril { piece, needs } | Due::Morale { piece, needs } => present(piece) && face(needs),
            Due::Arrival { command, needs } => {
                scenario.commands.get(command).is_some_and(|command| !command.pieces.is_empty()) && face(needs)
            }
        };
        let start = |(piece, start): (PieceId, &Start)| {
            let host =
                |with: PieceId| exists(with) && !commander(with) && self.is_deployed(with) == self.is_deployed(piece);
            start.pose.is_sound() && start.with.is_none_or(|with| commander(piece) && host(with))
        };
        let may_follow_stop =
            matches!(event, Event::Umpired(Act::Resume | Act::Rewind { .. } | Act::RevealSecrets) | Event::Ended(_));
        let may_interrupt =
            matches!(event, Event::Answered { .. } | Event::Umpired(_) | Event::EscapeOpened { .. } | Event::Ended(_));
        self.outcome.is_none()
            && (!self.stopped || may_follow_stop)
            && (self.challenge.is_none() || may_interrupt)
            && match event {
                Event::Started { pieces, .. } => {
                    self.turn == 0 && pieces.len() == self.pieces.len() && pieces.iter_enumerated().all(start)
                }
                &Event::Phase { turn, step } => {
                    (turn, step) > (self.turn, self.step)
                        && step < scenario.steps.len()
                        && turn <= scenario.sheet.nightfall
                        && (turn == 0) == (step < Scenario::FIRST_STEP)
                        && self.due.is_empty()
                }
                Event::Placed(put) => sound(put),
                Event::Moved(travel) | Event::Retreated(travel) => sound(travel) && present(travel.piece),
                Event::Charged(Charge { run, target, .. }) => {
                    let target = match *target {
                        Target::Piece(target) => standing(target) && target != run.piece,
                        Target::Objective(objective) => objective < scenario.objectives.len(),
                    };
                    sound(run) && standing(run.piece) && run.joins.is_none() && target
                }
                &Event::Chose { piece, target } | &Event::Challenged { piece, target } => {
                    present(piece) && present(target) && self.due.is_empty()
                }
                Event::Called(rolls) => rolls.iter().all(due),
                Event::Rolled { roll, throw } => {
                    let reason = |reason: &Reason| match *reason {
                        Reason::Dice(id, _) | Reason::HitsOn(id) => rule(id),
                        Reason::CommanderDice(id, _) | Reason::CommanderHitsOn(id) => {
                            rule(id) && roll.commander.is_some()
                        }
                        Reason::AtLeastOne => true,
                    };
                    let aimed = matches!(roll.purpose, Purpose::Shoot | Purpose::Melee | Purpose::Challenge);
                    exists(roll.piece)
                        && roll.target.map_or(!aimed, exists)
                        && roll.commander.is_none_or(|(piece, _)| commander(piece))
                        && roll.has_usual_shape()
                        && roll.needs_each().all(face)
                        && roll.reasons.iter().all(reason)
                        && roll.check(throw).is_ok()
                }
                &Event::Lost { piece, stands, survivor, .. } => {
                    present(piece) && stands <= self.pieces[piece].stands && survivor.is_none_or(Pose::is_sound)
                }
                &Event::Restored { piece, stands } => {
                    exists(piece) && (1..=scenario.troop(piece).stands).contains(&stands)
                }
                &Event::Captured { objective, by } => objective < scenario.objectives.len() && exists(by),
                Event::EscapeOpened { rules } => rules.iter().copied().all(rule),
                &Event::Escaped { piece } | &Event::Answered { piece, .. } => present(piece),
                &Event::Arrived { command } => command < scenario.commands.len(),
                &Event::Umpired(Act::Move { piece, to }) => exists(piece) && to.is_sound(),
                &Event::Umpired(Act::SetStands { piece, .. }) => exists(piece),
                Event::Umpired(_) => true,
                Event::Ended(outcome) => outcome.row < scenario.victory.len(),
            }
    }
}
