### The what-if lab's changes, and what its battles show.

whatif-unchanged = Unchanged
whatif-changed = Changed
whatif-battle-title = { $battle }, lab battle { $number } ({ $arm })

## Changes

whatif-nothing-changed = Nothing changed
whatif-next-change = { $first }. { $next }
whatif-without-rule = No “{ $rule }” rule
whatif-without-terrain = Without { $terrain }
whatif-units = { $side }: { $count } { $troop } in place of { $usual }
whatif-other-side-first = The { $side } move first
whatif-nightfall = Night falls after turn { $turn }

## Findings

whatif-helps = The change helps the { $side }
whatif-no-difference = No clear difference
whatif-wins = The { $side } won { $changed } of { $games } with the change, and { $unchanged } without it.
whatif-not-luck = That is too much to be luck. In every 100 battles it is worth { $least } to { $most } more wins.
whatif-could-be-luck =
    { $fewer ->
        [one] Luck alone could do that. In every 100 battles the change could be worth anything from { $fewer } fewer win to { $most } more. More battles would narrow it down.
       *[other] Luck alone could do that. In every 100 battles the change could be worth anything from { $fewer } fewer wins to { $most } more. More battles would narrow it down.
    }
