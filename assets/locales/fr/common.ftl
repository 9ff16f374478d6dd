### The French is model-translated from the English files.
###
### The player is « vous ». Buttons are infinitives, and prompts are imperatives. A no-break space (U+00A0) goes
### before : ; ? ! % and inside « ». [one] covers 0 as well as 1. Nothing agrees in gender with a name. Sectors,
### containers, shields and reactors arrive with « le », so they never follow « de » or « à ». The name of a threat
### or a card may be plural, so it is never a verb's subject: write « La menace « Soldats » avance », or use a colon.
###
### One word for each action: undo, redo = défaire, refaire; cancel = annuler; resume = reprendre;
###   take a card back = retirer; play again = rejouer; retry = retenter; new game from a step = repartir;
###   pass = passer; skip = abréger; duplicate = dupliquer; save = sauvegarder a game, enregistrer any other file.
###   A ship never « saute », which reads as blowing up, and « voler » is only to steal.
###
### Glossary, English = French
###
### Everywhere: game = partie; round, turn = tour; side = camp; seat = place; mat = tapis; base = socle;
###   set-up = mise en place; range = portée; roll = jet; damage = dégât; save = sauvegarde; log = journal;
###   hint = conseil; practice = entraînement; odds = probabilités; win chance = chances de victoire; lab = labo;
###   heat map = carte thermique; review = analyse; free table = table libre; draw = match nul; fault = erreur;
###   replay = relecture; lesson = leçon; rules reference = guide des règles; house rule = règle maison
### X-Wing: squad = escadron; token = marqueur; container = marqueur de cargo, or cargo for short;
###   smuggler = contrebandier; steal = vol; tracking = pistage; side edge = bord neutre; dial = cadran;
###   template = gabarit; straight = ligne droite; bank = virage sur l’aile; turn = virage serré;
###   barrel roll = tonneau; boost = accélération; focus = concentration; evade = évasion; hit = touche;
###   crit = critique; blank = face vierge; lock = acquisition (de cible); to lock = verrouiller; skill = pilotage;
###   hull = coque; upgrade = amélioration; slot = emplacement; faceup, facedown = face visible, face cachée;
###   Planning = préparation; End = dénouement; dogfight = combat spatial; table = zone de jeu
### Space Alert: threat = menace; serious, common = sérieuse, ordinaire; survived = survécue; board = plateau;
###   slot, square = case; damage tile = tuile Dégâts; time token = jeton Temps; bridge = passerelle;
###   gravolift = ascenseur; rocket = missile; battlebots = robots de combat; squad = escouade; delay = retard;
###   knocked out = assommé; malfunction = avarie; soundtrack = bande-son; planning = programmation;
###   forecast = prévision; test run = vol d’essai; training mode = mode d’apprentissage; slime = glu
### Prisoners: company = compagnie; model = figurine; fathom = toise; dominance = domination; bid = mise;
###   terrain piece = décor; Trooper = Troupier; Latecomer = Retardataire; Linked = Associé; Rush = Assaut, assaillir;
###   Push = Effort; Follow up = enchaîner; Hold = attendre; command = commandement, CMD; life = PV;
###   impassable = impraticable; one-sided attack = attaque sans riposte; waypoint = jalon; free = non engagée;
###   waiting = à activer; MOV, CBT, SHS, DEF, PR = Mouvement, Mêlée, Tir, Défense, Protection, as on the profile

## Joining words

list-comma = { $first }, { $next }
list-and = { $first } et { $last }
percent = { $number } %
percent-tiny = <1 %
percent-huge = >99 %
margin = ± { $points }
estimate = { $chance } { $margin }
reason = { $title }. { $text }
reason-with-rule = { $title }. { $text } ({ $rule })

## Faults in a file

fault-at = { $file }:{ $line }:{ $column } : { $cause }
fault-in = { $file } : { $cause }
fault-nearest = { $cause } Vouliez-vous dire « { $nearest } » ?

file-not-found = Ce fichier n’existe pas.
file-no-folder = Ce dossier n’existe pas.
file-unreadable = Impossible de lire le fichier : { $detail }.
file-unwritable = Impossible d’écrire le fichier : { $detail }.
output-unwritable = Impossible d’écrire le résultat : { $detail }.
file-taken = Un fichier porte déjà ce nom, et il reste tel quel. Choisissez un autre nom ou un autre dossier.
file-changed = Le fichier est en lecture seule, ou a été modifié par ailleurs. Il reste tel quel.
file-empty = Le fichier est vide.
file-not-utf8 = Ce texte n’est pas en UTF-8. Ouvrez le fichier dans un éditeur, et enregistrez-le en UTF-8.
file-old-line-ends = Ses lignes se terminent par un simple retour chariot. Ouvrez le fichier dans un éditeur et enregistrez-le avec des fins de ligne Unix ou Windows.
file-too-large = Le fichier dépasse la limite de { $limit } Mo.
file-too-deep = Les valeurs sont imbriquées sur plus de { $limit } niveaux.
file-syntax = Ce passage est illisible : { $detail }.
file-ends-early = Le fichier se termine avant que ses parenthèses ou crochets soient refermés.
file-comma-missing = Il manque une virgule juste avant.
file-decimal-comma = Ici, une virgule termine une valeur. Écrivez les décimales avec un point, comme dans 15.5.
file-not-a-name = « { $word } » ne peut pas être un nom ici. Écrivez le nom d’un champ avec des tirets bas, et mettez le texte entre guillemets droits.
file-bad-value = Cette valeur n’est pas valide : { $detail }.
file-missing-field = Il manque le champ « { $field } ».
file-field-twice = « { $field } » figure deux fois.
file-unknown-field = Le champ « { $word } » n’existe pas.
file-unknown-word = « { $word } » ne fait pas partie des choix possibles ici.
file-unknown-choice = « { $word } » ne fait pas partie des choix possibles ici : { $choices }.
file-unknown-game = Le jeu « { $word } » n’existe pas.
file-needs-values = « { $word } » attend ses valeurs entre parenthèses.
file-takes-no-values = « { $word } » ne prend aucune valeur.
file-expected-whole = Il faut ici un nombre entier.
file-expected-number = Il faut ici un nombre fini.
file-expected-bool = Il faut ici true ou false.
file-expected-text = Il faut ici un texte entre guillemets droits.
file-expected-list = Il faut ici une liste entre crochets.
file-expected-fields = Il faut ici des champs nommés, entre parenthèses.
file-expected-choice = Il faut ici l’un de ces choix : { $choices }.
file-out-of-range = Le nombre doit être compris entre { $min } et { $max }.
file-wrong-length = Il faut ici { $wanted ->
        [one] { $wanted } valeur
       *[other] { $wanted } valeurs
    }, et il y en a { $found }.

scenario-unknown = Aucun scénario ni fichier ne porte ce nom.

## Saves

save-not-a-save = Ceci n’est pas une sauvegarde.
save-too-new = Cette sauvegarde, au format { $found }, vient d’une version plus récente de Rangeband. La vôtre lit jusqu’au format { $known }.
save-cut = La sauvegarde est tronquée ici.
save-steps-missing = La marque de fin est absente, ou ne correspond pas au nombre d’étapes qui la précèdent ({ $found }).
save-damaged = { $fault } { $steps ->
        [0] Aucune étape n’a pu être récupérée.
        [one] Une étape a été récupérée.
       *[other] { $steps } étapes ont été récupérées.
    }
save-step-differs = { $step ->
        [0] Le début de partie
       *[other] L’étape { $step }
    } donne un autre résultat avec les règles actuelles.
save-step-refused = Les règles actuelles refusent l’étape { $step } : { $reason }
save-step-corrected = L’étape { $step } a été jouée selon une règle corrigée depuis. Elle reste telle qu’elle a été jouée.

## The command line

check-unknown-kind = Ce n’est ni une sauvegarde, ni un escadron XWS, ni une compagnie, ni une partie de Space Alert, et il lui manque le champ « game » d’un scénario.
check-kind = { $kind ->
        [scenario] un scénario
        [save] une sauvegarde
        [squad] un escadron XWS
        [company] une compagnie pour Prisonniers
        [profiles] des profils de Prisonniers
        [space-alert-game] une partie de Space Alert
       *[unknown] un fichier de type inconnu
    }
check-squad = un escadron XWS de { $points ->
        [one] { $points } point
       *[other] { $points } points
    }{ $missing ->
        [0] {""}
        [one] {" "}sans compter la carte absente de Rangeband
       *[other] {" "}sans compter les { $missing } cartes absentes de Rangeband
    }
check-squad-list = un escadron de { $points } points{ $missing ->
        [0] {""}
        [one] {" "}sans compter la carte absente de Rangeband
       *[other] {" "}sans compter les { $missing } cartes absentes de Rangeband
    }
check-container = un conteneur de { $count ->
        [one] { $count } escadron XWS
       *[other] { $count } escadrons XWS
    }
check-squad-text = un escadron en texte
check-verdict = { $file } : { $kind }, { $faults ->
        [0] sans erreur
        [one] avec 1 erreur
       *[other] avec { $faults } erreurs
    }.
replay-result = { $headline }. { $how }
replay-unfinished = La partie reste inachevée après { $steps ->
        [one] { $steps } étape.
       *[other] { $steps } étapes.
    }
sim-played = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en { $seconds } s
sim-wins = Victoires du camp { $seat } : { $wins } ({ $share })
sim-player-wins = Victoires du joueur { $player } ({ $level }) : { $wins } ({ $share })
sim-survived = Parties réussies : { $wins } ({ $share })
sim-draws = Matchs nuls : { $draws }
sim-margins = Marge de victoire moyenne : { $first } contre { $second }
sim-too-many-bots = --bots nomme plus de joueurs que le scénario n’a de places ({ $seats }).
sim-swap-needs-two = --swap demande un scénario à deux camps.
sim-stuck = La partie (graine { $seed }) s’est bloquée, ce qui est un bug de Rangeband : { $detail }
rate-seat = Chances de victoire ({ $seat }) : { $chance }
rate-crew = Chances de survie : { $chance }
rate-played = Simulation par des joueurs { $level ->
        [random] aléatoires
        [strong] forts
       *[quick] rapides
    } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en { $seconds } s. Marges à 95 %.
rate-stuck = { $games ->
        [one] { $games } partie s’est bloquée
       *[other] { $games } parties se sont bloquées
    }, ce qui est un bug de Rangeband.
play-too-many-players = { $seats ->
        [0] Ce scénario ne se joue pas avec l’ordinateur. Retirez --players.
       *[other] --players nomme plus de joueurs que le scénario n’a de places ({ $seats }).
    }
play-no-real-table = Ce jeu ne peut pas se jouer en vraie table.
window-not-built = Cette version de Rangeband n’a pas de fenêtre. Pour jouer, compilez-la avec les fonctionnalités par défaut.
no-computer = Ce jeu n’a pas de joueur artificiel.
