## The pack

workshop = Oficina

## 1-ground-rules

ground-rules = Regras Básicas
welcome-each-tile-here-is-one = Olá! Cada bloco aqui é um caractere de um arquivo de texto. Abra qualquer uma destas fases no editor e mude.
is-ground-12-and-slope-up = # é chão. 12 e / são rampas, e = é um piso que se atravessa pulando. As árvores são vírgulas.
kills-falls-half-a-second-after = ^ mata. % cai meio segundo depois de pisado, e volta.
b-breaks-to-a-spin-s = B quebra com um giro. S é uma mola que sobe 8 blocos.
x-is-a-false-wall-a = X é uma false-wall, parede falsa. Uma moeda sozinha é uma boa pista.
the-header-says-without-dash-and = O cabeçalho diz without: dash, e & é um presente que o entrega.
g-ends-the-level-the-goal = G termina a fase. A chegada lá em cima tem exit=secret, que um pacote pode levar a outro lugar.

## 2-bestiary

bestiary = Bestiário
w-is-a-walker-the-line = W é um walker. A linha glyph w: walker speed=60 cria o primo apressado.
j-hops-at-you-and-f = J pula em você e F mergulha. sight é até onde enxergam, em pixels.
r-charges-and-its-horns-turn = R investe, e os chifres desviam o giro. Caia nas costas dele.
a-is-armoured-a-spin-from = A é blindado: um giro por cima só quica. Com speed=0, vira degrau.
t-spits-along-its-row-spin = T cospe ao longo da fileira. Gire no tiro pelo lado para devolver.
l-is-a-lobber-each-seed = l é um lobber. Cada semente é um degrau, e range define o alcance.

## 3-bells-and-keys

bells-and-keys = Sinos e Chaves
is-a-switch-and-is-a = ! é um interruptor e | é um portão. Agem juntos porque os dois têm channel=red.
a-gate-with-open-true-shuts = Um portão com open=true fecha ao toque e pode ser ponte. Este sino tem time=4.
k-opens-d-give-a-key = K abre D. Dê uma colour à chave e à porta, e uma só serve na outra.
text-0-is-a-warp-press-up = 0 é um portal: aperte para cima. Leva ao outro com o mesmo pair.
the-two-marks-are-a-room = As duas marcas _ formam uma sala. Entre elas, a câmera não mostra mais nada.

## 4-on-track

on-track = Nos Trilhos
m-is-a-moving-wall-and = M é uma parede móvel e + é o trilho. Com start=rider, ela espera você.
start-can-name-a-channel-too = start também aceita um canal. Este elevador anda enquanto o sino azul está ligado.
and-are-belts-with-a-direction = {"}"} e {"{"} são esteiras, com direction e speed. O pulo mantém essa velocidade.
e-is-a-crusher-only-its = E é uma prensa. Só os dentes ferem. phase tira a segunda do compasso.
x-is-a-saw-it-kills = x é uma serra. Mata ao toque, mas o giro quica nela.
when-both-ends-of-a-track = Se as duas pontas do trilho tocam a parede, ela anda em círculos.

## 5-orbs-and-beats

orbs-and-beats = Orbes e Ritmos
is-an-orb-a-spin-on = @ é um orbe. Girar nele sobe 4 blocos e recarrega o dash. Deixe uns 7 entre eles.
with-once-true-it-shatters-until = Com once=true, ele se quebra até a próxima vida.
aim-makes-it-throw-you-in = Com aim, ele lança você numa de oito direções.
with-a-speed-it-follows-a = Com speed, ele segue um trilho de +. Continue quicando, e ele leva você.
n-is-a-blink-block-and = N é um bloco pisca-pisca, e n tem beat=2. Eles se revezam.

## 6-knockabout

knockabout = Pancadaria
q-is-a-ball-a-spin = Q é uma bola. Um giro a faz rolar uns 19 blocos, sobre espinhos e contra inimigos.
it-rings-switches-too-where-you = Ela também toca interruptores aonde você não chega. A bola volta se você tentar de novo.
is-a-bomb-and-z-is = $ é uma bomba, e Z está rachado. Jogue uma no outro. A explosão não fere você.
it-throws-you-though-knock-this = Mas ela lança você. Mande esta para a parede e pule por cima. Ela tem fuse=0.8.

## 7-rock-pools

rock-pools = Piscinas Naturais
is-water-it-needs-no-basin = ~ é água. Não precisa de tanque: desenhe onde quiser, até no ar.
j-is-a-jelly-it-bounces = j é uma água-viva. Ela joga você 8 blocos para cima, e range é quanto ela nada.
p-is-a-puffer-it-flings = p é um baiacu. Ele arremessa você para longe dele: gire logo depois do topo.
l-is-a-leaper-spin-it = l é um leaper. Gire nele na subida e você pega a velocidade dele.
is-a-chaser-it-sets-off = _ é um chaser. Parte quando você entra no caminho e para após sua distance.

## 8-weather

weather = Clima
i-is-ice-a-run-up = I é gelo. Com embalo, dá para chegar ao dobro da velocidade.
is-wind-blowing-up-it-carries = ' é vento. Soprando para cima, carrega você. Segure para baixo para descer.
with-direction-right-it-stretches-a = Com direction=right, ele alonga o pulo.
s-is-a-swift-jump-as = s é um andorinhão. Pule quando ele passar, e um giro leva você junto.
a-chaser-can-go-sideways-too = Um chaser também anda de lado. Este tem look=snow. Corra!

## 9-three-ways-up

three-ways-up = Três Jeitos de Subir
y-is-a-spider-spin-it = y é uma aranha. Gire nela, e ela iça você até onde está presa.
n-is-a-climber-each-spin = n é um climber. Cada giro o faz subir, e ele guia você por uma parede lisa.
w-is-a-wisp-it-follows = w é um wisp. Segue você dentro do range, e o giro só o atordoa: um degrau que vai junto.

## 10-six-rounds

six-rounds = Seis Rodadas
you-again-ow = Você de novo?|Ai!
right-on-time-tick-tock = Bem na hora.|Tique… taque.
come-closer-too-close = Chegue mais perto.|Perto demais!
catch-me-caught = Me pega!|Pegou.
shall-we-play-well-returned = Vamos jogar?|Bela devolução.
mrrp-purr = Mrrp?|Ronrom.
u-is-burr-a-round-is = U é Burr. Cada round é um chefe à parte, com hits e text. Quique numa semente e caia nele.
a-round-that-is-won-gives = Vencer uma rodada dá uma chave dourada: feche cada uma com D. Y é Tock: jogue uma bomba nas costas dele.
put-murk-in-the-third-row = Ponha Murk na terceira fileira de água. Quique na isca e gire nele quando saltar.
gale-perches-at-the-ends-of = Gale pousa nas pontas do seu range. Quique numa pena para alcançá-la.
l-is-luna-her-gold-star = L é Luna. A estrela dourada para uns 7 blocos abaixo dela. Devolva girando.
curl-needs-8-tiles-below-it = O Enrosco precisa de 8 blocos abaixo. Quique nas duas patas e no rabo, depois gire no nariz.
