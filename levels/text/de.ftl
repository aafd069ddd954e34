## The pack

code-art-music-and-levels = Code, Grafik, Musik und Level
the-kado-project = Das Kado-Projekt
mossy-meadow = Mooswiese
clockwork-deep = Uhrwerktiefe
spilled-sea = Verschüttetes Meer
frost-fold = Frostfalte
starlit-spires = Sternentürme
the-fourth-corner = Die vierte Ecke
moss-green = Moosgrün
polished-brass = Blankes Messing
deep-sea-pink = Tiefseerosa
candy-cane = Zuckerstange
moonlight = Mondschein
marmalade = Orangenmarmelade
cherry-blossom = Kirschblüte
watermelon = Wassermelone
tiger = Tiger
rainbow = Regenbogen
grans-knitting = Von Oma gestrickt

## The story

opening-1 = Die Welt ist ein Quadrat, flach gehalten von ihren Ecksteinen. In einer Ecke döst gern eine kleine Katze.
opening-2 = Eines Nachts nahmen Burr, Tock und Luna je einen Stein, und die Welt begann sich zu kringeln.
opening-3 =
    Auf einem Kringel kann niemand dösen.
    Kado zog los, um die Sache auszubügeln.
burr-1 =
    Burr wollte nur etwas, das liegen bleibt.
    Kado gab ihm dafür einen sehr guten Stock.
burr-2 =
    Ein Stein, und der war schwer.
    Irgendwo unter dem Gras tickte etwas.
tock-1 =
    Tock brauchte ein Gewicht für die große Uhr.
    Bolt sprang ein und fühlte sich nie so pünktlich.
tock-2 = Doch der Kringel hatte das ganze Meer über den Weg gekippt. Kado ist, wohlgemerkt, eine Katze.
murk-1 = Murk hatte keinen Stein. Er hatte eine Lampe, und noch nie hatte jemand gesagt, sie sei hübsch.
murk-2 =
    „Die tut’s“, sagte Oma und blätterte um.
    Kado tropfte davon, dem Schnee entgegen.
gale-1 = Auch Gale hatte keinen Stein, aber einen vorbeifliegen sehen. Nach oben. Sie bot einen Mitflug an.
gale-2 =
    Pip wollte mit ihnen um die Wette nach oben
    und soll recht gut vorankommen.
ending-1 =
    Drei Steine kehrten heim,
    und drei Ecken lagen wieder flach.
ending-2 =
    Doch die vierte kringelte sich weiter.
    Dort hatte nie jemand einen Stein gesehen.
ending-3 =
    Kado gähnte und setzte sich auf den Stammplatz.
    Die Welt lag vollkommen flach.
corner-1 = Einen Haken gab es. Kado konnte nie wieder aufstehen. Nicht einmal zum Essen.
corner-2 =
    Oma setzte sich hin und holte ihr Strickzeug raus.
    „Ein Schal“, sagte sie. „Dann geh ich heim.“
corner-3 =
    Da unten zog etwas.
    Kado stieg über den Rand, auf ein ernstes Wort.
true-1 =
    Der Kringel war ein uralter Kater aus Nacht,
    der immer nur ein wenig schlafen wollte.
true-2 =
    Da unten war die Welt die einzige Decke.
    Kado verstand und kannte einen wärmeren Platz.
true-3 =
    Es war Platz für zwei, wenn einer oben lag.
    Nie hatte die Welt so flach gelegen.
true-4 =
    Heute wechseln sie sich ab. Ist Kado fort,
    kommt der Kringel herauf und streckt sich über alles.
true-5 =
    Vielleicht kennst du das. Es passiert jeden Abend.
    Schlaf gut.

## 1-1-first-steps

first-steps = Erste Schritte
up-already-i-took-the-stairs = Schon oben? Ich hab die Treppe genommen. Es gibt keine Treppe.
five-orbs-no-landing-i-do = Fünf Kugeln ohne Landung. Mach ich vorm Frühstück!
anything-you-can-spin-you-can = Was du anwirbeln kannst, davon prallst du auch ab.

## 1-2-spring-fever

spring-fever = Frühlingsfedern
i-once-bounced-so-high-that = Ich bin mal so hoch gehüpft, dass ich auf einen Dienstag fiel.
i-came-for-the-shiny-thing = Ich kam wegen des Glitzerdings da oben. Im Frühling, glaub ich.

## 1-3-the-old-well

the-old-well = Der alte Brunnen
wishing-well-wishes-are-collected-at = Wunschbrunnen. Wünsche bitte unten abholen.
claws-you-have-had-them-all = Krallen. Die hattest du schon immer. Probier die Wand.
there-is-a-cellar-under-that = Unter dem Brunnen ist ein Keller. Hab ich geträumt.

## 1-4-hill-and-hollow

hill-and-hollow = Berg und Tal
mind-the-locals-then-step-on = Achte auf die Einheimischen. Dann tritt drauf.
a-room-behind-that-wall-and = Ein Raum hinter der Wand, und keine Tür! Hab zweimal geguckt.
i-leaned-on-that-wall-once = Ich hab mich mal an die Wand gelehnt und bin lange gefallen.

## 1-5-tailwind

tailwind = Rückenwind
a-dash-goes-the-way-you = Ein Dash geht in die gehaltene Richtung. Oben ist eine Richtung.
lost-property-one-gust-of-wind = Fundsache: ein Windstoß. Bitte oben melden.
every-bounce-gives-the-dash-back = Jeder Abpraller lädt den Dash auf.
that-scarf-was-never-for-warmth = Der Schal war nie zum Wärmen da, Schätzchen.
dash-on-the-ground-then-jump = Dash am Boden, DANN springen. Ich nenne es den Pip.

## 1-6-skittles

skittles = Alle Neune
forty-years-champion-the-trick-is = Vierzig Jahre Meisterin. Der Trick: die Kugel treffen.

## 1-7-seed-stairs

seed-stairs = Samentreppe
seeds-stop-at-the-top-for = Samen machen oben ein Nickerchen. Dann trittst du drauf.
bounce-first-dash-after-keep-up = Erst abprallen, dann Dash. Komm schon, lahme Ente!

## 1-8-head-over-heels

head-over-heels = Hals über Kopf
race-you-through-the-quarry-through = Wettlauf durch den Steinbruch! Durch, hab ich gesagt.
jump-at-the-blocks-and-keep = Spring gegen die Blöcke und wirble weiter.
the-way-on-is-down-dig = Weiter geht’s unten. Grab. Ich führe die Aufsicht.
been-here-ages = Bin schon ewig hier.
hold-forward-every-bounce-gets-faster = Halte vorwärts: Jeder Abpraller wird schneller!
i-won-i-am-only-panting = Gewonnen. Ich keuche nur aus Höflichkeit.

## 1-9-burrs-hollow

burrs-hollow = Burrs Mulde
mine-i-found-it-under-a = Meiner! Der lag in einer Ecke.|He! Die Samen sind keine Treppe.|Ich wollte sowieso wegrollen.
two-seeds-in-a-row-you = Zwei Samen nacheinander? Schaffst du nie.|Schaffst du doch.|Hör auf, es zu beweisen!|Das ist ein taktischer Purzelbaum!
now-i-am-prickly-prickli-er = Jetzt werd ich stachlig. Stachli-GER.|Au! Meine Schokoladenseite!|Das war meine andere Schokoladenseite.|Nimm ihn. Ich wollte nur was zum Kuscheln.
bounce-off-his-seeds-then-land = Prall von seinen Samen ab und lande auf ihm. Schon den Rasen.

## 1-10-firefly-marsh

firefly-marsh = Glühwürmchenmoor
you-found-my-quiet-place-the = Du hast mein stilles Plätzchen gefunden. Die Lichter hier wandern.
spin-a-resting-firefly-and-it = Wirble ein ruhendes Glühwürmchen an, dann zeigt es dir den Weg.

## 2-1-all-aboard

all-aboard = Alles einsteigen
notice-the-floor-will-depart-as = HINWEIS: Der Boden fährt ab, sobald Sie ihn betreten.
the-express-jump-as-it-stops = Der Express! Spring, wenn er hält, dann wirft er dich.
change-here-for-the-other-ferry = Umstieg zur anderen Fähre. Vorsicht an der Kante.

## 2-2-three-keys

three-keys = Drei Schlüssel
for-safety-the-three-keys-are = Zur Sicherheit liegen die drei Schlüssel an drei unsicheren Orten.
spin-a-shot-to-return-it = Wirble einen Schuss an, und er geht zurück an den Absender.

## 2-3-rust-and-dust

rust-and-dust = Rost und Staub
a-spin-from-above-only-bounces = Von oben prallt ein Wirbel am Helm nur ab.
this-floor-is-rated-for-half = Dieser Boden ist für eine halbe Sekunde zugelassen. Schönen Aufenthalt.
i-remember-when-all-this-was = Früher war das hier alles Boden.

## 2-4-piston-alley

piston-alley = Kolbengasse
caution-visitors-must-keep-their-original = ACHTUNG: Besucher haben ihre ursprüngliche Dicke beizubehalten.
i-napped-on-that-big-hammer = Hab auf dem großen Hammer gedöst. Bin woanders aufgewacht.
waiting-area-on-the-orbs-please = Wartebereich: auf den Kugeln. Bitte weiterhüpfen.

## 2-5-the-long-haul

the-long-haul = Fernverkehr
this-service-is-for-freight-cats = Nur für Fracht. Katzen bitte obenrum.
i-walked-it-was-quicker = Ich bin gelaufen. Ging schneller.
saws-ahead-they-bounce-if-you = Sägen voraus. Wer vorher wirbelt, prallt ab.

## 2-6-rush-hour

rush-hour = Stoßzeit
stand-on-the-right-walk-on = Rechts stehen. Links gehen. Nicht fliegen.
run-with-the-belt-and-never = Lauf mit dem Band und lass nie los. Ich hab eine Dauerkarte.
wrong-way-carry-on = Falsche Richtung. Weiter so.

## 2-7-the-belfry

the-belfry = Der Glockenturm
please-ring-for-service-there-is = Für Bedienung bitte läuten. Es gibt keine Bedienung. Bitte läuten.
was-that-all-you-i-was = Warst das alles du? Ich war fast eingeschlafen.
some-bells-wear-off-listen-for = Manche Glocken wirken nur kurz. Hör aufs Ticken.

## 2-8-short-fuse

short-fuse = Kurze Lunte
do-not-spin-the-bombs-especially = Bomben nicht anwirbeln. Schon gar nicht zu dieser Wand hin.
go-on-i-never-liked-that = Nur zu. Ich mochte das Haus noch nie.
parcels-only-sender-walks = Nur Pakete. Absender geht zu Fuß.

## 2-9-tock

tock = Tock
you-are-four-seconds-late-not = Du kommst vier Sekunden zu spät.|Nicht der Schlüssel! Da bin ich kitzlig.|Zweimal! Das ist höchst regelwidrig.|Pause. Exakt einen Raum lang.
next-on-the-schedule-flatten-cat = Nächster Termin: Katze plätten.|Das stand nicht im Plan.|Das auch nicht.|Ich gehe vor. Weit vor.
the-stone-keeps-my-swing-true = Der Stein hält mich im Takt. Die Zeit ist um!|Tick.|… Tack?|Gut. Ich suche mir ein anderes Gewicht.
notice-do-not-spin-bombs-into = HINWEIS: Keine Bomben in die Rückseite der Uhr wirbeln.

## 2-10-the-sawmill

the-sawmill = Das Sägewerk
days-without-an-accident-0-days = Tage ohne Unfall: 0. Tage in Betrieb: 0. Willkommen!
i-used-to-be-taller = Ich war mal größer.
staff-shuttle-spin-to-board = Werksbus. Zum Einsteigen wirbeln.

## 3-1-the-hanging-sea

the-hanging-sea = Das hängende Meer
i-left-the-sea-just-here = Ich hatte das Meer genau hier gelassen. Jemand hat es hochgeräumt.
dash-along-the-top-then-jump = Dash über die Oberfläche, dann springen. Ich hüpfe wie ein Kiesel!

## 3-2-jelly-bloom

jelly-bloom = Quallenblüte
spin-on-their-tops-they-like = Wirble oben drauf. Das mögen sie. Von unten … eher nicht.

## 3-3-puff-and-away

puff-and-away = Puff und weg
notice-this-fish-has-no-safe = HINWEIS: Dieser Fisch hat kein sicheres Ende.
jump-right-over-it-and-spin = Spring ganz drüber und wirble, wenn du dahinter runterkommst.
i-was-fired-out-of-three = Mich haben mal drei auf einmal abgefeuert. Hat keiner gesehen.

## 3-4-the-wreck

the-wreck = Das Wrack
the-hatch-is-locked-the-key = Die Luke ist zu. Der Schlüssel hängt am Mast. Seeleute!
there-is-a-draught-down-there = Da unten zieht es. Ganz weit links. Zzz.

## 3-5-salmon-stairs

salmon-stairs = Lachstreppe
spin-on-them-on-the-way = Wirble sie an, wenn sie STEIGEN. Hab ich ihnen beigebracht.
catch-that-one-under-water-i = Erwisch den unter Wasser. Hab ich mal. Die Landung dauerte einen Tag.

## 3-6-the-trench

the-trench = Der Graben
notice-the-sea-has-holes-in = Hinweis: Das Meer hat Löcher. Vorsicht an den Kanten.
wake-me-when-we-reach-the = Weck mich, wenn wir unten sind. Oder lass es.

## 3-7-the-locks

the-locks = Die Schleusen
notice-in-water-a-bounce-goes = Hinweis: Im Wasser geht ein Abpraller dreimal so hoch.

## 3-8-high-tide

high-tide = Flut
tide-is-due-i-would-not = Gleich kommt die Flut. Ich würde hier nicht rumstehen.
if-you-fall-spin-on-the = Wenn du fällst, wirble auf der Flut. Ich falle mit Absicht.
sea-cave-closes-at-high-water = Meereshöhle. Bei Flut geschlossen.

## 3-9-murk

murk = Murk
ooh-a-visitor-do-touch-the = Ooh, Besuch. Fass ruhig das schöne Licht an.|Nicht der Bauch!|Es ist ein sehr HÜBSCHES Licht.|Die Flut kommt. Ich auch.
nobody-ever-stays-for-dinner-you = Nie bleibt jemand zum Essen.|Du sollst das Essen SEIN.|Bleib wenigstens zum Nachtisch.|Komm mit runter. Da ist es herrlich klamm.
no-jumping-down-here-just-me = Hier wird nicht gesprungen. Nur ich und die Kugelfische.|Wer hat die Katze geworfen?|Hört auf zu helfen, Kugelfische!|Ich wollte nur Gesellschaft.|Nimm meine Lampe. Ich hab fast keine Angst im Dunkeln.
bounce-on-the-light-step-aside = Vom Licht abprallen … zur Seite … den Bauch kitzeln …

## 3-10-the-sea-overhead

the-sea-overhead = Meer über Kopf
the-fish-are-up-there-i = Die Fische sind da oben. Ich denk lieber nicht drüber nach.

## 4-1-thin-ice

thin-ice = Dünnes Eis
race-you-brakes-are-for-people = Wettlauf! Bremsen ist was für Leute mit Zeit.
i-meant-to-stop-here-the = Ich wollte hier anhalten. Der Baum hat geholfen.

## 4-2-air-mail

air-mail = Luftpost
notice-parcels-wait-past-the-nest = HINWEIS: Pakete warten hinterm Nest. Zur Abholung hüpfen und wirbeln.
sorting-office-parcels-float-until-called = Sortierstelle. Pakete schweben bitte bis zum Aufruf.
a-parcel-oh-it-is-only = Ein Paket! Ach. Bloß du.

## 4-3-silk-road

silk-road = Seidenstraße
they-only-want-to-go-home = Sie wollen nur heim. Wirble, und sie nehmen dich mit.
the-lift-is-on-its-way = Der Aufzug kommt gleich. Er hat acht Beine.

## 4-4-temple-of-winds

temple-of-winds = Tempel der Winde
somebody-has-left-every-door-in = Hier hat jemand sämtliche Türen offen gelassen.
the-wind-goes-on-past-the = Der Wind weht hinterm Tor weiter. Könntest du auch. Ich nicht.

## 4-5-the-north-face

the-north-face = Die Nordwand
spin-it-it-runs-up-spin = Anwirbeln, er klettert, wieder anwirbeln. Ich guck nie runter.

## 4-6-curling-club

curling-club = Curlingverein
club-rule-1-the-stones-explode = Vereinsregel 1: Die Steine explodieren. Regel 2: siehe Regel 1.
three-in-a-row-go-on = Drei hintereinander! Mach du. Den Ruhm nehm ich.

## 4-7-the-crevasse

the-crevasse = Die Gletscherspalte
i-dropped-a-stitch-down-there = Mir ist da unten eine Masche gefallen. Halt die Augen offen.

## 4-8-avalanche

avalanche = Lawine
notice-no-loud-noises-such-as = Hinweis: Keine lauten Geräusche. Etwa Landen.
notice-the-mountain-has-moved-maps = HINWEIS: Der Berg ist umgezogen. Karten sind ab sofort falsch.

## 4-9-gale

gale = Gale
who-who-dares-i-hear-every = Huhu? Wer wagt es? Ich höre jeden Schritt.|Meine eigenen Federn! Unerhört.|Dann eben höher.|Den nächsten Turm schaffst du nie.
this-time-i-shall-simply-move = Diesmal weiche ich einfach aus.|Ich bin ausgewichen! Du hast es gesehen!|Ich brauche frische Luft.
hoo-oh-dear-that-was-the = HUHU! … Oje. Das war der Lawinenruf.|Nicht trödeln.|Katzen können nicht fliegen!|Oder doch?|Nimm eine Feder. Auf dem Rest standest du ja schon.
she-hears-you-jump-ride-her = Sie hört dich springen. Nimm lieber ihre Federn! Würd ich machen.

## 4-10-snowflake

snowflake = Schneeflocke
no-two-are-alike-this-one = Keine gleicht der anderen! Die hier ist größer als ich. Knapp.

## 5-1-star-lanterns

star-lanterns = Sternlaternen
one-bounce-each-in-my-day = Jede hält einen Abpraller. Früher hielten Laternen noch.
i-used-them-all-on-the = Ich hab alle auf dem Hinweg verbraucht. Hab eine Woche dort gewohnt.

## 5-2-night-flock

night-flock = Nachtschwärmer
notice-bats-are-not-stairs-please = HINWEIS: Fledermäuse sind keine Stufen. Bitte einzeln benutzen.

## 5-3-moonward-spire

moonward-spire = Turm zum Mond
the-lift-goes-up-if-you = Der Aufzug fährt, solange man draufhaut. Wie anstrengend.

## 5-4-thorn-cloister

thorn-cloister = Dornenkloster
notice-arrows-are-for-guidance-only = HINWEIS: Pfeile dienen der Orientierung. Manche der Schikane.
one-arrow-points-at-a-bare = Ein Pfeil zeigt auf eine kahle Wand. Im Traum war sie weich.

## 5-5-twinkle-bridge

twinkle-bridge = Funkelbrücke
they-built-half-a-bridge-twice = Sie haben zweimal eine halbe Brücke gebaut. Sei billiger.

## 5-6-house-of-doors

house-of-doors = Haus der Türen
a-short-cut-i-have-been = Eine Abkürzung! Ich nehme sie seit Dienstag.
press-up-at-a-door-any = Drück an einer Tür nach oben. Egal welche. Ich irre seit Tagen umher.

## 5-7-tagalong

tagalong = Anhängsel
it-follows-me-because-im-famous = Es folgt mir, weil ich berühmt bin. Ich steh auf meine Fans.

## 5-8-top-of-the-sky

top-of-the-sky = Dach des Himmels
last-one-up-is-a-dog = Wer zuletzt oben ist, ist ein Hund. Du kriegst Vorsprung.
top-of-the-sky-mind-your = Das Dach des Himmels. Kopf einziehen. Ich bin seit dem Kaffee hier.

## 5-9-luna

lunas-roost = Lunas Horst
i-took-the-floor-away-it = Ich habe den Boden entfernt. Er war so gewöhnlich.|Das war ein Geschenk! Gib nicht alles zurück.|Aufwärmen. Das war nur das Aufwärmen.
two-can-play-at-that-my = Das kann ich auch. Mein Aufschlag.|Aus! Der war klar im Aus.|Ich nehme nicht ab. Du nimmst ab.
match-point-little-cat-nobody-has = Matchball, Kätzchen.|Noch nie ist jemand zum Spielen aufgeblieben.|Nimm den Stein. Morgen Nacht, gleiche Zeit?
spin-the-gold-ones-back-she = Wirble die goldenen zurück. Einen Wink hat sie noch nie verstanden.

## 5-10-return-to-sender

return-to-sender = Zurück an Absender
notice-unwanted-post-may-be-returned = HINWEIS: Unerwünschte Post geht zurück. Von der Seite anwirbeln.

## 6-1-keepy-uppy

keepy-uppy = Hochhalten
spin-it-chase-it-spin-it = Anwirbeln, hinterher, anwirbeln. Mein Rekord ist eins.

## 6-2-catapult

catapult = Katapult
notice-do-not-jump-off-as = HINWEIS: Beim Halt nicht abspringen. Sie kämen sehr weit.

## 6-3-skipping-stone

skipping-stone = Steinehüpfen
flat-stones-skip-round-cats-skip = Flache Steine hüpfen. Runde Katzen auch, wenn sie wirbeln.
notice-to-go-up-hold-down = HINWEIS: Nach oben bitte unten halten. Dann wirbeln.

## 6-4-whiteout

whiteout = Schneetreiben
when-it-comes-spin-in-its = Wenn sie kommt, wirble ihr ins Gesicht. Das hasst sie.
this-one-is-coming-the-other = Die hier kommt von vorn. Drüber mit dir.

## 6-5-comet

comet = Komet
they-say-it-can-be-done = Man sagt, es geht ohne Landung. Ich sage das oft.

## 6-6-the-curl

the-curl = Der Kringel
mm-who-is-standing-on-my = Mm. Wer steht auf meiner Decke?|Hast du mich gerade angestupst?|Nur noch fünf Jahrhunderte …
i-had-it-nearly-tucked-in = Fast war ich zugedeckt. Dann: tick, tack.|Die ganze Nacht. Und ich BIN die Nacht.|Ich versuche die andere Seite.
one-little-tug-and-the-sea = Einmal kurz gezupft, schon fiel das Meer auf mich.|Nasse Pfoten. Weißt du, wie das ist?|Ah. Du weißt es.
and-this-corner-is-freezing-it = Und diese Ecke ist eiskalt.|Sie ist nie ganz groß genug, oder?|Ich bin so furchtbar müde.
all-i-want-is-one-nap = ICH WILL NUR EIN NICKERCHEN.|Du hast einen Platz. Ich hab ihn gesehen. Mit Sonne.|Ich hatte nie einen Platz.|Vier Ecken, und keine davon warm.|… Teilen? Noch nie hat jemand … zzz.
paw-paw-tail-then-the-nose = Pfote, Pfote, Schwanz, dann Nase. Ohne Landung. Klappt bei jeder Katze.
