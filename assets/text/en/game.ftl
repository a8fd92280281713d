## Why a save can't be opened. Each follows "Can't open FILE:".

save-too-large = it is over { $megabytes } MB, the limit for a file of its kind
save-foreign = it is not a Sandtable save
save-truncated = it is truncated: the end of the save is missing
save-newer = it was saved by a newer version of Sandtable (save format { $format }; this version reads up to { $latest })
save-damaged = it is damaged: { $cause }
save-seats-do-not-fit = it is damaged: its players don't match its commands
save-no-start = it is damaged: the start of the battle is missing
save-impossible = it is damaged: entry { $entry } can't have happened in this battle

## Choosing players, in a command or a link

players-no-such-player = no player '{ $name }'; choose from { $players }
players-not-a-choice = '{ $choice }' should be NAME=PLAYER, as in '{ $example }'
players-no-such-side = no side '{ $name }'; the sides are { $first } and { $second }
