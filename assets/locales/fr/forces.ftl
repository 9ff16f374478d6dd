## Choosing a squad or a company

force-ready-made = Listes toutes faites
force-printed = La mission impose ces vaisseaux.
force-start = Lancer la partie
force-in-scenario = Dans ce scénario
force-given = Le scénario propose cette force.
force-fixed = Le scénario a placé cette force sur la table : aucune autre ne peut la remplacer.
force-choose-all = Choisissez qui joue chaque camp. Gardez les forces du scénario, ou prenez-en d’autres.
force-choose-players = Choisissez qui joue chaque camp.
force-own = Les vôtres
force-for-side = { $side } : { $name }
force-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
force-points-casual = { $points } points · amical
force-not-legal = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · pas encore valide
force-flawed = Son fichier a des erreurs
force-kept-as = Fichier : { $file }
force-import = Importer
force-export = Exporter
force-edit = Modifier
force-copy = Dupliquer
force-edit-copy = Modifier une copie
force-copy-of = { $name } (copie)
force-delete = Supprimer
force-go-on = Garder le reste

## The builder

force-builder-help = Chaque modification est aussitôt enregistrée dans { $folder }.
force-builder-in-scenario = Chaque modification entre aussitôt dans le scénario.
force-search = Chercher par nom ou effet
force-upgrades = Améliorations
force-all-slots = Tous les emplacements
force-slot-of = { $slot } : { $name }
force-clear-filters = Effacer la recherche et les filtres
force-add = Ajouter { $name }
force-not-found = Aucune carte compatible ne correspond à la recherche et aux filtres.
force-too-dear = Ce choix dépasse la limite. Vous pouvez le prendre, puis retirer autre chose.
force-empty-slot = Retirer { $name }
force-legal-casual = Ceci est légal en partie amicale.
force-fitted = { $name } · { $cost }
force-one-more = { $name } : +1
force-one-fewer = Retirer { $name }
force-no-more = Maximum atteint
force-summary = Points
force-of-limit = sur { $limit }
force-unsaved = La dernière modification n’est pas enregistrée. { $cause }
force-moved = Son fichier est en lecture seule, ou a été modifié par ailleurs. Vos changements vont dans un nouveau fichier, et les deux sont conservés.
force-unwritable = Impossible d’en faire un fichier.

## Files

force-import-text = Choisissez le fichier, ou collez son texte. Vous pouvez aussi déposer le fichier sur cette fenêtre, ou placer un fichier .{ $ending } dans { $folder }.
force-import-yes = Importer le fichier
force-as-text = Une liste en texte
force-choose = Choisir { $name } : { $brief }
force-casual-title = Un erratum a rendu cette liste illégale
force-casual-text = En partie amicale, la liste se construit comme avant les errata. Ses cartes font ce qu’elles font aujourd’hui, et la partie est marquée comme amicale.
force-play-casual = Jouer en partie amicale
force-keep-as-it-is = L’importer telle quelle
force-imported = Import réussi : { $name }.
force-paste = Coller le presse-papiers
force-clipboard = Texte collé
force-nothing-to-paste = Le presse-papiers ne contient pas de texte. Copiez d’abord toute la liste.
force-to-clipboard = Copier dans le presse-papiers
force-copied = La liste « { $name } » est dans le presse-papiers.
force-no-clipboard = Le presse-papiers est inaccessible. Exportez plutôt vers un fichier.
force-delete-title = Supprimer « { $name } » ?
force-delete-text = Cette entrée quitte la liste. Son fichier reste dans le dossier, avec « .deleted » à la fin de son nom.
force-delete-yes = Supprimer
force-deleted = Fichier mis de côté : { $file }
force-abandon-text = { $cause } Si vous quittez maintenant, vos dernières modifications seront perdues. Pour les garder, restez et exportez vers un autre dossier.
force-abandon = Quitter sans enregistrer
force-stay = Rester

## Squads

squad-of-side = Escadron { $side }
squad-builder = Créer un escadron : { $side }
squad-new = Nouvel escadron
squad-none = Les escadrons que vous créez ou importez figurent ici.
squad-unnamed = Escadron sans nom
squad-name = Nommez cet escadron
squad-recruits = Pilotes
squad-not-found = Aucun pilote ne correspond à la recherche et aux filtres. Pour chercher une amélioration, ouvrez l’autre onglet.
squad-roster = Escadron
squad-roster-note = Cliquez sur un emplacement à remplir
squad-empty = Ajoutez un pilote de la liste de gauche.
squad-legal = Cet escadron est valide.
squad-cannot-play = Cet escadron n’est pas encore jouable
squad-use = Jouer cet escadron
squad-figures = Pilotage { $skill } · attaque { $attack } · agilité { $agility } · coque { $hull } · boucliers { $shields }{ $unique ->
        [0] {""}
       *[other] {" "}· unique
    }
squad-unique = unique
squad-limited = une par vaisseau
squad-replaces = { $facts } · à la place de { $name }
squad-has-it = Cette carte occupe déjà l’emplacement.
squad-small-ship = petit vaisseau
squad-large-ship = grand vaisseau
squad-turret = tourelle
squad-by-faction = Faction
squad-by-faction-any = Toutes les factions
squad-by-ship = Vaisseau
squad-by-ship-any = Tout vaisseau
squad-by-pilots-slot = Emplacement
squad-by-pilots-slot-any = Tout empl.
squad-by-slot = Emplacement
squad-by-slot-any = Tout emplacement
squad-by-wave = Vague
squad-by-wave-any = Toute vague
squad-wave = Vague { $wave }
squad-up-to-wave = Vagues 1–{ $wave }
squad-by-pilots-cost = Coût
squad-by-pilots-cost-any = Tout coût
squad-by-cost = Coût
squad-by-cost-any = Tout coût
squad-affordable = Abordable
squad-at-most = { $cost } ou moins
squad-casual-note = Comme avant les errata
squad-obstacles-note = Trois, pour un tournoi
squad-obstacles-title = Les trois obstacles de cet escadron
squad-slots = Emplacements : { $slots }.
squad-deck-2012 = Paquet de dégâts 2012
squad-deck-2012-note = Première boîte de base
squad-deck-2015 = Paquet de dégâts 2015
squad-deck-2015-note = Seconde boîte de base
squad-import-help = Importez un escadron venu d’un autre éditeur ou d’un forum, en XWS ou en liste de texte.
squad-import-title = Importer un escadron : XWS ou liste en texte
squad-export-title = Exporter cet escadron
squad-export-text = Les autres éditeurs d’escadrons de la première édition lisent le XWS. La liste en texte convient à un forum ou à un message, et Rangeband sait la relire.
squad-as-file = XWS
squad-which = Quel escadron ?
squad-which-text = Ce fichier contient { $count } escadrons. Choisissez celui à importer.
squad-which-card = { $name } : quelle carte ?
squad-which-card-text = « { $word } », à la ligne { $line }, désigne plusieurs cartes, et la liste ne précise pas laquelle.
squad-faulty-title = Cet escadron est inutilisable en l’état
squad-refused-title = Ceci ne peut pas servir d’escadron
squad-lacking = Ces cartes sont absentes de Rangeband : { $cards }. Un pilote absent emporte son vaisseau avec lui.{ $count ->
        [0] {""}
        [one] {" "}La carte { $displaced } n’a alors plus d’emplacement et disparaît aussi.
       *[other] {" "}Les cartes { $displaced } n’ont alors plus d’emplacement et disparaissent aussi.
    }

## Companies

company-of-side = Compagnie { $side }
company-builder = Créer une compagnie
company-new = Nouvelle compagnie
company-none = Les compagnies que vous créez ou importez figurent ici.
company-unnamed = Compagnie sans nom
company-name = Nommez cette compagnie
company-recruits = Profils
company-not-found = Aucun profil ne correspond à la recherche.
company-roster = Compagnie
company-roster-note = Un Officier et des figurines de sa liste
company-empty = Commencez par un Officier de la liste de gauche.
company-legal = Cette compagnie est valide.
company-cannot-play = Cette compagnie n’est pas encore jouable
company-use = Jouer cette compagnie
company-import-help = Importez une compagnie que quelqu’un a exportée.
company-import-title = Importer une compagnie
company-export-title = Exporter cette compagnie
company-export-text = Le fichier ne fait que nommer ses profils. Si certains sont de vous, transmettez aussi leurs fichiers.
company-faulty-title = Cette compagnie est inutilisable en l’état
company-refused-title = Ce fichier ne peut pas servir de compagnie
company-lacking = Il manque ces profils : { $profiles }.
company-profiles = { $count ->
        [0] Pour ajouter vos propres profils, mettez des fichiers RON dans { $folder }.
        [one] Un profil personnel est lu dans { $folder }.
       *[other] { $count } profils personnels sont lus dans { $folder }.
    }
company-profiles-faulty = Ces fichiers sont ignorés :
prisoners-fault-profile-taken = Le profil « { $word } » existe déjà. Donnez un autre id à celui-ci.
prisoners-fault-second-officer = Une compagnie n’a qu’un Officier (P-7).
prisoners-fault-company-full = Une compagnie compte au plus { $most } figurines (P-7).

## Scenarios

scenarios = Scénarios
scenarios-help = Créez, modifiez et jouez vos propres scénarios.
scenarios-where = Les fichiers placés dans { $folder } apparaissent ici, et sont relus chaque fois que vous les enregistrez.
scenarios-own = Les vôtres
scenarios-shipped = Fournis
scenarios-none = Aucun pour l’instant. Choisissez Nouveau, ou Modifier ci-dessous.
scenarios-faulty = (erroné)
