## The pack

code-art-music-and-levels = Code, images, musique et niveaux
the-kado-project = Le projet Kado
mossy-meadow = Pré Moussu
clockwork-deep = Gouffre à Rouages
spilled-sea = Mer Renversée
frost-fold = Pli de Givre
starlit-spires = Flèches Étoilées
the-fourth-corner = Le Quatrième Coin
moss-green = Vert Mousse
polished-brass = Laiton Poli
deep-sea-pink = Rose des Abysses
candy-cane = Sucre d’Orge
moonlight = Clair de Lune
marmalade = Marmelade
cherry-blossom = Fleur de Cerisier
watermelon = Pastèque
tiger = Tigre
rainbow = Arc-en-ciel
grans-knitting = Tricot de Mamie

## The story

opening-1 = Le monde est un carré, tenu à plat par ses pierres d’angle. Dans un coin, un petit chat aime faire la sieste.
opening-2 = Une nuit, Burr, Tock et Luna prirent chacun une pierre, et le monde se mit à se replier.
opening-3 =
    Personne ne peut dormir sur un repli.
    Kado partit remettre les choses à plat.
burr-1 =
    Burr voulait juste une chose qui reste en place.
    Kado la lui échangea contre un très bon bâton.
burr-2 =
    Une pierre, et elle était lourde.
    Quelque part sous l’herbe, on entendait un tic-tac.
tock-1 = Tock avait besoin d’un poids pour la grande horloge. Bolt se dévoua, et ne s’est jamais senti si ponctuel.
tock-2 = Mais le repli avait renversé toute la mer sur la route. Kado, rappelons-le, est un chat.
murk-1 = Murk n’avait pas de pierre. Il avait une lampe, et personne ne lui avait jamais dit qu’elle était jolie.
murk-2 =
    « Ça ira », dit Mamie en tournant une page.
    Kado partit vers la neige en dégoulinant.
gale-1 = Gale non plus n’avait pas de pierre, mais en avait vu passer une. Vers le haut. Elle proposa de faire le taxi.
gale-2 =
    Pip déclara qu’il serait le premier en haut.
    Aux dernières nouvelles, il avance bien.
ending-1 =
    Trois pierres rentrèrent chez elles,
    et trois coins se remirent à plat.
ending-2 =
    Mais le quatrième se repliait toujours.
    Personne n’y avait jamais vu de pierre.
ending-3 =
    Kado bâilla, et s’assit à sa place habituelle.
    Le monde était parfaitement plat.
corner-1 = Il y avait un inconvénient. Kado ne pourrait plus jamais se lever. Même pour dîner.
corner-2 =
    Mamie prit la place, et sortit son tricot.
    « Une écharpe, dit-elle. Après, je rentre. »
corner-3 =
    En dessous, quelque chose tirait.
    Kado passa le bord pour lui dire deux mots.
true-1 =
    Le Repli était un très vieux chat, fait de nuit,
    qui n’avait jamais cherché qu’à dormir un peu.
true-2 =
    Là-dessous, le monde était la seule couverture.
    Kado comprit, et connaissait un coin plus chaud.
true-3 =
    Il y avait de la place pour deux, l’un sur l’autre.
    Jamais le monde n’avait été aussi plat.
true-4 =
    Depuis, ils se relaient. Quand Kado sort,
    le Repli monte, et s’étire sur toute chose.
true-5 =
    Tu l’as peut-être remarqué. Ça arrive tous les soirs.
    Dors bien.

## 1-1-first-steps

first-steps = Premiers pas
up-already-i-took-the-stairs = Déjà en haut ? J’ai pris l’escalier. Il n’y a pas d’escalier.
five-orbs-no-landing-i-do = Cinq orbes sans atterrir. Je fais ça avant le petit-déj !
anything-you-can-spin-you-can = Tout ce que ta toupie touche peut te faire rebondir.

## 1-2-spring-fever

spring-fever = Ça fait ressort
i-once-bounced-so-high-that = Un jour, j’ai rebondi si haut que je suis tombé un mardi.
i-came-for-the-shiny-thing = Je suis là pour le truc qui brille, là-haut. Depuis le printemps, je crois.

## 1-3-the-old-well

the-old-well = Le vieux puits
wishing-well-wishes-are-collected-at = Puits à souhaits. Les souhaits sont à retirer au fond.
claws-you-have-had-them-all = Des griffes. Tu en as depuis toujours. Essaie le mur.
there-is-a-cellar-under-that = Il y a une cave sous ce puits. Je l’ai rêvé.

## 1-4-hill-and-hollow

hill-and-hollow = Par monts et par vaux
mind-the-locals-then-step-on = Salue les gens du coin. Puis marche-leur dessus.
a-room-behind-that-wall-and = Une salle derrière ce mur, et pas de porte ! J’ai vérifié deux fois.
i-leaned-on-that-wall-once = Un jour, j’ai pris appui sur ce mur. La chute fut longue.

## 1-5-tailwind

tailwind = Vent arrière
a-dash-goes-the-way-you = Le dash suit ta direction. Le haut est une direction.
lost-property-one-gust-of-wind = Objets trouvés : une rafale de vent. S’adresser à l’étage.
every-bounce-gives-the-dash-back = Chaque rebond recharge le dash.
that-scarf-was-never-for-warmth = Cette écharpe n’a jamais servi à tenir chaud, mon chou.
dash-on-the-ground-then-jump = Dash au sol, PUIS saut. J’appelle ça le Pip.

## 1-6-skittles

skittles = Jeu de quilles
forty-years-champion-the-trick-is = Championne quarante ans de suite. Le secret, c’est de taper la boule.

## 1-7-seed-stairs

seed-stairs = Escalier de graines
seeds-stop-at-the-top-for = En haut, les graines font un petit somme. Marche dessus à ce moment-là.
bounce-first-dash-after-keep-up = Rebond d’abord, dash ensuite. Suis un peu, escargot !

## 1-8-head-over-heels

head-over-heels = La tête en bas
race-you-through-the-quarry-through = On fait la course à travers la carrière ! À travers, j’ai dit.
jump-at-the-blocks-and-keep = Saute sur les blocs, et enchaîne les toupies.
the-way-on-is-down-dig = La suite est en bas. Creuse. Je supervise.
been-here-ages = Ça fait des heures que je suis là.
hold-forward-every-bounce-gets-faster = Maintiens vers l’avant : chaque rebond accélère !
i-won-i-am-only-panting = J’ai gagné. Je ne souffle que par politesse.

## 1-9-burrs-hollow

burrs-hollow = Le creux de Burr
mine-i-found-it-under-a = À moi ! Je l’ai trouvée dans un coin.|Hé ! Ces graines ne sont pas des marches.|J’allais rouler ailleurs, de toute façon.
two-seeds-in-a-row-you = Deux graines de suite ? Tu ne peux pas.|Tu peux.|Arrête de le prouver !|C’est une roulade tactique !
now-i-am-prickly-prickli-er = Maintenant, je pique. Je pique PLUS.|Aïe ! Mon bon profil !|C’était mon autre bon profil.|Prends-la. Je voulais juste un truc à câliner.
bounce-off-his-seeds-then-land = Rebondis sur ses graines, puis tombe-lui dessus. Attention à la pelouse.

## 1-10-firefly-marsh

firefly-marsh = Marais aux lucioles
you-found-my-quiet-place-the = Tu as trouvé mon coin tranquille. Ici, les lumières se baladent.
spin-a-resting-firefly-and-it = Une toupie sur une luciole au repos, et elle te montre le chemin.

## 2-1-all-aboard

all-aboard = En voiture !
notice-the-floor-will-depart-as = AVIS : Le sol partira dès que vous serez dessus.
the-express-jump-as-it-stops = L’express ! Saute quand il s’arrête, et il te projette.
change-here-for-the-other-ferry = Correspondance pour l’autre bac. Attention à la marche.

## 2-2-three-keys

three-keys = Trois clés
for-safety-the-three-keys-are = Par sécurité, les trois clés sont rangées en trois lieux peu sûrs.
spin-a-shot-to-return-it = Une toupie sur un tir le renvoie à l’expéditeur.

## 2-3-rust-and-dust

rust-and-dust = Rouille et poussière
a-spin-from-above-only-bounces = Par-dessus, une toupie ne fait que rebondir sur un casque.
this-floor-is-rated-for-half = Ce sol est garanti une demi-seconde. Bon séjour.
i-remember-when-all-this-was = De mon temps, tout ça, c’était du sol.

## 2-4-piston-alley

piston-alley = Allée des pistons
caution-visitors-must-keep-their-original = ATTENTION : Les visiteurs sont priés de garder leur épaisseur d’origine.
i-napped-on-that-big-hammer = J’ai fait la sieste sur ce gros marteau. Le réveil était ailleurs.
waiting-area-on-the-orbs-please = Salle d’attente : sur les orbes. Merci de rebondir.

## 2-5-the-long-haul

the-long-haul = Long-courrier
this-service-is-for-freight-cats = Service réservé au fret. Les chats passent par-dessus.
i-walked-it-was-quicker = Je suis venue à pied. C’était plus rapide.
saws-ahead-they-bounce-if-you = Scies en vue. On y rebondit, avec une toupie.

## 2-6-rush-hour

rush-hour = Heure de pointe
stand-on-the-right-walk-on = Tenez votre droite. Marchez à gauche. Ne volez pas.
run-with-the-belt-and-never = Cours avec le tapis et ne lâche rien. Moi, j’ai un abonnement.
wrong-way-carry-on = Sens interdit. Continuez.

## 2-7-the-belfry

the-belfry = Le beffroi
please-ring-for-service-there-is = Sonnez pour être servi. Il n’y a pas de service. Merci de sonner.
was-that-all-you-i-was = C’était toi, tout ça ? Je dormais presque.
some-bells-wear-off-listen-for = Certaines cloches ne durent pas. Écoute le tic-tac.

## 2-8-short-fuse

short-fuse = Mèche courte
do-not-spin-the-bombs-especially = Pas de toupie sur les bombes. Surtout pas vers ce mur.
go-on-i-never-liked-that = Vas-y. Je n’ai jamais aimé cette maison.
parcels-only-sender-walks = Colis uniquement. L’expéditeur marche.

## 2-9-tock

tock = Tock
you-are-four-seconds-late-not = Tu as quatre secondes de retard.|Pas la clé ! Je suis chatouilleux.|Deux fois ! C’est très irrégulier.|Pause. D’une salle, précisément.
next-on-the-schedule-flatten-cat = Point suivant : aplatir le chat.|Ce n’était pas au programme.|Ça non plus.|J’avance. Vers la sortie.
the-stone-keeps-my-swing-true = La pierre règle mon balancier. Temps écoulé !|Tic.|… Tac ?|Soit. Je trouverai un autre poids.
notice-do-not-spin-bombs-into = AVIS : Ne pas envoyer de bombes dans le dos de l’horloge.

## 2-10-the-sawmill

the-sawmill = La scierie
days-without-an-accident-0-days = Jours sans accident : 0. Jours d’ouverture : 0. Bienvenue !
i-used-to-be-taller = J’étais plus grand, avant.
staff-shuttle-spin-to-board = Navette du personnel. Toupie pour monter.

## 3-1-the-hanging-sea

the-hanging-sea = La mer suspendue
i-left-the-sea-just-here = J’avais laissé la mer ici. Quelqu’un l’a rangée là-haut.
dash-along-the-top-then-jump = Dash à la surface, puis saute. Je ricoche comme un galet !

## 3-2-jelly-bloom

jelly-bloom = Méduses en fleur
spin-on-their-tops-they-like = Fais la toupie sur leur tête. Elles adorent. Par-dessous… moins.

## 3-3-puff-and-away

puff-and-away = Gonflé à bloc
notice-this-fish-has-no-safe = AVIS : Ce poisson n’a pas de bon bout.
jump-right-over-it-and-spin = Saute par-dessus, et fais la toupie en retombant derrière.
i-was-fired-out-of-three = Trois m’ont propulsé en même temps. Personne n’a vu.

## 3-4-the-wreck

the-wreck = L’épave
the-hatch-is-locked-the-key = L’écoutille est fermée. La clé est en haut du mât. Ah, les marins !
there-is-a-draught-down-there = Il y a un courant d’air, en bas. Tout à gauche. Zzz.

## 3-5-salmon-stairs

salmon-stairs = Échelle à saumons
spin-on-them-on-the-way = Fais la toupie quand ils MONTENT. C’est moi qui leur ai appris.
catch-that-one-under-water-i = Attrape celui-là sous l’eau. Je l’ai fait. J’ai mis un jour à retomber.

## 3-6-the-trench

the-trench = La fosse
notice-the-sea-has-holes-in = Avis : la mer a des trous. Attention où vous nagez.
wake-me-when-we-reach-the = Réveille-moi quand on touche le fond. Ou pas.

## 3-7-the-locks

the-locks = Les écluses
notice-in-water-a-bounce-goes = Avis : dans l’eau, un rebond monte trois fois plus haut.

## 3-8-high-tide

high-tide = Marée haute
tide-is-due-i-would-not = La marée arrive. À ta place, je ne traînerais pas.
if-you-fall-spin-on-the = Si tu tombes, fais la toupie sur la marée. Moi, je tombe exprès.
sea-cave-closes-at-high-water = Grotte marine. Ferme à marée haute.

## 3-9-murk

murk = Murk
ooh-a-visitor-do-touch-the = Ooh, de la visite. Touche donc la jolie lumière.|Pas le bidon !|C’est une très JOLIE lumière.|La marée monte. Moi aussi.
nobody-ever-stays-for-dinner-you = Personne ne reste jamais dîner.|Le dîner, c’est censé être TOI.|Reste au moins pour le dessert.|Descends donc. Il y fait bon et humide.
no-jumping-down-here-just-me = Ici, on ne saute pas. Il n’y a que moi et les poissons-globes.|Qui a lancé ce chat ?|Arrêtez d’aider, les globes !|Je voulais juste de la compagnie.|Prends ma lampe. Je n’ai pas si peur du noir.
bounce-on-the-light-step-aside = Rebondis sur la lumière… écarte-toi… chatouille le bidon…

## 3-10-the-sea-overhead

the-sea-overhead = La mer au plafond
the-fish-are-up-there-i = Les poissons sont là-haut. Je préfère ne pas y penser.

## 4-1-thin-ice

thin-ice = Glace fragile
race-you-brakes-are-for-people = On fait la course ! Freiner, c’est pour ceux qui ont le temps.
i-meant-to-stop-here-the = Je comptais m’arrêter ici. L’arbre a aidé.

## 4-2-air-mail

air-mail = Par avion
notice-parcels-wait-past-the-nest = AVIS : Les colis attendent après le nid. Saut, puis toupie pour la levée.
sorting-office-parcels-float-until-called = Centre de tri. Colis, flottez jusqu’à l’appel.
a-parcel-oh-it-is-only = Un colis ! Ah. Ce n’est que toi.

## 4-3-silk-road

silk-road = Route de la soie
they-only-want-to-go-home = Elles veulent juste rentrer. Une toupie, et elles t’emmènent.
the-lift-is-on-its-way = L’ascenseur arrive. Il a huit pattes.

## 4-4-temple-of-winds

temple-of-winds = Temple des vents
somebody-has-left-every-door-in = Quelqu’un a laissé toutes les portes ouvertes, ici.
the-wind-goes-on-past-the = Le vent continue après la grille. Tu pourrais aussi. Moi, non.

## 4-5-the-north-face

the-north-face = La face nord
spin-it-it-runs-up-spin = Toupie, il grimpe, re-toupie. Je ne regarde même pas en bas.

## 4-6-curling-club

curling-club = Club de curling
club-rule-1-the-stones-explode = Règle 1 du club : les pierres explosent. Règle 2 : voir règle 1.
three-in-a-row-go-on = Trois d’affilée ! Vas-y. Je prendrai les bravos.

## 4-7-the-crevasse

the-crevasse = La crevasse
i-dropped-a-stitch-down-there = J’ai laissé tomber une maille là-dedans. Ouvre l’œil.

## 4-8-avalanche

avalanche = Avalanche
notice-no-loud-noises-such-as = Avis : pas de bruit. Atterrir en est un.
notice-the-mountain-has-moved-maps = AVIS : La montagne a bougé. Les cartes sont désormais fausses.

## 4-9-gale

gale = Gale
who-who-dares-i-hear-every = Hou ? Où es-tu ? J’entends chaque pas.|Mes propres plumes ! Quel toupet.|Plus haut, alors.|Tu n’atteindras jamais la tour suivante.
this-time-i-shall-simply-move = Cette fois, je vais tout simplement bouger.|J’ai bougé ! Tu m’as vue bouger !|J’ai besoin d’air.
hoo-oh-dear-that-was-the = HOU ! … Oups. C’était le cri à avalanches.|Suis un peu, voyons.|Les chats ne volent pas !|Si ?|Prends une plume. Tu as piétiné les autres.
she-hears-you-jump-ride-her = Elle t’entend sauter. Monte plutôt sur ses plumes ! Moi, je le ferais.

## 4-10-snowflake

snowflake = Flocon
no-two-are-alike-this-one = Pas deux pareils ! Celui-ci est plus grand que moi. De peu.

## 5-1-star-lanterns

star-lanterns = Lanternes d’étoiles
one-bounce-each-in-my-day = Un rebond chacune. De mon temps, une lanterne, ça durait.
i-used-them-all-on-the = Je les ai toutes usées à l’aller. J’ai vécu là-bas une semaine.

## 5-2-night-flock

night-flock = Vol de nuit
notice-bats-are-not-stairs-please = AVIS : Les chauves-souris ne sont pas des marches. Une seule à la fois.

## 5-3-moonward-spire

moonward-spire = Flèche vers la lune
the-lift-goes-up-if-you = L’ascenseur monte tant qu’on tape dessus. C’est épuisant.

## 5-4-thorn-cloister

thorn-cloister = Cloître d’épines
notice-arrows-are-for-guidance-only = AVIS : Les flèches sont indicatives. Certaines sont vindicatives.
one-arrow-points-at-a-bare = Une flèche vise un mur nu. J’ai rêvé qu’il était moelleux.

## 5-5-twinkle-bridge

twinkle-bridge = Pont clignotant
they-built-half-a-bridge-twice = Ils ont bâti deux fois un demi-pont. Moins cher, paraît-il.

## 5-6-house-of-doors

house-of-doors = Maison des portes
a-short-cut-i-have-been = Un raccourci ! Je le prends depuis mardi.
press-up-at-a-door-any = Appuie sur haut devant une porte. N’importe laquelle. J’erre depuis des jours.

## 5-7-tagalong

tagalong = Pot de colle
it-follows-me-because-im-famous = Il me suit parce que je suis célèbre. Je m’appuie sur mes fans.

## 5-8-top-of-the-sky

top-of-the-sky = Le toit du ciel
last-one-up-is-a-dog = Le dernier en haut est un chien. Je te laisse de l’avance.
top-of-the-sky-mind-your = Le toit du ciel. Attention à la tête. Je suis là depuis le goûter.

## 5-9-luna

lunas-roost = Le perchoir de Luna
i-took-the-floor-away-it = J’ai retiré le sol. Il était d’un banal.|C’était un cadeau ! Cesse de tout renvoyer.|L’échauffement. C’était l’échauffement.
two-can-play-at-that-my = On peut jouer à deux. À moi de servir.|Faute ! Elle était clairement dehors.|Je ne décline pas. C’est toi qui déclines.
match-point-little-cat-nobody-has = Balle de match, petit chat.|Personne n’avait jamais veillé pour jouer.|Prends la pierre. Demain soir, même heure ?
spin-the-gold-ones-back-she = Renvoie les dorées d’une toupie. Elle n’a jamais saisi les allusions.

## 5-10-return-to-sender

return-to-sender = Retour à l’envoyeur
notice-unwanted-post-may-be-returned = AVIS : Tout courrier indésirable peut être renvoyé. Toupie par le côté.

## 6-1-keepy-uppy

keepy-uppy = Jongles
spin-it-chase-it-spin-it = Toupie, poursuite, toupie. Mon record est de un.

## 6-2-catapult

catapult = Catapulte
notice-do-not-jump-off-as = AVIS : Ne sautez pas à l’arrêt. Vous iriez très loin.

## 6-3-skipping-stone

skipping-stone = Ricochets
flat-stones-skip-round-cats-skip = Les galets plats ricochent. Les chats ronds aussi, en toupie.
notice-to-go-up-hold-down = AVIS : Pour monter, maintenez bas. Puis toupie.

## 6-4-whiteout

whiteout = Jour blanc
when-it-comes-spin-in-its = Quand elle arrive, fais-lui la toupie au nez. Elle déteste ça.
this-one-is-coming-the-other = Celle-ci arrive d’en face. Hop, par-dessus.

## 6-5-comet

comet = Comète
they-say-it-can-be-done = On dit que c’est faisable sans atterrir. Je le dis souvent.

## 6-6-the-curl

the-curl = Le Repli
mm-who-is-standing-on-my = Mm. Qui marche sur ma couverture ?|Tu viens de me faire pouet sur le nez ?|Encore cinq siècles…
i-had-it-nearly-tucked-in = J’étais presque bordé. Et là : tic, tac.|Toute la nuit. Et la nuit, c’est MOI.|Je vais essayer l’autre côté.
one-little-tug-and-the-sea = Je tire à peine, et la mer me tombe dessus.|Les pattes mouillées. Tu sais ce que c’est ?|Ah. Tu sais.
and-this-corner-is-freezing-it = Et ce coin-ci est glacé.|Elle n’est jamais assez grande, hein ?|Je suis tellement fatigué.
all-i-want-is-one-nap = JE VEUX JUSTE UNE SIESTE.|Toi, tu as ta place. Je l’ai vue. Au soleil.|Je n’ai jamais eu de place à moi.|Quatre coins, et pas un de chaud.|… La partager ? Personne n’a jamais… zzz.
paw-paw-tail-then-the-nose = Patte, patte, queue, puis le nez. Sans atterrir. Ça marche sur tous les chats.
