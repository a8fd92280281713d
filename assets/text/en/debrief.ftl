## The result. $stands is "stands", or the scenario's own word for them.

debrief-judging = Working out who was winning…
debrief-not-over = The battle is not over
debrief-how-it-stands = This is how it stands in turn { $turn }.
debrief-army-left = { $escaped ->
    [0] { $left } of { $started } { $stands } left
   *[other] { $left } of { $started } { $stands } left, { $escaped } escaped
    }

## Luck

debrief-luck-no-dice = The { $side } threw no dice in shooting or melee.
debrief-luck-sentence = The { $side } scored { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
    } with { $dice ->
    [one] { $dice } die
   *[other] { $dice } dice
    }, against an average of { $average }: { $how_rare ->
    [ordinary] ordinary luck
    [extreme] { $is_lucky ->
        [true] fewer than 1 battle in 1,000 is this lucky
       *[false] fewer than 1 battle in 1,000 is this unlucky
        }
   *[unusual] { $is_lucky ->
        [true] about 1 battle in { $battles } is this lucky
       *[false] about 1 battle in { $battles } is this unlucky
        }
    }.
debrief-luck-note = This counts every die thrown in shooting and melee. It can't tell whether the good dice came when they mattered.

## Strength and losses

debrief-strength-heading = Strength by turn
debrief-turn-axis = Turn
debrief-strength-axis = { $stands } left
debrief-line-solid = { $side } (solid)
debrief-line-dashed = { $side } (dashed)
debrief-losses-heading = Losses by command
debrief-losses-summary = { $absent ->
    [0] { $escaped ->
        [0] { $left } left, { $lost } lost
       *[other] { $left } left, { $lost } lost, { $escaped } escaped
        }
   *[other] { $escaped ->
        [0] { $left } left, { $lost } lost, { $absent } not arrived
       *[other] { $left } left, { $lost } lost, { $escaped } escaped, { $absent } not arrived
        }
    }
# $holders is a list of typed names and of the two messages below.
debrief-command-played-by = { $command } ({ $holders })
debrief-holder-computer = the computer
debrief-holder-unnamed = a player

## The map

debrief-map-hollow = Hollow: lost or escaped
debrief-map-note = Each line runs from a dot, where a unit started, to where it ended the battle.

## What became of a commander

debrief-fate-shot = Fell to arrows in turn { $turn }.
debrief-fate-fell-alone = Fell fighting alone in turn { $turn }.
debrief-fate-fell-with-unit = Fell among his men in turn { $turn }.
debrief-fate-fell-in-challenge = Fell in single combat in turn { $turn }.
debrief-fate-fled = Fled in turn { $turn }.
debrief-fate-removed = Was taken off by the umpire in turn { $turn }.
debrief-fate-escaped = Escaped in turn { $turn }.
debrief-fate-still-to-arrive = Is still to arrive.
debrief-fate-never-arrived = Never reached the field.
debrief-fate-on-field = Is still on the field.
debrief-fate-survived = Survived.
debrief-fate-survived-and-won = Survived, and won.
debrief-fate-survived-and-lost = Survived, but lost the battle.
debrief-fate-real = In history: { $fate }
debrief-no-commanders = This army had no commanders.

## The story

debrief-your-battle = Your battle
debrief-real-battle = The real battle
debrief-turn = Turn { $turn }
debrief-umpire-steps-in = The umpire first steps in.
debrief-more-when-over = More of the story is told when the battle is over.
debrief-no-history = There is no account of the real battle to show.
debrief-real-winner = The { $side } won the real battle.
debrief-real-winner-same = The { $side } won the real battle too.
debrief-real-winner-other = History went the other way: the { $side } won the real battle.
debrief-real-winner-no-draw = The real battle was no draw: the { $side } won it.
debrief-questions-heading = To talk about

## The screen's tabs and buttons

debrief-tab-result = Result
debrief-tab-losses = Losses
debrief-tab-movements = Movements
debrief-tab-commanders = Commanders
debrief-tab-history = The real battle
debrief-tab-questions = Questions
debrief-menu = Menu
debrief-save-dice = Save the dice
debrief-save-dice-hint = Every die, as CSV
debrief-save-report = Save the report
debrief-save-report-hint = These pages, as HTML
debrief-play-again = Play again
debrief-replay = Replay
debrief-back-to-table = Back to the table
debrief-carry-on = Carry on
