## The pack

workshop = Atelier

## 1-ground-rules

ground-rules = Règles de base
welcome-each-tile-here-is-one = Bienvenue ! Chaque tuile est un caractère d’un fichier texte. Ouvre un de ces niveaux dans l’éditeur, et modifie-le.
is-ground-12-and-slope-up = # est le sol. 12 et / sont des pentes, et = un sol qu’on traverse en sautant. Les arbres sont des virgules.
kills-falls-half-a-second-after = ^ tue. % tombe une demi-seconde après ton passage, puis revient.
b-breaks-to-a-spin-s = B se brise d’une toupie. S est un ressort, bon pour 8 tuiles.
x-is-a-false-wall-a = X est un false-wall, un faux mur. Une pièce isolée est un bon indice.
the-header-says-without-dash-and = L’en-tête dit without: dash, et & est un cadeau qui te le donne.
g-ends-the-level-the-goal = G finit le niveau. L’arrivée du haut a exit=secret, qu’un pack peut mener ailleurs.

## 2-bestiary

bestiary = Bestiaire
w-is-a-walker-the-line = W est un walker. La ligne glyph w: walker speed=60 crée son cousin pressé.
j-hops-at-you-and-f = J bondit vers toi et F pique. sight est leur portée de vue, en pixels.
r-charges-and-its-horns-turn = R charge, et ses cornes parent la toupie. Tombe-lui sur le dos.
a-is-armoured-a-spin-from = A est blindé : par-dessus, la toupie rebondit. Avec speed=0, c’est un marchepied.
t-spits-along-its-row-spin = T crache sur sa rangée. Une toupie de côté renvoie le tir.
l-is-a-lobber-each-seed = l est un lobber. Chaque graine est une marche, et range règle leur portée.

## 3-bells-and-keys

bells-and-keys = Cloches et clés
is-a-switch-and-is-a = ! est un interrupteur et | une grille. Ils sont liés, car tous deux ont channel=red.
a-gate-with-open-true-shuts = Une grille avec open=true se ferme quand on sonne, et peut servir de pont. Cette cloche a time=4.
k-opens-d-give-a-key = K ouvre D. Donne un colour à une clé et à une porte, et elles n’iront qu’ensemble.
text-0-is-a-warp-press-up = 0 est un portail : appuie sur haut. Il mène à l’autre qui a le même pair.
the-two-marks-are-a-room = Les deux _ forment une salle. Tant que tu es entre eux, la caméra ne montre rien d’autre.

## 4-on-track

on-track = Sur les rails
m-is-a-moving-wall-and = M est un mur mobile, et + son rail. Avec start=rider, il t’attend.
start-can-name-a-channel-too = start peut aussi nommer un canal. Cet ascenseur marche tant que la cloche bleue est active.
and-are-belts-with-a-direction = {"}"} et {"{"} sont des tapis, avec direction et speed. Un saut garde cette vitesse.
e-is-a-crusher-only-its = E est une presse. Seules ses dents blessent. phase décale la seconde.
x-is-a-saw-it-kills = x est une scie. Elle tue au contact, mais la toupie y rebondit.
when-both-ends-of-a-track = Quand les deux bouts d’un rail touchent le mur, il tourne en boucle.

## 5-orbs-and-beats

orbs-and-beats = Orbes et rythmes
is-an-orb-a-spin-on = @ est un orbe. Une toupie dessus t’élève de 4 tuiles et recharge le dash. Espace-les d’environ 7.
with-once-true-it-shatters-until = Avec once=true, il se brise jusqu’à ta prochaine vie.
aim-makes-it-throw-you-in = Avec aim, il te lance dans l’une des huit directions.
with-a-speed-it-follows-a = Avec speed, il suit un rail de +. Continue de rebondir, et il t’emmène.
n-is-a-blink-block-and = N est un bloc clignotant, et n a beat=2. Ils alternent.

## 6-knockabout

knockabout = Carambolage
q-is-a-ball-a-spin = Q est une boule. Une toupie la fait rouler sur 19 tuiles environ, par-dessus les pics et dans les ennemis.
it-rings-switches-too-where-you = Elle sonne aussi les cloches hors d’atteinte. La boule revient si tu réessaies.
is-a-bomb-and-z-is = $ est une bombe, et Z est fissuré. Envoie l’une dans l’autre. Le souffle ne te blesse pas.
it-throws-you-though-knock-this = Mais il te projette. Envoie celle-ci au mur et saute par-dessus. Elle a fuse=0.8.

## 7-rock-pools

rock-pools = Flaques de marée
is-water-it-needs-no-basin = ~ est de l’eau. Pas besoin de bassin : dessine-la n’importe où, même en l’air.
j-is-a-jelly-it-bounces = j est une méduse. Elle t’envoie à 8 tuiles de haut, et range est la longueur de sa nage.
p-is-a-puffer-it-flings = p est un poisson-globe. Il te repousse tout droit : fais la toupie juste après son sommet.
l-is-a-leaper-spin-it = l est un leaper. Une toupie pendant qu’il monte, et tu prends sa vitesse.
is-a-chaser-it-sets-off = _ est un chaser. Il part quand tu es sur sa route, et s’arrête après sa distance.

## 8-weather

weather = Météo
i-is-ice-a-run-up = I est de la glace. Avec de l’élan, on y va deux fois plus vite.
is-wind-blowing-up-it-carries = ' est du vent. S’il monte, il te porte. Maintiens bas pour y descendre.
with-direction-right-it-stretches-a = Avec direction=right, il allonge un saut.
s-is-a-swift-jump-as = s est un martinet. Saute à son passage, et d’une toupie il t’emmène.
a-chaser-can-go-sideways-too = Un chaser peut aussi aller de côté. Celui-ci a look=snow. Cours !

## 9-three-ways-up

three-ways-up = Trois façons de monter
y-is-a-spider-spin-it = y est une araignée. Une toupie, et elle te hisse jusqu’à son attache.
n-is-a-climber-each-spin = n est un climber. Chaque toupie le fait monter : il te mène en haut d’un mur nu.
w-is-a-wisp-it-follows = w est un wisp. Il te suit dans son range, et la toupie ne fait que l’étourdir : une marche qui t’accompagne.

## 10-six-rounds

six-rounds = Six manches
you-again-ow = Encore toi ?|Aïe !
right-on-time-tick-tock = Pile à l’heure.|Tic… tac.
come-closer-too-close = Approche.|Trop près !
catch-me-caught = Attrape-moi !|Attrapée.
shall-we-play-well-returned = On joue ?|Joli retour.
mrrp-purr = Mrrp ?|Ronron.
u-is-burr-a-round-is = U est Burr. Chaque round est un boss à part, avec ses hits et son text. Rebondis sur une graine, et tombe-lui dessus.
a-round-that-is-won-gives = Une manche gagnée donne une clé d’or : finis chacune par D. Y est Tock : envoie-lui une bombe dans le dos.
put-murk-in-the-third-row = Place Murk dans la troisième rangée d’eau. Rebondis sur son leurre, et frappe-le quand il bondit.
gale-perches-at-the-ends-of = Gale se perche aux deux bouts de son range. Rebondis sur une plume pour l’atteindre.
l-is-luna-her-gold-star = L est Luna. Son étoile d’or s’arrête environ 7 tuiles plus bas. Renvoie-la d’une toupie.
curl-needs-8-tiles-below-it = Il faut 8 tuiles sous le Repli. Rebondis sur les deux pattes et la queue, puis frappe le nez.
