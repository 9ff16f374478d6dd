### The picture of a set-up, to print.
sheet-export = Exporter une image
setups-export = Exporter une image de { $name }
sheet-help = Une page à imprimer pour une vraie table : les pièces à l’échelle, chacune avec ses distances à deux bords.
sheet-bare = Il n’y a pas encore de pièce sur la table.
sheet-failed = L’image n’a pas pu être dessinée.
sheet-size = La table mesure { $across } sur { $down }, et un carreau { $square }.
sheet-method = Mesurez de chaque bord au point le plus proche du socle.
sheet-method-headings = { sheet-method } Les caps tournent en sens horaire depuis le haut de la page.
sheet-piece = Pièce
sheet-first-distance = Première distance
sheet-second-distance = Seconde distance
sheet-degrees = { $heading }°
sheet-name-with = { $name } ({ $more })
pw-sheet-unit = Une toise vaut un pouce.
pw-sheet-across = diamètre { $length }
