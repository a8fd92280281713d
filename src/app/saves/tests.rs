use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fs, thread};

use bevy::state::app::StatesPlugin;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::app::current::CurrentGame;
use crate::app::intent::Intent;
use crate::app::replay::Cue;
use crate::app::tests::Class;
use crate::app::{Screen, game};
use crate::game::tests::{begin, finished, play_until, step};
use crate::game::{Author, Seat};
use crate::rules::{Order, Waiting};
use crate::scenario::BySide;
use crate::scenario::Scenario;

fn hattin() -> Game {
    let scenario = Arc::new(Scenario::built_in("hattin").unwrap());
    Game::new(scenario.clone(), Seat::by_side(&scenario, BySide::both(Player::Human)), 1, false)
}

/// Autosaving as the game does it, with no phases: the test gives the orders.
fn app_at(home: &Path) -> App {
    let mut app = App::new();
    app.add_plugins(StatesPlugin).init_state::<Screen>().init_resource::<Notices>().add_message::<Arrived>();
    app.insert_resource(Storage::at(home)).add_plugins((current::plugin, plugin));
    app
}

fn launch(app: &mut App, record: Game) {
    app.world_mut().write_message(Launch::Resume(record));
    app.update();
}

/// A window in which the newest battle in the list has just been continued.
fn continued_at(home: &Path) -> App {
    let mut app = app_at(home);
    open_newest(&mut app, home);
    app
}

fn open_newest(app: &mut App, home: &Path) {
    let saves = saves_at(home);
    let record = saves.list[0].open(&saves.storage).unwrap().record;
    app.world_mut().resource_mut::<Saves>().resumed = Some(Autosave::resume(&saves.storage, &saves.list[0], &record));
    app.world_mut().write_message(Launch::Open(record));
    app.update();
}

/// Gives one order, which the next frame will save. Returns how many entries there are, unless the battle is over.
fn give_order(app: &mut App) -> Option<usize> {
    app.world_mut().resource_mut::<CurrentGame>().play(|record| {
        match record.battle().waiting() {
            Waiting::Dice => record.roll().ok()?,
            _ => record.order(Order::Done, Author::Person).ok()?,
        }
        Some(record.actions().len())
    })
}

fn play(app: &mut App, orders: usize) {
    for _ in 0..orders {
        give_order(app).unwrap();
        app.update();
    }
}

/// As the next start of the program finds them.
fn saves_at(home: &Path) -> Saves {
    let mut saves = Saves::new(Storage::at(home));
    saves.refresh();
    saves
}

/// Every battle in the list that opens.
fn records(saves: &Saves) -> Vec<Game> {
    saves.list.iter().filter_map(|saved| saved.open(&saves.storage).ok()).map(|opened| opened.record).collect()
}

/// Writes a file that is listed before every one written so far, however coarse the disk's clock.
fn put_newest(home: &Path, name: &str, record: &Game) {
    let storage = Storage::at(home);
    let latest = storage.list(Shelf::Saves).iter().map(|file| file.modified).max().unwrap_or(0);
    storage.write(Shelf::Saves, name, &record.save()).unwrap();
    let file = fs::File::options().write(true).open(home.join("saves").join(name)).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_millis(latest as u64 + 2000)).unwrap();
}

fn entries(saves: &Saves) -> Vec<usize> {
    let mut entries: Vec<_> = records(saves).iter().map(|record| record.actions().len()).collect();
    entries.sort();
    entries
}

fn warnings(app: &App) -> Vec<String> {
    app.world().resource::<Notices>().warnings().map(String::from).collect()
}

#[test]
fn each_battle_rotates_its_own_files() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    for orders in [7, 5] {
        launch(&mut app, hattin());
        play(&mut app, orders);
    }
    let saves = saves_at(home.path());
    assert_eq!(entries(&saves), [6, 8]);
    assert!(saves.list.iter().all(|saved| saved.files.len() == autosave::KEPT));
    assert_eq!(saves.latest().unwrap().players, "Crusaders against Saracens");
}

#[test]
fn a_battle_is_saved_as_it_is_set_up_but_a_demo_or_a_file_that_is_only_looked_at_is_not() {
    let mut demo = hattin();
    demo.seats = Seat::by_side(demo.scenario(), BySide::both(Player::Veteran));
    for (launch, saved) in [
        (Launch::New(hattin()), vec![1]),
        (Launch::Resume(hattin()), vec![1]),
        (Launch::Open(hattin()), vec![]),
        (Launch::Resume(demo), vec![]),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut app = app_at(home.path());
        app.world_mut().write_message(launch);
        app.update();
        assert_eq!(entries(&saves_at(home.path())), saved);
    }
}

#[test]
fn a_battle_that_is_continued_stays_one_battle_with_a_file_to_fall_back_on() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    launch(&mut app, hattin());
    play(&mut app, 4);
    for expected in [6, 7] {
        play(&mut continued_at(home.path()), 1);
        let saves = saves_at(home.path());
        assert_eq!(entries(&saves), [expected]);
        assert_eq!(saves.list[0].files.len(), 2);
    }
}

#[test]
fn undo_and_rewinds_leave_no_second_battle_behind_when_it_is_continued() {
    let changes: [fn(&mut Game); 3] = [
        |record| assert!(record.undo()),
        |record| record.rewind(2).unwrap(),
        |record| {
            record.take_back_rewind().unwrap();
        },
    ];
    for count in 1..=changes.len() {
        let home = tempfile::tempdir().unwrap();
        let mut record = begin("chalons", 1);
        play_until(&mut record, |battle| battle.turn() == 3);
        while !record.can_take_back() {
            step(&mut record);
        }
        let mut app = app_at(home.path());
        launch(&mut app, record);
        for change in &changes[..count] {
            app.world_mut().resource_mut::<CurrentGame>().cut(change);
            app.update();
        }
        play(&mut continued_at(home.path()), 1);
        assert_eq!(saves_at(home.path()).list.len(), 1, "after {count} changes");
    }
}

#[test]
fn two_windows_on_one_battle_make_two_battles_and_neither_is_lost() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    launch(&mut app, hattin());
    play(&mut app, 3);

    let mut ahead = continued_at(home.path());
    let mut behind = continued_at(home.path());
    play(&mut ahead, 20);
    play(&mut behind, 1);
    assert_eq!(entries(&saves_at(home.path())), [5, 24]);

    play(&mut continued_at(home.path()), 5);
    let after = entries(&saves_at(home.path()));
    assert!(after == [10, 24] || after == [5, 29], "{after:?}");
    // The first window never closed, and its files have been taken over.
    play(&mut app, 2);
    assert_eq!(saves_at(home.path()).list.len(), 3);
}

#[test]
fn battles_that_the_first_release_left_in_one_rotation_are_told_apart() {
    let after = |seed, turn| {
        let mut record = begin("chalons", seed);
        play_until(&mut record, |battle| battle.turn() == turn);
        record
    };
    let home = tempfile::tempdir().unwrap();
    let written = [after(1, 3), after(1, 4), after(1, 5), after(2, 3), after(1, 1)];
    for (number, record) in written.iter().enumerate() {
        put_newest(home.path(), &format!("chalons-123456654321.auto-{number}.json"), record);
    }
    let turns = || {
        let mut turns: Vec<_> = records(&saves_at(home.path())).iter().map(|record| record.battle().turn()).collect();
        turns.sort();
        turns
    };
    assert_eq!(turns(), [1, 3, 5]);

    play(&mut continued_at(home.path()), 1);
    assert_eq!(turns(), [1, 3, 5]);
}

#[test]
fn continue_passes_over_any_number_of_demos_practices_and_finished_battles() {
    let home = tempfile::tempdir().unwrap();
    let mut stopped = begin("chalons", 1);
    play_until(&mut stopped, |battle| battle.turn() == 5);
    stopped.stop().unwrap();
    put_newest(home.path(), "ours.auto-1.json", &stopped);

    let mut demo = hattin();
    demo.seats = Seat::by_side(demo.scenario(), BySide::both(Player::Veteran));
    let mut trial = hattin();
    trial.options.practice = true;
    let mut unmarked_tutorial = tutorial::battle();
    unmarked_tutorial.options.practice = false;
    let others = [demo, trial, unmarked_tutorial, finished("chalons", 1)];
    for (number, record) in others.iter().cycle().take(24).enumerate() {
        put_newest(home.path(), &format!("other-{number}.auto-1.json"), record);
    }

    let saves = saves_at(home.path());
    assert_eq!(saves.list.len(), 25);
    assert_eq!(saves.latest().unwrap().progress, "Stopped in turn 5");
}

#[test]
fn players_chosen_in_a_replay_change_only_the_battle_that_is_played_on() {
    let mut unfinished = begin("chalons", 1);
    play_until(&mut unfinished, |battle| battle.turn() == 3);
    for (mut old, way_out) in
        [(finished("chalons", 1), Cue::PlayOn), (unfinished.clone(), Cue::PlayOn), (unfinished, Cue::Leave)]
    {
        let home = tempfile::tempdir().unwrap();
        old.seats.iter_mut().for_each(|seat| seat.name = "7B".into());
        put_newest(home.path(), "old.auto-1.json", &old);
        let mut app = Class::with(hattin(), 0.25).0;
        app.insert_resource(Storage::at(home.path())).add_message::<Arrived>().add_plugins(plugin);
        open_newest(&mut app, home.path());

        let next_class = vec![Seat { player: Player::Human, name: "7C".into() }; old.seats.len()];
        for intent in [Intent::Replay(Cue::Seek(2)), Intent::Seats(next_class.into()), Intent::Replay(way_out)] {
            app.world_mut().write_message(intent);
            (0..3).for_each(|_| app.update());
        }
        let mut names: Vec<_> = records(&saves_at(home.path())).iter().map(|it| it.seats[0].name.clone()).collect();
        names.sort();
        if way_out == Cue::PlayOn {
            assert_eq!(names, ["7B", "7C"]);
            assert_eq!(fs::read(home.path().join("saves/old.auto-1.json")).unwrap(), old.save());
        } else {
            assert_eq!(names, ["7C"], "a battle that goes on does so with its new players");
        }
    }
}

#[test]
fn the_last_autosave_that_opens_is_never_removed() {
    for sound_orders in 0..=autosave::KEPT {
        let home = tempfile::tempdir().unwrap();
        let mut app = app_at(home.path());
        launch(&mut app, hattin());
        play(&mut app, sound_orders);
        // With a seat too many, no later save will open.
        app.world_mut().resource_mut::<CurrentGame>().play(|record| record.seats.push(Seat::default()));
        play(&mut app, 8);

        assert_eq!(entries(&saves_at(home.path())), [sound_orders + 1]);
        assert!(matches!(&warnings(&app)[..], [warning] if warning.contains("wouldn't open again")));
    }
}

#[test]
fn a_truncated_foreign_or_newer_autosave_is_named_passed_over_and_never_touched() {
    let sound = String::from_utf8(hattin().save()).unwrap();
    let newer = sound.replacen("\"sandtable_save\":", "\"sandtable_save\":99", 1);
    for (bad, cause) in [(&sound[..500], "truncated"), ("homework", "not a Sandtable save"), (&newer, "newer version")]
    {
        let home = tempfile::tempdir().unwrap();
        let mut app = app_at(home.path());
        launch(&mut app, hattin());
        play(&mut app, 4);
        let path = home.path().join("saves").join(&saves_at(home.path()).list[0].newest().name);
        fs::write(&path, bad).unwrap();

        let saves = saves_at(home.path());
        let opened = saves.list[0].open(&saves.storage).unwrap();
        assert!(opened.passed_over.unwrap().contains(cause));
        play(&mut continued_at(home.path()), 6);

        let saves = saves_at(home.path());
        assert_eq!(entries(&saves), [10]);
        assert_eq!(saves.storage.list(Shelf::Saves).len(), autosave::KEPT + 1);
        assert_eq!(fs::read_to_string(&path).unwrap(), bad);
    }
}

#[test]
fn a_named_save_replaces_nothing_and_is_not_kept_twice() {
    let home = tempfile::tempdir().unwrap();
    let (storage, mut record) = (Storage::at(home.path()), hattin());
    record.title = "../7B".into();
    storage.write(Shelf::Saves, "7b-turn-0.json", b"homework").unwrap();
    keep(&storage, &record, None, &mut Notices::default());
    keep(&storage, &record, None, &mut Notices::default());

    let names: Vec<_> = storage.list(Shelf::Saves).into_iter().map(|file| file.name).collect();
    assert_eq!(names, ["7b-turn-0-2.json", "7b-turn-0.json"]);
    assert_eq!(storage.read(Shelf::Saves, "7b-turn-0.json").unwrap(), b"homework");
    assert_eq!(saves_at(home.path()).latest().unwrap().title, "../7B");
}

#[test]
fn storage_that_cannot_be_written_warns_and_saving_resumes_when_it_can() {
    let home = tempfile::tempdir().unwrap();
    // A file in the folder's place stops even an administrator, whom permissions would not.
    fs::write(home.path().join("saves"), "").unwrap();
    let mut app = app_at(home.path());
    launch(&mut app, hattin());
    play(&mut app, 3);
    assert!(matches!(&warnings(&app)[..], [warning] if warning.starts_with("Can't save in")));

    fs::remove_file(home.path().join("saves")).unwrap();
    play(&mut app, 1);
    assert_eq!(entries(&saves_at(home.path())), [5]);
}

#[test]
fn an_imported_save_opens_and_is_kept_but_another_file_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_at(home.path());
    app.world_mut().write_message(Arrived { name: "cat.png".into(), bytes: b"\x89PNG".to_vec() });
    app.world_mut().write_message(Arrived { name: "ours.json".into(), bytes: hattin().save() });
    app.update();
    app.update();
    assert_eq!(warnings(&app), ["Can't open cat.png: it is not a Sandtable save."]);
    assert_eq!(app.world().resource::<CurrentGame>().record().save(), hattin().save());
    assert_eq!(entries(&saves_at(home.path())), [1]);
}

/// Set for the copy of the test that plays and is killed.
const VICTIM_HOME: &str = "SANDTABLE_TEST_VICTIM_HOME";

#[test]
fn killing_the_process_at_any_moment_loses_at_most_the_last_order() {
    if let Some(home) = env::var_os(VICTIM_HOME) {
        let mut app = app_at(home.as_ref());
        launch(&mut app, hattin());
        while let Some(entries) = give_order(&mut app) {
            println!("\ngiven {entries}");
            app.update();
        }
        return;
    }
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(5);
    let (mut kills, mut mid_write) = (0, 0);
    while kills < 20 || mid_write < 2 {
        kills += 1;
        assert!(kills < 2000, "no kill fell in the middle of a write");
        let home = tempfile::tempdir().unwrap();
        let given = play_until_killed(home.path(), chance.random_range(2..8), chance.random_range(0..4000));

        let saves = saves_at(home.path());
        assert!(matches!(entries(&saves)[..], [saved] if saved + 1 >= given), "{given} given");
        assert!(saves.list[0].files.iter().all(|file| list::open(&saves.storage, file).is_ok()));
        let has_remains = fs::read_dir(home.path().join("saves")).unwrap().count() > saves.list[0].files.len();
        mid_write += usize::from(has_remains);
    }
}

/// Returns how many entries the battle had when it died.
fn play_until_killed(home: &Path, orders: usize, then_microseconds: u64) -> usize {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["killing_the_process_at_any_moment", "--nocapture"])
        .env(VICTIM_HOME, home)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    let mut given = lines.filter_map(|line| line.unwrap().strip_prefix("given ")?.parse().ok());
    let so_far = given.nth(orders).unwrap();
    thread::sleep(Duration::from_micros(then_microseconds));
    victim.kill().unwrap();
    victim.wait().unwrap();
    given.last().unwrap_or(so_far)
}
