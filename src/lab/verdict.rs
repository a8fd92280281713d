//! What the results show, and how sure that is, in plain words.

use super::Results;
use crate::scenario::{Scenario, Side};

impl Results {
    /// Newcombe's 95% interval for what the change adds to a side's share of wins.
    pub fn effect(&self, side: Side) -> (f64, f64) {
        let [before, after] = self.tallies.map(|tally| {
            let ((low, high), share) = (tally.interval(side), tally.share(side));
            (share, share - low, high - share)
        });
        let gain = after.0 - before.0;
        (gain - after.1.hypot(before.2), gain + after.2.hypot(before.1))
    }

    /// A headline and its explanation, told of the side that the change seems to help.
    pub fn verdict(&self, scenario: &Scenario) -> (String, String) {
        let gain = |side| self.tallies[1].share(side) - self.tallies[0].share(side);
        let side = if gain(Side::Second) > gain(Side::First) { Side::Second } else { Side::First };
        let (name, (low, high)) = (&scenario.armies[side].name, self.effect(side));
        let [before, after] = self.tallies.map(|tally| tally.wins[side]);
        let facts = format!("The {name} won {after} of {} with the change, and {before} without it.", self.pairs.len());
        let (least, most) = ((100.0 * low).floor(), (100.0 * high).ceil());
        if low > 0.0 {
            let sure =
                format!("That is too much to be luck. In every 100 battles it is worth {least} to {most} more wins.");
            (format!("The change helps the {name}"), format!("{facts} {sure}"))
        } else {
            let unsure = format!(
                "Luck alone could do that. In every 100 battles the change could be worth anything from {} fewer wins \
                 to {most} more. More battles would narrow it down.",
                least.abs()
            );
            ("No clear difference".into(), format!("{facts} {unsure}"))
        }
    }
}
