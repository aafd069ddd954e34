## What is added to another fault

fault-with-guess = { $fault }; ¿querías decir `{ $meant }`?
fault-with-place = { $file }:{ $line }:{ $column }: { $fault }
fault-in-english = { $words }
fault-gloss =
    { $kind ->
        [last-comma] sobra la última `,`
        [after-end] hay texto después del final
        [comma] falta una `,` o un cierre
        [colon] falta `:`
        [equals] falta `=`
        [quotes] faltan comillas
        [escape] carácter no válido tras `\`
        [control] hay un carácter de control
        [twice] un nombre está repetido
        [unclosed] los paréntesis no casan
        [tag] la etiqueta de cierre no casa
        [checksum] la suma de control no coincide
        [locked] tiene contraseña
        [unsupported] formato no admitido
        [other-format] es de otro formato
        [cut-short] termina antes de tiempo
        [limit] supera un límite
        [damaged] el contenido está dañado
        [value] falta un valor
        [number] número mal escrito
        [unknown-name] nombre o carácter desconocido
        [misplaced] hay un carácter fuera de lugar
       *[other] causa desconocida
    }

## Files

fault-of-system =
    { $kind ->
        [not-found] no existe el archivo o la carpeta
        [denied] permiso denegado
        [exists] ya existe algo con ese nombre
        [folder] es una carpeta
        [not-folder] parte de la ruta no es una carpeta
        [read-only] la unidad es de solo lectura
        [full] el disco está lleno
        [too-large] el archivo es demasiado grande
        [bad-name] nombre de archivo no válido
        [busy] otro programa lo está usando
        [cut-short] los datos terminan antes de tiempo
        [no-memory] no queda memoria
       *[other] error del sistema ({ $said })
    }
fault-none = { $file }: sin errores
fault-encoding = no se reconoce la codificación: no es UTF-8 ni UTF-16 con BOM
    .hint = guárdalo de nuevo como UTF-8
fault-file-large = el archivo supera el límite de { $most } MiB
fault-unreadable = no se puede leer: { $cause }
fault-not-ordinary = esto no es un archivo normal
fault-changed-elsewhere = otro programa ha cambiado { $file }
fault-not-written = no se puede escribir { $file }: { $cause }

## A level's text

advice-coin = una moneda es la letra `O`
advice-floor = un suelo fino es `=`, y el terreno sólido, `#`
advice-comment = un comentario necesita su propia línea
advice-dashes = tras la cabecera va una línea de guiones, `---`
advice-glyphs = una línea `glyph` en la cabecera puede definirlo; sin ella, los símbolos son { $glyphs }
fault-unknown-glyph = símbolo desconocido `{ $glyph }` (U+{ $code })
fault-no-edition = no hay ninguna edición de las reglas llamada `{ $name }`
    .hint = usa una de estas: { $choices }
fault-unknown-kind = no hay ningún tipo llamado `{ $name }`
    .hint = el más parecido es `{ $nearest }`

## A level's checks

fault-no-start = el nivel no tiene `P`
    .hint = pon una `P` donde se empieza
fault-no-goal = el nivel no tiene `G`
    .hint = pon una `G` donde acaba el nivel

## Replays

fault-replay-level = esta repetición se grabó en otro nivel: su hash es { $recorded }, y el del nivel, { $own }
    .hint = grábala otra vez, o borra su línea `level:` para verla igualmente
fault-replay-long = la repetición supera el límite de { $most } tics (24 horas)
fault-replay-version = esta repetición usa la versión { $version } del formato, y Kado lee la { $known }
    .hint = puede venir de un Kado más reciente: actualiza el juego
fault-not-replay = esto no es una repetición
    .hint = una repetición empieza con la línea `{ $format } { $version }`
fault-replay-ticks = `{ $part }` no es un número de tics
    .hint = cada línea lleva tics y botones, como `30 RJ`
fault-replay-no-buttons = esta línea no tiene botones
    .hint = escribe `-` si no hay ninguno
fault-replay-button = botón desconocido `{ $part }`
    .hint = los botones son L R U D, J salto, A giro, X impulso, Q reintentar y - ninguno
fault-replay-hash = `{ $part }` no es el hash de un nivel
    .hint = un hash tiene 16 dígitos hexadecimales
fault-replay-rules = Kado no tiene la versión `{ $part }` de las reglas
    .hint = { fault-replay-version.hint }
fault-replay-assist = ayuda desconocida `{ $part }`
    .hint = las ayudas son invincible y endless-dashes
fault-replay-unfinished = esta repetición no llega a la meta en una hora
fault-run-version = esto no es una maratón que este Kado pueda leer
    .hint = una maratón empieza con la línea `{ $format } { $version }`
fault-run-stray = se esperaba `leg:` y el nombre de un nivel
fault-run-empty = esta maratón no tiene etapas
fault-run-level = el nivel de la etapa `{ $name }` tiene un error: { $cause }
fault-run-unknown = { $pack } no tiene el nivel `{ $name }`
    .hint = indica primero el pack: kado replay PACK RUN
fault-run-other-level = ninguna etapa de esta maratón se grabó en este nivel
fault-ghost-unused = se ignora este fantasma: no termina el nivel actual sin ayudas
    .hint = grábalo otra vez, o el nivel no tendrá medallas

## Any map

fault-empty-folder = esta carpeta no tiene niveles
    .hint = el nombre de un nivel acaba en `.level`, `.tmx`, `.tmj` o `.ldtk`

## Pyxel

fault-zip-entries = el zip supera el límite de { $most } entradas

## XML and JSON

fault-file-empty = el archivo está vacío
fault-cut-short = el archivo termina antes de tiempo: está cortado

## Tiled

fault-linked-not-ordinary = no es un archivo normal

## A pack's files

fault-link-outside = este enlace sale del pack
    .hint = pon en su lugar una copia del archivo
fault-no-file = el pack no tiene ese archivo
fault-text-large = el archivo supera el límite de { $most } KiB
fault-lies-outside = está fuera del pack
    .hint = muévelo al pack
fault-pack-deep = el pack supera el límite de { $most } carpetas anidadas
fault-pack-files = el pack supera el límite de { $most } archivos
fault-pack-zips = el pack supera el límite de { $most } zips internos
fault-zip-link = `{ $name }` es un enlace
    .hint = comprime el archivo en sí
fault-zip-large = descomprimido, el zip supera el límite de { $most } MiB
fault-zip-twice = el zip contiene `{ $name }` dos veces
fault-zip-outside = `{ $name }` sale del pack
    .hint = vuelve a comprimir la carpeta del pack
fault-zip-damaged = no se puede abrir este zip: { $said }
    .hint = está cortado, dañado o protegido, o es otra cosa
fault-zip-size = no se puede abrir este zip: un archivo no mide lo que declara
    .hint = { fault-zip-damaged.hint }
fault-pack-levels = el pack supera el límite de { $most } niveles
fault-empty-pack = este pack no tiene niveles
    .hint = { fault-empty-folder.hint }
fault-left-out = omitido: { $fault }
