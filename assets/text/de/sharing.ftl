copy-failed = Andere Programme können das nicht einfügen: { $said }

## Codes

fault-code-none = hier ist kein Levelcode
    .hint = ein Code beginnt mit `kado1:`
fault-code-newer = dieser Code hat Version { $version }, die dieses Kado nicht lesen kann
    .hint = aktualisiere das Spiel
fault-code-stub = dieser Code ist abgeschnitten: nur sein Anfang ist da
    .hint = kopiere ihn noch einmal ganz
fault-code-cut =
    dieser Code ist abgeschnitten: { $missing ->
        [one] ein Zeichen fehlt
       *[other] { $missing } Zeichen fehlen
    }
    .hint = kopiere ihn noch einmal ganz. Vielleicht hat ein Chat ihn geteilt
fault-code-damaged = dieser Code ist beschädigt: Zeichen sind falsch oder fehlen
    .hint = kopiere ihn noch einmal ganz oder bitte um eine Textdatei
fault-code-too-large = entpackt überschreitet der Code die Grenze von { $most } MiB
fault-code-too-long = gepackt überschreitet das Level die Codegrenze von { $most } KiB
    .hint = schick die Datei selbst
fault-code-intricate = die Kacheln überschreiten die Codegrenze von { $most } Vorhersagen
    .hint = schick die Datei selbst
fault-code-long-run = der Lauf im Code überschreitet die Grenze von { $most } Minuten
fault-code-unplayable = nur ein spielbares Level hat einen Code
    .hint = behebe erst seine Fehler
fault-run-of-another = dieser Lauf stammt aus einem anderen Level oder von vor einer Änderung
    .hint = nimm ihn neu auf
fault-run-no-proof = dieser Lauf erreicht ohne Hilfen in { $most } Minuten kein Ziel
    .hint = nimm einen auf, der es schafft

## Packs in one file

fault-pack-in-the-way = dort ist schon etwas
    .hint = nenne einen neuen oder leeren Ordner
fault-unwritten = hier lässt sich nicht schreiben: { $cause }
fault-zip-no-index = dieses Zip lässt sich nicht entpacken: seine Dateiliste fehlt oder ist beschädigt
    .hint = vielleicht ist es abgeschnitten oder gar kein Zip. Lade es neu herunter
fault-zip-garbled = dieses Zip lässt sich nicht entpacken: eine Datei darin ist beschädigt
    .hint = lade es neu herunter
fault-zip-locked = dieses Zip lässt sich nicht entpacken: es hat ein Passwort
    .hint = packe das Paket ohne Passwort neu
fault-name-unsafe = `{ $name }` ist unter Windows kein gültiger Dateiname
    .hint = benenne die Datei um, ohne `: * ? " < > | \` und nicht wie ein Gerät, etwa `con` oder `aux`
fault-names-alike = `{ $name }` und `{ $other }` sind unter Windows und macOS dieselbe Datei
    .hint = benenne eine davon um
fault-unproved = kein Weg zum Ziel gefunden, das Level ist also nicht bestätigt
    .hint = bessere das Level aus oder nimm einen Lauf bis ins Ziel als `{ $replay }` auf

bundle-working = Das Zip entsteht
bundle-checking = Paket wird geprüft
bundle-proving = Bestätige { $level }
bundle-stop = Abbrechen
bundle-written = Das Zip ist fertig
bundle-send =
    { $count ->
        [one] Sein Level ist bestätigt.
       *[other] Alle { $count } Level sind bestätigt.
    } Verschick diese Datei: Man zieht sie einfach aufs Spiel.
bundle-warnings =
    `kado check` hat dazu { $count ->
        [one] eine Warnung
       *[other] { $count } Warnungen
    }.
bundle-copy-path = Pfad kopieren
bundle-path-copied = Pfad kopiert
bundle-refused = Kein Zip erstellt
bundle-more-faults =
    { $count ->
        [one] Es gibt noch einen Fehler.
       *[other] Es gibt noch { $count } Fehler.
    }

packs-new = Neues Paket
new-pack-title = Titel
new-pack-author = Von
new-pack-art = Grafik und Musik
new-pack-built-in = Eingebaut
new-pack-copies = Eigene Kopien
new-pack-create = Erstellen
new-pack-untitled = Mein Paket
new-pack-anonymous = Anonym

## The browser

packs-bundle = Als Zip
packs-paste = Code einfügen
packs-built-in = eingebaut
packs-copied = Du bearbeitest eine Kopie, die nun bei deinen Paketen liegt
packs-invitation = Füge einen Code ein oder zieh ein Level, Zip oder Replay hierher. Pakete liegen in
folder-my-levels = Meine Level
folder-kept-levels = Behaltene Level
difficulty-awaited = Bewerte …
difficulty-unknown = Unbewertet
difficulty-unreachable = Kein Weg

## The card

paste-no-code = In der Zwischenablage ist kein Levelcode
card-of-level = Ein Level für dich
card-of-pack = Ein Paket für dich
card-of-replay = Ein Lauf zum Schlagen
card-untitled = Level ohne Titel
card-difficulty = Schwierigkeit
card-authors-run = Autorenzeit
card-friends-run = Zu schlagen
card-levels =
    { $count ->
        [one] Ein Level
       *[other] { $count } Level
    }
card-broken =
    { $count ->
        [one] Ein Level hat Fehler
       *[other] { $count } Level haben Fehler
    }
card-play = Spielen
card-race = Rennen
card-watch = Ansehen
card-keep = Behalten
card-kept = Erledigt
card-edit = Ändern
card-kept-level = Es liegt unter „Levelpakete“ in „Behaltene Level“
card-kept-pack = Es liegt unter „Levelpakete“
card-kept-replay = Es ist nun ein Geist dieses Levels im Zeitrennen
card-refused = Das hat nicht geklappt
fault-drop-unknown = Kado kann solche Dateien nicht öffnen
    .hint = nimm ein Level, eine Karte, ein Paket als Zip oder Ordner, ein Replay oder eine Textdatei mit Code
fault-drop-no-level = dieses Replay gehört zu einem Level, das du nicht hast, oder zu einer anderen Fassung
    .hint = bitte um das Level, behalte es und zieh das Replay erneut hierher
fault-drop-long-run = dieser Lauf geht durch mehrere Level, ein Rennen nur durch eines
    .hint = `kado replay` prüft ihn
