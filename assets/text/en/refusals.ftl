### Why an order was turned down, and by how much.
###
### $distance has its unit, as in "7 inches"; $limit is a bare number of inches.
### $kind is a troop type's name, or one of the next two.

refusal-kind-commanders = Commanders
refusal-unknown-troops = They

## Whose go it is

refusal-battle-over = The battle is over.
refusal-stopped = The battle has been stopped. Carry on first.
refusal-dice-first = Roll the dice first.
refusal-answer-first = Answer the challenge first.
refusal-wrong-phase = You can't do that in this phase: { $phase }.
refusal-other-sides-turn = Only the { $side } can act now.
refusal-not-your-turn = It is not your turn.
refusal-not-your-piece = That belongs to another player.
refusal-not-on-table = That piece is not on the table.
refusal-not-a-place = That is not a place on the table.
refusal-already-moved =
    { $commander ->
        [true] { $piece } has already moved this turn.
       *[false] { $piece } have already moved this turn.
    }
refusal-already-shot =
    { $commander ->
        [true] { $piece } has already shot this turn.
       *[false] { $piece } have already shot this turn.
    }
refusal-already-charged =
    { $commander ->
        [true] { $piece } has already charged this turn.
       *[false] { $piece } have already charged this turn.
    }
refusal-already-fought =
    { $commander ->
        [true] { $piece } has already fought this turn.
       *[false] { $piece } have already fought this turn.
    }
refusal-already-retreated =
    { $commander ->
        [true] { $piece } has already retreated this turn.
       *[false] { $piece } have already retreated this turn.
    }
refusal-engaged =
    { $commander ->
        [true] { $piece } is in a melee, and must fight on.
       *[false] { $piece } are in a melee, and must fight on.
    }

## Moving

refusal-held-back = That is { $distance }. Their commander rode to join them, and has { $left } left.
refusal-too-far =
    { $retreating ->
        [true] That is { $distance }. { $kind } retreat { $limit }.
       *[false] That is { $distance }. { $kind } move { $limit }.
    }
refusal-detour =
    { $retreating ->
        [true] The way round is { $distance }. { $kind } retreat { $limit }.
       *[false] The way round is { $distance }. { $kind } move { $limit }.
    }
refusal-piece-in-the-way =
    { $commander ->
        [true] { $piece } is in the way.
       *[false] { $piece } are in the way.
    }
refusal-objective-in-the-way = { $objective } is in the way.
refusal-cannot-cross = They can't cross { $ground }.
refusal-narrow-gap = The gap is { $distance } wide, and they need { $limit }.
refusal-off-table = That sticks out { $distance } over the edge of the table.
refusal-outside-box = That is { $distance } outside your starting box.
refusal-overlaps = There is no room there.
refusal-no-room = There is no room.
refusal-charge-him-instead = { $enemy } is standing there. Charge him instead.
refusal-too-close = That is { $distance } from { $enemy }. Stay { $needed } away, or charge in the charge phase.
refusal-tethered = { $piece } must stay within { $allowed } of { $objective }. That is { $distance } away.
refusal-no-room-to-step-aside = { $piece } has no room to step aside.
refusal-must-advance = { $piece } must move { $needed } towards the nearest enemy. That is { $distance } short.

## Commanders

refusal-rides-with-unit = A commander can't leave a unit that has moved or is in a melee.
refusal-attached =
    { $commander ->
        [true] { $piece } is with a unit. Give the order to the unit.
       *[false] { $piece } are with a unit. Give the order to the unit.
    }
refusal-not-a-commander = That is for commanders only.
refusal-not-a-friendly-unit = A commander can join only a unit of his own side.
refusal-has-commander = { $leader } is already with that unit.

## Shooting

refusal-not-an-enemy = That is on your own side.
refusal-cannot-be-targeted = You can't pick out that commander. Aim at a unit.
refusal-cannot-shoot = { $kind } don't shoot.
refusal-target-in-melee = You can't shoot into a melee.
refusal-out-of-range = That is { $distance } away. { $kind } shoot { $limit }.
refusal-not-ahead =
    { $commander ->
        [true] That is not in front. He can shoot only ahead.
       *[false] That is not in front. They can shoot only ahead.
    }
refusal-shot-stopped = You can't shoot through { $ground }.

## Charging and melee

refusal-out-of-reach = That charge is { $distance }. { $kind } charge { $limit }.
refusal-no-room-to-charge = The edge of the table leaves no room beside the target.
refusal-no-way-round = No way round is short enough.
refusal-guarded =
    { $commander ->
        [true] { $piece } is guarding { $objective }. Defeat them first.
       *[false] { $piece } are guarding { $objective }. Defeat them first.
    }
refusal-already-captured = { $objective } has already been captured.
refusal-not-engaged =
    { $commander ->
        [true] { $piece } is not in a melee with that enemy.
       *[false] { $piece } are not in a melee with that enemy.
    }

## Retreats

refusal-cannot-retreat = { $kind } can't retreat from a melee.
refusal-did-not-fight = Only units that fought this turn may retreat.
refusal-not-backwards = That is { $degrees }° from straight back. A retreat must be within 45°.

## Challenges

refusal-challenges-off = Challenges are switched off in this battle.
refusal-already-challenged = Each commander may make only one challenge in a battle.
refusal-too-far-to-challenge = He is { $distance } away. A challenge carries { $limit }.

## Dice

refusal-no-dice-due = There are no dice to roll now.
refusal-wrong-number-of-dice = That is { $dice }. This roll needs { $needed }.
refusal-not-a-face = A die can't show { $face }. Use 1 to 6.
refusal-too-many-hits = { $dice } can't score { $hits } hits.
refusal-faces-needed = For a challenge, give the number on each die.
refusal-real-dice-off = This battle doesn't use real dice.

## The umpire

refusal-too-many-stands = { $piece } can't have more than { $strength }.
refusal-nothing-to-change = That would change nothing.
refusal-umpire-only = Only the umpire can do that.
refusal-umpire-locked = The umpire's tools are locked.
refusal-wrong-pin = That is not the PIN.
refusal-damaged-past = That part of the save is damaged, so the battle can't go back to it.
