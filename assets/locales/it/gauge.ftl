### Measuring a piece from the table's edges.
gauge-place = Posto
gauge-place-note = dal punto più vicino
gauge-place-round = dal suo bordo
gauge-edge = { $edge ->
        [left] Lato sinistro
        [right] Lato destro
        [top] Lato alto
       *[bottom] Lato basso
    }
gauge-own-edge = Lato { $side }
gauge-heading = Direzione
gauge-turning = Direzione { $heading }°
gauge-millimetres = mm
gauge-inches = poll.
gauge-length = { $figure } { $unit }
gauge-line = { $length } · { $edge }
gauge-tile-help = Fai clic e scrivi ciò che hai misurato sul tuo tavolo.
