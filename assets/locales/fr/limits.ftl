## Files that are past a limit.

file-too-many-values = Le fichier dépasse la limite de { $limit } valeurs.
file-text-too-long = Un texte dépasse la limite de { $limit } octets.
file-too-many-faults = Il y a d’autres erreurs. Seules { $limit } sont affichées.
file-too-many-items = Pas plus de { $limit } ici.
file-json-comment = JSON n’admet pas de commentaires.
file-json-last-comma = JSON n’admet pas de virgule après la dernière valeur.
save-too-many-steps = La sauvegarde dépasse la limite de { $limit } étapes.
save-too-many-events = La sauvegarde dépasse la limite de { $limit } événements.
save-wild-number = Une longueur ou un angle n’est pas un nombre compris dans les limites de ±{ $limit }.

## A game that is as long as a save can be.

xwing-no-record = La partie est trop longue
xwing-no-record-why = Son historique remplit toute une sauvegarde. Vous pouvez encore défaire des coups et la revoir.
prisoners-refusal-record = { xwing-no-record }
prisoners-refusal-record-why = { xwing-no-record-why }
sa-no-record = { xwing-no-record }
sa-no-record-why = { xwing-no-record-why }
