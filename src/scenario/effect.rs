//! What a special rule does. All that the checks, the editor and the text know of an effect is
//! here, and its behaviour is in `rules::effects`.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::effect_parts::{BearsOn, EffectField, ObjectiveTie, Peril, Phrasing, Stacking};
use super::references::{References, Resolve, Resolved, Written};
use crate::message::Message;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(
    bound = "R: References<Who = Vec<String>, Objective = String, Terrain = String, Side = String>"
)]
pub enum Effect<R: References = Written> {
    /// Shown to the players and left to the umpire.
    #[default]
    WordsOnly,
    MeleeDice(i8),
    ShootingDice(i8),
    MeleeHitsOn(u8),
    ShootingHitsOn(u8),
    /// No more than this many stands fight.
    FightsWith(u8),
    ShootsAheadOnly,
    /// Stays this far from the enemy, except in a charge.
    KeepsAway(f32),
    /// Needs only a gap this wide between two of these friends, except in a charge.
    SlipsBetween(R::Who, f32),
    /// May go this far backwards in the retreat phase, if it fought this turn.
    Retreats(f32),
    /// Stays near an objective until it is captured.
    StaysNear {
        objective: R::Objective,
        within: f32,
        starts_within: f32,
    },
    /// May leave by the enemy's edge, from the first moment that the rule's `when` holds.
    Escapes,
    /// Must move this far towards the nearest enemy unit each turn, until it could charge one.
    MustAdvance(f32),
    /// After the melee of a turn in which it lost stands, it flees on a roll of less than this.
    Morale(u8),
    /// An attached commander rolls a die after this peril, and falls on this number or more.
    Falls(Peril, u8),
    /// A lone commander can't be shot at or charged.
    CannotBeTargeted,
}

impl Effect {
    /// The editor's list: each effect's label, and the value that it starts with.
    pub fn choices(objective: String) -> Vec<(Message, Self)> {
        vec![
            (message!("effect-melee-dice-label"), Self::MeleeDice(1)),
            (
                message!("effect-shooting-dice-label"),
                Self::ShootingDice(1),
            ),
            (message!("effect-melee-hits-on-label"), Self::MeleeHitsOn(4)),
            (
                message!("effect-shooting-hits-on-label"),
                Self::ShootingHitsOn(5),
            ),
            (message!("effect-fights-with-label"), Self::FightsWith(2)),
            (
                message!("effect-shoots-ahead-only-label"),
                Self::ShootsAheadOnly,
            ),
            (
                message!("effect-must-advance-label"),
                Self::MustAdvance(4.0),
            ),
            (message!("effect-morale-label"), Self::Morale(3)),
            (message!("effect-retreats-label"), Self::Retreats(12.0)),
            (message!("effect-keeps-away-label"), Self::KeepsAway(1.0)),
            (
                message!("effect-slips-between-label"),
                Self::SlipsBetween(vec!["foot".into()], 1.5),
            ),
            (
                message!("effect-stays-near-label"),
                Self::StaysNear {
                    objective,
                    within: 6.0,
                    starts_within: 6.0,
                },
            ),
            (message!("effect-escapes-label"), Self::Escapes),
            (
                message!("effect-falls-label"),
                Self::Falls(Peril::MeleeLosses, 6),
            ),
            (
                message!("effect-cannot-be-targeted-label"),
                Self::CannotBeTargeted,
            ),
            (message!("effect-words-only-label"), Self::WordsOnly),
        ]
    }

    /// The limits, renaming and the editor's form all work from these.
    pub fn fields(&mut self) -> Vec<EffectField<'_>> {
        match self {
            Self::WordsOnly | Self::ShootsAheadOnly | Self::Escapes | Self::CannotBeTargeted => {
                Vec::new()
            }
            Self::MeleeDice(dice) | Self::ShootingDice(dice) => vec![EffectField::Dice(dice)],
            Self::MeleeHitsOn(face) | Self::ShootingHitsOn(face) | Self::Morale(face) => {
                vec![EffectField::Face(face)]
            }
            Self::FightsWith(stands) => vec![EffectField::Stands(stands)],
            Self::KeepsAway(inches) | Self::Retreats(inches) | Self::MustAdvance(inches) => {
                vec![EffectField::Distance(inches)]
            }
            Self::SlipsBetween(friends, gap) => {
                vec![EffectField::Troops(friends), EffectField::Gap(gap)]
            }
            Self::StaysNear {
                objective,
                within,
                starts_within,
            } => {
                let mut fields = vec![EffectField::Objective(objective)];
                fields.extend(EffectField::nested_distances(within, starts_within));
                fields
            }
            Self::Falls(peril, face) => vec![EffectField::Face(face), EffectField::Peril(peril)],
        }
    }

    pub(super) fn resolve(&self, names: &mut impl Resolve, path: &str) -> Effect<Resolved> {
        match *self {
            Self::WordsOnly => Effect::WordsOnly,
            Self::MeleeDice(dice) => Effect::MeleeDice(dice),
            Self::ShootingDice(dice) => Effect::ShootingDice(dice),
            Self::MeleeHitsOn(face) => Effect::MeleeHitsOn(face),
            Self::ShootingHitsOn(face) => Effect::ShootingHitsOn(face),
            Self::FightsWith(stands) => Effect::FightsWith(stands),
            Self::ShootsAheadOnly => Effect::ShootsAheadOnly,
            Self::KeepsAway(inches) => Effect::KeepsAway(inches),
            Self::SlipsBetween(ref friends, gap) => {
                Effect::SlipsBetween(names.who(friends, &format!("{path}[0]")), gap)
            }
            Self::Retreats(inches) => Effect::Retreats(inches),
            Self::StaysNear {
                ref objective,
                within,
                starts_within,
            } => {
                let objective = names.objective(objective, &format!("{path}.objective"));
                Effect::StaysNear {
                    objective,
                    within,
                    starts_within,
                }
            }
            Self::Escapes => Effect::Escapes,
            Self::MustAdvance(inches) => Effect::MustAdvance(inches),
            Self::Morale(face) => Effect::Morale(face),
            Self::Falls(peril, face) => Effect::Falls(peril, face),
            Self::CannotBeTargeted => Effect::CannotBeTargeted,
        }
    }
}

impl<R: References> Effect<R> {
    pub fn bears_on(&self) -> BearsOn {
        match self {
            Self::ShootingDice(_) | Self::ShootingHitsOn(_) | Self::ShootsAheadOnly => {
                BearsOn::Shooters
            }
            Self::FightsWith(_) | Self::SlipsBetween(..) | Self::Morale(_) => BearsOn::Units,
            Self::Falls(..) | Self::CannotBeTargeted => BearsOn::Commanders,
            _ => BearsOn::Everyone,
        }
    }

    /// Whether it changes a roll against an enemy.
    pub(super) fn is_about_dice(&self) -> bool {
        matches!(
            self,
            Self::MeleeDice(_)
                | Self::ShootingDice(_)
                | Self::MeleeHitsOn(_)
                | Self::ShootingHitsOn(_)
                | Self::FightsWith(_)
        )
    }

    /// Whether it does nothing unless the sequence has `Retreat`.
    pub(super) fn needs_retreat_step(&self) -> bool {
        matches!(self, Self::Retreats(_))
    }

    /// Whether it may be kept from the players until its `when` first holds.
    pub fn may_be_surprise(&self) -> bool {
        matches!(self, Self::Escapes)
    }

    fn stacking(&self) -> Stacking {
        match self {
            Self::WordsOnly
            | Self::MeleeDice(_)
            | Self::ShootingDice(_)
            | Self::ShootsAheadOnly
            | Self::Escapes
            | Self::CannotBeTargeted => Stacking::BothCount,
            _ => Stacking::LaterCounts,
        }
    }

    /// Whether it sets the same thing as the effect of an earlier rule.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            // A unit that loses stands in melee has fought one.
            (Self::Falls(Peril::Melee, _), Self::Falls(Peril::MeleeLosses, _)) => true,
            (Self::Falls(peril, _), Self::Falls(other, _)) => peril == other,
            _ => {
                self.stacking() == Stacking::LaterCounts
                    && discriminant(self) == discriminant(earlier)
            }
        }
    }
}

impl Effect<Resolved> {
    pub fn objective_tie(&self) -> Option<ObjectiveTie> {
        match *self {
            Self::StaysNear {
                objective,
                starts_within,
                ..
            } => Some(ObjectiveTie {
                objective,
                starts_within,
            }),
            _ => None,
        }
    }

    /// What it does, and to whom. A rule in words only has no sentence but its author's.
    pub fn sentence(&self, words: &impl Phrasing) -> Option<Message> {
        let who = words.subject();
        let is_one = words.is_one();
        Some(match *self {
            Self::WordsOnly => return None,
            Self::MeleeDice(dice) => {
                message!(
                    "effect-melee-dice",
                    who = who,
                    is_one = is_one,
                    fewer = dice < 0,
                    count = dice.unsigned_abs()
                )
            }
            Self::ShootingDice(dice) => {
                let count = dice.unsigned_abs();
                message!(
                    "effect-shooting-dice",
                    who = who,
                    is_one = is_one,
                    fewer = dice < 0,
                    count = count
                )
            }
            Self::MeleeHitsOn(face) => {
                message!(
                    "effect-melee-hits-on",
                    who = who,
                    is_one = is_one,
                    face = words.face(face)
                )
            }
            Self::ShootingHitsOn(face) => {
                message!(
                    "effect-shooting-hits-on",
                    who = who,
                    is_one = is_one,
                    face = words.face(face)
                )
            }
            Self::FightsWith(stands) => {
                message!(
                    "effect-fights-with",
                    who = who,
                    is_one = is_one,
                    stands = words.stands(stands)
                )
            }
            Self::ShootsAheadOnly => message!("effect-shoots-ahead-only", who = who),
            Self::KeepsAway(gap) => {
                message!("effect-keeps-away", who = who, distance = words.inches(gap))
            }
            Self::SlipsBetween(ref friends, gap) => {
                let friends = words.troops(friends);
                message!(
                    "effect-slips-between",
                    who = who,
                    is_one = is_one,
                    gap = words.inches(gap),
                    friends = friends
                )
            }
            Self::Retreats(most) => {
                message!("effect-retreats", who = who, distance = words.inches(most))
            }
            Self::StaysNear {
                objective, within, ..
            } => {
                let objective = words.objective(objective);
                message!(
                    "effect-stays-near",
                    who = who,
                    distance = words.inches(within),
                    objective = objective
                )
            }
            Self::Escapes => message!("effect-escapes", who = who, is_open = words.is_open()),
            Self::MustAdvance(least) => message!(
                "effect-must-advance",
                who = who,
                distance = words.inches(least)
            ),
            Self::Morale(face) => {
                message!(
                    "effect-morale",
                    who = who,
                    face = words.face(face),
                    stands = words.stand_plural()
                )
            }
            Self::Falls(peril, face) => message!(
                "effect-falls",
                who = who,
                is_one = is_one,
                peril = peril.keyword(),
                stands = words.stand_plural(),
                face = words.face(face),
            ),
            Self::CannotBeTargeted => message!("effect-cannot-be-targeted", who = who),
        })
    }

    /// Our own ruling on something that the printed rule leaves open.
    pub fn ruling(&self, words: &impl Phrasing) -> Option<Message> {
        match *self {
            Self::Retreats(_) => Some(message!("effect-retreats-ruling")),
            Self::ShootsAheadOnly => Some(message!("effect-shoots-ahead-only-ruling")),
            Self::StaysNear { objective, .. } if words.is_one() => Some(message!(
                "effect-stays-near-ruling",
                objective = words.objective(objective)
            )),
            _ => None,
        }
    }
}
