## The challenges

challenge-trials = Contra o tempo
challenge-trials-about = Uma fase, o relógio e um fantasma. Ganhe as quatro medalhas.
challenge-daily = Corrida do dia
challenge-daily-about = Três fases novas por dia, iguais para todo mundo.
challenge-endless = Sem fim
challenge-endless-about = Três vidas e fases novas cada vez mais difíceis.
challenge-courses = Maratonas
challenge-courses-about = Um mundo inteiro ou o jogo todo, num relógio só.
challenge-bosses = Só chefes
challenge-bosses-about = Todos os chefes, um atrás do outro.
challenge-one-life = Uma vida
challenge-one-life-about = O jogo todo. Morreu, acabou.
challenge-timed = { $count }/{ $total } com tempo
challenge-done = { $count }/{ $total } vencidos
challenge-locked = Ou abra todos em Assistências.

## Time attack

hint-race = Correr
hint-restart = Recomeçar já
medal-none = Nenhuma
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
medal-ghost = Fantasma
medal-next = { $medal } em { $time }
mark-no-deaths = Sem morrer
mark-all-coins = Todas as moedas
trial-ready = O relógio dispara quando você se mexer
trial-best = Seu recorde
trial-no-medals = Fase sem medalhas
trial-to-best = Seu recorde
trial-to-ghost = O fantasma
trial-again = Correr de novo
trial-choose-ghost = Escolher fantasma
trial-save = Salvar replay
trial-saved = Salvo como { $file }
rival-title = Contra quem vai correr?
rival-own = Seu recorde
rival-steady = O fantasma tranquilo
rival-fastest = O fantasma mais veloz
rival-friend = Seu colega
rival-nobody = Ninguém
rival-help = Para desafiar alguém, solte o replay nesta janela.

## Long runs

course-world = Mundo { $number }
course-game = O jogo todo
course-everything = Todas as fases
course-bosses = Só chefes
course-one-life = Uma vida
course-world-about = Um mundo, sem o segredo.
course-game-about = Do começo ao final.
course-everything-about = Com os segredos e tudo o que vem depois.
course-bosses-about = Todos os chefes, um atrás do outro.
course-one-life-about = Morreu, acabou.
course-levels =
    { $count ->
        [0] { $count } fases
        [one] { $count } fase
       *[other] { $count } fases
    }
course-locked = Alcance antes todas as fases.
run-restart = Reiniciar corrida
run-leave = Sair da corrida
run-sure = Desistir desta corrida?
run-go-on = Continuar
run-again = De novo
run-level-time = Esta fase
run-total = Total
run-best = Recorde!
run-complete = Concluída!
run-over = Acabou
run-saved = Replay salvo como { $file }
run-copy = Copiar
run-copied = Copiado: { $line }
run-making = Criando uma fase…
run-making-about = Todas são testadas até o fim antes de chegar a você.

## Generated levels

daily-title = Corrida do dia, { $date }
daily-when = Muda à meia-noite UTC
daily-weekdays = S T Q Q S S D
daily-waiting = Por correr
daily-missed = Ainda aberta
daily-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
daily-longest = Recorde: { $days }
daily-nothing-to-copy = Termine antes a corrida deste dia.
daily-boast =
    Kado do dia { $date }: { $time } ({ $times }), { $deaths ->
        [0] sem mortes
        [one] 1 morte
       *[other] { $deaths } mortes
    }{ $streak ->
        [0] {""}
       *[other] , sequência de { $streak }
    }{ $assisted ->
        [0] {""}
       *[other] , assistido
    }

endless-title = Sem fim: { $seed }
endless-depth = Andar { $depth }
endless-level = Fase { $number }
endless-best = Seu recorde
endless-never = Nada ainda
endless-ladder = Dificuldade por fase
endless-seed = Semente
endless-new-seed = Nova semente
endless-best-seed = A do recorde
endless-type = Digite uma semente
endless-about = Mesma semente, mesmas fases.
endless-boast =
    Kado Sem fim, semente “{ $seed }”: andar { $depth } em { $time }{ $assisted ->
        [0] {""}
       *[other] , assistido
    }

preview-making = Criando…
keep-title = Guardar
keep-keep = Guardar
keep-kept = Pronto!
keep-edit = Editar
keep-help = As fases guardadas ficam em Pacotes de fases.
