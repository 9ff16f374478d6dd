### The picture of a set-up, to print.
sheet-export = Esporta un’immagine
setups-export = Esporta un’immagine di { $name }
sheet-help = Una pagina da stampare per un tavolo vero: i pezzi in scala, ognuno con le distanze da due bordi.
sheet-bare = Non c’è ancora nessun pezzo sul tavolo.
sheet-failed = Non è stato possibile disegnare l’immagine.
sheet-size = Il tavolo misura { $across } per { $down }, e un quadretto { $square }.
sheet-method = Misura da ogni bordo al punto più vicino della base.
sheet-method-headings = { sheet-method } Le direzioni girano in senso orario dall’alto della pagina.
sheet-piece = Pezzo
sheet-first-distance = Prima distanza
sheet-second-distance = Seconda distanza
sheet-degrees = { $heading }°
sheet-name-with = { $name } ({ $more })
pw-sheet-unit = Una tesa vale un pollice.
pw-sheet-across = diametro { $length }
