### Prisoners: the log.

prisoners-log-then = { $first } { $next }

## Set-up

prisoners-log-phase-terraforming = Terraformation
prisoners-log-phase-prisoners = Prisonniers
prisoners-log-phase-deployment = Déploiement
prisoners-log-dominance = { $side } a la domination.
prisoners-log-dominance-total = { $side } a la domination, par { $more } à { $fewer }.
prisoners-log-dominance-models = Les totaux sont égaux, et { $side } a la domination grâce à ses figurines plus nombreuses.
prisoners-log-dominance-officer = Les totaux sont égaux, et { $side } a la domination grâce au commandement de son Officier.
prisoners-log-dominance-toss = Les totaux sont égaux, et { $side } obtient la domination par tirage au sort.
prisoners-log-dominance-losses = { $side } a la domination, pour avoir éliminé { $more } points de figurines contre { $fewer }.
prisoners-log-dominance-kept = { $side } conserve la domination.
prisoners-log-bid = { $side } a misé.
prisoners-log-bids = Sur { $sector }, { $one } a misé { $south } et { $other } { $north }.
prisoners-log-tied = Les deux camps ont misé { $south } sur { $sector }, qui reste vide.
prisoners-log-sectors-won = { $side } { $count ->
        [0] ne remporte aucun secteur
        [one] remporte 1 secteur
       *[other] remporte { $count } secteurs
    }.
prisoners-log-terrain = { $side } place un décor dans { $sector } : { $piece }.
prisoners-log-no-terrain = { $side } laisse vide { $sector }.
prisoners-log-imprisoned = On enferme { $model } dans { $cage }.
prisoners-log-deploys-first = { $side } se déploie en premier.
prisoners-log-deployed = { $side } déploie { $count ->
        [one] { $count } figurine
       *[other] { $count } figurines
    }.

## The turn

prisoners-log-arrived = { $model } arrive.
prisoners-log-delayed = { $model } n’a pas la place d’arriver.
prisoners-log-activates-first = { $side } active en premier.
prisoners-log-passed = { $side } passe.
prisoners-log-linked = { $model } enchaîne après son binôme.
prisoners-log-follows-up = { $model } enchaîne, pour { $cost } CMD.
prisoners-log-stays = { $model } reste sur place.
prisoners-log-walked = { $model } parcourt { $length } { $length ->
        [one] toise
       *[other] toises
    } en marchant.
prisoners-log-ran = { $model } parcourt { $length } { $length ->
        [one] toise
       *[other] toises
    } en courant.
prisoners-log-walked-off = { $model } quitte { $cage } et parcourt { $length } { $length ->
        [one] toise
       *[other] toises
    } en marchant.
prisoners-log-ran-off = { $model } quitte { $cage } et parcourt { $length } { $length ->
        [one] toise
       *[other] toises
    } en courant.
prisoners-log-moved = { $model } se déplace ensuite de { $length } { $length ->
        [one] toise
       *[other] toises
    }.
prisoners-log-pushed = { $model } fournit un Effort de +{ $by }.
prisoners-log-stuck = { $model } n’a pas la place de quitter sa cage.
prisoners-log-reloads = { $model } recharge.
prisoners-log-holds = { $model } attend.
prisoners-log-disengages = { $model } tente de se désengager.
prisoners-log-concentrates = { $model } se tourne vers la cage.
prisoners-log-freed = { $model } libère { $prisoner } de { $cage }.

## Fights

prisoners-log-charges = { $model } charge { $enemy }.
prisoners-log-rushes = { $model } assaille { $enemy }.
prisoners-log-attacks = { $model } attaque { $enemy }.
prisoners-log-shoots = { $model } tire sur { $enemy }.
prisoners-log-strikes = { $model } frappe { $enemy }, sans riposte.
prisoners-log-rolls = { $model } lance { $sum }, et touche sur { $defence }+.
prisoners-log-dice = { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
prisoners-log-sum = { $total } ({ $base }, { $modifiers })
prisoners-log-more = +{ $by } pour { $cause }
prisoners-log-less = −{ $by } pour { $cause }
prisoners-log-rerolls = { $count ->
        [one] { $count } échec est relancé
       *[other] { $count } échecs sont relancés
    }.
prisoners-log-hits = { $hits ->
        [0] Aucune touche
        [one] 1 touche inflige { $damage }
       *[other] { $hits } touches infligent { $damage }
    }{ $hits ->
        [0] { "." }
       *[other] { $protection ->
            [0] { "." }
           *[other] , moins { $protection } de protection.
        }
    }
prisoners-log-hurt = { $model } perd { $loss } PV, et il lui en reste { $life }.
prisoners-log-eliminated = { $model } succombe.
prisoners-log-unhurt = Aucun dégât.

## The score

prisoners-log-scores = { $side } marque { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de conquête.
prisoners-log-survived = { $model } est libre et en vie.
prisoners-log-length-die = Le dé de durée de la partie
prisoners-log-goes-on = Le dé indique { $die } : on joue un tour de plus.
prisoners-log-stops = Le dé indique { $die } : la partie prend fin.
