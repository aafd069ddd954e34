## What is added to another fault

fault-with-guess = { $fault } ; voulais-tu dire `{ $meant }` ?
fault-with-place = { $file }:{ $line }:{ $column }: { $fault }
fault-in-english = { $words }
fault-gloss =
    { $kind ->
        [last-comma] la dernière `,` est en trop
        [after-end] du texte suit la fin
        [comma] il manque une `,` ou une fermeture
        [colon] il manque `:`
        [equals] il manque `=`
        [quotes] il manque des guillemets
        [escape] caractère invalide après `\`
        [control] il y a un caractère de contrôle
        [twice] un nom figure deux fois
        [unclosed] les parenthèses ne vont pas par paires
        [tag] la balise fermante ne correspond pas
        [checksum] la somme de contrôle est fausse
        [locked] il y a un mot de passe
        [unsupported] format non pris en charge
        [other-format] c’est un autre format
        [cut-short] la fin arrive trop tôt
        [limit] une limite est dépassée
        [damaged] le contenu est abîmé
        [value] il manque une valeur
        [number] nombre mal écrit
        [unknown-name] nom ou caractère inconnu
        [misplaced] un caractère est mal placé
       *[other] cause inconnue
    }

## Files

fault-of-system =
    { $kind ->
        [not-found] fichier ou dossier introuvable
        [denied] accès refusé
        [exists] ce nom est déjà pris
        [folder] c’est un dossier
        [not-folder] une partie du chemin n’est pas un dossier
        [read-only] le disque est en lecture seule
        [full] le disque est plein
        [too-large] le fichier est trop gros
        [bad-name] nom de fichier invalide
        [busy] un autre programme l’utilise
        [cut-short] les données sont tronquées
        [no-memory] mémoire insuffisante
       *[other] erreur du système ({ $said })
    }
fault-none = { $file } : aucune erreur
fault-encoding = encodage inconnu : ce n’est ni de l’UTF-8, ni de l’UTF-16 avec BOM
    .hint = réenregistre-le en UTF-8
fault-file-large = le fichier dépasse la limite de { $most } Mio
fault-unreadable = lecture impossible : { $cause }
fault-not-ordinary = ce n’est pas un fichier ordinaire
fault-changed-elsewhere = un autre programme a modifié { $file }
fault-not-written = impossible d’écrire { $file } : { $cause }

## A level's text

advice-coin = une pièce est la lettre `O`
advice-floor = un sol fin est `=`, et un sol plein `#`
advice-comment = un commentaire doit avoir sa propre ligne
advice-dashes = l’en-tête doit être suivi d’une ligne de tirets, `---`
advice-glyphs = une ligne `glyph` de l’en-tête peut le définir ; sinon, les symboles sont { $glyphs }
fault-unknown-glyph = symbole inconnu `{ $glyph }` (U+{ $code })
fault-no-edition = aucune édition des règles ne s’appelle `{ $name }`
    .hint = choisis parmi { $choices }
fault-unknown-kind = aucun type ne s’appelle `{ $name }`
    .hint = le plus proche est `{ $nearest }`

## A level's checks

fault-no-start = le niveau n’a pas de `P`
    .hint = place un `P` au départ
fault-no-goal = le niveau n’a pas de `G`
    .hint = place un `G` à l’arrivée

## Replays

fault-replay-level = ce replay vient d’un autre niveau : son empreinte est { $recorded }, celle du niveau { $own }
    .hint = réenregistre-le, ou supprime sa ligne `level:` pour le lire quand même
fault-replay-long = le replay dépasse la limite de { $most } ticks (24 heures)
fault-replay-version = ce replay est au format { $version }, et Kado lit le format { $known }
    .hint = il vient peut-être d’un Kado plus récent : mets le jeu à jour
fault-not-replay = ce n’est pas un replay
    .hint = un replay commence par la ligne `{ $format } { $version }`
fault-replay-ticks = `{ $part }` n’est pas un nombre de ticks
    .hint = une ligne donne des ticks puis des boutons, comme `30 RJ`
fault-replay-no-buttons = cette ligne n’a pas de boutons
    .hint = écris `-` s’il n’y en a aucun
fault-replay-button = bouton inconnu `{ $part }`
    .hint = les boutons sont L R U D, J saut, A toupie, X dash, Q réessayer, et - pour aucun
fault-replay-hash = `{ $part }` n’est pas l’empreinte d’un niveau
    .hint = une empreinte a 16 chiffres hexadécimaux
fault-replay-rules = Kado n’a pas la version `{ $part }` des règles
    .hint = { fault-replay-version.hint }
fault-replay-assist = aide inconnue `{ $part }`
    .hint = les aides sont invincible et endless-dashes
fault-replay-unfinished = ce replay n’atteint pas l’arrivée en une heure
fault-run-version = ce n’est pas un marathon que ce Kado sait lire
    .hint = un marathon commence par la ligne `{ $format } { $version }`
fault-run-stray = il faut ici `leg:` et le nom d’un niveau
fault-run-empty = ce marathon n’a aucune étape
fault-run-level = le niveau de l’étape `{ $name }` a une erreur : { $cause }
fault-run-unknown = { $pack } n’a pas de niveau `{ $name }`
    .hint = indique d’abord le pack : kado replay PACK RUN
fault-run-other-level = aucune étape de ce marathon ne vient de ce niveau
fault-ghost-unused = ce fantôme est ignoré : il ne finit pas le niveau actuel sans aides
    .hint = réenregistre-le, sinon le niveau n’a pas de médailles

## Any map

fault-empty-folder = ce dossier ne contient aucun niveau
    .hint = le nom d’un niveau finit par `.level`, `.tmx`, `.tmj` ou `.ldtk`

## Pyxel

fault-zip-entries = le zip dépasse la limite de { $most } entrées

## XML and JSON

fault-file-empty = le fichier est vide
fault-cut-short = le fichier finit trop tôt : il est tronqué

## Tiled

fault-linked-not-ordinary = ce n’est pas un fichier ordinaire

## A pack's files

fault-link-outside = ce lien mène hors du pack
    .hint = remplace-le par une copie du fichier
fault-no-file = le pack n’a pas ce fichier
fault-text-large = le fichier dépasse la limite de { $most } Kio
fault-lies-outside = il est hors du pack
    .hint = déplace-le dans le pack
fault-pack-deep = le pack dépasse la limite de { $most } dossiers imbriqués
fault-pack-files = le pack dépasse la limite de { $most } fichiers
fault-pack-zips = le pack dépasse la limite de { $most } zips internes
fault-zip-link = `{ $name }` est un lien
    .hint = zippe le fichier lui-même
fault-zip-large = décompressé, le zip dépasse la limite de { $most } Mio
fault-zip-twice = le zip contient deux fois `{ $name }`
fault-zip-outside = `{ $name }` mène hors du pack
    .hint = refais le zip du dossier du pack
fault-zip-damaged = impossible d’ouvrir ce zip : { $said }
    .hint = il est tronqué, abîmé, verrouillé, ou ce n’est pas un zip
fault-zip-size = impossible d’ouvrir ce zip : un fichier n’a pas la taille annoncée
    .hint = { fault-zip-damaged.hint }
fault-pack-levels = le pack dépasse la limite de { $most } niveaux
fault-empty-pack = ce pack ne contient aucun niveau
    .hint = { fault-empty-folder.hint }
fault-left-out = écarté : { $fault }
