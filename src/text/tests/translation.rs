//! Every word, apart from what a scenario's author wrote, comes from Fluent.

use super::{names_in, reference};
use crate::game::tests::finished;
use crate::game::{Chances, Game, Player, Verdict, Viewer};
use crate::rules::tests::Table;
use crate::rules::{Act, Battle, Event, Hindrance, Refusal};
use crate::scenario::{BUILT_IN, BySide, ObjectiveId, Phase, PieceId, Scenario, Side, TerrainId};
use crate::text::pseudo::{assert_translated, speaking};
use crate::text::{self, Words, account, turning_points};

/// The author's prose is cut out whole, as allowing each of its words would allow most of English.
#[track_caller]
fn assert_only_authors_words(scenario: &Scenario, said: &[String]) {
    let sheet = &scenario.sheet;
    let mut prose: Vec<&String> = sheet.sides.iter().map(|side| &side.aims).collect();
    prose.extend(sheet.rules.iter().map(|rule| &rule.text));
    prose.extend(sheet.victory.iter().map(|row| &row.text));
    prose.sort_by_key(|passage| std::cmp::Reverse(passage.len()));
    let mut said = said.join("\n");
    for passage in prose {
        said = said.replace(passage.trim(), "");
    }
    assert_translated(&said, &names_in(scenario));
}

fn whole_story(game: &Game) -> Vec<String> {
    let mut said: Vec<String> = account(game, Viewer::Teacher)
        .into_iter()
        .map(|told| told.text)
        .collect();
    said.extend(
        turning_points(game, Viewer::Teacher)
            .into_iter()
            .map(|(_, text)| text),
    );
    game.replay(|event, battle| {
        let words = Words::new(battle, Viewer::Shared);
        said.extend(words.lessons(event).into_iter().map(|lesson| lesson.text));
        if let Event::Rolled { roll, throw } = event {
            said.push(words.roll_summary(roll, throw));
        }
    });
    said
}

#[test]
fn whole_battles_are_told_through_fluent() {
    for (name, _) in BUILT_IN {
        let game = finished(name, 1);

        assert_only_authors_words(game.scenario(), &speaking(|| whole_story(&game)));
    }
}

#[test]
fn the_rulebook_and_every_card_come_from_fluent() {
    for (name, _) in BUILT_IN {
        let game = finished(name, 1);
        let actions = game.actions().len();
        for battle in [1, actions / 2, actions].map(|actions| game.battle_after(actions)) {
            let said = speaking(|| {
                [Viewer::Shared, Viewer::Teacher].map(|viewer| reference(&battle, viewer))
            });

            assert_only_authors_words(game.scenario(), &said);
        }
    }
}

fn every_refusal(piece: PieceId) -> Vec<Refusal> {
    use Refusal::*;
    let objective = ObjectiveId::new(0);
    let terrain = TerrainId::new(0);
    let needed = 9.0;
    let allowed = 6.0;
    vec![
        BattleOver,
        Stopped,
        DiceFirst,
        AnswerFirst,
        WrongPhase,
        NotYourTurn,
        NotOnTable,
        NotAPlace,
        AlreadyActed,
        Engaged,
        RidesWithUnit,
        Attached,
        TooFar { needed, allowed },
        Blocked {
            by: Hindrance::Piece(piece),
            detour: None,
            allowed,
        },
        Blocked {
            by: Hindrance::Terrain(terrain),
            detour: Some(needed),
            allowed,
        },
        OffTable { by: 1.0 },
        OutsideBox { by: 2.0 },
        Overlaps(Hindrance::Objective(objective)),
        ChargeHimInstead(piece),
        TooClose {
            enemy: piece,
            gap: 1.0,
            needed,
        },
        Tethered {
            piece,
            objective,
            distance: needed,
            allowed,
        },
        NoRoomToStepAside(piece),
        MustAdvance {
            gained: 1.0,
            needed,
        },
        NotACommander,
        NotAFriendlyUnit,
        HasCommander(piece),
        NotAnEnemy,
        CannotBeTargeted,
        CannotShoot,
        TargetInMelee,
        OutOfRange { needed, allowed },
        NotAhead,
        ShotStopped { terrain },
        OutOfReach { needed, allowed },
        NoRoom,
        ChargeBlocked(Hindrance::Gap { width: 1.0, needed }),
        Guarded {
            objective,
            by: piece,
        },
        AlreadyCaptured(objective),
        NotEngagedWithIt,
        CannotRetreat,
        DidNotFight,
        NotBackwards { degrees: 60.0 },
        ChallengesOff,
        AlreadyChallenged,
        TooFarToChallenge { needed, allowed },
        NoDiceDue,
        WrongNumberOfDice {
            given: 1,
            needed: 6,
        },
        NotAFace(7),
        TooManyHits { given: 7, dice: 6 },
        FacesNeeded,
        TooManyStands { most: 6 },
        NothingToChange,
        NotYourPiece,
        UmpireOnly,
        UmpireLocked,
        WrongPin,
        RealDiceOff,
        DamagedPast,
    ]
}

fn refusals_for(battle: &Battle, piece: PieceId) -> Vec<String> {
    let words = Words::new(battle, Viewer::Shared);
    let mut said = Vec::new();
    for refusal in every_refusal(piece) {
        said.push(words.refusal(&refusal, Some(piece)));
        said.push(words.refusal(&refusal, None));
    }
    said
}

#[test]
fn every_refusal_comes_from_fluent() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let guy = table.place("King Guy", (45.0, 12.0));
    for phase in [Phase::Move, Phase::Shoot, Phase::Charge] {
        table.begin(phase, Side::First);
        for piece in [knights, guy] {
            assert_only_authors_words(table.scenario(), &speaking(|| refusals_for(&table, piece)));
        }
    }
}

#[test]
fn the_umpires_acts_verdicts_and_players_come_from_fluent() {
    let mut table = Table::hattin();
    let knights = table.place("Knights", (45.0, 30.0));
    let guy = table.place("King Guy", (45.0, 12.0));
    let acts = [
        Act::Move {
            piece: knights,
            to: table.piece(knights).pose(),
        },
        Act::SetStands {
            piece: knights,
            stands: 0,
        },
        Act::SetStands {
            piece: knights,
            stands: 1,
        },
        Act::SetStands {
            piece: knights,
            stands: 4,
        },
        Act::SetStands {
            piece: guy,
            stands: 1,
        },
        Act::RevealSecrets,
        Act::OpenEscape,
        Act::Rewind { from_turn: 3 },
        Act::End,
        Act::Resume,
    ];
    let chances = Chances {
        games: 10,
        wins: BySide::new(1, 6),
    };
    let words = Words::new(&table, Viewer::Teacher);
    let said = speaking(|| {
        let mut said: Vec<String> = acts
            .iter()
            .filter_map(|&act| words.event(&Event::Umpired(act)))
            .collect();
        said.push(words.stopped_verdict(&Verdict {
            now: chances,
            start: chances,
        }));
        said.extend(Player::ALL.map(text::player));
        said
    });

    assert_only_authors_words(table.scenario(), &said);
}
