//! Finds rules that do nothing, and victory conditions that hold from the start or never can.

use super::{Condition, Effect, Phase, PieceId, Problems, Resolved, Rule, Scenario, Side, When, Who};

pub fn check(scenario: &Scenario, problems: &mut Problems) {
    // Nothing can be said of whom a word fits while some unit's troop type is unknown.
    if problems.errors().any(|problem| problem.path.ends_with(".troop")) {
        return;
    }
    for (index, rule) in scenario.rules.iter().enumerate().take(scenario.sheet.rules.len()) {
        let path = &format!("rules[{index}]");
        if problems.has_error_under(path) {
            continue;
        }
        if let Some((field, message)) = idle(scenario, rule) {
            problems.warn(&format!("{path}.{field}"), message);
        }
        for (nth, when) in rule.when.iter().enumerate() {
            match when {
                When::Against(who) if who.pieces.is_empty() => {
                    problems.warn(&format!("{path}.when[{nth}]"), nobody(who))
                }
                When::If(condition) => parts(scenario, condition, &format!("{path}.when[{nth}][0]"), problems),
                _ => {}
            }
        }
    }
    for (index, row) in scenario.victory.iter().enumerate().take(scenario.sheet.victory.len()) {
        let path = &format!("victory[{index}].when");
        if !problems.has_error_under(path) {
            parts(scenario, &row.when, path, problems);
        }
        if !problems.has_error_under(path) && holds_at_first(scenario, &row.when) {
            let message = "this is true before anyone has moved, so the battle would end at once; \
                           combine it with Nightfall, as in All([Nightfall, …])";
            problems.error(path, message);
        }
    }
}

fn nobody(who: &Who) -> String {
    format!("nobody fits every one of '{}'; take a word away", who.words.join("', '"))
}

/// Why a rule can have no effect, and the field to blame.
fn idle(scenario: &Scenario, rule: &Rule) -> Option<(&'static str, String)> {
    use Effect::*;
    let none = |fits: &dyn Fn(PieceId) -> bool| !rule.who.pieces.iter().any(|&piece| fits(piece));
    let rolls =
        matches!(rule.effect, MeleeDice(_) | ShootingDice(_) | MeleeHitsOn(_) | ShootingHitsOn(_) | FightsWith(_));
    let needs_enemy = rule.when.iter().any(|when| matches!(when, When::Against(_) | When::Uphill | When::TargetIn(_)));
    let (field, message) = match rule.effect {
        _ if rule.who.pieces.is_empty() => return Some(("who", nobody(&rule.who))),
        WordsOnly if rule.text.trim().is_empty() => {
            ("text", "this rule has no effect and no text; give it one of them")
        }
        WordsOnly => return None,
        ShootingDice(_) | ShootingHitsOn(_) | ShootsAheadOnly
            if none(&|piece| scenario.troop(piece).shoots.is_some()) =>
        {
            ("who", "none of these troops can shoot; choose others, or give their troop type shoots: 6")
        }
        Falls(..) | CannotBeTargeted if none(&|piece| scenario.pieces[piece].is_commander) => {
            ("who", "this effect is for commanders, and none fits; try [\"commander\"]")
        }
        Retreats(_) if scenario.steps.iter().all(|step| step.phase != Phase::Retreat) => {
            ("effect", "the sequence has no step for retreats; add Retreat after Melee")
        }
        _ if needs_enemy && !rolls => ("when", "Against, Uphill and TargetIn only work with dice; take it out"),
        _ if rule.surprise && rule.effect != Escapes => ("surprise", "only an escape can be a surprise; take this out"),
        _ => return None,
    };
    Some((field, message.into()))
}

fn parts(scenario: &Scenario, condition: &Condition<Resolved>, path: &str, problems: &mut Problems) {
    use Condition::*;
    let may_escape = |&&piece: &&PieceId| {
        scenario.pieces[piece].rules.iter().any(|&rule| matches!(scenario.rules[rule].effect, Effect::Escapes))
    };
    match condition {
        All(list) | Any(list) if list.is_empty() => problems.error(path, "this list is empty; put a condition in it"),
        All(list) | Any(list) => {
            for (index, part) in list.iter().enumerate() {
                parts(scenario, part, &format!("{path}[0][{index}]"), problems);
            }
        }
        Not(part) => parts(scenario, part, &format!("{path}[0]"), problems),
        Turn(turn) if *turn > scenario.sheet.nightfall => {
            let last = scenario.sheet.nightfall;
            problems
                .error(path, format!("turn {turn} never comes, as night falls after turn {last}; change one of them"));
        }
        Escaped(who, count) if who.pieces.iter().filter(may_escape).count() < usize::from(*count) => {
            let message =
                format!("fewer than {count} of these can escape; add a rule with the effect Escapes for them");
            problems.error(path, message);
        }
        Eliminated(who) | NoneLeft(who) | LostMoreThan(who, _) | LostAtLeast(who, _) | Holds(who, _) => {
            if who.pieces.is_empty() {
                problems.error(path, nobody(who));
            } else if let [word] = &who.words[..]
                && who.pieces.len() > 1
                && who.pieces.iter().any(|&piece| super::names::same(&scenario.pieces[piece].name, word))
            {
                let message =
                    format!("'{word}' is both a commander and his troops; add \"commander\", \"unit\" or \"all\"");
                problems.warn(path, message);
            }
        }
        EndOfTurn | Nightfall | Turn(_) | Captured(_) | Escaped(..) | MoreStands(_) => {}
    }
}

fn holds_at_first(scenario: &Scenario, condition: &Condition<Resolved>) -> bool {
    use Condition::*;
    let stands = |side: Side| {
        let units = scenario.armies[side].pieces.iter().filter(|&piece| !scenario.pieces[piece].is_commander);
        units
            .filter(|&unit| scenario.is_deployed(unit))
            .map(|unit| usize::from(scenario.troop(unit).stands))
            .sum::<usize>()
    };
    match condition {
        All(list) => list.iter().all(|part| holds_at_first(scenario, part)),
        Any(list) => list.iter().any(|part| holds_at_first(scenario, part)),
        Not(part) => !holds_at_first(scenario, part),
        Turn(turn) => *turn <= 1,
        MoreStands(side) => stands(*side) > stands(side.enemy()),
        Holds(who, terrain) => who.pieces.iter().any(|&piece| {
            scenario.is_deployed(piece) && scenario.terrain[*terrain].area.contains(scenario.pieces[piece].start.centre)
        }),
        EndOfTurn | Nightfall | Captured(_) | Eliminated(_) | NoneLeft(_) => false,
        LostMoreThan(..) | LostAtLeast(..) | Escaped(..) => false,
    }
}
