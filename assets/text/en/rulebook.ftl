### The rules of one battle, as a quick reference.

rulebook-sequence = Each turn
rulebook-step = { $number }. { $step }
rulebook-step-charge = Both sides charge
rulebook-step-retreat = Retreats
rulebook-first-charges = The { $side } make all their charges first.
rulebook-deployment = Before turn 1, each side may rearrange its army inside its box.
rulebook-arrive-on-turn = { $reinforcements } arrive on turn { $turn }.
rulebook-arrive-on-roll = { $reinforcements } arrive on a roll of { $face }, tried each turn from turn { $turn }.

rulebook-troops = Troops
rulebook-last-stand = A unit that is down to one { $stand } loses that { $stand } too, at once.
rulebook-losses = Take lost { $stands } from the back. Always measure a unit as if it were whole.
rulebook-distances = Distances are in inches, between the nearest edges.
rulebook-column-troops = Troops
rulebook-column-move = Move
rulebook-column-melee = Melee hits on
rulebook-column-range = Range
rulebook-column-shots = Shots hit on
rulebook-troop-commander =
    { $is_mounted ->
        [true] Commander
       *[false] Commander on foot
    }
rulebook-cell-number = { $number }
rulebook-cell-empty = –

rulebook-moving = Moving
rulebook-move-once = Each unit may move once a turn, up to its Move.
rulebook-move-anywhere = Go in any direction, round corners if you like, and end facing any way. Measure from the centre.
rulebook-move-no-overlap = Units can't pass through each other, end on top of each other or hang over the table's edge.
rulebook-move-gap = A unit needs a gap as wide as its front.
rulebook-move-keep-away = End a move at least 0.25 inches from the enemy.

rulebook-shooting = Shooting
rulebook-shoot-dice = Roll one die for each { $stand }. Each hit removes an enemy { $stand }.
rulebook-shoot-range = If any part of a unit is in range, all of it shoots.
rulebook-shoot-melee = Units in a melee can't shoot or be shot at.
rulebook-shoot-once = Each unit shoots once a turn, at one target. It may also move and charge.
rulebook-shoot-unblocked = Other units never block a shot.
rulebook-shoot-any-direction = Units shoot in any direction.

rulebook-charging = Charging
rulebook-charge-reach = A charge is the only way into a melee. A unit may charge an enemy that is within its Move.
rulebook-charge-straight = Charge in a straight line, and end square against the enemy's front, side or rear, whichever you started opposite.
rulebook-charge-no-room = With no room to square up, go straight on until you touch. Failing that, go round to the nearest free place that your Move reaches. It still counts as the face that you started opposite.
rulebook-charge-charged = A unit that has been charged can't charge. Several units may gang up on one enemy.

rulebook-melee = Melee
rulebook-melee-dice = Both sides roll at once, one die for each { $stand }. Each hit removes an enemy { $stand }.
rulebook-melee-fight-on = If both survive, they fight on next turn.
rulebook-melee-engaged = A unit in a melee can't move, shoot or charge.
rulebook-melee-choose = A unit that faces several enemies chooses one to roll against. Spare hits are lost.
rulebook-melee-one-die = A unit always rolls at least one die.

rulebook-commanders = Commanders
rulebook-commander-die = A commander with a unit adds one die in melee, hitting on { $face }. He doesn't shoot.
rulebook-commander-sheltered = He can't be shot at or charged while he is with a unit.
rulebook-commander-moves = He goes with his unit, or makes his own move before it moves. He can't leave it in a melee.
rulebook-commander-joins = He joins a unit by reaching it in his move. Each unit may have only one commander.
rulebook-commander-holds-back = If the unit that he joins has yet to move, it may go only as far as he has left.
rulebook-commander-alone = Alone, he may pass through friends, and may charge. He rolls one die, and one hit removes him.
rulebook-commander-target = Alone, he can be shot at as well as charged.

rulebook-battlefield = The battlefield
rulebook-table = The table is { $width } by { $depth }.
rulebook-hill = A unit is on a hill if its centre is.
rulebook-blocks-all = Nobody can enter { $ground }.
rulebook-blocks = { $who } can't enter { $ground }.
rulebook-slows-all = Every inch in { $ground } counts as two.
rulebook-slows = Every inch in { $ground } counts as two for { $who }.
rulebook-crossing = { $ground } is a way across the water.
rulebook-stops-shots = Nobody can shoot through { $ground }.
rulebook-objective = The { $side } hold { $objective }. The enemy captures it by charging it while no unit of the { $side } is touching it.
rulebook-objective-with-secret = The { $side } hold { $objective }, with { $secret } inside. The enemy captures it by charging it while no unit of the { $side } is touching it.
rulebook-objective-blocks = Nobody can move through { $objective }. Once captured, it can't be taken back.

rulebook-special-rules = Special rules
rulebook-later-rule-counts = Where two of these rules set the same thing for one piece, the later counts.

rulebook-challenges = Challenges
rulebook-challenge-range = Once a battle, in his charge phase, each commander may challenge an enemy commander within 6 inches.
rulebook-challenge-dice = Refusing costs nothing. If it is accepted, each rolls a die, again on a tie, and the lower falls.

rulebook-winning = Winning
rulebook-aims = { $side }: { $aims }
rulebook-nightfall = Night falls after turn { $turn }. The first of these that fits ends the battle.
rulebook-result = { $title } if { $condition }.
