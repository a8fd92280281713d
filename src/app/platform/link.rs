//! A link that starts a battle, as in `?battle=hattin&saracens=veteran&seed=7`.

use std::sync::Arc;

use super::fresh_seed;
use crate::game::{Player, Game, Seat};
use crate::scenario::{BUILT_IN, Scenario, names};

/// Passes over the fields that mail and classroom sites add to links.
pub fn battle(fields: &[(String, String)]) -> Result<Option<Game>, String> {
    let field = |wanted| fields.iter().find(|(key, _)| names::same(key, wanted)).map(|(_, value)| value.trim());
    let Some(name) = field("battle") else { return Ok(None) };
    let scenario = Scenario::built_in(name).ok_or_else(|| {
        let known: Vec<_> = BUILT_IN.iter().map(|(name, _)| *name).collect();
        format!("no battle '{name}'; choose from {}", known.join(", "))
    })?;
    let seed = match field("seed") {
        Some(seed) => seed.parse().map_err(|_| format!("the seed '{seed}' is not a whole number"))?,
        None => fresh_seed(),
    };
    let is_choice = |(key, value): &&(String, String)| {
        value.parse::<Player>().is_ok() || scenario.armies.iter().any(|side| names::same(&side.name, key))
    };
    let choices: Vec<_> = fields.iter().filter(is_choice).map(|(side, player)| format!("{side}={player}")).collect();
    let seats = Seat::by_side(&scenario, Seat::choose(&scenario, &choices, Player::Human)?);
    Ok(Some(Game::new(Arc::new(scenario), seats, seed, false)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn follow(query: &str) -> Result<Option<Game>, String> {
        let fields = query.split('&').filter_map(|field| field.split_once('='));
        battle(&fields.map(|(key, value)| (key.into(), value.into())).collect::<Vec<_>>())
    }

    #[test]
    fn a_link_names_the_battle_the_players_and_the_seed() {
        let record = follow("authuser=0&Battle=Chalons&HUNS=general&seed=42").unwrap().unwrap();
        assert_eq!(record.seed(), 42);
        for (seat, command) in record.seats.iter().zip(&record.scenario().commands) {
            let is_hun = record.scenario().armies[command.side].name == "Huns";
            assert_eq!(seat.player, if is_hun { Player::General } else { Player::Human });
        }
        assert!(follow("authuser=0").unwrap().is_none());
    }

    #[test]
    fn a_mistake_in_a_link_is_named() {
        for (query, cause) in [
            ("battle=hastings", "no battle 'hastings'"),
            ("battle=hattin&seed=x", "the seed 'x'"),
            ("battle=hattin&huns=recruit", "no side 'huns'"),
            ("battle=hattin&saracens=genral", "no player 'genral'"),
        ] {
            assert!(follow(query).unwrap_err().starts_with(cause), "{query}");
        }
    }
}
