## The screen

saves-title = Saved battles
saves-back = Back
saves-open-file = Open a file
saves-export-everything = Export everything
saves-export-everything-hint = One file with all the saves and your own battles. Open a file brings them back.
saves-where = Every battle is saved by itself from the start and after each order, in { $place }.
saves-none = There are no saved battles yet. To bring one from another computer, choose Open a file.
saves-this-battle = This battle
saves-name = Name
saves-save = Save
saves-saved = Saved. This copy stays as it is while you play on.

## A battle in the list

saves-continue = Continue
saves-replay = Replay
saves-export = Export
saves-delete = Delete
saves-row-heading = { $title }  ·  { $progress }
saves-row-details = { $is_autosave ->
    [true] Autosaved { $date }  ·  { $players }
   *[false] Saved { $date }  ·  { $players }
}
saves-left-as-it-is = The file has been left as it is.

## Its $progress

saves-won = { $side } won in turn { $turn }
saves-drawn = Drawn in turn { $turn }
saves-stopped = { $turn ->
    [0] Stopped in deployment
   *[other] Stopped in turn { $turn }
}
saves-under-way = { $turn ->
    [0] Deployment
   *[other] Turn { $turn }
}

## Its $players

saves-sides = { $first } against { $second }
saves-side-with-players = { $side } ({ $players })
saves-computer = { $level ->
    [recruit] recruit
    [veteran] veteran
    [general] general
   *[random] random
}

## Deleting

saves-description = { $title } ({ $progress }, { $date })
saves-delete-title = Delete this save?
saves-delete-warning = { $save } will be gone for good. It may be another class's.
saves-keep = Keep it
saves-cannot-delete = Can't delete { $save }: { $cause }.

## Trouble

saves-cannot-read = Can't read { $file }: { $cause }.
saves-cannot-open = Can't open { $file }: { $cause }.
saves-opened-earlier = { $problem } The autosave before it was opened instead.
# The $cause of storage-cannot-save.
saves-would-not-open = the save wouldn't open again ({ $cause })
saves-saving-again = The battle is being saved again.
