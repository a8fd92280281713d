//! The melee phase. When people are playing, they say when each fight is rolled.

use bevy::prelude::*;

use super::driver::Driver;
use super::during;
use crate::app::Frame;
use crate::game::{Game};
use crate::rules::{Due, Event};
use crate::scenario::Phase;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fight.run_if(during(Phase::Melee)).in_set(Frame::Phases));
}

fn fight(mut driver: Driver) {
    let asks = !driver.game.is_demo() && !super::uses_real_dice(&driver.game);
    if asks && starts_a_fight(driver.game.record()) {
        let Some(left) = driver.tray.fights.checked_sub(1) else { return };
        driver.tray.fights = left;
    }
    driver.play();
    if driver.game.battle().step().phase != Phase::Melee || driver.game.battle().outcome().is_some() {
        driver.tray.fights = 0;
    }
}

/// Whether the roll that is due is the first of a fight.
pub fn starts_a_fight(record: &Game) -> bool {
    let newest_first = record.actions().iter().rev().flat_map(|entry| entry.events.iter().rev());
    let mut dice = newest_first.filter(|event| matches!(event, Event::Called(_) | Event::Rolled { .. }));
    matches!(dice.next(), Some(Event::Called(rolls)) if matches!(rolls.first(), Some(Due::Melee { .. })))
}
