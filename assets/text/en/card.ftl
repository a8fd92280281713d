### A piece's card.

card-moves = Moves and charges { $distance }.
card-cannot-move = Can't move.
card-shoots = Shoots { $range }, hitting on { $face }.
card-melee = Hits on { $face } in melee.

## How it stands now

card-arrives-on-turn = Arrives on turn { $turn }.
card-still-to-arrive = Still to arrive.
card-with-unit = With { $unit }.
card-alone = On his own.
card-strength = { $left } of { $full } left.
card-fallen = Fallen.
card-destroyed = Destroyed.
card-fled = Fled.
card-escaped = Escaped.
card-led-by = Led by { $leader }.
card-high-ground = On high ground.
card-guarding = Guarding { $objective }.
card-in-melee = In a melee with { $enemies }.
