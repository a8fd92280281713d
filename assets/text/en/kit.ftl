## Shared with the report

# Tells PDF readers and browsers which language this is.
kit-language-tag = en-GB
kit-name-and-date = { $name }, { $date }
# For a scenario that has no questions of its own.
kit-question-plan = What was your plan, and when did you have to change it?
kit-question-troops = Which troops did best, and why?
kit-question-luck = Was the result down to choices, or to luck?
kit-question-left-out = What does a game like this leave out about a real battle?

## The file

kit-file-title = { $battle }: classroom kit
kit-footer = Sandtable · { $battle } · { $part }
kit-error-writing = can't write the PDF: { $cause }
kit-error-no-size = a drawing has no size
kit-error-picture = can't draw a picture

## Who gets each part

kit-for-teacher = The teacher
kit-for-teacher-alone = The teacher alone
kit-for-every-pupil = Every pupil
kit-for-homework = Every pupil, the night before
kit-for-every-table = Every table
kit-for-one-side = The { $side } alone
kit-for-cutter = Whoever has the scissors
kit-for-cutting-out = Cut out once, on thin card

## The cover

kit-cover = Classroom kit
kit-cover-tagline = A historical simulation for the classroom
kit-cover-needs = You need a table or floor of { $width } × { $depth } inches ({ $width_cm } × { $depth_cm } cm), a dozen dice, scissors, glue, and rulers in inches.
kit-cover-actual-size = Print at actual size (100%, not “fit to page”), so that the soldiers' bases are true.
kit-cover-one-side = Print on one side of the paper, so that nobody finds the enemy's briefing on the back of their own.
kit-contents-part = In this kit
kit-contents-readers = Who gets it
kit-contents-pages = Pages
kit-contents-range = { $first } to { $last }

## Briefings

kit-background = The story so far
kit-timeline-when = When
kit-timeline-what = What happened
kit-briefing = Briefing for the { $side }
kit-briefing-aim = Your aim
kit-briefing-secrets = For your eyes only
kit-briefing-army = Your army
kit-briefing-plan = Your plan
kit-roster-command = Command
kit-roster-leaders = Led by
kit-roster-units = Units
kit-roster-player = Played by
kit-roster-leader = { $in_chief ->
    [true] { $name } (in chief)
   *[false] { $name }
    }
kit-roster-unit-count = { $count }{"\u00A0"}×{"\u00A0"}{ $troop }

## The rules

kit-reference = Quick reference
kit-house-rules = ★ marks a house rule: our ruling on something that the printed rules leave open.

## The map. $at, $from and $to are each a kit-map-point.

kit-map = Deployment map
kit-map-note = A position is the centre: inches across, then inches up, from the map's bottom left corner.
kit-map-what = Set out
kit-map-where = Where
kit-map-ground = The ground
kit-map-point = ({ $across },{"\u00A0"}{ $up })
kit-map-objective = { $name } { $at }
kit-map-oval = { $name } { $at }, an oval { $width } × { $depth }
kit-map-rectangle = { $name } { $at }, a rectangle { $width } × { $depth }
kit-map-polygon = { $name } with corners at { $corners }
kit-map-line = { $name } from { $from } to { $to }, { $width } wide
kit-map-command = { $is_later ->
    [true] { $side }: { $command }, arriving later
   *[false] { $side }: { $command }
    }
kit-map-piece = { $is_turned ->
    [true] { $name } { $at } facing { $angle }° clockwise from up
   *[false] { $name } { $at }
    }
kit-map-led-piece = { $is_turned ->
    [true] { $name } { $at } facing { $angle }° clockwise from up with { $commander }
   *[false] { $name } { $at } with { $commander }
    }

## The worksheet

kit-worksheet = Worksheet
kit-worksheet-name = Name
kit-worksheet-class = Class
kit-worksheet-side = Side
kit-worksheet-command = Command
kit-worksheet-before = Before the battle
kit-worksheet-ask-aim = What must your side do to win?
kit-worksheet-ask-plan = What is your plan? What could go wrong with it?
kit-worksheet-during = During the battle
kit-worksheet-turn = Turn
kit-worksheet-start = Start
kit-worksheet-left = { $side }: { $stands } left
kit-worksheet-happened = The most important thing that happened
kit-worksheet-after = After the battle
kit-worksheet-ask-winner = Who won, and what was the turning point?

## The umpire's notes

kit-notes = Umpire's notes
kit-notes-secrets = Secrets and surprises
kit-notes-secrets-lead = The quick reference leaves these out, or words them so as to give nothing away.
kit-notes-questions = To ask afterwards
kit-notes-history = What really happened
kit-notes-commanders = The commanders
kit-notes-fate = { $name }: { $fate }
kit-notes-sources = Sources: { $sources }

## Paper soldiers

kit-soldiers = Paper soldiers: { $side }
kit-making = Making the armies
kit-making-cut = Cut along the solid lines. Each strip makes one { $stand }, or one commander.
kit-making-fold = Fold it in half on the middle dotted line, with the soldiers outside, and glue them back to back.
kit-making-base = Fold the two ends outwards to make the base. Its thick edge is the front. A coin underneath steadies it.
kit-making-units = Put { $stands } of one kind together as a unit: in two ranks, if it has more than three.
kit-making-ruler = This ruler is 6 inches (152 mm) long. If it isn't, print again at actual size.
kit-making-tent = To make { $name }, fold the walls back to a point and glue the tabs inside.
kit-making-shrunken-tent = To make { $name }, fold the walls back to a point and glue the tabs inside. It is too big for the page, so stand it on card of { $width } × { $depth } inches.

## The dialog that saves the kit

kit-dialog-title = Print the classroom kit
kit-dialog-about = One PDF with all that you need to play { $battle } on a real table: the rules, the map, a briefing for each side, a worksheet, and both armies as paper soldiers to cut out and fold.
kit-dialog-note = Print it at actual size (100%), on one side of the paper.
kit-dialog-paper = Paper
kit-dialog-a4 = A4
kit-dialog-letter = US Letter
kit-dialog-ink = Ink
kit-dialog-colour = Colour
kit-dialog-outline = Outline, to colour in
kit-dialog-save = Save the PDF
kit-dialog-drawing = Drawing the pages…
kit-dialog-failed = Can't make the kit: { $cause }
