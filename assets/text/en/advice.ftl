## Who advice speaks of

# $leader is "person" when the command bears its commander's name. Otherwise $command has no article.
advice-troops =
    { $leader ->
        [person] { $command }'s
       *[people]
            the { $command }{ $ends_in_s ->
                [true] '
               *[false] 's
            }
    } { $kind ->
        [alike] { $troop }
        [mounted] horsemen
       *[mixed] troops
    }
advice-the-enemy = the enemy

## Moves. The first letter of each sentence is made a capital.

advice-escape = { $who } make a dash for the far edge, to fight another day.
advice-guard = { $who } guard { $objective }, which can't be taken while they touch it.
advice-hold = { $who } hold their ground and let the enemy come to them.
advice-close-ranks = { $who } close ranks round { $objective }.
advice-go-for-objective =
    { $mounted ->
        [true] { $who } ride for { $objective }.
       *[false] { $who } march for { $objective }.
    }
advice-go-for-ground =
    { $mounted ->
        [true] { $who } ride for the { $terrain }.
       *[false] { $who } march for the { $terrain }.
    }
advice-go-for-hill =
    { $mounted ->
        [true] { $who } ride for the { $terrain }, to fight from higher ground.
       *[false] { $who } march for the { $terrain }, to fight from higher ground.
    }
advice-outflank =
    { $mounted ->
        [true] { $who } ride round the flank of { $enemy }.
       *[false] { $who } march round the flank of { $enemy }.
    }
advice-fall-back = { $who } fall back from { $enemy }, to fight on better terms.
advice-wait-in-reserve = { $who } wait in reserve behind the line.
advice-turn-to-face = { $who } shift to face { $enemy }.
advice-attack =
    { $mounted ->
        [true] { $who } ride straight at { $enemy }.
       *[false] { $who } march straight at { $enemy }.
    }
advice-advance = { $who } advance in line towards { $enemy }.
advice-stand-to-shoot = { $who } stand their ground to shoot at { $enemy }.
advice-skirmish = { $who } keep their distance and shoot at { $enemy }.
advice-move-up-to-shoot = { $who } move up to shoot at { $enemy }.
advice-close-in-to-charge = { $who } close in, ready to charge { $enemy }.

## The other phases

advice-shoot = { $who } shoot at { $enemy }.
advice-finish-off = { $who } shoot at { $enemy }, to finish them off.
advice-seize = { $who } seize { $objective }, which nobody is guarding.
advice-charge = { $who } charge { $enemy }.
advice-charge-flank = { $who } charge { $enemy } in the flank.
advice-charge-rear = { $who } charge { $enemy } from behind.
advice-outnumber = { $who } charge in to outnumber { $enemy }.
advice-turn-on = { $who } turn on { $enemy }, whom they can hurt most.
advice-break-off = { $who } break off before the enemy can strike again.
advice-challenge = { $who } challenges { $enemy }.
