language-name = Deutsch

title-play = Starten
title-continue = Fortsetzen
title-challenges = Prüfungen
title-packs = Levelpakete
title-extras = Extras
title-options = Optionen
title-credits = Mitwirkende
title-quit = Beenden
title-demo = Drück eine Taste

hint-select = Wählen
hint-back = Zurück
hint-next = Weiter
hint-skip = Überspringen
hint-play = Spielen
hint-resume = Weiter
hint-pause = Pause
menu-back = Zurück

credits-thanks = Danke fürs Spielen!
credits-font = Kleine Schrift
credits-font-by = Nach Fusion Pixel von TakWolf
credits-engine = Gemacht mit
credits-engine-by = Rust, Bevy und bevy_ecs_tilemap

world-meadow = Mooswiese
world-works = Uhrwerktiefe
world-sky = Sternentürme
boss-burr = Burr
boss-tock = Tock
boss-luna = Luna
boss-murk = Murk
boss-gale = Gale
boss-curl = Der Kringel
par = Par { $time }
hud-ticks =
    { $ticks ->
        [one] { $ticks } Tick
       *[other] { $ticks } Ticks
    }

gift-dash = Du hast den Dash!
gift-dash-how =
    Halte eine Richtung und drücke.
    Landen oder Abprallen lädt ihn auf.
gift-wall-jump = Du hast den Wandsprung!
gift-wall-jump-how =
    Spring an eine Wand und drück erneut.
    Dafür sind Krallen also da.
gift-jump = Du hast den Sprung!
gift-jump-how = Halten, um höher zu springen.
gift-spin = Du hast den Wirbel!
gift-spin-how = Er trifft alles um dich herum.
gift-drop = Du hast den Durchschlupf!
gift-drop-how = Drück beide, um durch dünne Böden zu fallen.
gift-bounce = Du hast den Abpraller!
gift-bounce-how = Wirble in der Luft gegen etwas.

pause-resume = Weiter
pause-retry = Zurück zum Checkpoint
pause-restart = Level neu starten
pause-leave = Level verlassen
pause-away = Drück eine Taste zum Spielen
pause-show-me = Zeig’s mir
show-looking = Suche den leichtesten Weg … Siehst du ihn an, gilt diese Zeit als „mit Hilfe“.
show-no-way = Von hier wurde kein Weg gefunden. Versuch es nach „Zurück zum Checkpoint“.
show-caption = Der leichteste Weg
show-my-turn = Jetzt ich
show-slower = Langsamer
show-faster = Schneller

results-title = { $level }: geschafft!
results-time = Zeit
results-best = Neue Bestzeit!
results-assisted = Mit Hilfe
results-par = Par
results-coins = Münzen
results-gems = Juwelen
results-deaths = Tode
results-continue = Weiter
results-again = Noch einmal

option-music = Musik
option-effects = Soundeffekte
option-language = Sprache / Language
option-full-screen = Vollbild
option-timer = Speedrun-Timer
option-ghost = Bestzeit-Geist
option-rumble = Gamepad-Vibration
option-controls = Steuerung
option-assists = Hilfen
option-on = An
option-off = Aus

assist-speed = Spieltempo
assist-invincible = Unverwundbar
assist-dashes = Endlose Dashes
assist-calm = Kein Wackeln und Blitzen
assist-open = Alle Prüfungen öffnen
assist-note =
    Nimm alles, womit dir das Spiel Spaß macht.
    Die ersten drei markieren Zeiten mit einer Feder.

action-left = Links
action-right = Rechts
action-up = Hoch
action-down = Runter
action-jump = Sprung
action-spin = Wirbel
action-dash = Dash
action-retry = Neuer Versuch
action-restart = Neustart
controls-reset = Zurücksetzen
controls-note = Pfeile, Enter und Esc gehen in Menüs immer.
controls-press = Drück die neue Taste ({ $seconds })
pad-connected = Gamepad verbunden
pad-lost = Gamepad getrennt

pack-by = Von { $author }
pack-old-time = Früher: { $time }
pack-hidden-exit = Zweiter Ausgang
pack-needs-secret = Etwas ist noch verborgen
pack-needs-level = Schaffe erst { $level }
pack-needs-gems =
    { $count ->
        [one] Noch { $count } Juwel finden
       *[other] Noch { $count } Juwelen finden
    }
pack-needs-coins =
    { $count ->
        [one] Noch { $count } Münze finden
       *[other] Noch { $count } Münzen finden
    }
pack-needs-cleared = Noch { $count } Level schaffen

scarves-title = Schals
scarves-new = Ein neuer Schal!
scarves-own = Der Altbewährte
scarves-wear = Anziehen
scarves-worn = Kado trägt ihn gerade
scarves-spent = Ohne Dash wird auch er blau

reload-done = Neu geladen
reload-faults = { $count } Fehler
reload-unavailable = Speichern lädt die Datei nicht neu: { $cause }
record-impossible = ein Replay braucht einen Lauf vom Start an, ohne Wechsel der Hilfen

store-restored = Eine gespeicherte Datei war beschädigt, nun gilt ihre letzte gute Kopie. Die beschädigte bleibt als { $file }
store-lost = Eine gespeicherte Datei war beschädigt und hatte keine gute Kopie. Sie bleibt als { $file }
store-missing = { $file } fehlt, nun gilt die letzte gute Kopie.
store-newer = Es wird nicht gespeichert: { $file } stammt von einem neueren Kado und bleibt unverändert.
store-unreadable = Es wird nicht gespeichert: { $file } ist nicht nutzbar: { $cause }
store-not-written = { $file } ließ sich nicht speichern: { $cause }

title-editor = Leveleditor

title-lab = Kollisionslabor

inspect-hitbox = Hitbox
inspect-melee = Schlag
inspect-sample = Ecke
inspect-contact = Kontakt
inspect-grid = Raster
inspect-rewind = Zurück
inspect-step = Schritt
