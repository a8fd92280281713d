### Each rule, explained at the moment that it first matters.

lesson-move = Each unit may move once, in any direction, and end facing any way. It needs a gap as wide as its front.
lesson-shoot = A unit that shoots picks one enemy in range and rolls a die for each of its { $stands }. Each hit removes an enemy { $stand }.
lesson-charge = A charge is the only way to start a melee. A unit that has been charged can't move or shoot until the fight is over.
lesson-choose = A unit that faces several enemies rolls against just one of them.
lesson-retreat = Some troops may break off after a melee. They go backwards, still facing the enemy.
lesson-join = A commander joins a unit by moving to it. Then he goes wherever it goes.
lesson-ganging-up = Units can gang up on one enemy. They all roll against it, and it can hit back at only one.
lesson-last-stand = A unit that is down to one { $stand } loses that { $stand } too, at once.
lesson-capture = A charge captures { $objective } if no unit is touching it to guard it. It can't be taken back.
lesson-escape = To escape, move until any part of the piece touches the enemy's edge of the table. It is then safe.
lesson-challenge = A commander may refuse a challenge at no cost. If he accepts, each rolls a die and the lower falls.
lesson-arrival = Troops that arrive late are put on the table as their side's move begins.
lesson-melee = In a melee both sides roll at once, a die for each { $stand }. Each hit removes an enemy { $stand }.
lesson-commander-roll = A commander shares his unit's danger. He rolls one die, and falls on a { $face }.
lesson-morale = This unit has lost { $stands }, so it must roll a { $face } or flee.
lesson-commander-die = A commander adds one die to his unit's melee. It hits on { $face }.
lesson-one-die = However bad things are, a unit always rolls at least one die.
