## What is added to another fault

fault-with-guess = { $fault }; meintest du `{ $meant }`?
fault-with-place = { $file }:{ $line }:{ $column }: { $fault }
fault-in-english = { $words }
fault-gloss =
    { $kind ->
        [last-comma] das letzte `,` ist zu viel
        [after-end] nach dem Ende steht noch Text
        [comma] ein `,` oder eine Klammer fehlt
        [colon] ein `:` fehlt
        [equals] ein `=` fehlt
        [quotes] Anführungszeichen fehlen
        [escape] ungültiges Zeichen nach `\`
        [control] ein Steuerzeichen kommt vor
        [twice] ein Name kommt doppelt vor
        [unclosed] die Klammern passen nicht
        [tag] das schließende Tag passt nicht
        [checksum] die Prüfsumme stimmt nicht
        [locked] ein Passwort ist nötig
        [unsupported] das Format wird nicht unterstützt
        [other-format] es ist ein anderes Format
        [cut-short] die Daten enden zu früh
        [limit] eine Grenze ist überschritten
        [damaged] der Inhalt ist beschädigt
        [value] ein Wert fehlt
        [number] eine Zahl ist falsch geschrieben
        [unknown-name] unbekannter Name oder unbekanntes Zeichen
        [misplaced] ein Zeichen steht an falscher Stelle
       *[other] Ursache unbekannt
    }

## Files

fault-of-system =
    { $kind ->
        [not-found] Datei oder Ordner nicht gefunden
        [denied] Zugriff verweigert
        [exists] der Name ist schon vergeben
        [folder] das ist ein Ordner
        [not-folder] ein Teil des Pfads ist kein Ordner
        [read-only] das Laufwerk ist schreibgeschützt
        [full] der Datenträger ist voll
        [too-large] die Datei ist zu groß
        [bad-name] ungültiger Dateiname
        [busy] ein anderes Programm greift darauf zu
        [cut-short] die Daten enden zu früh
        [no-memory] zu wenig Arbeitsspeicher
       *[other] Systemfehler ({ $said })
    }
fault-none = { $file }: keine Fehler
fault-encoding = unbekannte Kodierung: weder UTF-8 noch UTF-16 mit BOM
    .hint = speichere die Datei als UTF-8
fault-file-large = die Datei überschreitet die Grenze von { $most } MiB
fault-unreadable = nicht lesbar: { $cause }
fault-not-ordinary = das ist keine gewöhnliche Datei
fault-changed-elsewhere = etwas anderes hat { $file } geändert
fault-not-written = { $file } lässt sich nicht schreiben: { $cause }

## A level's text

advice-coin = eine Münze ist der Buchstabe `O`
advice-floor = ein dünner Boden ist `=`, fester Grund ist `#`
advice-comment = ein Kommentar braucht eine eigene Zeile
advice-dashes = nach dem Kopf muss eine Strichzeile stehen: `---`
advice-glyphs = eine `glyph`-Zeile im Kopf kann es festlegen; sonst gibt es die Zeichen { $glyphs }
fault-unknown-glyph = unbekanntes Zeichen `{ $glyph }` (U+{ $code })
fault-no-edition = es gibt keine Regelfassung namens `{ $name }`
    .hint = nimm eine von { $choices }
fault-unknown-kind = es gibt keine Art namens `{ $name }`
    .hint = am nächsten liegt `{ $nearest }`

## A level's checks

fault-no-start = das Level hat kein `P`
    .hint = setze ein `P` an den Start
fault-no-goal = das Level hat kein `G`
    .hint = setze ein `G` ans Ziel

## Replays

fault-replay-level = dieses Replay stammt aus einem anderen Level: sein Hash ist { $recorded }, der des Levels { $own }
    .hint = nimm es neu auf oder lösche seine Zeile `level:`, um es trotzdem abzuspielen
fault-replay-long = das Replay überschreitet die Grenze von { $most } Ticks (24 Stunden)
fault-replay-version = dieses Replay hat Formatversion { $version }, Kado liest Version { $known }
    .hint = vielleicht stammt es von einem neueren Kado: aktualisiere das Spiel
fault-not-replay = das ist kein Replay
    .hint = ein Replay beginnt mit der Zeile `{ $format } { $version }`
fault-replay-ticks = `{ $part }` ist keine Anzahl von Ticks
    .hint = eine Zeile nennt Ticks und dann Tasten, etwa `30 RJ`
fault-replay-no-buttons = diese Zeile hat keine Tasten
    .hint = schreib `-` für keine
fault-replay-button = unbekannte Taste `{ $part }`
    .hint = die Tasten sind L R U D, J Sprung, A Wirbel, X Dash, Q neuer Versuch und - für keine
fault-replay-hash = `{ $part }` ist kein Hash eines Levels
    .hint = ein Hash hat 16 Hexadezimalziffern
fault-replay-rules = Kado hat die Regelfassung `{ $part }` nicht
    .hint = { fault-replay-version.hint }
fault-replay-assist = unbekannte Hilfe `{ $part }`
    .hint = die Hilfen sind invincible und endless-dashes
fault-replay-unfinished = dieses Replay erreicht das Ziel nicht binnen einer Stunde
fault-run-version = das ist kein Marathon, den dieses Kado lesen kann
    .hint = ein Marathon beginnt mit der Zeile `{ $format } { $version }`
fault-run-stray = erwartet: `leg:` und der Name eines Levels
fault-run-empty = dieser Marathon hat keine Etappen
fault-run-level = das Level der Etappe `{ $name }` hat einen Fehler: { $cause }
fault-run-unknown = { $pack } hat kein Level `{ $name }`
    .hint = nenne zuerst das Paket: kado replay PACK RUN
fault-run-other-level = keine Etappe dieses Marathons stammt aus diesem Level
fault-ghost-unused = dieser Geist wird ignoriert: er schafft das jetzige Level nicht ohne Hilfen
    .hint = nimm ihn neu auf, sonst hat das Level keine Medaillen

## Any map

fault-empty-folder = dieser Ordner enthält keine Level
    .hint = der Name eines Levels endet auf `.level`, `.tmx`, `.tmj` oder `.ldtk`

## Pyxel

fault-zip-entries = das Zip überschreitet die Grenze von { $most } Einträgen

## XML and JSON

fault-file-empty = die Datei ist leer
fault-cut-short = die Datei endet zu früh: sie ist abgeschnitten

## Tiled

fault-linked-not-ordinary = es ist keine gewöhnliche Datei

## A pack's files

fault-link-outside = dieser Link führt aus dem Paket hinaus
    .hint = ersetze ihn durch eine Kopie der Datei
fault-no-file = das Paket hat keine solche Datei
fault-text-large = die Datei überschreitet die Grenze von { $most } KiB
fault-lies-outside = es liegt außerhalb des Pakets
    .hint = verschiebe es ins Paket
fault-pack-deep = das Paket überschreitet die Grenze von { $most } Ordnerebenen
fault-pack-files = das Paket überschreitet die Grenze von { $most } Dateien
fault-pack-zips = das Paket überschreitet die Grenze von { $most } enthaltenen Zips
fault-zip-link = `{ $name }` ist ein Link
    .hint = packe die Datei selbst ein
fault-zip-large = entpackt überschreitet das Zip die Grenze von { $most } MiB
fault-zip-twice = das Zip enthält `{ $name }` doppelt
fault-zip-outside = `{ $name }` führt aus dem Paket hinaus
    .hint = packe den Ordner des Pakets neu
fault-zip-damaged = dieses Zip lässt sich nicht entpacken: { $said }
    .hint = es ist abgeschnitten, beschädigt, gesperrt oder etwas anderes
fault-zip-size = dieses Zip lässt sich nicht entpacken: eine Datei hat nicht die angegebene Größe
    .hint = { fault-zip-damaged.hint }
fault-pack-levels = das Paket überschreitet die Grenze von { $most } Leveln
fault-empty-pack = dieses Paket enthält keine Level
    .hint = { fault-empty-folder.hint }
fault-left-out = ausgelassen: { $fault }
