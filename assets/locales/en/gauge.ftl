### Measuring a piece from the table's edges.
gauge-place = Place
gauge-place-note = from the nearest corner
gauge-place-round = from its rim
gauge-edge = { $edge ->
        [left] Left edge
        [right] Right edge
        [top] Top edge
       *[bottom] Bottom edge
    }
gauge-own-edge = { $side } edge
gauge-heading = Heading
gauge-turning = Heading { $heading }°
gauge-millimetres = mm
gauge-inches = in
gauge-length = { $figure } { $unit }
gauge-line = { $length } · { $edge }
gauge-tile-help = Click, and type what you have measured on your own table.
