## The challenges

challenge-trials = Time attack
challenge-trials-about = One level, the clock and a ghost. Win all four medals.
challenge-daily = Daily run
challenge-daily-about = Three new levels each day, the same for everyone.
challenge-endless = Endless
challenge-endless-about = Three lives, and new levels that keep getting harder.
challenge-courses = Long runs
challenge-courses-about = A whole world or the whole game, on one clock.
challenge-bosses = Boss rush
challenge-bosses-about = Every boss, one after another.
challenge-one-life = One life
challenge-one-life-about = The whole game. The first death ends it.
challenge-timed = { $count }/{ $total } timed
challenge-done = { $count }/{ $total } cleared
challenge-locked = Or open them all, under Assists.

## Time attack

hint-race = Race
hint-restart = Restart at once
medal-none = No medal
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-ghost = Ghost
medal-next = { $medal } at { $time }
mark-no-deaths = No deaths
mark-all-coins = All coins
trial-ready = The clock starts when you move
trial-best = Your best
trial-no-medals = This level has no medals
trial-to-best = Your best
trial-to-ghost = The ghost
trial-again = Race again
trial-choose-ghost = Choose a ghost
trial-save = Save this replay
trial-saved = Saved as { $file }
rival-title = Who will you race?
rival-own = Your best
rival-steady = The steady ghost
rival-fastest = The fastest ghost
rival-friend = Your friend
rival-nobody = Nobody
rival-help = To race a friend, drop their replay on this window.

## Long runs

course-world = World { $number }
course-game = Whole game
course-everything = Every level
course-bosses = Boss rush
course-one-life = One life
course-world-about = One world, without its secret.
course-game-about = From the start to the ending.
course-everything-about = With the secrets and all that follows.
course-bosses-about = Every boss, one after another.
course-one-life-about = The first death ends it.
course-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
course-locked = Reach all of its levels first.
run-restart = Restart run
run-leave = Leave run
run-sure = Give up this run?
run-go-on = Keep going
run-again = Run again
run-level-time = This level
run-total = Total
run-best = New best!
run-complete = Complete!
run-over = Run over
run-saved = Replay saved as { $file }
run-copy = Copy result
run-copied = Copied: { $line }
run-making = Making a level…
run-making-about = Each one is played through before you get it.

## Generated levels

daily-title = Daily run, { $date }
daily-when = New levels at midnight UTC
daily-weekdays = M T W T F S S
daily-waiting = Not run yet
daily-missed = Still open
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-longest = Longest: { $days }
daily-nothing-to-copy = Finish this day's run first.
daily-boast = Kado daily { $date }: { $time } ({ $times }), { $deaths ->
        [0] no deaths
        [one] 1 death
       *[other] { $deaths } deaths
    }{ $streak ->
        [0] {""}
       *[other] , streak { $streak }
    }{ $assisted ->
        [0] {""}
       *[other] , assisted
    }

endless-title = Endless: { $seed }
endless-depth = Depth { $depth }
endless-level = Level { $number }
endless-best = Your best
endless-never = No run yet
endless-ladder = Difficulty, level by level
endless-seed = Seed
endless-new-seed = New seed
endless-best-seed = Seed of your best
endless-type = Type a seed
endless-about = The same seed gives the same levels.
endless-boast = Kado Endless, seed "{ $seed }": depth { $depth } in { $time }{ $assisted ->
        [0] {""}
       *[other] , assisted
    }

preview-making = Being made…
keep-title = Keep or edit
keep-keep = Keep
keep-kept = Kept!
keep-edit = Edit
keep-help = Kept levels are under Level packs.
