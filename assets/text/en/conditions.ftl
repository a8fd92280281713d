### A scenario's conditions, as clauses that can follow "if". $holds is false for the opposite.

condition-always = the battle has begun
condition-never = the umpire says so
condition-group = ({ $clauses })
condition-end-of-turn =
    { $holds ->
        [true] the turn is over
       *[false] the turn is not over
    }
condition-nightfall =
    { $holds ->
        [true] night has fallen
       *[false] night has not fallen
    }
condition-turn =
    { $holds ->
        [true] turn { $turn } has begun
       *[false] turn { $turn } has not begun
    }
condition-captured =
    { $holds ->
        [true] { $objective } has been captured
       *[false] { $objective } has not been captured
    }
condition-more-stands =
    { $holds ->
        [true] the { $side } have more { $stands } left than the { $enemy }
       *[false] the { $side } have no more { $stands } left than the { $enemy }
    }

## Of one commander

condition-commander-fallen =
    { $holds ->
        [true] { $who } has fallen
       *[false] { $who } has not fallen
    }
condition-commander-gone =
    { $holds ->
        [true] { $who } is no longer on the table
       *[false] { $who } is still on the table
    }
condition-commander-escaped =
    { $holds ->
        [true] { $who } has escaped
       *[false] { $who } has not escaped
    }
condition-commander-holding =
    { $holds ->
        [true] { $who } is holding { $ground } with no enemy unit there
       *[false] { $who } is not holding { $ground } with no enemy unit there
    }

## Of troops

condition-eliminated =
    { $holds ->
        [true] { $who } are all lost
       *[false] { $who } are not all lost
    }
condition-none-left =
    { $holds ->
        [true] none of { $who } are left
       *[false] some of { $who } are left
    }
condition-lost-more-than =
    { $holds ->
        [true] more than { $share } of { $who } are lost
       *[false] no more than { $share } of { $who } are lost
    }
condition-lost-at-least =
    { $holds ->
        [true] at least { $share } of { $who } are lost
       *[false] less than { $share } of { $who } are lost
    }
condition-share =
    { $percent ->
        [25] a quarter
        [50] half
        [75] three quarters
       *[other] { $percent }%
    }
condition-any-escaped =
    { $holds ->
        [true] any of { $who } have escaped
       *[false] none of { $who } have escaped
    }
condition-escaped =
    { $holds ->
        [true] at least { $count } of { $who } have escaped
       *[false] fewer than { $count } of { $who } have escaped
    }
condition-holding =
    { $holds ->
        [true] { $who } are holding { $ground } with no enemy unit there
       *[false] { $who } are not holding { $ground } with no enemy unit there
    }
