### What a phone shows.

## The page itself

phone-joining = Connexion à la table…
phone-no-seat = Ce téléphone n’a pas de place
phone-no-code = Visez le code de votre place sur l’ordinateur avec l’appareil photo.
phone-cut-off = L’ordinateur ne répond pas. Vérifiez le Wi-Fi, et que la partie est toujours ouverte. Nouvel essai…
phone-not-sent = L’ordinateur n’a pas répondu à ce geste.
phone-secret = Secret
phone-look = Regardez la table
phone-look-away = Ne regardez pas l’ordinateur
phone-at-desk = Votre prochain choix se fait sur l’ordinateur.

## Space Alert

phone-hand = Votre main
phone-hand-hint = Une moitié, puis une case
phone-hand-move = Touchez sa nouvelle case
phone-hand-final = Ici, la pose est définitive
phone-hand-empty = Vous n’avez plus de carte.
phone-turn = Tourner
phone-give = Ou donnez cette carte à
phone-sa-board = Votre plateau
phone-sa-you = Vous
phone-sa-open = Tours { $first } à { $last }
phone-sa-locked = { $first } à { $last } verrouillés
phone-sa-later = { $first } à { $last } : plus tard
phone-sa-lock = Verrouiller les tours { $first } à { $last }
phone-sa-lock-title = Verrouiller vos cases sans aucune carte ?
phone-sa-waiting = En attente des autres
phone-sa-done-later = Vous pourrez finir en phase { $phase }
phone-sa-left = il reste
phone-sa-paused = en pause
phone-sa-transfer = Transfert de données
phone-sa-may-give = Touchez une carte pour la donner
phone-sa-give-to = La donner à { $who }
phone-sa-given = Une carte de la part de { $who }
phone-sa-gave = Donnée à { $who }
phone-sa-threat = T+{ $turn } · { $name }
phone-sa-threats = { $threats ->
        [one] { $threats } menace
       *[other] { $threats } menaces
    }
phone-sa-resolving = Les plateaux sont révélés, et la mission s’y déroule.

## X-Wing

phone-earlier-ships = Vaisseaux précédents
phone-later-ships = Vaisseaux suivants
phone-xw-set = { $set } sur { $dials }
phone-xw-locked = Vos cadrans sont validés. L’autre camp planifie encore.
phone-xw-waiting = Vos cadrans s’affichent ici à chaque phase de préparation.

## Prisoners

phone-bid-buys = S’il vous revient, placez-y l’un de ces décors
phone-deploy-here = Votre zone
phone-pw-bid = Mise pour les décors
phone-pw-left = Points : { $left } sur { $points }
phone-pw-range = Misez de 0 à { $most }
phone-pw-sector = { $sector ->
        [0] Secteur sud-ouest
        [1] Secteur sud
        [2] Secteur sud-est
        [3] Secteur ouest
        [5] Secteur est
        [6] Secteur nord-ouest
        [7] Secteur nord
        [8] Secteur nord-est
       *[4] Secteur central
    }
phone-pw-cage = { $cage }, pour un prisonnier du camp { $side }
phone-pw-is-bidding = { $side } n’a pas encore misé.
phone-pw-has-bid = { $side } a validé sa mise.
phone-pw-sealed = Votre mise est validée. L’autre camp n’a pas encore misé.
phone-pw-over = La mise est le seul secret de ce jeu. La suite se joue sur l’ordinateur.
