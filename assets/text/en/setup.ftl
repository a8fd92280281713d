## Setting a battle up

setup-title = { $battle }: who is playing?
setup-two-players = Two players
setup-solo = Solo as the { $side }
setup-watch = Watch
setup-for-the-class = For the class
setup-challenges = Challenges: commanders may meet in single combat (house rule)
setup-umpire = The umpire's tools:
setup-umpire-hint = Move pieces, change stands, rewind, and reveal anything hidden
setup-umpire-off = Off
setup-umpire-open = Open to all
setup-umpire-locked = Locked with a PIN
setup-pin = PIN
setup-pin-again = PIN again
setup-pin-too-short = The umpire's PIN needs at least { $shortest } digits or letters.
setup-pins-differ = Type the umpire's PIN twice, the same.
setup-start = To the briefing

## Choices that are offered during a battle too

setup-player-for-each-command = A player for each command
setup-player = { $player ->
   *[human] Person
    [random] Random
    [recruit] Recruit
    [veteran] Veteran
    [general] General
}
setup-about-player = { $player ->
   *[human] Played at this screen.
    [random] The computer, moving at random.
    [recruit] The computer, easy to beat.
    [veteran] The computer, weighing the odds.
    [general] The computer, planning ahead.
}
setup-name-hint = Name or team
setup-real-dice = Real dice: we roll, and type in how they fell
setup-timer = Time for each phase:
setup-timer-none = No limit
setup-timer-seconds = { $seconds } s
setup-timer-minutes = { $minutes } min

## The briefing

briefing-page-number = { $page } of { $pages }
briefing-next = Next
briefing-back = Back
briefing-skip = Skip the briefing
briefing-to-table = To the table
briefing-map = The field
briefing-side = The { $side }
briefing-look-away = { $side }, look away!
briefing-secret-follows = The next page is for the { $side } alone.
briefing-not-looking = They aren't looking
briefing-secret = For the { $side } alone
briefing-led-by = Led by { $leaders }.
briefing-leader = { $in_chief ->
    [true] { $name } (in chief)
   *[false] { $name }
}
briefing-troop-count = { $count } × { $troop }
briefing-moves = { $inches ->
    [1] Moves { $inches } inch.
   *[other] Moves { $inches } inches.
}
briefing-hits = Hits on { $needs } in melee.
briefing-shoots = { $inches ->
    [1] Shoots { $inches } inch.
   *[other] Shoots { $inches } inches.
}
