## Loading

library-unreadable = can't read it: { $cause }

## Deleting

library-delete-title = Delete this?
library-delete-text = { $description } will be gone for good. Saved games of it will still open.
library-delete-yes = Delete it
library-cannot-delete = Can't delete { $file }: { $cause }.

## Adding a file

library-not-a-battle = Can't add { $file }: { $problems }
library-added-with-errors = { $file } has errors, so it opens in the editor.
library-added = { $battle } is now among the battles in the menu.
library-cannot-add = Can't add { $file }: { $cause }.
library-replace-title = Replace this battle?
library-replace-note =
    If you replace it, the old one is kept under Make a battle, in Earlier versions.
library-replace-yes = Replace it
library-keep-both = Keep both
library-replace-text =
    { $file } looks like another version of a battle that you already have: { $other }, from { $date }.
library-more-problems = …and { $count } more.

## When a file was written, as in "Tue 3 Mar 2026, 14:05"

library-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
library-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
library-date = { $weekday } { $day } { $month } { $year }, { $time }
