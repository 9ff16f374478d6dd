## Errands. Each follows “I’ll” or “To”.

sa-job-fire = tirer avec le { $cannon }{ $aimed ->
        [1] {" "}sur « { $threat } »
       *[0] {""}
    }
sa-job-rocket = lancer un missile{ $aimed ->
        [1] {" "}sur « { $threat } »
       *[0] {""}
    }
sa-job-intercept = piloter les intercepteurs{ $aimed ->
        [1] {" "}contre « { $threat } »
       *[0] {""}
    }
sa-job-fight = combattre « { $threat } »
sa-job-repair = intervenir sur « { $threat } »
sa-job-charge = charger { $store }
sa-job-refill = remplir { $store }
sa-job-refuel = ravitailler le réacteur central
sa-job-computer = entretenir l’ordinateur
sa-job-squad = préparer les robots de combat
sa-job-look = regarder par le hublot
sa-job-go = rejoindre { $station }
sa-when = { $count ->
        [one] au tour { $turns }
       *[other] aux tours { $turns }
    }
sa-when-span = du tour { $first } au tour { $last }
sa-when-delayed = { $when }, après un retard
sa-sentences = { $first } { $next }

## What a crewmate says

sa-intent = Je vais { $job } { $when }.
sa-intent-android = Je programme { $android } pour { $job } { $when }.

## Hints

sa-advice-slot = Case { $slot } : { $card }
sa-advice-board = { $member }, case { $slot } : { $card }
sa-advice-leap = Bond vers { $station }
sa-advice-clear = retirer la carte
sa-advice-clear-why = Le plan est meilleur avec cette case vide.
sa-advice-crew-why = Cela s’accorde avec ce que peut faire le reste de l’équipage.
sa-advice-card = { $first } / { $second }
sa-advice-give = Donnez { $card } à { $to }
sa-advice-give-why = { $to } en fera meilleur usage que vous.
sa-advice-keep = Ne touchez pas à vos cartes
sa-advice-keep-why = Aucun des changements essayés sur votre plateau n’aide contre les menaces déjà annoncées.
sa-advice-purpose = Pour { $job } { $when }.
sa-advice-gain = La moyenne monte de { $points }.
sa-advice-safer = La survie monte à { $chance }.
sa-advice-step = Fait partie du meilleur plan.
sa-why-destroys = L’équipage détruit cette menace.
sa-why-wounds = Il en faudra davantage.
sa-why-shield = Chaque cube arrête 1 dégât.
sa-why-energy = Les lasers lourds et les boucliers ont besoin de cette énergie.
sa-why-computer = Si personne ne le fait, tout l’équipage est retardé.
sa-why-squad = Il faut une escouade contre les intrus et pour les intercepteurs.
sa-why-look = Plus on est à regarder en même temps, plus cela rapporte.
sa-why-go = C’est un bon point de départ pour la phase suivante.

## `space-alert solve`

sa-solve-tried = { $plans ->
        [one] { $plans } plan essayé
       *[other] { $plans } plans essayés
    } en { $seconds } s.
sa-solve-unsafe = Aucun plan trouvé ne survit à tous les ordres possibles des tuiles Dégâts.
sa-solve-seconds = indiquez un nombre de secondes supérieur à 0, jusqu’à { $most }
