//! Who is winning, in plain words.

use super::Words;
use crate::game::{Chances, Verdict};
use crate::scenario::Side;

impl Words<'_> {
    /// "Stopped in turn 5".
    pub fn stopped(&self) -> String {
        match self.battle.turn() {
            0 => "Stopped before turn 1".into(),
            turn => format!("Stopped in turn {turn}"),
        }
    }

    /// "From here the Saracens win about 9 battles in 10, as they did at the start."
    pub fn verdict(&self, verdict: &Verdict) -> String {
        let Verdict { now, start } = verdict;
        let leader = if now.wins[Side::Second] > now.wins[Side::First] { Side::Second } else { Side::First };
        let name = self.side(leader);
        let lead = tenths(now.of(leader));
        let first_lead = tenths(start.of(leader));
        let standing = if lead == tenths(now.of(leader.enemy())) {
            let at_first = battles(first_lead);
            format!("From here each side wins {}. At the start the {name} won {at_first}.", battles(lead))
        } else if lead == first_lead {
            format!("From here the {name} win {}, as they did at the start.", battles(lead))
        } else {
            format!("From here the {name} win {}. At the start they won {}.", battles(lead), battles(first_lead))
        };
        standing + &draws(now)
    }
}

fn tenths(chance: f64) -> u8 {
    (chance * 10.0).round() as u8
}

/// Play-outs can't show that anything is certain.
fn battles(tenths: u8) -> String {
    match tenths {
        0 => "hardly any battles".into(),
        1 => "about 1 battle in 10".into(),
        10 => "almost every battle".into(),
        _ => format!("about {tenths} battles in 10"),
    }
}

fn draws(chances: &Chances) -> String {
    match tenths(chances.of_draw()) {
        0 | 1 => String::new(),
        tenths => format!(" From here there is a draw in {}.", battles(tenths)),
    }
}
