### The picture of a set-up, to print.
sheet-export = Export a picture
setups-export = Export a picture of { $name }
sheet-help = A page to print and take to a real table: the pieces to scale, each with its distances from two edges.
sheet-bare = There is no piece on the table yet.
sheet-failed = The picture could not be drawn.
sheet-size = The table is { $across } by { $down }, and a square of the grid is { $square }.
sheet-method = Measure from each edge to the nearest point of the base.
sheet-method-headings = { sheet-method } Headings turn clockwise from the top of this page.
sheet-piece = Piece
sheet-first-distance = First distance
sheet-second-distance = Second distance
sheet-degrees = { $heading }°
sheet-name-with = { $name } ({ $more })
pw-sheet-unit = One fathom is one inch.
pw-sheet-across = { $length } across
