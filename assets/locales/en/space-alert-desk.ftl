## Names and hands

sa-name-not-plain = A name is one line of plain text, of at most { $most } letters.
sa-colour-twice = Another player has this colour.
sa-field-hands = Hands
sa-field-hands-help = Whether the players see each other’s cards.
sa-new-Open = Open
sa-new-Closed = Closed
