### X-Wing: the abilities of the set-up, borrowed abilities, and the ship that a card brings into play.

## The words of abilities

xwing-say-placing-start = au début du déploiement
xwing-say-when-placed = quand { $subject } { $form ->
        [you] entrez
       *[other] entre
    } en jeu au déploiement
xwing-say-a-mission-token = un pion de la mission
xwing-say-this-cards-quarry = la proie de cette carte
xwing-say-singled-out = { $form ->
        [you] êtes
       *[other] est
    } la proie de cette carte
xwing-say-lends-ability = { $form ->
        [you] prêtez la capacité de votre
       *[other] prête la capacité de son
    } pilote au vaisseau qui a donné cette carte
xwing-say-deploy-near = prendre place n’importe où jusqu’à portée { $range } de votre vaisseau
xwing-say-deploy-beyond = prendre place n’importe où au-delà de la portée { $range } de tout ennemi
xwing-say-launch-ahead = { $form ->
        [you] décollez
        [it] décolle
       *[other] décoller
    } par l’avant du porteur
xwing-say-summon = { $form ->
        [you] embarquez
        [it] embarque
       *[other] embarquer
    } « { $name } »
xwing-say-match-skill = { $form ->
        [you] adoptez
       *[other] adopte
    } { $skill }
xwing-say-this-game = pour le reste de la partie, { $clause }

## Questions and answers

xwing-ask-placing-skill = { $ship } peut se déployer comme s’il avait un autre pilotage. Plus il est élevé, plus il se place tard.
xwing-option-placing-skill = Se déployer à { $skill } en pilotage
xwing-ask-step-hyperwavecommscanner = { $ship } peut donner un marqueur à { $chosen }.
xwing-branch-hyperwavecommscanner-1 = Donner une concentration
xwing-branch-hyperwavecommscanner-2 = Donner une évasion
xwing-ask-step-thweek = Choisissez ce que copie { $ship }, et sur quel ennemi.
xwing-branch-thweek-1 = Copier la capacité d’un ennemi
xwing-branch-thweek-2 = Copier le pilotage d’un ennemi
xwing-ask-step-directorkrennic = Choisissez le vaisseau qui reçoit le prototype du directeur Krennic.
xwing-ask-use-agentkallus = Choisissez l’ennemi que traque { $card } pendant toute la partie.
xwing-ask-use-houndstooth = { $ship } est détruit, et peut s’échapper à bord du Nashtah Pup.
xwing-ask-step-houndstooth = Choisissez par quel bout de l’épave décolle le Nashtah Pup.
xwing-branch-houndstooth-1 = Par l’avant
xwing-branch-houndstooth-2 = Par l’arrière
xwing-ask-use-ghost-swx72 = { xwing-ask-use-ghost }
xw-launch-ahead-help = Il part de l’avant de son porteur, puis peut agir.
xw-kind-hunter = Traque ce vaisseau
xw-kind-applied = Agit sur ce vaisseau

## The log, and positions

xwing-log-summons = { $ship } prépare { $name }.
xwing-log-skill-for-good = { $ship } a désormais { $skill } en pilotage.
xwing-start-no-reserve = Aucune carte ne peut faire entrer « { $word } » en jeu pour ce camp, ou il figure deux fois.
