language-name = Português (Brasil)

title-play = Começar
title-continue = Continuar
title-challenges = Desafios
title-packs = Pacotes de fases
title-extras = Extras
title-options = Opções
title-credits = Créditos
title-quit = Sair
title-demo = Aperte qualquer botão

hint-select = Escolher
hint-back = Voltar
hint-next = Avançar
hint-skip = Pular
hint-play = Jogar
hint-resume = Continuar
hint-pause = Pausa
menu-back = Voltar

credits-thanks = Valeu por jogar!
credits-font = Fonte pequena
credits-font-by = Baseada na Fusion Pixel, de TakWolf
credits-engine = Feito com
credits-engine-by = Rust, Bevy e bevy_ecs_tilemap

world-meadow = Prado do Musgo
world-works = Abismo Mecânico
world-sky = Torres Estreladas
boss-burr = Burr
boss-tock = Tock
boss-luna = Luna
boss-murk = Murk
boss-gale = Gale
boss-curl = O Enrosco
par = Meta { $time }
hud-ticks =
    { $ticks ->
        [0] { $ticks } tiques
        [one] { $ticks } tique
       *[other] { $ticks } tiques
    }

gift-dash = Você ganhou o dash!
gift-dash-how =
    Segure uma direção e aperte.
    Pousar ou quicar recarrega.
gift-wall-jump = Você ganhou o pulo na parede!
gift-wall-jump-how =
    Pule na parede e aperte de novo.
    Então é pra isso que servem as garras.
gift-jump = Você ganhou o pulo!
gift-jump-how = Segure para ir mais alto.
gift-spin = Você ganhou o giro!
gift-spin-how = Acerta tudo ao seu redor.
gift-drop = Você ganhou a descida!
gift-drop-how = Aperte os dois para atravessar um piso fino.
gift-bounce = Você ganhou o quique!
gift-bounce-how = Gire contra algo no ar.

pause-resume = Continuar
pause-retry = Voltar ao checkpoint
pause-restart = Reiniciar fase
pause-leave = Sair da fase
pause-away = Aperte um botão para jogar
pause-show-me = Me mostra
show-looking = Procurando o caminho mais fácil… Se você assistir, este tempo conta como assistido.
show-no-way = Nenhum caminho encontrado daqui. Tente depois de “Voltar ao checkpoint”.
show-caption = O caminho mais fácil
show-my-turn = Minha vez
show-slower = Mais lento
show-faster = Mais rápido

results-title = { $level }: feito!
results-time = Tempo
results-best = Novo recorde!
results-assisted = Assistido
results-par = Meta
results-coins = Moedas
results-gems = Gemas
results-deaths = Mortes
results-continue = Continuar
results-again = Jogar de novo

option-music = Música
option-effects = Efeitos sonoros
option-language = Idioma / Language
option-full-screen = Tela cheia
option-timer = Cronômetro
option-ghost = Fantasma do recorde
option-rumble = Vibração do controle
option-controls = Comandos
option-assists = Assistências
option-on = Sim
option-off = Não

assist-speed = Velocidade do jogo
assist-invincible = Invencível
assist-dashes = Dashes infinitos
assist-calm = Sem tremor nem clarões
assist-open = Abrir todos os desafios
assist-note =
    Use o que deixar o jogo divertido para você.
    As três primeiras marcam o tempo com uma pena.

action-left = Esquerda
action-right = Direita
action-up = Cima
action-down = Baixo
action-jump = Pulo
action-spin = Giro
action-dash = Dash
action-retry = Tentar de novo
action-restart = Recomeçar
controls-reset = Restaurar padrão
controls-note = As setas, Enter e Esc sempre valem nos menus.
controls-press = Aperte a nova tecla ou botão ({ $seconds })
pad-connected = Controle conectado
pad-lost = Controle desconectado

pack-by = De { $author }
pack-old-time = Antes: { $time }
pack-hidden-exit = Tem outra saída
pack-needs-secret = Ainda há algo escondido
pack-needs-level = Conclua antes { $level }
pack-needs-gems =
    { $count ->
        [one] Ache mais { $count } gema
       *[other] Ache mais { $count } gemas
    }
pack-needs-coins =
    { $count ->
        [one] Ache mais { $count } moeda
       *[other] Ache mais { $count } moedas
    }
pack-needs-cleared =
    { $count ->
        [one] Conclua mais { $count } fase
       *[other] Conclua mais { $count } fases
    }

scarves-title = Cachecóis
scarves-new = Cachecol novo!
scarves-own = O de Sempre
scarves-wear = Usar
scarves-worn = Kado está usando
scarves-spent = Sem dash, ele também fica azul

reload-done = Recarregado
reload-faults =
    { $count ->
        [one] { $count } erro
       *[other] { $count } erros
    }
reload-unavailable = Salvar o arquivo não vai recarregá-lo: { $cause }
record-impossible = um replay exige jogar desde o início, sem mudar as assistências

store-restored = Um arquivo salvo estava danificado, e a última cópia boa está em uso. O danificado ficou como { $file }
store-lost = Um arquivo salvo estava danificado e não tinha cópia boa. Ele ficou como { $file }
store-missing = { $file } sumiu, e a última cópia boa está em uso.
store-newer = Sem salvar: { $file } é de um Kado mais novo e fica como está.
store-unreadable = Sem salvar: não dá para usar { $file }: { $cause }
store-not-written = Não foi possível salvar { $file }: { $cause }

title-editor = Editor de fases

title-lab = Laboratório de colisão

inspect-hitbox = Caixa
inspect-melee = Golpe
inspect-sample = Canto
inspect-contact = Contato
inspect-grid = Grade
inspect-rewind = Voltar
inspect-step = Passo
