### Prisoners: the names of its pieces, actions and keywords.

prisoners-name-south = Sud
prisoners-name-north = Nord
prisoners-name-unknown = un élément inconnu
prisoners-name-numbered = { $name } { $number }
prisoners-name-of-side = { $name } ({ $side })
prisoners-name-cage = la cage { $name }
prisoners-name-terrain = le décor { $name }
prisoners-name-sector = { $sector ->
        [0] le secteur sud-ouest
        [1] le secteur sud
        [2] le secteur sud-est
        [3] le secteur ouest
        [4] le secteur central
        [5] le secteur est
        [6] le secteur nord-ouest
        [7] le secteur nord
        [8] le secteur nord-est
       *[other] un secteur inconnu
    }
prisoners-name-turn = { $turn ->
        [0] Mise en place
       *[other] Tour { $turn }
    }
prisoners-name-officer = Officier
prisoners-name-independent = Indépendant
prisoners-name-trooper = Troupier

## Actions

prisoners-action-walk = Marcher
prisoners-action-run = Courir
prisoners-action-charge = Charger
prisoners-action-rush = Assaillir
prisoners-action-shoot = Tirer
prisoners-action-reload = Recharger
prisoners-action-free = Libérer
prisoners-action-attack = Attaquer
prisoners-action-disengage = Se désengager
prisoners-action-hold = Attendre
# Of the actions that name a model, only « Tirer » takes a preposition. The key is the text of prisoners-action-shoot.
prisoners-action-on = { $action ->
        [Tirer] { $action } sur { $model }
       *[other] { $action } { $model }
    }

## What changes a roll

prisoners-modifier-charge = Charge
prisoners-modifier-rush = Assaut
prisoners-modifier-frenzy = Frénésie
prisoners-modifier-support = soutien
prisoners-modifier-push = Effort
prisoners-modifier-into-melee = cible engagée

## Keywords

prisoners-keyword-large = Grand
prisoners-keyword-large-help = Son socle est plus large.
prisoners-keyword-insignificant = Insignifiant
prisoners-keyword-insignificant-help = Ne peut ni libérer un prisonnier ni garder une cage, n’a pas de zone de contrôle et n’apporte aucun soutien.
prisoners-keyword-latecomer = Retardataire
prisoners-keyword-latecomer-help = Ne se déploie pas, mais arrive plus tard par un bord de sa moitié de table.
prisoners-keyword-frenzy = Frénésie
prisoners-keyword-frenzy-help = +{ $bonus } en mêlée à { $life } PV ou moins.
prisoners-keyword-linked = Associé
prisoners-keyword-linked-help = Se déploie et va en cage avec son binôme, et peut s’activer gratuitement juste après lui.
prisoners-keyword-slow = Arme Lente
prisoners-keyword-slow-help = Son arme de tir doit être rechargée après chaque tir.

## The result

prisoners-result-won = Victoire du camp { $side }
prisoners-result-draw = Match nul
prisoners-result-points = Points de conquête : { $more } à { $fewer } après le tour { $turns }.
prisoners-result-level = Points de conquête : { $points } partout après le tour { $turns }.
prisoners-result-conceded = { $side } abandonne.

## The command line

prisoners-cli-odds-row = { $hits ->
        [one] { $hits } touche
       *[other] { $hits } touches
    }, { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    } : { $chance }
prisoners-cli-odds-mean = Dégâts moyens : { $damage }
