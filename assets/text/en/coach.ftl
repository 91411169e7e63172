# The coach, and what `compare` shares with it.

## Why time was lost. Two of these may stand side by side on one line.

cause-restarts =
    { $count ->
        [one] Restarted the level.
       *[other] Restarted { $count } times.
    }
cause-deaths =
    { $count ->
        [one] Died.
       *[other] Died { $count } times.
    }
cause-late-start = Set off { $seconds } s late.
cause-stood = Stood still for { $seconds } s.
cause-waited = Waited { $seconds } s near moving parts.
cause-note = Went for a note.
cause-fell = Fell { $tiles } tiles below the line.
cause-turned-back =
    { $tiles ->
        [one] Doubled back a tile.
       *[other] Doubled back { $tiles } tiles.
    }
cause-longer-way =
    { $tiles ->
        [one] Went a longer way.
       *[other] Went a way { $tiles } tiles longer.
    }
cause-combinations =
    { $count ->
        [one] Missed a combination.
       *[other] Missed { $count } combinations.
    }
cause-spring = Did not use the spring.
cause-bounce = Missed a bounce.
cause-ramp = Got no throw from the ramp.
cause-rail = Did not take the rail.
cause-belt = Ran against a belt for { $seconds } s.
cause-bonk = Hit the ceiling.
cause-wall = Held up by a wall for { $seconds } s.
cause-let-go = Let go in the air for { $seconds } s.
cause-extra-jumps =
    { $count ->
        [one] Took one jump more.
       *[other] Took { $count } jumps more.
    }
cause-slower = Went at { $own } tiles/s, not { $other }.
cause-line = Took a looser line.

## What the faster line needs

need-jump = Jump, { $window }
need-air-jump = Air jump, { $window }
need-combination = Combination, { $window }
need-left = No jump to time: keep going left.
need-right = No jump to time: keep going right.
need-nothing = No jump to time: follow the line.
need-sooner = Press { $tiles } tiles sooner.
need-later = Press { $tiles } tiles further on.
need-held =
    { $ticks ->
        [one] Tap it for 1 tick.
       *[other] Hold it for { $ticks } ticks.
    }
need-full = Hold it to the top.
need-cycle = It comes at another point in the cycle.
need-reset = It resets the cycle by a Retry.
need-wait = It then waits, and gives { $seconds } s back.
need-razor = Razor-thin: expect to miss it often.

## In the game

coach-looking = Looking for a faster line…
coach-found-nothing = Nothing so far.
coach-found = { $seconds } s found so far. { $key } Show
coach-unfinished = This run does not reach the exit, so there is no time to beat.
coach-nothing-faster = Beautifully danced. The coach can find no faster way than yours.
coach-out-of-time = The coach found nothing faster in the time that it had.
coach-spread-thin = Beautifully danced. The coach found only { $seconds } s, and at no one place.
coach-lost = { $seconds } s lost
coach-you = You
coach-faster = Faster
coach-ghost = Coach
coach-follow = { $keys } Follow
coach-race = { $key } Race
