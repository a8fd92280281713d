//! The drill book: the plain choice of a stance for each command.

use super::best::best;
use super::measure::centre_of;
use super::planner::Planner;
use super::stance::{CommandStance, Stance};
use crate::geometry::Vec2;
use crate::scenario::CommandId;

/// Something that decides the battle, and the command that is nearest to it.
struct Goal {
    stance: Stance,
    nearest: Option<CommandId>,
}

/// The nearest command goes for whatever decides the battle, and the rest wait or advance.
pub fn stances(planner: &Planner) -> Vec<CommandStance> {
    let goals = goals(planner);
    let for_the_rest = if planner.is_short_of_time() {
        goals.first().map_or(Stance::Attack, |goal| goal.stance)
    } else if planner.aims.can_wait[planner.side] {
        Stance::Hold
    } else {
        Stance::Advance
    };
    let stances = planner.commands.iter().map(|&command| {
        let goal = goals.iter().find(|goal| goal.nearest == Some(command));
        CommandStance {
            command,
            stance: goal.map_or(for_the_rest, |goal| goal.stance),
        }
    });
    stances.collect()
}

fn goals(planner: &Planner) -> Vec<Goal> {
    let scenario = planner.battle.scenario();
    let mut goals = Vec::new();
    for objective in planner.aims.held_by(&planner.battle, planner.side.enemy()) {
        let nearest = nearest_command(planner, scenario.objectives[objective].outline.centre());
        goals.push(Goal {
            stance: Stance::Objective(objective),
            nearest,
        });
    }
    for &terrain in &planner.aims.ground {
        let nearest = nearest_command(planner, scenario.terrain[terrain].area.centre());
        goals.push(Goal {
            stance: Stance::Ground(terrain),
            nearest,
        });
    }
    goals
}

/// Of the whole side, whoever plays it.
fn nearest_command(planner: &Planner, point: Vec2) -> Option<CommandId> {
    let commands = &planner.battle.scenario().commands;
    let friends = commands
        .indices()
        .filter(|&command| commands[command].side == planner.side);
    best(friends, |&command| {
        centre_of(planner.pieces_of(command)).map_or(f32::MIN, |centre| -centre.distance(point))
    })
}
