# The Lab. `.help` is shown while the cursor is on its row.

## The panel

lab-title = The Lab
lab-station = Station
    .help = Or walk out of either side of the room.
lab-preset = Preset
    .help = Sets coyote time, the buffer and both nudges.
lab-preset-custom = custom
preset-standard = standard
preset-strict = strict
preset-raw = raw
lab-tune = Tune every value
    .help =
        { $changed ->
            [0] All are as in the game.
           *[other] { $changed } changed, for the Lab alone.
        }
lab-reset = Back to standard
    .help = Undoes every change.
lab-save = Save the tuning
    .help = As a new file, which --tuning reads.
lab-load = Load a tuning
lab-clear = Clear this chart
    .help = Forgets this station's attempts.
lab-values-title = Tuning
lab-value-changed = { $meaning } Standard: { $standard }.
lab-saved-title = Saved
lab-saved-how = To play a map with it, give this file to --tuning.
lab-no-files = There are no tuning files yet in { $folder }

## What each tuning key means. The English is that of `sim/tuning`, which tuning files carry too.

tuning-run_speed = Top running speed, in tiles a second.
tuning-run_ticks = Ticks to reach it on the ground.
tuning-air_run_ticks = Ticks to reach it in the air.
tuning-stop_ticks = Ticks to lose it.
tuning-ice_grip = The share of the usual grip that ice has.
tuning-stick_speed = Downward speed while grounded, in tiles a second.
tuning-step_height = The highest step that she walks up, in tiles.
tuning-curve = The shape of the rise and the fall.
tuning-jump_height = The apex of a full hold, in tiles.
tuning-min_jump_time = Seconds before a release has any effect.
tuning-gravity = The g of the quadratic curve, where speed changes by g t^2.
tuning-ballistic_gravity = The g of the ballistic curve, where speed changes by g t.
tuning-max_fall_speed = The fastest fall, in tiles a second.
tuning-air_jumps = Jumps in the air between landings.
tuning-air_jump_ratio = The height of an air jump, as a share of jump_height.
tuning-coyote_ticks = Ticks after leaving a floor in which a press is still a ground jump.
tuning-buffer_ticks = Ticks before landing in which a press is kept for the landing.
tuning-ledge_nudge = How far below a ledge her feet may be and still be lifted onto it, in tiles.
tuning-corner_nudge = How far a ceiling corner may overlap her and still be slid round, in tiles.
tuning-invincible = Hazards and pits give air jumps in place of death.
tuning-skates = She can earn speed above a run, and keep it.
tuning-skate_speed = Top speed on skates, in tiles a second.
tuning-glide_drag = Speed lost each second of a glide, on floor other than ice.
tuning-brake_ticks = Ticks to stop from skate_speed.
tuning-combination_ticks = Ticks either side of landing a spin in which a jump is a combination.
tuning-combination_pace = The speed that a combination needs, as a share of run_speed.
tuning-combination_gain = The speed that it adds, in tiles a second.
tuning-slope_gain = What a tile of descent adds to the square of her speed on skates.
tuning-ramp_lift = The share of her upward speed on a ramp that she leaves it with.

## The stations. `.measure` is what the histogram counts.

station-height = Jump height
    .measure = ticks held
station-coyote = Coyote time
    .measure = ticks late
station-buffer = Jump buffer
    .measure = ticks from landing
station-keylock = Key-lock
    .measure = ticks from landing
station-ledge = Ledge nudge
    .measure = tiles short
station-corner = Corner nudge
    .measure = tiles under
station-spin = The spin
    .measure = tiles high
station-combination = Combination
    .measure = ticks from landing
station-ramp = The ramp
    .measure = ticks from the lip

## In the room

lab-prompt-panel = { $control } Stations, tuning
lab-no-attempt = Try what the sign says.
lab-window = { $low } to { $high }
lab-window-from = { $low }+
lab-window-up-to = up to { $high }
lab-score = { $hits } of { $attempts }
lab-arcs-title = A running jump
lab-arcs-height = high
lab-arcs-length = far
lab-arcs-time = ticks
lab-arcs-standard = standard
lab-arcs-tuned = yours

## How an attempt went. $ticks and $tiles are these two amounts, and $margin is a bare number.

lab-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }
lab-tiles =
    { $rounded_up ->
        [one] { $length } tile
       *[other] { $length } tiles
    }
height-attempt =
    { $button ->
       *[released] held { $ticks }
        [held] held { $ticks } or more
    }: { $outcome ->
       *[hit] { $tiles }
        [low] { $tiles }, { $margin } too low
        [high] { $tiles }, { $margin } too high
    }
height-cut-short = cut short before the top: not counted
coyote-early = { $ticks } early: still on the ledge
coyote-last-tick = on the ledge's last tick, { $margin } to spare
coyote-hit = { $ticks } late, { $margin } to spare
coyote-air-jump = { $ticks } too late: that was the air jump
coyote-fell = { $ticks } too late: she fell
buffer-air-jump = { $ticks } too early: that was the air jump
buffer-forgotten = { $ticks } too early: the press was forgotten
buffer-hit = { $ticks } early, { $margin } to spare
buffer-on-landing = on the very tick of the landing
buffer-unused = { $ticks } after landing: no buffer used
keylock-hit = let go { $ticks } before landing: free to jump
keylock-late = let go { $ticks } too late: locked until then
keylock-held = held through the landing: locked, no jump
ledge-hit = { $tiles } short, { $margin } to spare
ledge-too-low = { $tiles } short: { $margin } too low
ledge-not-reaching = { $tiles } short, but neither Jump nor Up was held
ledge-cleared = cleared it: no nudge needed
ledge-flew-past = flew past it: no nudge needed
corner-hit = { $tiles } under, { $margin } to spare
corner-too-far = { $tiles } under, { $margin } too far: she hit her head
corner-no-room = { $tiles } under, but no room to slide
spin-attempt =
    { $when ->
        [before] spun { $ticks } before the top
       *[top] spun at the very top
        [after] spun { $ticks } after the top
    }: { $outcome ->
       *[hit] { $turns } turns, { $tiles }, { $margin } to spare
        [low] { $turns } turns, { $tiles }, { $margin } too low
    }
spin-none = no air jump, so no spin: not counted
combination-hit =
    { $when ->
        [early] { $ticks } early, { $margin } to spare
       *[landing] on the very tick of the landing
        [late] { $ticks } late, { $margin } to spare
    }: { $speed } tiles a second
combination-early = { $ticks } too early for a combination
combination-late = { $ticks } too late for a combination
combination-slow = in time, but not at a run: not counted
combination-no-spin = no spin before that landing: not counted
ramp-early = { $ticks } too early: not yet on the ramp
ramp-before-lip = { $ticks } before the lip: a hold peaks at { $tiles }
ramp-on-lip = on the very lip: a hold peaks at { $tiles }
ramp-after-lip = { $ticks } late, { $margin } to spare: a hold peaks at { $tiles }
ramp-no-jump = thrown, with no jump: not counted
ramp-slow = too slow to be thrown: come down the hill
