## The pack

workshop = Taller

## 1-ground-rules

ground-rules = Reglas básicas
welcome-each-tile-here-is-one = ¡Hola! Cada casilla es un carácter de un archivo de texto. Abre cualquiera de estos niveles en el editor y cámbialo.
is-ground-12-and-slope-up = # es tierra. 12 y / son cuestas, y = es un suelo que se atraviesa saltando. Los árboles son comas.
kills-falls-half-a-second-after = ^ mata. % cae medio segundo después de pisarlo, y vuelve.
b-breaks-to-a-spin-s = B se rompe con un giro. S es un muelle que sube 8 casillas.
x-is-a-false-wall-a = X es un false-wall, una pared falsa. Una moneda suelta es buena pista.
the-header-says-without-dash-and = La cabecera dice without: dash, y & es un regalo que te lo entrega.
g-ends-the-level-the-goal = G acaba el nivel. La meta de arriba tiene exit=secret, que un pack puede llevar a otro sitio.

## 2-bestiary

bestiary = Bestiario
w-is-a-walker-the-line = W es un walker. La línea glyph w: walker speed=60 crea a su primo con prisa.
j-hops-at-you-and-f = J salta hacia ti y F cae en picado. sight es hasta dónde ven, en píxeles.
r-charges-and-its-horns-turn = R embiste, y sus cuernos desvían el giro. Cáele en el lomo.
a-is-armoured-a-spin-from = A lleva armadura: un giro desde arriba solo rebota. Con speed=0 sirve de escalón.
t-spits-along-its-row-spin = T escupe por su fila. Gira de lado contra un disparo para devolverlo.
l-is-a-lobber-each-seed = l es un lobber. Cada semilla es un escalón, y range fija su alcance.

## 3-bells-and-keys

bells-and-keys = Campanas y llaves
is-a-switch-and-is-a = ! es un interruptor y | una reja. Van juntos porque ambos dicen channel=red.
a-gate-with-open-true-shuts = Una reja con open=true se cierra al sonar, y sirve de puente. Esta campana tiene time=4.
k-opens-d-give-a-key = K abre D. Dales un colour a llave y puerta, y solo encajarán entre sí.
text-0-is-a-warp-press-up = 0 es un portal: pulsa arriba. Lleva al otro con el mismo pair.
the-two-marks-are-a-room = Las dos marcas _ forman una sala. Mientras estés entre ellas, la cámara no muestra nada más.

## 4-on-track

on-track = Sobre raíles
m-is-a-moving-wall-and = M es una pared móvil y + su raíl. Con start=rider te espera.
start-can-name-a-channel-too = start también puede nombrar un canal. Este ascensor anda mientras suene la campana azul.
and-are-belts-with-a-direction = {"}"} y {"{"} son cintas, con direction y speed. Un salto conserva esa velocidad.
e-is-a-crusher-only-its = E es una prensa. Solo dañan sus dientes. phase desacompasa la segunda.
x-is-a-saw-it-kills = x es una sierra. Mata al tocarla, pero un giro rebota en ella.
when-both-ends-of-a-track = Si los dos extremos del raíl tocan la pared, da vueltas sin parar.

## 5-orbs-and-beats

orbs-and-beats = Orbes y ritmos
is-an-orb-a-spin-on = @ es un orbe. Girar en él te sube 4 casillas y devuelve el impulso. Ponlos a unas 7.
with-once-true-it-shatters-until = Con once=true se rompe hasta tu próxima vida.
aim-makes-it-throw-you-in = Con aim te lanza en una de ocho direcciones.
with-a-speed-it-follows-a = Con speed sigue un raíl de +. No dejes de rebotar, y te lleva.
n-is-a-blink-block-and = N es un bloque intermitente, y n tiene beat=2. Se turnan.

## 6-knockabout

knockabout = A porrazos
q-is-a-ball-a-spin = Q es una bola. Un giro la hace rodar unas 19 casillas, sobre pinchos y contra enemigos.
it-rings-switches-too-where-you = También toca interruptores a los que no llegas. La bola vuelve si reintentas.
is-a-bomb-and-z-is = $ es una bomba y Z está agrietado. Lanza una contra el otro. La explosión no te daña.
it-throws-you-though-knock-this = Pero te lanza. Manda esta a la pared y salta por encima. Tiene fuse=0.8.

## 7-rock-pools

rock-pools = Pozas de marea
is-water-it-needs-no-basin = ~ es agua. No necesita recipiente: dibújala donde sea, hasta en el aire.
j-is-a-jelly-it-bounces = j es una medusa. Te sube 8 casillas, y range es cuánto nada.
p-is-a-puffer-it-flings = p es un pez globo. Te lanza en dirección opuesta a él: gira justo al pasar su cima.
l-is-a-leaper-spin-it = l es un leaper. Gira contra él mientras sube y tomarás su velocidad.
is-a-chaser-it-sets-off = _ es un chaser. Arranca cuando estás en su camino y para tras su distance.

## 8-weather

weather = El tiempo
i-is-ice-a-run-up = I es hielo. Con carrerilla se alcanza el doble de velocidad.
is-wind-blowing-up-it-carries = ' es viento. Si sopla hacia arriba, te lleva. Mantén abajo para bajar.
with-direction-right-it-stretches-a = Con direction=right alarga un salto.
s-is-a-swift-jump-as = s es un vencejo. Salta cuando pase, y con un giro te lleva.
a-chaser-can-go-sideways-too = Un chaser también puede ir de lado. Este tiene look=snow. ¡Corre!

## 9-three-ways-up

three-ways-up = Tres formas de subir
y-is-a-spider-spin-it = y es una araña. Gira contra ella y te iza hasta donde cuelga.
n-is-a-climber-each-spin = n es un climber. Cada giro lo hace subir, y te guía por una pared lisa.
w-is-a-wisp-it-follows = w es un wisp. Te sigue dentro de su range, y un giro solo lo aturde: un escalón que te acompaña.

## 10-six-rounds

six-rounds = Seis asaltos
you-again-ow = ¿Otra vez tú?|¡Ay!
right-on-time-tick-tock = Justo a tiempo.|Tic… tac.
come-closer-too-close = Acércate.|¡No tanto!
catch-me-caught = ¡Atrápame!|Atrapada.
shall-we-play-well-returned = ¿Jugamos?|Buen resto.
mrrp-purr = ¿Mrrp?|Rrrr.
u-is-burr-a-round-is = U es Burr. Cada round es un jefe aparte, con sus hits y su text. Rebota en una semilla y cáele encima.
a-round-that-is-won-gives = Ganar un asalto da una llave dorada: cierra cada uno con D. Y es Tock: lánzale una bomba a la espalda.
put-murk-in-the-third-row = Pon a Murk en la tercera fila de agua. Rebota en su señuelo y gira contra él cuando salte.
gale-perches-at-the-ends-of = Gale se posa en los extremos de su range. Rebota en una pluma para alcanzarla.
l-is-luna-her-gold-star = L es Luna. Su estrella dorada se para unas 7 casillas bajo ella. Devuélvela girando.
curl-needs-8-tiles-below-it = El Rizo necesita 8 casillas debajo. Rebota en las dos patas y la cola, y gira contra la nariz.
