## The pack

code-art-music-and-levels = Código, arte, música e fases
the-kado-project = O projeto Kado
mossy-meadow = Prado do Musgo
clockwork-deep = Abismo Mecânico
spilled-sea = Mar Derramado
frost-fold = Dobra Gelada
starlit-spires = Torres Estreladas
the-fourth-corner = O Quarto Canto
moss-green = Verde-Musgo
polished-brass = Latão Polido
deep-sea-pink = Rosa Abissal
candy-cane = Bengala Doce
moonlight = Luar
marmalade = Geleia de Laranja
cherry-blossom = Flor de Cerejeira
watermelon = Melancia
tiger = Tigre
rainbow = Arco-Íris
grans-knitting = Tricô da Vovó

## The story

opening-1 = O mundo é um quadrado, que as pedras dos cantos mantêm esticado. Num dos cantos, um gatinho gosta de cochilar.
opening-2 = Uma noite, Burr, Tock e Luna levaram uma pedra cada um, e o mundo começou a se enroscar.
opening-3 =
    Ninguém cochila num mundo enroscado.
    Kado partiu para endireitar as coisas.
burr-1 =
    Burr só queria algo que ficasse parado.
    Kado deu em troca um graveto excelente.
burr-2 =
    Uma pedra, e como pesava.
    Debaixo da grama, algo fazia tique-taque.
tock-1 =
    Tock precisava de um peso para o grande relógio.
    Bolt se ofereceu, e nunca se sentiu tão pontual.
tock-2 = Mas o enrosco tinha entornado o mar inteiro na estrada. Kado, é bom lembrar, é um gato.
murk-1 = Murk não tinha pedra. Tinha uma lâmpada, e ninguém jamais tinha dito que era bonita.
murk-2 =
    “Serve”, disse a Vovó, e virou a página.
    Kado saiu pingando rumo à neve.
gale-1 = Gale também não tinha pedra, mas tinha visto uma passar. Subindo. Ela ofereceu carona.
gale-2 =
    Pip disse que apostava corrida até o topo,
    e consta que está indo muito bem.
ending-1 =
    Três pedras voltaram para casa,
    e três cantos ficaram lisos de novo.
ending-2 =
    Mas o quarto continuava se enroscando.
    Ninguém nunca tinha visto pedra ali.
ending-3 =
    Kado bocejou e sentou no lugar de sempre.
    O mundo ficou perfeitamente liso.
corner-1 = Havia um porém. Kado nunca mais poderia se levantar. Nem para jantar.
corner-2 =
    A Vovó sentou no lugar e pegou o tricô.
    “Um cachecol”, disse. “Depois vou para casa.”
corner-3 =
    Alguma coisa puxava lá de baixo.
    Kado desceu pela borda para ter uma conversinha.
true-1 =
    O Enrosco era um gato muito velho, feito de noite,
    que só estava tentando dormir um pouco.
true-2 =
    Lá embaixo, o mundo era o único cobertor.
    Kado entendeu, e sabia de um lugar mais quente.
true-3 =
    Cabiam os dois, se um ficasse por cima.
    O mundo nunca esteve tão liso.
true-4 =
    Hoje eles se revezam. Quando Kado sai,
    o Enrosco sobe e se espreguiça por cima de tudo.
true-5 =
    Talvez você já tenha notado. Acontece toda noite.
    Durma bem.

## 1-1-first-steps

first-steps = Primeiros Passos
up-already-i-took-the-stairs = Já subiu? Eu vim de escada. Não tem escada.
five-orbs-no-landing-i-do = Cinco orbes sem pousar. Faço isso antes do café!
anything-you-can-spin-you-can = Se dá para acertar girando, dá para quicar.

## 1-2-spring-fever

spring-fever = Mola Mania
i-once-bounced-so-high-that = Uma vez quiquei tão alto que caí numa terça.
i-came-for-the-shiny-thing = Vim buscar aquilo que brilha lá em cima. Na primavera, acho.

## 1-3-the-old-well

the-old-well = O Velho Poço
wishing-well-wishes-are-collected-at = Poço dos desejos. Retire seu desejo no fundo.
claws-you-have-had-them-all = Garras. Você sempre teve. Tente a parede.
there-is-a-cellar-under-that = Tem um porão debaixo desse poço. Eu sonhei.

## 1-4-hill-and-hollow

hill-and-hollow = Morro e Vale
mind-the-locals-then-step-on = Respeite os moradores. Depois pise neles.
a-room-behind-that-wall-and = Uma sala atrás da parede, e sem porta! Conferi duas vezes.
i-leaned-on-that-wall-once = Uma vez encostei nessa parede e caí um tempão.

## 1-5-tailwind

tailwind = Vento em Popa
a-dash-goes-the-way-you = O dash vai na direção que você segura. Cima é uma direção.
lost-property-one-gust-of-wind = Achados e perdidos: uma rajada de vento. Tratar lá em cima.
every-bounce-gives-the-dash-back = Todo quique recarrega o dash.
that-scarf-was-never-for-warmth = Esse cachecol nunca foi para esquentar, meu bem.
dash-on-the-ground-then-jump = Dash no chão, DEPOIS pulo. Eu chamo de “o Pip”.

## 1-6-skittles

skittles = Boliche
forty-years-champion-the-trick-is = Quarenta anos campeã. O truque é acertar a bola.

## 1-7-seed-stairs

seed-stairs = Escada de Sementes
seeds-stop-at-the-top-for = As sementes param lá no alto para um cochilo. Pise nessa hora.
bounce-first-dash-after-keep-up = Primeiro quique, depois dash. Anda, lesma!

## 1-8-head-over-heels

head-over-heels = De Pernas pro Ar
race-you-through-the-quarry-through = Corrida através da pedreira! Através, eu disse.
jump-at-the-blocks-and-keep = Pule nos blocos e continue girando.
the-way-on-is-down-dig = O caminho é para baixo. Cave. Eu supervisiono.
been-here-ages = Cheguei faz tempo.
hold-forward-every-bounce-gets-faster = Segure para a frente: cada quique acelera!
i-won-i-am-only-panting = Ganhei. Só estou ofegante por educação.

## 1-9-burrs-hollow

burrs-hollow = A Toca de Burr
mine-i-found-it-under-a = É minha! Achei num canto.|Ei! Semente não é degrau.|Eu já ia sair rolando mesmo.
two-seeds-in-a-row-you = Duas sementes seguidas? Duvido.|Conseguiu.|Pare de provar!|Isto é uma cambalhota tática!
now-i-am-prickly-prickli-er = Agora eu espeto. Espeto MAIS.|Ai! Meu lado bom!|Esse era meu outro lado bom.|Leve. Eu só queria algo para abraçar.
bounce-off-his-seeds-then-land = Quique nas sementes e caia em cima dele. Cuidado com a grama.

## 1-10-firefly-marsh

firefly-marsh = Brejo dos Vaga-lumes
you-found-my-quiet-place-the = Você achou meu cantinho. As luzes daqui saem passeando.
spin-a-resting-firefly-and-it = Gire num vaga-lume parado, e ele mostra o caminho.

## 2-1-all-aboard

all-aboard = Todos a Bordo
notice-the-floor-will-depart-as = AVISO: O piso partirá assim que for pisado.
the-express-jump-as-it-stops = O expresso! Pule quando ele frear e você sai voando.
change-here-for-the-other-ferry = Baldeação para a outra balsa. Cuidado com o vão.

## 2-2-three-keys

three-keys = Três Chaves
for-safety-the-three-keys-are = Por segurança, as três chaves ficam em três lugares inseguros.
spin-a-shot-to-return-it = Gire num tiro para devolvê-lo ao remetente.

## 2-3-rust-and-dust

rust-and-dust = Ferrugem e Pó
a-spin-from-above-only-bounces = Um giro por cima só quica no capacete.
this-floor-is-rated-for-half = Este piso tem garantia de meio segundo. Boa estadia.
i-remember-when-all-this-was = No meu tempo, isso tudo era chão.

## 2-4-piston-alley

piston-alley = Beco dos Pistões
caution-visitors-must-keep-their-original = ATENÇÃO: Os visitantes devem manter a espessura original.
i-napped-on-that-big-hammer = Cochilei naquele martelão. Acordei em outro lugar.
waiting-area-on-the-orbs-please = Sala de espera: nos orbes. Favor continuar quicando.

## 2-5-the-long-haul

the-long-haul = Longo Percurso
this-service-is-for-freight-cats = Serviço exclusivo de carga. Gatos vão por cima.
i-walked-it-was-quicker = Vim a pé. Foi mais rápido.
saws-ahead-they-bounce-if-you = Serras à frente. Dá para quicar, se girar antes.

## 2-6-rush-hour

rush-hour = Hora do Rush
stand-on-the-right-walk-on = Pare à direita. Ande à esquerda. Não voe.
run-with-the-belt-and-never = Corra com a esteira e não solte. Eu tenho passe livre.
wrong-way-carry-on = Contramão. Prossiga.

## 2-7-the-belfry

the-belfry = O Campanário
please-ring-for-service-there-is = Toque para ser atendido. Não há atendimento. Favor tocar.
was-that-all-you-i-was = Tudo isso foi você? Eu estava quase dormindo.
some-bells-wear-off-listen-for = Alguns sinos duram pouco. Ouça o tique-taque.

## 2-8-short-fuse

short-fuse = Pavio Curto
do-not-spin-the-bombs-especially = Não gire nas bombas. Muito menos na direção daquela parede.
go-on-i-never-liked-that = Vá em frente. Nunca gostei daquela casa.
parcels-only-sender-walks = Só encomendas. O remetente vai a pé.

## 2-9-tock

tock = Tock
you-are-four-seconds-late-not = Quatro segundos de atraso.|Na chave não! Tenho cócegas aí.|Duas vezes! Isso é muito irregular.|Intervalo. De exatamente uma sala.
next-on-the-schedule-flatten-cat = Próximo item da agenda: achatar gato.|Isso não estava na agenda.|Nem isso.|Estou adiantando. A minha saída.
the-stone-keeps-my-swing-true = A pedra acerta meu pêndulo. Tempo esgotado!|Tique.|…Taque?|Está bem. Arranjo outro peso.
notice-do-not-spin-bombs-into = AVISO: Não lance bombas nas costas do relógio.

## 2-10-the-sawmill

the-sawmill = A Serraria
days-without-an-accident-0-days = Dias sem acidentes: 0. Dias de operação: 0. Boas-vindas!
i-used-to-be-taller = Eu já fui mais alto.
staff-shuttle-spin-to-board = Transporte de funcionários. Gire para embarcar.

## 3-1-the-hanging-sea

the-hanging-sea = O Mar Suspenso
i-left-the-sea-just-here = Deixei o mar bem aqui. Alguém guardou lá em cima.
dash-along-the-top-then-jump = Dash na superfície, depois pule. Eu quico feito pedrinha!

## 3-2-jelly-bloom

jelly-bloom = Flor de Água-viva
spin-on-their-tops-they-like = Gire em cima delas. Elas gostam. Por baixo… nem tanto.

## 3-3-puff-and-away

puff-and-away = Inflou, Voou
notice-this-fish-has-no-safe = AVISO: Este peixe não tem lado seguro.
jump-right-over-it-and-spin = Pule por cima e gire ao descer atrás dele.
i-was-fired-out-of-three = Já fui disparado por três de uma vez. Ninguém viu.

## 3-4-the-wreck

the-wreck = O Naufrágio
the-hatch-is-locked-the-key = A escotilha, trancada. A chave, no mastro. Marinheiros!
there-is-a-draught-down-there = Tem um ventinho lá embaixo. Bem à esquerda. Zzz.

## 3-5-salmon-stairs

salmon-stairs = Escada de Salmões
spin-on-them-on-the-way = Gire neles na SUBIDA. Fui eu que ensinei.
catch-that-one-under-water-i = Pegue aquele debaixo d'água. Já fiz isso. Levei um dia para pousar.

## 3-6-the-trench

the-trench = A Fossa
notice-the-sea-has-holes-in = Aviso: o mar tem buracos. Cuidado com os vãos.
wake-me-when-we-reach-the = Me acorde quando chegar ao fundo. Ou não.

## 3-7-the-locks

the-locks = As Eclusas
notice-in-water-a-bounce-goes = Aviso: na água, o quique sobe o triplo.

## 3-8-high-tide

high-tide = Maré Alta
tide-is-due-i-would-not = A maré vem aí. Eu não ficaria de bobeira.
if-you-fall-spin-on-the = Se cair, gire na maré. Eu caio de propósito.
sea-cave-closes-at-high-water = Gruta marinha. Fecha na maré alta.

## 3-9-murk

murk = Murk
ooh-a-visitor-do-touch-the = Oba, visita. Pode tocar na luzinha.|Na barriga não!|É uma luz muito BONITA.|A maré vem vindo. E eu também.
nobody-ever-stays-for-dinner-you = Ninguém nunca fica para o jantar.|Era para você SER o jantar.|Fique para a sobremesa, pelo menos.|Vamos descer. Está uma umidade ótima.
no-jumping-down-here-just-me = Aqui ninguém pula. Só eu e os baiacus.|Quem jogou esse gato?|Parem de ajudar, baiacus!|Eu só queria companhia.|Fique com a lâmpada. Nem tenho tanto medo do escuro.
bounce-on-the-light-step-aside = Quique na luz… saia de lado… cócegas na barriga…

## 3-10-the-sea-overhead

the-sea-overhead = O Mar no Teto
the-fish-are-up-there-i = Os peixes estão lá em cima. Prefiro não pensar nisso.

## 4-1-thin-ice

thin-ice = Gelo Fino
race-you-brakes-are-for-people = Aposto corrida! Freio é para quem tem tempo.
i-meant-to-stop-here-the = Eu queria parar aqui mesmo. A árvore ajudou.

## 4-2-air-mail

air-mail = Correio Aéreo
notice-parcels-wait-past-the-nest = AVISO: Encomendas aguardam após o ninho. Pule e gire para a coleta.
sorting-office-parcels-float-until-called = Centro de triagem. Encomendas, flutuem até a chamada.
a-parcel-oh-it-is-only = Uma encomenda! Ah. É só você.

## 4-3-silk-road

silk-road = Rota da Seda
they-only-want-to-go-home = Elas só querem ir para casa. Gire, e elas levam você.
the-lift-is-on-its-way = O elevador já vem. Tem oito pernas.

## 4-4-temple-of-winds

temple-of-winds = Templo dos Ventos
somebody-has-left-every-door-in = Alguém deixou todas as portas daqui abertas.
the-wind-goes-on-past-the = O vento segue além do portão. Você também podia. Eu não vou.

## 4-5-the-north-face

the-north-face = A Face Norte
spin-it-it-runs-up-spin = Gire, ele sobe, gire de novo. Eu nem olho para baixo.

## 4-6-curling-club

curling-club = Clube de Curling
club-rule-1-the-stones-explode = Regra 1 do clube: as pedras explodem. Regra 2: veja a regra 1.
three-in-a-row-go-on = Três seguidas! Vai lá. O crédito fica comigo.

## 4-7-the-crevasse

the-crevasse = A Fenda
i-dropped-a-stitch-down-there = Deixei cair um ponto do tricô aí. Veja se acha.

## 4-8-avalanche

avalanche = Avalanche
notice-no-loud-noises-such-as = Aviso: proibido fazer barulho. Pousar, por exemplo.
notice-the-mountain-has-moved-maps = AVISO: A montanha mudou de lugar. Os mapas estão errados.

## 4-9-gale

gale = Gale
who-who-dares-i-hear-every = Uh? Quem ousa? Eu ouço cada passo.|Minhas próprias penas! Que grosseria.|Mais alto, então.|Da próxima torre você não passa.
this-time-i-shall-simply-move = Desta vez eu simplesmente saio do lugar.|Eu saí! Você viu que eu saí!|Preciso de ar.
hoo-oh-dear-that-was-the = UUH!… Ai, ai. Esse era o pio da avalanche.|Não fique para trás.|Gatos não voam!|Voam?|Leve uma pena. Nas outras você já pisou.
she-hears-you-jump-ride-her = Ela ouve você pular. Vá pelas penas dela! Eu iria.

## 4-10-snowflake

snowflake = Floco de Neve
no-two-are-alike-this-one = Não há dois iguais! Este é maior que eu. Por pouco.

## 5-1-star-lanterns

star-lanterns = Lanternas Estelares
one-bounce-each-in-my-day = Um quique cada. No meu tempo, lanterna durava.
i-used-them-all-on-the = Gastei todas na ida. Morei lá uma semana.

## 5-2-night-flock

night-flock = Revoada Noturna
notice-bats-are-not-stairs-please = AVISO: Morcegos não são degraus. Use um de cada vez.

## 5-3-moonward-spire

moonward-spire = Torre para a Lua
the-lift-goes-up-if-you = O elevador sobe se você ficar batendo. Que canseira.

## 5-4-thorn-cloister

thorn-cloister = Claustro de Espinhos
notice-arrows-are-for-guidance-only = AVISO: As setas são indicativas. Algumas, vingativas.
one-arrow-points-at-a-bare = Uma seta aponta para uma parede lisa. Sonhei que era fofa.

## 5-5-twinkle-bridge

twinkle-bridge = Ponte Pisca-pisca
they-built-half-a-bridge-twice = Fizeram meia ponte duas vezes. Mais barato, disseram.

## 5-6-house-of-doors

house-of-doors = Casa das Portas
a-short-cut-i-have-been = Um atalho! Estou nele desde terça.
press-up-at-a-door-any = Aperte para cima numa porta. Qualquer uma. Estou perdida há dias.

## 5-7-tagalong

tagalong = Chiclete
it-follows-me-because-im-famous = Ele me segue porque sou famoso. Meus fãs são meu apoio.

## 5-8-top-of-the-sky

top-of-the-sky = O Topo do Céu
last-one-up-is-a-dog = Quem chegar por último é cachorro. Te dou vantagem.
top-of-the-sky-mind-your = O topo do céu. Cuidado com a cabeça. Estou aqui desde o lanche.

## 5-9-luna

lunas-roost = O Poleiro de Luna
i-took-the-floor-away-it = Tirei o chão. Era tão comum.|Era um presente! Pare de devolver as coisas.|Aquecimento. Isso foi o aquecimento.
two-can-play-at-that-my = Também sei jogar. Meu saque.|Fora! Foi claramente fora.|Não estou minguando. Você é que está.
match-point-little-cat-nobody-has = Match point, gatinho.|Ninguém nunca ficou acordado para brincar.|Leve a pedra. Amanhã à noite, mesma hora?
spin-the-gold-ones-back-she = Devolva as douradas girando. Ela nunca entendeu indireta.

## 5-10-return-to-sender

return-to-sender = Volta ao Remetente
notice-unwanted-post-may-be-returned = AVISO: Correio indesejado pode ser devolvido. Gire nele pelo lado.

## 6-1-keepy-uppy

keepy-uppy = Embaixadinha
spin-it-chase-it-spin-it = Gire, corra atrás, gire. Meu recorde é um.

## 6-2-catapult

catapult = Catapulta
notice-do-not-jump-off-as = AVISO: Não pule na freada. Você iria muito longe.

## 6-3-skipping-stone

skipping-stone = Pedra Quicante
flat-stones-skip-round-cats-skip = Pedra chata quica. Gato redondo também, se girar.
notice-to-go-up-hold-down = AVISO: Para subir, segure para baixo. Depois gire.

## 6-4-whiteout

whiteout = Nevasca
when-it-comes-spin-in-its = Quando ela vier, gire na cara dela. Ela odeia.
this-one-is-coming-the-other = Esta vem do outro lado. Passe por cima.

## 6-5-comet

comet = Cometa
they-say-it-can-be-done = Dizem que dá para fazer sem pousar. Eu digo bastante.

## 6-6-the-curl

the-curl = O Enrosco
mm-who-is-standing-on-my = Hum. Quem está pisando no meu cobertor?|Você cutucou meu nariz?|Só mais cinco séculos…
i-had-it-nearly-tucked-in = Eu estava quase coberto. Aí: tique, taque.|A noite inteira. E a noite SOU eu.|Vou tentar do outro lado.
one-little-tug-and-the-sea = Um puxãozinho, e o mar caiu em mim.|Patas molhadas. Sabe o que é isso?|Ah. Você sabe.
and-this-corner-is-freezing-it = E este canto está gelado.|Nunca é grande o bastante, né?|Estou tão, tão cansado.
all-i-want-is-one-nap = EU SÓ QUERO UM COCHILO.|Você tem um cantinho. Eu vi. Bate sol.|Eu nunca tive um cantinho.|Quatro cantos, e nenhum quentinho.|…Dividir? Ninguém nunca… zzz.
paw-paw-tail-then-the-nose = Pata, pata, rabo e nariz. Sem pousar. Funciona com qualquer gato.
