//! Someone at the screens, who reads their words and presses things. The clock is his own, so nothing is timed.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::{App, ButtonInput, KeyCode, Last, MessageReader, MinimalPlugins, ResMut, Resource, State};
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::{EguiContext, EguiUserTextures, PrimaryEguiContext};

use crate::app::current::CurrentGame;
use crate::app::intent::Intent;
use crate::app::phases::Floor;
use crate::app::playback::Playback;
use crate::app::screens::battle::Hand;
use crate::app::screens::{battle, briefing, setup};
use crate::app::table::{self, View};
use crate::app::ui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, pos2};
use crate::app::ui::{self, EguiPrimaryContextPass};
use crate::app::window::Awake;
use crate::app::{Launch, Screen, battle_plugin};
use crate::geometry::Vec2;
use crate::game::{Game};
use crate::rules::{Battle, Order};
use crate::scenario::PieceId;

/// The gold button.
pub const WAY_ON: Pos2 = pos2(1300.0, 738.0);
/// Long enough to read a new screen.
const PAUSE: f64 = 0.8;

/// How often a person has asked to end a go.
#[derive(Resource, Default)]
struct GoesEnded(usize);

fn count_goes(mut intents: MessageReader<Intent>, mut goes: ResMut<GoesEnded>) {
    let ends_go = |intent: &&Intent| matches!(intent, Intent::Orders(orders) if orders.contains(&Order::Done));
    goes.0 += intents.read().filter(ends_go).count();
}

pub struct User {
    pub app: App,
    pub frame_seconds: f64,
    pub window: egui::Vec2,
    ctx: egui::Context,
    now: f64,
    /// When his hand is next free, and what it has done that no frame has taken yet.
    hand_free: f64,
    pending: VecDeque<(f64, Event)>,
    texts: Vec<(String, Rect)>,
    /// The texts that run past the left or right of the window, or of the panel that they are in.
    pub cut_off: Vec<String>,
}

impl User {
    pub fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, battle_plugin, table::view_plugin, ui::plugin))
            .add_plugins((setup::plugin, briefing::plugin, battle::plugin))
            .init_resource::<Awake>()
            .init_resource::<EguiUserTextures>()
            .init_resource::<ButtonInput<KeyCode>>()
            .init_resource::<GoesEnded>()
            .add_systems(Last, count_goes);
        let mut entity = app.world_mut().spawn(PrimaryEguiContext);
        let ctx = entity.get_mut::<EguiContext>().unwrap().get_mut().clone();
        Self {
            app,
            frame_seconds: 0.05,
            window: egui::vec2(1366.0, 768.0),
            ctx,
            now: 0.0,
            hand_free: 0.0,
            pending: VecDeque::new(),
            texts: Vec::new(),
            cut_off: Vec::new(),
        }
    }

    pub fn at_table(record: Game) -> Self {
        let mut user = Self::new();
        user.launch(Launch::Resume(record));
        user
    }

    pub fn launch(&mut self, launch: Launch) {
        self.app.world_mut().write_message(launch);
        self.wait(PAUSE);
        self.rest();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn record(&self) -> &Game {
        self.get::<CurrentGame>().record()
    }

    pub fn battle(&self) -> &Battle {
        self.record().battle()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn goes_ended(&self) -> usize {
        self.get::<GoesEnded>().0
    }

    pub fn frame(&mut self) {
        self.now += self.frame_seconds;
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(self.frame_seconds)));
        self.app.update();
        let due = self.pending.iter().take_while(|(time, _)| *time <= self.now).count();
        let input = egui::RawInput {
            time: Some(self.now),
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.window)),
            events: self.pending.drain(..due).map(|(_, event)| event).collect(),
            ..Default::default()
        };
        let mut output = self.ctx.run_ui(input, |_| self.app.world_mut().run_schedule(EguiPrimaryContextPass));
        output.textures_delta.clear();
        self.texts.clear();
        self.cut_off.clear();
        for clipped in &output.shapes {
            let first = self.texts.len();
            collect_texts(&clipped.shape, &mut self.texts);
            let room = clipped.clip_rect.x_range().intersection((0.0..=self.window.x).into()).expand(1.0);
            for (text, rect) in &self.texts[first..] {
                if !room.contains(rect.left()) || !room.contains(rect.right()) {
                    self.cut_off.push(text.clone());
                }
            }
        }
    }

    /// Runs frames until all that the hand has done has arrived, and then for this long.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.now.max(self.hand_free) + seconds;
        for _ in 0..=((end - self.now) / self.frame_seconds) as usize {
            self.frame();
        }
    }

    /// Waits until the game wants something of him, and he has had time to read it.
    pub fn rest(&mut self) {
        self.wait(3.0 * self.frame_seconds);
        let mut frames_at_rest = 0;
        for _ in 0..100_000 {
            let is_thinking = self.get::<Hand>().is_thinking() || self.get::<Floor>().is_thinking();
            if is_thinking {
                std::thread::sleep(Duration::from_millis(5));
            }
            let is_busy = self.screen() == Screen::Battle && (is_thinking || self.is_playing());
            frames_at_rest = if is_busy { 0 } else { frames_at_rest + 1 };
            if frames_at_rest > 3 && f64::from(frames_at_rest) * self.frame_seconds > PAUSE {
                return;
            }
            self.frame();
        }
        panic!("the game never came to rest");
    }

    fn is_playing(&self) -> bool {
        let playback = self.get::<Playback>();
        !playback.paused && (playback.is_running(self.get()) || self.sees("Please wait…"))
    }

    /// Every word on the screen.
    pub fn page(&self) -> String {
        self.texts.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn sees(&self, words: &str) -> bool {
        self.texts.iter().any(|(text, _)| text.contains(words))
    }

    /// Where the topmost label with just these words is, leaving aside its icon.
    pub fn find(&self, words: &str) -> Pos2 {
        let is_icon = |letter: char| ('\u{e000}'..='\u{f8ff}').contains(&letter);
        let found = self.texts.iter().rfind(|(text, _)| text == words || text.replace(is_icon, "").trim() == words);
        found.unwrap_or_else(|| panic!("no '{words}' among:\n{}", self.page())).1.center()
    }

    pub fn point(&self, inches: Vec2) -> Pos2 {
        self.get::<View>().point(inches)
    }

    pub fn point_of(&self, piece: PieceId) -> Pos2 {
        self.point(self.battle().piece(piece).centre())
    }

    /// Does something this long after the last thing. Frames go on only when he waits.
    fn after(&mut self, seconds: f64, event: Event) {
        self.hand_free = self.hand_free.max(self.now) + seconds;
        self.pending.push_back((self.hand_free, event));
    }

    pub fn button(&mut self, seconds: f64, pos: Pos2, pressed: bool) {
        let event = Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        self.after(seconds, Event::PointerMoved(pos));
        self.after(0.0, event);
    }

    fn key(&mut self, seconds: f64, key: Key, pressed: bool) {
        let event = Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.after(seconds, event);
    }

    /// Clicks with this gap between each release and the next press, and doesn't wait for what follows.
    pub fn clicks(&mut self, at: Pos2, count: usize, gap: f64) {
        for click in 0..count {
            self.button(if click == 0 { 0.01 } else { gap }, at, true);
            self.button(0.06, at, false);
        }
    }

    pub fn taps(&mut self, key: Key, count: usize, gap: f64) {
        for tap in 0..count {
            self.key(if tap == 0 { 0.01 } else { gap }, key, true);
            self.key(0.06, key, false);
        }
    }

    /// A keyboard repeats a held key after half a second, 25 times a second.
    pub fn hold(&mut self, key: Key, seconds: f64) {
        self.key(0.01, key, true);
        for repeat in 0..((seconds - 0.5) * 25.0) as usize {
            self.key(if repeat == 0 { 0.5 } else { 0.04 }, key, true);
        }
        self.key(0.01, key, false);
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.clicks(at, 1, 0.0);
        self.rest();
    }

    pub fn double_click_at(&mut self, at: Pos2) {
        self.clicks(at, 2, 0.12);
        self.rest();
    }

    pub fn click(&mut self, words: &str) {
        self.click_at(self.find(words));
    }

    pub fn press(&mut self, key: Key) {
        self.taps(key, 1, 0.0);
        self.rest();
    }

    pub fn write(&mut self, text: &str) {
        self.after(0.01, Event::Text(text.into()));
        self.rest();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(0.01, from, true);
        self.after(0.15, Event::PointerMoved(from.lerp(to, 0.5)));
        self.after(0.15, Event::PointerMoved(to));
        self.button(0.15, to, false);
        self.rest();
    }

    pub fn drag_piece(&mut self, piece: PieceId, by: Vec2) {
        self.drag(self.point_of(piece), self.point(self.battle().piece(piece).centre() + by));
    }
}

fn collect_texts(shape: &Shape, texts: &mut Vec<(String, Rect)>) {
    match shape {
        Shape::Text(text) => {
            let upright = text.galley.rect.rotate_bb(egui::emath::Rot2::from_angle(text.angle));
            texts.push((text.galley.text().into(), upright.translate(text.pos.to_vec2())));
        }
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect_texts(shape, texts);
            }
        }
        _ => {}
    }
}
