### Measuring a piece from the table's edges.
gauge-place = Place
gauge-place-note = du coin le plus proche
gauge-place-round = depuis son bord
gauge-edge = { $edge ->
        [left] Bord gauche
        [right] Bord droit
        [top] Bord du haut
       *[bottom] Bord du bas
    }
gauge-own-edge = Bord { $side }
gauge-heading = Cap
gauge-turning = Cap { $heading }°
gauge-millimetres = mm
gauge-inches = po
gauge-length = { $figure } { $unit }
gauge-line = { $length } · { $edge }
gauge-tile-help = Cliquez, puis saisissez ce que vous avez mesuré sur votre table.
