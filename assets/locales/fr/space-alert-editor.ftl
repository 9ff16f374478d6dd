
## The fields of a scenario file

sa-field-players = Joueurs
sa-field-players-help = Le nombre de personnes ou de joueurs simulés. Un joueur seul dirige quatre androïdes.
sa-field-crew = Équipage
sa-field-crew-help = La taille de l’équipage. De 2 à 4 joueurs, 5 ajoute un androïde.
sa-field-clock = Chrono
sa-field-clock-help = Le temps court, ou attend à chaque annonce.
sa-field-common-threats = Menaces ordinaires
sa-field-common-threats-help = Le paquet où sont piochées les menaces ordinaires.
sa-field-serious-threats = Menaces sérieuses
sa-field-serious-threats-help = Le paquet où sont piochées les menaces sérieuses.
sa-field-soundtrack = Bande-son
sa-field-soundtrack-help = Une bande-son officielle, ou une nouvelle au hasard à chaque partie. Changer une annonce en fait la vôtre.
sa-field-trajectories = Trajectoires
sa-field-trajectories-help = Quatre plateaux différents, tous choisis ou tous tirés au hasard.
sa-field-red = Trajectoire rouge
sa-field-red-help = Le plateau de la zone rouge. Plus son numéro est grand, plus il est long.
sa-field-white = Trajectoire blanche
sa-field-white-help = Le plateau de la zone blanche.
sa-field-blue = Trajectoire bleue
sa-field-blue-help = Le plateau de la zone bleue.
sa-field-internal = Trajectoire interne
sa-field-internal-help = Le plateau des menaces internes.
sa-field-mode = Mode
sa-field-mode-help = Les règles en jeu. Un vol d’essai et une mission courte n’ont que deux phases et sept tours.
sa-field-phase-end = Fin de phase
sa-field-phase-end-help = Le moment où les cases de la phase se verrouillent. La dernière clôt la programmation.
sa-field-threat = Menace
sa-field-threat-help = Le moment où la menace est annoncée. Les menaces le sont dans l’ordre de leurs tours.
sa-field-turn = Tour
sa-field-turn-help = Le tour où la menace apparaît. Un tour en a une au plus.
sa-field-zone = Zone
sa-field-zone-help = La trajectoire que suit la menace.
sa-field-serious = Sérieuse au hasard
sa-field-serious-help = Indique si la menace est sérieuse. Une carte nommée doit s’y accorder.
sa-field-unconfirmed = Rapport non confirmé
sa-field-unconfirmed-help = La menace ne vient que pour un équipage de cinq.
sa-field-card = Carte
sa-field-card-help = La carte de la menace. Sans carte, elle est piochée dans son paquet.
sa-field-incoming-data = Données entrantes
sa-field-incoming-data-help = Le moment où chaque joueur pioche une carte.
sa-field-data-transfer = Transfert de données
sa-field-data-transfer-help = Le moment où chaque joueur a cinq secondes pour donner une carte.
sa-field-silence = Panne de communication
sa-field-silence-help = Le moment où les joueurs doivent se taire.
sa-field-seconds = Secondes
sa-field-seconds-help = La durée de la panne de communication.
sa-field-not-kept = L’éditeur ne conserve pas « { $field } ».

## The editor

sa-edit-new-name = Ma mission
sa-edit-keep = Garder en scénario
sa-edit-keep-help = Ouvre cette mission dans l’éditeur, pour la modifier et la jouer contre la montre.
sa-edit-prompt = Glissez les menaces et les annonces à leur place.
sa-edit-prompt-random = Choisissez l’équipage, les paquets et la bande-son.
sa-edit-prompt-table = Choisissez les trajectoires et les menaces.
sa-edit-length = Durée
sa-edit-length-help = Étire ou resserre toute la chronologie.
sa-edit-own = La vôtre
sa-edit-chosen = Choisies
sa-edit-at-random = Au hasard
sa-edit-board = T{ $number }
sa-edit-random-trajectories = Les trajectoires sont tirées à chaque partie
sa-edit-random-note = Chaque partie reçoit une nouvelle chronologie au hasard. Tirez-en une pour fixer ses menaces et ses annonces, et les modifier.
sa-edit-deal = Tirer une chronologie
sa-edit-table-note = Ce scénario est une partie sur table, sans chrono. Ses plateaux se remplissent une fois qu’il est ouvert.
sa-edit-add-timeline = Ajouter une chronologie
sa-edit-add-timeline-help = En fait une mission contre la montre, sans ses plateaux, ses tuiles ni sa mise en place.

## Its threats

sa-edit-threats = Menaces
sa-edit-common = Ordinaire au hasard
sa-edit-drawn = Sa carte est piochée au hasard quand elle est annoncée.
sa-edit-search = Chercher une menace
sa-edit-none-found = Aucune carte ne contient ces mots.
sa-edit-in-use = Cette mission a déjà cette carte.
sa-edit-no-turn = Chaque tour a sa menace. Glissez une carte sur l’une d’elles pour la remplacer.
sa-edit-cell = T+{ $turn }, { $lane } : { $card }
sa-edit-cell-add = Ajouter une menace piochée au hasard
sa-edit-cell-move = Amener ici la menace de ce tour
sa-edit-cell-barred = La menace de ce tour ne peut pas venir d’ici
sa-edit-unconfirmed = Non confirmée

## Its timeline

sa-edit-timeline = Chronologie
sa-edit-how = Glissez une annonce vers un autre moment, ou cliquez dessus pour saisir ce moment et voir le reste. Un clic sur une ligne en ajoute une, et un clic droit en retire une.
sa-edit-cue = { $name } à { $time }
sa-edit-cue-help = Glissez-la vers un autre moment, ou cliquez pour le saisir.
sa-edit-phase-end = Fin de la phase { $phase }
sa-edit-time = Moment
sa-edit-time-help = Saisissez minutes et secondes, comme 1:05, ou seulement des secondes.
sa-edit-add = Ajouter : { $name }
sa-edit-remove = Retirer cette annonce
sa-edit-phases-fixed = Le mode fixe le nombre de phases.
sa-edit-row-full = Une chronologie ne peut pas en avoir davantage.
