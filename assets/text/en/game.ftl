# Messages during play.

splits-exported =
    { $count ->
        [0] There are no splits yet. Finish a level from its start.
        [one]
            A file for LiveSplit is in this folder:
            { $folder }
       *[other]
            { $count } files for LiveSplit are in this folder:
            { $folder }
    }
splits-unwritable = { $file } could not be written: { $cause }; check the folder's permissions

level-waiting = Any key goes on
gamepad-lost = The gamepad is disconnected.
encore-opened = This chapter's encore is open.
stuck = Stuck? { $key } Retry
stuck-at-checkpoint = Stuck? Hold { $key } to restart
restart-hold = Hold { $key } to restart the level
reset-hold = Hold { $key } to reset the run

crash = The game has met a fault of its own. Your progress is saved.
crash-with-inputs = { crash } The inputs that led to it are in { $file }
crash-without-inputs = { crash } { $cause }

## Show me the way

guide-searching = Finding the way…
guide-dancing = Follow me
guide-stop = { $key } stops
guide-no-way = No way on was found from the last lantern.

## Timed runs

run-ended =
    { $scope ->
        [game] Game run ended, with no time.
       *[chapter] Chapter run ended, with no time.
    }
run-best =
    { $scope ->
        [game] Game best!
       *[chapter] Chapter best!
    }
run-done =
    { $scope ->
        [game] Game done
       *[chapter] Chapter done
    }
run-go = Go!
run-broken = The run is no longer deathless. It goes on as Any.
run-note-missed = A note was left behind, so this level comes again.
category-broken =
    { $category ->
        [all-notes] Not all notes
       *[deathless] Not deathless
    }
skates-earned = She has earned her skates! They are now a category.
run-sum-of-best = Sum of best
livesplit-connected = LiveSplit is connected.
livesplit-lost = LiveSplit is disconnected.
livesplit-other-file = LiveSplit has "{ $category }" open, so this run is not sent. Options > Speedrun can change that.
livesplit-silent = LiveSplit did not say which file is open. Choose the runs to send in Options > Speedrun.
ghost-needs-level = This replay's level was not found. Open the level first, and then drop the replay to race it.
ghost-best = Best
ghost-fastest = Fastest
ghost-best-run = Best run
ghost-rival = Rival
ghost-elsewhere = { $file } did not run this level. It is a ghost in those that it did.
ghost-standing = { $name } is now a ghost in each level that it ran. Start one of them, or a timed run.
ghost-added = { $file } is now a ghost.
ghost-added-with-warning = { $file } is now a ghost, but: { $warning }.

## Input windows

review-measuring = Measuring every input…
review-resumed = This run was not played through from the start, so it cannot be replayed. Play the level again to look it over.
review-retuned = The assists or the tuning changed during this run, so it cannot be replayed. Play the level again to look it over.
review-no-input = No button was pressed in this run, so there is nothing to measure.
review-failed = This run could not be measured.
review-back = { $key } Back
review-in-order = { $keys } In order
review-by-tightness = { $keys } By tightness

## Practice and the replay viewer

practice-mark = Practice
state-saved = State { $slot }: { $time }
state-empty = State { $slot }: empty
state-none = State { $slot } is empty. { $key } saves one.
transport-rewinding = Rewinding
transport-frozen = Frozen
viewer-tick = Tick { $tick }
viewer-level = Level { $number }/{ $count }
viewer-author = By { $name }
viewer-by-solver = Found by the solver
viewer-by-improve = Improved by search
viewer-edited = Edited
viewer-take-over = { $key } takes over
take-over-from = Recording from tick { $tick }
take-over-saved = Saved as { $file }
take-over-unsaved = { $file } could not be written: { $cause }. The run is lost when this level is left.
viewer-unwatched = Edits may go unnoticed: { $cause }. Open the replay again after each.
viewer-no-input = { $file }: it has no input; add a line such as `30,R`
viewer-unplayable = This edit cannot be played. The last good replay is shown.

## Designing

place-while-recording = A recording is one unbroken run. Play without --record to place her.
place-no-room = There is no safe room for her there.
place-start-lost = There is no longer safe room for her where she started, so she is at the spawn.
overview-keys = Click or { $place } places her   Drag or steer to pan   Wheel or { $zoom } zooms   { $close } closes
route-searching = Solving…
route-found = A route of { $time }
route-none = No route found; nearest at tile ({ $x }, { $y })
route-cut-short = No route found within the limits; nearest at tile ({ $x }, { $y })
route-failed = The search failed
route-clear = { $key } clears
reload-done = Save { $number } loaded
reload-advice =
    { $count ->
        [one] Check has a piece of advice
       *[other] Check has { $count } pieces of advice
    }
reload-warnings = The map plays, with warnings.
reload-unplayable = This save cannot be played. The last good one is shown.
reload-unwatched = Saves may go unnoticed: { $cause }. Open the level again after each.
reload-restarts-recording = The edit changes the run so far, so the recording starts again.

## The list of the tools

tools-hint = { $key } lists the tools
tools-click = Click
tools-place = Place her
tools-overview = The whole level, to pan and zoom
tools-arcs = Arcs of her jumps
tools-solve = Find a route from here
tools-playtest = Playtest: traps, skips and deaths
tools-hitboxes = Hitboxes and paths
tools-readout = Inputs, position and counters
tools-states = Save and load a state
tools-next-state = Next state slot
tools-freeze = Freeze, or go on
tools-step = One tick back or on
tools-rewind = Rewind, while held
tools-speed = Slower and faster
tools-seek = Seek, on the bar
tools-second = A second back or on
tools-ten-seconds = Ten seconds back or on
tools-next-mark = The next *** line or level
tools-take-over = Take over, and record on
tools-lines = The replay's lines
tools-windows = Coach, input windows
