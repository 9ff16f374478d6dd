### The rules reference. Each game's rules are in a file of their own, reference-GAME.ftl.
###
### There, a message named after a rule's number has the rule's title on its first line. Each further line is one
### paragraph. A paragraph may start with one of the marks below, which covers that paragraph and is drawn as a label.
### Numbers such as X-18 are the same in every language, and become links.

mark-house = House rule
mark-house-help = Our decision, where the game is silent or its sources disagree.
mark-unsure = Unconfirmed
mark-unsure-help = Remembered, or seen in one source only. It has not been checked against the printed rules.
mark-program = In Rangeband
mark-program-help = What the program does for you, or does differently from a real table.
mark-unplayed = Not played
mark-unplayed-help = Part of the published game that Rangeband leaves out.

reference-open = Rules
reference-open-help = Look up any rule of the three games.
reference-title = Rules reference
reference-search = Search the rules
reference-search-hint = A word, or a number such as { $example }
reference-clear = Clear the search
reference-found = { $count ->
        [0] No rule found
        [one] One rule found
       *[other] { $count } rules found
    }
reference-none = No rule of this game has those words. Try fewer words, or another game.
reference-link = Rule { $rule }
