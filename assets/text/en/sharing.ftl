## A run that is shared

share-title = Share the run
share-link = Copy a link
    .help = It holds the whole run. Nothing is uploaded.
share-replay = Download the replay
    .help = A text file, which plays on any computer.
share-splits = Download the splits
    .help = Your best, as a LiveSplit file.
downloaded = { $file } is in your downloads.
link-copied = The link is copied. Whoever opens it can watch this run, and race it.
link-needs-own-level = A link can hold a run of the game's own levels only. Download the replay, and send it with its map.
link-run-too-long = This run is too long for a link. Download the replay instead.
link-no-run = This link holds no run. Ask for it again, with all that follows its #.
link-oversized = This link is larger than any that the game makes, so it was not opened. Ask for the replay's file.
link-damaged = This link is cut short or damaged. Copy the whole of it, or ask for it again.
link-unplayable = The run in this link cannot be played: { $cause }.
link-unknown-level = The run in this link is of a level that this version of the game does not have.
watched-race = Race it
    .help = Play the level, with this run as a ghost.
watched-again = Watch again
watched-unfinished = It stops short of the exit.
watched-doubt = Take care: { $warning }.

## Saves that are moved

move-title = Move saves
    .help = Between a browser and a computer, or to keep a copy.
move-about = One file holds every save, best time and ghost.
move-how = To import one, drop it on the game. It adds to what is here, and undoes no progress.
move-export = Export
move-import = Import
export-written = Your saves are in { $file }
export-unwritable = { $file } could not be written: { $cause }.
import-newer = These saves are from a newer version of the game. Nothing was imported.
import-damaged = These saves are damaged, and nothing was imported: { $cause }
import-slot = Save { $number } was imported.
import-left-out =
    { $count ->
        [one] One save was left out, since no slot is free. Erase one, and import again.
       *[other] { $count } saves were left out, since no slot is free. Erase some, and import again.
    }
import-bests =
    { $count ->
        [0] No best time was beaten.
        [one] One best time was imported.
       *[other] { $count } best times were imported.
    }
