## The challenges

challenge-trials = Zeitrennen
challenge-trials-about = Ein Level, die Uhr und ein Geist. Hol alle vier Medaillen.
challenge-daily = Tageslauf
challenge-daily-about = Jeden Tag drei neue Level, für alle dieselben.
challenge-endless = Endlos
challenge-endless-about = Drei Leben und neue Level, die immer schwerer werden.
challenge-courses = Marathons
challenge-courses-about = Eine ganze Welt oder das ganze Spiel, mit einer Uhr.
challenge-bosses = Bossparade
challenge-bosses-about = Alle Bosse, einer nach dem anderen.
challenge-one-life = Ein Leben
challenge-one-life-about = Das ganze Spiel. Der erste Tod beendet es.
challenge-timed = { $count }/{ $total } mit Zeit
challenge-done = { $count }/{ $total } geschafft
challenge-locked = Oder öffne alle unter „Hilfen“.

## Time attack

hint-race = Los
hint-restart = Sofort neu
medal-none = Keine
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-ghost = Geist
medal-next = { $medal } bei { $time }
mark-no-deaths = Ohne Tod
mark-all-coins = Alle Münzen
trial-ready = Die Uhr läuft, sobald du dich bewegst
trial-best = Bestzeit
trial-no-medals = Level ohne Medaillen
trial-to-best = Deine Bestzeit
trial-to-ghost = Der Geist
trial-again = Noch ein Rennen
trial-choose-ghost = Geist wählen
trial-save = Replay speichern
trial-saved = Gespeichert als { $file }
rival-title = Gegen wen trittst du an?
rival-own = Deine Bestzeit
rival-steady = Der ruhige Geist
rival-fastest = Der schnellste Geist
rival-friend = Dein Kumpel
rival-nobody = Niemand
rival-help = Für ein Duell zieh ein fremdes Replay hierher.

## Long runs

course-world = Welt { $number }
course-game = Ganzes Spiel
course-everything = Alle Level
course-bosses = Bossparade
course-one-life = Ein Leben
course-world-about = Eine Welt, ohne ihr Geheimnis.
course-game-about = Vom Anfang bis zum Ende.
course-everything-about = Mit Geheimnissen und allem danach.
course-bosses-about = Alle Bosse, einer nach dem anderen.
course-one-life-about = Der erste Tod beendet den Lauf.
course-levels = { $count } Level
course-locked = Erreiche erst alle seine Level.
run-restart = Lauf neu starten
run-leave = Lauf verlassen
run-sure = Diesen Lauf aufgeben?
run-go-on = Weitermachen
run-again = Noch mal
run-level-time = Dieses Level
run-total = Gesamt
run-best = Rekord!
run-complete = Geschafft!
run-over = Vorbei
run-saved = Replay gespeichert als { $file }
run-copy = Kopieren
run-copied = Kopiert: { $line }
run-making = Ein Level entsteht …
run-making-about = Jedes wird durchgespielt, bevor du es bekommst.

## Generated levels

daily-title = Tageslauf, { $date }
daily-when = Neu um Mitternacht UTC
daily-weekdays = M D M D F S S
daily-waiting = Noch offen
daily-missed = Nachholbar
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-longest = Rekord: { $days }
daily-nothing-to-copy = Beende erst den Lauf dieses Tages.
daily-boast =
    Kado-Tageslauf { $date }: { $time } ({ $times }), { $deaths ->
        [0] ohne Tod
        [one] 1 Tod
       *[other] { $deaths } Tode
    }{ $streak ->
        [0] {""}
       *[other] , Serie: { $streak }
    }{ $assisted ->
        [0] {""}
       *[other] , mit Hilfe
    }

endless-title = Endlos: { $seed }
endless-depth = Tiefe { $depth }
endless-level = Level { $number }
endless-best = Dein Rekord
endless-never = Noch kein Lauf
endless-ladder = Schwierigkeit je Level
endless-seed = Seed
endless-new-seed = Neuer Seed
endless-best-seed = Rekord-Seed
endless-type = Seed eingeben
endless-about = Gleicher Seed, gleiche Level.
endless-boast =
    Kado Endlos, Seed „{ $seed }“: Tiefe { $depth } in { $time }{ $assisted ->
        [0] {""}
       *[other] , mit Hilfe
    }

preview-making = Entsteht …
keep-title = Behalten
keep-keep = Behalten
keep-kept = Erledigt!
keep-edit = Ändern
keep-help = Behaltene Level findest du unter „Levelpakete“.
