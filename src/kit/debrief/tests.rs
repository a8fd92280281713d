use std::sync::Arc;

use super::dice::as_text;
use super::movements::markers;
use super::*;
use crate::ai::{finish, play_out};
use crate::geometry::{Pose, Vec2, vec2};
use crate::game::{Player, Seat};
use crate::rules::{Act, Order, Throw};
use crate::scenario::BUILT_IN;

fn fresh(name: &str, player: Player) -> Game {
    let scenario = Arc::new(Scenario::built_in(name).unwrap());
    Game::new(scenario.clone(), Seat::by_side(&scenario, BySide::both(player)), 5, true)
}

fn find(record: &Game, side: Side, troop: &str) -> PieceId {
    let scenario = record.scenario();
    scenario.armies[side].pieces.iter().find(|&piece| scenario.troop(piece).name == troop).unwrap()
}

/// Hattin, in which one unit of Saracen archers walks 4 inches and shoots at King Guy's infantry.
fn one_volley(throw: Throw) -> Game {
    let mut record = fresh("hattin", Player::Human);
    let (piece, target) = (find(&record, Side::Second, "Archers"), find(&record, Side::First, "Infantry"));
    let at = |x, y| Pose::new(vec2(x, y), Vec2::NEG_Y);
    (0..2).for_each(|_| record.order(Order::Done, Author::Person).unwrap());
    record.umpire(Act::Move { piece, to: at(40.0, 34.0) }).unwrap();
    record.umpire(Act::Move { piece: target, to: at(40.0, 24.0) }).unwrap();
    for order in [Order::Move { piece, to: at(40.0, 30.0) }, Order::Done, Order::Shoot { piece, target }] {
        record.order(order, Author::Person).unwrap();
    }
    record.throw(throw).unwrap();
    record
}

fn two_hits() -> Game {
    one_volley(Throw::Faces(vec![6, 1, 2, 6, 5, 3]))
}

/// Ends Hattin at once, in the Crusaders' favour.
fn remove_saladin(record: &mut Game) {
    let piece = record.scenario().pieces.position(|piece| piece.in_chief && piece.side == Side::Second).unwrap();
    record.umpire(Act::SetStands { piece, stands: 0 }).unwrap();
}

fn rows(record: &Game) -> Vec<Vec<String>> {
    let file = dice_csv(record);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&file[..]);
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn a_volley_shows_in_the_strength_the_losses_and_the_luck() {
    let debrief = Debrief::of(&two_hits());
    assert_eq!(debrief.strength, [BySide::new(132, 144), BySide::new(130, 144)]);
    assert_eq!(
        debrief.commands[0],
        Losses { side: Side::First, name: "Guy".into(), started: 30, lost: 2, escaped: 0, left: 28, absent: 0 }
    );
    assert_eq!(debrief.total(Side::Second).summary(), "144 left, 0 lost");
    // Two or more sixes in six dice: 1 − (5⁶ + 6 × 5⁵) / 6⁶.
    assert!((debrief.luck[Side::Second].rarity - 12_281.0 / 46_656.0).abs() < 1e-12);
    assert_eq!(
        debrief.luck[Side::Second].sentence("Saracens"),
        "The Saracens scored 2 hits with 6 dice, against an average of 1.0: about 1 battle in 4 is this lucky."
    );
    assert_eq!(debrief.luck[Side::First].sentence("Crusaders"), "The Crusaders threw no dice in shooting or melee.");
}

#[test]
fn luck_is_the_binomial_tail_even_for_thousands_of_dice() {
    let halves = |hits: usize| Luck::of_rolls((0..2000).map(move |roll| (vec![4, 4], u8::from(roll < hits))));
    assert!((halves(1950).rarity - 0.058_748).abs() < 1e-5, "{}", halves(1950).rarity);
    assert!(halves(1950).sentence("Huns").ends_with("about 1 battle in 17 is this unlucky."));
    assert!(halves(1999).sentence("Huns").ends_with("ordinary luck."));
    assert!(halves(0).sentence("Huns").ends_with("fewer than 1 battle in 1,000 is this unlucky."));
}

#[test]
fn a_trail_runs_from_where_a_unit_set_off() {
    let record = two_hits();
    let moved: Vec<_> = markers(&record).into_iter().map(|marker| marker.trail).filter(|it| !it.is_empty()).collect();
    assert_eq!(moved, [[vec2(40.0, 34.0), vec2(40.0, 30.0)]]);
}

#[test]
fn the_secret_and_the_history_wait_for_the_end() {
    let mut record = two_hits();
    assert!(!report(&Debrief::of(&record)).contains("True Cross"));
    record.stop().unwrap();
    let stopped = Debrief::of(&record);
    assert_eq!((stopped.headline.as_str(), stopped.winner), ("Stopped in turn 1", None));
    assert!(
        !report(&stopped).replace("Crossbow", "").contains("Cross")
            && report(&stopped).contains("Jerusalem surrendered")
    );
    assert_eq!(stopped.questions.len(), 5);

    record.resume().unwrap();
    remove_saladin(&mut record);
    let debrief = Debrief::of(&record);
    assert!(report(&debrief).contains("True Cross"));
    assert_eq!(debrief.comparison, "History went the other way: the Saracens won the real battle.");
    assert_eq!(debrief.story[0], (1, "The umpire first steps in.".into()));
}

#[test]
fn a_commander_has_a_fate_in_each_battle() {
    let mut record = two_hits();
    let guy = Debrief::of(&record).commanders[0].piece;
    record.umpire(Act::SetStands { piece: guy, stands: 0 }).unwrap();
    remove_saladin(&mut record);
    let fates = Debrief::of(&record).commanders;
    assert_eq!([&fates[0].yours, &fates[1].yours], ["Was taken off by the umpire in turn 1.", "Survived, and won."]);
    assert!(fates[0].real.starts_with("Captured"));
}

#[test]
fn the_dice_file_has_a_row_for_each_die() {
    let table = rows(&two_hits());
    assert_eq!(table[0].join(","), "roll,turn,phase,for,side,command,player,piece,target,face,needs,hit,roll_hits");
    assert_eq!(table[1][..7], ["1", "1", "shoot", "shoot", "Saracens", "Taqi al-Din", ""]);
    let dice = |table: &[Vec<String>]| table[1..].iter().map(|row| row[9..].join(" ")).collect::<Vec<_>>();
    assert_eq!(dice(&table), ["6 6 1 2", "1 6 0 2", "2 6 0 2", "6 6 1 2", "5 6 0 2", "3 6 0 2"]);
    assert_eq!(dice(&rows(&one_volley(Throw::Hits(3)))), [" 6  3"; 6]);
}

#[test]
fn names_that_pupils_type_stay_text() {
    let name = "=1+1\",<script>alert(1)</script>\n&amp;";
    let mut record = two_hits();
    record.title = name.into();
    record.seats.iter_mut().for_each(|seat| seat.name = name.into());
    let page = report(&Debrief::of(&record));
    assert!(!page.contains("<script") && page.contains("&lt;script&gt;alert(1)&lt;/script&gt;\n&amp;amp;"));
    assert_eq!(rows(&record)[1][6], format!("'{name}"));
    for name in ["+1", "-1", "@A1", "\t=1", " =1", "007", "1/2"] {
        assert!(as_text(name).starts_with('\''), "{name}");
    }
    assert_eq!(as_text("al-Afdal"), "al-Afdal");
}

#[test]
fn a_teachers_words_stay_text() {
    let file = String::from_utf8_lossy(BUILT_IN[0].1).into_owned();
    let names = ["Saracens", "Hattin", "Bedouin\"", "Saladin", "Captured.", "thirst", "victory\"", "Fritz"];
    let file = names.iter().fold(file, |file, name| file.replace(name, &format!("<i>{name}")));
    let scenario = Arc::new(Scenario::parse(file.as_bytes()).unwrap());
    let mut record = Game::new(scenario.clone(), Seat::by_side(&scenario, BySide::both(Player::Human)), 1, false);
    remove_saladin(&mut record);
    let page = report(&Debrief::of(&record));
    assert!(!page.contains("<i>") && page.contains("&lt;i&gt;Saladin"));
}

#[test]
fn every_whole_battle_adds_up() {
    for (name, _) in BUILT_IN {
        let mut record = fresh(name, Player::Recruit);
        finish(play_out(&mut record));
        let (debrief, table) = (Debrief::of(&record), rows(&record));
        assert_eq!(debrief.turns(), usize::from(record.battle().turn()));
        for side in Side::BOTH {
            let total = debrief.total(side);
            assert_eq!(
                [total.started, total.left + total.absent],
                [debrief.strength[0][side], debrief.strength[debrief.turns()][side]]
            );
            let fighting = |row: &&Vec<String>| row[4] == total.name && ["shoot", "melee"].contains(&row[3].as_str());
            let hits = table.iter().filter(fighting).filter(|row| row[11] == "1").count();
            assert_eq!(
                (table.iter().filter(fighting).count(), hits),
                (debrief.luck[side].dice, debrief.luck[side].hits)
            );
        }
        assert!(debrief.commanders.iter().all(|fate| !fate.yours.is_empty()), "{name}");
        let page = report(&debrief).replace("http://www.w3.org/2000/svg", "");
        assert!(["://", "src=", "href="].iter().all(|link| !page.contains(link)), "{name}");
    }
}
