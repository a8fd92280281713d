### The command line. Commands, flags and the names of players are typed as they stand here.

## Help

cli-about = Classroom miniature battles by Matt Fritz, on a virtual table. With no command, opens the menu
cli-help-save = A saved battle
cli-help-scenario = A built-in battle, such as hattin or chalons, or a scenario file
cli-help-json = Print one JSON object

cli-play-about = Starts a battle in the window
cli-play-help-side = Who plays a side: human, recruit, veteran, general or random. Unnamed sides are human
cli-play-help-seed = The same seed gives the same dice [default: a new one each time]
cli-play-help-umpire = Allow the umpire's tools

cli-open-about = Continues or replays a saved battle in the window

cli-simulate-about = Plays battles between computer players, without a window
cli-simulate-help-side = Who plays a side: random, recruit, veteran or general [default: recruit]
cli-simulate-help-games = How many battles to play
cli-simulate-help-seed = The first battle's seed; each later battle takes the next number
cli-simulate-help-jobs = How many battles to play at once, which doesn't change the results [default: one for each core]
cli-simulate-help-save = Write one save a battle into this folder
cli-simulate-help-challenges = Let commanders challenge each other

cli-log-about = Prints a saved battle as a readable account, or as JSON Lines
cli-log-help-json = Print JSON Lines, one for each event
cli-log-help-pieces = List what is on the table: in every JSON line, or at the end of the account

cli-judge-about = Says who is winning a saved battle, by playing it out many times
cli-judge-help-turn = Judge the start of this turn, or the end if that came sooner [default: now]
cli-judge-help-games = How many times to play the position out

cli-check-about = Checks scenario files, and lists every problem with its place
cli-check-help-files = Scenario files, or the names of built-in battles

cli-print-about = Writes the classroom kit as a PDF: rules, map, briefings, worksheet and paper soldiers
cli-print-help-output = The PDF to write
cli-print-help-paper = The size of the pages
cli-print-help-ink = Full colour, or black ink alone

cli-report-about = Writes a saved battle's debrief as a web page, and its dice as CSV
cli-report-help-output = The web page to write
cli-report-help-dice = The spreadsheet of dice to write

## Results

cli-simulate-progress = { $bar } { $done }/{ $total } battles, { $time } left
cli-simulate-battles =
    { $games ->
        [one] { $battle }: { $games } battle, { $turns } turns on average
       *[other] { $battle }: { $games } battles, { $turns } turns on average
    }
cli-simulate-side = { $side } ({ $player }) won { $wins }: { $percent }% (95% interval { $low } to { $high }), losing { $lost } { $stands } on average
cli-simulate-draws = Draws: { $count }
cli-simulate-refused = Refused orders: { $count }

cli-log-not-over = The battle is not over yet.
cli-log-on-the-table = On the table
cli-log-commander = { $piece } ({ $side }): commander at ({ $x }, { $y })
cli-log-unit = { $piece } ({ $side }): { $strength } at ({ $x }, { $y })

cli-judge-ended = The battle ended in turn { $turn }: { $result }
cli-judge-verdict = Turn { $turn }. { $verdict }

cli-check-playable = { $battle } is playable: { $first } against { $second }
cli-check-army =
    { $units ->
        [one] { $side } ({ $units } unit)
       *[other] { $side } ({ $units } units)
    }

## Errors, which follow "sandtable: " or a file's name

cli-no-window = this build has no window; `sandtable --help` lists what it can do
cli-window-failed = the window closed after an error
cli-no-scenario = no scenario '{ $name }': it is not a file, and the built-in ones are { $built_in }
cli-cannot-play = can't play { $path }
cli-cannot-open = can't open { $path }
cli-cannot-read = can't read { $path }
cli-cannot-write = can't write { $path }
cli-cannot-make-folder = can't make the folder { $path }
cli-would-replace-source = { $path } is the file being read; choose another name to write to
cli-report-same-file = --output { $page } and --dice { $dice } are the same file; give each its own name
cli-simulate-human = a human can't play without a window; choose random, recruit, veteran or general
cli-check-cannot-read = can't read it: { $cause }
cli-check-failed = { $failed } of { $total } can't be played
