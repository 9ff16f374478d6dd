## Names and hands

sa-name-not-plain = Un nome è una riga di testo semplice, di { $most } lettere al massimo.
sa-colour-twice = Un altro giocatore ha già questo colore.
sa-field-hands = Mani
sa-field-hands-help = Indica se i giocatori vedono le carte degli altri.
sa-new-Open = Scoperte
sa-new-Closed = Coperte
