## Names

sa-crew = Équipage
sa-member = { $number ->
        [1] Capitaine
        [2] Radio
        [3] Sécurité
       *[other] Équipier { $number }
    }
sa-android = Androïde { $number }
sa-threat-with-token = { $name } (T+{ $turn })
sa-turn = Tour { $turn }
sa-phase = Phase { $phase }
sa-entering = Sans chrono
sa-resolution = Résolution
# Feminine, to follow « zone ».
sa-zone = { $zone ->
        [red] rouge
        [white] blanche
       *[blue] bleue
    }
sa-station = { $station ->
        [upper-red] la station supérieure rouge
        [upper-white] la passerelle
        [upper-blue] la station supérieure bleue
        [lower-red] la station inférieure rouge
        [lower-white] la station inférieure blanche
       *[lower-blue] la station inférieure bleue
    }
sa-shield = le bouclier de la zone { sa-zone }
sa-reactor = { $zone ->
        [white] le réacteur central
       *[other] le réacteur de la zone { sa-zone }
    }
# Every weapon is masculine and starts with a consonant, to follow « le ».
sa-cannon = { $station ->
        [upper-red] laser lourd rouge
        [upper-white] laser lourd blanc
        [upper-blue] laser lourd bleu
        [lower-red] laser léger rouge
        [lower-white] canon à impulsions
       *[lower-blue] laser léger bleu
    }
sa-rocket = missile
sa-interceptors = groupe d’intercepteurs
sa-action = { $action ->
        [red] Vers le rouge
        [blue] Vers le bleu
        [lift] Ascenseur
        [A] A
        [B] B
        [C] C
        [bots] Robots de combat
        [heroic-A] A héroïque
        [heroic-B] B héroïque
       *[heroic-bots] Robots héroïques
    }
sa-action-to = Déplacement héroïque vers { $station }
sa-mode = { $mode ->
        [TestRun] Vol d’essai
        [Simulation] Simulation
        [AdvancedSimulation] Simulation avancée
       *[Mission] Mission
        [ShortMission] Mission courte
    }
sa-tile = { $tile ->
        [upper-weapon] le laser lourd perd 1 de puissance
        [lower-weapon] { $zone ->
            [white] le canon à impulsions ne porte plus qu’à distance 1
           *[other] le laser léger perd 1 de puissance
        }
        [shield] le bouclier contient 1 cube de moins
        [reactor] le réacteur contient 1 cube de moins
        [gravolift] l’ascenseur cause désormais toujours un retard
       *[structure] dégâts de structure
    }

## The soundtrack

sa-call-threat = Temps T+{ $turn }. Menace { $serious ->
        [1] sérieuse
       *[0] ordinaire
    } { $lane ->
        [internal] interne
        [red] en zone rouge
        [white] en zone blanche
       *[blue] en zone bleue
    } : { $name }.
sa-call-unconfirmed = Rapport non confirmé pour T+{ $turn }. Un équipage de quatre l’ignore.
sa-call-incoming-data = Données entrantes. Chaque joueur pioche une carte.
sa-call-transfer = Transfert de données. Chaque joueur peut donner une carte.
sa-call-transfer-closed = Le transfert de données est clos.
sa-call-communications-down = Panne de communication. Plus un mot.
sa-call-communications-restored = Communications rétablies.
sa-time-left = { $seconds ->
        [60] une minute
       *[other] { $seconds } secondes
    }
sa-call-phase-ends-in = Fin de la phase { $phase } dans { sa-time-left }.
sa-call-operation-ends-in = Fin de la programmation dans { sa-time-left }.
sa-call-phase-ended = La phase { $phase } est finie. La phase { $next } commence.
sa-call-operation-ended = La programmation est finie. Tous les plateaux sont verrouillés.

## The log of the planning round

sa-log-briefed = Trajectoires : rouge T{ $red }, blanche T{ $white }, bleue T{ $blue }, interne T{ $internal }.
sa-log-call = { $time } { $call }
sa-log-moved-on = { $who } passe en avance à la phase { $phase }.
sa-log-android = { $who } programme { $android } : « { $action } » en case { $slot }.
sa-log-gave = { $who } donne une carte à { $to }.
sa-log-done = { $who } a terminé.
sa-log-aid = La prévision est activée : cette mission compte comme un entraînement.

## Refusals

sa-no-seat = Place inexistante
sa-no-seat-why = Personne n’occupe cette place dans cette partie.
sa-no-more = La mission est terminée
sa-no-more-why = Il n’y a plus rien à jouer.
sa-no-planning = Les plateaux sont verrouillés
sa-no-planning-why = Les cartes ne se posent que pendant la programmation.
sa-no-resolving = La programmation n’est pas finie
sa-no-resolving-why = Les plateaux sont résolus une fois la dernière phase finie.
sa-no-entering = La table est figée
sa-no-entering-why = Seule une partie sur table peut être modifiée, et seulement avant sa résolution.
sa-no-slot = Case inexistante
sa-no-slot-why = Les plateaux de cette mission n’ont pas cette case.
sa-no-card = La case est vide
sa-no-card-why = Il n’y a là aucune carte à prendre.
sa-no-reach = Ce n’est pas votre plateau
sa-no-reach-why = D’ici, vous ne pouvez ni poser ni déplacer de carte sur ce plateau ({ $owner }).
sa-no-hand = Pas dans votre main
sa-no-hand-why = Vous ne pouvez jouer qu’une carte que vous avez en main.
sa-no-phase = Cette case est verrouillée
sa-no-phase-why = Seules les cases { $first } à { $last } sont ouvertes ici.
sa-no-taking-back = La carte d’un androïde reste
sa-no-taking-back-why = Une fois posée, elle ne peut être ni tournée, ni déplacée, ni retirée.
sa-no-heroic = Ce n’est pas sa carte Héroïque
sa-no-heroic-why = Une carte Héroïque ne va que sur le plateau du membre d’équipage qui l’a reçue.
sa-no-mode = Pas dans ce mode d’apprentissage
sa-no-mode-why = Le mode { $mode } n’utilise pas « { $action } ». Jouez l’autre moitié de la carte.
sa-no-transfer = Aucun transfert de données
sa-no-transfer-why = Les cartes ne changent de main que dans les 5 secondes qui suivent l’annonce d’un transfert.
sa-no-second-gift = Une seule carte
sa-no-second-gift-why = Chaque joueur donne au plus une carte par transfert de données.
sa-no-heroic-gift = Les cartes Héroïques restent
sa-no-heroic-gift-why = Une carte Héroïque ne se donne pas.
sa-no-receiver = Personne à qui la donner
sa-no-receiver-why = Une carte se donne à un autre joueur. Les androïdes n’ont pas de main.
sa-no-moving-on = Aucun paquet à prendre
sa-no-moving-on-why = Vous êtes dans la dernière phase, ou en solo, où les phases suivent le chrono.
sa-no-finishing = Trop tôt
sa-no-finishing-why = La programmation ne peut être écourtée que pendant la dernière phase de la bande-son.
sa-no-finishing-twice = Déjà terminé
sa-no-finishing-twice-why = La programmation prend fin quand tous les joueurs ont terminé.
sa-no-rewinding = Le chrono ne recule pas
sa-no-rewinding-why = Ce moment est passé.
sa-no-aid = La prévision est active
sa-no-aid-why = Elle a déjà été activée.
sa-no-table = Table non valide

## The end

sa-won = Le vaisseau est sain et sauf
sa-won-how = Score de l’équipage : { $score }.
sa-won-aided = Score de l’équipage : { $score }, en entraînement puisque la prévision a servi.
sa-lost = Le vaisseau est perdu
sa-loss-tiles = La menace « { $threat } » inflige un septième dégât à la zone { $zone }, et le vaisseau se disloque.
sa-loss-doom = La menace « { $threat } » { $doom ->
        [TakenOver] s’empare du vaisseau.
        [BrokenApart] disloque le vaisseau.
       *[Destroyed] détruit le vaisseau.
    }
sa-score = Score
sa-score-destroyed = Menaces détruites
sa-score-survived = Menaces survécues
sa-score-tiles = Tuiles Dégâts
sa-score-worst = Pire zone, à nouveau
sa-score-crew = Équipiers assommés
sa-score-squads = Escouades désactivées
sa-score-window = Confirmation visuelle
sa-score-total = Total
sa-score-none = néant
sa-score-part = { $name } { $number }
sa-score-phase = phase { $phase }
sa-score-squads-part = { $squads ->
        [one] une escouade
       *[other] { $squads } escouades
    }
sa-odds-score = Score { $score } : { $odds } ({ $percent })
sa-odds-lost = Vaisseau perdu : { $odds } ({ $percent })
sa-odds-mean = Score moyen : { $mean }

## Faults in a file

sa-irregular = Remarque : { $fault } La table est résolue telle quelle.
sa-board-length = Un plateau a 12 cases, et celui-ci en a { $found }. Écrivez "-" pour une case vide.
sa-unknown-action = L’action « { $word } » n’existe pas.
sa-unknown-card = La carte Menace « { $word } » n’existe pas.
sa-unknown-soundtrack = La bande-son « { $word } » n’existe pas.
sa-card-stations = Une menace interne demande au moins une station, et une menace externe n’en a aucune.
sa-card-is-internal = La carte « { $card } » ({ $code }) est une menace interne : sa zone est donc « internal ».
sa-card-is-external = La carte « { $card } » ({ $code }) est une menace externe : sa zone est donc « red », « white » ou « blue ».
sa-card-wrong-deck = La carte « { $card } » ({ $code }) ne vient pas du paquet que désigne cette annonce.
sa-card-twice = La carte « { $card } » ({ $code }) sert deux fois, et la boîte n’en contient qu’un exemplaire.
sa-card-misnamed = { $code } est la carte « { $card } », et non « { $word } ». Corrigez le code ou le nom.
sa-card-beyond-mode = Ce mode n’offre aucune action contre la carte « { $card } » ({ $code }). Choisissez un mode plus avancé ou une autre menace.
sa-pile-length = La pile « { $zone } » doit avoir ses 6 tuiles Dégâts, et en a { $found }.
sa-tile-twice = La pile « { $zone } » n’a qu’une tuile « { $tile } ».
sa-trajectory-twice = La trajectoire T{ $number } sert deux fois, et la boîte n’en contient qu’une.
sa-too-many = Pas plus de { $most } ici.
sa-no-such-member = L’équipage ne compte que { $crew } membres.
sa-crew-size = Un équipage compte 4 ou 5 membres, androïdes compris, et celui-ci en a { $found }.
sa-token-too-late = Le dernier jeton Temps est le { $last }.
sa-token-twice = Deux menaces ont le jeton Temps { $turn }.
sa-action-not-in-mode = « { $action } » ne peut pas se jouer sur cette case dans ce mode d’apprentissage.
sa-heroic-twice = Un membre d’équipage n’a qu’une carte Héroïque.
sa-action-too-often = La boîte n’a pas assez de cartes pour poser aussi « { $action } ».
sa-phase-ends = Il faut ici la fin de { $phases } phases, en secondes croissantes de 1 à { $longest }.
sa-outside-soundtrack = Ceci doit venir après la seconde 0 et avant la fin, à la seconde { $end }.
sa-threats-out-of-order = Les menaces s’annoncent dans l’ordre de leurs tours, à raison d’une au plus par tour.
sa-test-run-is-white = Un vol d’essai n’utilise que des menaces blanches.
sa-deck-runs-out = Le paquet de menaces n’a pas assez de cartes pour ces annonces.
sa-fields-clash = « { $field } » et « { $other } » ne peuvent pas figurer ensemble.
