# What is drawn over a level.

# On a sign that is too long for one panel.
sign-page = { $page }/{ $pages }

## The tools' panels

problems-more = … and more, in the terminal
readout-tick = tick
readout-position = x y
readout-speed = speed
readout-ground = ground
readout-rise = rise
readout-fall = fall
readout-dead = dead
readout-done = done
readout-air-jumps = air jumps { $count }
readout-coyote = coyote { $ticks }/{ $most }
readout-buffer = buffer { $ticks }/{ $most }

## Pictures and videos

buttons-jump = Jump
buttons-retry = Retry
route-unfinished = unfinished

## The timer

stopwatch-level = Level { $time }
stopwatch-chapter = Chapter { $time }
stopwatch-game = Game { $time }
stopwatch-lantern = Lantern { $number }
stopwatch-exit = Exit
stopwatch-best = Best { $time }
stopwatch-sum-of-best = Sum of best { $time }

## The playtest

playtest-running = Playtesting… { $percent }%
playtest-done = Playtest
playtest-failed = The playtest failed
playtest-no-route = No route
playtest-unsettled = A search was cut short
playtest-trap = Trap { $number }
playtest-skip = Skip { $number }
playtest-blind = Blind { $number }
playtest-traps = Traps: { $count }
playtest-skips = Skips: { $count }
playtest-blind-deaths = Blind deaths: { $count }
playtest-fared = Modelled { $player }: { $deaths } deaths in { $time }
playtest-gave-up = Modelled { $player }: gave up, after { $deaths } deaths
playtest-heat = Deaths a run at one place
