## The pack

workshop = Werkstatt

## 1-ground-rules

ground-rules = Grundregeln
welcome-each-tile-here-is-one = Willkommen! Jede Kachel ist ein Zeichen einer Textdatei. Öffne eines dieser Level im Editor und ändere es.
is-ground-12-and-slope-up = # ist Boden. 12 und / sind Hänge, durch = kann man springen. Die Bäume sind Kommas.
kills-falls-half-a-second-after = ^ tötet. % fällt eine halbe Sekunde nach dem Betreten und kommt wieder.
b-breaks-to-a-spin-s = B zerbricht durch einen Wirbel. S ist eine Feder für 8 Kacheln.
x-is-a-false-wall-a = X ist eine false-wall, eine Scheinwand. Eine einzelne Münze ist ein guter Wink.
the-header-says-without-dash-and = Im Kopf steht without: dash, und & ist ein Geschenk, das ihn verleiht.
g-ends-the-level-the-goal = G beendet das Level. Das Ziel oben hat exit=secret und kann im Paket woandershin führen.

## 2-bestiary

bestiary = Bestiarium
w-is-a-walker-the-line = W ist ein walker. Die Zeile glyph w: walker speed=60 macht seinen eiligen Vetter.
j-hops-at-you-and-f = J hüpft auf dich zu, F stößt herab. sight ist ihre Sichtweite in Pixeln.
r-charges-and-its-horns-turn = R stürmt los, und seine Hörner wehren Wirbel ab. Lande auf seinem Rücken.
a-is-armoured-a-spin-from = A ist gepanzert: Von oben prallst du nur ab. Mit speed=0 ist er ein Trittstein.
t-spits-along-its-row-spin = T spuckt seine Reihe entlang. Ein Wirbel von der Seite schickt den Schuss zurück.
l-is-a-lobber-each-seed = l ist ein lobber. Jeder Samen ist eine Stufe, und range bestimmt die Weite.

## 3-bells-and-keys

bells-and-keys = Glocken und Schlüssel
is-a-switch-and-is-a = ! ist ein Schalter und | ein Tor. Sie gehören zusammen, weil beide channel=red haben.
a-gate-with-open-true-shuts = Ein Tor mit open=true schließt beim Läuten und taugt als Brücke. Diese Glocke hat time=4.
k-opens-d-give-a-key = K öffnet D. Mit derselben colour passen Schlüssel und Tür nur zueinander.
text-0-is-a-warp-press-up = 0 ist ein Portal: Drück nach oben. Es führt zum anderen mit gleichem pair.
the-two-marks-are-a-room = Die zwei _ bilden einen Raum. Solange du dazwischen bist, zeigt die Kamera nichts anderes.

## 4-on-track

on-track = Auf Schiene
m-is-a-moving-wall-and = M ist eine fahrende Wand und + ihre Schiene. Mit start=rider wartet sie auf dich.
start-can-name-a-channel-too = start kann auch einen Kanal nennen. Dieser Aufzug fährt, solange die blaue Glocke an ist.
and-are-belts-with-a-direction = {"}"} und {"{"} sind Bänder mit direction und speed. Ein Sprung behält dieses Tempo.
e-is-a-crusher-only-its = E ist eine Presse. Nur ihre Zähne schaden. phase bringt die zweite aus dem Takt.
x-is-a-saw-it-kills = x ist eine Säge. Sie tötet bei Berührung, doch ein Wirbel prallt ab.
when-both-ends-of-a-track = Berühren beide Enden der Schiene die Wand, fährt sie im Kreis.

## 5-orbs-and-beats

orbs-and-beats = Kugeln und Takte
is-an-orb-a-spin-on = @ ist eine Kugel. Ein Wirbel darauf hebt dich 4 Kacheln und lädt den Dash. Lass etwa 7 Abstand.
with-once-true-it-shatters-until = Mit once=true zerspringt sie, bis zu deinem nächsten Leben.
aim-makes-it-throw-you-in = Mit aim wirft sie dich in eine von acht Richtungen.
with-a-speed-it-follows-a = Mit speed folgt sie einer Schiene aus +. Prall weiter ab, und sie nimmt dich mit.
n-is-a-blink-block-and = N ist ein Blinkblock, und n hat beat=2. Sie wechseln sich ab.

## 6-knockabout

knockabout = Rums und Bums
q-is-a-ball-a-spin = Q ist ein Ball. Ein Wirbel rollt ihn etwa 19 Kacheln weit, über Stacheln und in Gegner.
it-rings-switches-too-where-you = Er läutet auch Schalter, an die du nicht kommst. Beim neuen Versuch ist er zurück.
is-a-bomb-and-z-is = $ ist eine Bombe, Z ist rissig. Stoß das eine ins andere. Die Explosion schadet dir nicht.
it-throws-you-though-knock-this = Sie schleudert dich aber. Stoß diese zur Wand und spring darüber. Sie hat fuse=0.8.

## 7-rock-pools

rock-pools = Gezeitentümpel
is-water-it-needs-no-basin = ~ ist Wasser. Es braucht kein Becken: Zeichne es überall, sogar in die Luft.
j-is-a-jelly-it-bounces = j ist eine Qualle. Sie wirft dich 8 Kacheln hoch, und range ist ihre Schwimmweite.
p-is-a-puffer-it-flings = p ist ein Kugelfisch. Er schleudert dich von sich weg, also wirble knapp hinter seinem Scheitel.
l-is-a-leaper-spin-it = l ist ein leaper. Wirble ihn im Steigen an, und du übernimmst sein Tempo.
is-a-chaser-it-sets-off = _ ist ein chaser. Er startet, wenn du in seiner Bahn bist, und hält nach seiner distance.

## 8-weather

weather = Wetter
i-is-ice-a-run-up = I ist Eis. Mit Anlauf erreichst du darauf doppeltes Tempo.
is-wind-blowing-up-it-carries = ' ist Wind. Weht er aufwärts, trägt er dich. Halte unten, um zu sinken.
with-direction-right-it-stretches-a = Mit direction=right verlängert er einen Sprung.
s-is-a-swift-jump-as = s ist ein Mauersegler. Spring, wenn er vorbeisaust, und ein Wirbel nimmt dich mit.
a-chaser-can-go-sideways-too = Ein chaser kann auch seitwärts. Dieser hat look=snow. Lauf!

## 9-three-ways-up

three-ways-up = Drei Wege hinauf
y-is-a-spider-spin-it = y ist eine Spinne. Wirble sie an, und sie zieht dich an ihrem Faden hoch.
n-is-a-climber-each-spin = n ist ein climber. Jeder Wirbel treibt ihn höher, so führt er dich eine kahle Wand hinauf.
w-is-a-wisp-it-follows = w ist ein wisp. Es folgt dir in seiner range, und ein Wirbel betäubt es nur: eine Stufe, die mitkommt.

## 10-six-rounds

six-rounds = Sechs Runden
you-again-ow = Du schon wieder?|Au!
right-on-time-tick-tock = Auf die Sekunde.|Tick … tack.
come-closer-too-close = Komm näher.|Zu nah!
catch-me-caught = Fang mich!|Gefangen.
shall-we-play-well-returned = Spielen wir?|Guter Return.
mrrp-purr = Mrrp?|Schnurr.
u-is-burr-a-round-is = U ist Burr. Jede round ist ein eigener Boss mit hits und text. Prall von einem Samen ab und lande auf ihm.
a-round-that-is-won-gives = Eine gewonnene Runde gibt einen Goldschlüssel, also ende mit D. Y ist Tock: Stoß ihm eine Bombe in den Rücken.
put-murk-in-the-third-row = Setz Murk in die dritte Wasserreihe. Prall von seinem Köder ab und wirble ihn im Sprung an.
gale-perches-at-the-ends-of = Gale sitzt an den Enden ihrer range. Prall von einer Feder ab, um sie zu erreichen.
l-is-luna-her-gold-star = L ist Luna. Ihr Goldstern hält etwa 7 Kacheln unter ihr. Wirble ihn zurück.
curl-needs-8-tiles-below-it = Der Kringel braucht 8 Kacheln unter sich. Prall von beiden Pfoten und dem Schwanz ab, dann triff die Nase.
