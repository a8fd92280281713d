use super::cues::play_on;
use super::timeline::Timeline;
use crate::app::current::CurrentGame;
use crate::app::intent::{Cue, Intent};
use crate::app::playback::{Playback, Stage};
use crate::app::tests::Class;
use crate::game::tests::{begin, finished, play_until};
use crate::game::{Actor, Options, Request, Viewer};

const FRAME_SECONDS: f32 = 0.25;

fn run_frames(class: &mut Class, frames: usize) {
    for _ in 0..frames {
        class.0.update();
    }
}

fn cue(class: &mut Class, cue: Cue) {
    class.0.world_mut().write_message(Intent::Replay(cue));
    run_frames(class, 3);
}

#[test]
fn scrubbing_either_way_shows_the_table_as_it_was_and_changes_nothing() {
    let game = finished("hattin", 1);
    let end = game.actions().len();
    let mut class = Class::with(game.clone(), FRAME_SECONDS);

    assert_eq!(
        class.get::<Playback>().position(),
        1,
        "a finished battle opens as a replay"
    );
    for asked in [0, end / 2, end + 1, end / 3, end / 3 - 1] {
        cue(&mut class, Cue::Seek(asked));
        assert_eq!(
            *class.get::<Playback>().shown(),
            game.battle_after(asked.clamp(1, end))
        );
        class.assert_entities_match();
    }
    assert_eq!(class.get::<CurrentGame>().save(), game.save());
}

#[test]
fn a_battle_in_progress_stands_still_while_it_is_watched_again_and_then_goes_on() {
    let mut game = begin("chalons", 1);
    // Without real dice, the game rolls by itself.
    game.submit(Actor::Umpire, Request::Options(Options::default()))
        .unwrap();
    play_until(&mut game, |battle| battle.roll_due().is_some());
    let mut class = Class::with(game, FRAME_SECONDS);

    cue(&mut class, Cue::Seek(1));
    let end = class.get::<CurrentGame>().actions().len();
    class.0.world_mut().resource_mut::<Playback>().paused = false;
    run_frames(&mut class, 1000);
    assert_eq!(class.get::<Playback>().position(), end);
    assert_eq!(class.get::<CurrentGame>().actions().len(), end);
    cue(&mut class, Cue::Leave);
    assert!(
        class.get::<CurrentGame>().actions().len() > end,
        "the battle goes on"
    );
}

#[test]
fn playing_on_is_a_new_game_from_that_point_under_a_name_of_its_own() {
    let old = finished("chalons", 1);
    let place = old.actions().len() / 2;
    let mut class = Class::with(old.clone(), FRAME_SECONDS);
    let old_id = class.get::<CurrentGame>().id();

    cue(&mut class, Cue::Seek(place));
    cue(&mut class, Cue::PlayOn);
    let game = class.get::<CurrentGame>();
    let turn = old.battle_after(place).turn();
    assert_ne!(game.id(), old_id);
    assert!(game.battle().outcome().is_none());
    assert!(class.get::<Playback>().limit.is_none());
    assert_eq!(game.actions()[..place], old.actions()[..place]);
    assert_eq!(game.options(), old.options());
    assert_eq!(game.title, format!("Chalons, again from turn {turn}"));
    assert_eq!(play_on(game, 1).title, "Chalons, again from turn 1");
}

#[test]
fn the_turning_points_can_be_walked_both_ways_and_each_has_its_caption() {
    let game = finished("chalons", 1);
    let timeline = Timeline::of(&game, Viewer::Shared);
    let mut class = Class::with(game, FRAME_SECONDS);
    let mut place = 1;

    for point in &timeline.points {
        assert_eq!(timeline.after(place), point.place);
        assert_eq!(timeline.before(point.place), place);
        place = point.place;
        cue(&mut class, Cue::Seek(place));
        assert_eq!(
            class.get::<Stage>().caption.as_ref().unwrap().text,
            point.text
        );
    }
    assert_eq!(place, timeline.end);
}
