//! The what-if lab's battles, for a spreadsheet.

use super::debrief::as_text;
use crate::lab::{ARMS, Experiment};
use crate::scenario::Side;

/// One row a battle. The columns are a public interface.
pub fn lab_csv(experiment: &Experiment) -> Vec<u8> {
    write(experiment).expect("writing to memory can't fail")
}

fn write(experiment: &Experiment) -> anyhow::Result<Vec<u8>> {
    let names = experiment.scenario().armies.each_ref().map(|army| as_text(&army.name));
    // The byte-order mark tells Excel that the file is UTF-8.
    let mut file =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
    let columns = "battle version change seed winner turns side_1 player_1 lost_1 side_2 player_2 lost_2";
    file.write_record(columns.split(' '))?;
    for pair in experiment.results().pairs {
        for (arm, trial) in pair.iter().enumerate() {
            let change = as_text(["", &experiment.change][arm]);
            let winner = trial.winner.map_or("", |side| &names[side]);
            let sides = Side::BOTH.map(|side| (&names[side], experiment.players[side].name(), trial.lost[side]));
            file.serialize((experiment.number(trial.seed), ARMS[arm], change, trial.seed, winner, trial.turns, sides))?;
        }
    }
    Ok(file.into_inner()?)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use index_vec::IndexVec;

    use crate::ai::finish;
    use crate::lab::Experiment;
    use crate::game::{Player, Game};
    use crate::scenario::{BySide, Scenario, Side};

    #[test]
    fn every_battle_has_a_row_and_words_stay_text() {
        let scenario = Arc::new(Scenario::built_in("chalons").unwrap());
        let start = Game::new(scenario.clone(), IndexVec::new(), 0, false);
        let experiment =
            Arc::new(Experiment::new(scenario, start, "=1+1".into(), BySide::both(Player::Recruit), 3, 70));
        finish(experiment.clone().work());
        let file = super::lab_csv(&experiment);
        let rows: Vec<_> = csv::Reader::from_reader(&file[..]).into_records().map(Result::unwrap).collect();
        let last = experiment.results().pairs[2][1];
        assert_eq!(rows.len(), 6);
        assert_eq!(rows[5].iter().take(4).collect::<Vec<_>>(), ["3", "Changed", "'=1+1", "72"]);
        assert_eq!(
            [&rows[5][5], &rows[5][9], &rows[5][11]],
            [&last.turns.to_string(), "Huns", &last.lost[Side::Second].to_string()]
        );
    }
}
