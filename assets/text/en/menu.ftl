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
timed-earlier-best = Every level in order, on one clock. Earlier best { $time }
timed-help = Every level in order, on one clock. Leaving ends it.

## Pause and results

pause-retry = Retry
    .help = From the last lantern.
    .help-no-lantern = From the beginning, since no lantern is lit.
pause-restart = Restart
    .help = From the beginning, with the time at zero.
    .help-in-run = From this level's beginning. The run's clock goes on.
restart-question = Restart the level?
restart-warning = She will lose the lantern that she has reached.
restart-no = Keep the lantern
pause-practise = Practise
    .help = Savestates and rewind. Nothing is kept.
    .help-in-run = Savestates and rewind. Ends the timed run.
pause-stop-practising = Stop practising
    .help = Back to where the save was.
results-time = Time
results-new-best = A new best!
results-former-best = Before
results-best = Best
results-earlier-best = Earlier best
results-gold-at = Gold at
results-silver-at = Silver at
results-bronze-at = Bronze at
results-practice = Practice
results-not-kept = nothing is kept
results-not-timed = not from the start
results-notes = Notes
results-deaths = Deaths
results-again = Play again
results-review = Input windows
    .help = How early or late each input could have been.
