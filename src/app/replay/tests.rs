use super::timeline::Timeline;
use super::*;
use crate::app::tests::Class;
use crate::game::{Viewer};
use crate::game::tests::{begin, finished, play_until};

fn cue(class: &mut Class, cue: Cue) {
    class.0.world_mut().write_message(Intent::Replay(cue));
    (0..3).for_each(|_| class.0.update());
}

#[test]
fn scrubbing_either_way_shows_the_table_as_it_was_and_changes_nothing() {
    let record = finished("hattin", 1);
    let (mut class, end) = (Class::with(record.clone(), 0.25), record.actions().len());

    assert_eq!(class.get::<Playback>().position(), 1, "a finished battle opens as a replay");
    for (asked, place) in [(0, 1), (end / 2, end / 2), (end + 1, end), (end / 3, end / 3), (end / 3 - 1, end / 3 - 1)] {
        cue(&mut class, Cue::Seek(asked));
        assert_eq!(*class.get::<Playback>().shown(), record.battle_after(place));
        class.assert_entities_match();
    }
    assert_eq!(class.get::<CurrentGame>().record().save(), record.save());
}

#[test]
fn a_battle_in_progress_stands_still_while_it_is_watched_again_and_then_goes_on() {
    let mut record = begin("chalons", 1);
    play_until(&mut record, |battle| battle.roll_due().is_some());
    let (end, mut class) = (record.actions().len(), Class::with(record, 0.25));

    cue(&mut class, Cue::Seek(1));
    class.0.world_mut().resource_mut::<Playback>().paused = false;
    (0..1000).for_each(|_| class.0.update());
    assert_eq!((class.get::<Playback>().position(), class.get::<CurrentGame>().record().actions().len()), (end, end));
    cue(&mut class, Cue::Leave);
    assert!(class.get::<CurrentGame>().record().actions().len() > end, "the dice that were due are rolled");
}

#[test]
fn playing_on_is_a_new_game_from_that_point_under_a_name_of_its_own() {
    let old = finished("chalons", 1);
    let mut class = Class::with(old.clone(), 0.25);
    let (id, place) = (class.get::<CurrentGame>().id(), old.actions().len() / 2);

    cue(&mut class, Cue::Seek(place));
    cue(&mut class, Cue::PlayOn);
    let (game, turn) = (class.get::<CurrentGame>(), old.battle_after(place).turn());
    assert!(game.id() != id && game.battle().outcome().is_none() && class.get::<Playback>().limit.is_none());
    assert_eq!(game.record().actions()[..place], old.actions()[..place]);
    assert_eq!(game.record().title, format!("Chalons, again from turn {turn}"));
    assert_eq!(play_on(game.record(), 1).title, "Chalons, again from turn 1");
}

#[test]
fn the_turning_points_can_be_walked_both_ways_and_each_has_its_caption() {
    let record = finished("chalons", 1);
    let (timeline, mut class) = (Timeline::of(&record, Viewer::Shared), Class::with(record, 0.25));
    let mut place = 1;

    for (point, _) in &timeline.points {
        assert_eq!((timeline.after(place), timeline.before(*point)), (*point, place));
        place = *point;
        cue(&mut class, Cue::Seek(place));
        let caption = class.get::<Stage>().caption.as_ref().unwrap();
        assert_eq!(caption.text, timeline.points.iter().find(|point| point.0 == place).unwrap().1);
    }
    assert_eq!(place, timeline.end);
}
