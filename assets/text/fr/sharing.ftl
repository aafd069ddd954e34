copy-failed = Les autres programmes ne pourront pas coller ceci : { $said }

## Codes

fault-code-none = il n’y a pas de code de partage ici
    .hint = un code commence par `kado1:`
fault-code-newer = ce code est en version { $version }, que ce Kado ne sait pas lire
    .hint = mets le jeu à jour pour y jouer
fault-code-stub = ce code est tronqué : il n’y a que le début
    .hint = recopie-le en entier
fault-code-cut =
    ce code est tronqué : il manque { $missing ->
        [one] un caractère
       *[other] { $missing } caractères
    }
    .hint = recopie-le en entier. Une messagerie l’a peut-être coupé en deux
fault-code-damaged = ce code est abîmé : des caractères sont faux ou manquants
    .hint = recopie-le en entier, ou demande-le en fichier texte
fault-code-too-large = décompressé, le code dépasse la limite de { $most } Mio
fault-code-too-long = compressé, le niveau dépasse les { $most } Kio permis dans un code
    .hint = envoie le fichier lui-même
fault-code-intricate = les tuiles dépassent les { $most } prédictions permises dans un code
    .hint = envoie le fichier lui-même
fault-code-long-run = la course du code dépasse la limite de { $most } minutes
fault-code-unplayable = seul un niveau jouable a un code
    .hint = corrige d’abord ses erreurs
fault-run-of-another = cette course vient d’un autre niveau, ou date d’avant une modification
    .hint = réenregistre-la
fault-run-no-proof = cette course n’atteint pas l’arrivée en { $most } minutes, sans aides
    .hint = enregistres-en une qui y arrive

## Packs in one file

fault-pack-in-the-way = il y a déjà quelque chose ici
    .hint = indique un dossier nouveau ou vide
fault-unwritten = impossible d’écrire ici : { $cause }
fault-zip-no-index = impossible d’ouvrir ce zip : sa liste de fichiers est absente ou abîmée
    .hint = il est peut-être tronqué, ou ce n’est pas un zip. Retélécharge-le
fault-zip-garbled = impossible d’ouvrir ce zip : un de ses fichiers est abîmé
    .hint = retélécharge-le
fault-zip-locked = impossible d’ouvrir ce zip : il a un mot de passe
    .hint = refais le zip du pack sans mot de passe
fault-name-unsafe = `{ $name }` ne peut pas être un nom de fichier sous Windows
    .hint = renomme-le, sans `: * ? " < > | \` ni nom de périphérique comme `con` ou `aux`
fault-names-alike = `{ $name }` et `{ $other }` sont un seul fichier sous Windows et macOS
    .hint = renomme l’un des deux
fault-unproved = aucun chemin vers l’arrivée n’a été trouvé : le niveau n’est pas validé
    .hint = corrige le niveau, ou enregistre sous `{ $replay }` une course qui le finit

bundle-working = Création du zip
bundle-checking = Vérification du pack
bundle-proving = Validation de { $level }
bundle-stop = Arrêter
bundle-written = Le zip est prêt
bundle-send =
    { $count ->
        [one] Son niveau est validé.
       *[other] Les { $count } niveaux sont validés.
    } Envoie ce fichier à quelqu’un, qui n’aura qu’à le déposer sur le jeu.
bundle-warnings =
    `kado check` y signale { $count ->
        [one] un avertissement
       *[other] { $count } avertissements
    }.
bundle-copy-path = Copier son chemin
bundle-path-copied = Chemin copié
bundle-refused = Aucun zip n’a été créé
bundle-more-faults =
    { $count ->
        [one] Il y a une autre erreur.
       *[other] Il y a { $count } autres erreurs.
    }

packs-new = Créer un pack
new-pack-title = Titre
new-pack-author = Auteur
new-pack-art = Images et musique
new-pack-built-in = D’origine
new-pack-copies = Copies à modifier
new-pack-create = Créer
new-pack-untitled = Mon pack
new-pack-anonymous = Anonyme

## The browser

packs-bundle = Zipper
packs-paste = Coller un code
packs-built-in = d’origine
packs-copied = Tu édites une copie, désormais rangée parmi tes packs
packs-invitation = Colle un code, ou dépose ici un niveau, un zip ou un replay. Les packs sont dans
folder-my-levels = Mes niveaux
folder-kept-levels = Niveaux gardés
difficulty-awaited = Évaluation…
difficulty-unknown = Non évalué
difficulty-unreachable = Sans issue

## The card

paste-no-code = Le presse-papiers ne contient aucun code
card-of-level = Un niveau pour toi
card-of-pack = Un pack pour toi
card-of-replay = Une course à battre
card-untitled = Niveau sans titre
card-difficulty = Difficulté
card-authors-run = Temps de l’auteur
card-friends-run = Temps à battre
card-levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
card-broken =
    { $count ->
        [one] { $count } niveau a des erreurs
       *[other] { $count } niveaux ont des erreurs
    }
card-play = Jouer
card-race = Courir
card-watch = Voir
card-keep = Garder
card-kept = Gardé
card-edit = Éditer
card-kept-level = Il est dans Packs de niveaux, sous Niveaux gardés
card-kept-pack = Il est dans Packs de niveaux
card-kept-replay = Il est parmi les fantômes du niveau, en mode Chrono
card-refused = Ça n’a pas marché
fault-drop-unknown = Kado ne sait pas ouvrir ce type de fichier
    .hint = dépose un niveau, une carte, le zip ou le dossier d’un pack, un replay, ou un fichier texte avec un code
fault-drop-no-level = ce replay vient d’un niveau que tu n’as pas, ou d’une autre version
    .hint = demande le niveau, garde-le, puis redépose le replay
fault-drop-long-run = cette course traverse plusieurs niveaux, or un duel n’en prend qu’un
    .hint = `kado replay` la vérifie
