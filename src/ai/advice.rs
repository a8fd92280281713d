//! One line in plain words for each command's plan. An objective goes by its open name, never by its secret.

use super::best;
use super::draft::Draft;
use super::stance::{Stance, centre_of};
use crate::rules::{Battle, Face, Order, Piece, Target};
use crate::scenario::{CommandId, ObjectiveId, PieceId, Scenario, When};

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub command: CommandId,
    pub text: String,
    /// The shot or charge that the words promise for after the move.
    pub follow_up: Option<FollowUp>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FollowUp {
    Shot { piece: PieceId, target: PieceId },
    Charge { piece: PieceId, target: PieceId },
}

/// A sentence without its capital and full stop.
struct Said {
    text: String,
    follow_up: Option<FollowUp>,
}

/// `battle` is as it stood before the draft's orders.
pub fn explain(battle: &Battle, draft: &Draft) -> Vec<Advice> {
    let scenario = &**battle.scenario();
    let advise = |&command: &CommandId| {
        let is_own = |order: &&Order| order.piece().is_some_and(|piece| scenario.pieces[piece].command == command);
        let orders: Vec<Order> = draft.orders.iter().filter(is_own).copied().collect();
        let Said { text, follow_up } = match draft.intents.iter().find(|intent| intent.command == command) {
            Some(intent) => manoeuvre(battle, draft, command, intent.stance, &orders)?,
            None => Said { text: action(battle, draft, &orders)?, follow_up: None },
        };
        let mut letters = text.chars();
        Some(Advice { command, text: format!("{}{}.", letters.next()?.to_uppercase(), letters.as_str()), follow_up })
    };
    draft.commands.iter().filter_map(advise).collect()
}

/// Says what the command really does, which near the enemy may not be quite what its stance asked.
fn manoeuvre(battle: &Battle, draft: &Draft, command: CommandId, stance: Stance, orders: &[Order]) -> Option<Said> {
    let scenario = &**battle.scenario();
    let pieces = scenario.commands[command].pieces.of(battle.pieces());
    let free: Vec<&Piece> = pieces.iter().filter(|piece| piece.is_standing() && !piece.is_engaged()).collect();
    let moved: Vec<&Piece> =
        free.iter().copied().filter(|piece| orders.iter().any(|o| o.piece() == Some(piece.id))).collect();
    let actors = if moved.is_empty() { &free } else { &moved };
    let units: Vec<PieceId> = actors.iter().filter(|piece| !piece.is_commander).map(|piece| piece.id).collect();
    let before = centre_of(actors.iter().copied()).filter(|_| !units.is_empty())?;
    let after = centre_of(actors.iter().map(|piece| draft.battle.piece(piece.id)))?;
    let enemy = draft.nearest_enemy(after);
    let gained = enemy.map_or(0.0, |enemy| enemy.centre().distance(before) - enemy.centre().distance(after));
    let foes = enemy.map_or("the enemy".into(), |enemy| troops(scenario, &[enemy.id]));
    let after_move = &draft.battle;
    let who = |pieces: &[PieceId], deed: String| Said {
        text: format!("{} {deed}", troops(scenario, pieces)),
        follow_up: None,
    };
    let all = |deed: String| who(&units, deed);
    let shot = first_choice(&units, |unit| after_move.shots(after_move.piece(unit)).map(|enemy| enemy.id).collect());
    let shooting = |deed: &str| {
        let (shooters, target) = shot.as_ref()?;
        let follow_up = Some(FollowUp::Shot { piece: shooters[0], target: *target });
        Some(Said { follow_up, ..who(shooters, format!("{deed} {}", troops(scenario, &[*target]))) })
    };
    let goes = if units.iter().all(|&unit| is_mounted(scenario, unit)) { "ride" } else { "march" };
    let name = |objective: ObjectiveId| &scenario.objectives[objective].name;

    let runners: Vec<PieceId> = units.iter().copied().filter(|&unit| battle.may_escape(unit)).collect();
    if stance == Stance::Escape && !moved.is_empty() && !runners.is_empty() {
        return Some(who(&runners, "make a dash for the far edge, to fight another day".into()));
    }
    for objective in draft.aims.held_by(battle, draft.side) {
        let guards = after_move.guards(objective).map(|guard| guard.id);
        let guards: Vec<PieceId> = guards.filter(|&guard| scenario.pieces[guard].command == command).collect();
        if !guards.is_empty() {
            return Some(who(&guards, format!("guard {}, which can't be taken while they touch it", name(objective))));
        }
    }
    if moved.is_empty() {
        let holding = || all("hold their ground and let the enemy come to them".into());
        return Some(shooting("stand their ground to shoot at").unwrap_or_else(holding));
    }
    Some(match stance {
        Stance::Objective(objective) if battle.holder(objective) == draft.side => {
            all(format!("close ranks round {}", name(objective)))
        }
        Stance::Objective(objective) if gained > -1.0 => all(format!("{goes} for {}", name(objective))),
        Stance::Ground(land) => {
            let terrain = &scenario.terrain[land];
            let why = if terrain.height > 0 { ", to fight from higher ground" } else { "" };
            all(format!("{goes} for {}{why}", the(&terrain.name)))
        }
        Stance::Flank if (after - before).perp_dot(draft.forward()).abs() > 3.0 => {
            all(format!("{goes} round the flank of {foes}"))
        }
        Stance::Skirmish if shot.is_some() => shooting("keep their distance and shoot at")?,
        _ if gained < -1.0 => all(format!("fall back from {foes}, to fight on better terms")),
        Stance::Reserve => all("wait in reserve behind the line".into()),
        _ if shot.is_some() => shooting("move up to shoot at")?,
        _ => match first_choice(&units, |unit| chargeable(after_move, unit)) {
            Some((chargers, target)) => Said {
                follow_up: Some(FollowUp::Charge { piece: chargers[0], target }),
                ..who(&chargers, format!("close in, ready to charge {}", troops(scenario, &[target])))
            },
            None if gained < 1.0 => all(format!("shift to face {foes}")),
            None if stance == Stance::Attack => all(format!("{goes} straight at {foes}")),
            None => all(format!("advance in line towards {foes}")),
        },
    })
}

/// The target that most of these units could choose, with those that could.
fn first_choice(units: &[PieceId], targets: impl Fn(PieceId) -> Vec<PieceId>) -> Option<(Vec<PieceId>, PieceId)> {
    let choices: Vec<(PieceId, Vec<PieceId>)> = units.iter().map(|&unit| (unit, targets(unit))).collect();
    let able = |target: PieceId| -> Vec<PieceId> {
        choices.iter().filter(|(_, targets)| targets.contains(&target)).map(|&(unit, _)| unit).collect()
    };
    let &target = best(choices.iter().flat_map(|(_, targets)| targets), |&&target| able(target).len() as f32)?;
    Some((able(target), target))
}

fn chargeable(battle: &Battle, unit: PieceId) -> Vec<PieceId> {
    let enemies = battle.charges(unit).filter_map(|charge| match charge.target {
        Target::Piece(enemy) => Some(enemy),
        Target::Objective(_) => None,
    });
    enemies.collect()
}

/// Tells of the target that most of the orders share.
fn action(battle: &Battle, draft: &Draft, orders: &[Order]) -> Option<String> {
    let scenario = &**battle.scenario();
    let alike = |order: Order| orders.iter().filter(move |&&other| target(other) == target(order));
    let &order = best(orders, |&&order| alike(order).count() as f32)?;
    let actors: Vec<PieceId> = alike(order).filter_map(Order::piece).collect();
    let deed = match order {
        Order::Shoot { target, .. } => {
            let why = if battle.piece(target).stands <= 3 { ", to finish them off" } else { "" };
            format!(
                "shoot at {}{}",
                troops(scenario, &[target]),
                if battle.piece(target).is_commander { "" } else { why }
            )
        }
        Order::Charge { target: Target::Objective(id), .. } => {
            format!("seize {}, which nobody is guarding", scenario.objectives[id].name)
        }
        Order::Charge { piece, target: Target::Piece(target) } => {
            let foes = troops(scenario, &[target]);
            // Where flanks make no difference (H9), speaking of them would teach a rule that isn't there.
            let flanks_count = scenario.rules.iter().any(|rule| rule.when.contains(&When::Flanked));
            match Face::struck(&battle.piece(target).outline, battle.piece(piece).centre()).0 {
                Face::Side if flanks_count => format!("charge {foes} in the flank"),
                Face::Rear if flanks_count => format!("charge {foes} from behind"),
                _ if draft.battle.piece(target).foes > 1 => format!("charge in to outnumber {foes}"),
                _ => format!("charge {foes}"),
            }
        }
        Order::Fight { target, .. } => format!("turn on {}, whom they can hurt most", troops(scenario, &[target])),
        Order::Retreat { .. } => "break off before the enemy can strike again".into(),
        Order::Challenge { piece, target } => {
            return Some(format!("{} challenges {}", scenario.pieces[piece].name, scenario.pieces[target].name));
        }
        Order::Move { .. } | Order::Join { .. } | Order::Answer { .. } | Order::Done => return None,
    };
    (!battle.piece(actors[0]).is_commander).then(|| format!("{} {deed}", troops(scenario, &actors)))
}

fn target(order: Order) -> Option<Target> {
    match order {
        Order::Charge { target, .. } => Some(target),
        Order::Shoot { target, .. } | Order::Fight { target, .. } | Order::Challenge { target, .. } => {
            Some(Target::Piece(target))
        }
        _ => None,
    }
}

fn is_mounted(scenario: &Scenario, piece: PieceId) -> bool {
    scenario.troop(piece).tags.iter().any(|tag| tag == "mounted")
}

/// Some pieces of one command: "Attila's light cavalry", "the Alans' horsemen".
fn troops(scenario: &Scenario, pieces: &[PieceId]) -> String {
    let first = &scenario.pieces[pieces[0]];
    let kind = match () {
        () if first.is_commander => return first.name.clone(),
        () if pieces.iter().all(|&piece| scenario.pieces[piece].troop == first.troop) => {
            scenario.troops[first.troop].name.clone()
        }
        () if pieces.iter().all(|&piece| is_mounted(scenario, piece)) => "horsemen".into(),
        () => "troops".into(),
    };
    let command = &scenario.commands[first.command];
    let leader = command.pieces.iter().map(|piece| &scenario.pieces[piece]).find(|piece| piece.is_commander);
    let is_person =
        leader.is_some_and(|leader| leader.name.contains(&command.name) && !leader.name.starts_with("The "));
    let owner = if is_person { command.name.clone() } else { the(&command.name) };
    format!("{owner}{} {kind}", if owner.ends_with('s') && !is_person { "'" } else { "'s" })
}

fn the(name: &str) -> String {
    format!("the {}", name.strip_prefix("The ").or(name.strip_prefix("the ")).unwrap_or(name))
}
