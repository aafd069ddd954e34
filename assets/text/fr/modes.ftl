## The challenges

challenge-trials = Chrono
challenge-trials-about = Un niveau, un chrono, un fantôme. Gagne les quatre médailles.
challenge-daily = Course du jour
challenge-daily-about = Trois nouveaux niveaux par jour, les mêmes pour tous.
challenge-endless = Sans fin
challenge-endless-about = Trois vies, et des niveaux inédits toujours plus durs.
challenge-courses = Marathons
challenge-courses-about = Tout un monde ou tout le jeu, en un seul chrono.
challenge-bosses = Boss à la suite
challenge-bosses-about = Tous les boss, l’un après l’autre.
challenge-one-life = Une seule vie
challenge-one-life-about = Tout le jeu. À la première mort, c’est fini.
challenge-timed = { $count }/{ $total } chronométrés
challenge-done = { $count }/{ $total } réussis
challenge-locked = Ou ouvre-les tous dans Aides.

## Time attack

hint-race = Courir
hint-restart = Relancer
medal-none = Aucune
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
medal-ghost = Fantôme
medal-next = { $medal } en { $time }
mark-no-deaths = Sans mourir
mark-all-coins = Toutes les pièces
trial-ready = Le chrono part dès que tu bouges
trial-best = Ton record
trial-no-medals = Niveau sans médailles
trial-to-best = Ton record
trial-to-ghost = Le fantôme
trial-again = Recourir
trial-choose-ghost = Choisir un fantôme
trial-save = Enregistrer le replay
trial-saved = Enregistré sous { $file }
rival-title = Contre qui cours-tu ?
rival-own = Ton record
rival-steady = Le fantôme tranquille
rival-fastest = Le fantôme éclair
rival-friend = Ton pote
rival-nobody = Personne
rival-help = Pour défier quelqu’un, dépose son replay ici.

## Long runs

course-world = Monde { $number }
course-game = Tout le jeu
course-everything = Intégrale
course-bosses = Boss à la suite
course-one-life = Une seule vie
course-world-about = Un monde, sans son secret.
course-game-about = Du début à la fin.
course-everything-about = Avec les secrets et toute la suite.
course-bosses-about = Tous les boss, l’un après l’autre.
course-one-life-about = À la première mort, c’est fini.
course-levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
course-locked = Atteins d’abord tous ses niveaux.
run-restart = Relancer la course
run-leave = Quitter la course
run-sure = Abandonner cette course ?
run-go-on = Continuer
run-again = Recourir
run-level-time = Ce niveau
run-total = Total
run-best = Record !
run-complete = Terminé !
run-over = C’est fini
run-saved = Replay enregistré sous { $file }
run-copy = Copier
run-copied = Copié : { $line }
run-making = Création d’un niveau…
run-making-about = Chacun est joué jusqu’au bout avant de t’arriver.

## Generated levels

daily-title = Course du jour, { $date }
daily-when = Change à minuit UTC
daily-weekdays = L M M J V S D
daily-waiting = À courir
daily-missed = Encore ouverte
daily-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
daily-longest = Record : { $days }
daily-nothing-to-copy = Finis d’abord la course de ce jour.
daily-boast =
    Kado du jour { $date } : { $time } ({ $times }), { $deaths ->
        [0] aucune mort
        [one] 1 mort
       *[other] { $deaths } morts
    }{ $streak ->
        [0] {""}
       *[other] , série de { $streak }
    }{ $assisted ->
        [0] {""}
       *[other] , assisté
    }

endless-title = Sans fin : { $seed }
endless-depth = Étage { $depth }
endless-level = Niveau { $number }
endless-best = Ton record
endless-never = Aucune course
endless-ladder = Difficulté par niveau
endless-seed = Graine
endless-new-seed = Autre graine
endless-best-seed = Celle du record
endless-type = Saisis une graine
endless-about = Même graine, mêmes niveaux.
endless-boast =
    Kado Sans fin, graine « { $seed } » : étage { $depth } en { $time }{ $assisted ->
        [0] {""}
       *[other] , assisté
    }

preview-making = En création…
keep-title = Garder
keep-keep = Garder
keep-kept = Gardé !
keep-edit = Éditer
keep-help = Les niveaux gardés sont dans Packs de niveaux.
