## The pack

code-art-music-and-levels = Código, arte, música y niveles
the-kado-project = El proyecto Kado
mossy-meadow = Prado Musgoso
clockwork-deep = Sima Mecánica
spilled-sea = Mar Derramado
frost-fold = Pliegue Helado
starlit-spires = Torres Estrelladas
the-fourth-corner = La Cuarta Esquina
moss-green = Verde Musgo
polished-brass = Latón Pulido
deep-sea-pink = Rosa Abisal
candy-cane = Bastón de Caramelo
moonlight = Luz de Luna
marmalade = Mermelada
cherry-blossom = Flor de Cerezo
watermelon = Sandía
tiger = Tigre
rainbow = Arcoíris
grans-knitting = Tejida por la Abu

## The story

opening-1 = El mundo es un cuadrado, con una piedra en cada esquina para que no se levante. En una de ellas, a un gatito le gusta echar la siesta.
opening-2 = Una noche, Burr, Tock y Luna se llevaron una piedra cada uno, y el mundo empezó a rizarse.
opening-3 =
    En un rizo no hay quien duerma.
    Kado salió a enderezar las cosas.
burr-1 =
    Burr solo quería algo que se estuviera quieto.
    Kado se la cambió por un palo buenísimo.
burr-2 =
    Una piedra, y cómo pesaba.
    Bajo la hierba, algo hacía tictac.
tock-1 =
    Tock necesitaba una pesa para el gran reloj.
    Bolt se ofreció, y nunca se ha sentido tan puntual.
tock-2 = Pero el rizo había volcado el mar entero sobre el camino. Kado, conviene recordarlo, es un gato.
murk-1 = Murk no tenía piedra. Tenía una lámpara, y nadie le había dicho jamás que era bonita.
murk-2 =
    «Servirá», dijo la Abu, y pasó la página.
    Kado se fue goteando hacia la nieve.
gale-1 = Gale tampoco tenía piedra, pero había visto pasar una. Iba hacia arriba. Se ofreció a llevar a Kado.
gale-2 = Pip dijo que les echaba una carrera hasta la cima, y se cree que va muy bien.
ending-1 =
    Tres piedras volvieron a casa,
    y tres esquinas quedaron lisas otra vez.
ending-2 =
    Pero la cuarta seguía rizándose.
    Allí nadie había visto nunca una piedra.
ending-3 =
    Kado bostezó y se sentó en su sitio de siempre.
    El mundo quedó perfectamente liso.
corner-1 = Había un inconveniente. Kado no podría levantarse nunca más. Ni para cenar.
corner-2 =
    La Abu ocupó el sitio y sacó las agujas.
    «Una bufanda», dijo. «Luego me voy a casa».
corner-3 =
    Algo tiraba desde abajo.
    Kado saltó el borde para decirle un par de cosas.
true-1 =
    El Rizo era un gato viejísimo, hecho de noche,
    que solo intentaba dormir un poco.
true-2 =
    Allá abajo, el mundo era la única manta.
    Kado lo entendió, y sabía de un sitio más cálido.
true-3 =
    Cabían los dos, si uno se ponía encima.
    El mundo nunca había estado tan liso.
true-4 =
    Ahora se turnan. Cuando Kado sale,
    el Rizo sube y se estira sobre todas las cosas.
true-5 =
    Quizá lo hayas notado. Pasa cada anochecer.
    Que duermas bien.

## 1-1-first-steps

first-steps = Primeros pasos
up-already-i-took-the-stairs = ¿Ya arriba? Yo vine por la escalera. No hay escalera.
five-orbs-no-landing-i-do = Cinco orbes sin tocar el suelo. ¡Yo lo hago antes de desayunar!
anything-you-can-spin-you-can = Si puedes golpearlo girando, puedes rebotar en ello.

## 1-2-spring-fever

spring-fever = Muelles en flor
i-once-bounced-so-high-that = Una vez reboté tan alto que caí en martes.
i-came-for-the-shiny-thing = Vine por eso que brilla ahí arriba. En primavera, creo.

## 1-3-the-old-well

the-old-well = El viejo pozo
wishing-well-wishes-are-collected-at = Pozo de los deseos. Los deseos se recogen en el fondo.
claws-you-have-had-them-all = Garras. Siempre las has tenido. Prueba con la pared.
there-is-a-cellar-under-that = Hay un sótano bajo ese pozo. Lo he soñado.

## 1-4-hill-and-hollow

hill-and-hollow = Loma y hondonada
mind-the-locals-then-step-on = Ojo con los vecinos. Y luego, písalos.
a-room-behind-that-wall-and = ¡Una sala tras esa pared, y sin puerta! Lo miré dos veces.
i-leaned-on-that-wall-once = Una vez me apoyé en esa pared y caí un buen rato.

## 1-5-tailwind

tailwind = Viento en popa
a-dash-goes-the-way-you = El impulso va hacia donde apuntes. Arriba también vale.
lost-property-one-gust-of-wind = Objetos perdidos: una ráfaga de viento. Preguntar arriba.
every-bounce-gives-the-dash-back = Cada rebote te devuelve el impulso.
that-scarf-was-never-for-warmth = Esa bufanda nunca fue para abrigar, cielo.
dash-on-the-ground-then-jump = Impulso en el suelo y LUEGO salto. Lo llamo «el Pip».

## 1-6-skittles

skittles = Bolos
forty-years-champion-the-trick-is = Cuarenta años campeona. El truco es darle a la bola.

## 1-7-seed-stairs

seed-stairs = Escalera de semillas
seeds-stop-at-the-top-for = Las semillas se paran arriba a echar una cabezada. Písalas entonces.
bounce-first-dash-after-keep-up = Primero rebote, luego impulso. ¡Espabila, tortuga!

## 1-8-head-over-heels

head-over-heels = Patas arriba
race-you-through-the-quarry-through = ¡Carrera a través de la cantera! A través, he dicho.
jump-at-the-blocks-and-keep = Salta contra los bloques y no dejes de girar.
the-way-on-is-down-dig = Se sigue por abajo. Cava. Yo superviso.
been-here-ages = Llevo aquí siglos.
hold-forward-every-bounce-gets-faster = Mantén adelante: ¡cada rebote va más rápido!
i-won-i-am-only-panting = He ganado. Solo jadeo por educación.

## 1-9-burrs-hollow

burrs-hollow = La guarida de Burr
mine-i-found-it-under-a = ¡Mía! La encontré en una esquina.|¡Eh! Esas semillas no son escalones.|Ya pensaba irme rodando.
two-seeds-in-a-row-you = ¿Dos semillas seguidas? No podrás.|Has podido.|¡Deja de demostrarlo!|¡Es una voltereta táctica!
now-i-am-prickly-prickli-er = Ahora sí que pincho. Pincho MÁS.|¡Ay! ¡Mi lado bueno!|Ese era mi otro lado bueno.|Llévatela. Solo quería algo que abrazar.
bounce-off-his-seeds-then-land = Rebota en sus semillas y cáele encima. Cuidado con el césped.

## 1-10-firefly-marsh

firefly-marsh = Ciénaga de luces
you-found-my-quiet-place-the = Has encontrado mi rincón tranquilo. Aquí las luces se van de paseo.
spin-a-resting-firefly-and-it = Gira contra una luciérnaga quieta y te mostrará el camino.

## 2-1-all-aboard

all-aboard = Viajeros al tren
notice-the-floor-will-depart-as = AVISO: El suelo efectuará su salida en cuanto lo pise.
the-express-jump-as-it-stops = ¡El exprés! Salta cuando frene y te lanzará.
change-here-for-the-other-ferry = Transbordo al otro ferri. Cuidado con el hueco.

## 2-2-three-keys

three-keys = Tres llaves
for-safety-the-three-keys-are = Por seguridad, las tres llaves se guardan en tres sitios inseguros.
spin-a-shot-to-return-it = Gira contra un disparo para devolverlo al remitente.

## 2-3-rust-and-dust

rust-and-dust = Óxido y polvo
a-spin-from-above-only-bounces = Un giro desde arriba solo rebota en un casco.
this-floor-is-rated-for-half = Este suelo está homologado para medio segundo. Feliz estancia.
i-remember-when-all-this-was = Antes todo esto era suelo.

## 2-4-piston-alley

piston-alley = Callejón del pistón
caution-visitors-must-keep-their-original = ATENCIÓN: Los visitantes deben conservar su grosor original.
i-napped-on-that-big-hammer = Me dormí en ese martillo grande. Desperté en otro sitio.
waiting-area-on-the-orbs-please = Sala de espera: sobre los orbes. No deje de rebotar.

## 2-5-the-long-haul

the-long-haul = Largo recorrido
this-service-is-for-freight-cats = Este servicio es de mercancías. Los gatos, por arriba.
i-walked-it-was-quicker = Yo vine a pie. Era más rápido.
saws-ahead-they-bounce-if-you = Sierras. Se rebota en ellas, si giras antes.

## 2-6-rush-hour

rush-hour = Hora punta
stand-on-the-right-walk-on = Espere a la derecha. Camine por la izquierda. No vuele.
run-with-the-belt-and-never = Corre con la cinta y no sueltes. Yo tengo abono.
wrong-way-carry-on = Dirección contraria. Continúe.

## 2-7-the-belfry

the-belfry = El campanario
please-ring-for-service-there-is = Llame para ser atendido. No atendemos. Llame, por favor.
was-that-all-you-i-was = ¿Todo eso eras tú? Casi me había dormido.
some-bells-wear-off-listen-for = Algunas campanas duran poco. Escucha el tictac.

## 2-8-short-fuse

short-fuse = Mecha corta
do-not-spin-the-bombs-especially = No gire contra las bombas. Y menos hacia esa pared.
go-on-i-never-liked-that = Adelante. Nunca me gustó esa casa.
parcels-only-sender-walks = Solo paquetes. El remitente va a pie.

## 2-9-tock

tock = Tock
you-are-four-seconds-late-not = Llegas cuatro segundos tarde.|¡La llave no! Ahí tengo cosquillas.|¡Dos veces! Esto es muy irregular.|Receso. De una sala exacta.
next-on-the-schedule-flatten-cat = Siguiente punto del día: aplastar gato.|Eso no estaba en la agenda.|Eso tampoco.|Me estoy adelantando. Hacia la salida.
the-stone-keeps-my-swing-true = La piedra me da el compás. ¡Se acabó el tiempo!|Tic.|…¿Tac?|Está bien. Buscaré otra pesa.
notice-do-not-spin-bombs-into = AVISO: No lance bombas a la parte trasera del reloj.

## 2-10-the-sawmill

the-sawmill = El aserradero
days-without-an-accident-0-days = Días sin accidentes: 0. Días abiertos: 0. ¡Adelante!
i-used-to-be-taller = Yo antes era más alto.
staff-shuttle-spin-to-board = Transporte de personal. Gire para subir.

## 3-1-the-hanging-sea

the-hanging-sea = El mar colgante
i-left-the-sea-just-here = Dejé el mar justo aquí. Alguien lo ha puesto ahí arriba.
dash-along-the-top-then-jump = Impulso por la superficie y salto. ¡Reboto como una piedra!

## 3-2-jelly-bloom

jelly-bloom = Marea de medusas
spin-on-their-tops-they-like = Gira sobre ellas. Les gusta. Por debajo… no tanto.

## 3-3-puff-and-away

puff-and-away = Soplar y volar
notice-this-fish-has-no-safe = AVISO: Este pez no tiene lado seguro.
jump-right-over-it-and-spin = Sáltalo por encima y gira al caer por detrás.
i-was-fired-out-of-three = A mí me dispararon tres a la vez. Nadie lo vio.

## 3-4-the-wreck

the-wreck = El naufragio
the-hatch-is-locked-the-key = La escotilla, cerrada. La llave, en el mástil. ¡Marineros!
there-is-a-draught-down-there = Ahí abajo hay corriente. Muy a la izquierda. Zzz.

## 3-5-salmon-stairs

salmon-stairs = Escala de salmones
spin-on-them-on-the-way = Gira sobre ellos cuando SUBEN. Se lo enseñé yo.
catch-that-one-under-water-i = A ese píllalo bajo el agua. Yo lo hice. Tardé un día en caer.

## 3-6-the-trench

the-trench = La fosa
notice-the-sea-has-holes-in = Aviso: el mar tiene agujeros. Cuidado con los huecos.
wake-me-when-we-reach-the = Despiértame al llegar al fondo. O no.

## 3-7-the-locks

the-locks = Las esclusas
notice-in-water-a-bounce-goes = Aviso: en el agua, un rebote sube el triple.

## 3-8-high-tide

high-tide = Marea alta
tide-is-due-i-would-not = Va a subir la marea. Yo que tú no me entretendría.
if-you-fall-spin-on-the = Si caes, gira sobre la marea. Yo me caigo a propósito.
sea-cave-closes-at-high-water = Cueva marina. Cierra con la pleamar.

## 3-9-murk

murk = Murk
ooh-a-visitor-do-touch-the = Uy, visita. Toca, toca la lucecita.|¡La barriga no!|Es una luz muy BONITA.|Sube la marea. Y yo con ella.
nobody-ever-stays-for-dinner-you = Nadie se queda nunca a cenar.|Se supone que la cena ERES tú.|Quédate al postre, al menos.|Baja conmigo. Hay una humedad divina.
no-jumping-down-here-just-me = Aquí no se salta. Solo estamos los peces globo y yo.|¿Quién ha tirado ese gato?|¡Basta de ayudar, peces!|Solo quería compañía.|Toma mi lámpara. No me da tanto miedo la oscuridad.
bounce-on-the-light-step-aside = Rebota en la luz… apártate… cosquillas en la barriga…

## 3-10-the-sea-overhead

the-sea-overhead = Mar por techo
the-fish-are-up-there-i = Los peces están ahí arriba. No pienso pensar en ello.

## 4-1-thin-ice

thin-ice = Hielo fino
race-you-brakes-are-for-people = ¡Te echo una carrera! Frenar es para quien tiene tiempo.
i-meant-to-stop-here-the = Quería parar justo aquí. El árbol ayudó.

## 4-2-air-mail

air-mail = Correo aéreo
notice-parcels-wait-past-the-nest = AVISO: Los paquetes esperan tras el nido. Salte y gire para su recogida.
sorting-office-parcels-float-until-called = Oficina de reparto. Paquetes: floten hasta que se les llame.
a-parcel-oh-it-is-only = ¡Un paquete! Ah. Solo eres tú.

## 4-3-silk-road

silk-road = Ruta de la seda
they-only-want-to-go-home = Solo quieren volver a casa. Gira, y te llevan.
the-lift-is-on-its-way = Ya viene el ascensor. Tiene ocho patas.

## 4-4-temple-of-winds

temple-of-winds = Templo del viento
somebody-has-left-every-door-in = Alguien se ha dejado todas las puertas abiertas.
the-wind-goes-on-past-the = El viento sigue más allá de la reja. Tú podrías. Yo no pienso.

## 4-5-the-north-face

the-north-face = La cara norte
spin-it-it-runs-up-spin = Giras, sube, giras otra vez. Yo ni miro abajo.

## 4-6-curling-club

curling-club = Club de curling
club-rule-1-the-stones-explode = Norma 1 del club: las piedras explotan. Norma 2: véase la 1.
three-in-a-row-go-on = ¡Tres seguidas! Dale. El mérito me lo llevo yo.

## 4-7-the-crevasse

the-crevasse = La grieta
i-dropped-a-stitch-down-there = Se me escapó un punto ahí abajo. Mira a ver si lo ves.

## 4-8-avalanche

avalanche = Avalancha
notice-no-loud-noises-such-as = Aviso: prohibido hacer ruido. Por ejemplo, al aterrizar.
notice-the-mountain-has-moved-maps = AVISO: La montaña se ha movido. Los mapas ya no valen.

## 4-9-gale

gale = Gale
who-who-dares-i-hear-every = ¿Uh? ¿Quién osa? Oigo cada pisada.|¡Mis propias plumas! Qué grosería.|Más alto, pues.|Con la próxima torre no podrás.
this-time-i-shall-simply-move = Esta vez me moveré, sin más.|¡Me he movido! ¡Tú lo has visto!|Necesito aire.
hoo-oh-dear-that-was-the = ¡UUH!… Vaya. Ese era el ulular de las avalanchas.|No te quedes atrás.|¡Los gatos no vuelan!|¿O sí?|Toma una pluma. Las demás ya las has pisado.
she-hears-you-jump-ride-her = Te oye saltar. ¡Mejor súbete a sus plumas! Yo lo haría.

## 4-10-snowflake

snowflake = Copo de nieve
no-two-are-alike-this-one = ¡No hay dos iguales! Este es más grande que yo. Por poco.

## 5-1-star-lanterns

star-lanterns = Faroles de estrellas
one-bounce-each-in-my-day = Un rebote cada uno. En mis tiempos los faroles duraban.
i-used-them-all-on-the = Los gasté todos a la ida. Viví allí una semana.

## 5-2-night-flock

night-flock = Bandada nocturna
notice-bats-are-not-stairs-please = AVISO: Los murciélagos no son escalones. Úselos de uno en uno.

## 5-3-moonward-spire

moonward-spire = Aguja a la luna
the-lift-goes-up-if-you = El ascensor sube si no paras de darle. Qué cansancio.

## 5-4-thorn-cloister

thorn-cloister = Claustro de espinas
notice-arrows-are-for-guidance-only = AVISO: Las flechas son orientativas. Algunas, vengativas.
one-arrow-points-at-a-bare = Una flecha apunta a una pared lisa. Soñé que era blandita.

## 5-5-twinkle-bridge

twinkle-bridge = Puente titilante
they-built-half-a-bridge-twice = Hicieron medio puente dos veces. Más barato, decían.

## 5-6-house-of-doors

house-of-doors = Casa de las puertas
a-short-cut-i-have-been = ¡Un atajo! Llevo tomándolo desde el martes.
press-up-at-a-door-any = Pulsa arriba ante una puerta. La que sea. Llevo días perdida.

## 5-7-tagalong

tagalong = Perrito faldero
it-follows-me-because-im-famous = Me sigue porque soy famoso. Mis fans son mi gran apoyo.

## 5-8-top-of-the-sky

top-of-the-sky = La cima del cielo
last-one-up-is-a-dog = Perro el último. Te doy ventaja.
top-of-the-sky-mind-your = La cima del cielo. Ojo con la cabeza. Llevo aquí desde la merienda.

## 5-9-luna

lunas-roost = El nido de Luna
i-took-the-floor-away-it = He quitado el suelo. Era tan vulgar.|¡Era un regalo! Deja de devolver cosas.|Calentamiento. Eso era el calentamiento.
two-can-play-at-that-my = A eso sé jugar yo también. Saco yo.|¡Fuera! Ha sido claramente fuera.|No estoy menguando. Menguando estás tú.
match-point-little-cat-nobody-has = Punto de partido, minino.|Nadie se había quedado despierto a jugar.|Toma la piedra. ¿Mañana a la misma hora?
spin-the-gold-ones-back-she = Devuélvele las doradas girando. Nunca pilló una indirecta.

## 5-10-return-to-sender

return-to-sender = Al remitente
notice-unwanted-post-may-be-returned = AVISO: El correo no deseado puede devolverse. Gire de lado contra él.

## 6-1-keepy-uppy

keepy-uppy = Toques
spin-it-chase-it-spin-it = Giras, la sigues, giras. Mi récord es uno.

## 6-2-catapult

catapult = Catapulta
notice-do-not-jump-off-as = AVISO: No salte cuando frene. Llegaría usted muy lejos.

## 6-3-skipping-stone

skipping-stone = Hacer la rana
flat-stones-skip-round-cats-skip = Las piedras planas rebotan. Los gatos redondos también, si giran.
notice-to-go-up-hold-down = AVISO: Para subir, mantenga abajo. Luego gire.

## 6-4-whiteout

whiteout = Ventisca
when-it-comes-spin-in-its = Cuando llegue, gírale en la cara. Lo odia.
this-one-is-coming-the-other = Esta viene de frente. Hala, por encima.

## 6-5-comet

comet = Cometa
they-say-it-can-be-done = Dicen que se puede sin tocar el suelo. Lo digo yo, mucho.

## 6-6-the-curl

the-curl = El Rizo
mm-who-is-standing-on-my = Mm. ¿Quién pisa mi manta?|¿Me acabas de tocar la nariz?|Cinco siglos más…
i-had-it-nearly-tucked-in = Ya casi me había arropado. Y entonces: tic, tac.|Toda la noche. Y la noche SOY yo.|Probaré del otro lado.
one-little-tug-and-the-sea = Un tironcito, y se me cayó el mar encima.|Patas mojadas. ¿Sabes lo que es eso?|Ah. Lo sabes.
and-this-corner-is-freezing-it = Y esta esquina está helada.|Nunca es lo bastante grande, ¿verdad?|Estoy tan, tan cansado.
all-i-want-is-one-nap = SOLO QUIERO UNA SIESTA.|Tú tienes un sitio. Lo he visto. Le da el sol.|Yo nunca he tenido un sitio.|Cuatro esquinas, y ninguna calentita.|…¿Compartirlo? Nunca nadie… zzz.
paw-paw-tail-then-the-nose = Pata, pata, cola y nariz. Sin aterrizar. Vale con cualquier gato.
