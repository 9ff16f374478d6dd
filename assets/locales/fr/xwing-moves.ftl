### Changed manoeuvres, other templates, SLAM and the tractor beam's push

## The words of cards

xwing-say-to-bank = { $form ->
        [you] changez
       *[other] changer
    } un virage serré en virage sur l’aile de même côté et de même vitesse
xwing-say-same-speed = { $form ->
        [you] passez
       *[other] passer
    } à une autre manœuvre de même vitesse, qui est alors rouge
xwing-say-speed-by-one = { $form ->
        [you] exécutez
       *[other] exécuter
    } cette manœuvre avec 1 de vitesse en plus ou en moins
xwing-say-odd-speed = { $form ->
        [you] exécutez
       *[other] exécuter
    } cette manœuvre à la vitesse 1, 3 ou 5
xwing-say-to-koiogran = { $form ->
        [you] exécutez
       *[other] exécuter
    } une ligne droite comme un virage Koiogran de même vitesse et de même couleur
xwing-say-to-tallon = { $form ->
        [you] terminez
       *[other] terminer
    } un virage serré, un virage sur l’aile ou une boucle de Segnor en tonneau de Tallon rouge, sur le même gabarit
xwing-say-to-stop = { $form ->
        [you] faites
       *[other] faire
    } à la place un arrêt complet blanc
xwing-say-guess-dial = { $form ->
        [you] annoncez
       *[other] annoncer
    } ce qu’indique le cadran { xwing-say-ship-of } avant de le regarder
xwing-say-redial = { $form ->
        [you] réglez
       *[other] régler
    } de nouveau votre cadran
xwing-say-turn-about = { $form ->
        [you] faites
       *[other] faire
    } demi-tour sur place
xwing-say-turn-arc = { $form ->
        [you] réorientez
       *[other] réorienter
    } votre arc mobile
xwing-say-await-manoeuvre = { $form ->
        [you] achevez
       *[other] achever
    } la manœuvre
xwing-say-await-stress = { $form ->
        [you] réglez
       *[other] régler
    } le stress de la manœuvre
xwing-say-dial-nudged = son joueur tourne alors ce cadran d’un cran, et le vaisseau peut exécuter cette manœuvre même sous stress
xwing-say-if-right = si vous aviez raison
xwing-say-permit-red = exécuter des manœuvres rouges même sous stress
xwing-say-permit-red-as-white = traiter comme blanche une manœuvre rouge révélée
xwing-say-permit-stress-later = reporter après l’étape d’action le stress qu’une manœuvre donne ou retire
xwing-say-permit-decline = renoncer à utiliser { $name }
xwing-say-must-use = { $form ->
        [you] devez
       *[other] doit
    } { $what }
xwing-say-for-stress = prendre un marqueur de stress pour { $what }
xwing-say-banked-roll = utiliser un virage sur l’aile 1 pour une action de tonneau
xwing-say-long-roll = utiliser la ligne droite 2 pour un tonneau
xwing-say-turning-boost = utiliser un virage serré 1 pour une action d’accélération
xwing-say-banked-decloak = utiliser un virage sur l’aile 2 pour sortir d’occultation
xwing-say-tight-loop = exécuter une boucle de Segnor sur le virage serré de même vitesse
xwing-say-at-speeds = une manœuvre de vitesse { $speeds }
xwing-say-on-reveal-of = quand { $subject } { $form ->
        [you] révélez
       *[other] révèle
    } { $what }
xwing-say-from-dial = elle { $holds ->
        [no] ne vient pas
       *[yes] vient
    } du cadran
xwing-say-hit-obstacle = elle { $holds ->
        [no] n’a heurté aucun
       *[yes] a heurté un
    } obstacle
xwing-say-count-speed = la plus grande vitesse { xwing-say-ship-of } à ce tour

## Questions and answers

xwing-act-slam = SLAM
xwing-act-slam-help = Exécutez une seconde manœuvre de même vitesse, et renoncez à attaquer ce tour-ci.
xw-act-note-slam = Rejoue, sans tir
xw-slam = Choisissez le SLAM de { $ship }, qui n’attaquera pas ce tour-ci.
xwing-option-slam = SLAM : { $manoeuvre }
xwing-option-other-roll = { $roll }, { $template ->
        [long] long
        [forward] vers l’avant
       *[backward] vers l’arrière
    }
xwing-option-decloak-ahead = Surgir { $bearing ->
        [bank-left] en virant à gauche
        [bank-right] en virant à droite
       *[straight] tout droit
    }
xwing-option-dial-guess = Annoncer : { $manoeuvre }
xwing-option-keep-arc = Laisser l’arc
xwing-option-no-extra-move = Pas de manœuvre en plus
xw-boost-turnleft = Serré gauche
xw-boost-turnright = Serré droite
xw-roll-plain = Ligne droite 1
xw-roll-long = Ligne droite 2
xw-roll-curve-forward = Courbe avant
xw-roll-curve-back = Courbe arrière
xw-shift-ahead = Validez le déplacement tout droit.
xw-plan-anew = L’annonce était juste. { $ship } peut changer de manœuvre avant que vous validiez de nouveau.
xwing-ask-ease = { $card } permet à { $ship } de traiter sa manœuvre rouge comme blanche.
xwing-ask-stress-later = { $ship } peut reporter le stress de cette manœuvre après son action.
xwing-ask-neighbour = { $card } oblige { $ship } à tourner son cadran d’un cran. Choisissez le sens.
xwing-ask-dial-guess = Devinez la manœuvre choisie par { $ship }.

## What happens

xw-flash-treated = À la place : { $manoeuvre }
xw-flash-dial-guess = Annonce : { $manoeuvre }
xwing-log-dial-treated = { $ship } change de manœuvre : { $manoeuvre }.
xwing-log-dial-guess = { $ship } annonce : { $manoeuvre }.
xwing-log-dial-unlocked = { $ship } a vu juste, et peut régler de nouveau son cadran.
xwing-log-slams = { $ship } fait un SLAM.
xwing-log-turns-about = { $ship } fait demi-tour sur place.

## The tractor beam

xwing-say-towed = c’est vous qui faites le déplacement que ce marqueur permet, même pour un allié
xwing-say-keeps-tractor = { $form ->
        [you] gardez vos
       *[other] garde ses
    } marqueurs de rayon tracteur
xwing-ask-push = Le rayon tracteur vous permet de déplacer { $ship }.
xw-push-title = Rayon tracteur
xw-push-help = Déplacez le vaisseau d’une ligne droite 1, de côté ou tout droit. Il peut rencontrer obstacles et mines, et les subit.
xwing-act-push = { $way ->
        [boost] Pousser tout droit
       *[barrel-roll] Pousser de côté
    }
xwing-option-push = Pousser { xwing-name-way }
xwing-option-no-push = Le laisser là
xw-warn-obstacle = Heurte un obstacle
xwing-log-pushed = { $ship } est poussé { xwing-name-way } par le rayon tracteur.
xw-plan-opening-hint = L’éventail suppose une ligne droite 1 comme manœuvre en plus, à choisir plus tard.

## What each card asks

xwing-ask-use-junoeclipse = { $ship } peut voler avec 1 de vitesse en plus ou en moins.
xwing-ask-use-tetrancowall = { $ship } peut changer la vitesse de son virage Koiogran.
xwing-ask-use-countessryad = { $ship } peut changer sa ligne droite en virage Koiogran.
xwing-ask-use-stayontarget = { $ship } peut passer à une manœuvre rouge de même vitesse.
xwing-ask-use-maneuveringfins = { $ship } peut virer sur l’aile plutôt que serré.
xwing-ask-use-inertialdampeners = { $ship } peut défausser { $card } pour s’arrêter, et prendre un marqueur de stress.
xwing-ask-use-lightningreflexes = { $ship } peut défausser { $card } pour faire demi-tour, et prendre un marqueur de stress.
xwing-ask-use-millenniumfalcon-swx57 = { $ship } peut prendre un marqueur de stress pour faire demi-tour.
xwing-ask-use-adaptiveailerons = Choisissez la manœuvre en plus de { $ship }, qui précède celle du cadran.
xwing-ask-use-advancedailerons = { xwing-ask-use-adaptiveailerons }
xwing-ask-use-leiaorgana = { $ship } peut défausser { $card } pour rendre blancs les cadrans rouges de son camp à cette phase.
xwing-ask-use-contrabandcybernetics = { $ship } peut défausser { $card } et prendre un stress, pour ignorer le stress à ce tour.
xwing-ask-use-boshek = { $ship } peut regarder le cadran de { $subject }, et le faire tourner d’un cran.
xwing-ask-use-cassianandor-upgrade = Choisissez l’ennemi dont { $ship } devine le cadran.
xwing-ask-use-kananjarrus-upgrade = { $card } peut retirer un marqueur de stress à { $subject }, une fois par tour.
xwing-ask-use-unkarplutt-upgrade = { $ship } peut subir 1 dégât pour faire une action gratuite.
xwing-ask-use-pivotwing-upgrade-2 = { $ship } peut faire demi-tour sur place.
xwing-ask-use-pivotwing-upgrade-3 = { $ship } peut retourner { $card }.
xwing-ask-use-servomotorsfoils-upgrade-6 = { xwing-ask-use-pivotwing-upgrade-3 }
xwing-ask-use-ig88d-pilot = Choisissez le gabarit de la boucle de { $ship }.
