
## The fields of a scenario file

sa-field-players = Players
sa-field-players-help = How many people or computer players take part. One player runs four androids.
sa-field-crew = Crew
sa-field-crew-help = The size of the crew. With 2 to 4 players, 5 adds an android.
sa-field-clock = Clock
sa-field-clock-help = Whether time runs on, or waits at each announcement.
sa-field-common-threats = Common threats
sa-field-common-threats-help = The deck that common threats are drawn from.
sa-field-serious-threats = Serious threats
sa-field-serious-threats-help = The deck that serious threats are drawn from.
sa-field-soundtrack = Soundtrack
sa-field-soundtrack-help = An official soundtrack, or a new random one for each game. Changing any announcement makes it your own.
sa-field-trajectories = Trajectories
sa-field-trajectories-help = Four different boards, which are all chosen or all drawn at random.
sa-field-red = Red trajectory
sa-field-red-help = The board for the red zone. A higher number is a longer one.
sa-field-white = White trajectory
sa-field-white-help = The board for the white zone.
sa-field-blue = Blue trajectory
sa-field-blue-help = The board for the blue zone.
sa-field-internal = Internal trajectory
sa-field-internal-help = The board for internal threats.
sa-field-mode = Mode
sa-field-mode-help = Which rules are in play. A test run and a short mission have two phases and seven turns.
sa-field-phase-end = End of a phase
sa-field-phase-end-help = When that phase’s slots lock. The last one ends the planning.
sa-field-threat = Threat
sa-field-threat-help = When the threat is announced. Threats are announced in the order of their turns.
sa-field-turn = Turn
sa-field-turn-help = The turn in which the threat appears. A turn has at most one.
sa-field-zone = Zone
sa-field-zone-help = The trajectory that the threat comes down.
sa-field-serious = Any serious threat
sa-field-serious-help = Whether the threat is a serious one. A card that is named must agree.
sa-field-unconfirmed = Unconfirmed report
sa-field-unconfirmed-help = The threat comes only for a crew of five.
sa-field-card = Card
sa-field-card-help = The threat’s card. Without one, it is drawn from its deck.
sa-field-incoming-data = Incoming data
sa-field-incoming-data-help = When each player draws a card.
sa-field-data-transfer = Data transfer
sa-field-data-transfer-help = When each player has five seconds to give a card.
sa-field-silence = Communications down
sa-field-silence-help = When the players must stop talking.
sa-field-seconds = Seconds
sa-field-seconds-help = How long communications stay down.
sa-field-not-kept = The editor does not keep “{ $field }”.

## The editor

sa-edit-new-name = My mission
sa-edit-keep = Keep as a scenario
sa-edit-keep-help = Opens this mission in the editor, to change it and to fly it against the clock.
sa-edit-prompt = Drag threats to a turn, and announcements to a time.
sa-edit-prompt-random = Choose the crew, the decks and the soundtrack.
sa-edit-prompt-table = Pick the trajectories and the threats.
sa-edit-length = Length
sa-edit-length-help = Stretches or squeezes the whole timeline.
sa-edit-own = Your own
sa-edit-chosen = Chosen
sa-edit-at-random = At random
sa-edit-board = T{ $number }
sa-edit-random-trajectories = The trajectories are drawn for each game
sa-edit-random-note = Each game gets a new random timeline. Deal one now to fix its threats and its announcements, and to change them.
sa-edit-deal = Deal a timeline
sa-edit-table-note = This scenario is a table game, which has no clock. Its boards are laid once it is opened.
sa-edit-add-timeline = Give it a timeline
sa-edit-add-timeline-help = Makes it a mission against the clock. Its boards, its tiles and its set-up are left out.

## Its threats

sa-edit-threats = Threats
sa-edit-common = Any common threat
sa-edit-drawn = Its card is drawn at random when it is announced.
sa-edit-search = Find a threat
sa-edit-none-found = No card has these words.
sa-edit-in-use = This mission already has this card.
sa-edit-no-turn = Every turn has a threat. Drag a card onto one to replace it.
sa-edit-cell = T+{ $turn }, { $lane }: { $card }
sa-edit-cell-add = Add a threat that is drawn at random
sa-edit-cell-move = Move this turn’s threat here
sa-edit-cell-barred = This turn’s threat cannot come from here
sa-edit-unconfirmed = Unconfirmed

## Its timeline

sa-edit-timeline = Timeline
sa-edit-how = Drag an announcement to another time, or click it to type its time and see the rest of it. A click on a row adds one there, and a right-click removes one.
sa-edit-cue = { $name } at { $time }
sa-edit-cue-help = Drag it to another time, or click it to type one.
sa-edit-phase-end = End of phase { $phase }
sa-edit-time = Time
sa-edit-time-help = Type minutes and seconds, such as 1:05, or only seconds.
sa-edit-add = Add: { $name }
sa-edit-remove = Remove this announcement
sa-edit-phases-fixed = The mode says how many phases there are.
sa-edit-row-full = A timeline has no room for more of these.
