# Options and controls. `.help` is shown while the cursor is on its row.

## The screens

options-title = Options
options-display = Display
options-sound = Sound
options-comfort = Comfort
    .help = Shake, flashes and contrast.
options-keyboard = Keyboard
options-gamepad = Gamepad
options-assists = Assists
    .help = Shape the game to suit you.
options-speedrun = Speedrun
    .help = Timer, ghost and LiveSplit.
speedrun-how = To time a chapter or the game, choose a clock beside its levels.
speedrun-export = Export splits
    .help = A LiveSplit file for each best.
assists-about = All of the game is open with these. Their times are kept apart.
assists-only-speed = Of these settings, only the speed applies here.
assists-show-way = Show me the way
    .help = A ghost dances it from the last lantern.
    .help-no-lantern = A ghost dances it from the beginning.
assists-skip = Skip this level
    .help = You can come back to it at any time.
controls-how = Choose, then press a new control to add or an old one to remove.
controls-reset = Restore the usual controls
controls-reset-question = Restore the usual controls?
controls-reset-warning = Those that you chose for this device will be lost.
controls-reset-no = Keep mine
controls-reset-yes = Restore them
controls-asking = Press what should be { $action }, or wait { $seconds } s.
controls-added = { $control } is now { $action }.
controls-removed = { $control } is no longer { $action }.
controls-taken = { $control } was { $former }, and is now { $action }.
controls-last = { $control } is all that { $action } has. Give it another first.
controls-full = { $action } has { $count } already. Choose it again, and press one to remove.
controls-reserved = { $control } has a use of its own, and cannot be bound.
controls-nameless = That key has no name here, and cannot be bound.
# In place of a control, in a prompt for an action that has none.
controls-unbound = ({ $action })

## Each option, by its key in the settings file

option-off = off
option-on = on
option-fullscreen = Fullscreen
    .help = F11 and Alt+Enter do this too.
option-scale = Window size
    .help = Times 320 × 180, as far as the screen has room.
    .value = { $value }×
option-vsync = Vsync
    .help = Takes effect when the game next starts.
option-frame_cap = Frame cap
    .help = The game plays the same at any frame rate.
    .value = { $value } fps
option-master_volume = Everything
    .value = { $value }%
option-music_volume = Music
    .value = { $value }%
option-effects_volume = Effects
    .value = { $value }%
option-shake = Screen shake
    .off = off
    .reduced = reduced
    .full = full
option-head_bob = Head bob
    .help = The picture sways a little as she runs.
option-afterimages = Afterimages
    .help = The trail that she leaves in the air.
option-flashes = Flashes
    .help = Lightning, wipes, and other sudden light or dark.
option-high_contrast = High contrast
    .help = Darkens the distance and outlines her.
option-dead_zone = Dead zone
    .help = How far the stick moves before it counts.
    .value = { $value }%
option-rumble = Rumble
option-speed = Game speed
    .help = Every jump is the same, with more time for it.
    .value = { $value }%
option-wide_timing = Wider timing
    .help = A jump may come twice as early or late.
option-extra_air_jumps = Extra air jumps
    .help = More spins before she has to land.
    .value = { $value }
option-invincible = Invincible
    .help = Nothing hurts her. After a hit she can spin until safe.
option-timer = Timer
    .help = Shows the time and your splits while you play.
option-ghost = Ghost
    .help = Your best run dances beside you.
option-livesplit = LiveSplit
    .help = Drives its TCP server. The address is in settings.toml.
option-livesplit_runs = LiveSplit runs
    .help = Which runs it is told of. Others leave it alone.
    .file = its file
    .level = levels
    .chapter = chapters
    .game = games

## Each action, by its key in the settings file

action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-jump = Jump
action-retry = Retry
action-restart = Restart level
action-pause = Pause
action-windows = Input windows
action-coach = Coach
action-help = List the tools
action-hitboxes = Hitboxes
action-arcs = Jump arcs
action-solve = Solve from here
action-overview = Whole level
action-playtest = Playtest
action-save_state = Save state
action-load_state = Load state
action-next_state = Next state slot
action-readout = Inputs and counters
action-freeze = Freeze
action-step = One tick on
action-step_back = One tick back
action-rewind = Rewind
action-slower = Slower
action-faster = Faster

## What is written on a key, where that is not its name in the settings file

key-Escape = Esc
key-Comma = { " , " }
key-Period = { " . " }
key-LeftBracket = LBracket
key-LeftShift = LShift
key-LeftControl = LCtrl
key-LeftAlt = LAlt
key-LeftSuper = LSuper
key-RightBracket = RBracket
key-RightShift = RShift
key-RightControl = RCtrl
key-RightAlt = RAlt
key-RightSuper = RSuper
