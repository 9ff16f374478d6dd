## Saving

steps-played = Étapes jouées : { $steps }
autosave-moved = Le fichier de cette partie a été modifié par ailleurs, peut-être par un autre Rangeband. Votre partie continue dans un nouveau fichier, et les deux sont conservés.
unsaved-title = Cette partie n’est pas sauvegardée. Vous pouvez continuer à jouer.
unsaved-elsewhere = Cette partie est sauvegardée à l’endroit que vous avez choisi.
unsaved-retry = Réessayer
save-as = Sauvegarder sous…
save-as-text = Choisissez un endroit où il reste de la place, par exemple un autre disque. La partie y sera sauvegardée après chaque décision, jusqu’à ce que son dossier fonctionne de nouveau.
leave-title = Cette partie n’est pas sauvegardée
leave-text =
    Si vous la quittez maintenant, ses dernières décisions seront perdues.

    { $cause }
leave-anyway = Quitter et les perdre

save-first-line = Sa première ligne, qui indique de quel jeu il s’agit, est endommagée.
save-bad-draft = Sa mise en place inachevée (« draft ») ne convient pas à la partie.
save-faulty-stays = Une sauvegarde qui a un défaut est laissée telle quelle.

## Choosing a place for a file

new-file-yes = Enregistrer ici
file-path = Chemin du fichier
file-path-hint = Saisissez ou collez le chemin du fichier
file-browse = Choisir un fichier…
file-browsing = Choisissez dans la fenêtre de fichiers qui s’est ouverte.
file-any-kind = Tous les fichiers

## The list

saves-games = Parties ({ $count })
saves-deleted = Supprimées ({ $count })
saves-none-deleted = Les parties supprimées attendent ici, au cas où vous voudriez les restaurer.
saves-date = { $kind } · { $date }
saves-open = Ouvrir
saves-rename = Renommer
saves-rename-title = Nommez cette partie
saves-rename-yes = Utiliser ce nom
saves-renamed = La partie s’appelle désormais « { $name } ».
saves-export = Exporter
saves-open-file = Ouvrir un fichier
saves-open-yes = Ouvrir
saves-export-title = Exporter cette partie
saves-export-text = Le fichier s’ouvre dans n’importe quel Rangeband.
saves-delete = Supprimer
saves-deleted-one = « { $name } » figure désormais parmi les parties supprimées.
saves-bring-back = Restaurer
saves-brought-back = La partie est de retour dans la liste.

## Earlier autosaves

earlier-title = Sauvegardes antérieures
earlier-text = Chacune de ces sauvegardes automatiques s’ouvre en relecture, et vous pouvez en repartir dans une nouvelle partie. La partie d’origine ne perd aucun coup.
earlier-damaged-title = Revenir à une sauvegarde antérieure
earlier-damaged-text =
    { $damage }

    Le fichier reste intact. Choisissez la sauvegarde automatique d’où repartir.
earlier-flawed = Cette sauvegarde a un défaut.
earlier-row = { $occasion } · étape { $steps }
earlier-previous = Juste avant la dernière sauvegarde
earlier-milestone = En cours de route
earlier-undo = Avant de défaire un coup
earlier-clearing = Avant un retrait de pièces

## The replay

replay-replay = Relecture
replay-open = Revoir cette partie
replay-half-made = Un choix est en cours
replay-half-made-why = Confirmez-le ou défaites-le d’abord.
replay-step = Étape { $step } sur { $steps }
replay-scrubber = Étapes de la partie
replay-play = Lecture
replay-pause = Pause
replay-onlooker = Spectateur
replay-onlooker-help = Ne voyez que ce que savaient les deux camps.
replay-seat-help = Voyez la table comme on la voyait de cette place, secrets compris, s’ils ont été révélés depuis dans la partie.
replay-secret = Cette partie n’est pas terminée. Ce qui est encore face cachée le reste, et une nouvelle partie repart d’un point antérieur.
replay-only-looks = Ceci est une relecture. Pour changer quelque chose, repartez d’ici.
replay-flaws = { $save_faults } Le fichier reste intact.
replay-play-on-help = Reprenez la partie à sa dernière étape valide, dans un nouveau fichier.
replay-branch = Repartir de l’étape { $step }
replay-deal-again = Repartir d’une autre donne
replay-branch-help = Repartez d’ici dans une partie d’entraînement, avec de nouveaux dés. La partie d’origine ne perd aucun coup.

## A crash

crash-title = Rangeband a rencontré un bug interne. Toutes nos excuses.
crash-last-time = Rangeband a rencontré un bug la dernière fois
crash-saved = Votre partie est à l’abri, jusqu’à sa dernière décision achevée, dans { $file }
crash-behind = Les dernières sauvegardes de votre partie ont échoué. Un état antérieur se trouve dans { $file }
crash-unsaved = Votre partie n’a pas pu être sauvegardée.
crash-no-game = Aucune décision n’a été perdue. Vos sauvegardes sont dans { $folder }
crash-detail = Pour signaler le bug : { $detail }
