# The menus. `.help` is shown while the cursor is on its row.

menu-back = Back
menu-go-on = Go on
menu-resume = Resume
menu-leave = Leave
menu-quit = Quit
menu-ends-run = Ends the timed run.
menu-prompt-choose = { $control } Choose
menu-prompt-back = { $control } Back

## The title, the saves and the credits

title-continue = Continue
    .help = Save { $number }: { $level }
title-play = Play
slots-title = Choose a save
slots-erase = Erase a save
slot-name = Save { $number }
    .help = Levels, notes, deaths and time played.
slot-unusable = cannot be used
slot-empty = New game
slot-time-played = { $hours } h { $minutes }
erase-title = Erase which save?
erase-question = Erase save { $number }?
erase-warning = Its levels and notes will be gone for good.
erase-no = Keep it
erase-yes = Erase it
notice-title = Please note
credits-title = Credits
credits-authorship = Code, art, music, levels
credits-authors = The Double Axel project
credits-drawing = Window and drawing
credits-maps = Maps
credits-collision = Collision
credits-devices = Sound and gamepads
credits-font = CJK and Cyrillic letters
credits-translations = Translations
    .help = To correct a translation or add a language, see docs/languages.md.
credits-translators = Made by a language model
credits-version = Version { $version }
credits-licence = MIT licence
credits-thanks = Thank you for playing.

## Choosing a level

chapter-see-ending = See the ending

shelf = Keepsakes
shelf-title = { shelf } { $found }/{ $all }
shelf-found = Found in { $level }
shelf-unfound = Hidden somewhere in { $chapter }
keepsake-unnamed = A keepsake
level-faulty = has a mistake
level-encore = Encore
    .help = Opens at { $needed } of this chapter's notes. She has { $gathered }.
level-shut = Opens once the level before it is passed.
level-resumes = Goes on from the last lantern
level-earlier-best = Earlier best { $time }
level-skipped = Skipped
custom-title = Custom levels
custom-pack-size =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
custom-how =
    Drop a pack's zip or a Tiled map on this window, or put maps and packs in this folder:
    { $folder }
custom-how-in-page = Drop a pack's zip, a Tiled map or a replay on this page, or open one here. Choose a map's own tilesets and pictures together with it.
custom-open = Open a file
custom-author = By { $author }
custom-version = Version { $version }
custom-not-kept = The pack plays from where it is, but could not be copied to Custom levels: { $cause }
custom-add = Add more
totals-title = The End
totals-levels = Levels
totals-medals = Medals
totals-time-played = Time played

## Timed runs

timed-chapter = Time this chapter
timed-game = Time the whole game
timed-help = Every level in order, on one clock. Leaving ends it.
timed-how = Every level in order, on one clock, with no menu between. Hold { $key } to reset the run.
timed-level = Category
    .help = This level with all notes, deathless or on skates.
    .how = Each has its own best. The level starts again.
category =
    { $category ->
        [all-notes] All notes
        [deathless] Deathless
        [skates] On skates
       *[any] Any
    }
category-rule =
    { $category ->
        [all-notes] Take every note on the way to the exit.
        [deathless] No death, retry or restart. After one, it goes on as Any.
        [skates] She wears her skates where she would be on foot.
       *[any] Only the time counts.
    }
category-locked = Finish the Belfry to earn her skates.
category-no-best = no best yet
category-attempts =
    { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    }
run-reset = Reset the run
    .help = From its first level, with the clock at zero.
run-again = Run again
    .help = { $key } does the same.
run-splits = Splits
    .help = Each level's time, the gap to the best run, and the clock.
    .against-gold = { $gap } to the best time for this level, { $best }
run-watch = Watch it
run-other-bests = A best in

## Pause and results

pause-all-deaths = In all
pause-retry = Retry
    .help = From the last lantern.
    .help-no-lantern = From the beginning, since no lantern is lit.
pause-restart = Restart
    .help-taken-over = Back to the tick at which you took over.
    .help = From the beginning, with the time at zero.
    .help-in-run = From this level's beginning. The run's clock goes on.
restart-question = Restart the level?
restart-warning = She will lose the lantern that she has reached.
restart-no = Keep the lantern
pause-take-over = Take over
    .help = Play on from here. The result is a new replay.
pause-hand-back = Save and watch
    .help = Saves a new replay, and goes back to the viewer.
pause-practise = Practise
    .help = Savestates and rewind. Nothing is kept.
    .help-in-run = Savestates and rewind. Ends the timed run.
pause-stop-practising = Stop practising
    .help = Back to where the save was.
fastest-title = Fastest route
    .help = Watch it, or race it.
fastest-time = Found by a search
fastest-yours = Your best
fastest-watch = Watch it
    .help = Pause, slow it down, or take over.
fastest-race = Race it
    .help = From the start, beside its ghost.

results-time = Time
results-new-best = A new best!
results-former-best = Before
results-best = Best
results-earlier-best = Earlier best
results-author-at = Author medal at
results-gold-at = Gold at
results-silver-at = Silver at
results-bronze-at = Bronze at
results-practice = Practice
results-not-kept = nothing is kept
results-not-timed = not from the start
results-notes = Notes
results-deaths = Deaths
results-real-time = Real time
results-pauses = Pauses
results-made-by = Made by
results-maker =
    { $made_by ->
        [solver] the solver
        [improve] the improver
        [edited] editing
       *[player] a player
    }
results-again = Play again
results-coach = Coach
    .help = Where the most time was lost, and a faster line.
results-review = Input windows
    .help = How early or late each input could have been.
