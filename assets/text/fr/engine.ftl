sound-missing = Aucun périphérique audio. Le son démarrera dès qu’il y en aura un.
fatal-error =
    Kado a dû s’arrêter : { $cause }
    Si l’affichage fonctionne encore, c’est un bug de Kado. RUST_BACKTRACE=1 indique où.
fatal-graphics =
    Kado a dû s’arrêter, car le pilote graphique a planté : { $cause }
    Relance-le. Si cela se reproduit, mets le pilote à jour.
fatal-graphics-memory =
    Kado a dû s’arrêter, car la carte graphique manque de mémoire.
    Ferme d’autres programmes, ou réduis la fenêtre.

bundle-download = Télécharger
packs-in-browser = ce navigateur
storage-forbidden = Ce navigateur ne laisse rien enregistrer à Kado. Exporte tes données dans les options avant de fermer l’onglet.
