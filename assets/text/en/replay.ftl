## The replay's bar

replay-watch = Watch
replay-pause = Pause
replay-turning-point = Turning point
replay-point-before-hint = The turning point before. Key: Page Up
replay-point-after-hint = The next turning point. Key: Page Down
replay-step-back-hint = One step back. Key: Left
replay-step-on-hint = One step on. Key: Right
replay-speed = × { $speed }
replay-speed-hint = Speed
replay-panel-hint = The side panel, with the log. Key: L
replay-play-on = Play on from here
replay-play-on-hint = Starts a new battle with fresh dice. This one stays as it is.
replay-close = Close replay
replay-turn-mark =
    { $turn ->
        [1] Turn 1
       *[other] { $turn }
    }
replay-roll-caption = { $roll }.
# The title must come first.
replay-branch-title = { $title }, again from turn { $turn }
