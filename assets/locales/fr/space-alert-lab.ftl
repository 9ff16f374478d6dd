## Opening the lab

sa-lab-name = Labo Space Alert
sa-lab-goal = Prenez une mission dont toutes les menaces sont connues, et programmez-la sans chrono. Les probabilités suivent chaque carte.
sa-lab-crew-note = { $crew ->
        [5] Avec les rapports non confirmés
       *[other] Sans les rapports non confirmés
    }
sa-lab-crew-help = Vous remplissez tous les plateaux, avec tout le paquet. Menaces et trajectoires sont tirées pour la bande-son ci-dessous, et modifiables dans le labo.
sa-lab-empty = Créer votre mission
sa-lab-empty-note = Partez d’une table vide, et choisissez chaque trajectoire et chaque menace.
sa-lab-take = Ouvrir dans le labo
sa-lab-back = Retour au labo

## The odds

sa-prompt-lab = Posez des cartes sur les plateaux, et voyez leur effet sur les probabilités.
sa-prompt-mission = Choisissez les trajectoires et les menaces, puis affichez les probabilités.
sa-lab-odds = Probabilités
sa-lab-odds-help = Montre ce que donneraient ces plateaux, et propose des conseils. La partie devient un entraînement.
sa-lab-mission = Modifier la mission
sa-lab-mission-help = Changez les trajectoires et les menaces, le mode ou la taille de l’équipage.
sa-lab-turns = Cliquez sur un tour pour y voir le vaisseau
sa-lab-working = Calcul des probabilités…
sa-lab-survival = Survie
sa-lab-survival-help = La part des ordres de tuiles Dégâts pour lesquels le vaisseau survit.
sa-lab-mean = Score moyen
sa-lab-mean-if-safe = Moyenne s’il survit
sa-lab-no-mean = Néant
sa-lab-spread = { $score } : { $chance }
sa-lab-wasted = Cartes gâchées
sa-lab-wasted-between = { $least } à { $most }
sa-lab-wasted-help = Les cartes sans effet. Un repère rouge est une certitude, un repère doré dépend des tuiles Dégâts. Un sablier signale une carte qui risque seulement d’être retardée. Survolez une carte pour connaître la raison et la probabilité.
sa-lab-risky = { $chance } de survie
sa-lab-clear = Tout vider
sa-lab-clear-help = Retire toutes les cartes des plateaux. « Défaire » les remet en place.

## Advice

sa-lab-hint = Conseil
sa-lab-hint-help = Une carte qui rapproche du meilleur plan trouvé, et pourquoi. Raccourci : { KEY("hint") }.
sa-lab-hint-why = { $why }
    { $left ->
        [0] Cela donne { $worth }, le meilleur résultat trouvé.
        [one] Un changement de plus mène à { $worth }.
       *[other] { $left } changements de plus mènent à { $worth }.
    }
sa-lab-no-hint = Il n’y a rien à changer
sa-lab-no-hint-why = Vos plateaux font aussi bien que le meilleur plan trouvé.
sa-lab-best = Meilleur plan
sa-lab-best-help = Cherche les plateaux au meilleur score moyen que permet un vrai paquet. Vous voyez d’abord ce score.
sa-lab-best-worth = Meilleur trouvé : { $worth }
sa-lab-best-why = Vos plateaux : { $yours }. Survolez « Poser » pour voir le plan. « Défaire » remet vos cartes en place.
sa-lab-best-laid = Il est sur les plateaux.
sa-lab-searching = Recherche…
sa-lab-search-on = Chercher encore
sa-lab-search-on-help = Relance la recherche à partir de vos plateaux, et garde le meilleur plan.
sa-lab-lay = Poser

## After a game

sa-verdict-yours = Votre score
sa-verdict-yours-help = Ce qu’ont marqué ces plateaux, avec les tuiles qui ont été piochées.
sa-verdict-yours-retry = Retenter votre plan
sa-verdict-best = Meilleur trouvé
sa-verdict-best-help = Le score moyen du meilleur plan trouvé pour cette mission, en connaissant toutes les menaces et en disposant de toutes les cartes d’un vrai paquet.
sa-verdict-best-retry = Tenter le meilleur plan
sa-verdict-retry-help = Ouvre cette mission dans le labo, où il n’y a pas de chrono et où les probabilités suivent chaque carte.
