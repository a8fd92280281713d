//! Plays a battle to its end with no person at the table.

use futures_lite::future::yield_now;

use super::aims::Aims;
use super::planner::Planner;
use super::think::{choice_seed, think};
use crate::record::{Author, Player, Record};
use crate::rules::{Order, Waiting};
use crate::scenario::{CommandId, Side};

/// Each command is played by its seat's player. Returns the number of orders that the rules turned
/// down.
pub async fn play_out(record: &mut Record) -> u32 {
    let aims = Aims::of(record.battle());
    let mut refused = 0;
    while record.battle().outcome().is_none() {
        refused += settle(record, &aims).await;
        refused += play_step(record, &aims).await;
    }
    refused
}

/// One side's part of a phase, with the dice and answers that its orders lead to. Call [`settle`]
/// first.
pub async fn play_step(record: &mut Record, aims: &Aims) -> u32 {
    let Waiting::Orders(side) = record.battle().waiting() else { return 0 };
    let mut refused = 0;
    for (player, commands) in parties(record, side) {
        'planning: while record.battle().outcome().is_none() {
            let mut stale = false;
            for order in orders(record, aims, player, &commands).await {
                match record.order(order, Author::Computer) {
                    Ok(()) => {}
                    // Dice have removed its target since it was planned.
                    Err(_) if stale => continue 'planning,
                    Err(_) => refused += 1,
                }
                stale |= record.battle().waiting() != Waiting::Orders(side);
                refused += settle(record, aims).await;
            }
            break;
        }
        yield_now().await;
    }
    refused + u32::from(record.battle().outcome().is_none() && record.order(Order::Done, Author::Computer).is_err())
}

/// Rolls any dice and answers any challenge.
pub async fn settle(record: &mut Record, aims: &Aims) -> u32 {
    let mut refused = 0;
    loop {
        let given = match record.battle().waiting() {
            Waiting::Orders(_) | Waiting::Nothing => return refused,
            Waiting::Dice => record.roll(),
            Waiting::Answer(challenged) => {
                let command = record.scenario().pieces[challenged].command;
                let answers = orders(record, aims, record.seats[command].player, &[command]).await;
                record.order(answers[0], Author::Computer)
            }
        };
        refused += u32::from(given.is_err());
    }
}

async fn orders(record: &Record, aims: &Aims, player: Player, commands: &[CommandId]) -> Vec<Order> {
    let mut planner = Planner::new(record.battle().clone(), aims, commands);
    think(&mut planner, player, choice_seed(record.seed())).await;
    planner.orders
}

/// A side's commands, grouped by who plays them.
fn parties(record: &Record, side: Side) -> Vec<(Player, Vec<CommandId>)> {
    let commands = &record.scenario().commands;
    let party = |player: Player| {
        let own = commands.indices().filter(|&id| commands[id].side == side && record.seats[id].player == player);
        (player, own.collect::<Vec<_>>())
    };
    Player::ALL.into_iter().map(party).filter(|(_, commands)| !commands.is_empty()).collect()
}
