//! Before a shot, charge or fight: each side's dice with their reasons, and the odds.

use crate::app::screens::battle::Scene;
use crate::app::screens::battle::preview::Kept;
use crate::app::ui::egui::{self, RichText, Ui};
use crate::app::ui::{theme, widgets};
use crate::game::{Dice};
use crate::text::{Words};
use crate::rules::odds::{self, Duel};
use crate::rules::{Battle, Event, Face, Order, Piece, Roll, Target};
use crate::scenario::{PieceId, Side};

#[derive(Default)]
pub struct Odds(Kept<(u64, Order), Option<Forecast>>);

struct Forecast {
    title: String,
    /// Whose roll it is, how many dice on what, and why.
    rolls: Vec<(Side, String, String)>,
    duel: Option<Duel>,
    lines: Vec<String>,
}

/// How many times a fight between three or more is tried.
const SAMPLES: u32 = 1000;

fn percent(chance: f64) -> String {
    if chance > 0.99 {
        return "over 99%".into();
    }
    if chance > 0.0 && chance < 0.01 {
        return "under 1%".into();
    }
    format!("{:.1}%", 100.0 * chance)
}

/// A sample can't rule anything out, and is good only to a few points.
fn rough_percent(chance: f64) -> String {
    if chance > 0.99 {
        return "over 99%".into();
    }
    if chance < 0.01 {
        return "under 1%".into();
    }
    format!("about {:.0}%", 100.0 * chance)
}

/// How the whole fight that these two are in would end.
fn prospects(battle: &Battle, own: &Piece, enemy: &Piece) -> (Duel, Vec<String>) {
    let fighters = battle.fight_of(own.id).len();
    if fighters <= 2 {
        let duel = odds::duel(battle, own, enemy);
        let lines = vec![
            "If these two fight to the end:".into(),
            format!("You win {}", percent(duel.first_wins)),
            format!("They win {}", percent(duel.second_wins)),
            format!("Both are destroyed {}", percent(duel.both_gone)),
        ];
        return (duel, lines);
    }
    let mut dice = Dice::new(0);
    let duel = battle.sample_fight(own.id, SAMPLES, |roll| roll.hits(&dice.throw(roll)));
    let lines = vec![
        format!("If all {fighters} in this melee fight to the end:"),
        format!("You win {}", rough_percent(duel.first_wins)),
        format!("They win {}", rough_percent(duel.second_wins)),
        format!("Neither wins {}", rough_percent(duel.both_gone)),
    ];
    (duel, lines)
}

impl Forecast {
    fn of(battle: &Battle, words: Words, order: Order) -> Option<Self> {
        let told = |roll: Roll| (battle.piece(roll.piece).side, words.needs(&roll), words.sum(&roll));
        let fight = |title: String, event: Event, own: PieceId, enemy: PieceId| {
            let mut after = battle.clone();
            after.apply(&event);
            let own = after.piece(own);
            let enemy = after.piece(enemy);
            // The enemy may be busy with a friend.
            let enemys_target = after.opponent(enemy.id).map_or(own, |target| after.piece(target));
            let (duel, mut lines) = prospects(&after, own, enemy);
            if enemys_target.id != own.id {
                lines.insert(0, format!("Their dice are aimed at {}.", words.piece(enemys_target.id)));
            }
            let rolls = [after.melee(own, enemy), after.melee(enemy, enemys_target)];
            Self { title, rolls: rolls.map(told).into(), duel: Some(duel), lines }
        };
        match order {
            Order::Shoot { piece, target } => {
                let roll = battle.volley(battle.piece(piece), battle.piece(target));
                let harm = odds::harm(&roll, battle.piece(target));
                let lines = vec![
                    format!("At least one hit: {}", percent(harm.any)),
                    format!("Destroys it: {}", percent(harm.destroys)),
                ];
                Some(Self {
                    title: format!("Shoot at {}", words.piece(target)),
                    rolls: vec![told(roll)],
                    duel: None,
                    lines,
                })
            }
            Order::Charge { target: Target::Objective(objective), .. } => {
                let lines = vec!["Nobody guards it, so no dice are needed.".into()];
                Some(Self {
                    title: format!("Capture {}", words.objective(objective)),
                    rolls: Vec::new(),
                    duel: None,
                    lines,
                })
            }
            Order::Charge { piece, target: Target::Piece(target) } => {
                let charge = battle.plan_charge(piece, Target::Piece(target)).ok()?;
                let face = match charge.face {
                    Face::Front => "",
                    Face::Side => " in the side",
                    Face::Rear => " in the rear",
                };
                Some(fight(format!("Charge {}{face}", words.piece(target)), Event::Charged(charge), piece, target))
            }
            Order::Fight { piece, target } => {
                Some(fight(format!("Fight {}", words.piece(target)), Event::Chose { piece, target }, piece, target))
            }
            _ => None,
        }
    }
}

impl Odds {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, order: Order) {
        let Some(forecast) =
            self.0.get((scene.game.revision(), order), || Forecast::of(scene.battle, scene.words, order))
        else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(RichText::new(&forecast.title).font(theme::bold(15.0)).color(theme::GOLD));
        for ((_, needs, sum), whose) in forecast.rolls.iter().zip(["You", "They"]) {
            ui.label(RichText::new(format!("{whose} roll {needs}")).font(theme::bold(14.0)));
            widgets::note(ui, sum);
        }
        ui.add_space(3.0);
        if let Some(duel) = forecast.duel {
            let (bar, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 10.0), egui::Sense::hover());
            let [own, enemy] = [0, 1].map(|roll| theme::side_colour(scene.scenario(), forecast.rolls[roll].0));
            let (first, rest) = bar.split_left_right_at_fraction(duel.first_wins as f32);
            let (both, second) = rest.split_left_right_at_x(rest.left() + duel.both_gone as f32 * bar.width());
            for (part, colour) in [(first, own), (both, theme::FAINT), (second, enemy)] {
                ui.painter().rect_filled(part, 2.0, colour);
            }
        }
        for line in &forecast.lines {
            ui.label(RichText::new(line).font(theme::text(14.0)));
        }
        ui.add_space(3.0);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::geometry::{Pose, Vec2};
    use crate::game::{Viewer};
    use crate::rules::Act;
    use crate::rules::tests::Table;
    use crate::scenario::Scenario;

    #[test]
    fn a_charge_by_templars_shows_the_worked_odds() {
        let mut battle = Battle::new(Arc::new(Scenario::built_in("hattin").unwrap()));
        let mut place = |troop: &str, y: f32, facing: Vec2| {
            let fits = |piece: &&Piece| battle.scenario().troop(piece.id).name == troop;
            let Piece { id, commander, .. } = *battle.standing().find(fits).unwrap();
            let lifts = commander.map(|commander| (commander, 80.0)).into_iter().chain([(id, 45.0)]);
            for (piece, x) in lifts {
                battle.umpire(Act::Move { piece, to: Pose::new(Vec2::new(x, y), facing) }, &mut Vec::new()).unwrap();
            }
            id
        };
        let (piece, enemy) = (place("Templar Knights", 26.0, Vec2::Y), place("Heavy Cavalry", 34.0, Vec2::NEG_Y));

        let order = Order::Charge { piece, target: Target::Piece(enemy) };
        let forecast = Forecast::of(&battle, Words::new(&battle, Viewer::Shared), order).unwrap();
        let dice: Vec<_> = forecast.rolls.iter().map(|(_, needs, _)| needs).collect();
        assert_eq!(dice, ["5 dice, hitting on 4+", "6 dice, hitting on 5+"]);
        assert_eq!(forecast.lines[1..], ["You win 58.2%", "They win 34.8%", "Both are destroyed 6.9%"]);
    }

    #[test]
    fn a_charge_into_a_friends_fight_counts_the_friend() {
        let mut table = Table::hattin();
        let (_, knights) = table.clash("Bedouin", "Knights");
        let piece = table.place("Bedouin", (45.0, 22.0));

        let order = Order::Charge { piece, target: Target::Piece(knights) };
        let forecast = Forecast::of(&table, Words::new(&table, Viewer::Shared), order).unwrap();
        let alone = odds::duel(&table, table.piece(piece), table.piece(knights));
        assert!(forecast.duel.unwrap().first_wins > alone.first_wins + 0.4);
        assert!(forecast.lines[0].starts_with("Their dice are aimed at"));
        assert_eq!(forecast.lines[1], "If all 3 in this melee fight to the end:");
    }

    #[test]
    fn nothing_is_rounded_into_a_certainty() {
        assert_eq!([0.9996, 0.0004, 0.0, 0.5].map(percent), ["over 99%", "under 1%", "0.0%", "50.0%"]);
        assert_eq!([1.0, 0.0, 0.834].map(rough_percent), ["over 99%", "under 1%", "about 83%"]);
    }
}
