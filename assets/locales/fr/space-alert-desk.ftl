## Names and hands

sa-name-not-plain = Un nom tient sur une ligne de texte simple, de { $most } lettres au plus.
sa-colour-twice = Un autre joueur a déjà cette couleur.
sa-field-hands = Mains
sa-field-hands-help = Indique si les joueurs voient les cartes des autres.
sa-new-Open = Visibles
sa-new-Closed = Cachées
