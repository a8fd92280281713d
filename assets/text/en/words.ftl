### Names, measures and labels that the other files take as arguments.
###
### In every file, $commander is true when the subject is one man and false when it is a unit.
### $stand and $stands are the scenario's own word for a stand, in the singular and the plural.

words-inches =
    { $count ->
        [one] { $count } inch
       *[other] { $count } inches
    }
words-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
words-stands =
    { $count ->
        [one] { $count } { $stand }
       *[other] { $count } { $stands }
    }
# The least that a die must show.
words-or-more =
    { $face ->
        [6] { $face }
       *[other] { $face }+
    }
# Ends something that a scenario's author wrote without a full stop.
words-sentence = { $text }.
words-next-sentence = { $first } { $next }
words-ground = the { $terrain }
words-objective-with-secret = { $objective } (with { $secret })
words-reinforcements = Reinforcements for the { $side } ({ $command })
words-nameless-rule = special rule

## Phases

words-battle-stopped = The battle is stopped
words-battle-over = The battle is over
words-step-deploy = { $side } deploy
words-step-move = { $side } move
words-step-shoot = { $side } shoot
words-step-charge = { $side } charge
words-step-choose = { $side } choose whom to fight
words-step-melee = Melee
words-step-retreat = { $side } retreat

## Players

words-player-human = Person
words-player-random = Random
words-player-recruit = Recruit
words-player-veteran = Veteran
words-player-general = General

## Sets of pieces

who-nobody = no troops
who-units = units
who-mounted-units = mounted units
who-foot-units = foot units
who-commanders = commanders
who-mounted-commanders = mounted commanders
who-foot-commanders = commanders on foot
# "The Huns' units", but "the French units".
who-of-side =
    { $ends_in_s ->
        [true] the { $side }' { $kind }
       *[false] the { $side } { $kind }
    }
# $owner is as it stands in a unit's name: "Attila's".
who-of-command = { $owner } { $kind }
who-with-article = the { $kinds }

## Who is winning

verdict-stopped =
    { $turn ->
        [0] Stopped before turn 1
       *[other] Stopped in turn { $turn }
    }
verdict-after-stop = { $stopped }. { $verdict }
verdict-level = From here each side wins { $now }. At the start the { $side } won { $start }.
verdict-unchanged = From here the { $side } win { $now }, as they did at the start.
verdict-changed = From here the { $side } win { $now }. At the start they won { $start }.
verdict-draws = From here there is a draw in { $battles }.
# Play-outs can't show that anything is certain.
verdict-battles =
    { $tenths ->
        [0] hardly any battles
        [10] almost every battle
        [one] about { $tenths } battle in 10
       *[other] about { $tenths } battles in 10
    }
