language-name = Español

title-play = Empezar
title-continue = Continuar
title-challenges = Desafíos
title-packs = Packs de niveles
title-extras = Extras
title-options = Opciones
title-credits = Créditos
title-quit = Salir
title-demo = Pulsa cualquier botón

hint-select = Elegir
hint-back = Volver
hint-next = Seguir
hint-skip = Omitir
hint-play = Jugar
hint-resume = Seguir
hint-pause = Pausa
menu-back = Volver

credits-thanks = ¡Gracias por jugar!
credits-font = Fuente pequeña
credits-font-by = Basada en Fusion Pixel, de TakWolf
credits-engine = Hecho con
credits-engine-by = Rust, Bevy y bevy_ecs_tilemap

world-meadow = Prado Musgoso
world-works = Sima Mecánica
world-sky = Torres Estrelladas
boss-burr = Burr
boss-tock = Tock
boss-luna = Luna
boss-murk = Murk
boss-gale = Gale
boss-curl = El Rizo
par = Par { $time }
hud-ticks =
    { $ticks ->
        [one] { $ticks } tic
       *[other] { $ticks } tics
    }

gift-dash = ¡Ya tienes el impulso!
gift-dash-how =
    Mantén una dirección y pulsa.
    Lo recuperas al aterrizar o rebotar.
gift-wall-jump = ¡Ya tienes el salto de pared!
gift-wall-jump-how =
    Salta a una pared y pulsa otra vez.
    Conque para eso eran las garras.
gift-jump = ¡Ya tienes el salto!
gift-jump-how = Mantenlo para subir más.
gift-spin = ¡Ya tienes el giro!
gift-spin-how = Golpea todo a tu alrededor.
gift-drop = ¡Ya puedes dejarte caer!
gift-drop-how = Pulsa ambos para atravesar un suelo fino.
gift-bounce = ¡Ya tienes el rebote!
gift-bounce-how = Gira contra algo en el aire.

pause-resume = Seguir
pause-retry = Volver al punto de control
pause-restart = Reiniciar nivel
pause-leave = Salir del nivel
pause-away = Pulsa un botón para jugar
pause-show-me = Enséñame
show-looking = Buscando el camino más fácil… Si lo ves, este tiempo contará como asistido.
show-no-way = No se ha encontrado camino desde aquí. Prueba tras «Volver al punto de control».
show-caption = El camino más fácil
show-my-turn = Me toca
show-slower = Más lento
show-faster = Más rápido

results-title = { $level }: ¡hecho!
results-time = Tiempo
results-best = ¡Nuevo récord!
results-assisted = Asistido
results-par = Par
results-coins = Monedas
results-gems = Gemas
results-deaths = Muertes
results-continue = Continuar
results-again = Jugar otra vez

option-music = Música
option-effects = Efectos
option-language = Idioma / Language
option-full-screen = Pantalla completa
option-timer = Cronómetro
option-ghost = Fantasma del récord
option-rumble = Vibración del mando
option-controls = Controles
option-assists = Ayudas
option-on = Sí
option-off = No

assist-speed = Velocidad del juego
assist-invincible = Invencible
assist-dashes = Impulsos infinitos
assist-calm = Sin temblores ni destellos
assist-open = Abrir todos los desafíos
assist-note =
    Usa lo que te haga disfrutar del juego.
    Las tres primeras marcan el tiempo con una pluma.

action-left = Izquierda
action-right = Derecha
action-up = Arriba
action-down = Abajo
action-jump = Salto
action-spin = Giro
action-dash = Impulso
action-retry = Reintentar
action-restart = Otra carrera
controls-reset = Restablecer
controls-note = Las flechas, Enter y Esc siempre sirven en los menús.
controls-press = Pulsa la nueva tecla o botón ({ $seconds })
pad-connected = Mando conectado
pad-lost = Mando desconectado

pack-by = De { $author }
pack-old-time = Antes: { $time }
pack-hidden-exit = Tiene otra salida
pack-needs-secret = Aún queda algo oculto
pack-needs-level = Supera antes { $level }
pack-needs-gems =
    { $count ->
        [one] Encuentra una gema más
       *[other] Encuentra { $count } gemas más
    }
pack-needs-coins =
    { $count ->
        [one] Encuentra una moneda más
       *[other] Encuentra { $count } monedas más
    }
pack-needs-cleared =
    { $count ->
        [one] Supera un nivel más
       *[other] Supera { $count } niveles más
    }

scarves-title = Bufandas
scarves-new = ¡Bufanda nueva!
scarves-own = La de Siempre
scarves-wear = Ponérsela
scarves-worn = Kado la lleva puesta
scarves-spent = Sin impulso, también se vuelve azul

reload-done = Recargado
reload-faults =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
reload-unavailable = Guardar el archivo no lo recargará: { $cause }
record-impossible = una repetición exige jugar desde el inicio, sin cambiar de ayudas

store-restored = Un archivo guardado estaba dañado y se usa su última copia buena. El dañado se conserva como { $file }
store-lost = Un archivo guardado estaba dañado y no tenía copia. Se conserva como { $file }
store-missing = Falta { $file }, así que se usa su última copia buena.
store-newer = No se guarda: { $file } es de un Kado más reciente y se deja como está.
store-unreadable = No se guarda: no se puede usar { $file }: { $cause }
store-not-written = No se pudo guardar { $file }: { $cause }

title-editor = Editor de niveles

title-lab = Taller de colisiones

inspect-hitbox = Caja
inspect-melee = Golpe
inspect-sample = Esquina
inspect-contact = Contacto
inspect-grid = Rejilla
inspect-rewind = Atrás
inspect-step = Paso
