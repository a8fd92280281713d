window-title = Sandtable

## Storage

storage-cannot-save = Can't save in { $place }: { $cause }. You can play on, and export the battle from Saved battles.
storage-may-be-cleared = This browser may clear what is saved here, for instance after a week away. To keep a copy, choose Export everything under Saved battles.
# A $place, where the desktop has a folder's path.
storage-in-browser = this browser's storage
# A $cause.
storage-file-missing = it is not there

## Files that leave the game or come into it

files-exported = Saved { $path }
files-downloaded = Saved { $file } in your downloads
files-downloaded-from-frame = Sent { $file } to your downloads. If it isn't there, this site doesn't allow downloads.
files-cannot-export = Can't save { $file }: { $cause }
files-cannot-read = Can't read { $file }: { $cause }
files-chooser-title = Open a saved battle or a scenario
files-no-chooser = No file chooser opened. Drop the file on this window instead.

## The file that Export everything makes

backup-imported = Brought back everything in { $file }. Nothing was replaced.
backup-nothing-new = Everything in { $file } is here already.
backup-cannot-export = Can't export everything: { $cause }.
backup-cannot-import = Can't bring back { $file }: { $cause }.
backup-cannot-store = Can't bring back { $file } into { $place }: { $cause }.

## Each is the $cause of one of those

backup-file-unreadable = can't read { $file }: { $cause }
backup-file-unwritable = { $file } can't be saved in { $place }: { $cause }
backup-too-large = it is over { $megabytes } MB, the limit for one file
backup-truncated = it is truncated: its end is missing
backup-damaged = it is damaged: { $cause }
backup-no-such-folder = it is damaged: there is no folder '{ $folder }'
backup-newer = it was made by a newer version of Sandtable

## Links that start a battle

link-cannot-start = This link can't start a battle: { $mistake }.
link-no-such-battle = no battle '{ $name }'; choose from { $battles }
link-bad-seed = the seed '{ $seed }' is not a whole number

## Why the program can't go on. A $reason follows its name, in a box or in a terminal.

stop-with-name = Sandtable { $reason }
stop-advice =
    { $advice }
    The browser version is the same game and needs only WebGL2: see docs/browser.md.

    The cause: { $cause }
stop-no-display = can't open a window. It needs a display, so start Sandtable from a desktop; on Linux, one with X11 or XWayland and DISPLAY set. The simulate, log, check and print commands need no window.
stop-no-graphics = can't draw with this computer's graphics. Sandtable needs Vulkan, DirectX 12 or Metal, so update the graphics driver; on Linux, mesa-vulkan-drivers works even without a graphics card.
stop-graphics-failed = had to stop: { $cause }. Start it again and choose Continue to go on from the last autosave.
stop-graphics-reset = the graphics were reset, as can happen after sleep or when a screen is unplugged
stop-graphics-out-of-memory = the graphics card ran out of memory
stop-graphics-driver-error = the graphics driver reported an error
