### The editor of scenarios and positions, and its forms.
editor-title = Éditeur
editor-board-title = Analyse
editor-edit = Modifier
editor-analyse = Analyser
editor-play = Jouer
editor-position = Position
editor-rules = Règles du scénario
editor-save = Enregistrer
editor-save-help = L’enregistre parmi vos scénarios.
editor-rename-help = Cliquez pour le renommer.
editor-back-help = Revient à l’éditeur.
editor-menu-text = Chaque modification est enregistrée aussitôt.
editor-try = Essayer
editor-try-help = Le joue aussitôt, l’ordinateur tenant les autres places. Modifier vous ramène ici.
editor-play-from-here = Jouer à partir d’ici
editor-prompt-position = Glissez les pièces comme sur votre table.
editor-prompt-rules = Modifiez le scénario, puis essayez-le.
editor-sound = Aucune erreur.
editor-position-sound = La position est valide.
editor-board-kept = Vous la retrouverez ici.
editor-kept-in = Enregistré dans { $file }.
editor-will-copy = La première modification crée une copie.
editor-mend-first = Corrigez d’abord les erreurs
editor-faults = { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
editor-fault = { $part } : { $cause }
editor-field-of-item = { $field } (nº { $number })
editor-balance = Équilibre
editor-survival = L’équipage survit
editor-balance-help = La part des parties de ce scénario qui finissent ainsi entre ordinateurs. La vraie part est dans la marge 19 fois sur 20.
editor-unrated = L’ordinateur ne peut pas jouer ce scénario jusqu’au bout : il n’y a donc pas de chiffre.
editor-copied = Vous modifiez maintenant une copie, « { $name } ». L’original reste tel quel.
editor-forked = Le fichier est en lecture seule, ou a été modifié par ailleurs. Il reste tel quel, et votre travail continue dans « { $name } ».
editor-board-replaced = Votre position précédente est dans Scénarios, parmi les supprimés.
editor-not-kept = Vos modifications ne sont pas enregistrées. { $cause }
editor-leave-title = Partir sans enregistrer vos modifications ?
editor-unread-title = Des parties de ce fichier sont illisibles
editor-unread-text = L’éditeur les omet ou les remplace. La première modification crée une copie, et le fichier reste tel quel.
editor-keep-title = La garder comme scénario
editor-keep-yes = La garder
editor-kept-as = Elle est maintenant dans Scénarios, sous le nom « { $name } ».
form-less = Moins : { $name }
form-more = Plus : { $name }
form-chosen = { $name } : { $chosen }
form-limits = de { $least } à { $most }

## The list of scenarios

scenarios-copy-name = { $name } (copie)
scenarios-rename-title = Nommer ce scénario
scenarios-count = Scénarios ({ $count })
scenarios-deleted = Supprimés
scenarios-deleted-count = Supprimés ({ $count })
scenarios-none-deleted = Un scénario supprimé attend ici, au cas où vous le voudriez de nouveau.
scenarios-new = Nouveau
scenarios-new-title = Un nouveau scénario pour quel jeu ?
scenarios-duplicate = Dupliquer
scenarios-duplicated = La copie s’appelle « { $name } ».
scenarios-deleted-one = « { $name } » est dans Supprimés, d’où vous pouvez le récupérer.
scenarios-brought-back = « { $name } » est de retour dans la liste.
scenarios-export-title = Exporter ce scénario
scenarios-open-folder = Ouvrir le dossier
scenarios-folder-opened = Ouverture de { $folder }
scenarios-folder-unopened = Le dossier n’a pas pu être ouvert dans un gestionnaire de fichiers.
