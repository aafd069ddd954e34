## The challenges

challenge-trials = Contrarreloj
challenge-trials-about = Un nivel, el reloj y un fantasma. Gana las cuatro medallas.
challenge-daily = Carrera diaria
challenge-daily-about = Tres niveles nuevos cada día, iguales para todos.
challenge-endless = Sin fin
challenge-endless-about = Tres vidas y niveles nuevos cada vez más difíciles.
challenge-courses = Maratones
challenge-courses-about = Un mundo entero o todo el juego, con un solo reloj.
challenge-bosses = Solo jefes
challenge-bosses-about = Todos los jefes, uno tras otro.
challenge-one-life = Una vida
challenge-one-life-about = Todo el juego. A la primera muerte, se acabó.
challenge-timed = { $count }/{ $total } con tiempo
challenge-done = { $count }/{ $total } superados
challenge-locked = O ábrelos todos en Ayudas.

## Time attack

hint-race = Correr
hint-restart = Reiniciar ya
medal-none = Ninguna
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-ghost = Fantasma
medal-next = { $medal } en { $time }
mark-no-deaths = Sin morir
mark-all-coins = Todas las monedas
trial-ready = El reloj arranca cuando te muevas
trial-best = Tu récord
trial-no-medals = Nivel sin medallas
trial-to-best = Tu récord
trial-to-ghost = El fantasma
trial-again = Correr otra vez
trial-choose-ghost = Elegir fantasma
trial-save = Guardar repetición
trial-saved = Guardada como { $file }
rival-title = ¿Contra quién corres?
rival-own = Tu récord
rival-steady = El fantasma tranquilo
rival-fastest = El fantasma más veloz
rival-friend = Tu colega
rival-nobody = Nadie
rival-help = Para retar a alguien, suelta aquí su repetición.

## Long runs

course-world = Mundo { $number }
course-game = Todo el juego
course-everything = Cada nivel
course-bosses = Solo jefes
course-one-life = Una vida
course-world-about = Un mundo, sin su secreto.
course-game-about = Desde el principio hasta el final.
course-everything-about = Con los secretos y todo lo que sigue.
course-bosses-about = Todos los jefes, uno tras otro.
course-one-life-about = A la primera muerte, se acabó.
course-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
course-locked = Llega antes a todos sus niveles.
run-restart = Reiniciar carrera
run-leave = Dejar la carrera
run-sure = ¿Abandonar esta carrera?
run-go-on = Seguir
run-again = Otra vez
run-level-time = Este nivel
run-total = Total
run-best = ¡Récord!
run-complete = ¡Completa!
run-over = Se acabó
run-saved = Repetición guardada como { $file }
run-copy = Copiar
run-copied = Copiado: { $line }
run-making = Creando un nivel…
run-making-about = Todos se prueban hasta el final antes de dártelos.

## Generated levels

daily-title = Carrera diaria, { $date }
daily-when = Cambia a medianoche UTC
daily-weekdays = L M X J V S D
daily-waiting = Sin correr
daily-missed = Aún abierta
daily-streak =
    { $days ->
        [one] { $days } día seguido
       *[other] { $days } días seguidos
    }
daily-longest = Récord: { $days }
daily-nothing-to-copy = Termina antes la carrera de este día.
daily-boast =
    Kado diario { $date }: { $time } ({ $times }), { $deaths ->
        [0] sin muertes
        [one] 1 muerte
       *[other] { $deaths } muertes
    }{ $streak ->
        [0] {""}
       *[other] , racha de { $streak }
    }{ $assisted ->
        [0] {""}
       *[other] , asistido
    }

endless-title = Sin fin: { $seed }
endless-depth = Piso { $depth }
endless-level = Nivel { $number }
endless-best = Tu récord
endless-never = Aún sin jugar
endless-ladder = Dificultad, nivel a nivel
endless-seed = Semilla
endless-new-seed = Otra semilla
endless-best-seed = La de tu récord
endless-type = Escribe una semilla
endless-about = Misma semilla, mismos niveles.
endless-boast =
    Kado Sin fin, semilla «{ $seed }»: piso { $depth } en { $time }{ $assisted ->
        [0] {""}
       *[other] , asistido
    }

preview-making = Creándose…
keep-title = Guardar
keep-keep = Guardar
keep-kept = ¡Listo!
keep-edit = Editar
keep-help = Los niveles guardados están en Packs de niveles.
