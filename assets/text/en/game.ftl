language-name = English

title-play = Start
title-continue = Continue
title-challenges = Challenges
title-packs = Level packs
title-extras = Extras
title-options = Options
title-credits = Credits
title-quit = Quit
title-demo = Press any button

hint-select = Select
hint-back = Back
hint-next = Next
hint-skip = Skip
hint-play = Play
hint-resume = Resume
hint-pause = Pause
menu-back = Back

credits-thanks = Thank you for playing!
credits-font = Small font
credits-font-by = From Fusion Pixel, by TakWolf
credits-engine = Made with
credits-engine-by = Rust, Bevy and bevy_ecs_tilemap

world-meadow = Mossy Meadow
world-works = Clockwork Deep
world-sky = Starlit Spires
boss-burr = Burr
boss-tock = Tock
boss-luna = Luna
boss-murk = Murk
boss-gale = Gale
boss-curl = The Curl
par = Par { $time }
hud-ticks =
    { $ticks ->
        [one] { $ticks } tick
       *[other] { $ticks } ticks
    }

gift-dash = You got the dash!
gift-dash-how =
    Hold any direction, and press.
    Landing or a bounce gives it back.
gift-wall-jump = You got the wall jump!
gift-wall-jump-how =
    Leap at a wall, and press again.
    So that is what claws are for.
gift-jump = You got the jump!
gift-jump-how = Hold it to go higher.
gift-spin = You got the spin!
gift-spin-how = It hits all round you.
gift-drop = You got the drop!
gift-drop-how = Press both to fall through a thin floor.
gift-bounce = You got the bounce!
gift-bounce-how = Spin into something in mid-air.

pause-resume = Resume
pause-retry = Retry from checkpoint
pause-restart = Restart level
pause-leave = Leave level
pause-away = Press any button to play
pause-show-me = Show me
show-looking = Looking for the easiest way… Seeing it marks this run's time as assisted.
show-no-way = No way on was found from here. Try again after "Retry from checkpoint".
show-caption = The easiest way on
show-my-turn = My turn
show-slower = Slower
show-faster = Faster

results-title = { $level }: clear!
results-time = Time
results-best = New best!
results-assisted = Assisted
results-par = Par
results-coins = Coins
results-gems = Gems
results-deaths = Deaths
results-continue = Continue
results-again = Play again

option-music = Music
option-effects = Sound effects
option-language = Language / 言語
option-full-screen = Full screen
option-timer = Speedrun timer
option-ghost = Best-run ghost
option-rumble = Gamepad rumble
option-controls = Controls
option-assists = Assists
option-on = On
option-off = Off

assist-speed = Game speed
assist-invincible = Invincible
assist-dashes = Endless dashes
assist-calm = No shake or flashes
assist-open = Open every challenge
assist-note =
    Use whatever makes the game fun for you.
    The first three mark a time with a feather.

action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-jump = Jump
action-spin = Spin
action-dash = Dash
action-retry = Retry
action-restart = Restart race
controls-reset = Reset to defaults
controls-note = The arrows, Enter and Esc always work in menus.
controls-press = Press the new key or button ({ $seconds })
pad-connected = Gamepad connected
pad-lost = Gamepad disconnected

pack-by = By { $author }
pack-old-time = Old layout { $time }
pack-hidden-exit = It has another exit
pack-needs-secret = Something is still hidden
pack-needs-level = Clear { $level } first
pack-needs-gems = { $count ->
    [one] Find one more gem
   *[other] Find { $count } more gems
}
pack-needs-coins = { $count ->
    [one] Find one more coin
   *[other] Find { $count } more coins
}
pack-needs-cleared = { $count ->
    [one] Clear one more level
   *[other] Clear { $count } more levels
}

scarves-title = Scarves
scarves-new = A new scarf!
scarves-own = Old Faithful
scarves-wear = Wear
scarves-worn = Kado is wearing it
scarves-spent = Without a dash, it still turns blue

reload-done = Reloaded
reload-faults =
    { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
reload-unavailable = Saving the file will not reload it: { $cause }
record-impossible = a replay needs a run from the start, with one set of assists

store-restored = A saved file was damaged, so its last good copy is in use. The damaged one is kept as { $file }
store-lost = A saved file was damaged and had no good copy. It is kept as { $file }
store-missing = { $file } is missing, so its last good copy is in use.
store-newer = Not saving: { $file } is from a newer Kado, and is left as it is.
store-unreadable = Not saving: cannot use { $file }: { $cause }
store-not-written = Could not save { $file }: { $cause }
