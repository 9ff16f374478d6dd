### Space Alert’s campaign.

## Files

sa-field-campaign = Missions
sa-field-campaign-help = Indique s’il s’agit d’une campagne de trois missions de ce genre au plus, où les dégâts sont conservés.
sa-campaign-single = Une mission
sa-campaign-three = Campagne
sa-campaign-needs-full-rules = Une campagne se joue avec toutes les règles, et non dans un mode d’apprentissage.
sa-expansion = « { $word } » appartient à l’extension The New Frontier, à laquelle Rangeband ne joue pas.

## Names

sa-campaign-mission = Mission { $number }
sa-campaign-mission-of = Mission { $number } sur { $most }
sa-campaign-repairs = Réparations
sa-campaign-decks = ordinaires { $common }, sérieuses { $serious }
sa-campaign-repair-squad = une escouade de robots
sa-campaign-at-desk = Le vaisseau est entre deux missions. Les réparations se choisissent sur le grand écran.
sa-campaign-part = { $tile ->
        [upper-weapon] Laser lourd
        [lower-weapon] { $zone ->
            [white] Canon à impulsions
           *[other] Laser léger
        }
        [shield] Bouclier
        [reactor] Réacteur
        [gravolift] Ascenseur
       *[structure] Structure
    }
sa-campaign-repair = { $tile ->
        [upper-weapon] le laser lourd en zone { $colour }
        [lower-weapon] { $zone ->
            [white] le canon à impulsions
           *[other] le laser léger en zone { $colour }
        }
        [shield] le bouclier en zone { $colour }
        [reactor] le réacteur en zone { $colour }
        [gravolift] l’ascenseur en zone { $colour }
       *[structure] la structure en zone { $colour }
    }

## The log

sa-campaign-log-docked = Le vaisseau est à l’abri. Rentrer maintenant rapporterait { $score }.
sa-campaign-log-repaired = { $who } répare { $what }.
sa-campaign-log-passed = { $who } ne répare rien.
sa-campaign-log-flew-on = L’équipage repart. Menaces : { $decks }.
sa-campaign-log-squad = La seule escouade utilisable est rangée dans { $station }.
sa-campaign-log-home = L’équipage rentre.

## Refusals

sa-no-repair = L’équipage ne peut pas faire cela
sa-no-docking-why = Cela ne se fait qu’entre deux missions d’une campagne.
sa-no-repair-turn-why = On répare dans l’ordre de l’équipage. À jouer : { $who }.
sa-no-repair-left-why = Chacun a eu son tour : le reste des dégâts est conservé.
sa-no-damage-why = Ce n’est pas endommagé.
sa-no-third-repair-why = La zone { $zone } a déjà eu ses deux réparations.
sa-no-flying-on-why = Chaque équipier doit d’abord réparer quelque chose ou passer.
sa-no-locker-why = Les escouades ne se rangent que dans les stations supérieure bleue et inférieure rouge.

## The result

sa-campaign-won = La campagne est gagnée
sa-campaign-home = Le vaisseau rentre au port
sa-campaign-won-how = Score de l’équipage : { $score } en { $missions ->
        [one] une mission
       *[other] { $missions } missions
    }.
sa-campaign-won-aided = Score de l’équipage : { $score } en { $missions ->
        [one] une mission
       *[other] { $missions } missions
    }, en entraînement puisque la prévision a servi.
sa-campaign-lost-how = { $loss } La campagne s’achève à la mission { $number }, sans score.

## Starting

sa-campaign-start = Lancer la campagne
sa-campaign-new-note = Chaque mission a une bande-son au hasard. La campagne est enregistrée au fil du jeu et peut durer plusieurs soirées.
sa-campaign-new-fly = Jusqu’à { $most } missions sur le même vaisseau
sa-campaign-new-fly-how = Choisissez la difficulté des menaces avant chacune. Si le vaisseau est perdu, toute la campagne l’est aussi.
sa-campaign-new-repair = Une réparation chacun entre deux missions
sa-campaign-new-repair-how = Les dégâts non réparés vous suivent, et une structure abîmée double tous les coups.
sa-campaign-new-score = Continuez, ou rentrez avec vos points
sa-campaign-new-score-how = Chaque menace ajoute ses points. Seuls les dégâts avec lesquels vous rentrez sont déduits.

## The ship’s log

sa-campaign-log = Journal de bord
sa-campaign-entry-lost = Perdue
sa-campaign-entry-unflown = Non jouée
sa-campaign-entry-under-way = En cours
sa-campaign-entry-next = À suivre
sa-campaign-entry-later = Plus tard
sa-campaign-entry-window = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } au hublot
sa-campaign-entry-unhurt = Personne n’a été assommé
sa-campaign-entry-out = Hors de combat : { $who }
sa-campaign-entry-unscathed = Le vaisseau est intact
sa-campaign-entry-damage = Dégâts : { $zones }
sa-campaign-entry-repairs = { $repairs ->
        [0] Aucune réparation
        [one] Une réparation
       *[other] { $repairs } réparations
    } ensuite
sa-campaign-fate-destroyed = La menace « { $threat } » est détruite
sa-campaign-fate-survived = Le vaisseau a survécu à « { $threat } »
sa-campaign-fate-left = La menace « { $threat } » ne rapporte rien

## Between two missions

sa-campaign-dock = Passer aux réparations
sa-campaign-repairs-note = Une chacun, dans l’ordre de l’équipage. Le reste repart avec vous.
sa-campaign-prompt-repair = { $who } : choisissez une réparation
sa-campaign-prompt-repair-hint = Cliquez sur un élément endommagé.
sa-campaign-prompt-onward = Repartir, ou rentrer avec vos points ?
sa-campaign-prompt-onward-hint = Si le vaisseau est perdu, la campagne ne rapporte rien.
sa-campaign-repair-it = Réparer { $what }
sa-campaign-pass = Passer
sa-campaign-fly-on = Partir en mission { $number }
sa-campaign-member-due = Choisit maintenant
sa-campaign-member-waits = Attend son tour
sa-campaign-member-passed = A passé
sa-campaign-member-recovers = Récupère
sa-campaign-member-rests = N’a rien à faire
sa-campaign-zone-repairs = { $made } sur { $most }
sa-campaign-part-sound = { $what } : aucun dégât
sa-campaign-part-repaired = { $who } a réparé { $what }
sa-campaign-squads = Robots de combat
sa-campaign-squad = Escouade
sa-campaign-squad-absent = Une escouade désactivée manque la mission suivante, et coûte toujours un point.
sa-campaign-mends-itself = Les avaries cessent d’elles-mêmes et l’équipage se réveille. On refait le plein d’énergie, de carburant et de missiles.
sa-campaign-carried = { $tile ->
        [structure] Tant qu’elle est conservée, cette zone subit le double de dégâts.
        [shield] { $effect }. Tant que la tuile est conservée, il commence vide.
        [reactor] { $effect }. Tant que la tuile est conservée, il commence avec 1 cube de moins.
       *[other] { $effect }.
    }
sa-campaign-double-damage = Dégâts doublés
sa-campaign-sum-threats = Menaces { $points }
sa-campaign-sum-window = Hublot, en moyenne { $points }
sa-campaign-sum-penalties = Pénalités { $points }
sa-campaign-go-home = Rentrer avec { $score }
sa-campaign-go-home-help = Met fin à la campagne. Les dégâts comptent tels que la dernière mission les a laissés, avant toute réparation.
sa-campaign-next-note = En cas de désaccord, le choix le plus prudent l’emporte.
sa-campaign-lone-squad = La seule escouade
sa-campaign-both-squads = Les deux escouades de robots sont à bord.
sa-campaign-no-squad = Sans escouade à bord, personne ne peut combattre les intrus ni piloter.
