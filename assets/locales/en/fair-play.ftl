## Practice games, copies and exports

practice-title = Make this a practice game?
practice-yes = Play on as practice
practice-no = Keep it a real game
practice-hint = A hint shows what the strong computer would do in your place. A real table has no such help, so the game will be marked as practice. You are asked only once.
practice-suggest = The computer would choose this move for you, so the game will be marked as practice. To keep it a real game, drag one of your ringed models yourself.
practice-table = The boards have been turned up. Changing them now marks the game as practice.
practice-copy = This game has been played on since the copy was made. Going back to the copy starts a practice game, with new dice.
practice-second-line = The game that this comes from is unfinished. A second game from here could show its secrets or try its moves out, so both games will be marked as practice. The new one has new dice, and the other loses no move.
players-practice = This could show a secret or let the computer help, so the game becomes practice.
export-unfinished-title = This game is unfinished
export-unfinished-text = A file to show stops before whatever is still face down, and holds no dice to come. A file to play on holds every secret and every roll to come, so give it only to someone you trust.
export-show = To show, with no secrets
export-play-on = To play on elsewhere, with its secrets
export-nothing-to-show = Even the start of this game holds a secret, such as a hand or the announcements to come.
