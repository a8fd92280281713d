## The coach's bar

tutorial-skill-move = Move
tutorial-skill-shoot = Shoot
tutorial-skill-charge = Charge
tutorial-skill-melee = Melee
tutorial-skill-retreat = Retreat
tutorial-skill-win = Win
tutorial-choose-battle = Choose a battle
tutorial-again = Again
tutorial-leave = Leave
tutorial-do-it = Do it for me

## A piece, as it reads after "drag" or "click"

tutorial-commander = { $name }
tutorial-unit =
    { $is_own ->
        [true] your { $troop }
       *[false] the { $troop }
    }

## The tips. What stands between asterisks is the thing to do, and is shown in gold.

tutorial-welcome = Welcome! You lead the three red units at the bottom. Each is six stands of soldiers. Capture the raiders' tent to win. The gold button is always the way on, so *press it now.*
tutorial-stopped = The battle is stopped. *Press the gold button to carry on.*
tutorial-enemy-go = Now the raiders have their go.
tutorial-dice = Now the dice are rolled. Each hit removes a stand.
tutorial-move-unit =
    Each turn begins with moving. *Drag { $piece } along the arrow.* The limit is { $inches ->
        [one] { $inches } inch
       *[other] { $inches } inches
    }, and a drag stops there by itself.
tutorial-move-command = Good! Foot soldiers move 6 inches, and cavalry 12. To move a whole command at once, *drag { $commander }'s name along the arrow.*
tutorial-move-turning = To turn a unit, click it and drag the round handle in front. Undo takes a move back. When you are happy, *press the gold button to end your move.*
tutorial-move-none = A new turn. Nobody has to move, and units in a melee can't. *Press the gold button to end your move.*
tutorial-move-tent-open = Nobody guards the tent now, and you are near enough to charge it. Charges come after moving and shooting, so *press the gold button to end your move.*
tutorial-shoot = Troops with bows shoot 12 inches. They roll a die for each stand, and each 6 removes an enemy stand. The arrows show their targets. *Press the gold button to shoot.*
tutorial-charge-first = Only a charge starts a fight. *Click { $piece }, then { $enemy }.* The panel on the right shows your chances. *Click { $enemy } again* to charge.
tutorial-charge-again = Any number of units may charge. *Click { $piece }, then { $enemy }. Then click { $enemy } again.*
tutorial-charge-tent = No unit is touching the tent, so a charge will capture it. *Click { $piece }, the tent, and the tent again.*
tutorial-charge-none = Nobody has to charge. *Press the gold button to go on.*
tutorial-melee-choice = A unit that faces two enemies rolls against only one. To choose, click the unit, an enemy, and that enemy again. Or *press the gold button.*
tutorial-melee-dice = In a melee both sides roll at once, one die for each stand. Each hit removes an enemy stand, and a unit that is down to one loses that too. *Press the gold button to roll.*
tutorial-retreat = Most units must fight on until one side is gone, but light cavalry may break off and shoot again. *Drag { $piece } backwards.*
tutorial-retreat-none = There is no room to retreat. *Press the gold button to go on.*
tutorial-won = *You have won!* The real battles go just the same way, but the enemy moves and charges too. If you get stuck there, read the banner at the top or press Hint.
tutorial-lost = The raiders have kept their tent this time. *Try again*, or go on to a real battle.
