## The editor's form for a special rule. The effects' own labels are in effects.ftl.

rule-form-heading = Special rules
rule-form-note = Moving, shooting, charging, melee and hills need no rule. Add what makes this battle different.
rule-form-add = Add a rule
rule-form-new-name = charge
rule-form-name = Name
rule-form-name-hint = Short, such as thirst
rule-form-who = Who (every word must fit)
rule-form-when =
    { $always ->
        [true] When: always
       *[false] When (all must hold)
    }
rule-form-add-when = Only when…
rule-form-effect = Effect
rule-form-surprise = A surprise: announce it only when it opens
rule-form-text = In your own words
rule-form-text-hint = The story behind it, or the whole rule.
rule-form-house = Mark it as a house rule

rule-form-charging = it charged this turn
rule-form-flanked = it is hit in the side or rear
rule-form-uphill = it is uphill of its enemy
rule-form-against = its enemy is
rule-form-in = it stands in
rule-form-target-in = its enemy stands in
rule-form-near = it is near
rule-form-down-to = it is down to
rule-form-if = in the battle,

# These follow a number.
rule-form-unit-stands = stands
rule-form-unit-apart = in apart
