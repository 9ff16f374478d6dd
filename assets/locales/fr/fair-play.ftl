## Practice games, copies and exports

practice-title = Faire de cette partie un entraînement ?
practice-yes = Passer en entraînement
practice-no = Garder une vraie partie
practice-hint = Un conseil montre ce que l’ordinateur fort ferait à votre place. Une vraie table n’offre pas cette aide : la partie comptera donc comme un entraînement. La question n’est posée qu’une fois.
practice-suggest = L’ordinateur choisirait ce coup pour vous : la partie comptera donc comme un entraînement. Pour qu’elle reste une vraie partie, déplacez vous-même une de vos figurines cerclées.
practice-table = Les plateaux ont été révélés. Les modifier maintenant fait de la partie un entraînement.
practice-copy = La partie a continué depuis que cette copie a été faite. Revenir à la copie lance une partie d’entraînement, avec de nouveaux dés.
practice-second-line = La partie d’origine n’est pas finie. Repartir d’ici permettrait d’en voir les secrets ou d’en essayer les coups : les deux parties compteront donc comme des entraînements. La nouvelle a de nouveaux dés, et l’autre ne perd aucun coup.
players-practice = Un secret pourrait être vu, ou l’ordinateur aider : la partie devient un entraînement.
export-unfinished-title = Cette partie n’est pas finie
export-unfinished-text = Un fichier à montrer s’arrête avant tout ce qui est encore face cachée, et ne contient aucun jet à venir. Un fichier pour continuer contient tous les secrets et tous les jets à venir : ne le donnez qu’à une personne de confiance.
export-show = Pour la montrer, sans secrets
export-play-on = Pour la continuer ailleurs, avec ses secrets
export-nothing-to-show = Même le début de cette partie contient un secret, comme une main ou les annonces à venir.
