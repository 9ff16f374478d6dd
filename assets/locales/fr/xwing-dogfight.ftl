## The dogfight in the window

xw-new-asteroids-standard = Six, placés à tour de rôle, comme en partie standard.
xw-round-of = Tour { $round } sur { $rounds }
xw-step-deployment = Déploiement
xw-score-destroyed-help = Le coût des vaisseaux ennemis détruits par ce camp. Le total le plus élevé l’emporte après le tour { $rounds }.
xw-edge-title = Votre bord
xw-edge-help = Survolez un choix pour voir son bord. L’ennemi prend celui d’en face.
xw-deploy-ships = Faites glisser { $count ->
        [one] { $names }
        [2] { $names }
       *[other] ces { $count } vaisseaux
    } dans la zone colorée.
xw-deploy-group-title = Déploiement : pilotage { $lowest }{ $span ->
        [0] {""}
       *[other] {" "}à { $highest }
    }
xw-deploy-group-help = Les vaisseaux se déploient par pilotage croissant, le long de leur bord, orientés librement.

## Bombs and cards on the mat

xw-warn-mine = Déclenche une mine
xw-warn-blast = Dans le souffle d’une bombe
xw-flash-dial = Cadran : { $manoeuvre }
xw-flash-eased = Blanche, et non rouge
xw-flash-lock = Seconde acquisition
xw-flash-lock-lost = Acquisition perdue
xw-flash-crit-taken = Encaisse le critique
xw-flash-avoided = Dégât évité
xw-flash-mended = Coque réparée
xw-flash-hangs-on = Toujours en vol
xw-flash-cannot-attack = Ne peut pas attaquer
