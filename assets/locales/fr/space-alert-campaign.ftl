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
