language-name = Français

title-play = Jouer
title-continue = Continuer
title-challenges = Défis
title-packs = Packs de niveaux
title-extras = Bonus
title-options = Options
title-credits = Crédits
title-quit = Quitter
title-demo = Appuie sur une touche

hint-select = Choisir
hint-back = Retour
hint-next = Suite
hint-skip = Passer
hint-play = Jouer
hint-resume = Reprendre
hint-pause = Pause
menu-back = Retour

credits-thanks = Merci d’avoir joué !
credits-font = Petite police
credits-font-by = D’après Fusion Pixel, de TakWolf
credits-engine = Créé avec
credits-engine-by = Rust, Bevy et bevy_ecs_tilemap

world-meadow = Pré Moussu
world-works = Gouffre à Rouages
world-sky = Flèches Étoilées
boss-burr = Burr
boss-tock = Tock
boss-luna = Luna
boss-murk = Murk
boss-gale = Gale
boss-curl = Le Repli
par = Par { $time }
hud-ticks =
    { $ticks ->
        [one] { $ticks } tick
       *[other] { $ticks } ticks
    }

gift-dash = Tu as le dash !
gift-dash-how =
    Maintiens une direction et appuie.
    Atterrir ou rebondir le recharge.
gift-wall-jump = Tu as le saut mural !
gift-wall-jump-how =
    Saute sur un mur et appuie encore.
    Voilà donc à quoi servent les griffes.
gift-jump = Tu as le saut !
gift-jump-how = Maintiens pour aller plus haut.
gift-spin = Tu as la toupie !
gift-spin-how = Elle frappe tout autour de toi.
gift-drop = Tu as la descente !
gift-drop-how = Appuie sur les deux pour traverser un sol fin.
gift-bounce = Tu as le rebond !
gift-bounce-how = En l’air, fais la toupie sur quelque chose.

pause-resume = Reprendre
pause-retry = Retour au checkpoint
pause-restart = Recommencer le niveau
pause-leave = Quitter le niveau
pause-away = Appuie sur une touche pour jouer
pause-show-me = Montre-moi
show-looking = Recherche du chemin le plus facile… Si tu le regardes, ce temps sera marqué comme assisté.
show-no-way = Aucun chemin trouvé depuis ici. Réessaie après « Retour au checkpoint ».
show-caption = Le chemin le plus facile
show-my-turn = À moi
show-slower = Ralentir
show-faster = Accélérer

results-title = { $level } : réussi !
results-time = Temps
results-best = Nouveau record !
results-assisted = Assisté
results-par = Par
results-coins = Pièces
results-gems = Gemmes
results-deaths = Morts
results-continue = Continuer
results-again = Rejouer

option-music = Musique
option-effects = Effets sonores
option-language = Langue / Language
option-full-screen = Plein écran
option-timer = Chrono de speedrun
option-ghost = Fantôme du record
option-rumble = Vibrations
option-controls = Commandes
option-assists = Aides
option-on = Oui
option-off = Non

assist-speed = Vitesse du jeu
assist-invincible = Invincible
assist-dashes = Dashs infinis
assist-calm = Ni secousses ni flashs
assist-open = Ouvrir tous les défis
assist-note =
    Prends tout ce qui te rend le jeu agréable.
    Les trois premières marquent le temps d’une plume.

action-left = Gauche
action-right = Droite
action-up = Haut
action-down = Bas
action-jump = Saut
action-spin = Toupie
action-dash = Dash
action-retry = Réessayer
action-restart = Relancer
controls-reset = Réinitialiser
controls-note = Flèches, Entrée et Échap marchent dans tout menu.
controls-press = Appuie sur la nouvelle touche ({ $seconds })
pad-connected = Manette connectée
pad-lost = Manette déconnectée

pack-by = Par { $author }
pack-old-time = Avant : { $time }
pack-hidden-exit = Une autre sortie
pack-needs-secret = Il reste un secret
pack-needs-level = Finis d’abord { $level }
pack-needs-gems =
    { $count ->
        [one] Trouve encore { $count } gemme
       *[other] Trouve encore { $count } gemmes
    }
pack-needs-coins =
    { $count ->
        [one] Trouve encore { $count } pièce
       *[other] Trouve encore { $count } pièces
    }
pack-needs-cleared =
    { $count ->
        [one] Finis encore { $count } niveau
       *[other] Finis encore { $count } niveaux
    }

scarves-title = Écharpes
scarves-new = Une nouvelle écharpe !
scarves-own = La Fidèle
scarves-wear = Porter
scarves-worn = Kado la porte
scarves-spent = Sans dash, elle devient bleue aussi

reload-done = Rechargé
reload-faults =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
reload-unavailable = Enregistrer le fichier ne le rechargera pas : { $cause }
record-impossible = un replay exige une partie depuis le départ, sans changer d’aides

store-restored = Une sauvegarde était abîmée : sa dernière bonne copie la remplace. L’autre est gardée sous { $file }
store-lost = Une sauvegarde était abîmée, sans bonne copie. Elle est gardée sous { $file }
store-missing = { $file } est introuvable : sa dernière bonne copie le remplace.
store-newer = Pas de sauvegarde : { $file } vient d’un Kado plus récent, et reste tel quel.
store-unreadable = Pas de sauvegarde : { $file } est inutilisable : { $cause }
store-not-written = Impossible d’enregistrer { $file } : { $cause }

title-editor = Éditeur de niveaux

title-lab = Labo des collisions

inspect-hitbox = Hitbox
inspect-melee = Coup
inspect-sample = Coin
inspect-contact = Contact
inspect-grid = Grille
inspect-rewind = Recul
inspect-step = Pas
