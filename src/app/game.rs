//! The battle that is on the table.

use bevy::prelude::*;

use super::{Frame, Screen};
use crate::record::{Player, Record, Seat, UmpireAccess, Viewer};
use crate::rules::Battle;
use crate::scenario::SideId;

pub fn plugin(app: &mut App) {
    app.add_message::<Launch>().add_systems(Update, launch.in_set(Frame::Launch));
}

#[derive(Message, Clone)]
pub enum Launch {
    Menu,
    /// Begins with the briefing.
    New(Record),
    /// Goes straight to the table.
    Resume(Record),
    /// The same, for a battle that is in a file already.
    Open(Record),
}

/// Absent until a battle has been launched.
#[derive(Resource)]
pub struct Game {
    record: Record,
    id: u64,
    revision: u64,
    cuts: u64,
    is_from_file: bool,
}

impl Game {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn battle(&self) -> &Battle {
        self.record.battle()
    }

    /// Differs for every launch since the program started.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Rises whenever the record may have changed, and never repeats from one launch to the next.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Rises whenever entries may have been taken back, and at a launch.
    pub fn cuts(&self) -> u64 {
        self.cuts
    }

    pub fn is_from_file(&self) -> bool {
        self.is_from_file
    }

    /// For a change that takes no entry away.
    pub fn play<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> T {
        self.revision += 1;
        change(&mut self.record)
    }

    pub fn cut<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> T {
        self.cuts += 1;
        self.play(change)
    }

    pub fn has_people(&self, side: SideId) -> bool {
        let mut seats = self.record.seats.iter().zip(&self.record.scenario().commands);
        seats.any(|(seat, command)| command.side == side && seat.player == Player::Human)
    }

    pub fn is_demo(&self) -> bool {
        !self.has_people(0) && !self.has_people(1)
    }

    /// Who is looking at the screen (H11). A player who hands his side to the computer is still there.
    pub fn viewer(&self) -> Viewer {
        match self.record.played_by_people() {
            [true, false] => Viewer::Side(0),
            [false, true] => Viewer::Side(1),
            _ => Viewer::Shared,
        }
    }

    /// A demo is open to its umpire, but not one that pupils have made by leaving their seats.
    pub fn umpire_access(&self) -> UmpireAccess {
        match &self.record.options.umpire {
            UmpireAccess::Off if self.record.played_by_people() == [false; 2] => UmpireAccess::Open,
            access => access.clone(),
        }
    }

    pub fn reseat(&mut self, seats: &[Seat]) {
        let played_before = self.record.played_by_people();
        self.play(|record| record.reseat(seats.to_vec()));
        // People who take over a demo may want to continue it.
        if played_before == [false; 2] && !self.is_demo() {
            self.record.options.practice = false;
        }
    }

    /// The same battle, seats and options from the start, with other dice.
    pub fn again(&self, seed: u64) -> Record {
        let challenges = self.battle().has_challenges();
        let mut record = Record::new(self.record.scenario().clone(), self.record.seats.clone(), seed, challenges);
        record.options = self.record.options.clone();
        record
    }
}

fn launch(
    mut commands: Commands,
    mut launches: MessageReader<Launch>,
    game: Option<Res<Game>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let launch = launches.read().last();
    let is_from_file = matches!(launch, Some(Launch::Open(_)));
    let (record, next) = match launch {
        None => return,
        Some(Launch::Menu) => return screen.set(Screen::Menu),
        Some(Launch::New(record)) => (record, Screen::Briefing),
        Some(Launch::Resume(record) | Launch::Open(record)) => (record, Screen::Battle),
    };
    let [id, revision, cuts] = game.map_or([1; 3], |game| [game.id + 1, game.revision + 1, game.cuts + 1]);
    commands.insert_resource(Game { record: record.clone(), id, revision, cuts, is_from_file });
    screen.set(next);
}
