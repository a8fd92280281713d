### The log: what has just happened.

event-started = { $battle }, { $date }
event-phase = Turn { $turn }: { $step }

## Moving

event-joined =
    { $commander ->
        [true] { $piece } joins { $unit }.
       *[false] { $piece } join { $unit }.
    }
event-turned =
    { $commander ->
        [true] { $piece } turns on the spot.
       *[false] { $piece } turn on the spot.
    }
event-moved =
    { $commander ->
        [true] { $piece } moves { $distance }.
       *[false] { $piece } move { $distance }.
    }
event-retreated =
    { $commander ->
        [true] { $piece } retreats { $distance }.
       *[false] { $piece } retreat { $distance }.
    }
event-charged =
    { $commander ->
        [true] { $piece } charges { $target }.
       *[false] { $piece } charge { $target }.
    }
event-charged-side =
    { $commander ->
        [true] { $piece } charges { $target } in the side.
       *[false] { $piece } charge { $target } in the side.
    }
event-charged-rear =
    { $commander ->
        [true] { $piece } charges { $target } in the rear.
       *[false] { $piece } charge { $target } in the rear.
    }
event-stayed = { $piece } stays near { $objective }.
event-stepped-aside = { $piece } steps aside.
event-arrived = { $reinforcements } arrive.

## Losses

event-fell = { $piece } has fallen.
event-fled = { $piece } flee from the battle.
event-lost = { $piece } lose { $lost } and have { $left } left.
event-lost-all = { $piece } lose { $lost } and are destroyed.
event-lost-last-stand = { $piece } lose { $lost }. One { $stand } can't fight on alone, so they are destroyed.

## Aims and challenges

event-captured =
    { $commander ->
        [true] { $piece } captures { $objective }!
       *[false] { $piece } capture { $objective }!
    }
event-captured-secret =
    { $commander ->
        [true] { $piece } captures { $objective }, and with it { $secret }!
       *[false] { $piece } capture { $objective }, and with it { $secret }!
    }
event-escape-opened = A new aim: escape! { $who } may now leave by the enemy's edge.
# Joins sets of pieces, which may have an "and" of their own.
event-and-also = { $first }, and { $next }
event-escaped =
    { $commander ->
        [true] { $piece } escapes from the battle.
       *[false] { $piece } escape from the battle.
    }
event-challenged = { $piece } challenges { $target } to single combat.
event-accepted = { $piece } accepts the challenge.
event-refused = { $piece } refuses the challenge.

## The umpire

event-umpire-moved =
    { $commander ->
        [true] Umpire: { $piece } is moved.
       *[false] Umpire: { $piece } are moved.
    }
event-umpire-removed =
    { $commander ->
        [true] Umpire: { $piece } is taken off the table.
       *[false] Umpire: { $piece } are taken off the table.
    }
event-umpire-brought-back = Umpire: { $piece } is brought back.
event-umpire-cut = Umpire: { $piece } are cut to { $strength }, and so destroyed.
event-umpire-set-stands = Umpire: { $piece } now have { $strength }.
event-umpire-no-secrets = Umpire: there are no secrets in this battle.
# $secrets is a list of the next message.
event-umpire-revealed = Umpire: { $secrets }.
event-umpire-secret = { $objective } holds { $secret }
event-umpire-new-aim = Umpire: a new aim is announced.
event-umpire-rewound = Umpire: the battle is wound back to here from turn { $turn }.
event-umpire-stopped = Umpire: the battle is stopped here.
event-umpire-resumed = Umpire: the battle is taken up again.

## Turning points

turning-first-shots = The first shots: { $roll }.
turning-first-charge = The first charge: { $charge }
turning-first-unit-lost = The first unit is lost: { $piece }.
turning-half-lost = The { $side } are down to half of their { $stands }.
