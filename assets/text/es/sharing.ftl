copy-failed = Otros programas no podrán pegar esto: { $said }

## Codes

fault-code-none = aquí no hay ningún código
    .hint = un código empieza por `kado1:`
fault-code-newer = este código es de la versión { $version }, que este Kado no puede leer
    .hint = actualiza el juego para jugarlo
fault-code-stub = este código está cortado: solo está el principio
    .hint = vuelve a copiarlo entero
fault-code-cut =
    este código está cortado: { $missing ->
        [one] falta un carácter
       *[other] faltan { $missing } caracteres
    }
    .hint = vuelve a copiarlo entero. Puede que un chat lo haya partido en dos
fault-code-damaged = este código está dañado: hay caracteres erróneos o ausentes
    .hint = vuelve a copiarlo entero o pídelo como archivo de texto
fault-code-too-large = descomprimido, el código supera el límite de { $most } MiB
fault-code-too-long = comprimido, el nivel supera el límite de { $most } KiB de un código
    .hint = envía el archivo
fault-code-intricate = las casillas superan el límite de { $most } predicciones de un código
    .hint = envía el archivo
fault-code-long-run = la carrera del código supera el límite de { $most } minutos
fault-code-unplayable = solo un nivel jugable tiene código
    .hint = corrige antes sus errores
fault-run-of-another = esta carrera se grabó en otro nivel, o antes de editar este
    .hint = grábala otra vez
fault-run-no-proof = esta carrera no llega a una meta en { $most } minutos sin ayudas
    .hint = graba una que llegue

## Packs in one file

fault-pack-in-the-way = ahí ya hay algo
    .hint = indica una carpeta nueva o vacía
fault-unwritten = no se puede escribir aquí: { $cause }
fault-zip-no-index = no se puede abrir este zip: su lista de archivos falta o está dañada
    .hint = puede estar cortado o no ser un zip. Descárgalo otra vez
fault-zip-garbled = no se puede abrir este zip: contiene un archivo dañado
    .hint = descárgalo otra vez
fault-zip-locked = no se puede abrir este zip: tiene contraseña
    .hint = vuelve a comprimir el pack sin ella
fault-name-unsafe = `{ $name }` no sirve como nombre de archivo en Windows
    .hint = cámbialo, sin `: * ? " < > | \` ni nombres de dispositivo como `con` o `aux`
fault-names-alike = `{ $name }` y `{ $other }` son el mismo archivo en Windows y macOS
    .hint = cambia el nombre de uno
fault-unproved = no se ha encontrado camino a la meta, así que el nivel no está verificado
    .hint = arregla el nivel o graba como `{ $replay }` una carrera que lo termine

bundle-working = Creando el zip
bundle-checking = Revisando el pack
bundle-proving = Verificando { $level }
bundle-stop = Parar
bundle-written = El zip está listo
bundle-send =
    { $count ->
        [one] Su nivel está verificado.
       *[other] Los { $count } niveles están verificados.
    } Envía este archivo a alguien: solo tiene que soltarlo en el juego.
bundle-warnings =
    `kado check` tiene { $count ->
        [one] un aviso
       *[other] { $count } avisos
    } sobre él.
bundle-copy-path = Copiar su ruta
bundle-path-copied = Ruta copiada
bundle-refused = No se ha creado el zip
bundle-more-faults =
    { $count ->
        [one] Hay un error más.
       *[other] Hay { $count } errores más.
    }

packs-new = Nuevo pack
new-pack-title = Título
new-pack-author = Autoría
new-pack-art = Arte y música
new-pack-built-in = De serie
new-pack-copies = Copias editables
new-pack-create = Crear
new-pack-untitled = Mi pack
new-pack-anonymous = Anónimo

## The browser

packs-bundle = Crear zip
packs-paste = Pegar código
packs-built-in = de serie
packs-copied = Estás editando una copia, que ya está entre tus packs
packs-invitation = Pega un código, o suelta aquí un nivel, un zip o una repetición. Los packs están en
folder-my-levels = Mis niveles
folder-kept-levels = Niveles guardados
difficulty-awaited = Evaluando…
difficulty-unknown = Sin evaluar
difficulty-unreachable = Sin salida

## The card

paste-no-code = No hay ningún código en el portapapeles
card-of-level = Un nivel para ti
card-of-pack = Un pack para ti
card-of-replay = Una carrera que batir
card-untitled = Nivel sin título
card-difficulty = Dificultad
card-authors-run = Tiempo de autor
card-friends-run = Tiempo a batir
card-levels =
    { $count ->
        [one] Un nivel
       *[other] { $count } niveles
    }
card-broken =
    { $count ->
        [one] Un nivel tiene errores
       *[other] { $count } niveles tienen errores
    }
card-play = Jugar
card-race = Correr
card-watch = Ver
card-keep = Guardar
card-kept = Guardado
card-edit = Editar
card-kept-level = Está en Packs de niveles, en Niveles guardados
card-kept-pack = Está en Packs de niveles
card-kept-replay = Está entre los fantasmas del nivel, en Contrarreloj
card-refused = No ha funcionado
fault-drop-unknown = Kado no puede abrir este tipo de archivo
    .hint = suelta un nivel, un mapa, el zip o la carpeta de un pack, una repetición o un texto con un código
fault-drop-no-level = esta repetición es de un nivel que no tienes, o de otra versión suya
    .hint = pide el nivel, guárdalo y vuelve a soltar la repetición
fault-drop-long-run = esta carrera recorre varios niveles, y solo se compite en uno
    .hint = `kado replay` la verifica
