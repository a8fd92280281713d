//! Every die of a battle, for a spreadsheet.

use serde::Serialize;

use crate::game::{Game, Player, Seat};
use crate::kit::spreadsheet::{as_text, csv_file};
use crate::rules::{Event, Purpose, Roll};
use crate::scenario::{Phase, PieceId};

/// These are a public interface.
const COLUMNS: [&str; 13] = [
    "roll",
    "turn",
    "phase",
    "for",
    "side",
    "command",
    "player",
    "piece",
    "target",
    "face",
    "needs",
    "hit",
    "roll_hits",
];

/// In the order of [`COLUMNS`].
#[derive(Serialize)]
struct Row {
    roll: usize,
    turn: u16,
    phase: Phase,
    purpose: Purpose,
    side: String,
    command: String,
    player: String,
    piece: String,
    target: String,
    face: Option<u8>,
    needs: Option<u8>,
    /// 1 or 0, so that a spreadsheet can add them up.
    hit: Option<u8>,
    roll_hits: Option<u8>,
}

/// Whose die it is, and whom it is thrown against.
struct Thrower {
    piece: PieceId,
    target: Option<PieceId>,
}

/// One row a die.
pub fn dice_csv(game: &Game) -> Vec<u8> {
    let scenario = game.scenario();
    let mut rows = Vec::new();
    let mut roll_number = 0;
    game.replay_with_seats(|event, battle, seats| {
        let Event::Rolled { roll, throw } = event else {
            return;
        };
        roll_number += 1;
        // In a challenge the higher die wins, and neither hits.
        let counts_hits = roll.purpose != Purpose::Challenge;
        for (die, needs) in roll.needs_each().enumerate() {
            let thrower = thrower(roll, die);
            let piece = &scenario.pieces[thrower.piece];
            let target = thrower
                .target
                .map_or("", |target| &scenario.pieces[target].name);
            let face = throw.face(die);
            let needs = counts_hits.then_some(needs);
            rows.push(Row {
                roll: roll_number,
                turn: battle.turn(),
                phase: battle.step().phase,
                purpose: roll.purpose,
                side: as_text(&scenario.armies[piece.side].name).into(),
                command: as_text(&scenario.commands[piece.command].name).into(),
                player: as_text(player_name(&seats[piece.command])).into(),
                piece: as_text(&piece.name).into(),
                target: as_text(target).into(),
                face,
                needs,
                hit: face.zip(needs).map(|(face, needs)| u8::from(face >= needs)),
                roll_hits: counts_hits.then(|| roll.hits(throw)),
            });
        }
    });
    csv_file(&COLUMNS, &rows)
}

fn thrower(roll: &Roll, die: usize) -> Thrower {
    // A challenge's second die is the answer to it.
    if roll.purpose == Purpose::Challenge
        && die == 1
        && let Some(challenged) = roll.target
    {
        return Thrower {
            piece: challenged,
            target: Some(roll.piece),
        };
    }
    // An attached commander's dice come after his unit's.
    if die >= usize::from(roll.dice)
        && let Some((commander, _)) = roll.commander
    {
        return Thrower {
            piece: commander,
            target: roll.target,
        };
    }
    Thrower {
        piece: roll.piece,
        target: roll.target,
    }
}

/// The computer goes by its level, since its seat may still bear the name of whoever left it.
fn player_name(seat: &Seat) -> &str {
    if seat.player == Player::Human {
        &seat.name
    } else {
        seat.player.name()
    }
}
