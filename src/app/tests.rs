//! Battles played through the phase systems, in a Bevy app with no window.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;

use super::current::CurrentGame;
use super::intent::Intent;
use super::phases::{Floor, Holder, starts_a_fight};
use super::playback::{Playback, Stage};
use super::settings::Settings;
use super::table::{Casualty, Commander, Miniature, Slide, Stand, Unit};
use super::{Launch, battle_plugin};
use crate::ai;
use crate::geometry::Vec2;
use crate::game::{Player, Game, Seat};
use crate::rules::{Act, Battle, Event, Order, Throw, Waiting};
use crate::scenario::{BySide, Phase, Scenario};

fn record(name: &str, players: BySide<Player>, seed: u64) -> Game {
    let scenario = Arc::new(Scenario::built_in(name).unwrap());
    Game::new(scenario.clone(), Seat::by_side(&scenario, players), seed, false)
}

pub(super) struct Class(pub App);

impl Class {
    pub fn with(record: Game, frame_seconds: f32) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, battle_plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(frame_seconds)));
        app.world_mut().write_message(Launch::Resume(record));
        app.update();
        Self(app)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    fn battle(&self) -> &Battle {
        self.get::<CurrentGame>().battle()
    }

    fn holder(&self) -> &Holder {
        self.get::<Floor>().person().unwrap()
    }

    fn ask(&mut self, intent: Intent) {
        self.0.world_mut().write_message(intent);
        self.settle();
    }

    /// Runs until only a person can take the battle further.
    fn settle(&mut self) {
        let mut still = 0;
        while still < 2 {
            let revision = self.get::<CurrentGame>().revision();
            self.0.update();
            let (game, is_thinking) = (self.get::<CurrentGame>(), self.get::<Floor>().is_thinking());
            let is_still = game.revision() == revision && self.get::<Playback>().is_live(game) && !is_thinking;
            still = if is_still { still + 1 } else { 0 };
        }
    }

    /// Does what a player would, taking the recruit's advice.
    fn play_a_part(&mut self) {
        if self.battle().waiting() == Waiting::Dice {
            return self.ask(Intent::Fights(usize::MAX));
        }
        let plan = ai::finish(ai::plan(self.battle().clone(), Player::Recruit, self.holder().commands.clone(), 1));
        self.ask(Intent::Orders(plan.orders.into_iter().chain([Order::Done]).collect()));
    }

    fn nudge(&self) -> Order {
        let piece = self.battle().piece(self.holder().ready[0]);
        self.battle().towards(piece.id, piece.pose().at(piece.pose().world(Vec2::Y))).unwrap()
    }

    pub fn assert_entities_match(&mut self) {
        let battle = self.get::<Playback>().shown().clone();
        let world = self.0.world_mut();
        let stands: Vec<_> = world
            .query::<(&Stand, Option<&ChildOf>, Has<Casualty>)>()
            .iter(world)
            .map(|(stand, parent, is_lost)| (stand.unit, parent.map(ChildOf::parent), is_lost))
            .collect();
        let mut miniatures = world.query::<(Entity, &Miniature, &Transform, Has<Slide>, Has<Unit>, Has<Commander>)>();
        assert_eq!(miniatures.iter(world).count(), battle.pieces().len());
        for (entity, miniature, transform, is_sliding, is_unit, is_commander) in miniatures.iter(world) {
            let piece = battle.piece(miniature.piece);
            assert_eq!((miniature.place, miniature.pose), (piece.place, piece.pose()));
            assert_eq!((is_unit, is_commander), (!piece.is_commander, piece.is_commander));
            assert!(is_sliding || !piece.is_standing() || transform.translation.xy() == piece.centre());
            let count = |like| stands.iter().filter(|&&stand| stand == like).count() as u8;
            let lost = battle.scenario().troop(piece.id).stands - piece.stands;
            let expected = if is_unit { (piece.stands, lost) } else { (0, 0) };
            assert_eq!((count((piece.id, Some(entity), false)), count((piece.id, None, true))), expected);
        }
    }
}

#[test]
fn entities_match_after_every_event_and_the_log_is_the_bare_engines() {
    for name in ["hattin", "chalons"] {
        let mut bare = record(name, BySide::both(Player::Recruit), 7);
        let mut class = Class::with(bare.clone(), 0.25);
        ai::finish(ai::play_out(&mut bare));
        class.0.world_mut().resource_mut::<Playback>().events_per_frame = 1;
        class.0.world_mut().resource_mut::<Settings>().speed = 4.0;
        while class.get::<Playback>().shown().outcome().is_none() {
            class.0.update();
            class.assert_entities_match();
        }
        assert_eq!(class.get::<Playback>().shown(), bare.battle());
        assert!(class.get::<CurrentGame>().record().events().eq(bare.events()), "{name} went another way in the app");
    }
}

#[test]
fn every_hot_seat_turn_of_hattin_has_at_most_45_seconds_of_animation() {
    let mut class = Class::with(record("hattin", BySide::both(Player::Human), 3), 1.0 / 30.0);
    class.settle();
    let mut seconds = Vec::new();
    while class.battle().outcome().is_none() {
        let (turn, began) = (class.battle().turn(), class.get::<Stage>().clock);
        while class.battle().turn() == turn && class.battle().outcome().is_none() {
            class.play_a_part();
        }
        seconds.push((class.get::<Stage>().clock - began).round());
    }
    println!("seconds of animation, from the deployment on: {seconds:?}");
    assert!(seconds.len() > 4 && seconds.iter().all(|&seconds| seconds <= 45.0), "{seconds:?}");
}

#[test]
fn a_move_and_the_end_of_a_phase_can_be_undone() {
    let mut class = Class::with(record("chalons", BySide::both(Player::Human), 1), 0.25);
    class.settle();
    (0..2).for_each(|_| class.ask(Intent::Orders(vec![Order::Done])));
    let before = class.battle().clone();
    class.ask(Intent::Orders(vec![class.nudge()]));
    let moved = class.battle().clone();
    class.ask(Intent::Orders(vec![Order::Done]));
    assert_eq!(class.battle().step().phase, Phase::Move, "nobody is in range, so shooting passes by itself");
    assert_ne!(class.battle().step().side, before.step().side);

    class.ask(Intent::Undo);
    assert_eq!(class.battle(), &moved);
    class.ask(Intent::Undo);
    assert_eq!(class.battle(), &before);
    class.assert_entities_match();
}

#[test]
fn seats_are_called_in_turn_and_the_computer_moves_only_its_own_command() {
    let mut record = record("chalons", BySide::both(Player::Human), 1);
    (0..2).for_each(|_| record.order(Order::Done, crate::game::Author::Person).unwrap());
    let (scenario, side) = (record.scenario().clone(), record.battle().step().side.unwrap());
    let first = scenario.commands.position(|command| command.side == side).unwrap();
    (record.seats[first].name, record.seats[first + 1].name) = ("Red team".into(), "Blue team".into());
    record.seats[first + 2].player = Player::Recruit;
    let mut class = Class::with(record, 0.25);
    class.settle();

    assert_eq!(class.holder().commands, [first]);
    class.ask(Intent::Orders(vec![Order::Done]));
    assert_eq!(class.holder().seat.name, "Blue team");
    class.ask(Intent::Undo);
    assert_eq!(class.holder().seat.name, "Red team");
    (0..2).for_each(|_| class.ask(Intent::Orders(vec![Order::Done])));

    let mover = |event: &Event| {
        if let Event::Moved(travel) = event { Some(scenario.pieces[travel.piece].command) } else { None }
    };
    let moved: Vec<_> = class.get::<CurrentGame>().record().events().filter_map(mover).collect();
    assert!(!moved.is_empty() && moved.iter().all(|&command| command == first + 2));
}

#[test]
fn the_timer_ends_a_phase_in_real_time_however_slow_the_frames() {
    let mut record = record("chalons", BySide::both(Player::Human), 1);
    record.options.timer = 30;
    let mut class = Class::with(record, 1.0);
    (0..28).for_each(|_| class.0.update());
    assert_eq!(class.battle().step_index(), 0);
    (0..5).for_each(|_| class.0.update());
    assert_eq!(class.battle().step_index(), 1);
}

#[test]
fn real_dice_are_waited_for_and_an_impossible_entry_changes_nothing() {
    let mut record = record("hattin", BySide::both(Player::Human), 1);
    record.options.real_dice = true;
    let mut class = Class::with(record, 0.25);
    class.settle();
    while class.battle().waiting() != Waiting::Dice {
        class.play_a_part();
    }
    let (before, target) = (class.battle().clone(), class.battle().roll_due().unwrap().target.unwrap());
    class.ask(Intent::Throw(Some(Throw::Hits(7))));
    assert_eq!(class.battle(), &before);
    class.ask(Intent::Throw(Some(Throw::Hits(2))));
    assert_eq!(class.battle().piece(target).stands, 4);
}

#[test]
fn fights_wait_for_the_players_and_the_umpire_can_rewind_and_restore() {
    let mut class = Class::with(record("chalons", BySide::both(Player::Human), 2), 0.25);
    class.settle();
    while class.battle().waiting() != Waiting::Dice {
        class.play_a_part();
    }
    assert!(starts_a_fight(class.get::<CurrentGame>().record()));
    let (before, entries) = (class.battle().clone(), class.get::<CurrentGame>().record().actions().len());
    class.ask(Intent::Fights(usize::MAX));
    assert!(class.battle().turn() > before.turn());

    let piece = class.battle().standing().find(|piece| !piece.is_commander && piece.stands < 6).unwrap().id;
    class.ask(Intent::Umpire(Act::SetStands { piece, stands: 6 }));
    assert_eq!(class.get::<Playback>().shown().piece(piece).stands, 6);
    class.assert_entities_match();
    class.ask(Intent::Rewind(entries));
    assert_eq!(class.battle(), &before);
    class.assert_entities_match();
}
